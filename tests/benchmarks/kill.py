"""Kill the real program at random moments, and check its data: `python -m tests.benchmarks.kill`.

All runs share one data directory, so each starts from whatever the last kill left. After each,
every turn that was reported as saved must be there, and no game may be counted twice.
"""

import json
import os
import random
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any, Final

from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord
from streets_qt.engine.text.positions import read_position
from streets_qt.storage.database import connect_to_write, database_path, reading
from streets_qt.storage.history import EVERY_KIND, Selection, all_entries, count_finished
from streets_qt.storage.saved_games import close_game, load_record, resume, save_game
from streets_qt.storage.statistics import report
from streets_qt.storage.tables import transaction
from tests.benchmarks import kill_player
from tests.benchmarks.kill_player import Moment, Progress, later_release
from tests.benchmarks.made_up_history import make_history

_ENDGAME: Final = "variant: streets\nfoundations: KC KC KS KS KH KH KD TD\nstock: JD QD KD\n"
_LONGEST_DELAY: Final = {
    Moment.PLAY: 2.0,
    Moment.WIN: 0.5,
    Moment.SAVED_WIN: 0.5,
    Moment.MIGRATION: 0.2,
}
_EARLIER_GAMES: Final = 2000
_PATIENCE_SECONDS: Final = 120


class DataLostError(Exception):
    """A kill has cost the player something."""


class Trial:
    """One data directory, and all that the program has promised about it."""

    def __init__(self, data_dir: Path, seed: int, earlier_games: int = 0) -> None:
        self.counts: Counter[str] = Counter()
        self.promised: dict[str, Progress] = {}
        self._data_dir = data_dir
        self._rng = random.Random(seed)
        self._migrations = 0
        self._finished = earlier_games
        if earlier_games:
            make_history(data_dir, earlier_games)

    def kill_at(self, moment: Moment) -> None:
        """Launch the program, kill it soon after `moment`, and check. Raises DataLostError."""
        needs_endgame = moment in (Moment.WIN, Moment.SAVED_WIN)
        endgame_id = self._lay_out_endgame() if needs_endgame else None
        if moment is Moment.MIGRATION and database_path(self._data_dir).exists():
            self._migrations += 1
        news = self._run(moment)
        saved = [line for line in news if "id" in line]
        self.promised |= {line["id"]: Progress(*line["progress"]) for line in saved}
        self.counts[f"kills aimed at: {moment}"] += 1
        if moment is Moment.MIGRATION:
            self.counts["migrations cut short"] += news[-1].get("is_migrating", False)
        if endgame_id:
            self.counts["wins reported before the kill"] += self._was_promised_won(endgame_id)
        self.counts["journals left to roll back"] += any(self._data_dir.glob("*-journal"))
        self.counts["saves reported"] += len(saved)
        self.check()

    def check(self) -> None:
        path = database_path(self._data_dir)
        _require(not any(self._data_dir.glob("damaged-*")), "the database was damaged")
        with later_release(self._migrations), reading(path) as db:
            self._check_promises(db)
            self._check_counting(db)

    def _was_promised_won(self, game_id: str) -> bool:
        return game_id in self.promised and self.promised[game_id].is_finished

    def _check_promises(self, db: Connection) -> None:
        for game_id, promised in self.promised.items():
            found = Progress.of(load_record(db, game_id))
            is_later = not promised.is_finished and found[:-1] > promised[:-1]
            _require(found == promised or is_later, f"{game_id} was {promised}, and is {found}")

    def _check_counting(self, db: Connection) -> None:
        entries = list(all_entries(db, Selection(kinds=EVERY_KIND)))
        deals = {(entry.variant, entry.deal) for entry in entries}
        _require(len(deals) == len(entries), "a deal that was dealt once is there twice")
        finished = count_finished(db)
        played = report(db, Selection(kinds=EVERY_KIND)).overall.played
        _require(self._finished <= finished == played, "the count of games is wrong")
        self._finished = finished
        resumed = {record.id for record in resume(db).games}
        unfinished = {entry.id for entry in entries if not entry.is_finished}
        _require(unfinished <= resumed, "a game in progress cannot be resumed")

    def _lay_out_endgame(self) -> str:
        position = read_position(_ENDGAME + "".join(f"{slot}:\n" for slot in range(1, 11)))
        endgame = GameRecord.begin(Game(position), str(self._rng.randint(1, 10**20)))
        with (
            later_release(self._migrations),
            closing(connect_to_write(database_path(self._data_dir))) as db,
            transaction(db),
        ):
            for earlier in resume(db).games:
                if earlier.variant is position.variant:
                    save_game(db, earlier.given_up())
                    close_game(db, earlier.id)
            return save_game(db, endgame).id

    def _delay(self, moment: Moment) -> float:
        """Mostly short, so that kills fall on both sides of a commit on any machine."""
        return _LONGEST_DELAY[moment] * self._rng.random() ** 3

    def _run(self, moment: Moment) -> list[dict[str, Any]]:
        arguments = (self._data_dir, self._rng.getrandbits(32), self._migrations)
        command = [sys.executable, "-m", kill_player.__name__, *map(str, arguments)]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as program:
            assert program.stdout is not None
            watchdog = Timer(_PATIENCE_SECONDS, program.kill)
            watchdog.start()
            news = []
            for line in program.stdout:
                news.append(json.loads(line))
                if news[-1].get("moment") == moment:
                    time.sleep(self._delay(moment))
                    break
            watchdog.cancel()
            _require(bool(news) and news[-1].get("moment") == moment, f"no {moment} came")
            program.kill()
            return news + [json.loads(line) for line in program.stdout]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise DataLostError(otherwise)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    moments = cycle([Moment.PLAY, Moment.WIN, Moment.PLAY, Moment.MIGRATION, Moment.SAVED_WIN])
    with TemporaryDirectory() as folder:
        trial = Trial(Path(folder), arguments.seed, _EARLIER_GAMES)
        for _ in range(arguments.kills):
            trial.kill_at(next(moments))
    print(f"{arguments.kills} kills: nothing was lost, and nothing was counted twice.")
    for what, count in (trial.counts + Counter({"games checked": len(trial.promised)})).items():
        print(f"{count:7,} {what}")


if __name__ == "__main__":
    main()
