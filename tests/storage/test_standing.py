from dataclasses import replace

import pytest

from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.variants import Scoring
from streets_qt.storage.database import reading
from streets_qt.storage.standing import Best, standing
from tests.records import keep, lost, won

AIDED = {"aids": frozenset({Aid.HINT})}


def records_set(data_dir, others, win, scoring=Scoring.NONE):
    with reading(keep(data_dir, *others, win)) as db:
        return standing(db, win.id, win.variant.name, scoring).records_set(win)


@pytest.mark.parametrize(
    ("earlier", "now", "is_record"),
    [
        ([{"seconds": 50.0}], {"seconds": 49.0}, True),
        ([{"seconds": 50.9}], {"seconds": 50.1}, False),
        ([{"seconds": 50.0}, {"seconds": 9.0, **AIDED}], {"seconds": 49.0}, True),
        ([{"seconds": 9.0}, {"seconds": 50.0, **AIDED}], {"seconds": 49.0, **AIDED}, False),
        ([{"seconds": 50.0, **AIDED}], {"seconds": 49.0}, False),
        ([{"seconds": 50.0}], {"seconds": 49.0, "kind": Kind.REPLAYED}, False),
        ([{"seconds": 50.0, "variant": "maria"}], {"seconds": 49.0}, False),
    ],
)
def test_a_time_must_beat_the_wins_that_had_no_more_help(tmp_path, earlier, now, is_record):
    others = [*(won(**each) for each in earlier), lost()]
    assert records_set(tmp_path, others, won(**now)) == ({Best.TIME} if is_record else set())


@pytest.mark.parametrize(("results", "is_record"), [("wwlw", False), ("wwlww", True), ("l", False)])
def test_a_streak_is_a_record_once_it_passes_the_best(tmp_path, results, is_record):
    others = [won() if result == "w" else lost() for result in results]
    assert (Best.STREAK in records_set(tmp_path, others, won())) == is_record


@pytest.mark.parametrize(("lead", "is_record"), [(1, True), (0, False)])
def test_a_score_must_beat_every_other(tmp_path, lead, is_record):
    win = won()
    earlier = replace(won(), points=win.points - lead)
    assert (Best.SCORE in records_set(tmp_path, [earlier], win, Scoring.STANDARD)) == is_record
