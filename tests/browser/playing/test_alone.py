import re

from playwright.sync_api import expect

from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SHORT, tight_block


def test_the_lesson_follows_a_first_turn_and_is_given_once(sit):
    page = sit(SHORT.replace(" 2 0", " 1 0"), memory={"picture": "fast"})
    person, lesson = Person(page), page.locator(".lesson")
    expect(lesson).to_contain_text("Lesson 1 of 3")
    assert person.test(6) != "tight"
    expect(lesson).to_contain_text("Lesson 2 of 3")
    assert person.pull(6, heed=False)
    expect(lesson).to_contain_text("Lesson 3 of 3")
    person.play()
    lesson.get_by_role("button", name="Got it").click()
    page.reload()
    expect(page.locator(".tip")).to_be_visible()
    expect(lesson).to_have_count(0)


def test_the_lesson_can_be_skipped_and_taken_again(visit):
    page = visit(script=NO_WEBGL)
    page.get_by_role("button", name="Learn to play").click()
    page.get_by_role("button", name="Take the tray away").click()
    page.locator(".lesson").get_by_role("button", name="Skip").click()
    expect(page.locator(".lesson")).to_have_count(0)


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
