"""On a phone, nothing is cut off and nothing covers a control, even while a notice shows."""

import re
from pathlib import Path

import pytest

from stacko import Game
from testkit.browser.inspection import LAYOUT_FAULTS
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, SHORT

LANGUAGES = Path(__file__).parents[3] / "web/src/i18n"
PHONES = [(360, 640), (640, 360)]
NAMES = ["Bestemor Ragnhild", "Christopher", "Ann-Kristin", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def faults(page, language="en"):
    """With the longest notice that there is: a Wild's explanation."""
    source = (LANGUAGES / f"{language}.ts").read_text("utf-8")
    detail = re.search(r' W: "(.{40,})"', source)[1]
    notice = {"text": "Wild! Christopher names a colour.", "detail": detail, "block": "W"}
    page.evaluate("notice => stacko.notify(notice)", notice | {"mood": "action"})
    return page.evaluate(LAYOUT_FAULTS)


class Tour:
    def __init__(self, page, served, language):
        self.page, self.served, self.language, self.found = page, served, language, []

    def look(self, screen):
        self.page.wait_for_selector(screen, state="attached")
        self.page.evaluate(
            "for (const each of document.querySelectorAll('details')) each.open = true"
        )
        for width, height in PHONES:
            self.page.set_viewport_size({"width": width, "height": height})
            self.found += [
                f"{screen} at {width}: {fault}" for fault in faults(self.page, self.language)
            ]

    def press(self, control, screen):
        self.page.locator(control).first.dispatch_event("click", {"detail": 1})
        self.look(screen)

    def key(self, key, screen):
        self.page.keyboard.press(key)
        self.look(screen)

    def open(self, screen, players=3, **table):
        seats = [{"name": name} for name in NAMES[:players]]
        code = self.served.table(**{"seats": seats, "timer": 600} | table)
        self.page.goto(f"{self.served.link}/t/{code}")
        self.look(screen)
        return code


@pytest.fixture(params=["en", "nb"])
def tour(request, visit, served):
    def begin(flat=False):
        memory = {"picture": "fast"}
        options = {"locale": request.param, "reduced_motion": "reduce", "touch": True}
        page = visit(size=PHONES[0], memory=memory, script=NO_WEBGL * flat, **options)
        return Tour(page, served, request.param)

    return begin


@pytest.mark.parametrize("flat", [False, True], ids=["3D", "flat"])
def test_every_moment_of_a_game_fits_a_phone(tour, flat):
    tour = tour(flat)
    tour.open(".dock.build", start=True)
    tour.press(".dock .main", ".dock.take")
    tour.key("ArrowRight", ".dock.take .main")
    tour.open(".dock.stack", position="R1,-,G2/B3,G3,B4/Y1,Y2,Y3 3 0 cw * W 1", physics=False)
    tour.press(".dock .slot", ".dock.name")
    tour.press(".colours button", ".trap")
    tour.press("[data-fatal]", ".dock.over")
    tour.press(".dock a[href$=review]", ".dock.reviewing")
    tour.press(".tools button", ".scrubber")
    assert not tour.found, "\n".join(tour.found)


def test_every_other_screen_fits_a_phone(tour, visit):
    tour = tour(flat=True)
    tour.look(".start")
    for width, height in PHONES:
        tour.page.set_viewport_size({"width": width, "height": height})
        assert tour.page.locator(".panel").evaluate("it => it.scrollHeight <= it.clientHeight")
    tour.press(".ways .friends", "main.friends")
    tour.open(".lobby", seats=[{"name": NAMES[0]}, {"bot": "medium"}])
    tour.open(".dock.take", players=9, position=str(Game.new(players=9, seed=1)))
    tour.key("r", "dialog .steps")
    tour.key("Escape", "main:not(:has(dialog))")
    tour.key("?", "dialog .keys")
    tour.key("Escape", "main:not(:has(dialog))")
    tour.press(".tools button:last-child", "dialog .invite")
    tour.open(".tally", players=1, daily=True, start=True)

    # As a guest, at tables that another browser hosts.
    for screen, table in ((".lobby form", {}), (".dock.wait", {"position": SHORT})):
        path = f"/t/{tour.served.table(**table)}"
        visit(path, script=NO_WEBGL).wait_for_selector(".lobby, .play")
        tour.page.goto(tour.served.link + path)
        tour.look(screen)
    tour.press(".dock .standing", "dialog form")
    tour.press("dialog [type=submit]", ".dock .row.standing")
    for path, screen in (("/more", ".games"), ("/t/AAAAAA", ".message"), ("/no/such", ".message")):
        tour.page.goto(tour.served.link + path)
        tour.look(screen)
    assert not tour.found, "\n".join(tour.found)


def test_a_call_to_the_next_game_and_a_lost_connection_cover_nothing(tour):
    tour = tour(flat=True)
    code = tour.open(".dock.take", position="R1,-,G2/B3,G3,B4/Y1,Y2,Y3 3 0 cw R - 1", physics=False)
    tour.press("[data-fatal]", ".dock.over")
    tour.press(".dock .main", ".dock.build")
    tour.page.goto(f"{tour.served.link}/t/{code}/games/1")
    tour.look(".next-game")
    tour.open(".dock.stack", position=SHORT.replace(" 2 0 cw * -", " 3 0 cw * R4"))
    tour.served.kill()
    try:
        tour.look(".banner")
    finally:
        tour.served.start()
    assert not tour.found, "\n".join(tour.found)


def test_a_broken_layout_would_be_found(sit):
    page = sit(SHORT, size=PHONES[0], script=NO_WEBGL, reduced_motion="reduce")
    for selector, style, fault in [
        (".flat-tower ol", "min-width: 30rem", '"level 1, right: blue 3, " is cut off'),
        (".dock", "translate: 0 3rem", 'button.hint "Hint" is cut off'),
        (".tools", "translate: -6rem", "overlaps"),
        (".notice", "position: fixed; bottom: 0", 'button.hint "Hint" overlaps div.notice'),
        (".seats ol", "flex-wrap: nowrap; white-space: nowrap; width: 5rem", '2" is cut off'),
    ]:
        assert faults(page) == []
        rule = f"{selector} {{ {style.replace(';', ' !important;')} !important }}"
        page.evaluate("rule => document.styleSheets[0].insertRule(rule)", rule)
        assert fault in "\n".join(faults(page))
        page.evaluate("document.styleSheets[0].deleteRule(0)")


def test_on_a_full_tower_the_marks_stay_by_their_blocks_and_clear_of_the_panels(sit):
    page = sit(Game.new(players=2, seed=3), size=PHONES[0], reduced_motion="reduce")
    person, tested = Person(page), [28, 29, 30, 33, 35, 36, 38, 34]
    for block in tested:
        page.locator(f"[data-block='{block}']").press("Enter")
        person.wait(lambda seen: seen["phase"] == "choose")
        page.wait_for_selector(f"[data-block='{block}'][data-feel]", state="attached")

    def boxes(selector):
        found = [each.bounding_box() for each in page.locator(selector).all()]
        return [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in found]

    def meet(a, b):
        return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]

    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("width => stacko.point(0, 0, 0)[0] > width / 2 - 9", arg=width)
        person.settle()
        ends = page.evaluate("[...Array(45).keys()].map(stacko.block)")
        for block, pips in zip(sorted(tested), boxes(".tag.pips"), strict=True):
            x, y = ends[block]["x"], ends[block]["y"]
            assert meet(pips, (x, y, x + 1, y + 15))
        (label,), (dial,) = boxes(".tag.feel"), boxes(".lean")
        assert not any(meet(label, panel) for panel in boxes(".tools button, .lean, .prompt"))
        assert not any(meet(dial, (e["x"] - 9, e["y"] - 9, e["x"] + 9, e["y"] + 9)) for e in ends)

    page.set_viewport_size({"width": 1280, "height": 720})
    page.wait_for_function("() => stacko.point(0, 0, 0)[0] > 600")
    person.settle()
    (label,) = boxes(".tag.feel")
    assert label[1] < page.evaluate("stacko.block(34).y") < label[3]
