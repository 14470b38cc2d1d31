"""Bots of the kinds that people bring to an arena."""

import os
import random
import time
from pathlib import Path

from stacko.bots import make


class Chatty:
    """Prints, answers in text, and draws on the shared generator and the order of a set."""

    def choose(self, game):
        print("hmm")
        os.write(1, b"hmm\n")
        moves = {str(move) for move in game.legal_moves if game.is_safe(move)}
        return random.choice(list(moves) or game.legal_moves)


class Seeded:
    def __init__(self, seed, seconds):
        self.choose = make("random", seed, seconds).choose

    def choose(self, game): ...


class Raises:
    def choose(self, game):
        raise RuntimeError("[bold]no\x1b[2J idea[/red]")


class Unready(Chatty):
    def __init__(self):
        raise FileNotFoundError("weights")


class Exits:
    def choose(self, game):
        raise SystemExit(3)


class Crashes:
    def choose(self, game):
        os._exit(7)


class Cheats:
    def choose(self, game):
        return "15a"


class Mute:
    def choose(self, game):
        return None


class WeighsBadly(Chatty):
    def weigh(self, game):
        return [(game.legal_moves[0], 1), ("15a", 0.5)]


class Thorough:
    """Tests its three highest safe blocks, and takes the loosest."""

    def choose(self, game, senses):
        moves = (game.safe_moves or game.legal_moves)[-3:]
        if moves[0].kind != "take":
            return moves[0]
        if untested := [take for take in moves if take not in senses.felt]:
            return f"test {untested[0]}"
        return min(moves, key=lambda take: ("loose", "snug", "tight").index(senses.felt[take]))


class Hangs:
    def choose(self, game):
        # One call that never lets go of the interpreter, so that no thread or signal can end it.
        return sum(range(10**15))


class Gated(Chatty):
    """Plays three games in each process, then says where it is and waits for the gate to open."""

    games = 0

    def __init__(self):
        Gated.games += 1
        folder = Path(os.environ["GATE"])
        if Gated.games > 3:
            (folder / f"waiting-{os.getppid()}-{os.getpid()}").touch()
            while not (folder / "open").exists():
                time.sleep(0.02)
