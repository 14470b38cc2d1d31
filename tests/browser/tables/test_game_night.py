"""What follows a fall."""

import base64

from playwright.sync_api import expect

from testkit.browser.controls import (
    button,
    stack_first,
    take_flat,
    topple,
)
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT, SHORT, STEADY

PEAK = """async (video) => {
  const bytes = Uint8Array.from(atob(video), (sign) => sign.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
  return sound.getChannelData(0).reduce((most, each) => Math.max(most, each));
}"""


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
