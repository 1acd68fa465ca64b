"""Tests of `TreeSearch` and `SelfPlay`, with models that are written in Python."""

import gc
import weakref
from collections.abc import Callable

import numpy as np
import pytest
from helpers import SMALL_START, awaiting_a_move, finished_game, random_game, uniform_model

import jeux


def test_a_decision_is_a_legal_move_and_a_policy(start: jeux.Position) -> None:
    positions = awaiting_a_move(random_game(start, 6))
    decisions = jeux.TreeSearch(uniform_model, simulations=8).run(positions, noise=1)
    for position, decision in zip(positions, decisions, strict=True):
        assert decision.move == position.move_at(decision.action)
        assert decision.legal_actions.tolist() == position.legal_actions().tolist()
        assert decision.policy.shape == decision.legal_actions.shape
        assert decision.policy.sum() == pytest.approx(1, abs=1e-5)
        assert decision.values[position.mover] == decision.value


def test_the_search_finds_a_win_that_the_model_does_not_see() -> None:
    before, _ = finished_game(SMALL_START).steps()[-1]
    move = jeux.TreeSearch(uniform_model, simulations=64, candidates=64).choose(before)
    assert before.play(move).ranks[before.mover] == 1


def test_exact_values_give_exact_play_in_puluc() -> None:
    start = jeux.puluc.Position("pieces=2")
    solution = jeux.Solution(start)

    def exact(leaves: jeux.Encoded) -> tuple[object, object]:
        logits, _ = uniform_model(leaves)
        return logits, [2 * solution.chance(position) - 1 for position in leaves.positions()]

    batch = jeux.Batch(start, games=100, opening=6)
    positions = [position for position in batch.positions() if len(position.legal_moves()) > 1]
    assert len(positions) > 10
    decisions = jeux.TreeSearch(exact, simulations=3).run(positions)
    for position, decision in zip(positions, decisions, strict=True):
        chances = dict(solution.move_chances(position))
        assert chances[decision.move] == pytest.approx(max(chances.values()), abs=0.01)


def test_both_shapes_of_logits_and_values_give_the_same_search() -> None:
    start = jeux.dames.Position(3, "board=star-37")
    table = np.random.default_rng(0).standard_normal(start.action_space)

    def dense(leaves: jeux.Encoded) -> tuple[object, object]:
        return np.broadcast_to(table, (len(leaves), len(table))), np.full((len(leaves), 1), 0.5)

    def legal(leaves: jeux.Encoded) -> tuple[object, object]:
        return table[leaves.legal_actions], [[0.5, -0.25, -0.25]] * len(leaves)

    positions = random_game(start, 5)

    def policies(model: Callable[..., object]) -> np.ndarray:
        decisions = jeux.TreeSearch(model, simulations=8).run(positions)
        return np.concatenate([decision.policy for decision in decisions])

    assert np.allclose(policies(dense), policies(legal))
    assert not np.allclose(policies(dense), policies(uniform_model))


def nan_at_an_illegal_action(logits: np.ndarray, values: np.ndarray) -> tuple[object, object]:
    dense = np.zeros((len(logits), SMALL_START.action_space))
    dense[0, 0] = np.nan
    return dense, values


@pytest.mark.parametrize(
    ("spoil", "error", "message"),
    [
        (lambda logits, values: (logits + np.nan, values), ValueError, "NaN"),
        (lambda logits, values: (logits + np.inf, values), ValueError, "infinity"),
        (lambda logits, values: (logits, values + np.nan), ValueError, "NaN"),
        (nan_at_an_illegal_action, ValueError, "NaN"),
        (lambda logits, values: (logits[:, 1:], values), ValueError, "shape"),
        (lambda logits, values: (logits.ravel(), values), ValueError, "shape"),
        (lambda logits, values: (logits, np.stack([values] * 2)), ValueError, "shape"),
        (lambda logits, values: (logits, 0.0), ValueError, "shape"),
        (lambda logits, values: (logits.astype(complex), values), TypeError, "real numbers"),
        (lambda logits, values: (logits, None), TypeError, "real numbers"),
        (lambda logits, values: logits, TypeError, "pair"),
        (lambda logits, values: [logits, values, values], TypeError, "pair"),
        (lambda logits, values: 1 / 0, ZeroDivisionError, "zero"),
    ],
)
def test_a_bad_answer_raises_and_changes_nothing(
    spoil: Callable[..., object], error: type[Exception], message: str
) -> None:
    calls = 0

    def bad_on_third_call(leaves: jeux.Encoded) -> object:
        nonlocal calls
        calls += 1
        return spoil(*uniform_model(leaves)) if calls == 3 else uniform_model(leaves)

    def self_play(model: Callable[..., object]) -> jeux.SelfPlay:
        return jeux.SelfPlay(jeux.TreeSearch(model, 2), SMALL_START, games=3, move_limit=4)

    disturbed = self_play(bad_on_third_call)
    with pytest.raises(error, match=message):
        disturbed.collect(10)
    assert disturbed.collect(10).positions() == self_play(uniform_model).collect(10).positions()
    calls = 0
    with pytest.raises(error, match=message):
        jeux.TreeSearch(bad_on_third_call).run([SMALL_START] * 3)


def test_a_model_may_write_to_its_arrays() -> None:
    def scribble(leaves: jeux.Encoded) -> object:
        leaves.legal_actions[:] = 65535
        leaves.legal_counts[:] = -1
        return uniform_model(leaves)

    assert jeux.TreeSearch(scribble).choose(SMALL_START) == jeux.TreeSearch(uniform_model).choose(
        SMALL_START
    )


def test_bad_searches_are_refused() -> None:
    with pytest.raises(TypeError, match="callable"):
        jeux.TreeSearch("model")
    with pytest.raises(ValueError, match="discount"):
        jeux.TreeSearch(uniform_model, discount=np.nan)
    with pytest.raises(ValueError, match="at most"):
        jeux.TreeSearch(uniform_model, simulations=2**31)
    with pytest.raises(ValueError, match="not thrown"):
        jeux.TreeSearch(uniform_model).choose(jeux.puluc.Position())


def test_samples_pair_positions_with_their_returns() -> None:
    start = jeux.puluc.Position("pieces=1")
    samples = jeux.SelfPlay(jeux.TreeSearch(uniform_model, 2), start, games=1).collect(1)
    positions = samples.positions()
    assert samples.games == 1
    assert samples.truncated_games == 0
    assert not samples.truncated.any()
    assert samples.policies.shape == samples.legal_actions.shape
    assert samples.search_values.shape == (len(samples), 2)
    assert np.allclose(samples.policies.sum(axis=1), 1)
    # With one piece each, the last move of a game is the capture that wins it.
    winner = positions[-1].mover
    expected = [[1, -1] if position.mover == winner else [-1, 1] for position in positions]
    assert samples.returns.tolist() == expected


def test_symmetries_double_the_samples() -> None:
    search = jeux.TreeSearch(uniform_model, 2)
    samples = jeux.SelfPlay(search, SMALL_START, games=1, move_limit=5, symmetries=True).collect(1)
    assert len(samples) == 10
    assert samples.truncated_games == 1
    assert samples.truncated.all()
    is_padding = np.arange(samples.policies.shape[1]) >= samples.legal_counts[:, None]
    assert not samples.policies[is_padding].any()


def test_a_model_that_holds_its_search_is_freed() -> None:
    class Trainer:
        def __init__(self) -> None:
            self.self_play = jeux.SelfPlay(jeux.TreeSearch(self), SMALL_START, games=1)

        def __call__(self, leaves: jeux.Encoded) -> object:
            return uniform_model(leaves)

    trainer = weakref.ref(Trainer())
    gc.collect()
    assert trainer() is None


def test_a_model_may_return_a_list() -> None:
    search = jeux.TreeSearch(lambda leaves: list(uniform_model(leaves)), 4)
    assert search.choose(SMALL_START) == jeux.TreeSearch(uniform_model, 4).choose(SMALL_START)


def test_values_out_of_range_are_clamped() -> None:
    def value_found(value: float) -> float:
        def model(leaves: jeux.Encoded) -> tuple[object, object]:
            logits, _ = uniform_model(leaves)
            return logits, [value] * len(leaves)

        return jeux.TreeSearch(model, simulations=4).run(SMALL_START)[0].value

    assert value_found(7) == value_found(1)
    assert value_found(1) != value_found(0.5)
