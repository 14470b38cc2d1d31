"""A first visit on a phone, by a script that reads nothing and copies the ghost hand by touch.

python -m benchmarks.lessons
"""

import time

from playwright.sync_api import sync_playwright

from stacko import trials
from testkit.browser.chromium import launch
from testkit.browser.mimic import Mimic
from testkit.server.measured import serving


def main():
    lessons = [trial.view.id for trial in trials.chapters()[0].trials]
    with serving() as served, sync_playwright() as playwright, launch(playwright) as browser:
        phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
        page, began, done = browser.new_page(**phone), time.monotonic(), set()
        page.goto(served.url)
        child = Mimic(page)
        for _ in child.learn(len(lessons)):
            for name in child.stars().keys() - done:
                seconds, stars = time.monotonic() - began, child.stars()[name]
                print(
                    f"{name}: {stars} stars, {child.presses} presses, {seconds:.0f} s", flush=True
                )
                done.add(name)
    assert done == set(lessons)


if __name__ == "__main__":
    main()
