import json

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, stack_first, take_flat
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT


def test_a_game_is_listed_replayed_saved_and_opened_again(sit, served, tmp_path):
    page = sit("R1,R1,R1/R1,R1,R1 2 0 cw * - -", table={"physics": False})
    take_flat(page, 1)
    stack_first(page)
    page.wait_for_selector(".dock.take")
    page.goto(served.link)
    page.get_by_role("region", name="Unfinished games").get_by_role("link").click()
    take_flat(page, 0)
    expect(button(page, "Play again")).to_be_visible()
    page.goto(served.link)
    page.get_by_role("region", name="Finished games", exact=True).get_by_role("link").click()

    def height_of_the_stacked_block(part):
        page.get_by_label("Time").evaluate(
            "(bar, part) => { bar.value = bar.max * part; bar.dispatchEvent(new Event('input')) }",
            part,
        )
        Person(page).settle()
        return page.evaluate("stacko.block(1).centre[1]")

    assert height_of_the_stacked_block(0) == pytest.approx(0.75)
    button(page, "Next move").click()
    button(page, "Next move").click()
    expect(page.locator(".prompt")).to_contain_text("Move 2 of 4Player 1 stacked it")
    Person(page).settle()
    assert page.evaluate("stacko.block(1).centre[1]") == pytest.approx(3.75)
    assert height_of_the_stacked_block(1) < 3
    button(page, "Turning point").click()
    expect(page.locator(".trap")).to_contain_text("leaves Player 2 no way out")
    button(page, "Slow-motion fall").click()
    expect(page.locator(".prompt")).to_contain_text("Player 2 knocked it over!")

    with page.expect_download() as download:
        button(page, "Save as a file").click()
    record = json.loads(download.value.path().read_text("utf-8"))

    def open_file():
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record, indent=4), "utf-16", newline="\r\n")
        page.goto(served.link)
        page.get_by_label("Open a saved game").set_input_files(file)

    open_file()
    expect(page.locator(".prompt")).to_contain_text("of 4")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("of 4")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.get_by_label("Open a saved game")).to_be_focused()
    record["moves"][2]["move"] = "1c"
    open_file()
    expect(page.locator(".notice")).to_contain_text("move 3 is wrong")


def test_a_replay_credits_a_stand_in(visit, served):
    code = served.table(position=ONE_TAKE_LEFT, physics=False, timer=5)
    page = visit(f"/t/{code}", script=NO_WEBGL, reduced_motion="reduce")
    page.get_by_role("link", name="Replay").click()
    button(page, "Next move").click()
    expect(page.locator(".prompt")).to_contain_text("A bot standing in for Player 1")
