import re

from playwright.sync_api import expect

from stacko import Game
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SHORT, tight_block


def choose(page, block):
    for _ in range(45):
        page.keyboard.press("ArrowRight")
        if page.locator(f".chosen[data-block='{block}']").count():
            expect(page.locator(f"[data-block='{block}']")).to_be_focused()
            return
    raise AssertionError(f"the arrow keys never reach block {block}")


def ease_out(page, person, position):
    """On past any warning."""
    while (seen := person.see())["position"] == position:
        if page.get_by_role("button", name="Ease out").count() and seen["moment"] == "take":
            page.keyboard.press("p")
        page.wait_for_timeout(200)


def test_a_whole_physics_game_without_a_pointer(sit):
    page = sit(SHORT.replace("B2", "W"))
    person, press, log = Person(page), page.keyboard.press, page.get_by_role("log")
    choose(page, 6)
    expect(page.locator(".tag.ring")).to_be_visible()
    press("Enter")
    expect(log).to_contain_text(re.compile("The Wild: (Loose|Snug|Tight)"))
    ease_out(page, person, person.await_turn()["position"])
    press("c")
    expect(log).to_contain_text("Name a colour")
    press("3")
    expect(log).to_contain_text("Player 2’s turn. Take green.")
    while (seen := person.await_turn())["moment"] != "over":
        if seen["moment"] == "take":
            choose(page, max(seen["matches"], key=lambda match: match["fatal"])["block"])
            ease_out(page, person, seen["position"])
        else:
            expect(page.locator(".dock button:focus")).to_have_count(1)
            press("Enter")
            person.wait(lambda now, seen=seen: now["position"] != seen["position"])
    expect(log).to_contain_text("knocked it over!")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    press("Enter")
    assert len(Game.parse(person.wait(lambda s: s["moment"] == "take")["position"]).levels) == 4


def test_easing_stops_at_the_warning_and_escape_backs_off(sit):
    position, table, block = tight_block()
    page = sit(position, table=table, script=NO_WEBGL)
    choose(page, block)
    page.keyboard.press("p")
    expect(page.get_by_role("log")).to_contain_text("The tower is moving! Put the block back")
    page.keyboard.press("Escape")
    assert Person(page).await_turn()["position"] == str(position)


def test_the_keys_and_the_rules_are_one_press_away(sit):
    page = sit(SHORT, script=NO_WEBGL)
    for key, text in (("?", "Step through the matches"), ("r", "Knock the tower over")):
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_contain_text(text)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_without_webgl_the_flat_tower_is_the_game(sit):
    page = sit(SHORT.replace("* - -", "B - 1"), script=NO_WEBGL)
    person, tower = Person(page), page.get_by_role("region", name="The tower")
    expect(tower).to_contain_text("This browser cannot draw the tower in 3D")
    expect(tower.get_by_role("listitem")).to_have_count(4)
    tower.get_by_role("button", name="level 3, left: blue 2, matches").click()
    page.get_by_role("button", name="Ease out").click()
    ease_out(page, person, person.see()["position"])
    page.get_by_role("button", name="Stack in slot B").click()
    expect(tower.get_by_role("button", name="level 5, middle: blue 2")).to_be_visible()
    expect(tower.get_by_role("button", name="level 3, middle: yellow 3")).to_be_visible()


def test_the_focus_is_always_on_the_next_thing_to_do(sit):
    position = "R1,R2,R3/R1,R2,R3/R1,R2,R3 1 0 cw * R4 -"
    page = sit(position, script=NO_WEBGL, memory={})
    person, press, focus = Person(page), page.keyboard.press, page.locator(":focus")
    expect(focus).to_have_accessible_name("Stack in slot A")
    press("Enter")
    expect(focus).to_have_accessible_name("level 1, left: red 1, matches")
    press("r")
    page.get_by_role("button", name="Close").press("Enter")
    expect(focus).to_have_accessible_name("level 1, left: red 1, matches")
    press("p")
    person.wait(lambda seen: seen["phase"] != "choose")


def test_of_two_blocks_chosen_within_a_frame_the_second_is_taken(sit):
    page = sit(SHORT, table={"physics": False}, script=NO_WEBGL)
    page.evaluate(
        """async () => {
          for (const block of [2, 4]) {
            document.querySelector(`[data-block="${block}"]`).focus();
            // Lets the page render, as between two presses, but lets no frame pass.
            for (let turn = 0; turn < 20; turn++) await null;
          }
        }"""
    )
    page.keyboard.press("Enter")
    page.wait_for_selector(".dock.stack")
    assert Person(page).see()["position"].startswith("R1,G2,B3/Y1,-,G1/")


def test_the_focus_waits_on_the_prompt_while_a_bot_moves(sit):
    table = {"physics": False, "seats": [{}, {"bot": "easy"}]}
    page = sit("R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * R4 -", table=table, script=NO_WEBGL)
    page.keyboard.press("a")
    expect(page.locator("h1:focus")).to_have_text("Pip’s turn")
    expect(page.locator(".match:focus")).to_have_count(1)


def test_the_focus_goes_to_what_a_hint_names(sit):
    page = sit(SHORT.replace("* - -", "* W -"), table={"physics": False}, script=NO_WEBGL)
    for moment in ("stack", "name", "take"):
        page.wait_for_selector(f".dock.{moment}")
        page.keyboard.press("h")
        page.wait_for_selector(".hinted:focus")
        page.keyboard.press("Enter")
