"""No argument makes a method panic or crash. A panic is not an `Exception`, so it fails here."""

import contextlib
from collections.abc import Callable

import numpy as np
import pytest
from helpers import SMALL, blank_model, played_out

import jeux

PULUC = jeux.puluc.Position("pieces=1")
POSITIONS = [SMALL, PULUC, PULUC.play("2"), played_out(SMALL).position, played_out(PULUC).position]
ODD_VALUES = [
    *(None, 0, -1, 2**64, 1.5, "", "pass", "B", "\ud800", b"\xff", [], np.zeros((0, 2), int)),
    *(jeux.dames.Move("a1-q1"), jeux.dames.Move("g6-g7"), jeux.dames.Route("pass")),
    *(jeux.puluc.Move("255-0"), jeux.puluc.Move("0"), jeux.puluc.Move("pass")),
    *POSITIONS,
]
SEARCH = jeux.TreeSearch(blank_model, 1)

SUBJECTS: dict[str, Callable[[], list[object]]] = {
    "positions": lambda: [*POSITIONS, jeux.dames, jeux.puluc],
    "records": lambda: [jeux.Record(position, 1) for position in POSITIONS] + [played_out(SMALL)],
    "engines": lambda: [jeux.Engine(text, 0) for text in ("easy", "nodes=0", "time=0", "random")],
    "solutions": lambda: [jeux.Solution(PULUC, threads=0)],
    "batches": lambda: [jeux.Batch(start, 1, threads=0, move_limit=1) for start in (SMALL, PULUC)],
    "searches": lambda: [SEARCH, jeux.SelfPlay(SEARCH, SMALL, 1, move_limit=1)],
}


@pytest.mark.parametrize("kind", SUBJECTS)
def test_methods_return_or_raise(kind: str) -> None:
    for subject in SUBJECTS[kind]():
        for name in dir(subject):
            method = getattr(subject, name) if not name.startswith("_") else None
            if callable(method) and method is not blank_model:
                for arguments in [(), *((value,) for value in ODD_VALUES)]:
                    with contextlib.suppress(TypeError, ValueError, OverflowError, IndexError):
                        method(*arguments)


@pytest.mark.parametrize(
    "make",
    [
        jeux.Encoded,
        lambda value: jeux.Batch(value, 1).legal_actions,
        lambda value: jeux.SelfPlay(SEARCH, value, 1, move_limit=1).collect(0),
        lambda value: jeux.arena(SEARCH, "random", value, games=1, move_limit=1),
        lambda value: repr(jeux.arena("easy", "random", SMALL, games=value, move_limit=1)),
    ],
)
def test_constructors_return_or_raise(make: Callable[[object], object]) -> None:
    for value in ODD_VALUES:
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            make(value)


@pytest.mark.parametrize("start", [SMALL, PULUC])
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
        for make in kind, lambda kind=kind: object.__new__(kind):
            with pytest.raises(TypeError):
                make()
    with pytest.raises(TypeError):
        jeux.Encoded.__new__(jeux.Samples, SMALL)
