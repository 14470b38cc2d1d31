import pytest
from playwright.sync_api import expect

from testkit.browser.positions import NO_WEBGL, SHORT

AS_WEBKIT = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
VIDEO = """video => ({
  muted: video.muted,
  loop: video.loop,
  tracks: video.srcObject.getTracks().map((track) => track.kind).sort(),
})"""


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        ("", {"muted": True, "loop": False, "tracks": ["video"]}),
        (AS_WEBKIT, {"muted": False, "loop": False, "tracks": ["audio", "video"]}),
    ],
    ids=["muted", "with the sound track that WebKit asks for"],
)
def test_without_wake_lock_a_silent_video_plays_during_a_game(sit, script, wanted):
    page = sit(SHORT, size=(360, 640), touch=True, script=NO_WEBGL + script)
    assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    page.get_by_role("button", name="Menu").tap()
    video = page.locator("video")
    expect(video).to_have_js_property("videoWidth", 2)
    expect(video).to_have_js_property("paused", False)
    assert video.evaluate(VIDEO) == wanted
    page.get_by_role("link", name="Start page").tap()
    expect(video).to_have_count(0)
