"""What the lesson, the cards and the prompt say is true, and stays long enough to read."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.person import Person
from tests.browser.positions import NO_WEBGL, SHORT, tight_block

STEADY = {"physics": False}


def take(page, block):
    Person(page).wait(lambda seen: (seen["moment"], seen["phase"]) == ("take", "choose"))
    page.locator(f"[data-block='{block}']").press("Enter")


def stack(page):
    page.locator("button.slot").first.press("Enter")


def test_the_lesson_speaks_of_the_block_last_tested_and_of_no_keys_to_a_finger(sit):
    position, table, tight = tight_block()
    page = sit(position, table=table, script=NO_WEBGL, memory={}, touch=True)
    lesson = page.locator(".lesson")
    expect(lesson).to_contain_text("Press a framed block to test it")
    for other in page.locator(f".match:not([data-block='{tight}'], [data-fatal])").all():
        other.tap()
        expect(other).to_have_attribute("data-feel", re.compile("."))
        if other.get_attribute("data-feel") != "tight":
            break
    expect(lesson).to_contain_text("Now press Ease out.")
    page.locator(f"[data-block='{tight}']").tap()
    expect(lesson).to_contain_text("That one is tight. Try another")
    page.keyboard.press("Shift")
    expect(lesson).to_contain_text("Enter")


def test_the_lessons_last_line_holds_after_a_draw_two(sit):
    page = sit(SHORT.replace("* - -", "* RD -"), table=STEADY, script=NO_WEBGL, memory={})
    stack(page)
    expect(page.locator(".lesson")).to_contain_text("That’s it! Each block stacked decides")


def test_an_explanation_outlasts_the_next_moves_and_a_refusal(sit):
    slow = "const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms > 7000 ? 10 * ms : ms);"
    position = "R1,R2,R3/R1,RR,R3/R1,R2,R3 3 0 cw * RS -"
    page = sit(position, table=STEADY, script=NO_WEBGL + slow)
    notice, rule = page.locator(".notice"), "The next player misses a turn."
    stack(page)
    expect(notice).to_contain_text(f"Player 2 is skipped! {rule}")
    take(page, 4)
    stack(page)
    expect(page.get_by_role("log")).to_contain_text("Reverse!")
    expect(notice).to_contain_text(f"Skip {rule}")
    take(page, 9)
    expect(notice).to_contain_text("Too high")
    expect(notice).to_contain_text(f"Skip {rule}")


@pytest.mark.parametrize(
    ("held", "rules", "card"),
    [
        ("RD", " mercy", "This Draw Two is let off! No match is safe, so any block may be taken."),
        ("RS", " mercy", "Player 2 is skipped! No match is safe, so any block may be taken."),
        ("YD", "", "This Draw Two is let off! Nothing matches, so any block may be taken."),
    ],
)
def test_a_card_agrees_with_the_prompt_when_the_demand_is_dropped(sit, held, rules, card):
    position = f"R1,-,G2/B3,G3,B4/Y1,Y2,Y3 3 0 cw * {held} -{rules}"
    page = sit(position, table=STEADY, script=NO_WEBGL)
    stack(page)
    expect(page.locator(".asked")).to_contain_text("Free choice")
    expect(page.locator(".notice")).to_have_text(card)


def test_a_trapped_fall_is_explained_after_a_reload_and_the_tray_counts_down(sit):
    page = sit("R1,-,G2/B3,G3,B4/Y1,Y2,Y3 2 0 cw R - 1", table=STEADY, script=NO_WEBGL)
    take(page, 0)
    page.wait_for_selector(".dock.over")
    page.reload()
    expect(page.locator(".trap")).to_have_text("No match was safe.")
    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"The tray goes in \d s"))


def test_a_block_that_the_timer_stacks_is_no_best(sit):
    position = "R1,-,G2/B3,G3,B4/Y1,Y2,Y3 1 0 cw * R4 -"
    page = sit(position, table=STEADY | {"timer": 5}, script=NO_WEBGL)
    take(page, 0)
    expect(page.locator(".prompt")).to_contain_text("You stacked 0 blocks")
    expect(page.locator(".dock.over")).to_contain_text("1 stacked")
    assert "A new best!" not in page.locator("body").text_content()
    assert page.evaluate("localStorage['stacko.best.steady.any']") == "0"
