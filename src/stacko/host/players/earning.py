"""What the players have earned so far in a game. It is stored with the move that earned it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal, get_args

from stacko.host.formats import deal_of, scoring_of
from stacko.host.formats.teams import mates_of
from stacko.host.players.entries import FirstTry, TableVisit, TeamBest, entry
from stacko.host.players.stakes import note_best
from stacko.host.stored.model import Entry
from stacko.host.stored.state import RoomState
from stacko.protocol.players import GameResult
from stacko.protocol.requests import LadderBot
from stacko.protocol.views import filled_slots
from stacko.rules import SLOTS, Game, Outcome


def visits(state: RoomState, now: int) -> list[Entry]:
    """Puts the table on each of its players' lists."""
    if not deal_of(state).listed:
        return []
    players = {seat.player for seat in state.roster.staying if seat.player}
    return [entry(player, f"table.{state.code}", TableVisit(now)) for player in players]


def earned(state: RoomState, game: Game, stacked: int) -> list[Entry]:
    """Notes in `state` how far its best has got. A stand-in's blocks do not count."""
    stakes, own = state.stakes, stacked - state.round.stood_in
    unit = scoring_of(state.settings).best_unit(game.players) if stakes.key else None
    if unit and own:
        filled = filled_slots(game)
        stakes.reached = (
            own if unit == "blocks" else -((state.round.stood_in - filled) // len(SLOTS))
        )
        note_best(state)
    return [
        entry(seat.player, key, value)
        for number, (seat, member) in enumerate(
            zip(state.roster.seats, stakes.members, strict=False)
        )
        if seat.player and seat.player == member.player and not seat.vacated
        for key, value in _results(state, game, number, own)
    ]


def _results(state: RoomState, game: Game, seat: int, own: int) -> Iterator[tuple[str, object]]:
    stakes, over = state.stakes, game.outcome is not None
    if (awards := scoring_of(state.settings).awards(state)) is not None:
        yield from awards.items() if seat not in state.round.helped else ()
        return
    if stakes.reached and stakes.key.startswith("best."):
        for key in {stakes.key, f"{stakes.key.rpartition('.')[0]}.any"}:
            yield key, stakes.reached
    elif stakes.reached and (stakes.reached >= stakes.best or over):
        yield stakes.key, TeamBest(max(stakes.best, stakes.reached), stakes.members)
    if stakes.first_try:
        deal, number = state.deal, state.round.number
        began = datetime.fromtimestamp(stakes.began + 60 * deal.utc_offset, UTC).date()
        on_the_day = began.isoformat() == deal.day or not deal.day_fixed
        yield f"day.{deal.day}", FirstTry(own, over, on_the_day, stakes.hinted, state.code, number)
    if game.outcome and seat not in state.round.helped:
        yield from _at_the_fall(state, game.outcome, seat, own)


def _at_the_fall(
    state: RoomState, outcome: Outcome, seat: int, own: int
) -> Iterator[tuple[str, object]]:
    members, number = state.stakes.members, state.round.number
    side = mates_of(state, seat)
    others = [n for n in range(len(members)) if n not in side and n not in state.round.helped]
    result: Literal["won", "toppled", "stood", "alone", "together"]
    if scoring_of(state.settings).cooperative:
        result = "together"
    elif len(members) == 1:
        result = "alone"
    else:
        result = (
            "won" if outcome.winner in side else "toppled" if outcome.loser in side else "stood"
        )
    winner = others.index(outcome.winner) if outcome.winner in others else None
    company = tuple(members[other] for other in others)
    played = GameResult(state.stakes.began, result, own, company, winner, state.code, number)
    yield f"game.{state.stakes.game}", played
    if result == "won" and len(members) == 2 and others and not state.round.twist:
        rival = state.roster.seats[others[0]]
        if rival.bot in get_args(LadderBot) and not rival.hand:
            yield f"{'beatenGently' if members[seat].gentle else 'beaten'}.{rival.bot}", 1
