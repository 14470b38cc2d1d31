"""What each action block does, from the server's rules to the words on the screen."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, stack_first, take_flat
from testkit.browser.positions import NO_WEBGL, STEADY

SEATS = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]


@pytest.fixture
def stack(sit):
    def stacked(block):
        position = f"R1,G2,R2/R3,G3,R4/-,B1,B2/Y1,Y2,Y3 4 0 cw * {block} -"
        page = sit(position, table=STEADY | {"seats": SEATS}, script=NO_WEBGL)
        stack_first(page)
        return page

    return stacked


def test_a_skip_passes_over_the_next_player(stack):
    page = stack("RS")
    expect(page.locator(".seats li:has(.strike) bdi")).to_have_text("Bo")
    expect(page.locator(".notice")).to_have_text(
        "Bo is skipped! The next player misses a turn. The one after must match this colour."
    )
    expect(page.locator(".prompt")).to_have_text("Cy’s turnTake red")


def test_a_reverse_turns_play_round(stack):
    page = stack("RR")
    expect(page.locator(".notice")).to_contain_text("Play goes anticlockwise")
    expect(page.locator(".direction")).to_have_text("Anticlockwise")
    expect(page.locator(".prompt")).to_have_text("Di’s turnTake red")


def test_a_draw_two_is_counted_off(stack):
    page = stack("RD")
    expect(page.locator(".notice")).to_contain_text("Bo must take two red numbers!")
    for block, count in ((3, "1 of 2"), (0, "2 of 2")):
        expect(page.locator(".prompt")).to_have_text(f"Bo’s turnTake a red number: {count}")
        take_flat(page, block)
        stack_first(page)
    expect(page.locator(".prompt")).to_have_text("Cy’s turnTake red")


def test_a_wild_asks_for_a_colour_and_the_picker_cannot_be_closed(stack):
    page = stack("W")
    expect(page.locator(".prompt")).to_have_text("Ann’s turnName a colour")
    page.keyboard.press("Escape")
    page.mouse.click(400, 20)
    page.locator(".colours").get_by_role("button", name="green").click()
    expect(page.locator(".prompt")).to_have_text("Bo’s turnTake green")


def test_a_trapped_player_is_told_why_even_after_a_reload_and_the_next_tray_counts_down(sit):
    position = "R1,-,G2/B3,G3,B4/Y1,Y2,Y3 4 1 cw R - 0"
    page = sit(position, table=STEADY | {"seats": SEATS}, script=NO_WEBGL)
    expect(page.locator(".trap")).to_contain_text("Ann set the trap")
    take_flat(page, 0)
    expect(page.locator(".prompt")).to_have_text("Ann wins!Bo knocked it over!No match was safe.")
    page.wait_for_selector(".dock.over")
    page.reload()
    expect(page.locator(".trap")).to_have_text("No match was safe.")
    button(page, "Play again").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"The tray goes in \d s"))


def test_a_hint_points_at_a_block_until_the_host_turns_hints_off(sit):
    page = sit("R1,G2,B3/W,R4,YD/G1,G4,RS/B2,Y1,R2 2 0 cw * - -", script=NO_WEBGL)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_contain_text("Try the")
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Allow hints").click()
    expect(page.locator("button.hint")).to_have_count(0)
