"""Tests of `Engine` and `Solution`."""

import pickle

import pytest
from helpers import SMALL_START, awaiting_a_move, finished_game, random_game

import jeux

# Red has thrown a 2, and wins by capturing Blue's last piece with 3-5.
RED_CAN_WIN = jeux.puluc.Position.parse("1/-/-/R/-/B/-/-/-/-/0 R 2", "pieces=2")


@pytest.mark.parametrize(
    "setting", [1, "easy", "level=3", "skill=7", "nodes=50", "depth=1", "time=1", "random"]
)
def test_every_setting_gives_a_legal_move(start: jeux.Position, setting: str | int) -> None:
    position = awaiting_a_move(random_game(start, 6))[-1]
    engine = pickle.loads(pickle.dumps(jeux.Engine(setting)))
    assert engine.choose(position) in position.legal_moves()


def test_the_seed_decides_the_move() -> None:
    record = jeux.Record(jeux.dames.Position())
    for setting in "beginner", "two-moves":
        moves = [jeux.Engine(setting).choose(record, seed) for seed in range(20)]
        assert moves == [jeux.Engine(setting).choose(record, seed) for seed in range(20)]
        assert len(set(moves)) > 1


@pytest.mark.parametrize(
    "setting", ["", "strong", 6, "nodes=-1", "depth=65", "skill=21", "time=soon", "a=1"]
)
def test_bad_settings_are_refused(setting: str | int) -> None:
    with pytest.raises(ValueError, match="not a setting"):
        jeux.Engine(setting)


def test_an_engine_says_why_it_has_no_move() -> None:
    with pytest.raises(ValueError, match="not thrown"):
        jeux.Engine("easy").choose(jeux.puluc.Position())
    with pytest.raises(ValueError, match="over"):
        jeux.Engine("easy").choose(finished_game(SMALL_START))
    with pytest.raises(ValueError, match="capture"):
        jeux.Engine("two-moves").choose(RED_CAN_WIN)
    with pytest.raises(ValueError, match="yardstick"):
        jeux.Engine("random").analyse(SMALL_START)


def test_analysis_lists_the_best_first() -> None:
    lines = jeux.Engine("nodes=200").analyse(jeux.dames.Position(), lines=3)
    assert len(lines) == 3
    assert 1 > lines[0].chance >= lines[2].chance > 0
    assert all(line.moves[0] == line.move for line in lines)
    best = jeux.Engine("expert").analyse(RED_CAN_WIN)[0]
    assert str(best.move) == "3-5"
    assert best.chance == 1


def test_chances_are_for_every_player() -> None:
    chances = jeux.Engine("nodes=50").chances(jeux.dames.Position(3, "board=star-37"))
    assert list(chances) == ["A", "C", "E"]
    assert sum(chances.values()) == pytest.approx(1, abs=0.001)
    assert jeux.Engine("expert").chances(RED_CAN_WIN) == {"R": 1, "B": 0}


def test_exact_values_of_puluc() -> None:
    start = jeux.puluc.Position("pieces=2")
    solution = jeux.Solution(start)
    assert solution.chance(start) == pytest.approx(0.5045901, abs=1e-6)
    assert solution.move_chances(RED_CAN_WIN)[0] == (jeux.puluc.Move("3-5"), 1)
    assert solution.moves_to_finish(start) is None
    with pytest.raises(ValueError, match="rules"):
        solution.chance(jeux.puluc.Position())
    with pytest.raises(TypeError, match=r"jeux\.puluc\.Position"):
        solution.chance(SMALL_START)


def test_best_play_finishes_in_the_moves_promised() -> None:
    position = jeux.dames.Position(rules="board=diamond-5", seats="A")
    solution = jeux.Solution(position)
    moves = solution.moves_to_finish(position)
    assert moves
    for _ in range(moves):
        assert not position.is_over
        assert solution.chance(position) == 1
        best_move, _chance = solution.move_chances(position)[0]
        position = position.play(best_move)
    assert position.is_over


def test_a_game_too_large_to_solve_is_refused() -> None:
    with pytest.raises(ValueError, match="memory limit"):
        jeux.Solution(jeux.dames.Position())
    with pytest.raises(ValueError, match="one player"):
        jeux.Solution(jeux.dames.Position(3))
