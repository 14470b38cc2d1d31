"""Random play through the rules and the environment, side by side with their peers.

    python -m benchmarks.rules_speed

Needs the extras `rl` and `bench`. The contenders take turns, and each one's median round counts.
"""

import argparse
import contextlib
import io
import platform
from random import Random
from statistics import median
from time import process_time

import pyspiel
from pettingzoo.classic.connect_four import connect_four
from pettingzoo.test import performance_benchmark
from rlcard.games.uno.game import UnoGame

from stacko import Game
from stacko.env import env


def stacko_game(chance):
    """Any legal move, so most games end within a few takes and dealing weighs heavily."""
    choice, steps = chance.choice, 0
    game = Game.new(2, chance.getrandbits(32))
    while moves := game.legal_moves:
        game = game.play(choice(moves))
        steps += 1
    return steps


def rlcard_game(chance, game=UnoGame()):  # noqa: B008
    choice, steps = chance.choice, 0
    game.init_game()
    while not game.is_over():
        game.step(choice(game.get_legal_actions()))
        steps += 1
    return steps


def open_spiel_game(chance, game=pyspiel.load_game("crazy_eights")):  # noqa: B008
    """Each card dealt is a step too."""
    choice, steps = chance.choice, 0
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))
        steps += 1
    return steps


def steps_a_second(play_game):
    chance, steps, started = Random(0), 0, process_time()
    while (spent := process_time() - started) < 1:
        steps += sum(play_game(chance) for _ in range(50))
    return steps / spent


def turns_a_second(make_env):
    """PettingZoo's own benchmark, which runs for five seconds and prints its result."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        performance_benchmark(make_env())
    return next(
        float(line.split()[0]) for line in printed.getvalue().splitlines() if "turns" in line
    )


def compare(title, measure, contenders, rounds):
    runs = [[measure(contender) for contender in contenders.values()] for _ in range(rounds)]
    speeds = [median(column) for column in zip(*runs, strict=True)]
    print(f"\n{title}")
    for name, speed in zip(contenders, speeds, strict=True):
        print(f"  {name:34}{speed:10,.0f}   Stacko is {speeds[0] / speed:.2f} times this")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print(f"Python {platform.python_version()} on {platform.machine()}")
    rules = {
        "Stacko": stacko_game,
        "RLCard UnoGame": rlcard_game,
        "OpenSpiel crazy_eights": open_spiel_game,
    }
    compare("Rules, steps a CPU second", steps_a_second, rules, 3 * rounds)
    environments = {
        "Stacko": env,
        "Connect Four": connect_four.env,
        "Connect Four without its wrappers": connect_four.raw_env,
    }
    compare("Environment, turns a second", turns_a_second, environments, rounds)


if __name__ == "__main__":
    main()
