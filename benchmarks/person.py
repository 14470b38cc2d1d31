"""Can a person play? A driver works the real page in Chromium through the mouse.

    python -m benchmarks.person

It goes by what the page shows, reacts after 250 ms and wavers by up to 3 pixels. It plays both
seats of a two-player game, and picks among the matches that their level can spare by feel alone.
"""

import argparse
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.serving import serving
from tests.support.browsers import launch
from tests.support.person import Person


def game(browser, served, seed):
    with browser.new_context(viewport={"width": 1000, "height": 700}) as context:
        page = context.new_page()
        page.goto(f"{served.url}/t/{served.table(seats=[{}, {}], seed=seed, start=True)}")
        page.get_by_role("button", name="Take the tray away").click()
        person = Person(page, seed=seed, reaction=0.25, waver=3)
        while person.play():
            pass
        return person.stacked


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    games, scores = parser.parse_args().games, []
    with serving() as served, sync_playwright() as playwright:
        browser = launch(playwright)
        for seed in range(games):
            scores.append(game(browser, served, seed))
            print(f"game {seed + 1}: {scores[-1]} blocks", flush=True)
    print(f"median {median(scores)}")


if __name__ == "__main__":
    main()
