"""The player's saved games, for the GUI thread: nothing here waits for the disk but `load`."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from queue import Queue
from sqlite3 import Connection
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QThread, QTimer, Signal

from streets_qt.engine.record import GameRecord, Kind
from streets_qt.storage import history, saved_games
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.history import ALL_COUNTED, Selection
from streets_qt.storage.restore import Merged
from streets_qt.storage.rows import Entry, Winnability
from streets_qt.storage.saved_games import Resumed
from streets_qt.storage.statistics import report
from streets_qt.storage.store import Damage, Store


class Answer(QObject):
    """What an errand will give. Pass methods of a QObject, and they are dropped if it dies first.

    Signals:
        ready(object): the result.
        failed(StorageError): why there is none.
    """

    ready = Signal(object)
    failed = Signal(object)

    def then(
        self, on_ready: Callable[..., object], on_failed: Callable[..., object] | None = None
    ) -> "Answer":
        self.ready.connect(on_ready)
        if on_failed:
            self.failed.connect(on_failed)
        return self


class Errands(QThread):
    """The thread that runs errands, one at a time, in the order in which they were sent."""

    _done = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: Queue[Callable[[], object] | None] = Queue()
        self._unanswered: deque[Answer] = deque()
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.start()

    def send(self, errand: Callable[[], object]) -> Answer:
        answer = Answer()
        if not self.isFinished():
            self._unanswered.append(answer)
            self._queue.put(errand)
        return answer

    def catch_up(self) -> None:
        """Block until every errand is done and answered, with any that the answers lead to."""
        while self._unanswered:
            self._queue.join()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def finish(self) -> None:
        """Run the errands that are waiting, drop their answers, and end the thread."""
        self._unanswered.clear()
        self._queue.put(None)
        self.wait()

    def run(self) -> None:
        while errand := self._queue.get():
            try:
                self._done.emit(errand(), None)
            except Exception as error:
                self._done.emit(None, error)
            self._queue.task_done()

    def _deliver(self, result: object, error: Exception | None) -> None:
        if not self._unanswered:
            return
        answer = self._unanswered.popleft()
        if error is None:
            answer.ready.emit(result)
        elif isinstance(error, StorageError):
            answer.failed.emit(error)
        else:
            # A fault of ours: raised here, it is logged and shown like any other.
            answer.failed.emit(StorageError(Trouble.UNREACHABLE, detail=repr(error)))
            raise error


_RETRY_MILLISECONDS: Final = 2000


class Archive(QObject):
    """Saves games in order on its own thread, and answers questions about them.

    While saving fails, the latest record of each game is held in memory and tried again.
    `trouble` says why it fails, and `dismissed` which troubles the player has heard enough of.

    Signals:
        saved(tuple[GameRecord]): these records are safely on disk.
        saving_changed(StorageError | None): saving has stopped, or has resumed.
        found_replayed(str): the id of a game whose deal the player has finished before.
        history_changed(): the statistics are different now.
        reloaded(Resumed): other games lie on the table now; adopt them as at launch.
        damage_found(): `take_damage` has news.
    """

    saved = Signal(object)
    saving_changed = Signal(object)
    found_replayed = Signal(str)
    history_changed = Signal()
    reloaded = Signal(object)
    damage_found = Signal()
    _damage_met = Signal(object)

    def __init__(self, data_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.data_dir = data_dir
        self.trouble: StorageError | None = None
        self.dismissed: set[Trouble] = set()
        self._damage: Damage | None = None
        self._unreadable = 0
        self._unsaved: dict[str, GameRecord] = {}
        self._ended: set[str] = set()
        # Whether the database has games on the table that the window does not know of.
        self._is_stale = False
        self._errands = Errands(self)
        self._store = Store(data_dir, self._damage_met.emit)
        self._damage_met.connect(self._note_damage, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, interval=_RETRY_MILLISECONDS, singleShot=True)
        self._retry.timeout.connect(self._flush)

    def load(self) -> Resumed:
        """The games on the table. Call it once, at launch: it blocks."""
        found: list[Resumed] = []
        self._errands.send(self._store.open).failed.connect(self._note_trouble)
        self._errands.send(self._store.recall_waiting_games)
        self._ask(saved_games.resume).then(found.append, self._note_trouble)
        self.wait()
        self._is_stale = not found
        resumed = found[0] if found else Resumed()
        if resumed.unreadable:
            self._unreadable = len(resumed.unreadable)
            for game_id in resumed.unreadable:
                self._errands.send(partial(self._store.leave_seat, game_id))
            self.damage_found.emit()
        return resumed

    def save(self, *records: GameRecord) -> None:
        """Write these records, and any that are still unsaved, in one transaction."""
        for record in records:
            self._unsaved.pop(record.id, None)
            self._unsaved[record.id] = record
        if not self.trouble:
            self._flush()

    def take_damage(self) -> tuple[Damage | None, int]:
        """Once only: the database that was set aside, and how many games could not be resumed."""
        news = self._damage, self._unreadable
        self._damage, self._unreadable = None, 0
        return news

    def wait(self) -> None:
        """Block until all that has been asked is done, and its signals are delivered."""
        self._errands.catch_up()
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def close(self) -> None:
        """Make a last try at whatever is unsaved, and end the thread."""
        if self._unsaved:
            self._flush()
        self._retry.stop()
        self._errands.send(self._store.close)
        self._errands.finish()

    def game(self, game_id: str) -> Answer:
        """Answers with the GameRecord."""
        return self._ask(lambda db: saved_games.load_record(db, game_id))

    def figures(self, selection: Selection = ALL_COUNTED) -> Answer:
        """Answers with a Report."""
        return self._ask(lambda db: report(db, selection))

    def sorted_ids(self, selection: Selection, order: history.Order, descending: bool) -> Answer:
        """Answers with a list of ids."""
        return self._ask(lambda db: history.sorted_ids(db, selection, order, descending))

    def entries(self, ids: Sequence[str]) -> Answer:
        """Answers with a dictionary of each id's Entry, or None where the game is damaged."""
        return self._ask(lambda db: history.find_entries(db, ids))

    def unanalysed_losses(self, limit: int = 20) -> Answer:
        """Answers with a list of ids, the newest first."""
        return self._ask(lambda db: history.unanalysed_losses(db, limit))

    def note_analysis(self, game_id: str, winnable: bool) -> None:
        """Record that a win was found in a game, or was looked for in vain."""
        analysis = Winnability.WINNABLE if winnable else Winnability.NO_WIN_FOUND
        answer = self._errands.send(partial(self._store.note_analysis, game_id, analysis))
        if winnable:
            answer.then(self._note_change)

    def export(self, selection: Selection, path: Path) -> Answer:
        """Answers with the number of games written as CSV."""
        return self._errands.send(partial(self._store.export, selection, path))

    def back_up(self, path: Path) -> Answer:
        """Answers with the path, once it is written."""
        return self._errands.send(partial(self._store.back_up, path))

    def restore(self, path: Path) -> Answer:
        """Answers with what was Merged."""
        return self._errands.send(partial(self._store.restore, path)).then(self._note_restored)

    def reset(self, variant: str) -> Answer:
        """Answers with the path of the backup that was made first."""
        return self._errands.send(partial(self._store.reset, variant)).then(self._note_change)

    def _ask(self, query: Callable[[Connection], object]) -> Answer:
        return self._errands.send(partial(self._store.read, query))

    def _flush(self) -> None:
        batch = tuple(self._unsaved.values())
        answer = self._errands.send(partial(self._store.save, batch))
        answer.then(partial(self._note_saved, batch), self._note_trouble)

    def _note_saved(self, batch: tuple[GameRecord, ...], entries: list[Entry]) -> None:
        for record in batch:
            if self._unsaved.get(record.id) is record:
                del self._unsaved[record.id]
        if self.trouble:
            self.trouble = None
            # What was played during this try has been held back.
            self._flush()
            self.saving_changed.emit(None)
        self.saved.emit(batch)
        counted = {record.id for record in batch if record.is_counted}
        for entry in entries:
            if entry.kind is Kind.REPLAYED and entry.id in counted:
                self.found_replayed.emit(entry.id)
        if ended := {entry.id for entry in entries if entry.is_finished} - self._ended:
            self._ended |= ended
            self.history_changed.emit()
            self._errands.send(self._store.back_up_if_due)
        self._reload_if_stale()

    def _note_trouble(self, error: StorageError) -> None:
        self._retry.start()
        if not self.trouble:
            self.trouble = error
            self.saving_changed.emit(error)

    def _reload_if_stale(self) -> None:
        if self._is_stale:
            self._ask(saved_games.resume).then(self._note_reloaded)

    def _note_reloaded(self, resumed: Resumed) -> None:
        # A turn taken since the question is not in the answer. Saving it will ask again.
        if self._is_stale and not self._unsaved:
            self._is_stale = False
            self.reloaded.emit(resumed)

    def _note_damage(self, damage: Damage) -> None:
        self._damage = damage
        self.damage_found.emit()
        self.history_changed.emit()

    def _note_restored(self, merged: Merged) -> None:
        self.history_changed.emit()
        self._is_stale |= merged.changed_table
        self._reload_if_stale()

    def _note_change(self, _result: object) -> None:
        self.history_changed.emit()
