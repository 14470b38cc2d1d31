import pytest
from msgspec.structs import replace

from stacko import Game, bots
from stacko.bots.hands import make_hand, play_move
from stacko.table import Table
from stacko.table.lean import lean_of
from testkit.physics.towers import FULL, build, game_of, layout_of


def shifted(poses, first, x, z):
    return tuple(
        (p[0] + x, p[1], p[2] + z, *p[3:]) if n >= first else p for n, p in enumerate(poses)
    )


@pytest.mark.parametrize("level", ["###", ".#.", "##.", "#.#"])
def test_a_squared_tower_does_not_lean(level):
    levels = ["###", level, level, *FULL[3:]]
    assert lean_of(layout_of(levels), build(levels, None)[0]) == pytest.approx((0, 0), abs=0.06)


@pytest.mark.parametrize(
    ("x", "z", "lean"), [(0.5, 0, (0.4, 0)), (0, -1, (0, -0.8)), (-2, 0.25, (-1, 0.2))]
)
def test_the_lean_is_1_with_the_weight_on_the_edge_of_a_centre_block(x, z, lean):
    poses = shifted(build(FULL, None)[0], 12, x, z)
    assert lean_of(layout_of(FULL), poses) == pytest.approx(lean, rel=0.1)


@pytest.mark.parametrize(("z", "slot"), [(0.6, "^a"), (-0.6, "^c")])
def test_the_careful_hand_stacks_against_the_lean(z, slot):
    snapshot = Table(game_of(["###"] * 7, "2 0 cw * R1 -"), seed=1).snapshot()
    table = Table.restore(replace(snapshot, poses=shifted(snapshot.poses, 6, 0.8, z)))
    before = lean_of(snapshot.layout, table.poses)
    choices = bots.weigh(bots.make("random", 1), Game.parse(snapshot.position))
    assert play_move(table, make_hand("careful", 1), choices)[-1].move == slot
    assert table.poses[-1][0] < table.poses[-3][0] - 0.2
    assert abs(lean_of(table.sight().layout, table.poses)[1]) < abs(before[1]) - 0.05
