"""One game between bots, in which a bot that misbehaves forfeits."""

import random
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from stacko.arena.loading import describe, load
from stacko.arena.match import Match, Result
from stacko.arena.reports import Answered, Report, Thinking, overran
from stacko.bots.bot import Bot, Weighed, led_by, weigh
from stacko.rules import Game, Move, RulesError
from stacko.rules.errors import quote

T = TypeVar("T")


class _ForfeitError(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


class _IllegalChoiceError(Exception):
    pass


class Referee:
    def __init__(self, match: Match, number: int, report: Callable[[Report], None]) -> None:
        self._match = match
        self._number = number
        self._report = report
        self._seats = match.seats(number)
        self._game = match.start(number)
        self._stacked = 0
        self._simulated_seconds = 0.0

    def play(self) -> Result:
        makers = [load(name, self._match.seconds) for name in self._seats]
        seeds = [self._match.seat_seed(self._number, seat) for seat in range(len(makers))]
        # Bots that draw on the shared generator repeat their games too.
        random.seed(seeds[0])
        try:
            bots = [self._ask(seat, partial(make, seeds[seat])) for seat, make in enumerate(makers)]
            if self._match.hand is None:
                self._play_with_steady_hands(bots)
            else:
                self._play_with_physics(bots, self._match.hand)
        except _ForfeitError as forfeit:
            return forfeit.result
        return self._result(self._game.to_move)

    def _play_with_steady_hands(self, bots: list[Bot]) -> None:
        while not (game := self._game).outcome:
            move = self._ask(game.to_move, partial(_choice, bots[game.to_move], game))
            self._game = game.play(move)
            self._stacked += move.kind == "stack"

    def _play_with_physics(self, bots: list[Bot], hand: str) -> None:
        from stacko.bots.hands import make_hand, play_move
        from stacko.table import Table

        match, number = self._match, self._number
        table = Table(self._game, seed=match.tower_seed(number))
        hands = [make_hand(hand, match.seat_seed(number, seat)) for seat in range(len(bots))]
        while not (game := self._game).outcome:
            choices = self._ask(game.to_move, partial(_choices, bots[game.to_move], game))
            play_move(table, hands[game.to_move], choices)
            self._game, self._stacked = table.game, table.stacked
            self._simulated_seconds = table.simulated_seconds

    def _ask(self, seat: int, question: Callable[[], T]) -> T:
        """Run a bot's own code, on its clock."""
        thinking = Thinking(self._result(seat), str(self._game))
        self._report(thinking)
        started = monotonic()
        try:
            answer = question()
        except _IllegalChoiceError as error:
            raise _ForfeitError(thinking.forfeited(str(error))) from None
        except BaseException as error:
            raise _ForfeitError(thinking.forfeited(f"raised {describe(error)}")) from None
        if monotonic() - started > self._match.move_limit:
            raise _ForfeitError(thinking.forfeited(overran(self._match.move_limit)))
        self._report(Answered())
        return answer

    def _result(self, loser: int) -> Result:
        return Result(self._number, self._seats, loser, self._stacked, self._simulated_seconds)


def _choice(bot: Bot, game: Game) -> Move:
    return _legal(bot.choose(game), game)


def _choices(bot: Bot, game: Game) -> Weighed:
    """A hand may fall back on a later choice, so each of them has to be legal."""
    if not hasattr(bot, "weigh"):
        return led_by(_choice(bot, game), game)
    if choices := [(_legal(move, game), float(worth)) for move, worth in weigh(bot, game)]:
        return choices
    raise _IllegalChoiceError("weighed no moves")


def _legal(choice: Move | str, game: Game) -> Move:
    try:
        move = choice if isinstance(choice, Move) else Move.parse(choice)
        game.check(move)
    except RulesError as error:
        shown = choice if isinstance(choice, Move) else quote(choice)
        raise _IllegalChoiceError(f"played {shown}, which is illegal: {error}") from None
    return move
