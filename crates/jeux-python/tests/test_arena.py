"""Tests of matches between engines, searches and functions."""

import threading

import numpy as np
import pytest
from helpers import SMALL_START, uniform_model

import jeux


def test_the_stronger_player_wins_whatever_the_threads() -> None:
    start = jeux.puluc.Position("pieces=3")
    score = jeux.arena("medium", jeux.Engine("random"), start, games=200)
    assert score.games == 200
    assert score.win_share.value == score.won / 200
    assert 0.5 < score.win_share.low < score.win_share.value
    assert 0 < score.elo.low < score.elo.value < score.elo.high
    assert str(score).startswith(f"won {score.won} of 200 games")
    assert jeux.arena("medium", "random", start, games=200, threads=3).elo == score.elo


def test_records_account_for_the_score() -> None:
    start = jeux.dames.Position(3, "board=star-37")
    score = jeux.arena("two-moves", "beginner", start, games=6, threads=2, records=True)
    seats = [record.tags()["challenger-seat"] for record in score.records]
    assert seats == list("ACEACE")
    ranks = [record.ranks.get(seat) for record, seat in zip(score.records, seats, strict=True)]
    assert ranks.count(1) == score.won
    assert score.won > 0


def test_the_sequential_test_stops_the_match() -> None:
    score = jeux.arena("medium", "beginner", SMALL_START, games=1000, sprt=(0, 100), records=True)
    assert score.verdict == "high"
    assert score.games < 1000
    assert len(score.records) == score.games


def test_a_search_plays_the_same_in_a_batch_as_alone() -> None:
    leaf_counts = set()

    def model(leaves: jeux.Encoded) -> object:
        assert threading.current_thread() is threading.main_thread()
        leaf_counts.add(len(leaves))
        return uniform_model(leaves)

    search = jeux.TreeSearch(model, simulations=2)
    options = {"games": 4, "threads": 2, "move_limit": 6, "records": True}
    # As a plain function the search plays one game at a time, and as itself all four at once.
    alone = jeux.arena(search.choose, search, SMALL_START, **options)
    assert leaf_counts == {1}
    batched = jeux.arena(search, search, SMALL_START, **options)
    assert 4 in leaf_counts
    assert batched.records == alone.records
    assert batched.unfinished == 4


@pytest.mark.parametrize(
    ("player", "error"),
    [
        (lambda position: 1 / 0, ZeroDivisionError),
        (lambda position: "pass", jeux.IllegalMoveError),
        (lambda position: None, TypeError),
        (jeux.TreeSearch(lambda leaves: (leaves.legal_actions * np.nan, [0])), ValueError),
        (jeux.TreeSearch(lambda leaves: {}["weights"]), KeyError),
        ("capture", ValueError),
        (None, TypeError),
    ],
)
def test_a_faulty_player_raises(player: object, error: type[Exception]) -> None:
    with pytest.raises(error):
        jeux.arena(player, "easy", SMALL_START, games=2)
    with pytest.raises(error):
        jeux.arena("easy", player, SMALL_START, games=2)
