"""Short ways to press things, for tests in which the pointer is not the point."""

from testkit.browser.person import Person


def button(page, name):
    return page.get_by_role("button", name=name)


def link(page, name):
    return page.get_by_role("link", name=name)


_WAYS = {
    "friends": ("Play with friends", "Play on the TV", "Table code"),
    "more": (
        *("Play against bots", "Build alone", "Trials", "Puzzles", "Bot ladder", "Rules"),
        *("Referee for a real tower", "Open a saved game", "Switch player", "Continue", "Replay"),
        *("Manage Stacko", "Quit Stacko"),
    ),
}


def go_to(page, screen):
    """From the start page to "friends", "daily" or "more", unless it is there already."""
    page.wait_for_selector(f"main.start, main.{screen}")
    if page.locator("main.start").count():
        page.locator(f".ways a[href$='/{screen}']").dispatch_event("click")
    page.wait_for_selector(f"main.{screen}")
    return page


def choice(page, name):
    """Goes from the start page to where this is offered, and gives its control."""
    (screen,) = (screen for screen, names in _WAYS.items() if name in names)
    go_to(page, screen)
    return button(page, name).or_(link(page, name)).or_(page.get_by_label(name))


def ask(page, path, body=None):
    """A request with this browser's cookies."""
    sent = "([path, body]) => fetch(path, body && { method: 'POST', body: JSON.stringify(body) })"
    return page.evaluate(f"given => ({sent})(given).then(answer => answer.json())", [path, body])


def deal_with(page, **options):
    """Adds to the options of every table that this page makes. A seed makes its games repeat."""
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=route.request.post_data_json | options),
    )


def progress_of(page):
    """Of the device's only player."""
    (player,) = ask(page, "/api/players")["players"]
    return ask(page, f"/api/players/{player['id']}")


def expect_listed(page):
    """Until the table is among the games of the device's player."""
    for _ in range(600):
        for player in ask(page, "/api/players")["players"]:
            if page.url[-6:] in str(ask(page, f"/api/players/{player['id']}/tables")):
                return
        page.wait_for_timeout(100)
    raise AssertionError("the table was never listed")


def block_at(page, take):
    """In the flat tower, by a move such as "4a"."""
    level, slot = str(take)[:-1], {"a": "left", "b": "middle", "c": "right"}[str(take)[-1]]
    return page.locator(f"[aria-label^='level {level}, {slot}:']")


def take_flat(page, block):
    """With steady hands."""
    Person(page).wait(lambda seen: (seen["moment"], seen["phase"]) == ("take", "choose"))
    page.locator(f"[data-block='{block}']").press("Enter")


def stack_first(page):
    page.locator("button.slot").first.press("Enter")


def pick_a_twist(phones):
    for phone in phones:
        phone.wait_for_selector(".offer")
    (picker,) = (phone for phone in phones if phone.locator("button.twist-card").count())
    picker.locator("button.twist-card").last.press("Enter")


def topple(phones):
    """Each takes a fatal block if there is one, and else thins the lowest level."""
    while (seen := Person(phones[0]).wait(lambda now: now["stage"] == "play"))["moment"] != "over":
        position = seen["position"]
        if "fallen" not in position:
            mover = phones[int(position.split()[2])]
            seen = Person(mover).await_turn()
            while seen["moment"] == "take" and not seen["matches"]:
                # In the dark, this moves the torch.
                mover.keyboard.press("ArrowDown")
                seen = Person(mover).see()
            if seen["moment"] == "take":
                take_flat(mover, max(seen["matches"], key=lambda match: match["fatal"])["block"])
            elif seen["moment"] == "stack":
                stack_first(mover)
            else:
                mover.keyboard.press("1")
        for phone in phones:
            Person(phone).wait(lambda now, was=position: now["position"] != was or "fallen" in was)
            if Person(phone).see()["moment"] == "again":
                phone.keyboard.press("Escape")


def pull_to_the_fall(*pages):
    """With physics and a page for each seat: thin the lowest levels until the tower falls."""
    while "fallen" not in (position := Person(pages[0]).wait(_playing)["position"]):
        page = pages[int(position.split()[2])]
        person = Person(page)
        seen = person.await_turn()
        if seen["moment"] == "take":
            block = max(seen["matches"], key=lambda match: match["fatal"])["block"]
            page.locator(f"[data-block='{block}']").focus()
            while person.see()["position"] == seen["position"]:
                if button(page, "Ease out").count():
                    page.keyboard.press("p")
                page.wait_for_timeout(200)
        elif seen["moment"] == "stack":
            stack_first(page)
        elif seen["moment"] == "name":
            page.keyboard.press("1")
        for each in pages:
            Person(each).wait(lambda now, was=position: now["position"] != was)


def _playing(seen):
    return seen["stage"] == "play"


def click_at(page, x, y, seconds, count=1):
    """A click with a time of its own, so that a busy machine cannot stretch a double click."""
    cdp = page.context.new_cdp_session(page)
    click = {"x": x, "y": y, "button": "left", "clickCount": count, "timestamp": seconds}
    for kind in ("mousePressed", "mouseReleased"):
        cdp.send("Input.dispatchMouseEvent", click | {"type": kind})
