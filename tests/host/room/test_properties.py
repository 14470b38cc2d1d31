"""Whatever people do, and whenever the server dies, a table neither hangs nor wrongs anyone."""

import asyncio
import logging
from functools import wraps

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from stacko import Game
from stacko.host import formats
from testkit.host.memory_host import MemoryGuest, MemoryHost
from testkit.host.virtual_time import VirtualLoop

POSITION = "R1,W,R2/RS,R1,RD/R2,RR,W/R1,R2,R3 1 0 cw * - -"
TIMER, GRACE = 10, 30
DEALS = {
    "shuffled": {"seats": [{}], "seed": 1, "blocks": ["R1", "W", "R2", "RS", "RD", "RR"] * 2},
    "daily": {"daily": True},
    "position": {"position": POSITION, "seed": 1},
}
SCORINGS = {
    "single": {"games": 1, "together": False},
    "match": {"games": 2, "together": False},
    "together": {"together": True},
}
CHANGES = [*SCORINGS.values(), {"games": 3}, {"timer": TIMER}, {"timer": None}, {"first": None}]
CHANGES += [{"house_rules": ["mercy"]}, {"blocks": ["R1"] * 9}]
PEOPLE = st.integers(0, 3)


def on_the_loop(step):
    @wraps(step)
    def run(self, **arguments):
        self.runner.run(step(self, **arguments))
        self.runner.run(asyncio.sleep(0.001))

    return run


class Witness(MemoryGuest):
    """Is always there, never sits, and keeps each update with its time."""

    def __init__(self, server, code):
        super().__init__(server, code)
        self.now, self.updates = server.clock.now, []

    def _message(self, text):
        super()._message(text)
        if self.messages[-1]["type"] == "update":
            self.updates.append((self.now(), self.messages[-1]))


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner(loop_factory=VirtualLoop)
        self.faults = logging.Handler(logging.ERROR)
        self.faults.emit = lambda record: self.logged.append(record.exc_info)
        self.logged, self.server = [], None
        logging.getLogger("stacko").addHandler(self.faults)

    @initialize(
        deal=st.sampled_from(sorted(DEALS)),
        scoring=st.sampled_from(sorted(SCORINGS)),
        timer=st.sampled_from([TIMER, None]),
        players=st.integers(1, 3),
    )
    @on_the_loop
    async def sit_down(self, deal, scoring, timer, players):
        self.server = MemoryHost(grace=GRACE, changes_per_second=1_000)
        options = DEALS[deal] | SCORINGS[scoring]
        code = await self.server.table(physics=False, timer=timer, **options)
        self.people = [MemoryGuest(self.server, code) for _ in range(4)]
        host = await self.people[0].join()
        self.witness = await Witness(self.server, code).join()
        assert (self.room["format"]["deal"], self.room["format"]["scoring"]) == (deal, scoring)
        for person in self.people[1:players]:
            await (await person.join()).do("sit")
        for kind in ("start", "lift"):
            await host.do(kind)

    def stored(self, number):
        game = self.runner.run(self.server.store.game(self.witness.code, number))
        return game.steps if game else []

    @property
    def room(self):
        return self.witness.room

    def here(self):
        return [person for person in self.people if person.room and not person.closed]

    async def ask(self, person, kind, **fields):
        if self.people[person] in self.here():
            await self.people[person].do(kind, **fields)

    @rule(person=PEOPLE)
    @on_the_loop
    async def come_or_go(self, person):
        person = self.people[person]
        await (person.leave() if person in self.here() else person.join())

    @rule(seconds=st.sampled_from([0.3, 1.2, 4, TIMER - 1, TIMER + 1, GRACE + 1, 301]))
    @on_the_loop
    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    @rule(choices=st.lists(st.integers(0, 8), min_size=1, max_size=4))
    @on_the_loop
    async def play(self, choices):
        for choice in choices:
            await self.move(choice)
            await asyncio.sleep(1.5)

    @rule(
        person=PEOPLE, kind=st.sampled_from(["sit", "leave", "rematch", "reopen", "start", "lift"])
    )
    @on_the_loop
    async def arrange(self, person, kind):
        await self.ask(person, kind)

    @rule(kind=st.sampled_from(["remove", "give", "allow", "bot"]), seat=PEOPLE, person=PEOPLE)
    @on_the_loop
    async def act_as_host(self, kind, seat, person):
        seats, guest = self.room["seats"], self.people[person].guest or ""
        hosts = [each for each in self.here() if each.guest == self.room["host"]]
        if hosts and seats:
            named = {"seat_id": seats[seat % len(seats)]["id"]}
            kind, fields = {
                "remove": ("remove", named),
                "give": ("give", {**named, "guest": guest}),
                "allow": ("allow", {"guest": guest}),
                "bot": ("sit", {"bot": "easy"}),
            }[kind]
            await hosts[0].do(kind, **fields)

    @rule(change=st.sampled_from(CHANGES))
    @on_the_loop
    async def configure(self, change):
        for host in [each for each in self.here() if each.guest == self.room["host"]]:
            await host.do("reopen")
            before = host.room["settings"]
            if await host.do("configure", settings=change) == "done":
                assert host.room["settings"] == before | change

    @rule()
    @on_the_loop
    async def knock_it_over(self):
        for _ in range(8):
            await self.move(None)
            await asyncio.sleep(1.5)

    @rule()
    @on_the_loop
    async def restart(self):
        here, before = self.here(), self.witness.updates[-1][1]
        await self.server.kill()
        self.witness.updates.append((self.server.clock.now(), None))
        for guest in (self.witness, *here):
            await guest.join()
        # Nothing that was announced is lost.
        assert self.witness.number >= before["number"]
        if self.witness.number == before["number"]:
            assert lasting(self.room) == lasting(before["room"])

    async def move(self, choice):
        game = self.room["game"]
        if self.room["stage"] != "play" or game["loser"] is not None:
            return
        for person in self.here():
            if person.guest == self.room["seats"][game["to_move"]]["guest"]:
                position = Game.parse(game["position"])
                moves = position.legal_moves
                worst = min(moves, key=position.is_safe)
                move = worst if choice is None else moves[choice % len(moves)]
                if move.kind == "take":
                    await person.do("take", block=person.block(str(move)))
                else:
                    field = {"slot": move.slot} if move.slot else {"colour": move.colour}
                    await person.do(move.kind, **field)

    @invariant()
    def no_room_has_failed(self):
        assert self.logged == []

    @invariant()
    def every_announced_move_is_stored(self):
        told = {}
        for _, update in self.witness.updates:
            for event in update["events"] if update else ():
                told.setdefault(update["room"]["round"], []).append(event["position"])
        for number, positions in told.items():
            assert [step.position for step in self.stored(number)] == positions

    @invariant()
    def no_bot_moves_for_a_present_player_who_has_time_left(self):
        decision = since = block_timed_out = None
        for now, update in self.witness.updates:
            room = update and update["room"]
            if not room or room["stage"] != "play" or room["game"]["loser"] is not None:
                decision = None
                continue
            game = room["game"]
            seat = room["seats"][game["to_move"]]
            if decision != (decision := (room["round"], game["moves"], seat["guest"])):
                since = now
            block = (room["round"], game["stacked"], game["demand"] == "?")
            if room["settings"]["timer"] and now - since > TIMER - 0.001:
                block_timed_out = block
            assert not (seat["present"] and seat["stand_in"]) or block_timed_out == block

    @invariant()
    def a_stand_ins_move_follows_its_announcement(self):
        announced = set()
        for _, update in self.witness.updates:
            if update and (game := update["room"]["game"]):
                seat = update["room"]["seats"][game["to_move"]]
                if seat["stand_in"] or seat["vacated"]:
                    announced.add((update["room"]["round"], game["moves"] + 1))
        number = self.room["round"]
        for at, step in enumerate(self.stored(number), 1):
            assert not step.stand_in or step.move == "fall" or (number, at) in announced

    @invariant()
    def the_score_follows_from_the_stored_games(self):
        room, match = self.room, self.room["match"]
        scoring = "together" if room["settings"]["together"] else "match" if match else "single"
        assert room["format"]["scoring"] == scoring
        assert bool(match) == (room["settings"]["games"] > 1 and scoring != "together")
        falls = sum(
            step.move == "fall" and not game.opening.cooperative
            for number in range(1, room["round"] + 1)
            for game in [self.runner.run(self.server.store.game(self.witness.code, number))]
            for step in game.steps
        )
        assert sum(seat["topples"] for seat in room["seats"]) <= falls
        if match:
            assert match["over"] == (match["played"] == room["settings"]["games"])
            assert match["played"] <= min(falls, room["settings"]["games"])
            places = [line["place"] for line in match["standings"]]
            assert places == sorted(places) and places[:1] in ([], [1])
            assert all(line["points"] <= 3 * match["played"] for line in match["standings"])

    @invariant()
    def players_can_be_told_apart(self):
        staying = [s for s in self.room["seats"] + self.room["waiting"] if not s["vacated"]]
        assert len({seat["colour"] for seat in staying}) == len(staying)

    @invariant()
    def the_days_tower_is_played_alone(self):
        if self.room["daily"] and self.room["game"]:
            assert (self.room["game"]["players"], len(self.room["game"]["blocks"])) == (1, 45)

    def teardown(self):
        try:
            if self.server:
                self.runner.run(self.someone_can_act())
        finally:
            if self.server:
                self.runner.run(self.server.aclose())
            self.runner.close()
            logging.getLogger("stacko").removeHandler(self.faults)

    async def someone_can_act(self):
        """One player, whoever else is away, can see this game to its end and begin another."""
        over = self.room["game"] and self.room["game"]["loser"] is not None
        seats = self.room["seats"] + (self.room["waiting"] if over else [])
        seated = {seat["guest"] for seat in seats} - {None}
        players = [person for person in self.people if person.guest in seated]
        if not players:
            return
        player = players[-1] if players[-1] in self.here() else await players[-1].join()
        await asyncio.sleep(GRACE)
        goal = self.room["round"] + 1
        for _ in range(400):
            if self.room["round"] == goal:
                return
            await self.move(None)
            for person in (player, *self.here()):
                for kind in ("rematch", "start", "lift"):
                    await person.do(kind)
            await asyncio.sleep(3)
        raise AssertionError(f"the table is stuck at {self.room}")


def lasting(room):
    fields = ("id", "name", "guest", "bot", "wins", "topples")
    seats = [[seat[field] for field in fields] for seat in room["seats"] + room["waiting"]]
    position = room["game"] and room["game"]["position"]
    return seats, position, room["stage"], room["round"], room["settings"]


def test_every_deal_and_scoring_is_mixed_in():
    """But for trials, which need physics and mix with nothing. They have a test of their own."""
    assert {*DEALS, "trial"} == {deal.name for deal in formats.DEALS}
    assert {*SCORINGS, "trial"} == {scoring.name for scoring in formats.SCORINGS}


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=50,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
