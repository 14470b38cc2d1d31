"""Other block sets, a family's settings, and the referee, each on a phone."""

from playwright.sync_api import expect

from testkit.browser.controls import button, choice, progress_of
from testkit.browser.inspection import inspect
from testkit.browser.positions import NO_WEBGL

PHONE = {"size": (360, 640), "touch": True, "reduced_motion": "reduce"}
LISTEN = """
  window.said = [];
  speechSynthesis.speak = ({ text }) => said.push(text);
"""


def test_a_mix_is_edited_played_remembered_and_shared(visit, served):
    page = visit(script=NO_WEBGL, **PHONE)
    choice(page, "Play with friends").tap()
    page.get_by_label("Name of player 1").fill("<b>Åse")
    button(page, "Add a bot").tap()
    page.get_by_role("combobox", name="Blocks").select_option(label="Short tower")
    expect(page.get_by_role("combobox", name="Blocks")).to_have_value("3")
    page.wait_for_selector(".seat-list select")
    button(page, "Edit").tap()
    expect(page.get_by_role("status")).to_have_text("27 blocks, in 9 levels")
    page.get_by_label("Wild", exact=True).fill("200")
    field, footer = (page.locator(f"dialog {each}").bounding_box() for each in (":focus", ".go"))
    assert field["y"] + field["height"] <= footer["y"]
    expect(page.get_by_role("status")).to_have_text("A tower can have 180 blocks. This has 226.")
    expect(button(page, "Use this mix")).to_be_disabled()
    inspect(page, "dialog .mix")
    page.get_by_label("Wild", exact=True).fill("4")
    with page.expect_response("**/api/players/*"):
        button(page, "Use this mix").tap()
    expect(page.locator(".block-set")).to_contain_text("Our own mix")
    page.get_by_role("combobox", name="Blocks").select_option(label="Standard")
    page.reload()
    page.get_by_role("combobox", name="Blocks").select_option(label="Our own mix")
    button(page, "Edit").tap()
    expect(page.get_by_role("status")).to_have_text("30 blocks, in 10 levels")
    page.keyboard.press("Escape")
    shared = page.locator(".long-link").text_content()
    button(page, "Build the tower").press("Enter")
    assert page.get_attribute("main.play", "data-position").count("W") == 4

    page.goto(served.link)
    choice(page, "Play with friends").tap()
    other = visit(shared.removeprefix(served.link) + ").", script=NO_WEBGL, **PHONE)
    expect(other.locator(".family li").first).to_have_text("<b>Åse, Pip")
    inspect(other, ".family")
    button(other, "Set up a table like this").tap()
    for each in (page, other):
        expect(each.get_by_label("Name of player 1")).to_have_value("<b>Åse")
        button(each, "Build the tower").press("Enter")
        assert each.get_attribute("main.play", "data-position").count("W") == 4

    theirs = ["R1", "B2"] * 6
    code = served.table(blocks=theirs)
    page.goto(f"{served.link}/t/{code}")
    for label in ("Standard", "Mix 2: 12 blocks"):
        page.get_by_role("combobox", name="Blocks").select_option(label=label)
    button(page, "Edit").tap()
    expect(page.get_by_role("status")).to_have_text("12 blocks, in 4 levels")
    assert [len(mix) for mix in progress_of(page)["mixes"]] == [30]


def test_an_evening_at_a_real_tower_through_a_reload_and_a_restart(visit, served):
    page = visit(script=NO_WEBGL + LISTEN, **PHONE)
    choice(page, "Referee for a real tower").tap()
    button(page, "Add a player").tap()
    for seat, name in enumerate(("Ann", "Bo", "Cy"), 1):
        page.get_by_label(f"Name of player {seat}").fill(name)
    page.get_by_label("Time for each block").select_option(label="15 seconds")
    page.get_by_role("checkbox", name="Same symbol").press("Space")
    inspect(page, ".referee form")
    button(page, "Begin").tap()
    page.get_by_label("Say it aloud").press("Space")

    def press(*names, then):
        for name in names:
            page.get_by_role("button", name=name, exact=True).press("Enter")
        expect(page.locator(".call")).to_contain_text(then)

    press("red", "red Reverse", then="Cy’s turnTake red or a Reverse")
    inspect(page, ".pad")
    press("red", "red Skip", then="Bo is skipped!")
    page.wait_for_function("() => said.at(-1) === 'Bo is skipped! Ann’s turn. Take red or a Skip'")
    press("red", "red Draw Two", then="Cy’s turnTake a red number: 1 of 2")
    press("Wild", then="Cy’s turn")
    expect(page.locator(".objection")).to_contain_text("only number blocks count.")
    inspect(page, ".objection")
    press("Undo", then="Cy’s turnTake a red number: 1 of 2")
    expect(page.locator(".objection")).to_have_count(0)
    press("Wild", then="Cy’s turn")
    press("Allow it", then="Name a colour")
    press("green", then="Bo’s turnTake green")

    served.kill()
    try:
        press("No block matches", then="Bo’s turnTake green")
        expect(page.locator(".notice")).to_contain_text("cannot be reached")
    finally:
        served.start()
    page.clock.install()
    page.reload()
    press("No block matches", then="Bo’s turnFree choice")
    page.clock.fast_forward(16_000)
    expect(page.get_by_role("timer")).to_have_text("Time is up!")
    press("It fell", then="Cy wins!Bo knocked it over!")
    press("Next game", then="Bo’s turnTake any block")
    expect(page.locator(".evening li").last).to_have_text("CyWins 1 · Topples 0")
    press("Undo", then="Cy wins!")
    press("Undo", then="Bo’s turnFree choice")
    expect(page.locator(".evening li").last).to_have_text("CyWins 0 · Topples 0")
