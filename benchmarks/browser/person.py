"""Can a person play? A driver works the real page in Chromium through the mouse.

    python -m benchmarks.person

It goes by what the page shows, reacts after 250 ms and wavers by up to 3 pixels. It plays both
seats of a two-player game, and picks among the matches that their level can spare by feel alone.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.person import Person
from testkit.server.measured import serving


def game(served, seed):
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 800, "height": 600})
        # Without a graphics chip, anything richer would take the cores from the server.
        page.add_init_script("""localStorage["stacko.picture"] = '"fast"'""")
        page.goto(f"{served.url}/t/{served.table(seats=[{}, {}], seed=seed, start=True)}")
        page.get_by_role("button", name="Take the tray away").click()
        person = Person(page, seed=seed, reaction=0.25, waver=3)
        while person.play():
            pass
        print(f"seed {seed}: {person.stacked} blocks", flush=True)
        return person.stacked


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--at-once", type=int, default=2)
    options = parser.parse_args()
    with serving() as served, ThreadPoolExecutor(options.at_once) as players:
        print(f"median {median(players.map(partial(game, served), range(options.games)))}")


if __name__ == "__main__":
    main()
