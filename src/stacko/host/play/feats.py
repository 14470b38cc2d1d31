"""Counts what each player's recorded moves amount to, for the honours at the end of a match."""

from stacko.host.stored.state import RoomState
from stacko.protocol.views import Feat, filled_slots
from stacko.rules import Game, Move
from stacko.rules.blocks import NUMBERS


def note_take(state: RoomState, before: Game, take: Move | None) -> None:
    """`take` is None if the tower fell first."""
    if take:
        state.round.take = before.blocks_above(take.level), take.slot == "b"
    if state.round.trapped and before.previous is not None:
        _count(state, before.previous, "traps")
    tallest = state.score.tallest
    if not tallest or filled_slots(before) > filled_slots(Game.parse(tallest)):
        state.score.tallest = str(before)


def note_stack(state: RoomState, before: Game, after: Game, close_call: bool) -> None:
    assert before.held
    seat, (load, centre) = before.to_move, state.round.take
    _count(state, seat, "blocks")
    _count(state, seat, "centres", centre)
    _count(state, seat, "close_calls", close_call)
    _count(state, seat, "actions", before.held.face not in NUMBERS)
    feats = state.roster.seats[seat].tally.feats
    feats["load"] = max(feats.get("load", 0), load)
    feats["summit"] = max(feats.get("summit", 0), len(after.levels))


def note_fall(state: RoomState, game: Game) -> None:
    for seat in range(game.players):
        _count(state, seat, "toppled" if seat == game.to_move else "stood")
        _count(state, seat, "gold", state.round.gold.count(seat))


def _count(state: RoomState, seat: int, feat: Feat, times: int = 1) -> None:
    feats = state.roster.seats[seat].tally.feats
    feats[feat] = feats.get(feat, 0) + times
