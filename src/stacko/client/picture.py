"""What a client knows of a table, from its updates and frames."""

from collections.abc import Mapping

from stacko.bots.bot import Feels
from stacko.client.messages import SeenEvent, SeenGame, SeenRoom, SeenUpdate
from stacko.geometry import Pose
from stacko.protocol.events import Feel
from stacko.protocol.frames import HEAD, PHASES, FrameHead
from stacko.protocol.observation import Reading, Sight
from stacko.protocol.poses import NO_BLOCK, unpack_poses
from stacko.rules import Game, Move
from stacko.table.layout import blocks_in, take_of


class Picture:
    def __init__(self) -> None:
        self.room: SeenRoom | None = None
        self.endings: list[SeenRoom] = []
        """The room as it was at each fall, until its reader takes it."""
        self._head: FrameHead | None = None
        self._poses: dict[int, Pose] = {}
        self._felt: dict[Move, Feel] = {}

    def update(self, update: SeenUpdate) -> None:
        before = self.room
        if before and before.round == update.room.round:
            for event in update.events:
                self._remember(before, event)
        else:
            self._felt = {}
        self.room = update.room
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
        return sight_from(game, head, self._poses, self._felt)

    def _remember(self, before: SeenRoom, event: SeenEvent) -> None:
        """As the table does: a block's first test counts, until its level changes."""
        if event.type == "felt" and event.feel and before.game and event.block is not None:
            layout = before.game.layout
            if event.block in blocks_in(layout) and not before.seats[event.seat].gentle:
                self._felt = {take_of(layout, event.block): event.feel, **self._felt}
        elif event.type == "moved" and event.move:
            move = Move.parse(event.move)
            if move.kind == "take":
                self._felt = {m: feel for m, feel in self._felt.items() if m.level != move.level}


def _is_over(room: SeenRoom) -> bool:
    return room.game is not None and room.game.loser is not None


def sight_from(game: SeenGame, head: FrameHead, poses: Mapping[int, Pose], felt: Feels) -> Sight:
    return Sight(
        Game.parse(game.position),
        head.phase,
        game.layout,
        [poses[block] for block in range(len(game.blocks))],
        head.in_hand,
        head.reading,
        game.feels,
        game.spots,
        game.stopped,
        felt,
    )
