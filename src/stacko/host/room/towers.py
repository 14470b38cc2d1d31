"""A tower's way from the lobby, through the tray, into play, and away again."""

from datetime import date
from random import Random

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.host.formats import deal_of, scoring_of
from stacko.host.seating.seats import add_seat, seat_the_next_game
from stacko.host.stored.state import RoomState, Round
from stacko.protocol.requests import LadderBot, SeatOptions, Settings
from stacko.rules import BLOCK_SETS, Game, RulesError
from stacko.rules.sets import block_set, set_name

_OPPONENTS: tuple[LadderBot, ...] = ("sage", "vix", "moss")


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


def build(state: RoomState, first: int | None, today: date) -> None:
    """Put a tower in the tray. With no `first`, lots decide who builds it."""
    settings, seats = state.settings, len(state.roster.seats)
    if not seats:
        raise RefusedError("no_players", "a game needs at least one player")
    deal_of(state).before_building(state, today)
    seed, chosen = state.deal.seed, settings.blocks or scoring_of(settings).blocks(settings, seats)
    game = Game.new(
        seats,
        seed,
        first=Random(seed).randrange(seats) if first is None else first,
        house_rules=settings.house_rules,
        blocks=block_set(chosen or "standard"),
    )
    state.round = Round(state.round.number, "build", str(game))


def begin(state: RoomState) -> None:
    state.round.stage = "play"
    state.round.number += 1


def begin_at_once(state: RoomState, game: Game) -> None:
    """With no tray. Bots take the seats that are missing."""
    for bot in _OPPONENTS[: game.players - len(state.roster.seats)]:
        add_seat(state.roster, SeatOptions(bot=bot), None)
    state.round = Round(state.round.number, start=str(game))
    begin(state)


def clear_away(state: RoomState) -> None:
    state.round = Round(state.round.number)
    scoring_of(state.settings).clear_away(state)
    deal_of(state).choose_next(state)
    seat_the_next_game(state)
