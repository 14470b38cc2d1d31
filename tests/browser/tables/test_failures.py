"""Wrong addresses, a server that fails, and a browser that is too old."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, choice, expect_listed, go_to
from testkit.browser.positions import NO_WEBGL, SHORT

BAD_GATEWAY = {"status": 502, "content_type": "text/html", "body": "<h1>Bad Gateway</h1>"}


def test_a_mistyped_address_leads_to_the_table_or_says_why_not(visit, served):
    code = served.table(seats=[{"name": "Ann"}])
    page = visit(f"/{code.lower()}", script=NO_WEBGL, locale="nb")
    expect(button(page, "Bygg tårnet")).to_be_focused()
    assert page.url == f"{served.link}/t/{code}"
    page.goto(f"{served.link}/t/")
    expect(page.get_by_role("heading")).to_have_text("Det finnes ingenting på denne adressen.")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("Fant ingen bordkode")
    page.keyboard.type("hei\n")
    expect(page.locator(".notice")).to_contain_text("Fant ingen bordkode")
    page.keyboard.type(f", koden er {code}!\n")
    expect(button(page, "Bygg tårnet")).to_be_focused()
    page.get_by_role("link", name="Til forsiden").press("Enter")
    expect(button(page, "Spill Et nytt spill")).to_be_focused()


def test_a_failed_save_is_explained(sit):
    page = sit(SHORT, script=NO_WEBGL)
    button(page, "Menu").click()
    for fail, told in [
        (lambda route: route.fulfill(status=429, json={"error": "too_fast"}), "too quick"),
        (lambda route: route.abort(), "cannot be reached"),
    ]:
        page.route("**/games/1", fail)
        button(page, "Save as a file").click()
        expect(page.get_by_role("log")).to_contain_text(told)


def test_the_game_list_outlasts_a_failure_and_a_hidden_game_keeps_its_seat(sit, served):
    page = sit(SHORT, script=NO_WEBGL)
    expect_listed(page)
    page.route("**/api/players/*/tables?*", lambda route: route.fulfill(**BAD_GATEWAY))
    page.goto(f"{served.link}/more")
    expect(page.get_by_role("alert")).to_contain_text("Stacko is not running at this address")
    page.unroute_all()
    button(page, "Try again").click()
    button(page, "Hide Table").click()
    expect(button(page, "Show hidden games")).to_be_visible()
    page.reload()
    expect(button(page, "Show hidden games")).to_be_visible()
    expect(page.locator(".game")).to_have_count(0)
    button(page, "Show hidden games").click()
    page.locator(".game").click()
    expect(page.locator("main")).to_have_attribute("data-my-turn", "true")


def test_a_blocked_socket_is_not_called_a_lost_connection(visit, served):
    # As behind a proxy that does not pass WebSockets on.
    refused = """window.WebSocket = class extends WebSocket {
      constructor(address) { super(address + "/blocked") }
    }"""
    page = visit(f"/t/{served.table()}", script=NO_WEBGL + refused)
    expect(page.get_by_role("heading")).to_contain_text("stops the game from getting through")


def test_a_player_is_told_when_the_browser_cannot_keep_their_seat(visit, served):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = visit(f"/t/{served.table()}", script=NO_WEBGL + full)
    expect(page.locator(".unsaved")).to_contain_text("storage is full or turned off")
    button(page, "Close").click()
    expect(page.locator(".unsaved")).to_have_count(0)


def test_building_alone_says_what_each_best_was_played_with(visit):
    page = visit(script=NO_WEBGL, memory={"best.physics.any": 4, "best.steady.any": 19})
    expect(choice(page, "Build alone").locator("small")).to_have_text(
        ["Best: 4 blocks", "Best: 19 blocks with steady hands"]
    )


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"locale": "nn-NO"}, "for gammel"),
        ({"memory": {"language": "nb"}}, "for gammel"),
        ({}, "old"),
    ],
)
def test_a_browser_that_lacks_a_feature_is_told_in_its_language(visit, options, told):
    page = visit(script=NO_WEBGL + "delete Blob.prototype.text", **options)
    expect(page.get_by_role("heading")).to_have_text(re.compile(rf"{told}.*Safari\s16\.4"))
    expect(page.locator("main")).to_have_count(0)


def test_a_browser_that_cannot_parse_the_page_is_told_too(browser, served):
    with browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        unreadable = {"content_type": "text/javascript", "body": "syntax of the future"}
        page.route("**/assets/index-*.js", lambda route: route.fulfill(**unreadable))
        page.goto(served.link)
        expect(page.get_by_role("heading")).to_contain_text("too old")


def test_the_start_page_says_when_the_server_is_full(visit, served):
    page = visit(script=NO_WEBGL)
    expect(go_to(page, "more").locator("footer")).to_contain_text("Every game is kept")
    page.go_back()
    assert page.get_by_role("status").inner_text() == ""
    full = served.get("/api/server").json() | {"full": True}
    page.route("**/api/server", lambda route: route.fulfill(json=full))
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Stacko is full")
