"""Games and models for the tests."""

import numpy as np
from numpy.typing import NDArray

import jeux

SMALL = jeux.dames.Position(rules="board=diamond-5 ending=goal-filled")


def random_game(start: jeux.Position, actions: int = 40) -> list[jeux.Position]:
    """The positions of a seeded random game, those before a throw included."""
    positions = [start]
    while len(positions) <= actions and not positions[-1].is_over:
        positions.append(positions[-1].play(positions[-1].random_move(len(positions))))
    return positions


def with_a_move(positions: list[jeux.Position]) -> list[jeux.Position]:
    return [position for position in positions if not (position.is_chance or position.is_decided)]


def played_out(start: jeux.Position) -> jeux.Record[jeux.Position]:
    """A whole game between engines."""
    record = jeux.Record(start, move_limit=1000)
    engine = jeux.Engine("medium")
    while record.outcome == "in-progress":
        if record.position.is_chance:
            record.play(record.position.random_move(record.move_count))
        else:
            record.play(engine.choose(record))
    return record


def blank_model(leaves: jeux.Encoded) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """A model that knows nothing."""
    return np.zeros(leaves.legal_actions.shape, np.float32), np.zeros(len(leaves), np.float32)
