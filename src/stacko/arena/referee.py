"""A match's games, one at a time. A bot that misbehaves forfeits."""

from stacko.arena.isolation.proxy import IsolatedPlayer
from stacko.arena.loading import load, strategy_of
from stacko.arena.match import Forfeit, Match, Result
from stacko.arena.players import Contestant, ForfeitError, LocalPlayer, illegal
from stacko.bots.bot import Weighed, led_by
from stacko.rules import Game, RulesError


class Referee:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._players = [_player(match, entrant) for entrant in range(len(match.bots))]

    def play(self, number: int) -> Result:
        match = self._match
        for player in self._players:
            player.load()
        seated = [self._players[match.entrant(number, seat)] for seat in range(len(match.bots))]
        return _RefereedGame(match, number, seated).play()

    def close(self) -> None:
        """End the bots' processes. Safe to call from another thread."""
        for player in self._players:
            player.close()


def _player(match: Match, entrant: int) -> Contestant:
    name = match.bots[entrant]
    strategy = strategy_of(name)
    # Built-in bots share no state and always answer, so a process would only slow them down.
    must_be_cut_short = strategy in ("expert", "veteran") and match.seconds > match.move_limit
    if strategy and not must_be_cut_short:
        return LocalPlayer(load(name, match.seconds), match.move_limit)
    return IsolatedPlayer(name, match.seconds, match.move_limit, match.import_seed(entrant))


class _RefereedGame:
    def __init__(self, match: Match, number: int, players: list[Contestant]) -> None:
        self._match = match
        self._number = number
        self._players = players
        self._game = match.start(number)
        self._stacked = 0
        self._simulated_seconds = 0.0
        self._answering = 0
        """The seat that a forfeit would be charged to."""

    def play(self) -> Result:
        match = self._match
        try:
            for seat in range(len(self._players)):
                self._player(seat).start_game(match.seat_seed(self._number, seat))
            if match.hand is None:
                self._play_with_steady_hands()
            else:
                self._play_with_physics()
            self._check_everyone_is_alive()
        except ForfeitError as error:
            return self._result(self._answering, Forfeit(str(error), str(self._game)))
        return self._result(self._game.to_move)

    def _play_with_steady_hands(self) -> None:
        while not (game := self._game).outcome:
            move, _ = self._ask(game, ranked=False)[0]
            self._game = game.play(move)
            self._stacked += move.kind == "stack"

    def _play_with_physics(self) -> None:
        from stacko.bots.hands import make_hand, play_move
        from stacko.table import Table

        match, number = self._match, self._number
        table = Table(self._game, seed=match.tower_seed(number))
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
        choices = self._player(game.to_move).choose(game, ranked)
        if not choices:
            raise ForfeitError("weighed no moves")
        # A hand may fall back on a later choice, so each of them has to be legal.
        for choice in choices:
            try:
                game.check(choice.move)
            except RulesError as error:
                raise illegal(choice.shown, error) from None
        if ranked and choices[0].worth is None:
            return led_by(choices[0].move, game)
        return [(choice.move, choice.worth or 0.0) for choice in choices]

    def _check_everyone_is_alive(self) -> None:
        for seat in range(len(self._players)):
            self._player(seat).check_alive()

    def _player(self, seat: int) -> Contestant:
        self._answering = seat
        return self._players[seat]

    def _result(self, loser: int, forfeit: Forfeit | None = None) -> Result:
        seats = self._match.seats(self._number)
        return Result(self._number, seats, loser, self._stacked, self._simulated_seconds, forfeit)
