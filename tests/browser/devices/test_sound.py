from playwright.sync_api import expect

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
