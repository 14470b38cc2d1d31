"""A tower's way from the lobby, through the tray, into play, and away again."""

from datetime import date
from random import Random

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.host.formats import TWISTS, deal_of, playable_twists, scoring_of
from stacko.host.formats.teams import sides_of
from stacko.host.seating.seats import add_seat, seat_the_next_game
from stacko.host.stored.state import RoomState, Round
from stacko.protocol.requests import LadderBot, SeatOptions, Settings, TwistName
from stacko.protocol.views import Offer
from stacko.rules import BLOCK_SETS, Game, RulesError
from stacko.rules.sets import block_set, set_name

_OPPONENTS: tuple[LadderBot, ...] = ("sage", "vix", "moss")


def tidied(settings: Settings) -> Settings:
    """With its lists written as they are kept. Refuses a block set that cannot be played."""
    settings = replace(settings, twists=tuple(dict.fromkeys(settings.twists)))
    if settings.blocks is None:
        return settings
    try:
        blocks = tuple(map(str, block_set(settings.blocks)))
    except RulesError as error:
        raise RefusedError(error.code, str(error)) from None
    name = set_name(settings.blocks) if isinstance(settings.blocks, str) else None
    return replace(settings, blocks=name if name in BLOCK_SETS else blocks)


def build(state: RoomState, first: int | None, today: date, twist: TwistName | None = None) -> None:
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
    _lay(state, game, twist)


def choose_twist(state: RoomState, name: TwistName | None) -> None:
    now, twist, seed = state.round, TWISTS[name], state.deal.seed
    game = twist.rebuild(Game.parse(now.start or ""), seed)
    now.start, now.twist, now.offer = str(game), name, None
    now.marked, now.fuse = twist.mark(game, seed), twist.pass_fuse(None, 0, game.players)


def begin(state: RoomState) -> None:
    if offer := state.round.offer:
        choose_twist(state, offer.twists[0])
    state.round.stage = "play"
    state.round.number += 1
    state.score.twists += [state.round.twist] if state.round.twist else []


def begin_at_once(state: RoomState, game: Game) -> None:
    """With no tray. Bots take the seats that are missing."""
    for bot in _OPPONENTS[: game.players - len(state.roster.seats)]:
        add_seat(state.roster, SeatOptions(bot=bot), None)
    _lay(state, game, None)
    if state.round.start != str(game):
        raise RefusedError("bad_options", f"the twist {state.round.twist} builds its own tower")
    begin(state)


def clear_away(state: RoomState) -> None:
    state.round = Round(state.round.number)
    scoring_of(state.settings).clear_away(state)
    deal_of(state).choose_next(state)
    seat_the_next_game(state)


def _lay(state: RoomState, game: Game, twist: TwistName | None) -> None:
    """Unless it has its `twist` already, the game gets one, or an offer of two."""
    sides, scoring = sides_of(state, game.to_move), scoring_of(state.settings)
    state.round = Round(state.round.number, "build", str(game))
    state.round.teams = sides if len(sides) < game.players else ()
    dealt = scoring.twists_on_offer(state, playable_twists(state.settings))
    names = (twist,) if twist else tuple(each.name for each in dealt if each.name)
    if len(names) > 1:
        state.round.offer = Offer(scoring.picker(state), names)
    elif names:
        choose_twist(state, names[0])
