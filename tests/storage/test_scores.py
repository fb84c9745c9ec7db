import json

import pytest

from streets_qt.cli import main
from streets_qt.engine.record import Kind
from streets_qt.engine.variants import Scoring
from streets_qt.storage.history import Order, Selection, sorted_ids
from streets_qt.storage.scores import Scores, balance, scores
from tests.records import dealt, with_aces_home

VEGAS = "vegas-klondike"


def read(store, scoring, **selection):
    return store.read(lambda db: scores(db, Selection(**selection), {VEGAS: scoring}))[VEGAS]


@pytest.fixture
def history(store):
    finished = [with_aces_home(VEGAS, aces).given_up() for aces in (1, 4, 0)]
    store.save([*finished, with_aces_home(VEGAS, 2), with_aces_home("klondike", 3).given_up()])


def test_best_and_mean_are_of_finished_games_and_the_balance_has_the_stake_in_play(store, history):
    dollars, points = read(store, Scoring.VEGAS), read(store, Scoring.STANDARD)
    assert dollars == Scores((-47, -32, -52), (-42,))
    assert (dollars.best, dollars.balance) == (-32, -173)
    assert (points.best, points.mean) == (40, pytest.approx(50 / 3))
    assert store.read(lambda db: balance(db, VEGAS)) == -173


def test_a_game_that_is_undone_to_its_start_has_still_cost_its_stake(store):
    store.save([record := with_aces_home(VEGAS, 4)])
    store.save([record.moved_to(0).given_up()])
    assert read(store, Scoring.VEGAS) == Scores((-52,))


def test_untouched_deals_replays_and_typed_games_neither_cost_nor_pay(store):
    apart = [with_aces_home(VEGAS, 4, kind).given_up() for kind in (Kind.REPLAYED, Kind.TYPED)]
    store.save([*apart, dealt(VEGAS)])
    assert read(store, Scoring.VEGAS) == Scores()
    assert store.read(lambda db: balance(db, VEGAS)) == 0
    assert read(store, Scoring.VEGAS, kinds=(Kind.REPLAYED,)) == Scores((-32,))


def test_history_is_sorted_by_the_score_that_each_variant_keeps(store):
    records = [with_aces_home(*each) for each in [("klondike", 1), (VEGAS, 4), (VEGAS, 2)]]
    store.save(records)
    scorings = {"klondike": Scoring.STANDARD, VEGAS: Scoring.VEGAS}
    ids = store.read(lambda db: sorted_ids(db, Selection(), Order.SCORE, False, scorings))
    assert ids == [record.id for record in reversed(records)]


def test_stats_prints_the_scores(history, data_dir, capsys):
    main(["stats", "--data-dir", str(data_dir), "--json"])
    printed = json.loads(capsys.readouterr().out)
    keys = [
        "scored",
        "best_points",
        "mean_points",
        "best_dollars",
        "mean_dollars",
        "balance_dollars",
    ]
    assert [printed[VEGAS][key] for key in keys] == [3, 40, 16.7, -32, -43.7, -173]
    assert [printed["maria"][key] for key in keys] == [0, None, None, None, None, 0]
    main(["stats", "--data-dir", str(data_dir), "--variant", VEGAS])
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "Vegas Klondike 3 40 17 -32 -173" in rows
    assert not any(row.startswith("Klondike") for row in rows)
