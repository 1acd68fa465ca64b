"""The fixture `start`, which runs a test from starts of both games and of varied rules."""

import pytest

import jeux

STARTS = {
    "star": jeux.dames.Position(),
    "three on star-73": jeux.dames.Position(3, "board=star-73 jumps=symmetry"),
    "teams": jeux.dames.Position(rules="board=star-37 teams=AD/BE"),
    "diamond-5": jeux.dames.Position(rules="board=diamond-5 ending=goal-filled", first="D"),
    "solitaire": jeux.dames.Position(rules="board=diamond-5", seats="A"),
    "puluc": jeux.puluc.Position(),
    "two throws": jeux.puluc.Position("throws=2 pieces=2", first="B"),
}


@pytest.fixture(params=STARTS)
def start(request: pytest.FixtureRequest) -> jeux.Position:
    return STARTS[request.param]
