"""A big screen with phones as hands, and what follows a fall."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from testkit.browser.controls import (
    button,
    choice,
    progress_of,
    stack_first,
    take_flat,
    topple,
)
from testkit.browser.inspection import scan, violations
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT, SHORT, STEADY

NAMES = ["Ann", "Bo", "Cy"]
PEAK = """async (video) => {
  const bytes = Uint8Array.from(atob(video), (sign) => sign.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
  return sound.getChannelData(0).reduce((most, each) => Math.max(most, each));
}"""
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


@pytest.mark.long
def test_a_screen_and_three_phones_play_a_match_of_three_from_the_qr_code(visit):
    # It was muted in some earlier game, and is now the only sound in the room.
    memory = {"picture": "fast", "muted": True}
    screen = visit(size=(1280, 720), script=SENSES, reduced_motion="reduce", memory=memory)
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
    button(ann, "Party").tap()
    ann.get_by_text("More settings").tap()
    ann.get_by_label("Steady hands").press("Space")
    # Without mercy a game takes a few moves.
    ann.get_by_role("checkbox", name="Mercy").press("Space")
    expect(bo.get_by_role("checkbox", name="Mercy", include_hidden=True)).not_to_be_checked()
    assert violations(screen, ".tv-lobby") == []
    button(ann, "Build the tower").tap()
    button(ann, "Take the tray away").tap()

    expect(cy.locator(".soon")).to_have_text("Your turn in 2")
    button(cy, "It holds").tap()
    expect(screen.locator(".seats li", has_text="Cy")).to_contain_text("It holds")
    assert link_on(screen, ".corner .qr") == link
    assert violations(screen, ".tv.play") == violations(cy, ".calls") == []
    for game in (1, 2):
        topple(phones)
        expect(screen.locator(".result h2")).to_have_text(f"After game {game} of 3")
        # After its reload, the browser decides whether the screen may sound with no press.
        assert (game == 2 or screen.evaluate("tones > 0")) and not ann.evaluate("tones")
        standings = screen.locator(".standings").inner_text()
        (screen if game == 1 else bo).reload()
        expect(screen.locator(".standings")).to_have_text(standings, use_inner_text=True)
        button(bo, "Next game").tap()
        button(ann, "Take the tray away").tap()
    topple(phones)

    champion = screen.locator(".podium bdi").first.inner_text()
    for page in (screen, *phones):
        expect(page.locator(".prompt h1")).to_have_text(f"{champion} is the champion!")
    points = [int(text.split()[0]) for text in screen.locator(".podium strong").all_inner_texts()]
    assert sum(points) == 12 and points == sorted(points, reverse=True)
    expect(screen.locator(".story")).to_contain_text("Best caller Cy")
    expect(screen.locator(".story")).to_contain_text("Boldest pull")
    assert progress_of(screen)["family"]["settings"]["games"] == 3
    assert ann.evaluate("buzzes") >= 1 and screen.evaluate("buzzes") == 0
    assert violations(screen, ".podium") == violations(ann, ".podium") == []


def test_the_fall_comes_again_in_slow_motion_is_skipped_and_is_saved_as_a_video(sit):
    page = sit(
        ONE_TAKE_LEFT.replace("/R1,R1,R1", "/R1,R1,R1" * 4, 1), table=STEADY, size=(640, 480)
    )
    take_flat(page, 0)
    page.wait_for_selector(".dock.again")
    # Block 2 lay on the first level, and is back up there.
    Person(page).wait(lambda _: page.evaluate("stacko.block(2).centre[1]") > 2)
    page.keyboard.press("Escape")
    with page.expect_download() as saving:
        button(page, "Save video").click()
        button(page, "Play again").press("Enter")
        page.wait_for_selector(".dock.take")
    video = saving.value.path().read_bytes()
    assert len(video) > 20_000 and (video[4:8] == b"ftyp" or video[:4] == b"\x1aE\xdf\xa3")
    assert page.evaluate(PEAK, base64.b64encode(video).decode()) > 0.05
    page.goto(f"{page.url}/games/1")
    expect(button(page, "Save video")).to_be_enabled()


def test_together_ends_with_the_height_and_nobody_to_blame(sit):
    page = sit(SHORT, table=STEADY | {"together": True}, script=NO_WEBGL)
    take_flat(page, 0)
    stack_first(page)
    expect(page.locator(".goal")).to_have_text("5 levels")
    topple([page, page])
    expect(page.locator(".prompt h1")).to_contain_text("levels high!")
    assert "knocked" not in page.locator("main").inner_text()
