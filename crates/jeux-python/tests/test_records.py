"""Tests of `Record`."""

import pickle

import pytest
from helpers import finished_game

import jeux


def test_a_record_reads_back(start: jeux.Position) -> None:
    record = finished_game(start)
    record.set_tag("event", "Noël # {1}\nclub")
    record.set_comment("well played")
    text = str(record)
    for twin in jeux.Record.parse(text, start.game), pickle.loads(pickle.dumps(record)):
        assert twin == record
        assert twin.tags() == {"event": "Noël # {1}\nclub"}
        assert twin.comment(len(twin.steps())) == "well played"
        assert twin.start == start
        assert twin.ranks == record.position.ranks
    assert jeux.Record.parse(text.encode("utf-16"), start.game) == record


def test_routes_and_variations_are_kept() -> None:
    record = jeux.Record.parse("1. d1-e5 2. n1-m5 (2. n2-m6 3. d2-e6) 3. b1-d1", "dames")
    assert [str(move) for _, move in record.steps()] == ["d1-e5", "n1-m5", "b1-d1"]
    assert "n2-m6" in str(record)
    start = jeux.dames.Position.parse("1/2/3/4/13/12/11/10/1AD1D4/10/11/12/13/4/3/2/1 A")
    record = jeux.Record(start)
    record.play(start.route("i2-i6"))
    assert "i2-i4-i6" in str(record)


def test_limits_undo_and_resignation() -> None:
    record = jeux.Record(jeux.dames.Position(), move_limit=1)
    with pytest.raises(jeux.IllegalMoveError):
        record.play("n1-m5")
    record.play("d1-e5")
    assert record.outcome == "unfinished"
    with pytest.raises(jeux.IllegalMoveError, match="limit"):
        record.play("n1-m5")
    assert record.undo() == jeux.dames.Move("d1-e5")
    assert record.undo() is None
    record.resign("A")
    assert record.outcome == "ruled"
    assert record.ranks == {"D": 1, "A": 2}


def test_faults_are_named() -> None:
    with pytest.raises(ValueError, match="line 2"):
        jeux.Record.parse("1. d1-e5\n2. a1-i5", "dames")
    with pytest.raises(ValueError, match="chess"):
        jeux.Record.parse("", "chess")
    with pytest.raises(TypeError, match="str or bytes"):
        jeux.Record.parse(None, "dames")
    with pytest.raises(ValueError, match="name"):
        jeux.Record(jeux.puluc.Position()).set_tag("two words", "")
