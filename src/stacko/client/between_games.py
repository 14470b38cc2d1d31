"""What a bot does between games, so that nobody has to wait for it."""

from stacko.protocol.requests import Arrangement, Lift, Rematch, Start
from stacko.protocol.views import RoomView


def due(room: RoomView, me: str, rematches: bool) -> Arrangement | None:
    """A program is never the host, so it starts games only at a table that has none."""
    game = room.game
    if game and room.stage == "build":
        return Lift() if room.seats[game.to_move].guest == me and not room.countdown else None
    if room.host or len(room.seats) < 2 or not all(seat.present for seat in room.seats):
        return None
    return Start() if not game else Rematch() if rematches and game.loser is not None else None
