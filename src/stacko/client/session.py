"""A bot's stay at a table: it sits down, plays, comes back after a dropped link, and leaves."""

from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic, sleep
from typing import NamedTuple

from stacko.client.between_games import due
from stacko.client.connection import ClientSocket, DroppedError
from stacko.client.link import LinkError
from stacko.client.player import BotPlayer
from stacko.errors import RefusedError, StackoError
from stacko.protocol.requests import Leave, Sit
from stacko.protocol.views import RoomView
from stacko.rules import Game
from stacko.terminal import plain

_TICK = 1 / 30
_FIRST_DELAY, _LONGEST_DELAY = 0.25, 5.0
_SECONDS_TO_LEAVE = 3.0
_RETRY_SECONDS = 1.0
_PASSING = ("too_fast", "server_busy", "store_failed", "store_gone", "disk_full")


class GamePlayed(NamedTuple):
    seat: int
    game: Game
    """As it ended."""


class BotSession:
    def __init__(
        self,
        address: str,
        name: str,
        bot: BotPlayer,
        games: int | None,
        say: Callable[[str], object],
    ) -> None:
        self._address, self._name, self._bot, self._games = address, name, bot, games
        self._say, self._said = say, ""
        self._token: str | None = None
        self._reached = False
        self._delay = 0.0
        """Before the next try at connecting. 0 while connected."""
        self._playing: tuple[int, int] | None = None
        """The round and the seat."""
        self._played: list[GamePlayed] = []

    def run(self) -> list[GamePlayed]:
        try:
            while self._games is None or len(self._played) < self._games:
                try:
                    with closing(self._connect()) as connection:
                        self._stay(connection)
                except DroppedError as dropped:
                    self._back_off(str(dropped))
            return self._played
        except RefusedError as error:
            if error.code == "replaced":
                # The seat is someone else's to give up now.
                self._token = None
            raise
        finally:
            self._leave()

    def _connect(self) -> ClientSocket:
        try:
            connection = ClientSocket(self._address)
        except LinkError:
            if self._reached:
                raise DroppedError from None
            raise
        self._reached = True
        return connection

    def _stay(self, connection: ClientSocket) -> None:
        connection.greet(self._token)
        self._token = connection.token
        if self._delay:
            self._delay = 0.0
            self._tell("Connected again.")
        self._bot.let_go()
        self._note(connection)
        while self._games is None or len(self._played) < self._games:
            began = monotonic()
            self._arrange(connection)
            self._bot.tick(connection)
            connection.listen(began + _TICK - monotonic())
            self._note(connection)

    def _arrange(self, connection: ClientSocket) -> None:
        room, me = connection.room, connection.guest
        if any(guest.removed for guest in room.guests if guest.guest == me):
            raise RefusedError("removed", "the host has removed the bot from the table")
        seated = any(seat.guest == me for seat in room.seats + room.waiting)
        request = due(room, me, rematches=self._games is not None) if seated else Sit(self._name)
        if not request:
            return
        try:
            connection.ask(request)
        except RefusedError as error:
            # Any other request may just have crossed with someone else's.
            if error.code == "replaced" or not (seated or error.code in _PASSING):
                raise
            connection.listen(_RETRY_SECONDS)
            return
        if isinstance(request, Sit):
            self._tell_seat(connection.room, me)

    def _tell_seat(self, room: RoomView, me: str) -> None:
        for number, seat in enumerate(room.seats + room.waiting):
            if seat.guest == me:
                late = room.game and number >= room.game.players
                until = "the next game" if late else "the game to start"
                self._tell(f"Seated at table {room.code} as {seat.name}. Waiting for {until}.")

    def _note(self, connection: ClientSocket) -> None:
        """Tell of each game's start and end."""
        room, endings = connection.room, connection.view.endings
        # A rematch may have followed so soon that the room no longer shows the fall.
        while endings:
            ended = endings.pop(0)
            if ended.game and self._playing and self._playing[0] == ended.round:
                game = Game.parse(ended.game.position)
                self._played.append(GamePlayed(self._playing[1], game))
                self._playing = None
                self._tell(f"{_name(ended, game.to_move)} knocked it over.")
        if room.stage == "play" and room.game and room.game.loser is None:
            seats = range(room.game.players)
            mine = next((n for n in seats if room.seats[n].guest == connection.guest), None)
            if mine is not None and self._playing != (room.round, mine):
                self._playing = (room.round, mine)
                self._tell(f"Game {room.round}: {', '.join(_name(room, n) for n in seats)}.")

    def _back_off(self, why: str) -> None:
        if not self._delay:
            self._tell(f"No connection{f': {why}' if why else ''}. Trying again…")
        self._delay = min(max(2 * self._delay, _FIRST_DELAY), _LONGEST_DELAY)
        sleep(self._delay)

    def _leave(self) -> None:
        """On a new socket, because Ctrl-C may have cut a message on the old one in half."""
        if self._token:
            with (
                suppress(StackoError, DroppedError),
                closing(ClientSocket(self._address, _SECONDS_TO_LEAVE)) as connection,
            ):
                connection.greet(self._token)
                connection.ask(Leave())
                self._tell("Left the table.")

    def _tell(self, news: str) -> None:
        if news != self._said:
            self._said = news
            self._say(plain(news))


def _name(room: RoomView, seat: int) -> str:
    return room.seats[seat].name or f"Player {seat + 1}"
