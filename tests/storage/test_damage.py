from streets_qt.storage import tables
from tests.benchmarks.damage import Sweep


def failures(folder, share):
    sweep = Sweep(folder, seed=1)
    sweep.run(share)
    return [(title, r) for title, counts in sweep.counts.items() for r in counts if "FAILED" in r]


def test_damage_to_one_byte_changes_nothing_or_is_reported(tmp_path):
    assert failures(tmp_path, 0.001) == []


def test_the_sweep_notices_when_rows_go_unchecked(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "is_sound", lambda table, row: True)
    assert failures(tmp_path, 0.0005)
