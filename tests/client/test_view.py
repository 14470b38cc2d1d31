import msgspec

from stacko import Game
from stacko.bots import make, weigh
from stacko.bots.hands import make_hand
from stacko.client.view import TableView
from stacko.protocol.poses import FrameHead, pack_poses
from stacko.protocol.views import GameView, SeatView
from stacko.table import Table
from testkit.views import room_json, view


def show(client, table, events):
    sight = table.sight()
    blocks = ("R1",) * len(sight.poses)
    game = view(GameView, position=str(sight.game), blocks=blocks, layout=sight.layout)
    client.update(room_json(seats=(view(SeatView),) * 2, game=game), msgspec.to_builtins(events))
    head = FrameHead(sight.phase, sight.in_hand, sight.reading, 0)
    client.frame(head.pack(0) + b"".join(pack_poses(sight.poses).values()))


def test_a_client_sees_and_remembers_what_the_table_does():
    table, client, hand = Table(Game.new(2, 3), seed=3), TableView(), make_hand("careful", 3)
    show(client, table, [])
    most = 0
    while table.stacked < 3:
        game = table.game
        hand.begin(weigh(make("random", 3), game))
        while table.game == game:
            if command := hand.act(table.sight(), 1 / 30):
                table.command(command)
            show(client, table, table.advance(1 / 30))
            seen, real = client.sight(), table.sight()
            assert (seen.phase, seen.in_hand) == (real.phase, real.in_hand)
            assert seen.remembered == real.remembered
            most = max(most, len(real.remembered))
    assert most > 1


def test_a_later_servers_new_fields_names_and_events_are_ignored():
    client, room = TableView(), room_json(seats=(view(SeatView, name="Ann"),), game=view(GameView))
    for part in (room, room["settings"], room["seats"][0], room["game"], room["game"]["asked"]):
        part["novelty"] = 1
    room["seats"][0].update(character="yak", bot="zeus")
    room["settings"]["house_rules"] = ["jump-in"]
    for _ in range(2):
        client.update(room, [{"type": "gust", "block": "all"}])
    assert client.room.seats[0].name == "Ann"
