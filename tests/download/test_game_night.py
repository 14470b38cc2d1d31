"""From a double click to a podium, with a big screen and two phones."""

import io
import sys
from pathlib import Path

import psutil
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from testkit.browser.chromium import launch
from testkit.browser.controls import button, choice, pick_a_twist, topple
from testkit.browser.inspection import scan
from testkit.browser.positions import NO_WEBGL
from testkit.server.launching import Desktop
from testkit.server.own_network import run_in_own_network
from testkit.waiting import has_ended, until


def test_it_hosts_a_match_and_is_quit_from_the_page(program, tmp_path):
    run_in_own_network(__file__, program, tmp_path)


def game_night(browser, desktop):
    def open_page(address, width, height):
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, locale="en-GB", reduced_motion="reduce")
        page.add_init_script(NO_WEBGL)
        page.goto(address)
        return page

    server, link = desktop.double_click()
    screen = open_page(link, 1280, 720)
    choice(screen, "Play on the TV").click()
    button(screen, "Let phones join").click()
    expect(screen.locator(".tv-address")).to_contain_text(":8745/tv")
    invitation = scan(Image.open(io.BytesIO(screen.screenshot())))
    phones = ann, _ = [open_page(invitation, 360, 640) for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bo"), strict=True):
        phone.get_by_label("Your name").fill(name)
        button(phone, "Take a seat").click()
        expect(screen.locator(".arrivals ol")).to_contain_text(name)
    button(ann, "Party").click()
    ann.get_by_text("More settings").click()
    ann.get_by_label("Steady hands").press("Space")
    ann.get_by_role("checkbox", name="Mercy").press("Space")
    button(ann, "Build the tower").press("Enter")
    button(ann, "Take the tray away").press("Enter")
    topple(phones)
    for _ in range(2):
        button(ann, "Next game").press("Enter")
        pick_a_twist(phones)
        topple(phones)
    expect(screen.locator(".podium li")).to_have_count(2)

    workers = psutil.Process(server.pid).children(recursive=True)
    screen.goto(link.partition("#")[0])
    choice(screen, "Quit Stacko").click()
    button(screen.get_by_role("dialog"), "Quit Stacko").press("Enter")
    expect(screen.get_by_role("heading", name="Stacko has quit")).to_be_visible()
    assert server.wait(60) == 0
    until(lambda: all(has_ended(each.pid) for each in workers))


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Desktop(sys.argv[1:2], Path(sys.argv[2])) as desktop,
    ):
        game_night(browser, desktop)
