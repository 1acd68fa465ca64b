"""Tests that no argument makes the package panic or crash.

Several tests suppress the ordinary exceptions and assert nothing more. A Rust panic reaches Python
as another kind of exception, and so fails them.
"""

import contextlib
from collections.abc import Callable

import numpy as np
import pytest
from helpers import SMALL_START, finished_game, uniform_model

import jeux

PULUC_START = jeux.puluc.Position("pieces=1")
POSITIONS = [
    SMALL_START,
    PULUC_START,
    PULUC_START.play("2"),
    finished_game(SMALL_START).position,
    finished_game(PULUC_START).position,
]
ODD_VALUES = [
    *(None, 0, -1, 2**64, 1.5, "", "pass", "B", "\ud800", b"\xff", [], np.zeros((0, 2), int)),
    *(jeux.dames.Move("a1-q1"), jeux.dames.Move("g6-g7"), jeux.dames.Route("pass")),
    *(jeux.puluc.Move("255-0"), jeux.puluc.Move("0"), jeux.puluc.Move("pass")),
    *POSITIONS,
]
ARGUMENT_LISTS = [[], *([value] for value in ODD_VALUES)]
SEARCH = jeux.TreeSearch(uniform_model, 1)

# Each entry makes objects whose methods are then called with every odd value.
SUBJECTS: dict[str, Callable[[], list[object]]] = {
    "positions": lambda: [*POSITIONS, jeux.dames, jeux.puluc],
    "records": lambda: (
        [jeux.Record(position, 1) for position in POSITIONS] + [finished_game(SMALL_START)]
    ),
    "engines": lambda: [jeux.Engine(text, 0) for text in ("easy", "nodes=0", "time=0", "random")],
    "solutions": lambda: [jeux.Solution(PULUC_START, threads=0)],
    "batches": lambda: [
        jeux.Batch(start, 1, threads=0, move_limit=1) for start in (SMALL_START, PULUC_START)
    ],
    "searches": lambda: [SEARCH, jeux.SelfPlay(SEARCH, SMALL_START, 1, move_limit=1)],
}


def public_methods(subject: object) -> list[Callable[..., object]]:
    attributes = [getattr(subject, name) for name in dir(subject) if not name.startswith("_")]
    # The attribute `model` of a search is callable too, but it is the tests' own function.
    return [value for value in attributes if callable(value) and value is not uniform_model]


@pytest.mark.parametrize("kind", SUBJECTS)
def test_methods_return_or_raise(kind: str) -> None:
    for subject in SUBJECTS[kind]():
        for method in public_methods(subject):
            for arguments in ARGUMENT_LISTS:
                with contextlib.suppress(TypeError, ValueError, OverflowError, IndexError):
                    method(*arguments)


@pytest.mark.parametrize(
    "make",
    [
        jeux.Encoded,
        lambda value: jeux.Batch(value, 1).legal_actions,
        lambda value: jeux.SelfPlay(SEARCH, value, 1, move_limit=1).collect(0),
        lambda value: jeux.arena(SEARCH, "random", value, games=1, move_limit=1),
        lambda value: repr(jeux.arena("easy", "random", SMALL_START, games=value, move_limit=1)),
    ],
)
def test_constructors_return_or_raise(make: Callable[[object], object]) -> None:
    for value in ODD_VALUES:
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            make(value)


@pytest.mark.parametrize("start", [SMALL_START, PULUC_START])
@pytest.mark.parametrize(
    "make",
    [
        lambda start: jeux.arena("easy", "random", start, games=0),
        lambda start: jeux.arena("easy", "random", start, move_limit=0),
        lambda start: jeux.Batch(start, 0),
        lambda start: jeux.Batch(start, 1, move_limit=0),
        lambda start: jeux.SelfPlay(SEARCH, start, 0),
        lambda start: jeux.SelfPlay(SEARCH, start, move_limit=0),
        lambda start: jeux.Record(start, move_limit=0),
    ],
)
def test_no_games_or_no_moves_are_refused(
    make: Callable[[jeux.Position], object], start: jeux.Position
) -> None:
    with pytest.raises(ValueError, match="must be at least 1"):
        make(start)


def test_a_class_without_a_constructor_has_no_empty_instance() -> None:
    for kind in jeux.Position, jeux.Move, jeux.Samples, jeux.Score:
        with pytest.raises(TypeError):
            kind()
        with pytest.raises(TypeError):
            object.__new__(kind)
    with pytest.raises(TypeError):
        jeux.Encoded.__new__(jeux.Samples, SMALL_START)
