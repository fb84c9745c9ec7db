"""The player's saved games, for the GUI thread: only `load`, `wait` and `close` block."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Final, NamedTuple, ParamSpec

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from streets_qt.engine.record import NO_PROOFS, GameRecord, Proofs
from streets_qt.model.file_watch import FileWatch
from streets_qt.storage import saved_games
from streets_qt.storage.database import database_path
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.history import Selection
from streets_qt.storage.restore import Merged
from streets_qt.storage.rows import Entry, Winnability
from streets_qt.storage.saved_games import Resumed
from streets_qt.storage.store import Damaged, Replaced, Store

_RETRY_MILLISECONDS: Final = 2000

P = ParamSpec("P")
Work = Callable[[Connection], object]


class Unreadable(NamedTuple):
    """So many open games could not be resumed."""

    games: int


News = Damaged | Replaced | Unreadable | StorageError
"""An error says why the games of a former data directory could not be merged."""


class Answer(QObject):
    """What a question will give. Methods of a QObject are dropped if that object dies first."""

    _ready = Signal(object)
    _failed = Signal(object)

    def then(
        self,
        ready: Callable[..., object] | None = None,
        failed: Callable[..., object] | None = None,
    ) -> "Answer":
        """Have the result passed to `ready`, or the StorageError to `failed`, after any others."""
        if ready:
            self._ready.connect(ready)
        if failed:
            self._failed.connect(failed)
        return self

    def give(self, result: object) -> None:
        (self._failed if isinstance(result, StorageError) else self._ready).emit(result)


class _Job(NamedTuple):
    future: Future[object]
    answer: Answer


class Archive(QObject):
    """Saves games in order on its own thread, and answers questions about them.

    While saving fails, the latest record of each game is held in memory and tried again, as is
    whatever `keep` was given.
    `trouble` says why it fails, and `dismissed` which troubles the player has heard enough of.

    Signals:
        saved(tuple[GameRecord]): these records are safely on disk.
        saving_changed(StorageError | None): saving has stopped, or has resumed.
        corrected(Entry): earlier games of its deal make this game a replay, or aided.
        history_changed(): the statistics are different now.
        reloaded(Resumed): other games are open now; adopt them as at launch.
        replaced(): another program has deleted or replaced the data, and the games are back.
        news_came(): `take_news` has something to tell the player.
    """

    saved = Signal(object)
    saving_changed = Signal(object)
    corrected = Signal(object)
    history_changed = Signal()
    reloaded = Signal(object)
    replaced = Signal()
    news_came = Signal()
    _job_ended = Signal()

    def __init__(self, data_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.data_dir = data_dir
        self.trouble: StorageError | None = None
        self.dismissed: set[Trouble] = set()
        self._news: list[News] = []
        self._unsaved: dict[str, GameRecord] = {}
        self._to_close: set[str] = set()
        self._to_write: deque[Work] = deque()
        self._on_disk: dict[str, GameRecord] = {}
        # Whether the database has open games that the window does not know of.
        self._is_stale = False
        self._is_closed = False
        self._reports: deque[Damaged | Replaced] = deque()
        self._store = Store(data_dir, self._reports.append)
        self._thread = ThreadPoolExecutor(1, "archive")
        self._jobs: deque[_Job] = deque()
        self._saving: Answer | None = None
        self._job_ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        paths = (database_path(data_dir), data_dir, data_dir.parent)
        self._watch = FileWatch(paths, _RETRY_MILLISECONDS, self)
        self._watch.due.connect(self._look_after_store)
        self._watch.look_soon()

    @property
    def has_unsaved_turns(self) -> bool:
        """Say whether quitting now would lose more than a fresh deal or the clock's reading."""
        if self._store.holds_only_copy or self._to_write:
            return True
        return any(
            record.is_started and _untimed(record) != _untimed(self._on_disk.get(record.id))
            for record in self._unsaved.values()
        )

    def load(self) -> Resumed:
        """Read the open games. Call it once, at launch."""
        found: list[Resumed] = []
        self._submit(self._store.merge_former_data).then(failed=self._tell)
        self.ask(saved_games.resume).then(found.append, self._note_trouble)
        self.wait()
        self._is_stale = not found
        resumed = found[0] if found else Resumed()
        self._note_resumed(resumed)
        return resumed

    def save(self, *records: GameRecord, closed: Iterable[str] = ()) -> None:
        """Write these records and close those games, with whatever is still unsaved."""
        for record in records:
            self._unsaved.pop(record.id, None)
            self._unsaved[record.id] = record
        self._to_close.update(closed)
        if not self.trouble:
            self.flush()

    def flush(self) -> None:
        """Try now to write whatever is unsaved, in one transaction."""
        # This batch holds all of the last one, which need not be written too if it still waits.
        if self._jobs and self._jobs[-1].answer is self._saving and self._jobs[-1].future.cancel():
            self._jobs.pop()
        batch, closed = tuple(self._unsaved.values()), frozenset(self._to_close)
        done = partial(self._note_saved, batch, closed)
        self._saving = self._submit(self._write_all, batch, closed).then(done, self._note_trouble)

    def take_news(self) -> list[News]:
        """Hand over what the player has yet to be told."""
        news, self._news = self._news, []
        return news

    def wait(self) -> None:
        """Block until all that has been asked is done and answered, with all that it leads to."""
        while self._jobs:
            self._jobs[-1].future.exception()
            self._deliver()

    def close(self) -> None:
        """Make a last try at whatever is unsaved, drop the answers to come, and end the thread."""
        if self._is_closed:
            return
        self._watch.close()
        batch, closed = tuple(self._unsaved.values()), frozenset(self._to_close)
        last_try = self._thread.submit(self._write_all, batch, closed)
        self._thread.submit(self._store.close)
        self._thread.shutdown()
        self._is_closed = True
        self._jobs.clear()
        if last_try.exception() is None:
            self._unsaved.clear()

    def ask(self, query: Work) -> Answer:
        """Answer with what a function of `storage` reads."""
        return self._submit(self._store.read, query)

    def write(self, work: Work, *, is_counted: bool = False) -> Answer:
        """Try a write once, unlike a game's turns. If it `is_counted`, the statistics change."""
        return self._submit(self._store.write, work).then(self._note_change if is_counted else None)

    def keep(self, work: Work) -> None:
        """Write something that the player has done. Like a turn, it waits while saving fails."""
        self._to_write.append(work)
        self.save()

    def game(self, game_id: str) -> Answer:
        """Answer with the GameRecord."""
        return self.ask(lambda db: saved_games.load_record(db, game_id))

    def note_winnable(self, game_id: str) -> None:
        self.write(
            lambda db: saved_games.note_analysis(db, game_id, Winnability.WINNABLE), is_counted=True
        )

    def note_proofs(self, game_id: str, proofs: Proofs) -> None:
        """Save the proofs of a game that has been closed. An open one has them in its record."""
        self.write(lambda db: saved_games.put_proofs(db, game_id, proofs))

    def export(self, selection: Selection, path: Path) -> Answer:
        """Answer with the number of games written as CSV."""
        return self._submit(self._store.export, selection, path)

    def back_up(self, path: Path) -> Answer:
        """Answer with the path, once it is written."""
        return self._submit(self._store.back_up, path)

    def save_elsewhere(self, path: Path) -> Answer:
        """Answer with the path of a backup that has the unsaved turns too."""
        records, works = tuple(self._unsaved.values()), tuple(self._to_write)
        return self._submit(self._store.save_elsewhere, records, path, works)

    def restore(self, path: Path) -> Answer:
        """Answer with what was Merged."""
        return self._submit(self._store.restore, path).then(self._note_restored)

    def reset(self, variant: str) -> Answer:
        """Answer with the path of the backup that was made first."""
        return self._submit(self._store.reset, variant).then(self._note_change)

    def _submit(self, work: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Answer:
        answer = Answer()
        if not self._is_closed:
            future = self._thread.submit(work, *args, **kwargs)
            self._jobs.append(_Job(future, answer))
            future.add_done_callback(lambda _: self._job_ended.emit())
        return answer

    def _write_all(self, batch: tuple[GameRecord, ...], closed: frozenset[str]) -> list[Entry]:
        """This runs on the archive's thread."""
        entries = self._store.save(batch, closed)
        while self._to_write:
            work = self._to_write.popleft()
            try:
                self._store.write(work)
            except StorageError:
                self._to_write.appendleft(work)
                raise
        return entries

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0].future.done():
            future, answer = self._jobs.popleft()
            while self._reports:
                self._note_report(self._reports.popleft())
            error = future.exception()
            if error and not isinstance(error, StorageError):
                # A fault of ours. Raised from the event loop, it is logged and shown as usual.
                QTimer.singleShot(0, self, future.result)
                error = StorageError(Trouble.UNREACHABLE, self.data_dir, repr(error))
            answer.give(error or future.result())

    def _look_after_store(self) -> None:
        """When idle, try saving again, or else notice a replaced file and go on checking it."""
        if self._jobs:
            self._watch.look_soon()
        elif self.trouble:
            self._watch.look_soon()
            self.flush()
        else:
            self._check(has_more=True)

    def _check(self, has_more: bool) -> None:
        if has_more:
            checked = self._submit(self._store.check_more, lambda: len(self._jobs) > 1)
            checked.then(self._check, self._note_trouble)

    def _note_saved(
        self, batch: tuple[GameRecord, ...], closed: frozenset[str], entries: list[Entry]
    ) -> None:
        records = {record.id: record for record in batch}
        ended = {record.id for record in self._on_disk.values() if record.is_finished}
        has_ended = any(record.is_finished and record.id not in ended for record in batch)
        self._on_disk = {i: r for i, r in (self._on_disk | records).items() if i not in closed}
        self._unsaved = {i: r for i, r in self._unsaved.items() if records.get(i) is not r}
        self._to_close -= closed
        if self.trouble:
            self.trouble = None
            # What was played during this try has been held back.
            self.flush()
            self.saving_changed.emit(None)
            self.history_changed.emit()
        self.saved.emit(batch)
        for entry in entries:
            if (entry.kind, entry.aids) != (records[entry.id].kind, records[entry.id].aids):
                self.corrected.emit(entry)
        if has_ended:
            self.history_changed.emit()
            self._submit(self._store.back_up_if_due)
        self._reload_if_stale()

    def _note_trouble(self, error: StorageError) -> None:
        self._watch.look_soon()
        if not self.trouble:
            self.trouble = error
            self.saving_changed.emit(error)

    def _reload_if_stale(self) -> None:
        if self._is_stale:
            self.ask(saved_games.resume).then(self._note_reloaded)

    def _note_reloaded(self, resumed: Resumed) -> None:
        # A turn taken since the question is not in the answer. Saving it will ask again.
        if self._is_stale and not self._unsaved:
            self._is_stale = False
            self._note_resumed(resumed)
            self.reloaded.emit(resumed)

    def _note_resumed(self, resumed: Resumed) -> None:
        self._on_disk |= {record.id: record for record in resumed.games}
        if resumed.unreadable:
            self._to_close.update(resumed.unreadable)
            self._tell(Unreadable(len(resumed.unreadable)))

    def _note_report(self, found: Damaged | Replaced) -> None:
        self._watch.look_soon()
        if isinstance(found, Replaced):
            self._is_stale |= found.has_other_games
            self._reload_if_stale()
            self.replaced.emit()
        self._tell(found)
        self.history_changed.emit()

    def _tell(self, news: News) -> None:
        self._news.append(news)
        self.news_came.emit()

    def _note_restored(self, merged: Merged) -> None:
        self.history_changed.emit()
        self._is_stale |= merged.changed_open_games
        self._reload_if_stale()

    def _note_change(self, _result: object) -> None:
        self.history_changed.emit()


def _untimed(record: GameRecord | None) -> GameRecord | None:
    return record and replace(record, seconds=0, known_winnable=False, proofs=NO_PROOFS)
