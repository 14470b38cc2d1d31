"""Friends in their own browsers, under a host name that is no secure context."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, choice, stack_first, take_flat
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SHORT

NAME = "<img src=x> Åse"


@pytest.fixture
def friends(visit, served):
    code = served.table(seats=[{"name": "Ann"}], physics=False, seed=7)
    host = visit(f"/t/{code}", script=NO_WEBGL)
    expect(host.locator(".address")).to_have_text(f"{served.link}/t/{code}")
    guest = visit(size=(360, 640), script=NO_WEBGL)
    choice(guest, "Table code").fill(f"Ann: come <http://127.0.0.1:1/t/{code}>.\u200e")
    button(guest, "Join").click()
    guest.get_by_label("Your name").fill(NAME)
    button(guest, "Take a seat").click()
    expect(host.locator(".seat-list")).to_contain_text(NAME)
    expect(host.locator(".invite .qr")).to_be_visible()
    expect(guest.locator(".go")).to_contain_text("Waiting for Ann to start")
    button(host, "Build the tower").click()
    button(host, "Take the tray away").click()
    expect(guest.locator(".prompt")).to_have_text("Ann’s turnTake any block")
    return host, guest, code


def test_friends_join_take_turns_watch_and_react(friends, visit):
    host, guest, code = friends
    assert not guest.evaluate("isSecureContext")
    watcher = visit(f"/t/{code.lower()}")
    expect(watcher.locator(".dock")).to_contain_text("Ask for a seat")
    button(guest, "Send 👏").click()
    expect(host.locator(".reactions")).to_have_text(f"👏{NAME}")
    take_flat(host, 9)
    expect(watcher.locator(".tag.grip")).to_have_text("Ann")
    stack_first(host)
    expect(guest.locator(".prompt")).to_have_text("Your turnTake green or a 1")
    expect(watcher.locator(".prompt h1")).to_have_text(f"{NAME}’s turn")
    assert watcher.locator("img").count() == 0


def test_after_a_crash_or_a_locked_screen_the_players_come_back_by_themselves(friends, served):
    host, guest, _ = friends
    take_flat(host, 9)
    before = Person(host).wait(lambda seen: seen["phase"] == "place")["position"]
    phone = guest.context.new_cdp_session(guest)
    phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    served.kill()
    expect(host.get_by_role("alert")).to_have_text("No connection. Trying again…")
    button(host, "Stack in slot A").click()
    expect(host.locator(".notice")).to_contain_text("cannot be reached")
    served.start()
    phone.send("Page.setWebLifecycleState", {"state": "active"})
    for page in (host, guest):
        expect(page.get_by_role("alert")).to_be_empty()
        assert Person(page).see()["position"] == before
    button(host, "Stack in slot C").click()
    expect(guest.locator("main")).to_have_attribute("data-position", re.compile("/-,-,G1 2 1"))


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(sit):
    first = sit(SHORT, script=NO_WEBGL)
    second = first.context.new_page()
    second.goto(first.url)
    button(first, "Play here").click()
    expect(button(second, "Play here")).to_be_visible()
    expect(first.locator("main")).to_have_attribute("data-my-turn", "true")
