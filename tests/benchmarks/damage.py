"""Damage real data a byte at a time, and compare what is seen: `python -m tests.benchmarks.damage`.

Each trial must change nothing that a player sees, or be reported, with the file set aside and no
game kept in a wrong state. `stats` must print the true figures or refuse.
"""

import io
import random
import shutil
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any, Final, NamedTuple

from streets_qt.storage import saved_games, tables
from streets_qt.storage.database import connect, database_path, reading
from streets_qt.storage.errors import DamageError, StorageError, Trouble
from streets_qt.storage.export import write_csv
from streets_qt.storage.history import EVERY_KIND, Selection
from streets_qt.storage.store import Damaged, Store
from streets_qt.storage.tables import MIGRATIONS
from tests.records import dealt, play, unpack_sample

Files = dict[str, bytes]

_DATABASE: Final = database_path(Path()).name
_JOURNAL: Final = f"{_DATABASE}-journal"
_PAGE_SIZE: Final = 4096


class SilentDamageError(Exception):
    """The player would have seen something wrong, and not been told."""


class Seen(NamedTuple):
    """All that the table, the statistics, the history and the reviews are made from."""

    csv: str
    games: dict[str, tuple[object, bytes]]
    open_ids: list[str]

    @staticmethod
    def of(db: Connection) -> "Seen":
        text = io.StringIO()
        write_csv(db, Selection(kinds=EVERY_KIND), text)
        entries = saved_games.find_entries(db)
        games = {entry.id: (entry, saved_games.find_line(db, entry.id)) for entry in entries}
        return Seen(text.getvalue(), games, saved_games.open_ids(db))


class Sweep:
    """Each scene is a data directory, the file in it to damage, and the states that are right."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.counts: dict[str, Counter[str]] = {}
        self._dir = folder / "data"
        self._rng = random.Random(seed)
        self._next_game = dealt()
        self._current = _files_in(unpack_sample(len(MIGRATIONS), folder / "current"))

    def run(self, share: float) -> None:
        """A share of 1 takes every used byte outside the packed moves, and samples of the rest."""
        killed, committed = self._killed_while_saving()
        database = self._current[_DATABASE]
        moves = self._inside_packed_moves()
        used = [at for at in range(len(database)) if _is_used(database, at) and at not in moves]
        unused = sorted(set(range(len(database))).difference(used, moves))

        def some(places: Any, count: int) -> list[int]:
            return self._rng.sample(places, max(round(min(count, len(places)) * share), 2))

        def sweep(title: str, files: Files, name: str, places: Any, count: int) -> None:
            chosen = some(places or range(len(files[name])), count)
            is_cut = title.endswith("cut")
            right = [files, committed] if files is killed else [files]
            self._sweep(title, name, right, self._spoilt(files, name, chosen, is_cut))

        sweep("Database, used bytes", self._current, _DATABASE, used, len(used))
        sweep("Database, packed moves", self._current, _DATABASE, sorted(moves), 800)
        sweep("Database, unused bytes", self._current, _DATABASE, unused, 2000)
        sweep("Database, cut", self._current, _DATABASE, None, 200)
        sweep("Database, first bytes cut", self._current, _DATABASE, range(110), 110)
        sweep("Journal, header", killed, _JOURNAL, range(28), 28)
        sweep("Journal, any byte", killed, _JOURNAL, None, 1000)
        sweep("Journal, cut", killed, _JOURNAL, None, 100)

    def _spoilt(
        self, files: Files, name: str, places: list[int], is_cut: bool
    ) -> Iterator[tuple[str, Files]]:
        """Half of the bytes have one bit flipped, and the others take any other value."""
        data = files[name]
        for at in places:
            mask = self._rng.choice([1 << self._rng.randrange(8), self._rng.randint(1, 255)])
            rest = b"" if is_cut else bytes([data[at] ^ mask]) + data[at + 1 :]
            yield f"byte {at}, mask {mask}", files | {name: data[:at] + rest}

    def _sweep(
        self, title: str, name: str, states: list[Files], trials: Iterator[tuple[str, Files]]
    ) -> None:
        right = []
        for files in states:
            self._lay_out(files)
            with reading(database_path(self._dir)) as db:
                right.append(Seen.of(db))
        counts = self.counts[title] = Counter()
        for where, files in trials:
            self._lay_out(files)
            try:
                counts[self._try_games(files, name, right)] += 1
            except (SilentDamageError, StorageError, DamageError) as error:
                counts[f"FAILED at {where}: {error}"] += 1

    def _try_games(self, files: Files, name: str, right: list[Seen]) -> str:
        try:
            with reading(database_path(self._dir)) as db:
                _require(Seen.of(db) in right, "stats would print wrong figures")
        except StorageError as error:
            _require(error.trouble is Trouble.DAMAGED, f"stats gives a wrong cause: {error}")
        reports: list[Any] = []
        with closing(Store(self._dir, reports.append)) as store:
            seen = store.read(Seen.of)
            store.save([self._next_game])
            store.read(tables.check)
        if not reports:
            _require(seen in right, "the games differ")
            return "unchanged"
        [found] = reports
        _require(isinstance(found, Damaged) and found.set_aside.exists(), "nothing was set aside")
        if name != _JOURNAL:
            _require(found.set_aside.with_name(name).read_bytes() == files[name], "it was altered")
        if name == _DATABASE:
            are_true = (right[0].games[i][0] == entry for i, (entry, _) in seen.games.items())
            _require(all(are_true), "a game was kept with wrong figures")
        lost = min(sum(seen.games.get(i) != g for i, g in each.games.items()) for each in right)
        return ("reported, all kept", "reported, one game hurt", "reported, more hurt")[
            min(lost, 2)
        ]

    def _inside_packed_moves(self) -> set[int]:
        """These are many, and to SQLite they are all alike, so a sample will do."""
        self._lay_out(self._current)
        with reading(database_path(self._dir)) as db:
            lines = [row["line"] for row in tables.read(db, "lines")]
        starts = ((self._current[_DATABASE].index(line), len(line)) for line in lines)
        return {at for start, size in starts for at in range(start + 2, start + size - 2)}

    def _killed_while_saving(self) -> tuple[Files, Files]:
        """The files just before a save's journal is deleted, and those just after."""
        self._lay_out(self._current)
        with closing(connect(database_path(self._dir))) as db:
            # With no sync to wait for, the journal is complete as soon as it is written.
            db.execute("PRAGMA synchronous = OFF")
            games = saved_games.resume(db).games
            record = next(game for game in games if game.is_in_progress and game.is_counted)
            with tables.transaction(db):
                saved_games.save_game(db, play(record, "d"), record)
                journal = (self._dir / _JOURNAL).read_bytes()
        committed = _files_in(self._dir)
        return committed | {_JOURNAL: journal}, committed

    def _lay_out(self, files: Files) -> None:
        shutil.rmtree(self._dir, ignore_errors=True)
        self._dir.mkdir()
        for name, data in files.items():
            (self._dir / name).write_bytes(data)


def _files_in(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def _is_used(data: bytes, at: int) -> bool:
    """SQLite leaves the free part of a page as zeros."""
    return at < 100 or at % _PAGE_SIZE < 12 or any(data[at - 1 : at + 3])


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SilentDamageError(otherwise)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1.0, help="of the trials, from 0 to 1")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        sweep = Sweep(Path(folder), arguments.seed)
        sweep.run(arguments.share)
    for title, counts in sweep.counts.items():
        print(f"{title}: {counts.total():,} trials")
        for result, count in sorted(counts.items()):
            print(f"{count:9,} {result}")
    return int(any("FAILED" in result for counts in sweep.counts.values() for result in counts))


if __name__ == "__main__":
    raise SystemExit(main())
