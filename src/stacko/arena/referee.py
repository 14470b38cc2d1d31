"""A match's games, one at a time. A bot that misbehaves forfeits."""

from math import inf
from typing import TYPE_CHECKING, NamedTuple

from stacko.arena.isolation.player import IsolatedPlayer
from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.repeating import command_for
from stacko.bots.custom.asking import ForfeitError, LocalPlayer, checked
from stacko.bots.custom.loading import load, strategy_of

if TYPE_CHECKING:
    from stacko.arena.simulating import SimulatedTable


class Played(NamedTuple):
    result: Result
    record: bytes
    """Empty unless it was asked for."""


class Referee:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._players = [_player(match, entrant) for entrant in range(len(match.bots))]
        self._answering = 0
        """The seat that a forfeit would be charged to."""

    def play(self, number: int, recorded: bool = False) -> Played:
        if self.match.hand is None and not recorded:
            return Played(self._play(number, None), b"")
        # Late, because the rules alone have no need to load the physics.
        from stacko.arena.simulating import SimulatedTable

        table = SimulatedTable(self.match, number, recorded)
        result = self._play(number, table)
        return Played(result, table.record(result.seats) if recorded else b"")

    def close(self) -> None:
        for player in self._players:
            if isinstance(player, IsolatedPlayer):
                player.process.close()

    def _play(self, number: int, table: "SimulatedTable | None") -> Result:
        match = self.match
        game, stacked, forfeit = match.start(number), 0, None
        try:
            for seat in range(game.players):
                self._seated(number, seat).start_game(match.seat_seed(number, seat))
            while not game.outcome:
                self._check_everyone_is_alive(number)
                senses = table.senses() if table else None
                answer = self._seated(number, game.to_move).choose(game, senses)
                decision = checked(answer, game, senses)
                held, game = game.held, table.play(decision) if table else game.play(decision.move)
                stacked += bool(held and not game.held)
            self._check_everyone_is_alive(number)
        except ForfeitError as error:
            forfeit = Forfeit(str(error), str(game), error.traceback, command_for(match, number))
        loser = self._answering if forfeit else game.to_move
        seconds = table.simulated_seconds if table and table.physics else 0.0
        return Result(number, match.seats(number), loser, stacked, seconds, forfeit)

    def _check_everyone_is_alive(self, number: int) -> None:
        for seat in range(len(self._players)):
            if isinstance(player := self._seated(number, seat), IsolatedPlayer):
                player.process.check_alive()

    def _seated(self, number: int, seat: int) -> LocalPlayer | IsolatedPlayer:
        self._answering = seat
        return self._players[self.match.entrant(number, seat)]


def _player(match: Match, entrant: int) -> LocalPlayer | IsolatedPlayer:
    name = match.bots[entrant]
    strategy = strategy_of(name)
    # Built-in bots share no state and always answer, so a process would only slow them down.
    must_be_cut_short = strategy in ("expert", "veteran") and match.seconds > match.move_limit
    if strategy and not must_be_cut_short:
        # Their work is counted in positions, so a slow machine must not make them forfeit.
        return LocalPlayer(load(name, match.seconds), match.limit or inf)
    return IsolatedPlayer(name, match.seconds, match.move_limit, match.import_seed(entrant))
