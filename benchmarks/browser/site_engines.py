"""Plays a game against a bot on the site, to the fall, in each of the three engines.

python -m benchmarks.site_engines [chromium] [firefox] [webkit]

On Debian the last two need firefox-esr, webkit2gtk-driver, xvfb, xauth, dbus and Mesa's libgles2.
"""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.firefox import open_firefox
from testkit.browser.person import Person
from testkit.browser.positions import SEED, SHORT
from testkit.browser.site import FileServer, open_table
from testkit.browser.webkit import open_webkit

_SEEN = """() => ({
  agent: navigator.userAgent,
  solid: !document.querySelector("main.flat"),
  offline: Boolean(navigator.serviceWorker?.controller),
  result: document.querySelector(".prompt").textContent,
})"""


def play(page, files):
    page.goto(files.link)
    open_table(page, position=SHORT, seed=SEED, seats=[{"name": "Ann"}, {"bot": "hard"}])
    person = Person(page, tests=1)
    while not person.stacked:
        assert person.play()
    if page.evaluate(_SEEN)["offline"]:
        files.stop()
    address = page.evaluate("() => location.href")
    page.goto("about:blank")
    page.goto(address)
    while person.play(reckless=True):
        pass
    print(page.evaluate(_SEEN), flush=True)


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser.new_page(viewport={"width": 360, "height": 640})


@contextmanager
def firefox():
    with (
        tempfile.TemporaryDirectory() as profile,
        open_firefox("firefox-esr", Path(profile)) as page,
    ):
        yield page


def main():
    engines = {"chromium": chromium, "firefox": firefox, "webkit": open_webkit}
    for name in sys.argv[1:] or engines:
        with FileServer() as files, engines[name]() as page:
            play(page, files)


if __name__ == "__main__":
    main()
