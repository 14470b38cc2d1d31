import math

import pytest
from playwright.sync_api import expect

from stacko import Game
from testkit.browser.person import Person
from testkit.browser.positions import SHORT
from testkit.physics.towers import game_of

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)


@pytest.mark.long
def test_a_whole_game_by_touch_with_the_phone_turned_half_way(sit):
    page = sit(SHORT, size=UPRIGHT, touch=True)
    person = Person(page, touch=True, speed=75, tests=1)
    while person.stacked < 2:
        assert person.play()
    page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
    while person.play(reckless=True):
        pass
    page.get_by_role("button", name="Play again").tap()
    assert len(Game.parse(person.wait(lambda s: s["moment"] == "take")["position"]).levels) == 4


def test_pulling_orbiting_and_zooming_are_never_confused(sit):
    page = sit(SHORT, size=UPRIGHT, touch=True)
    person = Person(page, touch=True, speed=60)
    finger = person.pointer

    def look():
        person.settle()
        x, y, z = page.evaluate("stacko.camera()")
        return math.atan2(x, z), math.hypot(x, y, z), page.evaluate("stacko.block(6).centre")

    angle, distance, home = look()
    person.orbit(40)
    assert look() == (pytest.approx(angle - 0.32), pytest.approx(distance), home)

    # A pinch may begin on a block.
    spot = person.find(6)
    x, y = spot["x"], spot["y"]
    finger.down(x, y)
    finger.touch("touchStart", (x, y), (x + 60, y))
    finger.touch("touchMove", (x - 10, y), (x + 70, y))
    finger.up()
    angle, closer, place = look()
    assert (closer < 0.85 * distance, place) == (True, home)
    assert page.locator(".feel").count() == 0

    # A stray second finger does not end a pull.
    person.pull(6, until=lambda travel: travel > 40)
    person.wait(lambda _: math.dist(page.evaluate("stacko.block(6).centre"), home) > 1)
    x, y = finger.at
    assert page.locator(".tag.grip").bounding_box()["y"] < y - 60
    finger.touch("touchStart", (x, y), (300, 200))
    finger.touch("touchMove", (x, y), (340, 150))
    assert look()[:2] == pytest.approx((angle, closer))
    assert person.see()["phase"] == "pull"


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_thirty_levels_and_every_button_are_in_view(sit, size):
    page = sit(game_of([".#."] * 22 + ["#.#"] + ["###"] * 7), size=size, touch=True)
    Person(page, touch=True).settle()
    window = page.locator(".window").bounding_box()
    for point in ((4, 0, 4), (-4, 45, -4), (-4, 45, 4), (4, 0, -4)):
        x, y = page.evaluate("point => stacko.point(...point)", point)
        assert 0 < x - window["x"] < window["width"] and 0 < y - window["y"] < window["height"]
    for button in page.locator(".dock button, .tools button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_game_goes_on_through_a_lost_webgl_context(sit):
    page = sit(SHORT, size=UPRIGHT, touch=True)
    person = Person(page, touch=True)
    page.evaluate(
        """window.loser = document.querySelector("canvas").getContext("webgl2")
             .getExtension("WEBGL_lose_context");
           loser.loseContext()"""
    )
    expect(page.locator("main.flat")).to_be_visible()
    page.evaluate("loser.restoreContext()")
    expect(page.locator("main.flat")).to_have_count(0)
    assert person.test(6)
    assert page.evaluate("stacko.drawCalls()") > 3
