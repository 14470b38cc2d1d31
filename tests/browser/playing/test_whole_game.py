import math

from playwright.sync_api import expect

from stacko import Game
from testkit.browser.controls import button
from testkit.browser.person import Person


def test_a_block_is_pulled_from_each_side_then_the_fall_and_a_rematch(sit):
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    page = sit("R1,R2,R3/" * 3 + "R1,R2,R3 2 0 cw * - -", table={"seats": seats}, size=(640, 480))
    person, sides = Person(page, speed=150), set()
    for block in (6, 3, 8, 5):
        person.orbit(math.pi / 2 / 0.008)
        person.settle()
        sides.add(tuple(part > 0 for part in page.evaluate("stacko.camera()")))
        assert person.pull(block, heed=False) and person.play()
    assert (person.stacked, len(sides)) == (4, 4)

    while person.play(reckless=True):
        pass
    fallen = Game.parse(person.see()["position"])
    loser, winner = (("Ann", "Bo")[seat] for seat in (fallen.to_move, 1 - fallen.to_move))
    expect(page.locator(".prompt")).to_contain_text(f"{winner} wins!{loser} knocked it over!")
    button(page, "Play again").click()
    fresh = Game.parse(person.wait(lambda seen: seen["moment"] == "take")["position"])
    assert len(fresh.levels) == 4 and all(map(all, fresh.levels))
    expect(page.locator(".score").nth(fallen.to_move)).not_to_contain_text("Topples 0")
