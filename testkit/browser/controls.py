"""Short ways to press things, for tests in which the pointer is not the point."""

from testkit.browser.person import Person


def button(page, name):
    return page.get_by_role("button", name=name)


def link(page, name):
    return page.get_by_role("link", name=name)


def take_flat(page, block):
    """With steady hands."""
    Person(page).wait(lambda seen: (seen["moment"], seen["phase"]) == ("take", "choose"))
    page.locator(f"[data-block='{block}']").press("Enter")


def stack_first(page):
    page.locator("button.slot").first.press("Enter")


def click_at(page, x, y, seconds, count=1):
    """A click with a time of its own, so that a busy machine cannot stretch a double click."""
    cdp = page.context.new_cdp_session(page)
    click = {"x": x, "y": y, "button": "left", "clickCount": count, "timestamp": seconds}
    for kind in ("mousePressed", "mouseReleased"):
        cdp.send("Input.dispatchMouseEvent", click | {"type": kind})
