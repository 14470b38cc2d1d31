"""Whole lines of play, checked against a separate implementation."""

import pytest

from stacko import Game, Outcome

TRANSCRIPT = """\
    RS,G1,RR/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1 4 0 cw * - -
1a  -,G1,RR/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1 4 0 cw * RS -
^a  -,G1,RR/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,-,- 4 2 cw R - 0
1c  -,G1,-/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,-,- 4 2 cw R RR 0
^b  -,G1,-/B2,R3,RD/R1,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,RR,- 4 1 ccw R - 2
2c  -,G1,-/B2,R3,-/R1,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,RR,- 4 1 ccw R RD 2
^c  -,G1,-/B2,R3,-/R1,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,RR,RD 4 0 ccw R+2 - 1
3a  -,G1,-/B2,R3,-/-,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,RR,RD 4 0 ccw R+2 R1 1
^a  -,G1,-/B2,R3,-/-,Y2,R2/Y3,W,B2/Y1,G4,B1/RS,RR,RD/R1,-,- 4 0 ccw R+1 - 1
3c  -,G1,-/B2,R3,-/-,Y2,-/Y3,W,B2/Y1,G4,B1/RS,RR,RD/R1,-,- 4 0 ccw R+1 R2 1
^b  -,G1,-/B2,R3,-/-,Y2,-/Y3,W,B2/Y1,G4,B1/RS,RR,RD/R1,R2,- 4 3 ccw R - 0
4b  -,G1,-/B2,R3,-/-,Y2,-/Y3,-,B2/Y1,G4,B1/RS,RR,RD/R1,R2,- 4 3 ccw R W 0
^c  -,G1,-/B2,R3,-/-,Y2,-/Y3,-,B2/Y1,G4,B1/RS,RR,RD/R1,R2,W 4 3 ccw ? - 0
=G  -,G1,-/B2,R3,-/-,Y2,-/Y3,-,B2/Y1,G4,B1/RS,RR,RD/R1,R2,W 4 2 ccw G - 3
1b  -,-,-/B2,R3,-/-,Y2,-/Y3,-,B2/Y1,G4,B1/RS,RR,RD/R1,R2,W 4 2 ccw G G1 3 fallen
"""

FULL_TOWER = (
    "G4,B2,G4/W,GS,B3/Y1,Y1,B4/GD,B4,R4/BD,YD,R3/R2,Y4,G2/G1,YR,R1/GR,B3,Y2/G3,G1,R3/R1,Y3,BR/"
    "B2,YS,R2/G3,RR,Y2/R4,Y4,B1/BS,G2,RD/Y3,B1,RS 4 0 cw * - -"
)
MOVE_COUNTS = {
    FULL_TOWER: [42, 126, 1746, 3537, 43476, 52380],
    "BR,R3,G4/BD,Y4,G3/B2,BS,Y3/YR,Y2,GS/Y4,R1,R2 2 0 cw * - -":
        [12, 36, 114, 204, 606, 456, 1812, 3798, 12204, 14148],
    "G2,R4,Y4/G2,R3,R1/R1,Y2,B3/R2,GD,BD 3 0 cw * - -":
        [9, 27, 72, 120, 276, 180, 432, 792, 3168, 1800, 6084, 504],
}  # fmt: skip


def test_a_game_with_every_action_block():
    start, *lines = TRANSCRIPT.splitlines()
    game = Game.parse(start)
    for line in lines:
        move, expected = line.split(maxsplit=1)
        game = game.play(move)
        assert str(game) == expected
    assert game.outcome == Outcome(loser=2, winner=3)


@pytest.mark.parametrize(("start", "expected"), MOVE_COUNTS.items(), ids=["45", "15", "12"])
def test_the_number_of_move_sequences_of_each_length(start, expected):
    games, counts = [Game.parse(start)], []
    for _ in expected:
        games = [game.play(move) for game in games for move in game.legal_moves]
        counts.append(len(games))
    assert counts == expected
