"""Positions that the browser tests share."""

from functools import cache

from testkit.physics import towers

SHORT = "R1,G2,B3/Y1,R2,G1/B2,Y3,R3/G3,B1,Y2 2 0 cw * - -"
"""A whole game from here takes a few turns."""
ONE_TAKE_LEFT = "R1,-,R1/R1,R1,R1 2 0 cw * - -"
STEADY = {"physics": False}
SEED = 2
"""In a tower of four levels, it makes blocks 3 and 6 loose."""
NO_WEBGL = """
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes("webgl") ? null : real.call(this, kind, options);
  };
"""
"""Takes WebGL away. Tests of words alone use it too, since the page then opens faster."""


@cache
def tight_block():
    """A position, its table's options, and a block that drags the tower whichever way it goes."""
    for seed in range(200):
        table, block, way = towers.trial(seed)
        if towers.feel(table, block, way) == "tight" and all(
            towers.pull(towers.trial(seed).table, block, way, reaction=0) for way in (-1, 1)
        ):
            return table.game, {"seed": seed}, block
    raise AssertionError("no block is tight")
