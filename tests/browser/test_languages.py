import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.browser.person import Person
from tests.browser.positions import NO_WEBGL, SHORT

LANGUAGES = Path(__file__).parents[2] / "web/src/i18n/languages"


def keys(file):
    """Every key and list entry, with the keys above it."""
    path, found = [], []
    for line in file.read_text("utf-8").split("export default")[1].splitlines():
        if key := re.match(r'( +)(?:"?([\w-]+)"?:|\[")', line):
            path[len(key[1]) // 2 - 1 :] = [key[2]]
            found.append(tuple(path))
    return found


def test_every_language_has_every_key():
    """tsc checks the same for named keys, but cannot count a list."""
    assert ("errors", "too_high") in keys(LANGUAGES / "en/screens.ts")
    for file in LANGUAGES.glob("*/*.ts"):
        assert keys(file) == keys(LANGUAGES / "en" / file.name), file


@pytest.mark.parametrize(
    ("locale", "lang"), [("nb-NO", "nb"), ("nn", "nb"), ("no", "nb"), ("de-DE", "en")]
)
def test_the_browser_chooses_the_language(visit, locale, lang):
    page = visit(locale=locale, script=NO_WEBGL)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("button.main")).to_have_text(
        "Spill mot roboter" if lang == "nb" else "Play against bots"
    )


def test_each_player_switches_their_own_language_and_it_is_remembered(sit, visit, served):
    page = sit(SHORT, script=NO_WEBGL)
    other = visit(page.url.removeprefix(served.link), script=NO_WEBGL)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Language").select_option(label="Norsk")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Ta hvilken som helst kloss")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(other.locator(".prompt")).to_contain_text("Take any block")


def test_a_whole_game_in_norwegian(sit):
    seats = [{"name": "Åse"}, {"name": "李明 🎈"}]
    page = sit(SHORT, table={"seats": seats}, locale="nb-NO")
    person = Person(page, tests=1)
    page.get_by_role("button", name="Regler").click()
    expect(page.get_by_role("dialog")).to_contain_text("Velter du tårnet, taper du.")
    page.get_by_role("button", name="Lukk").click()
    spot = person.find(9)
    person.tap(spot["x"], spot["y"])
    expect(page.locator(".notice")).to_contain_text("For høyt")
    assert person.pull(6, heed=False)
    expect(page.locator(".prompt")).to_have_text("Åse sin turLegg blå 2 på toppen")
    person.play()
    expect(page.locator(".prompt")).to_have_text("李明 🎈 sin turTa en blå eller en toer")
    while person.play(reckless=True):
        pass
    expect(page.locator(".prompt")).to_contain_text("veltet tårnet!")
    expect(page.get_by_role("button", name="Spill igjen")).to_be_visible()
