"""Does everyone get to play? Takes for each player, with physics and medium bots.

    python -m benchmarks.takes [--games N] [PRESET ...]

From three seats up, a medium bot's choice does not depend on how many there are. So each tower
is played once at the largest table that uses it, and its takes are dealt round the smaller ones.
"""

import argparse
from itertools import chain
from statistics import median

from stacko import Game, bots
from stacko.bots.hands import make_hand, play_move
from stacko.host.formats import scoring_of
from stacko.protocol.requests import Settings
from stacko.table import Table
from testkit.cores import on_every_core
from testkit.physics.twisted import takes

PRESETS = {
    "party": Settings(house_rules=("mercy",), games=3),
    "classic": Settings(),
    "together": Settings(house_rules=("mercy",), together=True),
}


def deal(settings, seats, seed):
    blocks = scoring_of(settings).blocks(settings, seats)
    return Game.new(seats, seed, house_rules=settings.house_rules, blocks=blocks)


def play(settings, seats, seed):
    """The moves of one game."""
    table, moves = Table(deal(settings, seats, seed), seed=seed), []
    bot = bots.make("random" if settings.together else "greedy", seed=seed)
    hand = make_hand("careful", seed)
    while not table.game.outcome:
        events = play_move(table, hand, bots.weigh(bot, table.game))
        moves += [event.move for event in events if hasattr(event, "move")]
    return moves


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--fewest", type=int, default=2, help="the smallest table")
    parser.add_argument("presets", nargs="*", default=list(PRESETS), metavar="PRESET")
    options = parser.parse_args()
    for preset in options.presets:
        settings, played = PRESETS[preset], {}
        for seats in range(10, options.fewest - 1, -1):
            kind = (
                scoring_of(settings).blocks(settings, seats),
                seats == 2 and not settings.together,
            )
            if kind not in played:
                trials = [(settings, seats, seed) for seed in range(options.games)]
                played[kind] = on_every_core(play, trials)
            games = [takes(deal(settings, seats, n), moves) for n, moves in enumerate(played[kind])]
            print(
                f"{preset:8} {seats:2} seats: a median of {median(chain(*games)):.0f} takes each, "
                f"and everyone has three in {sum(min(each) >= 3 for each in games)} "
                f"of {len(games)} games; the shortest had {min(map(sum, games))} takes",
                flush=True,
            )


if __name__ == "__main__":
    main()
