"""The benchmarks, the solver's tuner and the count of winnable deals."""

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

import count_winnable_deals as count
import tune_weights as tune

from streets_qt.engine import STREETS, deal
from streets_qt.solver.weights import Weights, load_weights
from tests.benchmarks import coach, journal
from tests.benchmarks.solver import Kind, Trial, table


def search(verdict, moves=0):
    return {"won": bool(moves), "verdict": verdict, "seconds": 1, "nodes": 10**6, "moves": moves}


def test_journal_is_resumed_after_a_line_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "ProcessPoolExecutor", ThreadPoolExecutor)
    path, trials = tmp_path / "run.jsonl", [Trial(Kind.SEARCH, "streets", n) for n in (1, 2, 3)]
    journal.results_of(trials[:2], lambda _: search("lost"), path, jobs=1)
    path.write_bytes(path.read_bytes()[:-9])
    for later in ("unknown", "winnable"):
        results = journal.results_of(trials, lambda _, later=later: search(later), path, jobs=1)
        assert [each["verdict"] for each in results.values()] == ["lost", "unknown", "unknown"]


def test_count_goes_on_after_a_line_cut_short_and_takes_up_only_open_deals(tmp_path, monkeypatch):
    def answers(nodes):
        options = Namespace(journal=journal, variant=["streets"], deals=3, nodes=nodes, jobs=1)
        count.extend_journal(options)
        return list(count.read_journal(journal)["streets"].values())

    monkeypatch.setattr(count, "ProcessPoolExecutor", ThreadPoolExecutor)
    journal = tmp_path / "run.jsonl"
    journal.write_text('["streets", 900001, 5, "lost", 0.5]\n["streets", 900002, 5, "lo')
    assert count.counts_of(answers(nodes=10)) == (0, 1, 2)
    assert [answer.nodes_allowed for answer in answers(nodes=20)] == [5, 20, 20]
    assert count.row_of("Streets", answers(nodes=15)).endswith("| 0.0–93.9% | 33.3% | 33.3% |")


def test_tables_give_each_figure_with_its_interval():
    results = [search("winnable", 200)] * 50 + [search("lost")] * 10 + [search("unknown")] * 40
    text = table({Trial(Kind.SEARCH, "streets", n): each for n, each in enumerate(results)})
    assert text.endswith("| Streets | 50% (40–60) | 200 (200–200) | 1.00 |")


def test_calibration_sets_what_was_said_beside_what_happened():
    games = [{"won": n < 3, "forecasts": [[0.5, n < 3, 0.1]] * 9} for n in range(4)]
    trials = {coach.Trial("hints", "streets", "hints", n): each for n, each in enumerate(games)}
    row = "| Streets | hints | 4 |  | +25.0 ± 43.3 |  | +25.0 ± 43.3 |"
    assert coach.tables("hints", trials).endswith(row)


def test_tuner_climbs_toward_what_the_judge_rewards():
    def judge(weights, positions):
        return -abs(weights.waste_card - 5)

    options = Namespace(seed=1, trials=40, spread=1, rate=0.3, hard=0)
    tuned = tune.tune(STREETS, Weights(waste_card=3), judge, options)
    assert abs(tuned.waste_card - 5) < 0.3
    assert tuned.face_down_card == Weights().face_down_card


def test_both_judges_prefer_the_shipped_weights_to_perverse_ones():
    deals = [deal(STREETS, number) for number in range(1, 7)]
    perverse = Weights(waste_card=-9, empty_column=9)
    for judge in (tune.by_fair_play(STREETS, 50), tune.by_search(STREETS, 16_000)):
        assert judge(load_weights(STREETS, blind=True), deals) > judge(perverse, deals)
