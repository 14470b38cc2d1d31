import math

from playwright.sync_api import expect

from stacko import Game
from testkit.browser.person import Person
from testkit.browser.positions import SHORT, tight_block


def centre(page, block):
    return page.evaluate("block => stacko.block(block).centre", block)


def test_a_bot_is_seen_to_move_its_block(sit):
    page = sit("R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * R1 -", table={"seats": [{}, {"bot": "easy"}]})
    Person(page).play()
    expect(page.locator(".tag.grip")).to_contain_text("Pip")
    expect(page.get_by_role("log")).to_contain_text("Pip took the red")


def test_a_block_that_may_not_be_taken_says_why(sit):
    page = sit(SHORT.replace("* - -", "R1 - 1"))
    expect(page.locator(".prompt")).to_contain_text("Take red or a 1")
    expect(page.locator(".prompt .block")).to_have_count(2)
    person = Person(page)
    for block, reason in ((1, "not a match. Take red or a 1"), (9, "Too high")):
        spot = person.find(block)
        person.tap(spot["x"], spot["y"])
        expect(page.locator(".notice")).to_contain_text(reason)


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


def test_a_tight_block_says_so_vibrates_warns_and_goes_back(sit):
    position, table, block = tight_block()
    record = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)"
    page = sit(position, table=table, script=record)
    person = Person(page, speed=60)
    assert person.test(block) == "tight"
    expect(page.locator(".tag.feel")).to_have_text("Tight")
    assert not person.pull(block)
    assert min(page.evaluate("buzzes")) > 0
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
