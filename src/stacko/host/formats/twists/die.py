"""A roll says which colour to take. A Draw Two is still paid, and a Wild's colour is named."""

from random import Random

from stacko.host.formats.twists.plain import Twist
from stacko.rules import COLOURS, Demand, Game


class Die(Twist):
    name = "die"
    foreseeable = False

    def ask(self, game: Game, seed: int) -> Game:
        """It falls on a colour that has a safe match, so that no roll loses the game."""
        if game.demand.owed or game.demand.naming:
            return game
        rolls = [game.with_turn(demand=Demand.parse(colour)) for colour in COLOURS]
        fair = [roll for roll in rolls if roll.safe_moves and not roll.demand_dropped]
        return Random(f"die {seed} {game}").choice(fair or rolls)
