"""Settles what a game can earn, before it is played."""

import secrets
from collections.abc import Iterable
from hashlib import sha256

from stacko.host.formats import deal_of, scoring_of
from stacko.host.players.entries import FirstTry, TeamBest, read, terms
from stacko.host.ports import Store
from stacko.host.stored.state import RoomState, Stakes
from stacko.protocol.players import Member

_BESTS_AT_A_TABLE = 20


async def settle(store: Store, state: RoomState, now: int) -> None:
    settings, seats = state.settings, state.roster.seats
    members = tuple(Member(s.name, s.bot, s.gentle and settings.physics, s.player) for s in seats)
    stakes = state.stakes = Stakes(
        members if deal_of(state).earns else (), now, secrets.token_hex(8)
    )
    players = [member.player for member in stakes.members if member.player]
    unit = scoring_of(settings).best_unit(len(seats))
    if not (unit and stakes.members) or state.round.twist:
        return
    played = terms(settings, any(member.gentle for member in members))
    if unit == "levels":
        team = sha256(repr(_team(members, players)).encode()).hexdigest()[:16]
        stakes.key = f"team.{played}.{team}"
        bests = [await _team_best(store, player, played, members) for player in players]
        bests.append(state.score.bests.pop("", 0))
    else:
        stakes.key = f"best.{played}.{state.deal.day or 'any'}"
        bests = [(await read(store, each, stakes.key)).get(stakes.key, 0) for each in players]
    stakes.best = max([*bests, state.score.bests.get(stakes.key, 0)])
    note_best(state)
    if state.deal.day and played == "physics" and len(seats) == len(players) == 1:
        key = f"day.{state.deal.day}"
        first: FirstTry | None = (await read(store, players[0], key)).get(key)
        elsewhere = first and first.code != state.code and await is_under_way(store, first)
        stakes.first_try = not (first and (first.over or elsewhere))
        stakes.hinted = bool(first and first.hinted)


def note_best(state: RoomState) -> None:
    """A player's best alone is theirs, and is not left at the table for whoever sits next."""
    stakes = state.stakes
    alone = stakes.key.startswith("best.") and stakes.members[0].player
    if (best := max(stakes.best, stakes.reached)) and not alone:
        kept = list(state.score.bests.items())[-_BESTS_AT_A_TABLE:]
        state.score.bests = dict([*kept, (stakes.key, best)])


async def is_under_way(store: Store, first: FirstTry) -> bool:
    """A try whose table has gone, or that came in a file, cannot be finished here."""
    table = await store.load(first.code) if first.code and not first.over else None
    game = table.room.round if table else None
    return bool(game and (game.number, game.stage) == (first.round, "play"))


async def _team_best(store: Store, player: str, played: str, members: tuple[Member, ...]) -> int:
    """Whoever was not a player here when it was set is known by name."""
    bests: list[int] = [(await read(store, player, "together.")).get(f"together.{played}.any", 0)]
    best: TeamBest
    for key, best in (await read(store, player, f"team.{played}.")).items():
        known = [member.player for member in best.team if member.player]
        same = _team(best.team, known) == _team(members, known)
        if same and key.rpartition(".")[0] == f"team.{played}":
            bests.append(best.levels)
    return max(bests)


def _team(members: Iterable[Member], players: list[str]) -> list[tuple[str, bool]]:
    """The same in any order of seats."""
    return sorted((m.player if m.player in players else known_as(m), m.gentle) for m in members)


def known_as(member: Member) -> str:
    return f"bot {member.bot}" if member.bot else f"named {member.name.casefold()}"
