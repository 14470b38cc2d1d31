"""A whole evening: a big screen, with phones as hands."""

import io
from collections import Counter

import pytest
from PIL import Image
from playwright.sync_api import expect

from stacko import Game
from stacko.record import read_record
from testkit.browser.controls import (
    button,
    choice,
    deal_with,
    pick_a_twist,
    progress_of,
    stack_first,
    take_flat,
    topple,
)
from testkit.browser.inspection import scan, violations
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SEED

NAMES = ["Ann", "Bo", "Cy"]
SENSES = """
  window.buzzes = window.tones = 0;
  navigator.vibrate = () => ++buzzes;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    // The creak runs all the time, at no volume.
    tones += when.length;
    start.apply(this, when);
  };
"""


def link_on(screen, picture):
    screen.locator(picture).wait_for()
    return scan(Image.open(io.BytesIO(screen.screenshot(animations="disabled"))))


def by_the_records(served, code):
    """The twists, and each player's points, blocks, and points from the last game back."""
    twists, points, blocks = [], {name: [] for name in NAMES}, Counter()
    for number, times in enumerate((1, 1, 1, 2), 1):
        record = read_record(served.get(f"/api/tables/{code}/games/{number}").content)
        outcome = Game.parse(record.moves[-1].position).outcome
        twists.append(record.opening.twist)
        blocks.update(NAMES[step.seat] for step in record.moves if step.move[0] == "^")
        for seat, name in enumerate(NAMES):
            points[name].insert(0, times * {outcome.winner: 3, outcome.loser: 0}.get(seat, 1))
    return twists, {name: (sum(own), blocks[name], own) for name, own in points.items()}


@pytest.mark.long
def test_a_screen_and_three_phones_play_four_games_with_twists_and_a_restart(visit, served):
    # It was muted in some earlier game, and is now the only sound in the room.
    memory = {"picture": "fast", "muted": True}
    screen = visit(size=(960, 540), script=SENSES, reduced_motion="reduce", memory=memory)
    deal_with(screen, seed=SEED)
    choice(screen, "Play on the TV").click()
    link = link_on(screen, ".join .qr")
    assert screen.url == f"{link}/screen"
    phones = [visit(size=(360, 640), touch=True, script=NO_WEBGL + SENSES) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        button(phone, "Take a seat").tap()
        expect(screen.locator(".arrivals ol")).to_contain_text(name)
    ann, bo, cy = phones
    assert len({progress_of(phone)["player"]["character"] for phone in phones}) == 3
    button(ann, "Party").tap()
    ann.get_by_text("More settings").tap()
    ann.get_by_label("Games in the match").select_option("4")
    ann.get_by_role("radio", name="Steady hands").press("Space")
    ann.get_by_text("Twists: 5").tap()
    for twist, left in (("Gold", 4), ("Hurry", 3)):
        ann.get_by_role("checkbox", name=twist).press("Space")
        expect(bo.get_by_text(f"Twists: {left}")).to_be_attached()
    assert violations(screen, ".tv-lobby") == violations(ann, "details[open]") == []
    button(ann, "Build the tower").tap()
    # A second tap in the same place would be taken for a double tap.
    button(ann, "Take the tray away").press("Enter")

    expect(cy.locator(".soon")).to_have_text("Your turn in 2")
    button(cy, "It holds").tap()
    expect(screen.locator(".seats li", has_text="Cy")).to_contain_text("It holds")
    assert link_on(screen, ".corner .qr") == link
    assert violations(screen, ".tv.play") == violations(cy, ".calls") == []
    for game in (1, 2, 3):
        topple(phones)
        expect(screen.locator(".result h2")).to_have_text(f"After game {game} of 4")
        # After its reload, the browser decides whether the screen may sound with no press.
        assert game > 1 or (screen.evaluate("tones > 0") and not ann.evaluate("tones"))
        standings = screen.locator(".standings").inner_text()
        assert screen.locator(".standings em").count() == (3 if game == 3 else 0)
        (screen if game == 1 else bo).reload()
        expect(screen.locator(".standings")).to_have_text(standings, use_inner_text=True)
        button(bo, "Next game").press("Enter")
        if game < 3:
            expect(screen.locator(".offer .twist-card")).to_have_count(2)
            pick_a_twist(phones)
        for page in (screen, *phones):
            page.wait_for_selector("body[data-twist] .twist-tag")
        if game == 2:
            restart_with_a_block_in_hand(served, phones)
    topple(phones)

    twists, merits = by_the_records(served, link[-6:])
    assert twists[0] is None and sorted(twists[1:]) == ["dark", "die", "ruin"]
    champion = max(merits, key=merits.get)
    for page in (screen, *phones):
        expect(page.locator(".prompt h1")).to_have_text(f"{champion} is the champion!")
    for name, (points, *_) in merits.items():
        expect(screen.locator(".podium li", has_text=name)).to_contain_text(f"{points} point")
        expect(screen.locator(".story li").filter(has_text=name).first).to_be_visible()
    expect(screen.locator(".story")).to_contain_text("Best caller Cy")
    with cy.expect_download() as saving:
        button(cy, "Save a picture").tap()
    picture = Image.open(saving.value.path())
    assert picture.size == (1080, 1350) and len(picture.getcolors(2**20)) > 1_000
    assert progress_of(screen)["family"]["settings"]["games"] == 4
    assert ann.evaluate("buzzes") >= 1 and screen.evaluate("buzzes") == 0
    assert violations(screen, ".podium") == violations(ann, ".podium") == []


def restart_with_a_block_in_hand(served, phones):
    mover = phones[int(Person(phones[0]).see()["position"].split()[2])]
    seen = Person(mover).await_turn()
    take_flat(mover, next(match["block"] for match in seen["matches"] if not match["fatal"]))
    Person(mover).wait(lambda now: now["phase"] == "place")
    twist, held = mover.get_attribute("body", "data-twist"), Person(mover).see()["position"]
    served.kill()
    for phone in phones:
        expect(phone.get_by_role("alert")).to_contain_text("No connection")
    served.start()
    for phone in phones:
        expect(phone.get_by_role("alert")).to_be_empty()
        assert phone.get_attribute("body", "data-twist") == twist
    stack_first(mover)
    for phone in phones:
        Person(phone).wait(lambda now: now["position"] != held)
