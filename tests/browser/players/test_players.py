"""Players on a family's own server, each on a phone."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stacko import Game, puzzles
from testkit.browser.controls import (
    ask,
    block_at,
    button,
    choice,
    go_to,
    link,
    stack_first,
    take_flat,
)
from testkit.browser.inspection import inspect
from testkit.browser.positions import NO_WEBGL
from testkit.server.serving import Served

PHONE = {"size": (360, 640), "script": NO_WEBGL, "reduced_motion": "reduce"}
FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def served(tmp_path):
    """It has the tables of the first release's evening."""
    shutil.copy(FIXTURES / "browser-1.sqlite3", tmp_path / "stacko.sqlite3")
    with Served(tmp_path) as started:
        started.link = started.url
        yield started


def press(control):
    control.press("Enter")


def small_game(page, served, *seats, **options):
    """Two levels with steady hands. Once the middle block is stacked, the next take fells it."""
    held = {player["name"]: player["id"] for player in ask(page, "/api/players")["players"]}
    seats = [{"player": held[seat]} if seat in held else {"bot": seat} for seat in seats]
    table = {"physics": False, "blocks": ["R1"] * 6, "start": True, "seats": seats} | options
    page.goto(f"{served.url}/t/{ask(page, '/api/tables', table)['code']}")
    press(button(page, "Take the tray away"))
    take_flat(page, 1)
    stack_first(page)


def solve_first_puzzle(page):
    puzzle = puzzles.path()[0]
    page.wait_for_selector(f"[data-position='{Game.parse(puzzle.position)}']")
    press(block_at(page, puzzle.solution[0]))
    expect(page.locator("h1")).to_have_text("Trapped! You solved it.")


def expect_so_far(page, name, stars, beaten):
    expect(page.locator("h1")).to_have_text(name)
    scores = page.get_by_role("region", name="So far").locator("strong")
    expect(scores).to_contain_text([stars, f"{beaten} of 8 beaten"])


def test_two_players_earn_their_own_and_outlast_the_storage_and_a_restart(visit, served):
    tablet = visit(**PHONE)
    press(choice(tablet, "Play with friends"))
    tablet.get_by_label("Name of player 1").fill("Ann")
    press(button(tablet, "Add a player here"))
    tablet.get_by_label("Name of player 2").fill("Bo")
    inspect(tablet, ".player .quiet")
    press(button(tablet, "Remember me: Bo"))
    expect(tablet.get_by_role("log")).to_contain_text("Bo is now a player")

    tablet.goto(f"{served.url}/puzzles/1")
    solve_first_puzzle(tablet)
    tablet.goto(served.url)
    press(choice(tablet, "Switch player"))
    inspect(tablet, ".who-is")
    press(button(tablet, "Bo"))
    expect(link(tablet, "See your progress")).to_contain_text("Bo")
    tablet.goto(f"{served.url}/puzzles/1")
    press(button(tablet, "Hint"))
    expect(tablet.get_by_role("log")).to_contain_text("Try the")
    tablet.reload()
    solve_first_puzzle(tablet)
    small_game(tablet, served, "Bo", "tumble")
    expect(tablet.locator(".prompt h1")).to_have_text("You win!")

    tablet.goto(served.url)
    press(link(tablet, "See your progress"))
    press(button(tablet, "Show a link"))
    inspect(tablet, ".devices .invite")
    private = tablet.locator(".devices .address").inner_text().removeprefix(served.url)
    phone = visit(private, **PHONE)
    press(button(phone, "Play here too"))
    expect(phone.locator("h1")).to_have_text("Bo")
    assert "#" not in phone.url
    press(button(phone, "Withdraw the link"))
    expect(phone.get_by_role("log")).to_contain_text("no longer works")
    tablet.goto(served.url + private)
    press(button(tablet, "Play here too"))
    expect(tablet.get_by_role("log")).to_contain_text("has been withdrawn")

    tablet.evaluate("localStorage.clear(), sessionStorage.clear()")
    served.kill()
    served.start()
    phone.reload()
    expect_so_far(phone, "Bo", "0 stars", 1)
    expect(phone.get_by_role("region", name="Against others")).to_contain_text("Won 1 · Lost 0")
    tablet.goto(served.url)
    for name, stars, beaten in (("Bo", "0 stars", 1), ("Ann", "1 star", 0)):
        expect(tablet.locator("h1")).to_have_text("Who is playing?")
        press(button(tablet, name))
        expect(go_to(tablet, "more").locator(".game")).to_have_count(1 + beaten)
        press(link(tablet, "See your progress"))
        expect_so_far(tablet, name, stars, beaten)
        tablet.goto(f"{served.url}/players")
    press(link(tablet, "Start page"))
    press(choice(tablet, "Continue"))
    expect(tablet.get_by_label("Name of player 2")).to_have_value("Bo")


def test_what_the_first_release_stored_moves_to_one_player_from_two_tabs(visit, served):
    released = json.loads((FIXTURES / "browser-1.json").read_text("utf-8"))
    memory = {key.removeprefix("stacko."): json.loads(text) for key, text in released.items()}
    page = visit("/licences.txt", memory=memory, **PHONE)
    with page.expect_popup() as opening:
        page.evaluate("open('/'), setTimeout(() => location.assign('/'))")
    for tab in (page, opening.value):
        expect(link(tab, "See your progress")).to_contain_text("Åse")
    assert len(ask(page, "/api/players")["players"]) == 1
    left = {key.removeprefix("stacko.") for key in page.evaluate("Object.keys(localStorage)")}
    assert left == memory.keys() & {"tables", "lesson", "explained"}
    expect(choice(page, "Build alone")).to_contain_text(f"{memory['best.steady.any']} blocks")
    expect(page.locator(".game")).to_have_count(len(memory["tables"]))

    press(link(page, "See your progress"))
    expect_so_far(page, "Åse", "1 star", 1)
    expect(page.get_by_role("region", name="Bests")).to_contain_text("Together")
    (first,) = (value for key, value in memory.items() if key.startswith("day."))
    (day,) = ask(page, page.url.replace("/players", "/api/players"))["days"].values()
    assert (day["blocks"], day["table"]) == (first["blocks"], first["code"])
    press(button(page, "Play").first)
    press(choice(page, "Play with friends"))
    expect(page.get_by_label("Name of player 2")).to_have_value("Bo")
    expect(page.get_by_role("combobox", name="Blocks").locator(":checked")).to_have_text(
        "Our own mix"
    )

    page.goto(served.url)
    press(choice(page, "Continue").last)
    expect(button(page, "Take the tray away")).to_be_visible()
    served.kill()
    served.start()
    owner = visit(served.owner_link.removeprefix(served.url), **PHONE)
    press(choice(owner, "Manage Stacko"))
    expect(owner.locator(".player-link")).to_have_text(["Åse"])


def test_localhost_is_the_same_device_as_127_0_0_1_but_takes_no_strangers_pass(visit, served):
    local = served.url.replace("127.0.0.1", "localhost")
    page = visit("/licences.txt", memory={"beaten.tumble": 1}, **PHONE)
    page.goto(f"{local}/ladder")
    expect(page.locator(".rung").first).to_contain_text("Beaten")
    assert page.url == f"{local}/ladder"

    other = visit("/licences.txt", **PHONE)
    other.goto(f"{local}/#twin=1_2.{ask(page, '/api/twin/give', {})['secret']}")
    expect(link(other, "Played before?")).to_be_visible()
    assert other.url == f"{local}/"

    owner = visit("/licences.txt", **PHONE)
    owner.goto(served.owner_link.replace("127.0.0.1", "localhost"))
    expect(choice(owner, "Manage Stacko")).to_be_visible()


def test_a_best_is_the_same_on_every_screen_and_in_any_order_of_seats(visit, served):
    page, screen = visit(**PHONE), visit(**PHONE)
    for name in ("Ann", "Bo"):
        page.goto(f"{served.url}/players")
        page.get_by_label("A new player’s name").fill(name)
        page.keyboard.press("Enter")
        expect(link(page, "See your progress")).to_contain_text(name)
    for seats, new in ((("Ann", "Bo"), True), (("Bo", "Ann"), False)):
        small_game(page, served, *seats, together=True)
        screen.goto(f"{page.url}/screen")
        take_flat(page, 0)
        for each in (page, screen):
            last_line = "A new best! " * new + "3 levels · family best 3"
            expect(each.locator(".result > .soft")).to_have_text(last_line)
    assert ask(screen, "/api/players")["players"] == []


def test_the_owner_gives_a_player_back_who_is_renamed_and_then_deleted(visit, served):
    lost = visit(**PHONE)
    press(choice(lost, "Play with friends"))
    expect(button(lost, "Build the tower")).to_be_visible()
    page = visit(served.owner_link.removeprefix(served.url), **PHONE)
    press(choice(page, "Manage Stacko"))
    inspect(page, ".player-link")
    press(link(page, "Fox"))
    press(button(page, "Add to this device"))
    expect(page.locator(".devices")).to_contain_text("on 2 devices")
    page.get_by_label("Name").fill("<b>Cy")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("<b>Cy")
    damaged = {"format": "stacko-progress", "version": 1, "progress": {"puzzle.2": "2"}}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(damaged).encode()}
    page.get_by_label("Load progress").set_input_files(file)
    expect(page.get_by_role("log")).to_contain_text("damaged at puzzle.2")
    press(button(page, "Delete this player"))
    assert len(ask(lost, "/api/players")["players"]) == 1
    press(page.get_by_role("button", name="Delete", exact=True))
    expect(link(page, "Played before?")).to_be_visible()
    assert ask(lost, "/api/players")["players"] == []


def test_a_browser_that_refuses_cookies_plays_as_a_guest(visit):
    refusing = """const plain = fetch;
      fetch = (address, options) => plain(address, { ...options, credentials: "omit" });"""
    page = visit(**PHONE | {"script": NO_WEBGL + refusing})
    press(choice(page, "Build alone"))
    expect(page.get_by_role("alert")).to_contain_text("refuses cookies")
    expect(button(page, "Take the tray away")).to_be_visible()
