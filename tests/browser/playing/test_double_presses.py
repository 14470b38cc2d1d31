"""A double click or tap is one press, except on a control that is meant to be repeated."""

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, click_at, take_flat
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT, SHORT, STEADY


@pytest.mark.parametrize("touch", [False, True], ids=["click", "tap"])
def test_a_double_press_is_one_press_whatever_slides_under_it(visit, served, touch):
    seats = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]
    page = visit(
        f"/t/{served.table(seats=seats)}", touch=touch, script=NO_WEBGL, reduced_motion="reduce"
    )
    # The page goes by the events' own times, which a busy machine cannot stretch.
    cdp, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    button(page, "Remove Bo").evaluate("each => each.scrollIntoView({ block: 'center' })")
    box = button(page, "Remove Bo").bounding_box()
    at = {"x": box["x"] + 20, "y": box["y"] + 20}

    def press(count, after):
        for down in (True, False):
            if touch:
                kind = "touchStart" if down else "touchEnd"
                method, event = "Touch", {"type": kind, "touchPoints": [at] * down}
            else:
                kind = "mousePressed" if down else "mouseReleased"
                method, event = "Mouse", {"type": kind, "button": "left", "clickCount": count, **at}
            cdp.send(f"Input.dispatch{method}Event", event | {"timestamp": now + after})

    press(1, 0)
    expect(button(page, "Remove Bo")).to_have_count(0)
    assert button(page, "Remove Cy").bounding_box() == box
    press(2, 0.2)
    button(page, "Add a bot").press("Enter")
    expect(page.locator(".seat-list select").first).to_be_visible()
    expect(button(page, "Remove Cy")).to_be_visible()
    button(page, "Remove Cy").evaluate("each => each.scrollIntoView({ block: 'center' })")
    box = button(page, "Remove Cy").bounding_box()
    at.update(x=box["x"] + 20, y=box["y"] + 20)
    press(1, 1)
    expect(button(page, "Remove Cy")).to_have_count(0)


def test_with_steady_hands_a_double_click_does_not_take_for_the_next_player(sit):
    page = sit(SHORT.replace("* - -", "? - 1").replace("Y2 ", "Y2/W,-,- "), table=STEADY)
    person = Person(page)
    spot = person.find(0)
    # The turn passes between its halves, whose times are given so that load cannot part them.
    now = page.evaluate("Date.now()") / 1000
    click_at(page, spot["x"], spot["y"], now)
    expect(page.locator(".notice")).to_contain_text("Name a colour first")
    page.keyboard.press("1")
    person.wait(lambda seen: (seen["moment"], seen["phase"]) == ("take", "choose"))
    click_at(page, spot["x"], spot["y"], now + 0.3)
    page.keyboard.press("h")
    expect(page.locator(".notice")).to_contain_text("Try the")
    assert person.see()["phase"] == "choose"
    click_at(page, spot["x"], spot["y"], now + 0.9)
    person.wait(lambda seen: seen["moment"] == "stack")


def test_the_second_press_does_not_reach_a_block_that_the_first_uncovers(sit):
    page = sit(SHORT)
    person = Person(page)
    spot = person.find(6)
    page.evaluate(
        """() => {
          const cover = document.body.appendChild(document.createElement("button"));
          Object.assign(cover.style, { position: "fixed", inset: 0, width: "100%", zIndex: 99 });
          cover.onclick = () => cover.remove();
          const { send } = WebSocket.prototype;
          window.taps = 0;
          WebSocket.prototype.send = function (text) {
            taps += text.includes('"tap"');
            send.call(this, text);
          };
        }"""
    )
    now, taps = page.evaluate("Date.now()") / 1000, []
    for after, count in ((0, 1), (0.2, 2), (1, 1)):
        click_at(page, spot["x"], spot["y"], now + after, count)
        taps.append(page.evaluate("taps"))
    assert taps == [0, 0, 1]


def test_a_double_click_on_next_move_goes_two_moves(sit):
    page = sit(ONE_TAKE_LEFT, table=STEADY, script=NO_WEBGL, reduced_motion="reduce")
    take_flat(page, 0)
    page.get_by_role("link", name="Replay").press("Enter")
    button(page, "Next move").dblclick()
    expect(page.locator("h1")).to_have_text("Move 2 of 2")
