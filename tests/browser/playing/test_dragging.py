"""What a drag on the 3D tower does, and what it must not do."""

import math

import pytest
from playwright.sync_api import expect

from testkit.browser.person import Person
from testkit.browser.positions import SHORT, STEADY

ABOVE = {"a": (-2.53, 6, -1), "c": (2.53, 6, -1)}
"""Points in the slots of a fifth level, clear of the letters at their near ends."""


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
    expect(page.get_by_role("log")).to_contain_text("It is on level 2, middle.")
    person.settle()
    ring, spot = page.locator(".tag.hinted").bounding_box(), page.evaluate("stacko.block(4)")
    middle = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    assert spot["visible"] and math.dist(middle, (spot["x"], spot["y"])) < 2
