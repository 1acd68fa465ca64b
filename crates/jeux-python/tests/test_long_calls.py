"""Tests that long calls let other threads run, and that Ctrl-C stops them."""

import contextlib
import signal
import threading
from collections.abc import Callable

import numpy as np
import pytest
from helpers import SMALL_START, uniform_model

import jeux

STAR = jeux.dames.Position()
PULUC_AFTER_THROW = jeux.puluc.Position.parse("3/-/R/R/-/-/-/B/B/-/3 R 1")
AN_HOUR = "time=3600000"

LONG_CALLS: dict[str, Callable[[], object]] = {
    "perft": lambda: STAR.perft(20),
    "choose": lambda: jeux.Engine(AN_HOUR).choose(STAR),
    "choose on threads": lambda: jeux.Engine(AN_HOUR, threads=2).choose(jeux.Record(STAR)),
    "choose for three": lambda: jeux.Engine(AN_HOUR).choose(jeux.dames.Position(3)),
    "analyse": lambda: jeux.Engine(AN_HOUR).analyse(PULUC_AFTER_THROW),
    "solve dames": lambda: jeux.Solution(jeux.dames.Position(rules="board=star-37")),
    "solve puluc": lambda: jeux.Solution(jeux.puluc.Position("track=11")),
    "self-play": lambda: jeux.SelfPlay(jeux.TreeSearch(uniform_model), STAR).collect(10**9),
    "many games": lambda: jeux.arena("random", "random", STAR, games=10**12, threads=2),
    "long moves": lambda: jeux.arena(AN_HOUR, AN_HOUR, STAR, threads=2),
    "against a function": lambda: jeux.arena(jeux.Position.random_move, AN_HOUR, STAR),
    "against a search": lambda: jeux.arena(jeux.TreeSearch(uniform_model), AN_HOUR, STAR),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(name: str) -> None:
    # The signal comes from another thread, which runs only if the call has released the lock.
    ctrl_c = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    # A shell starts background jobs with SIGINT ignored, so the usual handler must be set.
    old_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        ctrl_c.start()
        with pytest.raises(KeyboardInterrupt):
            LONG_CALLS[name]()
    finally:
        ctrl_c.cancel()
        signal.signal(signal.SIGINT, old_handler)


def test_a_batch_that_is_stepping_is_never_seen_half_done() -> None:
    batch = jeux.Batch(SMALL_START, games=512)

    def play() -> None:
        for _ in range(5):
            batch.step(batch.legal_actions[:, 0])

    player = threading.Thread(target=play)
    player.start()
    seen = []
    while player.is_alive():
        with contextlib.suppress(RuntimeError):
            observations = batch.observations
            if not seen or observations is not seen[-1]:
                seen.append(observations)
    # Every game gets the same moves, so rows would differ only in an array read during a step.
    assert all(np.all(rows == rows[0]) for rows in [*seen, batch.observations])
    assert batch.positions()[0] != SMALL_START
