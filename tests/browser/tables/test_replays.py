import json

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, choice, go_to, link, stack_first, take_flat
from testkit.browser.inspection import inspect
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT


def test_a_game_is_listed_replayed_saved_and_opened_again(sit, served, tmp_path):
    page = sit("R1,R1,R1/R1,R1,R1 2 0 cw * - -", table={"physics": False})
    take_flat(page, 1)
    stack_first(page)
    page.wait_for_selector(".dock.take")
    page.goto(served.link)
    button(page, "Play Go on with your game").click()
    take_flat(page, 0)
    expect(button(page, "Play again")).to_be_visible()
    page.goto(served.link)
    expect(button(page, "Play A new game")).to_be_visible()
    go_to(page, "more")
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
    expect(page.locator(".trap")).to_contain_text("Player 2 loses unless")
    button(page, "Slow-motion fall").click()
    expect(page.locator(".prompt")).to_contain_text("Player 2 knocked it over!")

    with page.expect_download() as download:
        button(page, "Save as a file").click()
    record = json.loads(download.value.path().read_text("utf-8"))
    assert page.url.split("/")[-3] not in download.value.suggested_filename

    def open_file():
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record, indent=4), "utf-16", newline="\r\n")
        page.goto(served.link)
        choice(page, "Open a saved game").set_input_files(file)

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


def test_a_shared_replay_and_all_that_it_loads_tell_nothing_of_the_table(sit, visit, served):
    small = {"script": NO_WEBGL, "size": (360, 640), "reduced_motion": "reduce"}
    player = sit(ONE_TAKE_LEFT, table={"physics": False}, **small)
    code = player.url[-6:]
    token = player.evaluate("code => JSON.parse(localStorage['stacko.tables'])[code].token", code)
    take_flat(player, 0)
    link(player, "Replay").click()
    inspect(player, ".scrubber")
    button(player, "Share").click()
    expect(player.locator(".shared")).to_contain_text("/r/")
    message = player.locator(".shared").inner_text()
    expect(player).to_have_url(message.splitlines()[-1], timeout=20_000)
    player.reload()
    expect(player.locator(f"nav a[href$='/t/{code}']")).to_be_visible()

    stranger, answers = visit(**small), []
    stranger.on("response", lambda answer: "/api/" in answer.url and answers.append(answer))
    stranger.goto(message.splitlines()[-1] + "/review")
    expect(button(stranger, "Try it as Player 1")).to_be_visible()
    button(stranger, "Replay").click()
    with stranger.expect_download() as saving:
        button(stranger, "Save as a file").click()
    expect(stranger.get_by_role("link")).to_have_text(["Start page"])
    seen = [message, stranger.content(), saving.value.suggested_filename]
    seen += [
        answer.url + served.get(answer.url.removeprefix(served.link)).text for answer in answers
    ]
    assert any("/replay" in answer.url for answer in answers)
    assert not [each for each in seen if code in each or token in each]


def test_a_replay_credits_a_stand_in(visit, served):
    code = served.table(position=ONE_TAKE_LEFT, physics=False, timer=5)
    page = visit(f"/t/{code}", script=NO_WEBGL, reduced_motion="reduce")
    page.get_by_role("link", name="Replay").click()
    button(page, "Next move").click()
    expect(page.locator(".prompt")).to_contain_text("A bot standing in for Player 1")
