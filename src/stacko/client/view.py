"""What a client knows of a table, from its updates and frames."""

from typing import Any

from msgspec import convert

from stacko.client.lenient import lenient
from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.protocol.observation import Reading, Sight
from stacko.protocol.poses import HEAD, NO_BLOCK, PHASES, FrameHead, unpack_poses
from stacko.protocol.views import RoomView
from stacko.rules import Game, Move
from stacko.table.layout import blocks_in, take_of


class TableView:
    def __init__(self) -> None:
        self.room: RoomView | None = None
        self.endings: list[RoomView] = []
        """The room as it was at each fall, until its reader takes it."""
        self._head: FrameHead | None = None
        self._poses: dict[int, Pose] = {}
        self._felt: dict[Move, Feel] = {}

    def update(self, room: object, events: list[Any]) -> None:
        before, self.room = self.room, convert(room, lenient(RoomView), str_keys=True)
        if before and before.round == self.room.round:
            for event in events:
                self._remember(before, event)
        else:
            self._felt = {}
        if _is_over(self.room) and not (before and _is_over(before)):
            self.endings.append(self.room)

    def frame(self, data: bytes) -> None:
        phase, block, resistance, sway, warning, scrape, knock, heard, _ = HEAD.unpack_from(data)
        reading = Reading(resistance / 255, sway / 255, bool(warning), scrape / 255, knock / 255)
        self._head = FrameHead(PHASES[phase], None if block == NO_BLOCK else block, reading, heard)
        self._poses |= unpack_poses(data[HEAD.size :])

    def sight(self) -> Sight | None:
        """None unless a tower stands, and its poses have come."""
        game, head = self.room and self.room.game, self._head
        if not (game and head) or head.phase in ("fall", "over"):
            return None
        if any(block not in self._poses for block in range(len(game.blocks))):
            return None
        return Sight(
            Game.parse(game.position),
            head.phase,
            game.layout,
            [self._poses[block] for block in range(len(game.blocks))],
            head.in_hand,
            head.reading,
            game.feels,
            game.spots,
            game.stopped,
            self._felt,
            bool(self.room and self.room.seats[game.to_move].gentle),
        )

    def _remember(self, before: RoomView, event: Any) -> None:
        """As the table does: a block's first test counts, until its level changes."""
        layout = before.game.layout if before.game else ()
        match event:
            case {"type": "felt", "seat": int(seat), "block": block, "feel": feel}:
                if block in blocks_in(layout) and not before.seats[seat].gentle:
                    self._felt = {take_of(layout, block): feel, **self._felt}
            case {"type": "moved", "move": move}:
                level = Move.parse(move).level
                self._felt = {m: feel for m, feel in self._felt.items() if m.level != level}


def _is_over(room: RoomView) -> bool:
    return room.game is not None and room.game.loser is not None
