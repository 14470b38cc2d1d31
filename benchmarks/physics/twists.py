"""Is each twist a test of skill, and does everyone get to play? Medium bots, with mercy.

    python -m benchmarks.twists [--games N] [--seats N] [TWIST ...]

A late tower is one from the last quarter of a careful game. Stepping is forced on it for a turn.
"""

import argparse
from random import Random
from statistics import median

from stacko import Game
from stacko.host.formats import TWISTS
from testkit.cores import on_every_core
from testkit.physics.twisted import play, stands, takes


def games_of(twist, hand, seats, seeds):
    bots = [{"bot": "medium", "hand": hand}] * seats
    return on_every_core(play, [(twist, seed, bots) for seed in seeds])


def all_have_three(played, seats):
    """Its takes are dealt round a table of this size. The bots' choices do not depend on it."""
    game = Game.parse(played.opening).with_turn(players=seats, to_move=0)
    return min(takes(game, played.moves)) >= 3


def measure(twist, options):
    seeds = range(options.first, options.first + options.games)
    careful = games_of(twist, "careful", options.seats, seeds)
    hasty = games_of(twist, "hasty", options.seats, seeds[: options.hasty])
    late = [(twist, g.marked, t) for g in careful for t in g.towers[3 * len(g.towers) // 4 :]]
    late = Random(0).sample(late, min(len(late), options.towers))
    fell = on_every_core(stands, late).count(False)
    blames = [game.wrong_blame for game in careful + hasty if game.wrong_blame]
    sizes = range(3, 7) if options.seats < 7 else (options.seats - 1, options.seats)
    shares = {n: sum(all_have_three(game, n) for game in careful) for n in sizes}
    medians = [median(game.stacked for game in games) for games in (careful, hasty) if games]
    print(
        f"{twist or 'plain':6} careful and hasty medians {medians}; {fell} of {len(late)} late "
        f"towers fell; wrong blame {blames} in {len(careful + hasty)} falls; three takes for all "
        f"in {shares} of {len(careful)} games; {median(g.seconds for g in careful):.0f} s a game",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--hasty", type=int, default=20, help="the games with hasty hands")
    parser.add_argument("--towers", type=int, default=200)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--first", type=int, default=2_000, help="the first seed")
    parser.add_argument("twists", nargs="*", metavar="TWIST", help="a name, or plain")
    options = parser.parse_args()
    for name in options.twists or [name or "plain" for name in TWISTS]:
        measure(None if name == "plain" else name, options)


if __name__ == "__main__":
    main()
