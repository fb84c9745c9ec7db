"""Games for tests of saving and statistics, and quick ways to store and read them."""

import shutil
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from streets_qt.engine import VARIANTS, deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord, Kind
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.history import EVERY_KIND, Selection, all_entries
from streets_qt.storage.statistics import report
from streets_qt.storage.store import Store
from tests.tables import moves, table

SAMPLES = Path(__file__).parent / "storage" / "samples"
_fresh_deals = count(1_000_000)


@cache
def endgame(variant="streets"):
    """Two draws win."""
    return table("foundations: KC KC KS KS KH KH KD JD / stock: QD KD", variant)


def play(record, line, now=None):
    for action in moves(line):
        record = record.played(record.game.play(action, AutoLift.ALL), now)
    return record


def dealt(variant="streets", number=None, kind=Kind.ANY):
    """`variant` is a name, or house rules."""
    number = number or next(_fresh_deals)
    return GameRecord.begin(Game(deal(VARIANTS.get(variant, variant), number)), str(number), kind)


def started(variant="streets", number=None, kind=Kind.ANY, now=None):
    return play(dealt(variant, number, kind), "d", now)


def lost(variant="streets", number=None, kind=Kind.ANY, now=None, **fields):
    return replace(started(variant, number, kind, now).given_up(now), **fields)


def nearly_won(variant="streets", number=None, kind=Kind.ANY, now=None):
    number = str(number or next(_fresh_deals))
    return play(GameRecord.begin(Game(endgame(variant)), number, kind), "d", now)


def won(variant="streets", number=None, kind=Kind.ANY, now=None, **fields):
    return replace(play(nearly_won(variant, number, kind, now), "d", now), **fields)


def keep(data_dir, *records):
    """Save the records and close the database. Gives its path."""
    with closing(Store(data_dir, report=None)) as store:
        store.save(records)
    return database_path(data_dir)


def entries_in(data_dir):
    with reading(database_path(data_dir)) as db:
        return list(all_entries(db, Selection(kinds=EVERY_KIND)))


def figures_in(data_dir, **selection):
    with reading(database_path(data_dir)) as db:
        return report(db, Selection(**selection)).overall


def unpack_sample(version, folder):
    """Gives a data directory of that format. What its release showed of it lies beside it."""
    shutil.unpack_archive(SAMPLES / f"format-{version}.zip", folder)
    return folder / "data"


def with_aces_home(variant, aces, kind=Kind.ANY):
    """A started game of one deck, in which the player has sent that many aces home."""
    position = table("1: AC / 2: AS / 3: AH / 4: AD / 5: (2C) KD", variant)
    record = GameRecord.begin(Game(position), str(next(_fresh_deals)), kind)
    for action in moves("d 1-f 2-f 3-f 4-f")[: aces + 1]:
        record = record.played(record.game.play(action, AutoLift.OFF))
    return record
