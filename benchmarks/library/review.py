"""How good a review's estimates are, how far its proofs reach, and what a costly record takes.

    python -m benchmarks.library.review

The estimator's constants were chosen on seeds below 1000, so the games here start at 1000.
"""

import argparse
import time
from collections import Counter
from contextlib import suppress
from random import Random
from statistics import median

from stacko import Game, bots
from stacko.bots.hands import BlindHand, CarefulHand
from stacko.errors import RefusedError
from stacko.protocol.commands import Tap
from stacko.protocol.events import Fell, Felt, Moved
from stacko.protocol.poses import pack_poses
from stacko.record import positions, read_record
from stacko.record.motion import MotionRecorder, Tracker
from stacko.record.movement import movements
from stacko.record.record import FALL, Opening, Player, Step, seal
from stacko.review import review
from stacko.review.tightness import heard_takes, tight_pulls
from stacko.rules import SLOTS
from stacko.table import Table
from testkit.records.costly import filled_with, frame, longest_game

TICK = 1 / 30
MOST_IN_A_FRAME = 20
PLAYERS = (Player("A"), Player("B"))


def play(seed):
    """A game's record, kept as the server keeps it, and the table before each take by its step."""
    chance, bot = Random(seed), bots.make("random" if seed % 4 else "greedy", seed)
    hands = [CarefulHand(seed), BlindHand(seed, speed=chance.uniform(2, 12))]
    if seed % 3 == 0:
        hands[0] = BlindHand(seed + 1, speed=chance.uniform(2, 12))
    jitter = chance.choice((0, 0.4))
    table = Table(Game.new(2, seed, first=seed % 2), seed=seed)
    poses = b"".join(pack_poses(table.poses).values())
    opening = Opening(0, PLAYERS, True, str(table.game), poses)
    tracker, recorder, steps, before = Tracker(table.poses), MotionRecorder(), [], {}
    while not (game := table.game).outcome:
        if game.legal_moves[0].kind == "take":
            before[len(steps) + 1] = table.snapshot()
        hand = hands[game.to_move]
        hand.begin(bots.weigh(bot, game))
        for _ in range(round(300 / TICK)):
            # A server's ticks are uneven, since an input starts one early.
            seconds = TICK * (1 + chance.uniform(-jitter, jitter))
            if command := hand.act(table.sight(), seconds):
                with suppress(RefusedError):
                    table.command(command)
            events, sight = table.advance(seconds), table.sight()
            moved = tracker.moved(
                sight.poses, MOST_IN_A_FRAME if table.moving else len(sight.poses)
            )
            recorder.add(seconds, moved, sight.reading, sight.in_hand)
            for event in events:
                if isinstance(event, Moved | Fell):
                    move = event.move if isinstance(event, Moved) else FALL
                    steps.append(Step(event.seat, move, event.position, recorder.cut()))
            if table.game != game:
                break
        else:
            raise RuntimeError(f"the hand made no move at {game}")
    return seal(opening, steps, b""), before


def true_feel(snapshot, take):
    """What a tap would have told the player, on a copy of the table."""
    table = Table.restore(snapshot)
    table.command(Tap(snapshot.layout[take.level - 1][SLOTS.index(take.slot)], 1))
    while table.moving:
        for event in table.advance(TICK):
            if isinstance(event, Felt):
                return event.feel
    return None


def judge(record, before, counts):
    """Compare the takes that were marked with what taps on copies of the table find."""
    moved = dict(zip(before, movements(record, list(before), 10**9), strict=True))
    games = positions(record)
    marked = tight_pulls(record, games, moved)
    for step, take, _ in heard_takes(record, games, moved):
        game, snapshot = games[step - 1], before[step]
        others = (move for move in game.legal_moves if move != take and game.is_safe(move))
        tight = game.is_safe(take) and true_feel(snapshot, take) == "tight"
        true = tight and any(true_feel(snapshot, move) == "loose" for move in others)
        counts.update(takes=1, true=true, marked=step in marked, both=true and step in marked)
        counts.update(tight=tight and step in marked)
        if better := marked.get(step):
            counts.update(named=1, loose=true_feel(snapshot, better) == "loose")


def share(part, whole):
    low, high = wilson(part, whole)
    return f"{part} of {whole} ({part / max(1, whole):.0%}, 95% interval {low:.0%} to {high:.0%})"


def wilson(part, whole, z=1.96):
    spread = z * (part * (whole - part) / max(1, whole) + z * z / 4) ** 0.5
    return [(part + z * z / 2 + sign * spread) / (whole + z * z) for sign in (-1, 1)]


def estimates(games):
    counts = Counter()
    for seed in range(1000, 1000 + games):
        record, before = play(seed)
        judge(record, before, counts)
    print(f"{games} games, {counts['takes']} takes")
    print("precision:", share(counts["both"], counts["marked"]))
    print("recall:", share(counts["both"], counts["true"]))
    print("marked blocks that were tight:", share(counts["tight"], counts["marked"]))
    print("named matches that were loose:", share(counts["loose"], counts["named"]), flush=True)


def proofs(games):
    """Random safe takes against `greedy`, with steady hands."""
    reach, proved = [], 0
    for seed in range(games):
        start = game = Game.new(2, seed)
        players, steps = [bots.make(name, seed) for name in ("random", "greedy")], []
        while not game.outcome:
            seat, move = game.to_move, players[game.to_move].choose(game)
            game = game.play(move)
            steps.append(Step(seat, str(move), str(game), b""))
        found = review(seal(Opening(0, PLAYERS, False, str(start), b""), steps, b""))
        reach.append(sum(point.step >= found.proved_from for point in found.points))
        proved += any(f.kind == "turning_point" and f.proved for f in found.findings)
    print(f"turning point proved in {proved} of {games} games with steady hands")
    print(f"takes settled: median {median(reach)}, from {min(reach)} to {max(reach)}", flush=True)


def cost():
    for poses in (1, 255):
        record = read_record(longest_game(filled_with(frame(poses), noise=7_000)))
        started, cpu = time.monotonic(), time.process_time()
        review(record)
        took, cpu = time.monotonic() - started, time.process_time() - cpu
        print(f"longest game, frames of {poses}: {took:.2f} s, {cpu:.2f} s of CPU", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=90, help="with physics")
    parser.add_argument("--steady", type=int, default=20, help="games with steady hands")
    parser.add_argument("--only", choices=("estimates", "proofs", "cost"))
    options = parser.parse_args()
    if options.only in (None, "estimates"):
        estimates(options.games)
    if options.only in (None, "proofs"):
        proofs(options.steady)
    if options.only in (None, "cost"):
        cost()


if __name__ == "__main__":
    main()
