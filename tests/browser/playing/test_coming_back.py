"""Puzzles, the daily, the review and the ladder, each on a phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from stacko import Game, puzzles
from testkit.browser.controls import (
    block_at,
    button,
    choice,
    deal_with,
    link,
    pull_to_the_fall,
    stack_first,
    take_flat,
)
from testkit.browser.inspection import inspect
from testkit.browser.person import Person
from testkit.browser.positions import NO_WEBGL, STEADY

PHONE = {"size": (360, 640), "touch": True, "reduced_motion": "reduce"}


def test_a_puzzle_is_got_wrong_refuted_solved_and_remembered(visit):
    page, puzzle = visit(**PHONE), puzzles.small()[0]
    choice(page, "Puzzles").tap()
    inspect(page, ".path")
    link(page, "Small puzzle 1").tap()
    expect(page.locator("h1")).to_have_text("Trap them in 1 move")
    inspect(page, ".puzzle")
    person, game = Person(page, touch=True), Game.parse(puzzle.position)

    def take(move):
        spot = person.find(int(block_at(page, move).get_attribute("data-block")))
        person.tap(spot["x"], spot["y"])

    take(next(m for m in game.legal_moves if game.is_safe(m) and str(m) != puzzle.solution[0]))
    expect(page.locator("h1")).to_have_text("Now it is you who has no safe match.")
    assert page.locator(".line li").count() >= 2
    inspect(page, ".line")
    button(page, "Try again").tap()
    solver = game.to_move
    for move in puzzle.solution:
        if game.to_move == solver and not game.held:
            page.wait_for_selector(f"[data-state=choose][data-position='{game}']")
            take(move)
        game = game.play(move)
    expect(page.locator("h1")).to_have_text("Trapped! You solved it.")
    link(page, "Next puzzle").tap()
    button(page, "All puzzles").tap()
    expect(link(page, "1 Solved")).to_be_visible()
    link(page, "Puzzle of the day").tap()
    expect(page.locator("h1")).to_contain_text("Trap them in")


def test_the_daily_is_played_shared_over_plain_http_and_carried_to_another_browser(visit, served):
    # A zone whose date is not UTC's, and whose midnight is over an hour away.
    now = datetime.now(UTC)
    zone, hours = ("Etc/GMT+12", -12) if now.hour < 11 else ("Pacific/Kiritimati", 14)
    day = (now + timedelta(hours=hours)).date()
    page = visit(script=NO_WEBGL, timezone_id=zone, **PHONE)
    link(page, "Today").tap()
    expect(link(page, "Puzzle of the day")).to_have_attribute("href", f"/puzzles/{day}")
    expect(page.locator(".daily")).to_contain_text("30 for silver")
    inspect(page, ".calendar")
    button(page, "Play The first try counts").tap()
    assert page.get_attribute("main.play", "data-position") == str(Game.new(1, day.toordinal()))
    button(page, "Take the tray away").press("Enter")
    page.wait_for_selector("[data-moment=take]")
    assert button(page, "Hint").count() == 0
    pull_to_the_fall(page)

    code = page.url[-6:]
    button(page, "Share").tap()
    page.evaluate("addEventListener('copy', () => (window.copied = String(getSelection())))")
    button(page, "Copy").tap()
    expect(page.locator("dialog .notice strong")).to_have_css("color", "rgb(29, 26, 16)")
    assert not page.evaluate("navigator.clipboard")
    title, score, _, replay = page.evaluate("copied").splitlines()
    assert title.startswith("Stacko No. ") and " · goal " in score
    assert replay == served.link + served.get(f"/api/tables/{code}").json()["games"][0]["share"]
    page.keyboard.press("Escape")
    link(page, "Tower of the day").tap()
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    expect(button(page, "Practise")).to_be_visible()
    inspect(page, ".history")
    link(page, "See your progress").tap()
    with page.expect_download() as saving:
        button(page, "Save progress").tap()

    assert code not in saving.value.path().read_text("utf-8")

    other = visit("/players", script=NO_WEBGL, timezone_id=zone, **PHONE)
    as_notepad_saves = saving.value.path().read_text("utf-8").encode("utf-8-sig")
    file = {"name": "progress.txt", "mimeType": "text/plain", "buffer": as_notepad_saves}
    other.get_by_label("Load progress").set_input_files(file)
    expect(other.locator(".daily-score")).to_contain_text(score)
    other.goto(f"{served.link}/daily")
    button(other, "Previous month").tap()
    other.locator(".calendar button").first.tap()
    button(other, "Play The first try counts").tap()
    past = (day.replace(day=1) - timedelta(days=1)).replace(day=1)
    assert other.get_attribute("main.play", "data-position") == str(Game.new(1, past.toordinal()))


def test_a_review_finds_the_missed_win_and_the_game_is_tried_again_from_there(sit):
    # Four equal levels are a win for the first player, who throws it away.
    position = "/".join(["R1,R1,R1"] * 4) + " 2 0 cw * - -"
    page = sit(position, table=STEADY | {"seats": [{"name": "Ann"}, {"name": "Bo"}]}, **PHONE)
    for block in (1, 4, 7, 10):
        take_flat(page, block)
        stack_first(page)
    take_flat(page, 0)
    link(page, "Where did it go wrong?").tap()
    expect(page.locator(".findings")).to_contain_text("For sure Ann missed a sure win. The")
    inspect(page, ".chart")
    told = page.get_by_role("slider").get_attribute("aria-valuetext")
    button(page, "Next move").tap()
    expect(page.locator(".findings")).to_contain_text("Bo had")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", told)
    button(page, "Try it as Ann").tap()
    game = Game.parse(Person(page).await_turn()["position"])
    assert told == f"Ann had {sum(map(game.is_safe, game.legal_moves))} safe matches."
    expect(page.locator(".seats")).to_contain_text("hard bot")


def test_a_bot_of_the_ladder_is_beaten_and_stays_beaten(visit):
    page = visit(script=NO_WEBGL, **PHONE)
    choice(page, "Bot ladder").tap()
    inspect(page, ".rung")

    # It has one safe take.
    deal_with(page, blocks=["R1"] * 6, physics=False)
    with page.expect_request("**/api/tables") as asked:
        button(page, "Atlas").tap()
    assert asked.value.post_data_json["seats"][1] == {"bot": "atlas"}
    button(page, "Take the tray away").press("Enter")
    take_flat(page, 1)
    stack_first(page)
    expect(page.locator("h1")).to_have_text("You win!")
    link(page, "Bot ladder").tap()
    page.reload()
    expect(page.locator(".rung:has(.beaten)")).to_contain_text("Atlas")
