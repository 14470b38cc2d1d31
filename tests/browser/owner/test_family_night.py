"""From default settings to a game on two phones, by presses alone."""

import errno
import io
import socket
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from testkit.browser.chromium import launch_light
from testkit.browser.controls import button, choice, deal_with, pull_to_the_fall
from testkit.browser.inspection import scan, violations
from testkit.browser.positions import NO_WEBGL, SEED
from testkit.server.own_network import HOME, OTHER, run_in_own_network
from testkit.server.serving import Served


@pytest.mark.long
def test_presses_alone_lead_to_a_qr_code_and_two_phones_play_to_the_fall(tmp_path):
    run_in_own_network(__file__, tmp_path)


def open_page(browser, address, width, height, **options):
    size = {"width": width, "height": height}
    page = browser.new_page(viewport=size, locale="en-GB", reduced_motion="reduce", **options)
    page.set_default_timeout(60_000)
    page.add_init_script(NO_WEBGL)
    page.clock.install()
    page.goto(address)
    return page


def refused(port):
    with socket.socket() as caller:
        return caller.connect_ex((HOME, port)) == errno.ECONNREFUSED


def scanned(screen, address):
    expect(screen.locator(".join .address")).to_contain_text(address)
    screen.locator(".join .qr").wait_for()
    return scan(Image.open(io.BytesIO(screen.screenshot(animations="disabled"))))


def family_night(browser, served):
    screen = open_page(browser, served.owner_link, 1280, 720)
    deal_with(screen, seed=SEED)
    choice(screen, "Play on the TV").click()
    expect(button(screen, "Let phones join")).to_be_visible()
    table = screen.url.removeprefix(served.url).removesuffix("/screen")
    assert refused(served.port)

    button(screen, "Let phones join").click()
    for address in (OTHER, HOME):
        option = screen.get_by_role("option", name=address).inner_text()
        screen.get_by_label("Address").select_option(label=option)
        invitation = scanned(screen, address)
        assert invitation == f"http://{address}:{served.port}{table}"
    expect(screen.locator(".no-phone")).to_have_count(0)
    screen.clock.fast_forward(25_000)
    expect(screen.locator(".no-phone")).to_contain_text("firewall")
    expect(screen.locator(".no-phone")).to_be_in_viewport(ratio=1)
    assert violations(screen, ".no-phone") == []
    assert scanned(screen, HOME) == invitation

    phones = [open_page(browser, invitation, 360, 640, has_touch=True) for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bo"), strict=True):
        phone.get_by_label("Your name").fill(name)
        button(phone, "Take a seat").tap()
        expect(screen.locator(".arrivals ol")).to_contain_text(name)
        expect(button(phone, "phones join")).to_have_count(0)
    expect(screen.locator(".no-phone")).to_have_count(0)
    ann, bo = phones
    button(ann, "Build the tower").tap()
    # A tap this soon, in the same place, would count as half of a double tap.
    button(ann, "Take the tray away").press("Enter")
    pull_to_the_fall(ann, bo)
    expect(screen.locator(".prompt")).to_contain_text("knocked it over!")
    assert served.get(f"/api/tables/{table[-6:]}").json()["settings"]["physics"]

    screen.goto(served.url)
    choice(screen, "Manage Stacko").click()
    button(screen, "Stop letting phones join").click()
    expect(button(screen, "Let phones join")).to_be_visible()
    assert refused(served.port)


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    data = Path(sys.argv[1])
    with (
        sync_playwright() as playwright,
        launch_light(playwright) as browser,
        Served(data) as served,
    ):
        family_night(browser, served)
