"""The 3D view, and what drawing it costs."""

import pytest

from testkit.browser.controls import choice
from testkit.browser.person import Person
from testkit.browser.positions import SHORT, STEADY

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
    choice(page, "Build alone").click()
    person = Person(page)
    shuffle = page.get_by_role("button", name="Shuffle")
    person.wait(lambda _: shuffle.click() or page.evaluate("stacko.quality()") >= 3)


def test_a_second_view_has_its_own_camera_and_is_disposed_of_alone(sit):
    page = sit(SHORT, table=STEADY, size=(500, 400))
    person = Person(page)
    person.settle()
    camera = page.evaluate("stacko.camera()")
    page.evaluate(
        """() => {
          const canvas = document.body.appendChild(document.createElement("canvas"));
          Object.assign(canvas.style, { position: "fixed", top: 0, width: "80px", height: "80px" });
          window.other = stacko.another(canvas);
          other.orbit.turn(100, 0);
        }"""
    )
    person.wait(lambda _: page.evaluate("other.drawn"))
    assert page.evaluate("other.renderer.info.render.calls") > 3
    assert page.evaluate("[...other.orbit.camera.position]") != camera
    assert page.evaluate("stacko.camera()") == camera

    # A server's blocks need not be the size that the page was built with.
    sizes = page.evaluate(
        """() => {
          other.show(["R1"], { sample: () => false }, { ...other.measures, length: 9 });
          const { geometry } = other.blocks.children[0];
          geometry.computeBoundingBox();
          return [2 * geometry.boundingBox.max.x, other.measures.length];
        }"""
    )
    assert sizes == pytest.approx([9, 9], abs=0.01)

    drawn = page.evaluate("other.dispose(), other.redraw(), other.drawn")
    spot = person.find(6)
    person.tap(spot["x"], spot["y"])
    person.wait(lambda _: page.evaluate("stacko.block(6).centre[1]") > 6)
    assert page.evaluate("[other.drawn, other.renderer.info.memory.geometries]") == [drawn, 0]
