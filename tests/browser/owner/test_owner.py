"""A server with default settings, its owner and a guest. Nobody lets phones in here."""

import pytest
from playwright.sync_api import expect

from testkit.browser.controls import button, choice, go_to, link
from testkit.browser.inspection import inspect
from testkit.browser.positions import NO_WEBGL, SHORT
from testkit.server.serving import Served

PHONE = {"size": (360, 640), "script": NO_WEBGL}


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "data") as started:
        started.link = started.url
        yield started


def test_the_link_makes_one_owner_and_a_guest_gets_none_of_the_buttons(visit, served):
    owner, guest = visit(**PHONE), visit(**PHONE)
    choice(guest, "Play with friends").click()
    expect(guest.locator(".inviting")).to_contain_text("Ask whoever started Stacko")
    expect(button(guest, "phones join")).to_have_count(0)
    expect(button(guest, "Become host")).to_have_count(0)
    table = guest.url

    # Pasted into a tab that is already open.
    owner.goto(served.owner_link)
    owner.wait_for_url(lambda address: "#" not in address)
    expect(choice(owner, "Manage Stacko")).to_be_visible()
    owner.goto(table)
    expect(button(owner, "Let phones join")).to_be_visible()
    button(owner, "Become host").click()
    expect(button(owner, "Build the tower")).to_be_visible()

    guest.goto(served.owner_link)
    expect(guest.get_by_role("log")).to_contain_text("That link has been used")
    expect(choice(guest, "Manage Stacko")).to_have_count(0)
    guest.goto(f"{served.url}/owner")
    expect(guest.locator("main").get_by_role("button")).to_have_text(["Use the key"])

    # The guest made the table, and so can delete it.
    link(guest, "Start page").click()
    button(go_to(guest, "more"), "Delete table").click()
    guest.get_by_role("button", name="Delete", exact=True).click()
    expect(guest.locator(".game")).to_have_count(0)
    expect(owner.locator("h1")).to_have_text("There is no table with that code.")


def test_a_table_is_deleted_and_a_backup_restored_each_after_a_question(visit, served):
    first, _ = (served.table(position=SHORT) for _ in range(2))
    owner = visit(served.owner_link.removeprefix(served.url), **PHONE)
    choice(owner, "Manage Stacko").click()
    expect(owner.locator(".game")).to_have_count(2)
    inspect(owner, ".tables")
    with owner.expect_download() as backup:
        button(owner, "Download a backup").click()

    button(owner, f"Delete table {first}").click()
    button(owner, "Cancel").click()
    assert served.get(f"/api/tables/{first}").status_code == 200
    button(owner, f"Delete table {first}").click()
    owner.get_by_role("button", name="Delete", exact=True).click()
    expect(owner.locator(".game")).to_have_count(1)

    owner.get_by_label("Restore a backup").set_input_files(backup.value.path())
    expect(owner.get_by_role("dialog")).to_contain_text("Replace the games?")
    assert served.get(f"/api/tables/{first}").status_code == 404
    button(owner, "Replace").click()
    expect(owner.locator(".game")).to_have_count(2)


def test_a_seat_outlasts_a_start_on_another_data_folder(visit, served, tmp_path):
    page = visit(**PHONE)
    choice(page, "Play with friends").click()
    expect(button(page, "Build the tower")).to_be_visible()

    def restart_on(folder):
        page.goto("about:blank")
        served.kill()
        served.data = tmp_path / folder
        served.start()
        page.goto(served.url)

    restart_on("other")
    expect(link(page, "Played before?")).to_be_visible()
    restart_on("data")
    choice(page, "Continue").click()
    expect(button(page, "Build the tower")).to_be_visible()
