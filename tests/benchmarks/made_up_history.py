"""A made-up history of any length, for measuring and for looking at the statistics."""

import random
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from streets_qt.engine import Observation, write_position
from streets_qt.engine.deals import deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome
from streets_qt.engine.scoring import DOLLARS_A_CARD, TO_FOUNDATION, stake
from streets_qt.engine.skill import Mistake, MistakeKind, Principle
from streets_qt.engine.variants import STREETS, VARIANTS, AutoLift
from streets_qt.storage.database import connect_to_write, database_path
from streets_qt.storage.rows import Entry, Winnability, pack
from streets_qt.storage.tables import insert, renew_checksums, transaction
from tests.records import SAMPLES

_POSITION: Final = write_position(Observation(deal(STREETS, 1)).position)


def make_history(data_dir: Path, games: int, seed: int = 1) -> None:
    """Two years of an improving player. The moves are filler of a true size, not for review."""
    rng = random.Random(seed)
    filler = _filler_line(rng)
    now = datetime.now().astimezone().replace(microsecond=0)
    with closing(connect_to_write(database_path(data_dir))) as db, transaction(db):
        for number in range(1, games + 1):
            ended = now - timedelta(seconds=(games - number) * 730 * 86400 // games)
            skill = 0.3 + 0.4 * number / games
            entry = _entry(rng, ended, skill)
            insert(db, "games", entry.row())
            insert(db, "lines", {"id": entry.id, "line": filler})
            _add_grades(db, rng, entry, skill)
        renew_checksums(db)


def make_first_format_history(data_dir: Path, games: int) -> None:
    """The sample of format 1, with so many further copies of its short won game."""
    data_dir.mkdir()
    path = shutil.copy(SAMPLES / "format-1.sqlite3", database_path(data_dir))
    with closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        [game] = db.execute("SELECT * FROM games WHERE outcome = 'won'")
        [line] = db.execute("SELECT * FROM lines WHERE id = ?", [game["id"]])
        rng = random.Random(1)
        for number in range(games):
            key = {"id": f"{rng.getrandbits(128):032x}"}
            insert(db, "games", dict(game) | key | {"deal": str(10 + number), "sequence": number})
            insert(db, "lines", dict(line) | key)


def _add_grades(db: Connection, rng: random.Random, entry: Entry, skill: float) -> None:
    key, is_winnable = {"id": entry.id}, entry.analysis is Winnability.WINNABLE
    figures = {
        "accuracy": 100 * rng.betavariate(8 * skill, 2),
        "fair_hints_won": is_winnable and rng.random() < 0.8,
        "is_deal_lost": not is_winnable and rng.random() < 0.7,
    }
    insert(db, "skills", key | figures)
    for at in range(rng.randrange(5)):
        kind = rng.choices(list(MistakeKind), [5, 1, 3, 4, 1])[0]
        mistake = Mistake(at, kind, rng.uniform(0.03, 0.2), _POSITION, "d")
        names = {"kind": kind.value, "principle": rng.choice(list(Principle)).value}
        insert(db, "mistakes", key | mistake._asdict() | names)
    if rng.random() < 0.05:
        insert(db, "marks", key | {"is_favourite": True, "note": "The kings came too early"})


def _entry(rng: random.Random, ended: datetime, skill: float) -> Entry:
    kind = rng.choices([Kind.ANY, Kind.WINNABLE, Kind.DAILY, Kind.REPLAYED], [10, 6, 3, 1])[0]
    won = rng.random() < skill
    seconds = rng.randint(240, 1500)
    variant = VARIANTS[rng.choice([STREETS.name] * 8 + list(VARIANTS))]
    home = len(variant.cards) if won else int(rng.triangular(1, 40, 11)) * variant.decks
    return Entry(
        id=f"{rng.getrandbits(128):032x}",
        variant=variant.name,
        deal=str(rng.randint(1, 10**9)),
        kind=kind,
        difficulty=rng.choice(["easy", "medium", "hard"]) * (kind is Kind.WINNABLE),
        outcome=Outcome.WON if won else Outcome.LOST,
        started_at=ended - timedelta(seconds=seconds),
        ended_at=ended,
        sequence=int(ended.timestamp() * 1000),
        milliseconds=seconds * 1000,
        moves=rng.randint(110, 220),
        undos=rng.choice([0, 0, 1, 3, 12]),
        aids=frozenset([Aid.HINT] * (rng.random() < 0.3)),
        cards_home=home,
        analysis=Winnability.WINNABLE if won or rng.random() < 0.6 else Winnability.NO_WIN_FOUND,
        points=TO_FOUNDATION * home + 5 * rng.randint(0, 40),
        dollars=DOLLARS_A_CARD * home - stake(variant),
    )


def _filler_line(rng: random.Random) -> bytes:
    record = GameRecord.begin(Game.begin(deal(STREETS, 1), AutoLift.ALL))
    while record.moves < 180 and (moves := record.game.position.legal_moves()):
        game = record.game.play(rng.choice(moves), AutoLift.ALL)
        record = record.timed(record.seconds + rng.uniform(1, 9)).played(game)
    return pack(record)
