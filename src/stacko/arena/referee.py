"""A match's games, one at a time. A bot that misbehaves forfeits."""

from math import inf
from typing import TYPE_CHECKING

from stacko.arena.isolation.proxy import IsolatedPlayer
from stacko.arena.loading import load, strategy_of
from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.players import Contestant, ForfeitError, LocalPlayer, decide
from stacko.arena.repeating import command_for
from stacko.bots.bot import Weighed
from stacko.rules import Game, Move

if TYPE_CHECKING:  # A match with steady hands has no need to load the physics.
    from stacko.table import Table


class Referee:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._players = [_player(match, entrant) for entrant in range(len(match.bots))]

    def play(self, number: int) -> Result:
        if self.match.hand is None:
            return self._seat(number).play(None)
        from stacko.table import Table

        table = Table(self.match.start(number), seed=self.match.tower_seed(number))
        return self._seat(number).play(table)

    def record(self, number: int) -> tuple[Result, bytes]:
        """What `play` gives, and the game's record."""
        from stacko.arena.recording import RecordingTable

        match, game = self.match, self._seat(number)
        physics = match.hand is not None
        table = RecordingTable(match.start(number), seed=match.tower_seed(number), physics=physics)
        result = game.play(table if physics else None)
        table.act_out(game.steady_moves)
        return result, table.finish(result.seats)

    def close(self) -> None:
        """End the bots' processes. Safe to call from another thread."""
        for player in self._players:
            player.close()

    def _seat(self, number: int) -> "_RefereedGame":
        match = self.match
        for player in self._players:
            player.load()
        seated = [self._players[match.entrant(number, seat)] for seat in range(len(match.bots))]
        return _RefereedGame(match, number, seated)


def _player(match: Match, entrant: int) -> Contestant:
    name = match.bots[entrant]
    strategy = strategy_of(name)
    # Built-in bots share no state and always answer, so a process would only slow them down.
    must_be_cut_short = strategy in ("expert", "veteran") and match.seconds > match.move_limit
    if strategy and not must_be_cut_short:
        # Their work is counted in positions, so a slow machine must not make them forfeit.
        return LocalPlayer(load(name, match.seconds), match.limit or inf)
    return IsolatedPlayer(name, match.seconds, match.move_limit, match.import_seed(entrant))


class _RefereedGame:
    def __init__(self, match: Match, number: int, players: list[Contestant]) -> None:
        self._match = match
        self._number = number
        self._players = players
        self._game = match.start(number)
        self.steady_moves: list[Move] = []
        self._stacked = 0
        self._simulated_seconds = 0.0
        self._answering = 0
        """The seat that a forfeit would be charged to."""

    def play(self, table: "Table | None") -> Result:
        """With no table, the rules alone decide."""
        match = self._match
        try:
            for seat in range(len(self._players)):
                self._player(seat).start_game(match.seat_seed(self._number, seat))
            if table is None:
                self._play_with_steady_hands()
            else:
                self._play_with_physics(table)
            self._check_everyone_is_alive()
        except ForfeitError as error:
            command = command_for(match, self._number)
            forfeit = Forfeit(str(error), str(self._game), error.traceback, command)
            return self._result(self._answering, forfeit)
        return self._result(self._game.to_move)

    def _play_with_steady_hands(self) -> None:
        while not (game := self._game).outcome:
            move, _ = self._ask(game, ranked=False)[0]
            self._game = game.play(move)
            self.steady_moves.append(move)
            self._stacked += move.kind == "stack"

    def _play_with_physics(self, table: "Table") -> None:
        from stacko.bots.hands import make_hand, play_move

        match, number = self._match, self._number
        hands = [
            make_hand(hand, match.seat_seed(number, seat))
            for seat, hand in enumerate(match.hands(number))
        ]
        while not (game := self._game).outcome:
            self._player(game.to_move).remember(table.sight().remembered)
            play_move(table, hands[game.to_move], self._ask(game, ranked=True))
            self._game, self._stacked = table.game, table.stacked
            self._simulated_seconds = table.simulated_seconds

    def _ask(self, game: Game, ranked: bool) -> Weighed:
        self._check_everyone_is_alive()
        return decide(self._player(game.to_move), game, ranked)

    def _check_everyone_is_alive(self) -> None:
        for seat in range(len(self._players)):
            self._player(seat).check_alive()

    def _player(self, seat: int) -> Contestant:
        self._answering = seat
        return self._players[seat]

    def _result(self, loser: int, forfeit: Forfeit | None = None) -> Result:
        seats = self._match.seats(self._number)
        return Result(self._number, seats, loser, self._stacked, self._simulated_seconds, forfeit)
