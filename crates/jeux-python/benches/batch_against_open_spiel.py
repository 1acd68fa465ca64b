"""Compares the speed of `jeux.Batch` with OpenSpiel's game `chinese_checkers`, on one thread.

Both play random games for two on the large star, which stop after 1,000 moves. At each step, both
read the observation and the legal actions. A step of OpenSpiel is one hop, and ours is a whole
move.

OpenSpiel is timed in two ways: with `observation_tensor`, which its own learning environment calls,
and with a buffer from `make_observation`, which is faster. Install it with
`pip install open_spiel`.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import jeux

MOVE_LIMIT = 1000
# The script fails unless the batch is this many times as fast as `observation_tensor`.
REQUIRED_SPEED_RATIO = 15
# OpenSpiel takes this many steps between two readings of the clock.
OPEN_SPIEL_STEPS = 100

Stepper = Callable[[], int]
"""A function that plays on for a moment, and returns the number of steps that it took."""


def batch_stepper(games: int) -> Stepper:
    """Returns a stepper that plays one move in each game of a batch."""
    batch = jeux.Batch(jeux.dames.Position(), games, seed=0, threads=1, move_limit=MOVE_LIMIT)
    rng = np.random.default_rng(0)
    rows = np.arange(games)

    def step() -> int:
        _ = batch.observations  # Reading the array builds it, which must be timed too.
        choices = (rng.random(games) * batch.legal_counts).astype(np.intp)
        batch.step(batch.legal_actions[rows, choices])
        return games

    return step


def open_spiel_stepper(reuse_buffer: bool) -> Stepper:
    """Returns a stepper for one game, which observes into a reused buffer or into a new list."""
    game = pyspiel.load_game("chinese_checkers", {"max_moves": MOVE_LIMIT})
    observation = make_observation(game)
    state = game.new_initial_state()
    rng = random.Random(0)

    def step() -> int:
        nonlocal state
        for _ in range(OPEN_SPIEL_STEPS):
            if reuse_buffer:
                observation.set_from(state, state.current_player())
            else:
                state.observation_tensor()
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
            if state.is_terminal():
                state = game.new_initial_state()
        return OPEN_SPIEL_STEPS

    return step


def steps_a_second(step: Stepper, seconds: float) -> float:
    """Returns a stepper's speed by processor time, which other programs do not disturb."""
    steps = 0
    began = time.thread_time()
    while (elapsed := time.thread_time() - began) < seconds:
        steps += step()
    return steps / elapsed


def main() -> None:
    """Prints the speeds, and fails if the batch is not fast enough."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024, help="games in the batch")
    parser.add_argument("--rounds", type=int, default=9, help="times that each is measured")
    parser.add_argument("--seconds", type=float, default=0.5, help="the length of each measurement")
    options = parser.parse_args()

    steppers = {
        "jeux.Batch": batch_stepper(options.games),
        "OpenSpiel, observation_tensor": open_spiel_stepper(reuse_buffer=False),
        "OpenSpiel, make_observation": open_spiel_stepper(reuse_buffer=True),
    }
    speeds: dict[str, list[float]] = {name: [] for name in steppers}
    for _ in range(options.rounds):
        for name, step in steppers.items():
            speeds[name].append(steps_a_second(step, options.seconds))

    medians = {name: statistics.median(rounds) for name, rounds in speeds.items()}
    ours = medians.pop("jeux.Batch")
    print(f"{'jeux.Batch':30} {ours:11,.0f} steps a second")
    for name, theirs in medians.items():
        ratio = ours / theirs
        print(f"{name:30} {theirs:11,.0f} steps a second: the batch is {ratio:.1f} times as fast")
    if ours < REQUIRED_SPEED_RATIO * medians["OpenSpiel, observation_tensor"]:
        sys.exit(f"the batch is under {REQUIRED_SPEED_RATIO} times as fast as observation_tensor")


if __name__ == "__main__":
    main()
