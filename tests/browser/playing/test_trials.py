import re

import pytest
from playwright.sync_api import expect

from testkit.browser.inspection import inspect
from testkit.browser.mimic import Mimic
from testkit.browser.positions import NO_WEBGL


@pytest.mark.long
def test_a_child_who_only_copies_the_ghost_hand_gets_through_the_six_lessons(visit):
    child = Mimic(visit(size=(360, 640), touch=True, memory={"picture": "fast"}))
    list(child.learn(6))
    assert len(child.stars()) == 6


def test_a_trial_is_played_by_keys_and_words_and_keeps_its_table(visit):
    page = visit("/trials/pull", size=(360, 640), script=NO_WEBGL, reduced_motion="reduce")
    tables = []
    expect(page.get_by_role("log")).to_contain_text("Pull out the block on level 2, middle.")
    page.on("request", lambda sent: sent.url.endswith("/api/tables") and tables.append(sent))
    inspect(page, ".dock.take")
    page.get_by_role("button", name=re.compile("gold")).focus()
    page.keyboard.press("p")
    expect(page.get_by_role("log")).to_contain_text("3 of 3 stars")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    inspect(page, ".trial-result")
    page.get_by_role("link", name="All trials").click()
    page.get_by_text("Hats and rooms").click()
    inspect(page, ".stop.passed")
    page.get_by_role("link", name="1. Tap").click()
    page.get_by_role("button", name="Skip lessons").click()
    expect(page.locator(".start")).to_be_visible()
    assert tables == []
