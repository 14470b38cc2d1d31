"""A client of the protocol, written from docs/protocol.md alone."""

import asyncio
import json
import struct

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from stacko import Game

PHASES = ["choose", "tap", "pull", "return", "carry", "place", "settle", "name", "fall", "over"]


class Guest:
    def __init__(self, url, code, token=None):
        self.url, self.code, self.token = url, code, token
        self.messages, self.events = [], []
        self.room = self.head = self.guest = None
        self.poses = {}
        self.number = self.last_id = self.frames = self.bytes = 0
        self.closed = None
        self._news = asyncio.Event()

    async def join(self, screen=False, program=False, player=None, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/t/{self.code}/ws"
        await self._connect(address, **options)
        self.room = self.head = self.closed = None
        hello = {"token": self.token, "screen": screen, "program": program, "player": player}
        await self.socket.send(
            json.dumps({"type": "hello"} | {k: v for k, v in hello.items() if v})
        )
        await self.until(lambda: self.closed or (self.room and (self.head or not self.game)))
        return self

    async def leave(self):
        await self.socket.close()
        await self._reader

    @property
    def game(self):
        return self.room["game"]

    @property
    def phase(self):
        return self.head["phase"]

    async def until(self, condition, seconds=60):
        try:
            async with asyncio.timeout(seconds):
                while not (met := condition()):
                    assert not self.closed, f"closed with {self.closed}: {self.messages[-1:]}"
                    self._news.clear()
                    await self._news.wait()
                return met
        except TimeoutError:
            raise AssertionError(f"still waiting, at {self.head} {self.messages[-1:]}") from None

    async def send(self, kind, **fields):
        self.last_id += 1
        number, command = self.last_id, {"type": kind, **fields}
        await self.socket.send(json.dumps({"type": "do", "id": number, "command": command}))
        return number

    async def do(self, kind, **fields):
        """The answer: "done", or the code of the refusal."""
        seen = len(self.messages)
        number = await self.send(kind, **fields)
        answer = await self.until(
            lambda: next((m for m in self.messages[seen:] if m.get("id") == number), None)
        )
        return answer.get("code", "done")

    async def move(self, text):
        """A move in the notation, with steady hands."""
        moves = self.game["moves"]
        if text[0] == "^":
            answer = await self.do("stack", slot=text[1])
        elif text[0] == "=":
            answer = await self.do("name", colour=text[1])
        else:
            answer = await self.do("take", block=self.block(text))
        assert answer == "done", answer
        await self.until(lambda: self.game["moves"] > moves)

    def block(self, place):
        return self.game["layout"][int(place[:-1]) - 1]["abc".index(place[-1])]

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def on_frame(self):
        pass

    def on_close(self, socket, code):
        if socket is self.socket:
            self.closed = code
            self._news.set()

    def receive(self, data):
        self.bytes += len(data)
        (self._message if isinstance(data, str) else self._frame)(data)
        self._news.set()

    async def _connect(self, address, **options):
        self.socket = await connect(address, proxy=None, compression=None, **options)
        self._reader = asyncio.create_task(self._read(self.socket))

    async def _read(self, socket):
        try:
            while True:
                self.receive(await socket.recv())
        except ConnectionClosed:
            self.on_close(socket, socket.close_code)

    def _message(self, text):
        message = json.loads(text)
        self.messages.append(message)
        if message["type"] == "welcome":
            self.guest, self.token = message["guest"], message["token"]
            self.last_id = max(self.last_id, message["last_id"])
        elif message["type"] == "update":
            self.room, self.number = message["room"], message["number"]
            self.events += message["events"]

    def _frame(self, data):
        phase, block, resistance, sway, warning, _, _, heard, _ = struct.unpack_from("<7B2H", data)
        self.head = {
            "phase": PHASES[phase],
            "in_hand": None if block == 255 else block,
            "resistance": resistance / 255,
            "sway": sway / 255,
            "warning": bool(warning),
            "heard": heard,
        }
        for at in range(11, len(data), 13):
            if data[at] == 254:
                centre = (part / 200 for part in struct.unpack_from("<3i", data, at + 1))
                self.poses[block] = (*centre, *self.poses[block][3:])
                continue
            block, x, y, z, i, j, k = struct.unpack_from("<B6h", data, at)
            i, j, k = i / 32767, j / 32767, k / 32767
            w = max(0, 1 - i * i - j * j - k * k) ** 0.5
            self.poses[block] = (x / 200, y / 200, z / 200, i, j, k, w)
        self.frames += 1
        self.on_frame()


async def topple(guests):
    """Play with steady hands, preferring fatal takes, until the tower is down."""
    while (game := Game.parse(guests[0].game["position"])).outcome is None:
        mover = next(g for g in guests if g.guest == g.room["seats"][game.to_move]["guest"])
        await mover.move(str(min(game.legal_moves, key=game.is_safe)))
        for guest in guests:
            await guest.until(lambda g=guest, m=mover: g.number >= m.number)
    await guests[0].until(lambda: guests[0].events[-1]["type"] == "fell")
    return game.outcome
