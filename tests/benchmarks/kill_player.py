"""The real program, played at random until it is killed. See `tests.benchmarks.kill`.

It writes a line of JSON for each game that the archive reports as saved, and one as it comes to
each moment that the killer waits for.
"""

import json
import os
import random
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Final, NamedTuple
from unittest import mock

from PySide6.QtCore import QObject, QTimer

from streets_qt.app.application import Application
from streets_qt.app.first_frame import FirstFrame
from streets_qt.app.instance import Instance, Launch
from streets_qt.app.launch import start_qt
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.game_model import GameModel
from streets_qt.storage import database, tables
from streets_qt.storage.rows import dump_game
from streets_qt.storage.tables import MIGRATIONS

# The harshest step that a release could bring: every game is deleted, and then put back.
_REHEARSAL: Final = (
    "CREATE TABLE moving AS SELECT * FROM games",
    "DELETE FROM games",
    "INSERT INTO games SELECT * FROM moving",
    "DROP TABLE moving",
)
_CARDS_OF_AN_ENDGAME: Final = 3


class Moment(StrEnum):
    PLAY = "play"
    WIN = "winning move"
    SAVED_WIN = "saved win"
    MIGRATION = "migration"


class Progress(NamedTuple):
    """How far a game has come. Of two states of one game, the later compares greater."""

    is_finished: bool
    undos: int
    cursor: int
    checksum: int

    @staticmethod
    def of(record: GameRecord) -> "Progress":
        checksum = zlib.crc32(f"{record.outcome} {dump_game(record.line)}".encode())
        return Progress(record.is_finished, record.undos, record.line.cursor, checksum)


@contextmanager
def later_release(steps: int) -> Iterator[None]:
    """Be a release whose format is so many migrations on from today's."""
    with mock.patch.object(tables, "MIGRATIONS", (*MIGRATIONS, *[_REHEARSAL] * steps)):
        yield


class RandomPlayer(QObject):
    """Moves, undoes, gives up and changes variant, and plays an endgame straight to its win."""

    def __init__(self, model: GameModel, seed: int) -> None:
        super().__init__(model)
        self._model = model
        self._rng = random.Random(seed)
        timer = QTimer(self, interval=2)
        timer.timeout.connect(self._act)
        timer.start()

    def _act(self) -> None:
        model, chance = self._model, self._rng.random()
        position, moves = model.position, model.position.legal_moves()
        if not any(position.columns) and 0 < len(position.stock) <= _CARDS_OF_AN_ENDGAME:
            if len(position.stock) == 1 and not model.record.is_finished:
                _tell(moment=Moment.WIN)
            model.play(DRAW)
        elif chance < 0.12 or (position.is_won and chance < 0.5):
            model.undo()
        elif chance < 0.17 or not moves or model.record.is_finished:
            model.deal(model.variant, self._rng.randint(1, 10**20))
        elif chance < 0.2:
            model.switch_variant(self._rng.choice(list(VARIANTS.values())))
        else:
            model.play(self._rng.choice(moves))


def _tell(**news: object) -> None:
    os.write(sys.stdout.fileno(), f"{json.dumps(news)}\n".encode())


def _tell_saved(records: tuple[GameRecord, ...]) -> None:
    for record in records:
        if record.is_started:
            _tell(moment=Moment.PLAY, id=record.id, progress=Progress.of(record))
        if record.first_win:
            _tell(moment=Moment.SAVED_WIN)


def _play(data_dir: Path, seed: int) -> None:
    qt, instance = start_qt(), Instance(data_dir)
    if not instance.claim(Launch()):
        sys.exit("the lock of a killed window kept this one from opening")
    application = Application(FirstFrame(data_dir, Launch()), ErrorLog(data_dir / "log"), Launch())
    application.archive.saved.connect(_tell_saved)
    RandomPlayer(application.model, seed)
    qt.exec()


def main() -> None:
    data_dir, seed, steps = sys.argv[1:]
    rebuild = database._rebuild

    def announced(path: Path) -> None:
        _tell(moment=Moment.MIGRATION, is_migrating=True)
        rebuild(path)
        _tell(is_migrating=False)

    with later_release(int(steps)), mock.patch.object(database, "_rebuild", announced):
        _play(Path(data_dir), int(seed))


if __name__ == "__main__":
    main()
