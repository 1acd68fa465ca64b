"""Steps a second of `jeux.Batch` against OpenSpiel's `chinese_checkers`, on one thread.

Both play uniformly random games for two on the star, which stop after 1,000 moves, and both read
the observation and the legal actions at each step. A step of OpenSpiel is one hop, where ours is a
whole move. OpenSpiel is timed with `observation_tensor`, which its own learning environment calls,
and with a buffer from `make_observation`, which is faster. This needs `pip install open_spiel`.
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
FLOOR = 15

Stepper = Callable[[], int]
"""Plays on for a moment, and returns the number of steps that it made."""


def batch_stepper(games: int) -> Stepper:
    """Steps a batch of so many games."""
    batch = jeux.Batch(jeux.dames.Position(), games, seed=0, threads=1, move_limit=MOVE_LIMIT)
    rng = np.random.default_rng(0)
    rows = np.arange(games)

    def step() -> int:
        _ = batch.observations
        choices = (rng.random(games) * batch.legal_counts).astype(np.intp)
        batch.step(batch.legal_actions[rows, choices])
        return games

    return step


def open_spiel_stepper(reuse_buffer: bool) -> Stepper:
    """Steps one game, whose observation comes as a list, or in a NumPy buffer that is reused."""
    game = pyspiel.load_game("chinese_checkers", {"max_moves": MOVE_LIMIT})
    observation = make_observation(game)
    state = game.new_initial_state()
    rng = random.Random(0)

    def step() -> int:
        nonlocal state
        for _ in range(100):
            if reuse_buffer:
                observation.set_from(state, state.current_player())
            else:
                state.observation_tensor()
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
            if state.is_terminal():
                state = game.new_initial_state()
        return 100

    return step


def steps_a_second(step: Stepper, seconds: float) -> float:
    """Measures by this thread's processor time, so that other programs count against neither."""
    steps = 0
    began = time.thread_time()
    while (elapsed := time.thread_time() - began) < seconds:
        steps += step()
    return steps / elapsed


def main() -> None:
    """Prints the speeds, and fails unless the batch is `FLOOR` times as fast as the usual call."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024, help="games in the batch")
    parser.add_argument("--rounds", type=int, default=9, help="turns that each side takes")
    parser.add_argument("--seconds", type=float, default=0.5, help="the length of a turn")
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

    ours = statistics.median(speeds.pop("jeux.Batch"))
    print(f"{'jeux.Batch':30} {ours:11,.0f} steps a second")
    baselines = {name: statistics.median(rounds) for name, rounds in speeds.items()}
    for name, theirs in baselines.items():
        print(
            f"{name:30} {theirs:11,.0f} steps a second: the batch makes {ours / theirs:.1f} times"
        )
    if ours < FLOOR * baselines["OpenSpiel, observation_tensor"]:
        sys.exit(f"the batch is less than {FLOOR} times as fast as observation_tensor")


if __name__ == "__main__":
    main()
