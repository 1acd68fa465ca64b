"""Games and models that several test files use."""

import numpy as np
from numpy.typing import NDArray

import jeux

# Games of Chinese checkers on this board are short.
SMALL_START = jeux.dames.Position(rules="board=diamond-5 ending=goal-filled")


def random_game(start: jeux.Position, actions: int = 40) -> list[jeux.Position]:
    """Returns the positions of a seeded random game of up to `actions` moves and throws."""
    positions = [start]
    while len(positions) <= actions and not positions[-1].is_over:
        latest = positions[-1]
        positions.append(latest.play(latest.random_move(seed=len(positions))))
    return positions


def awaiting_a_move(positions: list[jeux.Position]) -> list[jeux.Position]:
    """Returns the positions in which a player is to move and the result is still open."""
    return [position for position in positions if not (position.is_chance or position.is_decided)]


def finished_game(start: jeux.Position) -> jeux.Record[jeux.Position]:
    """Returns the record of a whole game between engines."""
    record = jeux.Record(start, move_limit=1000)
    engine = jeux.Engine("medium")
    while record.outcome == "in-progress":
        if record.position.is_chance:
            record.play(record.position.random_move(record.move_count))
        else:
            record.play(engine.choose(record))
    return record


def uniform_model(leaves: jeux.Encoded) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Judges every move equally good, and every position even."""
    return np.zeros(leaves.legal_actions.shape, np.float32), np.zeros(len(leaves), np.float32)
