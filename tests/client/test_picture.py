import msgspec

from stacko import Game
from stacko.bots import make, weigh
from stacko.bots.hands import make_hand
from stacko.client.messages import (
    SeenEvent,
    SeenGame,
    SeenRoom,
    SeenSeat,
    SeenSettings,
    SeenUpdate,
)
from stacko.client.picture import Picture
from stacko.protocol.frames import FrameHead
from stacko.protocol.poses import pack_poses
from stacko.table import Table


def show(picture, table, events):
    sight, seats = table.sight(), (SeenSeat("", "me", None, True, False),) * 2
    blocks = ("R1",) * len(sight.poses)
    game = SeenGame(str(sight.game), 0, blocks, sight.layout, 0, 2, None, sight.feels, sight.spots)
    room = SeenRoom("ACDEFH", "play", 1, None, seats, SeenSettings(True), game)
    picture.update(
        SeenUpdate(room, msgspec.convert(msgspec.to_builtins(events), tuple[SeenEvent, ...]))
    )
    head = FrameHead(sight.phase, sight.in_hand, sight.reading, 0)
    picture.frame(head.pack(0) + b"".join(pack_poses(sight.poses).values()))


def test_a_client_sees_and_remembers_what_the_table_does():
    table, picture, hand = Table(Game.new(2, 3), seed=3), Picture(), make_hand("careful", 3)
    show(picture, table, [])
    most = 0
    while table.stacked < 3:
        game = table.game
        hand.begin(weigh(make("random", 3), game))
        while table.game == game:
            if command := hand.act(table.sight(), 1 / 30):
                table.command(command)
            show(picture, table, table.advance(1 / 30))
            seen, real = picture.sight(), table.sight()
            assert (seen.phase, seen.in_hand) == (real.phase, real.in_hand)
            assert seen.remembered == real.remembered
            most = max(most, len(real.remembered))
    assert most > 1
