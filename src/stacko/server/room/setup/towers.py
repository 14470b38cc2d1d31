"""Which tower is dealt, and its way from the lobby through the tray into play."""

import secrets
from datetime import date
from random import Random

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.protocol.requests import Settings
from stacko.protocol.views import numbered_blocks
from stacko.rules import BLOCK_SETS, HOUSE_RULES, STANDARD_SET, Game, RulesError
from stacko.rules.blocks import MIN_BLOCKS
from stacko.rules.sets import block_set, set_name
from stacko.server.days import seed_of
from stacko.server.room.setup.match import start_afresh
from stacko.server.room.setup.party import party_blocks
from stacko.server.room.state import RoomState

_STANDARD = (None, "standard")


def build(state: RoomState, first: int | None, today: date) -> None:
    """Put a tower in the tray. With no `first`, lots decide who builds it."""
    if not state.seats:
        raise RefusedError("no_players", "a game needs at least one player")
    if state.daily and (len(state.seats) > 1 or state.settings.blocks not in _STANDARD):
        # The day's seed is no secret, so the towers that follow it would not be either.
        state.daily, state.seed = None, secrets.randbits(63)
    elif state.daily and not state.day_fixed:
        choose_daily(state, today)
    if first is None:
        first = Random(state.seed).randrange(len(state.seats))
    rules = state.settings.house_rules
    blocks = _blocks(state) or party_blocks(state.settings, len(state.seats))
    game = Game.new(len(state.seats), state.seed, first=first, house_rules=rules, blocks=blocks)
    state.stage, state.start = "build", str(game)
    state.trapped = state.taken_by_stand_in = state.gave_way = False
    state.stood_in = 0


def tidied(settings: Settings) -> Settings:
    """With the block set written as it is kept. Refuses one that cannot be played."""
    if settings.blocks is None:
        return settings
    try:
        blocks = tuple(map(str, block_set(settings.blocks)))
    except RulesError as error:
        raise RefusedError(error.code, str(error)) from None
    name = set_name(settings.blocks) if isinstance(settings.blocks, str) else None
    return replace(settings, blocks=name if name in BLOCK_SETS else blocks)


def _blocks(state: RoomState) -> tuple[str, ...] | None:
    """None for the standard set."""
    chosen = state.settings.blocks
    if chosen is None:
        return state.blocks
    return None if chosen == "standard" else tuple(map(str, block_set(chosen)))


def begin(state: RoomState) -> None:
    state.stage = "play"
    state.round += 1


def begin_from(state: RoomState, game: Game) -> None:
    """Play from a position, and keep its house rules and block set for the games after it."""
    rules = state.settings.house_rules
    added = tuple(rule for rule in HOUSE_RULES if rule in game.house_rules - set(rules))
    state.settings = replace(state.settings, house_rules=tuple(dict.fromkeys(rules + added)))
    blocks = sorted(numbered_blocks(game))
    if len(blocks) >= MIN_BLOCKS and blocks != sorted(map(str, STANDARD_SET)):
        state.blocks = tuple(blocks)
    state.start = str(game)
    begin(state)


def clear_away(state: RoomState, levels: int) -> None:
    """`levels` is how high the fallen tower had stood, or 0."""
    state.stage, state.start = "lobby", None
    state.best_levels = max(state.best_levels, levels if state.settings.together else 0)
    if state.played >= state.settings.games or state.settings.together:
        start_afresh(state)
    choose_next(state)


def choose_next(state: RoomState) -> None:
    if not state.daily:
        state.seed = Random(f"after {state.seed}").getrandbits(63)


def choose_daily(state: RoomState, day: date) -> None:
    state.daily, state.seed = day.isoformat(), seed_of(day)
