"""The manual names every command, flag and route, and its links lead somewhere."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from typer.main import get_command

from stacko.cli import app
from stacko.host.config import Limits, Site
from stacko.server.app import App
from stacko.server.storage.sqlite import SqliteStore

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
COMMANDS = get_command(app).commands
PLACEHOLDERS = {
    "player": "ID",
    "which": "WHICH",
    "code": "CODE",
    "round": "N",
    "share": "ID",
    "name": "NAME",
    "day": "DATE",
}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def headings(page):
    return re.findall(r"^#+ (.+)", prose(page), re.M)


def anchor(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_every_command_is_shown():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    assert [name for name in COMMANDS if f"stacko {name}" not in manual] == []


@pytest.mark.parametrize(
    ("command", "page"), [("serve", "hosting.md"), ("arena", "bots.md"), ("join", "bots.md")]
)
def test_a_table_lists_exactly_the_flags_of(command, page):
    section = re.search(
        rf"^### [^\n]*`stacko {command}`\n([^#]|(?<!\n)#)*", prose(DOCS / page), re.M
    )
    first_cells = re.findall(r"^\|(.*?)\|", section[0], re.M)
    names = (name for each in COMMANDS[command].params for name in each.opts + each.secondary_opts)
    assert set(re.findall(r"`(--[\w-]+)`", "".join(first_cells))) == {
        name for name in names if name.startswith("--")
    }


def test_the_protocol_lists_exactly_the_routes():
    with closing(SqliteStore(None)) as store:
        routes = App(store, Site(), Limits()).routes
    served = {
        (method, route.path.format_map(PLACEHOLDERS))
        for route in routes
        for method in (getattr(route, "methods", None) or {"GET"}) - {"HEAD"}
    }
    listed = re.findall(r"`(?:([A-Z]+) )?(/[\w./]*)`", prose(DOCS / "protocol.md"))
    assert {(method or "GET", path) for method, path in listed} == served


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        file, _, heading = link.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not heading or heading in map(anchor, headings(target)))

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link)] == []
