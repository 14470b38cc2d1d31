"""What a bot does when it is made the host, so that nobody has to wait for it."""

from stacko.protocol.requests import Arrangement, Leave, Rematch, Start
from stacko.protocol.views import RoomView


def awaits_its_maker(room: RoomView) -> bool:
    """The first to arrive would be given the seats that were made for people."""
    return any(not (seat.bot or seat.guest) for seat in room.seats)


class HostRole:
    def __init__(self, rematches: bool) -> None:
        """With `rematches`, a bot that is left as the host asks for the next game."""
        self._rematches = rematches
        self._offered: set[str] = set()
        """Who has had the host's role from this bot. Only another bot hands it back."""

    def due(self, room: RoomView, me: str) -> Arrangement | None:
        game = room.game
        if room.host != me or (game and game.loser is None):
            return None
        others = [seat for seat in room.seats + room.waiting if seat.guest not in (None, me)]
        heirs = {seat.guest for seat in others if seat.guest and seat.present} - self._offered
        # Leaving is the only way to pass the role on, and it costs the seat its score.
        in_a_match = room.match and room.match.played < room.settings.games
        if heirs:
            return None if game and (room.deputy or in_a_match) else Leave()
        if room.deputy or len(room.seats) < 2 or not all(seat.present for seat in others):
            return None
        return Start() if not game else Rematch() if self._rematches else None

    def handed_over(self, room: RoomView) -> None:
        """`room` is as it was after the bot left."""
        seats = room.seats + room.waiting
        if room.host:
            self._offered.add(room.host)
        # The role may have gone to someone who is away, and come back as a deputy's.
        if not any(seat.present for seat in seats if seat.guest == room.host):
            self._offered.update(seat.guest for seat in seats if seat.guest)
