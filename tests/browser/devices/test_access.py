import re

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import go_to, stack_first
from testkit.browser.inspection import violations
from testkit.browser.positions import NO_WEBGL, SHORT


@pytest.mark.parametrize(
    "options",
    [{"size": (900, 600)}, {"size": (360, 640), "script": NO_WEBGL}],
    ids=["wide", "narrow and flat"],
)
def test_axe_finds_no_violation_on_any_screen(visit, served, options):
    page = visit(memory={"picture": "fast"}, reduced_motion="reduce", **options)
    found, press = violations(page, ".start"), page.keyboard.press

    def click(name, screen):
        page.locator(":is(button, a):not([data-block])").filter(
            has_text=re.compile(f"^{name}")
        ).or_(page.get_by_label(name, exact=True)).first.click()
        found.extend(violations(page, screen))

    click("Settings", "dialog")
    press("Escape")
    click("More", "main.more")
    click("Rules", "dialog")
    press("Escape")
    page.go_back()
    click("With friends", "main.friends")
    click("Play with friends", ".lobby")
    click("Add a bot", ".seat-list select")
    click("Build the tower", ".dock.build")
    click("Take the tray away", ".dock.take")
    click("Menu", "dialog")
    click("Keys", ".keys")

    position = "R1,-,G2/B3,G3,B4/Y1,Y2,Y3 2 0 cw * W 1"
    page.goto(f"{served.link}/t/{served.table(position=position, physics=False, timer=600)}")
    found += violations(page, ".dock.stack")
    click("Stack in slot A", ".dock.name")
    click("red", ".trap")
    press("ArrowRight")
    press("t")
    found += violations(page, ".dock.over")
    click("Replay", ".scrubber")
    click("Start page", ".start")
    found += violations(go_to(page, "more"), ".games")
    page.goto(f"{served.link}/t/AAAAAA")
    found += violations(page, ".message")
    assert found == []


def test_axe_would_see_a_violation(visit):
    page = visit(script=NO_WEBGL)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in [rule for _, rule, _ in violations(page, ".start")]


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(sit, preference, moves):
    position = SHORT.replace("* - -", "* RS -")
    page = sit(position, table={"physics": False}, reduced_motion=preference, script=NO_WEBGL)
    stack_first(page)
    expect(page.locator(".notice")).to_have_css("animation-name", "land" if moves else "none")
