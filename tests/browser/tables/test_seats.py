"""Getting a seat, losing it, and getting it back."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from testkit.browser.controls import button, choice
from testkit.browser.inspection import scan, violations
from testkit.browser.positions import NO_WEBGL, ONE_TAKE_LEFT


def confirm(page, name):
    button(page, name).click()
    # A quicker second press is taken for half of a double click.
    page.wait_for_timeout(500)
    button(page, "Press again to confirm").click()


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_label(re.compile("^Name of player"))).to_have_value(name)


def private_link(page):
    page.get_by_text("Move my seat to another device").click()
    button(page, "Show my private link").click()
    return page.locator("details .address").inner_text()


@pytest.fixture
def arrive(visit):
    def at_table(code, **options):
        page = visit(f"/t/{code}", script=NO_WEBGL, reduced_motion="reduce", **options)
        page.wait_for_selector(".lobby, .play")
        return page

    return at_table


@pytest.fixture
def code(served):
    return served.table(seats=[{"name": "Ann"}], physics=False)


def test_a_removed_player_is_told_and_can_be_allowed_back(arrive, code):
    host, guest = arrive(code), arrive(code)
    expect(host.locator(".guest-list")).to_have_text("Guest 1watching")
    expect(guest.get_by_label("Your name")).to_be_focused()
    sit_down(guest, "Bo")
    button(host, "Remove Bo").click()
    expect(guest.locator(".standing")).to_contain_text("The host has removed you")
    assert violations(host, ".guest-list") == []
    button(host, "Allow Bo back").click()
    sit_down(guest, "Bo")

    button(host, "Build the tower").click()
    button(host, "Menu").click()
    button(host, "Remove Bo").dblclick()
    expect(button(host, "Press again to confirm")).to_be_visible()
    host.wait_for_timeout(500)
    host.keyboard.press("Enter")
    expect(guest.get_by_role("log")).to_contain_text(re.compile("removed you.*removed you"))
    expect(button(host, "Allow Bo back")).to_be_visible()


def test_the_eleventh_guest_is_told(arrive, served):
    code = served.table(seats=[{}] * 10)
    arrive(code)
    expect(arrive(code).locator(".standing")).to_contain_text("All ten seats are taken")


def test_names_being_typed_survive_the_start(arrive, code):
    host, seated, late = arrive(code), arrive(code), arrive(code)
    sit_down(seated, "B")
    seated.get_by_label("Name of player 2").fill("Bo")
    expect(host.locator(".seat-list")).to_contain_text("Bo")
    late.get_by_label("Your name").press_sequentially("Cyn")
    button(host, "Build the tower").click()
    expect(late.get_by_role("dialog").get_by_label("Your name")).to_be_focused()
    assert violations(late, "dialog") == []
    late.keyboard.type("thia\n")
    expect(late.get_by_role("log")).to_contain_text("You have a seat in the next game")
    button(host, "Menu").click()
    expect(host.locator(".guest-list")).to_contain_text("Cynthia (guest 2)plays in the next game")


def test_a_latecomer_plays_next_and_a_player_is_called_back_from_the_replay(arrive, served):
    code = served.table(position=ONE_TAKE_LEFT, physics=False)
    host, late = arrive(code), arrive(code)
    button(late, "Ask for a seat in the next game").click()
    late.keyboard.type("Cy\n")
    expect(late.locator(".dock")).to_contain_text("You have a seat in the next game")
    host.locator(".flat-tower .match").first.click()
    expect(button(host, "Play again")).to_be_visible()
    replay = host.context.new_page()
    with replay.expect_response(f"**/api/tables/{code}"):
        replay.goto(f"{host.url}/games/1")
    expect(replay.locator(".next-game")).to_have_count(0)
    button(host, "Play again").click()
    expect(late.locator(".seats")).to_contain_text("Cy you")
    replay.locator(".next-game").get_by_role("link", name="To the table").click()
    expect(replay.locator(".seats")).to_contain_text("Cy")


def test_a_private_link_carries_a_seat_and_a_bad_one_costs_nothing(arrive, visit, served, code):
    host, guest = arrive(code), arrive(code)
    sit_down(guest, "Bo")
    link = private_link(host)
    assert violations(host, "details svg") == []
    box = host.locator("details svg").bounding_box()
    assert scan(Image.open(io.BytesIO(host.screenshot(clip=box)))) == link

    phone = visit(script=NO_WEBGL)
    choice(phone, "Table code").fill(link.replace(served.link, "https://old.example"))
    button(phone, "Join").click()
    expect(phone.get_by_label("Name of player 1")).to_have_value("Ann")
    expect(button(host, "Play here")).to_be_visible()
    assert phone.url == f"{served.link}/t/{code}"

    guest.goto(f"{link[:-4]}oops")
    button(guest, "Use the link’s seat").click()
    expect(guest.get_by_role("log")).to_contain_text("does not work any more")
    assert "#" not in guest.url
    guest.reload()
    expect(guest.get_by_label("Name of player 2")).to_have_value("Bo")
    guest.goto(link)
    button(guest, "Keep my seat").click()
    expect(guest.get_by_label("Name of player 2")).to_have_value("Bo")

    watcher = arrive(code)
    watcher.goto(link)
    expect(watcher.get_by_label("Name of player 1")).to_have_value("Ann")


def test_the_servers_key_gives_the_role_back_and_the_host_gives_out_seats(arrive, served, code):
    lost, gone = arrive(code), arrive(code)
    sit_down(gone, "Bo")
    lost.close()
    gone.close()
    owner, guest = arrive(code), arrive(code)
    owner.get_by_text("I run this server").click()
    owner.get_by_label("The server’s key").fill("wrong")
    button(owner, "Become host").click()
    expect(owner.get_by_role("log")).to_contain_text("not this server’s key")
    owner.get_by_label("The server’s key").fill(
        (served.data / "host-key.txt").read_text("utf-8").strip()
    )
    button(owner, "Become host").click()
    owner.get_by_label("Give Bo’s seat to").select_option(label="Guest 2")
    assert violations(owner, ".give") == []
    confirm(owner, "Give the seat")
    expect(guest.get_by_label("Name of player 2")).to_have_value("Bo")
    confirm(owner, "Take the seat")
    expect(owner.get_by_label("Name of player 1")).to_have_value("Ann")
