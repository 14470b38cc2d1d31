"""What can stand between a server and its database: a pooler, TLS, and the systemd unit."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import psycopg
import pytest

from stacko.errors import StoreError
from stacko.server.storage.postgres import PostgresStore
from testkit.browser.chromium import find_pgbouncer
from testkit.host.memory_host import InlineThread
from testkit.server.cluster import DEPLOY
from testkit.server.postgres import NOT_ROOT, Postgres, free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="deploy is for Linux")
needs_pgbouncer = pytest.mark.skipif(
    not find_pgbouncer() and not os.environ.get("CI"), reason="PgBouncer is not installed"
)


@contextmanager
def pgbouncer(postgres, *settings):
    port, name = free_port(), postgres.new_database().rpartition("/")[2]
    lines = [
        *("[databases]", f"* = host=127.0.0.1 port={postgres.port} user=stacko", "[pgbouncer]"),
        *("listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="),
        *("auth_type = any", *settings),
    ]
    (file := postgres.folder / f"{name}.ini").write_text("\n".join(lines))
    file.chmod(0o644)
    url = f"postgresql://stacko@127.0.0.1:{port}/{name}"
    with subprocess.Popen([find_pgbouncer(), "-q", file], cwd="/", **NOT_ROOT) as process:
        try:
            while True:
                assert process.poll() is None, "PgBouncer did not start"
                try:
                    Postgres.ask(url, "SELECT 1")
                    break
                except psycopg.OperationalError:
                    time.sleep(0.05)
            yield url
        finally:
            process.kill()


@needs_pgbouncer
@pytest.mark.parametrize("in_turn", [0, 1])
def test_a_pooler_that_shares_sessions_is_refused_at_the_start(postgres, in_turn):
    with pgbouncer(postgres, "pool_mode = transaction", f"server_round_robin = {in_turn}") as url:
        # With two sessions in turn, each of two clients could keep meeting the same one.
        with psycopg.connect(url) as one, psycopg.connect(url) as other:
            for db in (one, other):
                db.execute("SELECT 1")
        with pytest.raises(StoreError, match="pool_mode to session"):
            PostgresStore(url)


@needs_pgbouncer
@pytest.mark.anyio
async def test_a_pooler_that_keeps_sessions_whole_will_do(postgres):
    with (
        pgbouncer(postgres, "pool_mode = session") as url,
        closing(PostgresStore(url, InlineThread)) as store,
    ):
        for number in range(10):
            await store.set_fact("count", str(number))
            assert await store.fact("count") == str(number)


@pytest.mark.usefixtures("postgres")
def test_the_unit_hides_the_home_folders_in_a_way_that_leaves_tls_working(tmp_path):
    # As root, a namespace of its own makes a process heed a folder's mode.
    plain_user = ["unshare", "--user"] if NOT_ROOT else []
    if subprocess.run([*plain_user, "true"]).returncode:
        pytest.skip("this machine does not allow a user namespace")
    hidden = re.search(r"^ProtectHome=(\w+)", (DEPLOY / "stacko@.service").read_text(), re.M)[1]
    (homes := tmp_path / "home").mkdir(mode={"yes": 0, "tmpfs": 0o555}[hidden])
    program = f"""if True:
        import sys
        from {PostgresStore.__module__} import PostgresStore
        with PostgresStore(sys.argv[1])._link.transaction(write=True) as db:
            print(db.connection.pgconn.ssl_in_use)
    """
    with Postgres() as database:
        request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stacko -days 1"
        request += " -keyout server.key -out server.crt"
        subprocess.run(
            request.split(), cwd=database.folder, check=True, capture_output=True, **NOT_ROOT
        )
        database.configure("ssl", "on")
        done = subprocess.run(
            [*plain_user, sys.executable, "-c", program, database.url],
            env=os.environ | {"HOME": str(homes / "stacko")},
            capture_output=True,
            text=True,
        )
    assert done.stdout == "True\n", done.stderr


def test_the_manuals_recipe_installs_what_its_commands_need():
    manual = (DEPLOY.parent / "docs/hosting.md").read_text("utf-8")
    packages = re.search(r"^apt install (.*)", manual, re.M)[1].split()
    assert {"nginx", "postgresql", "python3-venv", "npm"} <= set(packages)
