"""Tests of positions, moves, routes and pictures."""

import copy
import pickle
from collections.abc import Callable
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import SMALL_START, awaiting_a_move, finished_game, random_game

import jeux


def test_playing_gives_a_new_position_of_the_same_class(start: jeux.Position) -> None:
    text = str(start)
    for move in start.legal_moves():
        after = start.play(move)
        assert type(after) is type(start)
        assert after != start
        assert after == start.play(str(move))
    assert str(start) == text
    with pytest.raises(AttributeError):
        start.mover = "D"


def test_values_survive_pickle_copy_and_repr(start: jeux.Position) -> None:
    record = finished_game(start)
    assert record.outcome == "finished"
    values = [record.position]
    for position, move in record.steps():
        values += [position, move]
    for value in values:
        for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value)):
            assert twin == value
            assert hash(twin) == hash(value)
            assert type(twin) is type(value)


def test_rules_and_games_tell_positions_apart() -> None:
    positions = [jeux.dames.Position(rules=rules) for rules in ("", "", "jumps=symmetry")]
    assert len({*positions, jeux.puluc.Position()}) == 3
    assert jeux.dames.Move("pass") != jeux.puluc.Move("pass")


def children(position: jeux.Position) -> list[jeux.Position]:
    """Returns the position after each legal move or throw."""
    return [position.play(move) for move in position.legal_moves()]


def test_perft_counts_what_legal_moves_lists() -> None:
    start = jeux.dames.Position()
    assert start.perft(2) == sum(len(child.legal_moves()) for child in children(start))
    assert SMALL_START.perft(5) == sum(child.perft(4) for child in children(SMALL_START))
    puluc = jeux.puluc.Position("pieces=1")
    after_one_turn = [moved for thrown in children(puluc) for moved in children(thrown)]
    assert puluc.perft(5) == sum(position.perft(4) for position in after_one_turn)


def test_seats_and_teams_decide_the_players() -> None:
    assert jeux.dames.Position(3).players == ("A", "C", "E")
    assert jeux.dames.Position(rules="teams=AD/BE").players == ("A", "B", "D", "E")
    assert jeux.dames.Position(seats="BE", first="E").mover == "E"
    assert SMALL_START.pegs("A") == SMALL_START.goal("D")
    seen = zip(SMALL_START.holes(), SMALL_START.observation(), strict=True)
    own_pegs = [hole for hole, byte in seen if byte == 1]
    assert own_pegs == SMALL_START.pegs("A")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: jeux.dames.Position(7), "2 to 6"),
        (lambda: jeux.dames.Position(3, "board=diamond-5"), "diamond-5"),
        (lambda: jeux.dames.Position(3, seats="AD"), "not for 3 players"),
        (lambda: jeux.dames.Position(rules="jumps=far"), "classic"),
        (lambda: jeux.dames.Position(first="B"), "not seated"),
        (lambda: jeux.dames.Position.parse("A/AA"), "rows"),
        (lambda: jeux.dames.Position().pegs("B"), "the players are A, D"),
        (lambda: jeux.dames.Position().perft(33), "limit of 32"),
        (lambda: jeux.dames.Move("z9-a1"), "z9"),
        (lambda: jeux.puluc.Position("pieces=99"), "pieces"),
    ],
)
def test_bad_options_name_their_cause(make: Callable[[], object], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        make()


def test_illegal_moves_are_refused() -> None:
    start = jeux.dames.Position()
    for move in "a1-i5", jeux.dames.Move("n1-m5"), jeux.dames.Route("c1-c3-e7"), "pass", "?":
        with pytest.raises(jeux.IllegalMoveError):
            start.play(move)
    for move in None, 3, jeux.puluc.Move("0-3"):
        with pytest.raises(TypeError, match=r"jeux\.dames\.Move"):
            start.play(move)
    for move in "0-3", jeux.puluc.Move("9"), jeux.puluc.Move("200-203"):
        with pytest.raises(jeux.IllegalMoveError):
            jeux.puluc.Position().play(move)


def test_routes_lead_hop_by_hop() -> None:
    position = jeux.dames.Position.parse("1/2/3/4/13/12/11/10/1AD1D4/10/11/12/13/4/3/2/1 A")
    route = position.route("i2-i6")
    assert route.holes == ("i2", "i4", "i6")
    assert route.hops() == [("i2", "i4", "i3"), ("i4", "i6", "i5")]
    assert route.is_jump
    assert (route.move.origin, route.move.destination) == ("i2", "i6")
    assert position.route("i2-i1").hops() == [("i2", "i1", None)]
    assert {route.move for route in position.routes()} == set(position.legal_moves())
    assert position.play(route) == position.play(route.move)
    assert pickle.loads(pickle.dumps(route)) == route


def test_dice_are_fair() -> None:
    start = jeux.puluc.Position()
    times_in_16 = {throw.score: 16 * chance for throw, chance in start.throws()}
    assert times_in_16 == {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}
    scores = [start.random_move(seed).score for seed in range(3200)]
    assert scores.count(2) == pytest.approx(1200, abs=100)
    assert scores.count(5) == pytest.approx(200, abs=50)
    assert len({start.random_move() for _ in range(100)}) > 1


def test_a_capture_in_puluc_makes_a_pile() -> None:
    position = jeux.puluc.Position.parse("1/-/-/R/-/B/-/-/-/-/1 R 2", "pieces=2")
    assert position.score == 2
    assert position.throws() == []
    after = position.play("3-5")
    assert after.piles() == {5: ("R", 1, 1)}
    assert after.waiting("B") == 1
    assert after.mover == "B"
    assert after.is_chance


def test_actions_and_moves_map_both_ways(start: jeux.Position) -> None:
    for position in awaiting_a_move(random_game(start, 10)):
        actions = position.legal_actions()
        assert [position.move_at(action) for action in actions] == position.legal_moves()
        assert [position.action_of(move) for move in position.legal_moves()] == actions.tolist()
        unused = min(set(range(position.action_space)) - set(actions.tolist()))
        for action in unused, -1, position.action_space, 65536 + int(actions[0]):
            with pytest.raises(jeux.IllegalMoveError):
                position.move_at(action)


def test_every_player_sees_its_own_pegs_to_the_end() -> None:
    for rules in "board=star-37", "board=star-37 teams=AD/BE":
        record = finished_game(jeux.dames.Position(4, rules))
        for position in [before for before, _ in record.steps()] + [record.position]:
            for player in position.players:
                assert np.count_nonzero(position.observation(player) == 1) == 3
        # Everybody is home, and from its own side each sees its pegs in the last holes.
        for player in record.position.players:
            assert record.position.observation(player)[-3:].tolist() == [1, 1, 1]


def test_returns_are_zero_until_ranks_are_earned(start: jeux.Position) -> None:
    assert set(start.returns.values()) == {0}
    assert not start.ranks
    end = finished_game(start).position
    assert end.is_over
    assert end.mover is None
    assert end.legal_moves() == []
    winner = min(end.ranks, key=end.ranks.get)
    assert end.returns[winner] == 1


def test_the_grid_places_each_hole_once() -> None:
    grid = jeux.dames.Position().grid()
    assert grid.shape == (17, 17)
    assert sorted(grid[grid >= 0]) == list(range(121))
    assert SMALL_START.grid().shape == (5, 5)


def test_an_image_has_the_mapped_actions() -> None:
    position = SMALL_START.play(SMALL_START.legal_moves()[0])
    (itself, own_actions), (mirror, mirror_actions) = position.symmetries()
    assert itself == position
    assert own_actions.tolist() == position.legal_actions().tolist()
    assert mirror != position
    for action, mirror_action in zip(own_actions, mirror_actions, strict=True):
        after = position.play(position.move_at(action))
        mirror_of_after, _ = after.symmetries()[1]
        assert mirror.play(mirror.move_at(mirror_action)) == mirror_of_after


def test_pictures_are_svg_and_text(start: jeux.Position) -> None:
    position = awaiting_a_move(random_game(start, 1))[0]
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
    picture = position.picture(position.legal_moves()[0])
    assert picture._repr_svg_() == picture.svg
    assert picture.svg != position._repr_svg_()
    assert str(picture) != str(position.picture())
