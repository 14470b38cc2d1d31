"""A device and its players, for tests of the host."""

from secrets import token_hex

from stacko import Game
from stacko.host.caller import Caller
from testkit.server.guest import topple


class Device:
    def __init__(self, server):
        self.server, self.caller = server, Caller(token_hex(4), device=token_hex(4))

    async def ask(self, path, body=None, method=None):
        return await self.server.ask(path, body, self.caller, method)

    async def player(self, name="", **look):
        return (await self.ask("/api/players", {"name": name, **look}))["id"]

    async def progress(self, player, query=""):
        return await self.ask(f"/api/players/{player}{query}")

    async def take(self, player, holder):
        link = await holder.ask(f"/api/players/{player}/link", {})
        return await self.ask("/api/claim", {"secret": link["secret"]})

    async def join(self, code, player=None, token=None):
        return await self.server.join(code, token, self.caller, player=player)

    async def play(self, *seats, **options):
        """A game under way at one screen. A seat is a player's id, or its options."""
        seats = [{"player": seat} if isinstance(seat, str) else seat for seat in seats]
        options = {"physics": False, "start": True, **options}
        guest = await self.join(await self.server.table(self.caller, seats=seats, **options))
        await guest.do("lift")
        return guest


async def stack(guest, blocks):
    """Safely, for whoever is on turn, with steady hands."""
    goal = guest.game["stacked"] + blocks
    while guest.game["stacked"] < goal or guest.game["asked"]["naming"]:
        await guest.move(str(Game.parse(guest.game["position"]).safe_moves[0]))


async def finish(guest, blocks=0):
    await stack(guest, blocks)
    outcome = await topple([guest])
    await guest.until(lambda: guest.phase == "over")
    return outcome
