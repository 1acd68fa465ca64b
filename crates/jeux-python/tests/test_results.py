"""Tests of the order and the layout of results, and of pickling them."""

import pickle

import numpy as np
from helpers import SMALL_START, awaiting_a_move, finished_game, random_game, uniform_model

import jeux


def test_dicts_are_in_seat_order(start: jeux.Position) -> None:
    position = awaiting_a_move(random_game(start, 4))[-1]
    record = finished_game(start)
    decision = jeux.TreeSearch(uniform_model, 1).run(position)[0]
    for values in position.returns, decision.values, jeux.Engine("nodes=10").chances(position):
        assert tuple(values) == start.players
    for ranks in record.ranks, record.position.ranks:
        assert ranks
        assert list(ranks) == [player for player in start.players if player in ranks]


def test_the_grid_has_six_neighbours_and_its_mirror_is_the_transpose() -> None:
    for start in jeux.dames.Position(), SMALL_START:
        grid = start.grid()
        # This maps the index of each hole to its row and column.
        cells = {int(grid[cell]): np.array(cell) for cell in np.ndindex(grid.shape)}
        step_directions = set()
        for position in random_game(start, 60):
            for route in position.routes():
                if not route.is_jump:
                    origin, destination = divmod(position.action_of(route), len(start.holes()))
                    step_directions.add(tuple(cells[destination] - cells[origin]))
            images = [image.observation() for image, _ in position.symmetries()]
            seen, mirrored = (np.where(grid < 0, 0, image[grid]) for image in images)
            assert np.array_equal(seen.T, mirrored)
        assert step_directions == {(-1, 0), (1, 0), (0, -1), (0, 1), (-1, 1), (1, -1)}


def test_samples_and_encoded_positions_pickle(start: jeux.Position) -> None:
    search = jeux.TreeSearch(uniform_model, 1)
    samples = jeux.SelfPlay(search, start, 2, move_limit=3, symmetries=True).collect(4)
    for original in samples, jeux.Encoded(samples.positions()):
        restored = pickle.loads(pickle.dumps(original))
        assert type(restored) is type(original)
        assert restored.positions() == original.positions()
        for name in dir(original):
            if not name.startswith("_") and name != "positions":
                assert np.array_equal(getattr(restored, name), getattr(original, name))


def test_a_score_pickles() -> None:
    score = jeux.arena("medium", "beginner", SMALL_START, games=100, sprt=(0, 400), records=True)
    restored = pickle.loads(pickle.dumps(score))
    for name in dir(score):
        if not name.startswith("_"):
            assert getattr(restored, name) == getattr(score, name)
