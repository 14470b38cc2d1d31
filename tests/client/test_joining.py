"""A bot in a thread, at a real server's table."""

import asyncio
import socket
import threading
from concurrent.futures import Future

import pytest

from stacko import Game, Move, StackoError
from stacko.client import BotError, join
from stacko.client.connection import ClientSocket
from testkit.server.guest import Guest
from testkit.server.serving import Served
from testkit.server.slow_link import SlowLink
from tests.arena.guests import Thorough

pytestmark = pytest.mark.anyio
TINY = "R1,R1,R1/R1,R1,R1 1 0 cw * - -"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data")) as started:
        yield started


class Reckless:
    def choose(self, game):
        return min(game.legal_moves, key=game.is_safe)


class Visitor:
    """A daemon, so that a failed test does not wait for it."""

    def __init__(self, url, code, bot, **options):
        self.news, self._done = [], Future()

        def run():
            try:
                self._done.set_result(join(f"{url}/t/{code}", bot, say=self.news.append, **options))
            except BaseException as error:
                self._done.set_exception(error)

        threading.Thread(target=run, daemon=True).start()

    async def result(self):
        return await asyncio.wait_for(asyncio.wrap_future(self._done), 60)

    async def says(self, words):
        async with asyncio.timeout(60):
            while not any(words in news for news in self.news):
                assert not self._done.done(), self._done.result()
                await asyncio.sleep(0.02)


async def host_of(served, **options):
    """Ann, in a game of her own. The games after it have the same few blocks."""
    code = served.table(position=TINY, seats=[{"name": "Ann"}], **options)
    return await Guest(served.url, code).join()


async def play_out(ann):
    """Ann's moves, with steady hands."""
    while True:
        await ann.until(
            lambda: (
                ann.game["loser"] is not None
                or ann.room["seats"][ann.game["to_move"]]["guest"] == ann.guest
            )
        )
        if ann.game["loser"] is not None:
            return
        await ann.move(str(Reckless().choose(Game.parse(ann.game["position"]))))


async def play_again(ann):
    assert await ann.do("rematch") == "done"
    await ann.do("lift")


async def test_it_waits_for_the_next_game_and_stays_through_a_rematch_and_a_restart(served):
    made = []

    class Counted(Reckless):
        def __init__(self, seed):
            made.append(seed)

    ann = await host_of(served, physics=False)
    bot = Visitor(served.url, ann.code, Counted, games=2)
    await bot.says("as Counted. Waiting for the next game.")
    await play_out(ann)
    await play_again(ann)
    await play_out(ann)
    first, seat = ann.game["position"], ann.room["seats"][1]
    await bot.says("knocked it over")

    served.kill()
    await bot.says("Trying again")
    await asyncio.to_thread(served.start)
    await ann.join()
    await bot.says("Connected again")
    await play_again(ann)
    assert [each["guest"] for each in ann.room["seats"]] == [ann.guest, seat["guest"]]
    await play_out(ann)
    played = await bot.result()
    assert [(seat, str(game)) for seat, game in played] == [(1, first), (1, ann.game["position"])]
    assert len(set(made)) == 2
    await ann.until(lambda: ann.room["seats"][1]["vacated"])
    await ann.leave()


async def test_with_physics_it_finishes_a_pull_after_the_link_is_cut_in_the_middle(served):
    code = served.table(seats=[{}], seed=2, first=0)
    ann = await Guest(served.url, code).join()
    async with SlowLink(served.port, round_trip=0.02, jitter=0) as link:
        bot = Visitor(link.url, code, "random", seed=2, name="Bo")
        await bot.says("Seated")
        await ann.do("remove", seat=0)
        await ann.do("start")
        await ann.until(lambda: ann.head and ann.phase == "pull")
        link.cut()
        await ann.until(lambda: ann.game["stacked"] or ann.game["loser"] is not None)
        assert (ann.game["stacked"], ann.game["stood_in"]) == (1, 0)
        assert "Connected again." in bot.news
        await ann.do("remove", seat=0)
        with pytest.raises(StackoError, match="the host has removed the bot"):
            await bot.result()
    await ann.leave()


async def test_with_physics_it_tests_the_blocks_that_it_asks_for(served):
    asked = []

    class Noted(Thorough):
        def choose(self, game, senses):
            asked.append((set(senses.felt), answer := super().choose(game, senses)))
            return answer

    code = served.table(seats=[{}], seed=2, first=0)
    ann = await Guest(served.url, code).join()
    bot = Visitor(served.url, code, Noted, seed=2, hand="blind")
    await bot.says("Seated")
    await ann.do("remove", seat=0)
    await ann.do("start")
    await ann.until(lambda: ann.game and ann.game["moves"])
    await ann.do("remove", seat=0)
    with pytest.raises(StackoError, match="the host has removed the bot"):
        await bot.result()
    await ann.leave()
    takes = [Move.parse(take) for take in ("14a", "14b", "14c")]
    assert [felt for felt, _ in asked[:4]] == [set(takes[:count]) for count in range(4)]
    assert asked[3][1] in takes


async def test_a_thinking_bot_answers_pings_and_a_crash_gives_up_the_seat(served, monkeypatch):
    lines, opened = [], ClientSocket.__init__
    monkeypatch.setattr(ClientSocket, "__init__", lambda *a: (opened(*a), lines.append(a[0]))[0])
    thinking, go_on = threading.Event(), threading.Event()

    class Slow:
        def choose(self, game):
            thinking.set()
            go_on.wait(60)
            raise ConnectionResetError("the bot's own")

    ann = await Guest(served.url, served.table(seats=[], physics=False)).join()
    bot = Visitor(served.url, ann.code, Slow())
    await bot.says("Seated")
    await ann.do("start")
    assert await asyncio.to_thread(thinking.wait, 60)
    # More updates than a socket's usual queue holds.
    for _ in range(20):
        await (await Guest(served.url, ann.code).join()).leave()
    assert await asyncio.to_thread(lines[-1]._socket.ping().wait, 10)
    go_on.set()
    with pytest.raises(BotError) as failure:
        await bot.result()
    assert isinstance(failure.value.__cause__, ConnectionResetError)
    assert Game.parse(failure.value.position).players == 1
    await ann.until(lambda: ann.room["seats"][0]["vacated"])
    await ann.leave()


@pytest.mark.parametrize("seats", [[{"name": "Ann"}], []])
async def test_a_bot_that_comes_first_leaves_the_table_to_its_people(served, seats):
    code = served.table(seats=seats)
    bot = Visitor(served.url, code, "greedy")
    await bot.says("Waiting for")
    ann = await Guest(served.url, code).join()
    if not seats:
        await ann.do("sit", name="Ann")
    names = [seat["name"] for seat in ann.room["seats"]]
    assert ann.room["host"] == ann.room["seats"][names.index("Ann")]["guest"] == ann.guest
    await ann.do("remove", seat=names.index("greedy"))
    with pytest.raises(StackoError, match="removed"):
        await bot.result()
    await ann.leave()


async def test_two_bots_alone_start_a_game(served):
    code = served.table(seats=[], physics=False, blocks=["R1"] * 6)
    bots = [Visitor(served.url, code, Reckless, games=1) for _ in range(2)]
    [one], [other] = [await bot.result() for bot in bots]
    assert one.game == other.game and {one.seat, other.seat} == {0, 1}


def test_each_failure_to_sit_down_names_its_cause(served):
    def failure(link, **options):
        with pytest.raises(StackoError) as error:
            join(link, "random", **options)
        return error.value.code

    empty, full = (f"/t/{served.table(seats=[{'bot': 'easy'}] * count)}" for count in (0, 10))
    assert failure(f"{served.url}/t/AAAAAA") == "no_such_table"
    assert failure(f"{served.url}/elsewhere{empty}") == "no_table"
    assert failure(served.url + full) == "table_full"
    assert failure(served.url + empty, name="\x1b[2J") == "bad_name"
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        assert failure(f"http://127.0.0.1:{unanswered.getsockname()[1]}{empty}") == "no_server"
