"""Tables in play at a cluster whose servers are killed, frozen or restarted, and what they lose."""

import asyncio
import json
import re
import signal
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from time import monotonic

import httpx
import psutil
from websockets.exceptions import WebSocketException

from stacko import Game
from stacko.record.record import FALL
from testkit.server.guest import Guest
from testkit.server.postgres import Postgres
from testkit.server.remote_hand import play_remotely

AUDIT = """
    CREATE TABLE public.audit (code text, epoch bigint, owner bigint, writer text, at serial);
    CREATE FUNCTION public.audit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO public.audit
        VALUES (OLD.code, OLD.epoch, OLD.owner, current_setting('application_name'));
        RETURN NEW;
    END $$;
    CREATE TRIGGER audit BEFORE UPDATE OF party ON stacko.tables
    FOR EACH ROW EXECUTE FUNCTION public.audit();
"""
"""The database itself notes who made each write, and who owned the table at that moment."""

_TRANSPORT = Path(__file__).parents[2] / "web/src/net/socketTransport.ts"
PAGE_SECONDS = {
    name: int(milliseconds) / 1000
    for name, milliseconds in re.findall(r"^const (\w+) = ([\d_]+);", _TRANSPORT.read_text(), re.M)
}


class Returning(Guest):
    """Comes back by itself as the page does, and remembers every move that it is told of."""

    def __init__(self, url, code, headers=None):
        super().__init__(url, code)
        self.refusals, self._headers = set(), headers
        self.told, self.sockets, self.back_at = defaultdict(list), 0, 0.0
        self.best = self._heard_at = 0

    async def stay(self, play):
        while True:
            self.messages.clear()
            with suppress(WebSocketException, OSError, TimeoutError):
                await self.join(additional_headers=self._headers)
                if not self.closed:
                    self.sockets, self.back_at = self.sockets + 1, monotonic()
                    await self._attend(play)
            await asyncio.sleep(0.25)

    def receive(self, data):
        self._heard_at = monotonic()
        super().receive(data)

    async def _attend(self, play):
        heartbeat = asyncio.create_task(self._check_heartbeat())
        try:
            await play()
            await self.until(lambda: self.closed, seconds=None)
        finally:
            heartbeat.cancel()

    async def _check_heartbeat(self):
        """By the page's own times, which decide how long a frozen server holds it."""
        pinged_at, last_id = 0.0, self.last_id
        with suppress(WebSocketException):
            while True:
                await asyncio.sleep(0.5)
                now, asked = monotonic(), pinged_at > self._heard_at
                patience = "PATIENCE" if self.last_id == last_id else "PATIENCE_WHILE_SENDING"
                if asked and now - pinged_at > PAGE_SECONDS[patience]:
                    return self.socket.transport.abort()
                if not asked and now - self._heard_at > PAGE_SECONDS["PING_AFTER"]:
                    pinged_at, last_id = now, self.last_id
                    await self.socket.send('{"type":"ping"}')

    def _message(self, text):
        self.events = []
        super()._message(text)
        self.refusals.update(m["code"] for m in self.messages[-1:] if m["type"] == "refused")
        if self.room and self.room["best"]:
            self.best = max(self.best, self.room["best"]["reached"])
        moves = [event["position"] for event in self.events if event["type"] != "felt"]
        for number, position in enumerate(
            moves, self.game["moves"] - len(moves) + 1 if moves else 0
        ):
            self.told[self.room["round"], number].append(position)


class PlayedTable:
    """One guest plays every seat, game after game, and another watches."""

    def __init__(self, cluster, seed, physics, seats):
        with httpx.Client(base_url=cluster.url, timeout=60, trust_env=False) as device:
            self._players = [
                device.post("/api/players", json={}).json()["id"] for _ in range(seats)
            ]
            cookie = "; ".join(f"{name}={value}" for name, value in device.cookies.items())
        headers = {"Cookie": cookie}
        self.code = cluster.table(
            headers,
            seats=[{"player": player} for player in self._players],
            seed=seed,
            physics=physics,
            start=True,
            blocks="short",
        )
        self.guests = self.mover, self.watcher = [
            Returning(cluster.url, self.code, headers),
            Returning(cluster.url, self.code),
        ]
        self._seed, self._hand = seed, "careful" if physics else "steady"
        self._steady = not physics

    async def run(self):
        playing = asyncio.create_task(self.mover.stay(self._play))
        try:
            await self.mover.until(lambda: self.mover.sockets)
            await asyncio.gather(playing, self.watcher.stay(lambda: asyncio.sleep(0)))
        finally:
            playing.cancel()

    async def _play(self):
        guest = self.mover
        while not guest.closed:
            if guest.room["stage"] == "play" and guest.game["loser"] is None:
                self._seed += 1
                await play_remotely(guest, self._seed, hand=self._hand)
            else:
                await guest.send("lift" if guest.room["stage"] == "build" else "rematch")
                await asyncio.sleep(0.5)

    def check(self, database):
        """Every move was told once, and is stored at its number. Returns their count."""
        # From the database, since a server allows only a few downloads a minute.
        rows = Postgres.ask(
            database,
            "SELECT round, number, move, position FROM stacko.moves WHERE code = %s ORDER BY 1, 2",
            self.code,
        )
        stored = {(game, number): position for game, number, _, position in rows}
        for game, number, move, position in rows:
            if number > 1:
                before = Game.parse(stored[game, number - 1])
                after = before.topple() if move == FALL else before.play(move, judged=self._steady)
                assert str(after) == position, f"move {number} does not follow from the last"
        for guest in self.guests:
            assert "bad_message" not in guest.refusals
            for place, positions in guest.told.items():
                assert positions == [stored.get(place)], f"{place} was lost or doubled"
        return len(self.mover.told.keys() | self.watcher.told.keys())

    def check_progress(self, database):
        """Each player has one result for each fall, and the best that was announced, if any.

        Returns the count of results and bests.
        """
        fallen = {
            game
            for guest in self.guests
            for (game, _), positions in guest.told.items()
            if any(Game.parse(position).outcome for position in positions)
        }
        best, count = max(guest.best for guest in self.guests), 0
        for player in self._players:
            query = "SELECT key, value FROM stacko.entries WHERE player = %s"
            entries = {key: json.loads(text) for key, text in Postgres.ask(database, query, player)}
            games = [each["round"] for key, each in entries.items() if key.startswith("game.")]
            assert fallen <= set(games), f"the results of {fallen - set(games)} were lost"
            assert len(games) == len(set(games)), "a result was doubled"
            bests = [each for key, each in entries.items() if key.startswith("best.")]
            assert max(bests, default=0) >= best, f"a best of {best} was lost"
            count += len(fallen) + bool(best)
        return count


class Trial:
    def __init__(self, cluster, database, tables):
        self._database = database
        Postgres.ask(database, AUDIT)
        # Someone who plays alone earns a best with each block.
        self.tables = [
            PlayedTable(cluster, seed, physics=seed % 2 == 0, seats=1 if seed % 3 == 2 else 2)
            for seed in range(tables)
        ]

    async def __aenter__(self):
        self._playing = asyncio.gather(*(table.run() for table in self.tables))
        await self.back_since({guest: 0 for table in self.tables for guest in table.guests}, 0)
        return self

    async def __aexit__(self, *_):
        self._playing.cancel()
        with suppress(asyncio.CancelledError):
            await self._playing

    async def held_by(self, server):
        """The tables that the database gives to this server."""
        rows = await asyncio.to_thread(
            Postgres.ask,
            self._database,
            "SELECT DISTINCT code FROM stacko.tables JOIN pg_stat_activity "
            "ON application_name = 'stacko ' || owner WHERE client_port = ANY(%s)",
            [each.laddr.port for each in psutil.Process(server.process.pid).net_connections()],
        )
        return [table for table in self.tables if (table.code,) in rows]

    async def disturb(self, server, how):
        """The seconds until its guests were all back, its tables, and those in mid-pull."""
        held = await self.held_by(server)
        pulling = sum(bool(table.mover.head) and table.mover.phase == "pull" for table in held)
        sockets = {
            guest: guest.sockets for table in held for guest in table.guests if not guest.closed
        }
        began = monotonic()
        server.process.send_signal(how)
        if how == signal.SIGSTOP:
            try:
                seconds = await self.back_since(sockets, began)
            finally:
                server.process.send_signal(signal.SIGCONT)
        else:
            # It is started again at once, as systemd would.
            restart = asyncio.to_thread(lambda: (server.process.wait(), server.start()))
            seconds, _ = await asyncio.gather(self.back_since(sockets, began), restart)
        return seconds, len(held), pulling

    async def back_since(self, sockets, began):
        async with asyncio.timeout(90):
            while any(guest.sockets == before for guest, before in sockets.items()):
                if self._playing.done():
                    self._playing.result()
                await asyncio.sleep(0.02)
        return max((guest.back_at - began for guest in sockets), default=0.0)

    def check(self):
        """The moves announced, writes made, and results and bests earned. Stop play first."""
        writes = Postgres.ask(
            self._database, "SELECT code, epoch, owner, writer FROM audit ORDER BY at"
        )
        latest = {}
        for code, epoch, owner, writer in writes:
            assert writer == f"stacko {owner}" and epoch >= latest.get(code, 0), (
                "a second owner wrote"
            )
            latest[code] = epoch
        moves = sum(table.check(self._database) for table in self.tables)
        earned = sum(table.check_progress(self._database) for table in self.tables)
        return moves, len(writes), earned
