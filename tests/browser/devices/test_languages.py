from playwright.sync_api import expect

from testkit.browser.controls import stack_first, take_flat
from testkit.browser.positions import NO_WEBGL, SHORT, STEADY


def test_each_player_switches_their_own_language_and_it_is_remembered(sit, visit, served):
    page = sit(SHORT, script=NO_WEBGL)
    other = visit(page.url.removeprefix(served.link), script=NO_WEBGL)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Language").select_option(label="Norsk")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Ta hvilken som helst kloss")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(other.locator(".prompt")).to_contain_text("Take any block")


def test_a_whole_game_in_norwegian(sit):
    seats = [{"name": "Åse"}, {"name": "李明 🎈"}]
    page = sit(
        "B1,-,B3/B2,Y3,R3/G3,B1,Y2 2 0 cw * - -",
        table=STEADY | {"seats": seats},
        locale="nb-NO",
        script=NO_WEBGL,
    )
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    page.get_by_role("button", name="Regler").click()
    expect(page.get_by_role("dialog")).to_contain_text("Velter du tårnet, taper du.")
    page.get_by_role("button", name="Lukk").click()
    take_flat(page, 5)
    expect(page.locator(".notice")).to_contain_text("For høyt")
    take_flat(page, 2)
    expect(page.locator(".prompt")).to_have_text("Åse sin turLegg blå 2 på toppen")
    stack_first(page)
    expect(page.locator(".prompt")).to_contain_text("李明 🎈 sin turTa en blå eller en toer")
    take_flat(page, 0)
    expect(page.locator(".prompt")).to_contain_text("veltet tårnet!")
    expect(page.get_by_role("button", name="Spill igjen")).to_be_visible()
