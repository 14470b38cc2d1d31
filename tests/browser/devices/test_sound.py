from playwright.sync_api import expect

from testkit.browser import sound
from testkit.browser.controls import take_flat
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL

COUNT_SOUNDS = """
  window.sounds = { AudioBufferSourceNode: 0, OscillatorNode: 0 };
  for (const kind in sounds) {
    const { start } = window[kind].prototype;
    window[kind].prototype.start = function (...when) {
      sounds[kind]++;
      start.apply(this, when);
    };
  }
"""


def test_contacts_and_the_turn_are_heard_until_a_mute_that_is_remembered(sit):
    position = "R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * R4 -"
    page = sit(position, table={"physics": False}, script=NO_WEBGL + COUNT_SOUNDS)
    person = Person(page)
    person.play()
    # One buffer is the sliding noise, which runs all the time.
    person.wait(
        lambda _: page.evaluate("sounds.AudioBufferSourceNode > 1 && sounds.OscillatorNode")
    )
    page.get_by_role("button", name="Turn sound off").click()
    page.reload()
    expect(page.get_by_role("button", name="Turn sound on")).to_be_visible()
    take_flat(page, 0)
    person.wait(lambda seen: seen["moment"] == "stack")
    person.play()
    assert set(page.evaluate("sounds").values()) == {0}


def test_the_rendered_sounds_are_told_apart_fit_a_phone_and_never_clip(browser):
    with browser.new_page() as page:
        heard = sound.render_all(page)
    music = [heard.pop("calm music"), heard.pop("tight music")]
    for name, samples in heard.items():
        assert -30 < sound.peak(samples) < -0.5, name
        assert sound.share_on_a_phone(samples) > 0.85, name
    loose, snug, tight = (
        sound.centroid(heard[f"{each} tap"]) for each in ("loose", "snug", "tight")
    )
    assert loose > 1.25 * snug > 1.25**2 * tight
    assert sound.onsets(heard["crash"]) > sound.onsets(heard["landing"]) > 0
    assert max(map(sound.loudest, music)) < sound.loudest(heard["loose tap"]) - 3
    assert sound.onsets(music[1]) > 2 * sound.onsets(music[0]) > 0
