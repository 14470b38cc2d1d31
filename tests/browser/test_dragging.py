"""What a drag or a double press on the 3D tower does, and what it must not do."""

import math

import pytest
from playwright.sync_api import expect

from testkit.browser.person import Person
from tests.browser.positions import SHORT

STEADY = {"physics": False}
ABOVE = {"a": (-2.53, 6, 2.5), "c": (2.53, 6, 2.5)}
"""Points in the slots of a fifth level."""


def point(page, *place):
    return page.evaluate("place => stacko.point(...place)", place)


@pytest.mark.parametrize(
    ("physics", "touch", "out", "slot"),
    [
        (True, False, 230, "a"),
        (True, True, 70, "c"),
        (False, False, 90, "c"),
        (False, True, 0, "a"),
    ],
    ids=["mouse", "finger turns up early", "steady mouse", "steady finger goes straight up"],
)
def test_one_unbroken_drag_takes_a_block_and_stacks_it(sit, physics, touch, out, slot):
    size = (360, 640) if touch else (800, 600)
    page = sit(SHORT, table={"physics": physics}, touch=touch, size=size)
    person = Person(page, touch=touch, speed=200)
    spot = person.find(3)
    start = (spot["x"], spot["y"])
    bend = (spot["x"] + spot["dx"] * out, spot["y"] + spot["dy"] * out)
    x, y = point(page, *ABOVE[slot])
    person.drag(start, bend, (bend[0], y - 10), (x, y))
    top = {"a": "Y1,-,-", "c": "-,-,Y1"}[slot]
    assert f"/{top} 2 1 " in person.wait(lambda seen: " 2 1 " in seen["position"], 30)["position"]


def test_with_steady_hands_a_stray_drag_takes_nothing(sit):
    page = sit("R1,-,G2/B3,G3,B4/Y1,Y2,Y3 2 0 cw R - 1", table=STEADY)
    person = Person(page, speed=600)
    spot = person.find(0)
    x, y = spot["x"], spot["y"]
    for right, down in ((10, 0), (0, -10), (-200, 40), (200, 0)):
        page.wait_for_timeout(500)  # Or it would be half of a double click.
        person.drag((x, y), (x + right, y + down))
        expect(page.locator(".notice")).to_contain_text("Not taken")
    # The server answers in order, so any take would have come before this hint.
    page.keyboard.press("h")
    expect(page.locator(".notice")).to_contain_text("Try the")
    assert person.see()["phase"] == "choose"
    assert person.find(0)["centre"] == spot["centre"]


def test_with_steady_hands_a_double_click_does_not_take_for_the_next_player(sit):
    page = sit(SHORT.replace("* - -", "? - 1").replace("Y2 ", "Y2/W,-,- "), table=STEADY)
    person = Person(page)
    spot = person.find(0)
    cdp = page.context.new_cdp_session(page)

    def click(at):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": spot["x"], "y": spot["y"], "button": "left", "clickCount": 1}
            cdp.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at} | where)

    # The turn passes between its halves, whose times are given so that load cannot part them.
    now = page.evaluate("Date.now()") / 1000
    click(now)
    expect(page.locator(".notice")).to_contain_text("Name a colour first")
    page.keyboard.press("1")
    person.wait(lambda seen: (seen["moment"], seen["phase"]) == ("take", "choose"))
    click(now + 0.3)
    page.keyboard.press("h")
    expect(page.locator(".notice")).to_contain_text("Try the")
    assert person.see()["phase"] == "choose"
    click(now + 0.9)
    person.wait(lambda seen: seen["moment"] == "stack")


def test_a_close_view_follows_a_held_block_and_ends_with_the_game(sit):
    page = sit("R1,R2,R3/" * 11 + "R1,R2,R3 2 0 cw * - -", table=STEADY, size=(360, 640))
    person = Person(page)

    def scale():
        person.settle()
        return math.dist(point(page, 0, 0, 0), point(page, 0, 1, 0))

    wide = scale()
    page.mouse.move(180, 480)
    page.mouse.wheel(0, -2000)
    person.wait(lambda _: scale() > 2 * wide)
    page.locator("[data-block='1']").dispatch_event("click")
    person.wait(lambda seen: seen["phase"] == "place")
    person.settle()
    window = page.locator(".window").bounding_box()
    held = page.evaluate("stacko.block(1).centre")
    for place in (held, (-3.75, 18, 3.75), (3.75, 18, -3.75), (3.75, 18, 3.75)):
        x, y = point(page, *place)
        assert 0 < x - window["x"] < window["width"] and 0 < y - window["y"] < window["height"]
    person.play()
    assert scale() > 2 * wide
    page.locator("[data-fatal]").first.dispatch_event("click")
    page.get_by_role("button", name="Play again").click()
    person.wait(lambda seen: seen["moment"] == "take")
    assert scale() < 1.3 * wide


def test_a_hint_rings_its_block_and_brings_it_into_view(sit):
    page = sit(
        SHORT.replace("* - -", "R - 1").replace("R1", "G4").replace("R3", "G4"), table=STEADY
    )
    person = Person(page)
    person.orbit(math.pi / 4 / 0.008 - 2)
    person.settle()
    assert not page.evaluate("stacko.block(4).visible")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_have_text("Try the red 2 in the gold ring.")
    expect(page.get_by_role("log")).to_contain_text("It is at 2B.")
    person.settle()
    ring, spot = page.locator(".tag.hinted").bounding_box(), page.evaluate("stacko.block(4)")
    middle = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    assert spot["visible"] and math.dist(middle, (spot["x"], spot["y"])) < 2
