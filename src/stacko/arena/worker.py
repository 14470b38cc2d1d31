"""A process that referees games one at a time. No code of a user's bot runs in it."""

from msgspec import Struct

from stacko.arena.isolation.process import Process
from stacko.arena.match import Match
from stacko.arena.referee import Played, Referee
from stacko.bots.custom.asking import ForfeitError
from stacko.rules import SetupError


class Order(Struct):
    match: Match
    number: int
    recorded: bool


Filled = tuple[Order, Played]


class Worker(Process):
    def __init__(self) -> None:
        super().__init__(_Referees)

    def play(self, order: Order) -> Filled:
        try:
            return order, self.call("play", order, returns=Played)
        except ForfeitError as error:
            message = f"the referee of game {order.number} {error}"
            raise SetupError("process_ended", message) from None


class _Referees:
    """The bots' processes last for as long as the games are of the same match."""

    _referee: Referee | None = None

    def play(self, order: Order) -> Played:
        if self._referee and self._referee.match != order.match:
            self._referee.close()
            self._referee = None
        self._referee = self._referee or Referee(order.match)
        return self._referee.play(order.number, order.recorded)
