"""Finds the browser and the servers that tests drive. As a program, it installs them."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

from playwright.sync_api import sync_playwright

LAN_NAME = "stacko.test"
"""Leads to loopback, but is no secure context: just like an address on a home network."""

_OFF = (
    # Chromium's own toolbar is made of web pages, which doubled the cost of each new window.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats those that matter here.
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose",
    "MediaRouter,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
    "PreconnectToSearch",
)
_FLAGS = [
    f"--disable-features={','.join(_OFF)}",
    "--enable-unsafe-swiftshader",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"


def find_chromium(playwright):
    if chosen := os.environ.get("STACKO_CHROMIUM"):
        if not shutil.which(chosen):
            raise RuntimeError(f"STACKO_CHROMIUM is {chosen!r}, which is not a program")
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, (*_NAMES, own))), None)


def find_nginx():
    # Debian keeps /usr/sbin off an ordinary user's PATH.
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def find_postgres():
    """The folder of its programs, which Debian keeps off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or next(iter(debians[::-1]), None)
    return initdb and Path(initdb).resolve().parent


def launch(playwright, *flags):
    return playwright.chromium.launch(**_program(playwright, flags))


def launch_light(playwright):
    """Chromium's headless shell where there is one, since a window costs it less."""
    program = _program(playwright)
    if not os.environ.get("STACKO_CHROMIUM") and (shell := shutil.which(_SHELL)):
        program["executable_path"] = shell
    return playwright.chromium.launch(**program)


def launch_on(playwright, profile, **options):
    """A context that keeps its storage in the folder `profile`."""
    return playwright.chromium.launch_persistent_context(profile, **_program(playwright), **options)


def _program(playwright, flags=()):
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError("no Chromium: run `make test`, or name one in STACKO_CHROMIUM")
    return {"executable_path": path, "args": [*_FLAGS, *flags]}


def install():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        wanted = {"chromium": chromium, "nginx-light": find_nginx()}
        wanted[_SHELL] = shutil.which(_SHELL)
        wanted["postgresql"] = find_postgres()
        wanted["pgbouncer"] = find_pgbouncer()
        wanted["caddy"] = shutil.which("caddy")
        wanted["firefox-esr"] = shutil.which("firefox-esr")
        # Firefox draws WebGL without a screen through Mesa.
        wanted["libegl1"] = wanted["libgl1-mesa-dri"] = find_library("EGL_mesa")
        if missing := [package for package, found in wanted.items() if not found]:
            apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            subprocess.run([*apt, "update"], check=True)
            quiet = {"check": True, "stdout": subprocess.DEVNULL}
            subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], **quiet)
    elif not chromium:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
