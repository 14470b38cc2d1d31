"""A barcode reader gets what a camera would: the pixels of the lobby, or of the terminal."""

import io
import time
from itertools import takewhile

from PIL import Image
from playwright.sync_api import expect

from testkit.browser.inspection import scan
from testkit.browser.positions import NO_WEBGL

HALVES = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}


def as_a_terminal_draws(lines):
    rows = [[HALVES[cell][half] for cell in line] for line in lines for half in (0, 1)]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return picture.resize((picture.width * 6, picture.height * 6), Image.Resampling.NEAREST)


def test_a_friend_scans_the_hosts_phone_and_takes_a_seat(visit, served):
    code = served.table(seats=[{"name": "Ann"}], physics=False)
    host = visit(f"/t/{code}", size=(360, 640), script=NO_WEBGL)
    shown = host.locator(".invite .qr")
    shown.scroll_into_view_if_needed()
    link = scan(Image.open(io.BytesIO(host.screenshot())))
    assert link == f"{served.link}/t/{code}"

    friend = visit(size=(360, 640), script=NO_WEBGL)
    friend.goto(link)
    friend.get_by_label("Your name").fill("Bo")
    friend.get_by_role("button", name="Take a seat").click()
    expect(host.locator(".seat-list")).to_contain_text("Bo")


def test_the_code_in_the_terminal_leads_to_the_server(served):
    deadline = time.monotonic() + 60
    while "Ctrl-C" not in "".join(served.output):
        assert time.monotonic() < deadline, served.output
        time.sleep(0.05)
    # Another test may have restarted the server, which then printed it all again.
    first = takewhile(lambda line: "Ctrl-C" not in line, served.output)
    lines = [line.rstrip("\n") for line in first if "█" in line or "▀" in line]
    assert scan(as_a_terminal_draws(lines)) == served.link
