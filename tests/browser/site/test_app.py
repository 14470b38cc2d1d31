"""The site as a player meets it. The tower is flat, since software WebGL is slow."""

import json
import re
import shutil
from contextlib import suppress

import httpx
import pytest
from playwright.sync_api import expect

from testkit import FIXTURES
from testkit.browser.chromium import launch_on
from testkit.browser.controls import (
    button,
    choice,
    link,
    pull_to_the_fall,
    stack_first,
    take_flat,
)
from testkit.browser.inspection import inspect
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SEED, SHORT
from testkit.browser.site import SITE, FileServer, ask_host, await_offline, host_of, open_table

PHONE = {"viewport": {"width": 360, "height": 640}, "locale": "en-GB"}
SETTLED = """localStorage["stacko.lesson"] = '"over"'; localStorage["stacko.picture"] = '"fast"';"""
FULL_DISK = """() => {
  const real = IDBObjectStore.prototype.put;
  self.makeRoom = () => { IDBObjectStore.prototype.put = real; };
  // Like the browser's own, it has no stack.
  IDBObjectStore.prototype.put = () => { throw { name: "QuotaExceededError", message: "" }; };
}"""


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(SETTLED + NO_WEBGL)
        yield context


def opened(context, address):
    page = context.new_page()
    page.set_default_timeout(60_000)
    page.goto(address)
    return page


@pytest.mark.long
def test_a_game_and_a_puzzle_with_no_network_outlast_the_browser(playwright, files, tmp_path):
    with launch_on(playwright, tmp_path, **PHONE) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(SETTLED + NO_WEBGL)
        page = opened(context, files.link)
        await_offline(page)
        files.stop()
        page.reload()

        # The bot takes the one block that can be spared.
        position, seats = "R1,R1,-/R1,R1,R1/R1,-,- 2 1 cw * - -", [{"name": "Ann"}, {"bot": "hard"}]
        open_table(page, position=position, seats=seats, seed=SEED, first=1)
        assert Person(page).await_turn()["position"] != position
        pull_to_the_fall(page)
        Person(page).wait(lambda seen: seen["phase"] == "over")
        expect(page.locator(".prompt")).to_contain_text("You knocked it over!")

        page.goto(f"{files.link}#/puzzles/1")
        page.locator("[data-block='25']").press("Enter")
        expect(page.locator("main")).to_contain_text("Trapped! You solved it.")
        assert [address for address in asked if not address.startswith(files.link)] == []

    with launch_on(playwright, tmp_path, **PHONE) as context:
        context.add_init_script(NO_WEBGL)
        page = opened(context, f"{files.link}#/puzzles")
        expect(link(page, "Solved in one go")).to_have_count(1)
        link(page, "Start page").click()
        choice(page, "Replay").click()
        expect(page.locator("main.replay")).to_contain_text("Ann")


def test_a_full_device_pauses_play_and_a_second_tab_takes_the_game_over(phone, files):
    first = opened(phone, files.link)
    open_table(first, position=SHORT, physics=False, seats=[{}, {}])
    host = host_of(first)
    before = Person(first).await_turn()["position"]
    host.evaluate(FULL_DISK)
    take_flat(first, 0)
    expect(first.locator(".banner")).to_contain_text("This device is out of space")
    assert Person(first).see()["position"] == before
    host.evaluate("makeRoom()")
    holding = Person(first).wait(lambda seen: seen["moment"] == "stack")["position"]

    second = opened(phone, first.url)
    expect(first.locator("h1")).to_contain_text("open in another tab")
    inspect(first, "main.message")
    assert Person(second).await_turn()["position"] == holding
    # A tab that has not yet heard of the other cannot write either.
    outcome = host_of(second).evaluate(
        """async () => {
          const [old] = [await Database.open("other", () => {}), await Database.open("other")];
          const change = JSON.stringify({ rows: { a: "b" }, clear: [] });
          return [await old.write(change).catch(({ name }) => name), await old.read("")];
        }"""
    )
    assert outcome == ["OtherTab", []]
    stack_first(second)


def test_a_backup_of_format_1_restores_and_can_be_made_again(phone, files, tmp_path):
    page = opened(phone, f"{files.link}#/owner")
    whole, cut = FIXTURES / "device-1.backup", tmp_path / "cut.backup"
    cut.write_bytes(whole.read_bytes()[:-4])
    page.locator("input[type=file]").set_input_files(cut)
    expect(page.locator("main")).to_contain_text("not a whole Stacko backup")
    page.locator("input[type=file]").set_input_files(whole)
    expect(page.locator(".games")).to_contain_text("Ann")
    inspect(page, "main.owner")
    with page.expect_download() as saving:
        button(page, "Download a backup").click()
    page.locator("input[type=file]").set_input_files(saving.value.path())
    button(page, "Replace").click()
    expect(page.locator("main")).to_contain_text("The backup is restored")
    link(page, "Start page").click()
    expect(page.locator("main")).to_contain_text("This browser may delete your games")


def test_files_go_both_ways_and_the_trimmed_library_serves_every_job(phone, files, served):
    page = opened(phone, files.link)
    # From a server.
    record = (FIXTURES / "record-1.json").read_text("utf-8")
    assert json.loads(ask_host(page, "/api/replay", record.encode("utf-16")))["loser"] is not None
    assert json.loads(ask_host(page, "/api/review", record.encode()))
    player = "/api/players/" + json.loads(ask_host(page, "/api/players", b"{}"))["id"]
    ask_host(page, f"{player}/file", (FIXTURES / "progress-2.json").read_bytes())
    assert json.loads(ask_host(page, "/api/puzzles/1/hint", b"{}"))
    assert json.loads(ask_host(page, "/api/daily/2026-12-01"))["par"] == 30
    assert len(json.loads(ask_host(page, "/api/trials"))["chapters"]) == 10
    # To one.
    code = open_table(page, position=SHORT, physics=False, seats=[{}, {}])
    button(page, "Hint").click()
    expect(page.get_by_role("log")).to_contain_text("Try the")
    take_flat(page, 0)
    Person(page).wait(lambda seen: seen["moment"] == "stack")
    with httpx.Client(base_url=served.url, trust_env=False) as server:
        replay = server.post("/api/replay", content=ask_host(page, f"/api/tables/{code}/games/1"))
        assert [step["move"] for step in replay.json()["steps"]] == ["1a"]
        there = "/api/players/" + server.post("/api/players", json={}).json()["id"]
        server.post(f"{there}/file", content=ask_host(page, f"{player}/file")).raise_for_status()
        here = json.loads(ask_host(page, player))
        assert server.get(there).json()["puzzles"] == here["puzzles"] != {}


def test_an_update_waits_for_the_start_page(phone, tmp_path):
    folder = shutil.copytree(SITE, tmp_path / "site")
    with FileServer(folder) as files:
        page = opened(phone, f"{files.link}#/ladder")
        await_offline(page)
        for name, old, new in (
            ("index.html", "<body", "<body data-new"),
            ("sw.js", r'(?<=url:"index.html",revision:")', "new"),
        ):
            (folder / name).write_text(
                re.sub(old, new, (folder / name).read_text("utf-8")), "utf-8"
            )
        page.evaluate(
            """async () => {
              const registration = await navigator.serviceWorker.ready;
              while (!registration.waiting) await registration.update();
            }"""
        )
        link(page, "Start page").wait_for()
        expect(page.locator("body[data-new]")).to_have_count(0)
        link(page, "Start page").click()
        updated, tools = page.locator("body[data-new] main.start"), phone.new_cdp_session(page)
        tools.send("ServiceWorker.enable")
        for _ in range(6):
            with suppress(AssertionError):
                expect(updated).to_be_visible(timeout=10_000)
                break
            # A busy old worker is replaced once it stops, which it never does under a debugger.
            tools.send("ServiceWorker.stopAllWorkers")
        expect(updated).to_be_visible()


@pytest.mark.parametrize(
    ("script", "lost", "message"),
    [("delete WebAssembly.Tag", "", "Chrome\u00a0112"), ("", ".wasm", "did not arrive whole")],
)
def test_a_site_that_cannot_start_says_why(phone, files, script, lost, message):
    phone.add_init_script(script)
    phone.route(lambda address: bool(lost) and address.endswith(lost), lambda route: route.abort())
    expect(opened(phone, files.link).locator("h1")).to_contain_text(message)


def test_a_twist_is_dealt_on_the_device_and_stays_through_a_reload_and_in_the_replay(phone, files):
    page = opened(phone, files.link)
    position = "R1,R1,-/R1,R1,R1/R1,R1,R1/R1,R1,R1/R1,-,- 2 0 cw * - -"
    open_table(page, position=position, seats=[{}, {}], seed=SEED, twists=["heavy"])
    iron = page.locator("[data-mark=iron]").get_attribute("data-block")
    page.reload()
    expect(page.locator("[data-mark=iron]")).to_have_attribute("data-block", iron)
    pull_to_the_fall(page, page)
    Person(page).wait(lambda seen: seen["phase"] == "over")
    page.goto(files.link)
    choice(page, "Replay").click()
    expect(page.locator("main.replay .twist-tag")).to_contain_text("Heavy")
