"""Who may change the seats, the settings and the stage, and what each change does."""

from dataclasses import dataclass

from msgspec.structs import replace

from stacko.rules import Game
from stacko.server import requests as ask
from stacko.server.party import Party, Seat, checked_name
from stacko.table.commands import RefusedError


@dataclass(frozen=True, slots=True)
class Arranger:
    """Makes one guest's change to `party`, which should be a copy until it has been stored."""

    party: Party
    guest: str
    is_host: bool
    game_over: bool

    def arrange(self, change: ask.Arrangement) -> None:
        party = self.party
        match change:
            case ask.Sit():
                self._sit(change)
            case ask.Edit():
                self._edit(change)
            case ask.Remove():
                self._own_or_host(change.seat)
                self._free(change.seat)
            case ask.Leave():
                self._leave()
            case ask.Configure():
                self._configure(change.settings)
            case ask.Start():
                self._host_only()
                self._when(party.stage == "lobby", "the game has already been started")
                party.build(party.settings.first)
            case ask.Shuffle():
                self._builder_only()
                self._when(not party.daily, "the tower of the day cannot be shuffled")
                party.next_tower()
                party.build(self._builder())
            case ask.Lift():
                self._builder_only()
                party.begin()
            case ask.Rematch():
                self._rematch()
            case ask.Reopen():
                self._host_only()
                self._when(self.game_over or party.stage == "build", "finish the game first")
                self._clear_away()

    def _sit(self, change: ask.Sit) -> None:
        if change.bot:
            self._host_only()
        self._when(
            self.party.stage == "lobby" or self.game_over, "seats do not change during a game"
        )
        self.party.add_seat(ask.SeatOptions(change.name, change.bot, change.hand), self.guest)
        self.party.host = self.party.host or self.guest

    def _edit(self, change: ask.Edit) -> None:
        seat = self._own_or_host(change.seat)
        self._when(self.party.stage == "lobby", "seats are changed in the lobby")
        if change.bot and not seat.bot:
            raise RefusedError("not_a_bot", "a person sits there")
        if change.name is not None:
            seat.name = checked_name(change.name)
        if change.bot:
            seat.bot, seat.hand = change.bot, None
        seat.hand = change.hand or seat.hand

    def _leave(self) -> None:
        party = self.party
        for number in reversed(party.seats_of(self.guest)):
            self._free(number)
        if party.host == self.guest:
            party.host = next((seat.guest for seat in party.seats if seat.guest), None)

    def _configure(self, settings: ask.Settings) -> None:
        self._host_only()
        party = self.party
        if party.stage != "lobby":
            rest = replace(settings, timer=party.settings.timer, hints=party.settings.hints)
            self._when(rest == party.settings, "only the timer and hints change during a game")
        if settings.first:
            self._seat(settings.first)
        party.settings = settings

    def _rematch(self) -> None:
        party = self.party
        if not (self.is_host or party.seats_of(self.guest)):
            raise RefusedError("not_seated", "only the players can ask for a rematch")
        self._when(self.game_over, "the game is not over")
        after = self._builder() + 1
        rotation = party.seats[after:] + party.seats[:after]
        staying = [seat for seat in rotation if not seat.vacated]
        self._clear_away()
        if len(staying) >= min(2, len(rotation)):
            party.build(next(n for n, seat in enumerate(party.seats) if seat is staying[0]))

    def _clear_away(self) -> None:
        party = self.party
        party.stage, party.start = "lobby", None
        party.next_tower()
        for number in reversed(range(len(party.seats))):
            if party.seats[number].vacated:
                self._free(number)

    def _free(self, number: int) -> None:
        party = self.party
        if party.stage != "lobby":
            seat = party.seats[number]
            seat.guest, seat.bot, seat.vacated = None, seat.bot or "medium", True
            return
        del party.seats[number]
        first = party.settings.first
        if first and first >= number:
            party.settings = replace(party.settings, first=first - 1 if first > number else 0)

    def _builder(self) -> int:
        assert self.party.start
        return Game.parse(self.party.start).to_move

    def _seat(self, number: int) -> Seat:
        if number >= len(self.party.seats):
            raise RefusedError("no_such_seat", f"there is no seat {number}")
        return self.party.seats[number]

    def _own_or_host(self, number: int) -> Seat:
        seat = self._seat(number)
        if seat.guest != self.guest:
            self._host_only()
        return seat

    def _builder_only(self) -> None:
        self._when(self.party.stage == "build", "the tower is not in the tray")
        self._own_or_host(self._builder())

    def _host_only(self) -> None:
        if not self.is_host:
            raise RefusedError("not_host", "only the host can do that")

    @staticmethod
    def _when(allowed: bool, reason: str) -> None:
        if not allowed:
            raise RefusedError("wrong_stage", reason)
