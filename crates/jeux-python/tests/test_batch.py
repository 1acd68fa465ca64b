"""Tests of `Batch` and `Encoded`, which give positions as arrays."""

import gc

import numpy as np
import pytest
from helpers import SMALL_START, awaiting_a_move, finished_game, random_game
from numpy.typing import ArrayLike, NDArray

import jeux


def random_actions(batch: jeux.Batch, rng: np.random.Generator) -> NDArray[np.uint16]:
    return batch.legal_actions[np.arange(len(batch)), rng.integers(batch.legal_counts)]


def assert_arrays_match_positions(arrays: jeux.Batch | jeux.Encoded) -> None:
    assert arrays.observations.dtype == np.uint8
    assert arrays.legal_actions.dtype == np.uint16
    for row, position in enumerate(arrays.positions()):
        actions = position.legal_actions().tolist()
        padding = actions[:1] * (arrays.legal_actions.shape[1] - len(actions))
        assert arrays.observations[row].tolist() == position.observation().tolist()
        assert arrays.legal_actions[row].tolist() == actions + padding
        assert arrays.legal_counts[row] == len(actions)


def test_arrays_agree_with_positions(start: jeux.Position) -> None:
    batch = jeux.Batch(start, games=8, opening=4)
    rng = np.random.default_rng(0)
    seats = "RB" if start.game == "puluc" else "ABCDEF"
    for _ in range(10):
        assert_arrays_match_positions(batch)
        movers = [position.mover for position in batch.positions()]
        assert [seats[seat] for seat in batch.movers] == movers
        batch.step(random_actions(batch, rng))
    assert batch.action_space == start.action_space
    assert_arrays_match_positions(jeux.Encoded(awaiting_a_move(random_game(start))))


def test_the_games_depend_on_the_seed_and_not_on_the_threads() -> None:
    def observations(seed: int, threads: int) -> bytes:
        batch = jeux.Batch(jeux.puluc.Position(), games=4096, seed=seed, threads=threads)
        for _ in range(5):
            batch.step(batch.legal_actions[:, 0])
        return batch.observations.tobytes()

    assert observations(seed=1, threads=1) == observations(seed=1, threads=2)
    assert observations(seed=1, threads=1) != observations(seed=2, threads=1)


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4"])
def test_any_integer_array_will_do(dtype: str) -> None:
    batch = jeux.Batch(SMALL_START, games=3)
    actions = batch.legal_actions[0, :3]
    strided = np.repeat(actions.astype(dtype), 2)[::2]
    unaligned = np.frombuffer(b"\0" + strided.tobytes(), dtype, offset=1)
    for array in strided, unaligned, actions.tolist():
        batch.reset()
        batch.step(array)
        assert batch.positions() == [
            SMALL_START.play(SMALL_START.move_at(action)) for action in actions
        ]


# This action is legal in `SMALL_START`.
LEGAL = int(SMALL_START.legal_actions()[0])


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([LEGAL, 0], jeux.IllegalMoveError),
        ([LEGAL, -1], jeux.IllegalMoveError),
        ([LEGAL, 65535], jeux.IllegalMoveError),
        ([LEGAL, 65536 + LEGAL], jeux.IllegalMoveError),
        (np.array([LEGAL, 2**63 + LEGAL], np.uint64), jeux.IllegalMoveError),
        ([LEGAL], ValueError),
        ([], ValueError),
        ([[LEGAL, LEGAL]], ValueError),
        ([[LEGAL], [LEGAL, LEGAL]], ValueError),
        (LEGAL, ValueError),
        ([float(LEGAL)] * 2, TypeError),
        ([True, True], TypeError),
        (["a", "b"], TypeError),
        (None, TypeError),
    ],
)
def test_bad_actions_change_nothing(actions: ArrayLike, error: type[Exception]) -> None:
    batch = jeux.Batch(SMALL_START, games=2)
    with pytest.raises(error):
        batch.step(actions)
    assert batch.positions() == [SMALL_START, SMALL_START]
    batch.step([LEGAL, LEGAL])


def test_an_array_that_is_held_never_changes() -> None:
    batch = jeux.Batch(jeux.dames.Position(), games=64)
    held = [batch.observations, batch.legal_actions, batch.legal_counts, batch.movers]
    copies = [array.copy() for array in held]
    assert batch.observations is held[0]
    with pytest.raises(ValueError, match="read-only"):
        held[0][0, 0] = 9
    for _ in range(5):
        batch.step(batch.legal_actions[:, 0])
    assert not np.array_equal(batch.observations, held[0])
    del batch
    gc.collect()
    assert all(map(np.array_equal, held, copies))


def test_episodes_end_with_their_returns() -> None:
    before, winning = finished_game(SMALL_START).steps()[-1]
    after = before.play(winning)
    batch = jeux.Batch(SMALL_START, games=2, move_limit=2)
    batch.reset(1, before)

    # The first step wins the second game.
    batch.step([LEGAL, before.action_of(winning)])
    assert batch.terminated.tolist() == [False, True]
    assert batch.returns.tolist() == [[0] * 6, [after.returns.get(seat, 0) for seat in "ABCDEF"]]
    assert batch.last_positions() == {1: after}
    assert batch.positions()[1] == SMALL_START

    # The second step brings the first game to its move limit.
    batch.step(batch.legal_actions[:, 0])
    assert batch.truncated.tolist() == [True, False]
    assert not batch.terminated.any()
    assert not batch.returns.any()


def test_starts_vary_and_one_game_resets() -> None:
    starts = [jeux.dames.Position(first=first) for first in "AD"]
    batch = jeux.Batch(starts, games=32)
    assert set(batch.positions()) == set(starts)
    batch.step(batch.legal_actions[:, 0])
    batch.reset(3)
    assert [game for game, position in enumerate(batch.positions()) if position in starts] == [3]
    assert_arrays_match_positions(batch)


def test_bad_batches_are_refused() -> None:
    with pytest.raises(ValueError, match="at most"):
        jeux.Batch(SMALL_START, games=2**40)
    with pytest.raises(ValueError, match="over"):
        jeux.Batch(finished_game(SMALL_START).position, games=1)
    with pytest.raises(ValueError, match="at least one"):
        jeux.Batch([], games=1)
    with pytest.raises(TypeError, match=r"jeux\.dames\.Position"):
        jeux.Batch([SMALL_START, jeux.puluc.Position()], games=1)
    with pytest.raises(ValueError, match="board"):
        jeux.Encoded([SMALL_START, jeux.dames.Position()])
    with pytest.raises(IndexError):
        jeux.Batch(SMALL_START, games=1).reset(1)
