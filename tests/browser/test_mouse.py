import math
import re

import pytest
from playwright.sync_api import expect

from stacko import Game
from testkit.browser.person import Person
from tests.browser.positions import SHORT, tight_block


def centre(page, block):
    return page.evaluate("block => stacko.block(block).centre", block)


def test_a_new_player_is_in_a_game_against_two_bots_in_two_clicks(visit):
    page = visit()
    page.get_by_role("button", name="Play against bots").click()
    expect(page.locator(".prompt")).to_contain_text("You build the tower")
    built = page.get_attribute("main", "data-position")
    page.get_by_role("button", name="Shuffle").click()
    expect(page.locator("main")).not_to_have_attribute("data-position", built)
    page.get_by_role("button", name="Take the tray away").click()
    expect(page.locator(".prompt")).to_contain_text("Your turnTake any block")
    expect(page.locator(".seats li")).to_have_text([re.compile(n) for n in ("you", "Pip", "Bolt")])


def test_a_bot_is_seen_to_move_its_block(sit):
    page = sit("R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * R1 -", table={"seats": [{}, {"bot": "easy"}]})
    Person(page).play()
    expect(page.locator(".tag.grip")).to_contain_text("Pip")
    expect(page.get_by_role("log")).to_contain_text("Pip took the red")


def test_the_set_up_reaches_the_game(visit):
    page = visit(size=(1000, 800))
    page.get_by_role("button", name="Play with friends").click()
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_role("button", name="Add a player here").click()
    page.get_by_label("Name of player 2").fill("Bo")
    page.get_by_role("button", name="Add a bot").click()
    page.get_by_label("How well Pip plays").select_option(label="Hard")
    page.get_by_label("Goes first").select_option(label="Bo")
    page.get_by_label("Steady hands").click()
    page.get_by_role("button", name="Family").click()
    expect(page.get_by_label("Mercy")).to_be_checked()
    page.get_by_role("button", name="Build the tower").click()
    expect(page.locator(".prompt")).to_contain_text("Bo builds the tower")
    expect(page.locator(".seats li")).to_have_text(["Ann", "Bo", "Piphard bot"])
    assert page.get_attribute("main", "data-position").endswith(" 3 1 cw * - - mercy")
    page.get_by_role("button", name="Take the tray away").click()
    expect(page.locator(".tip")).to_have_text("Press a framed block to take it.")


@pytest.mark.parametrize(
    ("block", "reason"), [(1, "not a match. Take red or a 1"), (9, "Too high")]
)
def test_a_block_that_may_not_be_taken_says_why(sit, block, reason):
    page = sit(SHORT.replace("* - -", "R1 - 1"))
    expect(page.locator(".prompt")).to_contain_text("Take red or a 1")
    expect(page.locator(".prompt .block")).to_have_count(2)
    person = Person(page)
    spot = person.find(block)
    person.tap(spot["x"], spot["y"])
    expect(page.locator(".notice")).to_contain_text(reason)


def test_a_drag_moves_a_block_as_far_from_any_angle(sit):
    page = sit(SHORT)
    person, travels = Person(page), []
    # The first turn makes block 6 point straight at the camera.
    for turn in (math.pi / 4 / 0.008, 60, 260):
        person.orbit(turn)
        spot = person.find(6)
        person.pointer.down(spot["x"], spot["y"])
        for pixels in range(7, 58, 5):
            person.pointer.move(spot["x"] + spot["dx"] * pixels, spot["y"] + spot["dy"] * pixels)
            page.wait_for_timeout(60)
        person.wait(lambda _, spot=spot: math.dist(centre(page, 6), spot["centre"]) > 1.8)
        person.settle()
        travels.append(math.dist(centre(page, 6), spot["centre"]))
        person.pointer.up()
        person.wait(lambda _, spot=spot: math.dist(centre(page, 6), spot["centre"]) < 0.1)
    assert travels == pytest.approx([2, 2, 2], abs=0.15)


def test_the_grip_shows_in_the_next_frame_without_the_server(sit):
    page = sit(SHORT)
    person = Person(page)
    spot = person.find(6)
    plain = page.evaluate("stacko.drawCalls()")
    page.evaluate(
        """() => addEventListener("pointerdown", () =>
          requestAnimationFrame(() => (window.callsInNextFrame = stacko.drawCalls())))"""
    )
    person.pointer.down(spot["x"], spot["y"])
    person.settle()
    assert page.evaluate("callsInNextFrame") > plain


def test_a_tight_block_says_so_warns_and_goes_back(sit):
    position, table, block = tight_block()
    page = sit(position, table=table)
    person = Person(page, speed=60)
    assert person.test(block) == "tight"
    expect(page.locator(".tag.feel")).to_have_text("••• Tight")
    assert not person.pull(block)
    expect(page.get_by_role("log")).to_contain_text("The tower is moving!")
    assert person.await_turn()["position"] == str(position)


def test_a_block_is_lined_up_by_hand_and_a_sloppy_one_stays_sloppy(sit):
    page = sit("R1,G2,B3/Y1,R2,G1/B2,Y3,R3 2 0 cw * R4 -")
    person = Person(page)
    person.settle()
    x, y, z = centre(page, 9)
    start, side = (page.evaluate("p => stacko.point(...p)", [x, y, z + d]) for d in (0, 1))
    way = [(b - a) / math.dist(start, side) for a, b in zip(start, side, strict=True)]

    def drag(pixels):
        grip = page.evaluate("p => stacko.point(...p)", centre(page, 9))
        person.pointer.down(*grip)
        for travel in (7, 7 + pixels):
            person.pointer.move(grip[0] + way[0] * travel, grip[1] + way[1] * travel)
        person.pointer.up()

    drag(31)
    expect(page.locator(".notice")).to_contain_text("Line it up with a free slot")
    person.wait(lambda _: centre(page, 9)[2] > 1.15)
    person.settle()
    drag(42)
    assert "/-,-,R4 2 1" in person.wait(lambda seen: seen["moment"] == "take")["position"]
    person.settle()
    assert 2.75 < centre(page, 9)[2] < 3.1


def test_a_reload_returns_to_the_same_game_at_any_point_of_a_turn(sit):
    page = sit(SHORT.replace("B2", "W"))
    person = Person(page)
    person.pull(6, until=lambda travel: travel > 50)
    page.reload()
    person.pointer.up()
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    assert person.pull(6, heed=False)
    for moment in ("stack", "name", "take"):
        before = person.await_turn()
        page.reload()
        assert person.await_turn() == before and before["moment"] == moment
        if moment != "take":
            person.play()
    assert Game.parse(before["position"]).to_move == 1
