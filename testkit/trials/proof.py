"""Plays a trial with nobody watching. It runs on either engine."""

from contextlib import suppress
from statistics import median

from stacko import geometry, trials
from stacko.bots.hands import make_hand
from stacko.bots.hands.headless import TICK
from stacko.errors import RefusedError
from stacko.host.jobs.moves import choices
from stacko.physics.simulation import Simulation
from stacko.physics.world import STEP
from testkit.trials.players import PLAYERS

GIVES_UP, UNTOUCHED = 120, 10
"""Seconds at the table."""


def drift(trial, seconds):
    """In mm: the furthest that a block moves in a tower that is stepped and never touched."""
    built = trial.table(0).poses
    simulation = Simulation(built, trial.build.thicknesses)
    simulation.warm_up()
    for _ in range(round(seconds / STEP)):
        simulation.step()
    return 10 * max(map(geometry.stray, built, simulation.poses))


def play(trial, player, seed):
    """The attempt as it ended, and the seconds that it took."""
    table = trial.table(seed)
    judge = trials.Judge(trial, table.sight())
    commands = PLAYERS[player](trial, table, judge, seed).commands()
    bot, decision, ticks = make_hand("careful", seed), None, 0
    while not judge.attempt.verdict and ticks * TICK < GIVES_UP:
        if table.game.to_move == 0:
            command = next(commands)
        else:
            if decision != (decision := table.game):
                bot.begin(choices("expert", seed, decision))
            command = bot.act(table.sight(), TICK)
        if command:
            with suppress(RefusedError):
                table.command(command)
        events, ticks = table.advance(TICK), ticks + 1
        judge.watch(table.sight(), events, TICK)
    return judge.attempt, ticks * TICK


def measure(name, players, tries):
    """The drift, each player's stars in each try, and how long the careful one's wins take."""
    trial = trials.named(name)
    played = {player: [play(trial, player, seed) for seed in range(tries)] for player in players}
    wins = [seconds for attempt, seconds in played["careful"] if attempt.stars]
    stars = {player: [attempt.stars for attempt, _ in each] for player, each in played.items()}
    return {"drift": drift(trial, UNTOUCHED), "seconds": median(wins or [GIVES_UP]), **stars}
