"""As much of the server's messages as a bot needs.

The protocol's own types would refuse a server of another release, which has more fields or fewer.
"""

from msgspec import Struct

from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.protocol.observation import Layout, Stop


class SeenSeat(Struct):
    name: str
    guest: str | None
    bot: str | None
    present: bool
    stand_in: bool
    gentle: bool = False


class SeenGuest(Struct):
    guest: str
    removed: bool


class SeenGame(Struct):
    position: str
    moves: int
    blocks: tuple[str, ...]
    layout: Layout
    to_move: int
    players: int
    loser: int | None
    feels: dict[int, Feel]
    spots: dict[str, Pose]
    stopped: Stop | None = None


class SeenSettings(Struct):
    physics: bool
    games: int = 1


class SeenMatch(Struct):
    played: int


class SeenRoom(Struct):
    code: str
    stage: str
    round: int
    host: str | None
    seats: tuple[SeenSeat, ...]
    settings: SeenSettings
    game: SeenGame | None
    countdown: object = None
    deputy: bool = False
    waiting: tuple[SeenSeat, ...] = ()
    guests: tuple[SeenGuest, ...] = ()
    match: SeenMatch | None = None

    @property
    def every_seat(self) -> tuple[SeenSeat, ...]:
        return self.seats + self.waiting


class SeenEvent(Struct):
    type: str
    seat: int = 0
    block: int | None = None
    feel: Feel | None = None
    move: str | None = None


class SeenWelcome(Struct):
    guest: str
    token: str
    last_id: int


class SeenUpdate(Struct):
    room: SeenRoom
    events: tuple[SeenEvent, ...]


class SeenAnswer(Struct):
    """`done`, or `refused` if it has a code."""

    id: int | None
    code: str | None = None
    message: str = ""
