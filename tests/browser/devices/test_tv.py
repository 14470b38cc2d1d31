"""A TV with a remote, and nobody there to scroll."""

from playwright.sync_api import expect

from testkit.browser.big_screen import HIDDEN, Crowd
from testkit.browser.controls import button, deal_with, link
from testkit.browser.inspection import violations
from testkit.browser.positions import NO_WEBGL, SEED
from testkit.server.guest import topple

SAMSUNG_BACK = "dispatchEvent(new KeyboardEvent('keydown', { keyCode: 10009 }))"


def test_a_remote_opens_a_table_and_ten_players_fit_a_small_set_to_the_podium(visit, served):
    tv = visit("/tv", size=(960, 540), script=NO_WEBGL, reduced_motion="reduce")
    expect(button(tv, "New table")).to_be_focused()
    assert violations(tv, ".tv-menu") == []
    deal_with(tv, seed=SEED)
    tv.keyboard.press("Enter")
    code = tv.locator(".join .code").inner_text()
    tv.evaluate(SAMSUNG_BACK)
    expect(link(tv, f"Back to the big screen of {code}")).to_be_focused()
    for key in ("ArrowDown", "ArrowDown", *code, "Enter"):
        tv.keyboard.press(key)
    tv.wait_for_selector(".tv-lobby")

    with Crowd(served.url, code, 10) as crowd:
        crowd.host("configure", settings={"physics": False, "games": 2, "blocks": "short"})
        expect(tv.locator(".arrivals .card")).to_contain_text("Steady hands")
        assert tv.evaluate(HIDDEN) == []
        for begin, end in (("start", ".standings"), ("rematch", ".podium")):
            crowd.host(begin)
            crowd.host("lift")
            tv.wait_for_selector("[data-stage=play][data-moment=wait]")
            assert tv.evaluate(HIDDEN) == []
            crowd.run(topple(crowd.guests))
            tv.wait_for_selector(end)
            tv.wait_for_selector(".story li")
            assert tv.evaluate(HIDDEN) == []


def test_the_next_night_has_the_timer_and_the_gentle_seat_and_a_new_host_is_told(visit, served):
    tv = visit("/tv", size=(960, 540), script=NO_WEBGL)
    button(tv, "New table").click()
    with Crowd(served.url, tv.locator(".join .code").inner_text(), 2) as crowd:
        crowd.host("edit", seat=1, gentle=True)
        crowd.host("configure", settings={"timer": 60})
        crowd.host("start")
        with tv.expect_response("**/api/players/*"):
            crowd.host("lift")
    tv.go_back()
    button(tv, "New table").click()
    code = tv.locator(".join .code").inner_text()
    expect(tv.locator(".arrivals .card")).to_contain_text("60 seconds")
    with Crowd(served.url, code, 2) as crowd:
        expect(tv.locator("li:has(.helped) bdi")).to_have_text("Christopher")
        phone = visit(f"/t/{code}", size=(360, 640), script=NO_WEBGL)
        phone.get_by_label("Your name").fill("Cy")
        button(phone, "Take a seat").click()
        expect(tv.locator(".arrivals ol")).to_contain_text("Cy")
        for guest in crowd.guests:
            crowd.run(guest.send("leave"))
        expect(phone.locator(".notice")).to_have_text("You are the host now.")
        expect(tv.locator(".arrivals")).to_contain_text("Cy starts the game")
