"""Sound, and what drawing costs."""

from playwright.sync_api import expect

from testkit.browser.person import Person
from tests.browser.positions import SHORT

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
A_GRAPHICS_CHIP = """
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A fast chip" : getParameter.call(this, name);
  };
  const frame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => setTimeout(() => frame(draw), 60);
"""


def test_contacts_and_the_turn_are_heard_until_a_mute_that_is_remembered(sit):
    position = "R1,R2,R3/R1,R2,R3/R1,R2,R3 2 0 cw * R4 -"
    page = sit(position, table={"physics": False}, script=COUNT_SOUNDS)
    person = Person(page)
    person.play()
    # One buffer is the sliding noise, which runs all the time.
    person.wait(
        lambda _: page.evaluate("sounds.AudioBufferSourceNode > 1 && sounds.OscillatorNode")
    )
    page.get_by_role("button", name="Turn sound off").click()
    page.reload()
    expect(page.get_by_role("button", name="Turn sound on")).to_be_visible()
    spot = person.find(0)
    person.tap(spot["x"], spot["y"])
    person.wait(lambda seen: seen["moment"] == "stack")
    person.play()
    assert set(page.evaluate("sounds").values()) == {0}


def test_few_draw_calls_and_no_drawing_while_nothing_moves(sit):
    page = sit(SHORT, memory={"picture": "best"}, size=(500, 400))
    person = Person(page)
    person.pull(6, until=lambda travel: travel > 30)
    person.settle()
    assert 5 < page.evaluate("stacko.drawCalls()") <= 20
    person.pointer.up()
    person.await_turn()

    def still_for_two_seconds(_):
        drawn = page.evaluate("stacko.drawn()")
        page.wait_for_timeout(2000)
        return page.evaluate("stacko.drawn()") == drawn

    person.wait(still_for_two_seconds, seconds=30)


def test_quality_steps_down_on_a_slow_device(visit):
    page = visit(memory={}, size=(500, 400), script=A_GRAPHICS_CHIP)
    page.wait_for_selector(".start")
    assert page.evaluate("stacko.quality()") == 0
    page.get_by_role("button", name="Build alone").click()
    person = Person(page)
    shuffle = page.get_by_role("button", name="Shuffle")
    person.wait(lambda _: shuffle.click() or page.evaluate("stacko.quality()") >= 3)
