"""Friends in their own browsers, under a host name that is no secure context."""

import json
import re

import pytest
from playwright.sync_api import expect

from testkit.browser.person import Person
from tests.browser.positions import SHORT

NAME = "<img src=x> Åse"


def button(page, name):
    return page.get_by_role("button", name=name)


def take(page, block):
    """With steady hands."""
    person = Person(page)
    before = person.await_turn()["position"]
    spot = person.find(block)
    person.tap(spot["x"], spot["y"])
    person.wait(lambda seen: seen["position"] != before)


@pytest.fixture
def friends(visit, served):
    code = served.table(seats=[{"name": "Ann"}], physics=False, seed=7)
    host = visit(f"/t/{code}")
    expect(host.locator(".address")).to_have_text(f"{served.link}/t/{code}")
    guest = visit(size=(360, 640))
    guest.get_by_label("Table code").fill(f"Ann: come <http://127.0.0.1:1/t/{code}>.\u200e")
    button(guest, "Join").click()
    guest.get_by_label("Your name").fill(NAME)
    button(guest, "Take a seat").click()
    expect(host.locator(".seat-list")).to_contain_text(NAME)
    assert host.locator(".invite img").evaluate("img => img.decode().then(() => img.width)")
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
    take(host, 9)
    for page in (guest, watcher):
        expect(page.locator(".tag.grip")).to_have_text("Ann")
    Person(host).play()
    expect(guest.locator(".prompt")).to_have_text("Your turnTake green or a 1")
    expect(watcher.locator(".prompt h1")).to_have_text(f"{NAME}’s turn")
    assert watcher.locator("img").count() == 0


def test_after_a_crash_or_a_locked_screen_the_players_come_back_by_themselves(friends, served):
    host, guest, _ = friends
    take(host, 9)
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
    first = sit(SHORT)
    second = first.context.new_page()
    second.goto(first.url)
    button(first, "Play here").click()
    expect(button(second, "Play here")).to_be_visible()
    expect(first.locator("main")).to_have_attribute("data-my-turn", "true")


def test_a_game_is_listed_replayed_saved_and_opened_again(sit, served, tmp_path):
    page = sit("R1,R1,R1/R1,R1,R1 2 0 cw * - -", table={"physics": False})
    take(page, 1)
    Person(page).play()
    page.goto(served.link)
    page.get_by_role("region", name="Unfinished games").get_by_role("link").click()
    take(page, 0)
    expect(button(page, "Play again")).to_be_visible()
    page.goto(served.link)
    page.get_by_role("region", name="Finished games", exact=True).get_by_role("link").click()

    def height_of_the_stacked_block(part):
        page.get_by_label("Time").evaluate(
            "(bar, part) => { bar.value = bar.max * part; bar.dispatchEvent(new Event('input')) }",
            part,
        )
        Person(page).settle()
        return page.evaluate("stacko.block(1).centre[1]")

    assert height_of_the_stacked_block(0) == pytest.approx(0.75)
    button(page, "Next move").click()
    button(page, "Next move").click()
    expect(page.locator(".prompt")).to_contain_text("Move 2 of 4Player 1 stacked it")
    Person(page).settle()
    assert page.evaluate("stacko.block(1).centre[1]") == pytest.approx(3.75)
    assert height_of_the_stacked_block(1) < 3
    button(page, "Turning point").click()
    expect(page.locator(".trap")).to_contain_text("leaves Player 2 no way out")
    button(page, "Slow-motion fall").click()
    expect(page.locator(".prompt")).to_contain_text("Player 2 knocked it over!")

    with page.expect_download() as download:
        button(page, "Save as a file").click()
    record = json.loads(download.value.path().read_text("utf-8"))

    def open_file():
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record, indent=4), "utf-16", newline="\r\n")
        page.goto(served.link)
        page.get_by_label("Open a saved game").set_input_files(file)

    open_file()
    expect(page.locator(".prompt")).to_contain_text("of 4")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("of 4")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.get_by_label("Open a saved game")).to_be_focused()
    record["moves"][2]["move"] = "1c"
    open_file()
    expect(page.locator(".notice")).to_contain_text("move 3 is wrong")
