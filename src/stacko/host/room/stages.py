"""Who may change the settings and the stage, and what each change does."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from stacko.errors import RefusedError
from stacko.host.formats import change_settings, deal_of
from stacko.host.formats.teams import mates_of
from stacko.host.room import towers
from stacko.host.seating.asker import Asker, require_stage
from stacko.host.seating.calls import make_call
from stacko.host.seating.changes import change_seats
from stacko.host.stored.state import RoomState
from stacko.protocol import requests as ask
from stacko.rules import Game


def arrange(state: RoomState, asker: Asker, change: ask.Arrangement) -> None:
    """`state` should be a copy until it has been stored."""
    stage = state.round.stage
    match change:
        case ask.Configure():
            given = {name: v for name, v in asdict(change.settings).items() if v is not UNSET}
            _configure(state, asker, towers.tidied(replace(state.settings, **given)))
        case ask.Start():
            # A table of programs has no host.
            if state.roster.host or not state.roster.held_by(asker.guest):
                asker.host_only()
            require_stage(stage == "lobby", "the game has already been started")
            towers.build(state, state.settings.first, asker.today)
        case ask.Shuffle():
            _builder_only(state, asker)
            require_stage(deal_of(state).can_shuffle, "this tower cannot be shuffled")
            require_stage(not state.round.offer, "a twist is being picked")
            deal_of(state).choose_next(state)
            towers.build(state, _builder(state), asker.today, state.round.twist)
        case ask.Pick():
            _pick(state, asker, change.twist)
        case ask.Lift():
            _builder_only(state, asker)
            towers.begin(state)
        case ask.Rematch():
            _rematch(state, asker, change.trial)
        case ask.Reopen():
            asker.host_only()
            require_stage(bool(asker.fallen) or stage == "build", "finish the game first")
            towers.clear_away(state)
        case ask.Call():
            make_call(state, asker, change)
        case _:
            change_seats(state, asker, change)


def _configure(state: RoomState, asker: Asker, settings: ask.Settings) -> None:
    asker.host_only()
    if state.round.stage != "lobby":
        rest = replace(settings, timer=state.settings.timer, hints=state.settings.hints)
        require_stage(rest == state.settings, "only the timer and hints change during a game")
    if settings.first and settings.first >= len(state.roster.seats):
        raise RefusedError("no_such_seat", f"there is no seat {settings.first}")
    change_settings(state, settings)


def _pick(state: RoomState, asker: Asker, twist: ask.TwistName) -> None:
    offer = state.round.offer
    if not offer or twist not in offer.twists:
        raise RefusedError("wrong_stage", "that twist is not on offer")
    if not {*mates_of(state, offer.seat)} & {*state.roster.seats_of(asker.guest)}:
        raise RefusedError("not_your_pick", "whoever is in last place picks the twist")
    towers.choose_twist(state, twist)


def _rematch(state: RoomState, asker: Asker, trial: str | None) -> None:
    roster = state.roster
    if not (asker.is_host or roster.held_by(asker.guest)):
        raise RefusedError("not_seated", "only the players can ask for a rematch")
    if game := deal_of(state).deal_again(state, trial):
        if roster.seats[game.to_move].guest != asker.guest:
            raise RefusedError("not_seated", "only its player can begin it again")
        towers.begin_at_once(state, game)
        return
    if state.round.number and state.round.stage != "play":
        return  # Someone else pressed first.
    require_stage(bool(asker.fallen), "the game is not over")
    after = _builder(state) + 1
    rotation = roster.seats[after:] + roster.seats[:after]
    staying = [seat for seat in (*rotation, *roster.waiting) if not seat.vacated]
    towers.clear_away(state)
    if len(staying) >= min(2, len(rotation)):
        towers.build(state, roster.seats.index(staying[0]), asker.today)


def _builder(state: RoomState) -> int:
    assert state.round.start
    return Game.parse(state.round.start).to_move


def _builder_only(state: RoomState, asker: Asker) -> None:
    require_stage(state.round.stage == "build", "the tower is not in the tray")
    if state.roster.seats[_builder(state)].guest != asker.guest:
        asker.host_only()
