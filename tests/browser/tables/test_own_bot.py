"""The first steps of docs/bots.md, as they are written there."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.browser.chromium import LAN_NAME
from testkit.browser.controls import choice, deal_with, stack_first, take_flat
from testkit.browser.positions import NO_WEBGL, SEED
from testkit.server.serving import STACKO

MANUAL = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")


def step(number):
    return re.search(rf"^### {number}\. .*?(?=^##)", MANUAL, re.S | re.M)[0]


def blocks(kind, text):
    return re.findall(rf"^```{kind}\n(.*?)^```", text, re.S | re.M)


def commands(number):
    return "".join(blocks("sh", step(number))).splitlines()


@pytest.fixture
def terminal(tmp_path):
    """Starts a command in a folder that holds only the manual's files."""
    for source in blocks("python", MANUAL):
        if file := re.match(r"# (\S+)", source):
            (tmp_path / file[1]).write_text(source)
    with ExitStack() as running:

        def start(command):
            program, *arguments = shlex.split(command)
            words = {"stacko": STACKO, "python": [sys.executable]}[program] + arguments
            process = subprocess.Popen(words, cwd=tmp_path, stdout=subprocess.PIPE, text=True)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield start


def test_from_an_empty_file_to_a_game_in_the_browser(terminal, visit):
    command, table = blocks("console", step(2))[0].removeprefix("$ ").split("\n", 1)
    assert terminal(command).stdout.read().split() == table.split()

    keep, replay = commands(3)
    assert replay in terminal(keep).stdout.read()
    showing = terminal(f"{replay} --no-browser").stdout
    page = visit(script=NO_WEBGL)
    home = page.url
    page.goto(next(line for line in showing if "The replay is at" in line).split()[-1])
    expect(page.locator("main")).to_contain_text("lowest.py:Lowest")

    serve, join = commands(4)
    assert serve == "stacko serve"
    friends, *to_begin = re.findall(r"\*\*(.+?)\*\*", step(4))
    page.goto(home)
    deal_with(page, seed=SEED)
    choice(page, friends).click()
    page.wait_for_url("**/t/*")
    # Only the browser knows the test's host name.
    terminal(join.replace("LINK", page.url.replace(LAN_NAME, "127.0.0.1")))
    expect(page.locator(".seat-list")).to_contain_text("Lowest")
    for name in to_begin:
        page.get_by_text(name).first.click()
    main = page.locator("main")
    expect(main).to_have_attribute("data-my-turn", "true")
    # A number, so that the turn passes to the bot.
    tower = main.get_attribute("data-position").split()[0].replace("/", ",").split(",")
    take_flat(page, next(n for n, block in enumerate(tower) if block[-1].isdigit()))
    stack_first(page)
    two_on_top = re.compile(r"^([^/]+/){15}\w+,\w+")
    expect(main).to_have_attribute("data-position", two_on_top)


def test_the_same_from_python(terminal, served):
    code = served.table(seats=[], physics=False, blocks=["R1"] * 6)
    visits = [terminal(f"python visit.py {served.url}/t/{code}") for _ in range(2)]
    assert {each.stdout.read().splitlines()[-1] for each in visits} == {"Lost", "Did not lose"}
