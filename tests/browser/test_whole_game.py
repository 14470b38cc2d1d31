from playwright.sync_api import expect

from stacko import Game
from testkit.browser.person import Person


def test_fifteen_blocks_from_all_sides_then_the_fall_and_a_rematch(visit, served):
    page = visit(f"/t/{served.table(seats=[{'name': 'Ann'}, {'name': 'Bo'}], seed=4, start=True)}")
    page.get_by_role("button", name="Take the tray away").click()
    again = page.get_by_role("button", name="Play again")
    # Even a careful player loses an early game now and then.
    for _ in range(3):
        person, angles = Person(page, speed=120, tests=2), set()
        while person.stacked < 15 and (seen := person.await_turn())["moment"] != "over":
            if seen["moment"] == "take":
                person.orbit(70)
                person.settle()
                angles.add(tuple(part > 0 for part in page.evaluate("stacko.camera()")))
            person.play()
        if person.stacked == 15:
            break
        again.click()
        person.wait(lambda seen: seen["moment"] == "take")
    assert (person.stacked, len(angles)) == (15, 4)

    while person.play(reckless=True):
        pass
    fallen = Game.parse(person.see()["position"])
    loser, winner = (("Ann", "Bo")[seat] for seat in (fallen.to_move, 1 - fallen.to_move))
    expect(page.locator(".prompt")).to_contain_text(f"{winner} wins!{loser} knocked it over!")
    again.click()
    fresh = Game.parse(person.wait(lambda seen: seen["moment"] == "take")["position"])
    assert len(fresh.levels) == 15 and all(map(all, fresh.levels))
    expect(page.locator(".score").nth(fallen.to_move)).not_to_contain_text("Topples 0")
