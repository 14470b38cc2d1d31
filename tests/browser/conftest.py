"""Software WebGL is slow, so these tests wait on what the page shows, and never on time."""

import json
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from testkit.browser.chromium import LAN_NAME, launch_light
from testkit.browser.positions import SEED
from testkit.server.serving import Served

expect.set_options(timeout=60_000)


# Not for the session: Playwright's event loop must be gone before other tests start theirs.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    with launch_light(playwright) as launched:
        yield launched


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    link = f"http://{LAN_NAME}:{port}"
    flags = ("--public-url", link, "--per-address", "1000")
    with Served(tmp_path_factory.mktemp("data"), *flags, port=port) as started:
        started.link = link
        yield started


@pytest.fixture
def visit(browser, served):
    """Opens a path in a new browser profile, with no secure context, as on a home network."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(path="/", *, size=(800, 600), touch=False, script="", memory=None, **options):
        remembered = {"lesson": "over", "picture": "fast"} if memory is None else memory
        stored = [{"name": f"stacko.{k}", "value": json.dumps(v)} for k, v in remembered.items()]
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            storage_state={"origins": [{"origin": served.link, "localStorage": stored}]},
            **{"locale": "en-GB"} | options,
        )
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", note)
        page.goto(served.link + path)
        # The page shows nothing until it has asked who is playing.
        page.wait_for_selector("main, #outdated, body > pre", state="attached")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def sit(visit, served):
    """Opens a game from a position, with every person's seat at this screen."""

    def open_game(position, *, table=None, **options):
        code = served.table(**{"position": str(position), "seed": SEED} | (table or {}))
        # A quarter of the pixels, since drawing them in software is most of a test's cost.
        page = visit(f"/t/{code}", **{"device_scale_factor": 0.5} | options)
        page.wait_for_selector("main[data-my-turn=true][data-phase]")
        return page

    return open_game
