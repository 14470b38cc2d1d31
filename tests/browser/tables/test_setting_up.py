import re

from playwright.sync_api import expect

from testkit.browser.controls import button, choice, link, take_flat
from testkit.browser.inspection import inspect
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT, STEADY


def test_a_player_is_in_a_game_against_two_bots_in_two_clicks(visit):
    page = visit(script=NO_WEBGL)
    button(page, "Play A new game").click()
    expect(page.locator(".prompt")).to_contain_text("You build the tower")
    built = page.get_attribute("main", "data-position")
    page.get_by_role("button", name="Shuffle").click()
    expect(page.locator("main")).not_to_have_attribute("data-position", built)
    page.get_by_role("button", name="Take the tray away").click()
    expect(page.locator(".prompt")).to_contain_text("Your turnTake any block")
    expect(page.locator(".seats li")).to_have_text([re.compile(n) for n in ("you", "Pip", "Bolt")])


def test_the_set_up_reaches_the_game(visit):
    page = visit(size=(1000, 800), script=NO_WEBGL)
    choice(page, "Play with friends").click()
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_role("button", name="Add a player here").click()
    page.get_by_label("Name of player 2").fill("Bo")
    page.get_by_role("button", name="Add a bot").click()
    page.get_by_label("How well Pip plays").select_option(label="Tumble")
    page.get_by_label("How well Tumble plays").select_option(label="Atlas")
    page.get_by_label("How well Atlas plays").select_option(label="Hard")
    page.get_by_role("button", name="Change Ann’s character").click()
    page.get_by_role("button", name="Owl").click()
    expect(page.get_by_role("button", name="Owl")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name="Sky blue")).to_be_disabled()
    page.keyboard.press("Escape")
    page.get_by_text("More settings").click()
    page.get_by_label("Goes first").select_option(label="Bo")
    page.get_by_label("Steady hands").click()
    page.get_by_role("button", name="Party").click()
    expect(page.get_by_role("checkbox", name="Mercy")).to_be_checked()
    page.get_by_role("button", name="Build the tower").click()
    expect(page.locator(".prompt")).to_contain_text("Bo builds the tower")
    expect(page.locator(".seats bdi")).to_have_text(["Ann", "Bo", "Pip"])
    expect(page.locator(".seats .notes").last).to_have_text("hard bot")
    expect(page.locator(".goal")).to_have_text("Game 1 of 3")
    assert page.get_attribute("main", "data-position").endswith(" 3 1 cw * - - mercy")
    page.get_by_role("button", name="Take the tray away").click()
    expect(page.locator(".tip")).to_have_text("Press a framed block to take it.")


def test_a_gentle_seat_is_ticked_by_keyboard_and_shown_on_a_phone_beside_the_lean(visit):
    page = visit(size=(360, 640))
    choice(page, "Play with friends").click()
    page.get_by_label("Name of player 1").fill("Ida")
    page.get_by_role("button", name="Add a player here").click()
    gentle = page.get_by_role("checkbox", name="Gentle for Ida")
    gentle.press("Space")
    expect(gentle).to_be_checked()
    page.get_by_role("button", name="Build the tower").click()
    page.get_by_role("button", name="Take the tray away").click()
    expect(page.get_by_role("img", name="The tower stands straight.")).to_be_visible()
    expect(page.locator(".seats li", has_text="Ida").get_by_text("gentle")).to_be_in_viewport()
    expect(page.locator(".seats .plate").first).to_have_text("Ida gentle")
    expect(page.locator(".seats .helped")).to_have_count(1)


def test_a_gentle_seat_cannot_drag_out_a_block_that_holds_the_tower_up(sit):
    position = "R1,G2,B3/R2,G3,-/Y1,Y2,Y3/B1,B2,B4 2 0 cw G - 1"
    page = sit(position, table={"seats": [{"gentle": True}, {}]}, size=(360, 640))
    person = Person(page)
    person.settle()
    spot = person.find(4)
    page.mouse.move(spot["x"], spot["y"])
    page.mouse.down()
    page.mouse.move(spot["x"] - 120, spot["y"] + 60, steps=4)
    expect(page.get_by_role("log")).to_contain_text("That block holds the tower up.")
    page.mouse.up()
    expect(page.locator("main")).to_have_attribute("data-position", position)


def test_nothing_wipes_the_points_of_a_match_without_a_question(sit):
    table = STEADY | {"games": 3, "seats": [{"name": "Ann"}, {"name": "Bo"}]}
    page = sit(
        ONE_TAKE_LEFT, table=table, script=NO_WEBGL, size=(360, 640), reduced_motion="reduce"
    )
    take_flat(page, 0)
    button(page, "Change the table").press("Enter")
    button(page, "Remove Bo").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("3\xa0points")
    inspect(page, "dialog")
    page.keyboard.press("Escape")
    expect(button(page, "Remove Bo")).to_be_focused()
    page.get_by_text("More settings").press("Enter")
    page.get_by_label("Games in the match").select_option(label="5")
    button(page, "Cancel").press("Enter")
    expect(page.get_by_label("Games in the match").locator(":checked")).to_have_text("3")
    expect(button(page, "Build the tower")).to_contain_text("Game 2 of 3")
    button(page, "Classic").press("Enter")
    button(page, "End the match").press("Enter")
    expect(button(page, "Classic")).to_have_attribute("aria-pressed", "true")


def test_looking_back_at_a_tower_built_together_blames_nobody(sit):
    page = sit(
        ONE_TAKE_LEFT, table=STEADY | {"together": True}, script=NO_WEBGL, reduced_motion="reduce"
    )
    take_flat(page, 0)
    link(page, "Look back at the game").press("Enter")
    expect(page.locator(".findings p")).to_have_text([re.compile("had 0 safe matches")])
    button(page, "Replay").press("Enter")
    page.get_by_role("slider").press("End")
    expect(page.locator(".prompt")).to_have_text("Move 2 of 2The tower fell.")


def test_changes_that_the_host_has_not_yet_answered_are_not_lost(visit, served):
    code = served.table()
    page = visit(f"/t/{code}", script=NO_WEBGL)
    page.get_by_text("More settings").press("Enter")
    page.evaluate(
        """() => {
          const { send } = WebSocket.prototype;
          window.held = [];
          WebSocket.prototype.send = function (text) {
            if (text.includes('"configure"')) held.push(() => send.call(this, text));
            else send.call(this, text);
          };
        }"""
    )
    for rule in ("Mercy", "Same symbol"):
        page.get_by_role("checkbox", name=rule).press("Space")
    page.evaluate("held.shift()()")
    expect(page.get_by_role("checkbox", name="Same symbol")).not_to_be_checked()
    page.locator("details").get_by_role("checkbox").last.press("Space")
    page.get_by_role("combobox", name="Blocks").select_option(label="Short tower")
    button(page, "Edit").press("Enter")
    page.get_by_label("Wild", exact=True).fill("4")
    page.evaluate("held.forEach((send) => send())")
    expect(page.get_by_role("status")).to_have_text("30 blocks, in 10 levels")
    assert len(served.get(f"/api/tables/{code}").json()["settings"]["house_rules"]) == 3
