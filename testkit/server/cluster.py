"""Servers behind a real nginx, set up from the files in deploy, on loopback and without TLS."""

import os
import re
import signal
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from testkit.browser.chromium import find_nginx
from testkit.server.postgres import free_port
from testkit.server.serving import Served

DEPLOY = Path(__file__).parents[2] / "deploy"


def unit_flags(port, metrics_port):
    """Those of the systemd unit's command, with ports that are free."""
    flags = re.search(
        r"^ExecStart=.*stacko serve (.*)", (DEPLOY / "stacko@.service").read_text(), re.M
    )[1]
    return flags.replace("88%i", str(port)).replace("89%i", str(metrics_port)).split()


class Cluster:
    """It has the `url`, `table` and `get` of a single `Served`."""

    table, get = Served.table, Served.get

    def __init__(self, folder, database, size, host="127.0.0.1"):
        self._folder, self._port, self._stack, self.servers = (
            Path(folder),
            free_port(),
            ExitStack(),
            [],
        )
        self.url, self.link = (f"http://{name}:{self._port}/stacko" for name in ("127.0.0.1", host))
        settings = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "stacko.env").read_text(), re.M))
        self._environment = os.environ | settings
        self._environment |= {"STACKO_DATABASE": database, "STACKO_PUBLIC_URL": self.link}
        # Every client comes from one address.
        self._environment["STACKO_PER_ADDRESS"] = "100000"
        self.nginx = None
        with self._stack as stack:
            for _ in range(size):
                self._start_server()
            self._write_site()
            self.nginx = stack.enter_context(
                subprocess.Popen(
                    [find_nginx(), "-p", folder, "-e", "nginx.log", "-c", "nginx.conf"]
                )
            )
            stack.callback(self.nginx.terminate)
            while not (self._folder / "nginx.pid").exists():
                assert self.nginx.poll() is None, (self._folder / "nginx.log").read_text()
                time.sleep(0.05)
            self._stack = stack.pop_all()

    def add_server(self):
        self._start_server()
        self._write_site()
        self.nginx.send_signal(signal.SIGHUP)

    def _start_server(self):
        port, metrics_port = free_port(), free_port()
        flags = unit_flags(port, metrics_port)
        server = Served(self._folder, *flags, port=port, environment=self._environment)
        server.metrics = f"http://127.0.0.1:{metrics_port}/metrics"
        self.servers.append(self._stack.enter_context(server))

    def _write_site(self):
        site = (DEPLOY / "nginx.conf").read_text()
        line = re.search(r" *server 127.0.0.1:8800.*\n", site)[0]
        lines = "".join(line.replace("8800", str(server.port)) for server in self.servers)
        site = re.sub(r"( *server 127.0.0.1:88.*\n)+", lines, site)
        site = re.sub(r" *ssl_certificate.*\n", "", site).replace(
            "443 ssl", f"127.0.0.1:{self._port}"
        )
        site = site.replace("/var/log/nginx", str(self._folder))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self._folder}/{kind};" for kind in kinds)
        # Or root's workers would run as a user who cannot write to this folder.
        user = "user root;" if os.geteuid() == 0 else ""
        (self._folder / "nginx.conf").write_text(
            f"daemon off; {user} pid nginx.pid; worker_processes 2; worker_shutdown_timeout 60s;"
            f"events {{ worker_connections 4000; }} http {{ {folders} {site} }}"
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()
