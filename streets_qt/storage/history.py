"""Listing games: which of them a question is about, in what order, and the marks put on them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum
from sqlite3 import Connection
from typing import Final, NamedTuple

from streets_qt.engine.record import COUNTED_KINDS, Kind
from streets_qt.engine.skill import Skill
from streets_qt.engine.text.house_rules import HOUSE
from streets_qt.engine.variants import VARIANTS, Scoring
from streets_qt.storage import saved_games, tables
from streets_qt.storage.rows import Entry, read_entry

LONGEST_NOTE: Final = 500
SCORE_COLUMNS: Final = {Scoring.STANDARD: "points", Scoring.VEGAS: "dollars"}


@dataclass(frozen=True, slots=True)
class Selection:
    """Started games of one variant or all, of some kinds, from a day on or ever.

    A game belongs to the local day on which it ended, or else on which it started. `difficulty` is
    that of a winnable deal. `but_for` is the id of a game to leave out.
    """

    variant: str | None = None
    kinds: tuple[Kind, ...] = COUNTED_KINDS
    since: date | None = None
    difficulty: str = ""
    only_unaided: bool = False
    only_favourites: bool = False
    but_for: str = ""

    def where(self) -> tuple[str, list[str]]:
        """Write a condition on the `games` table, with its parameters."""
        variants = [self.variant] if self.variant else list(VARIANTS)
        or_house = "" if self.variant else f" OR variant GLOB '{HOUSE}*'"
        kinds = [kind.value for kind in self.kinds]
        # The plus sign keeps SQLite from choosing an index that would scatter its reads.
        condition = (
            f"(+variant IN ({_marks(variants)}){or_house}) AND kind IN ({_marks(kinds)})"
            " AND coalesce(ended_at, started_at) >= ?"
        )
        parameters = [*variants, *kinds, (self.since or date.min).isoformat()]
        if self.difficulty:
            condition += " AND grade = ?"
            parameters.append(self.difficulty)
        if self.only_unaided:
            condition += " AND aids = ''"
        if self.only_favourites:
            condition += " AND id IN (SELECT id FROM marks WHERE is_favourite)"
        if self.but_for:
            condition += " AND id != ?"
            parameters.append(self.but_for)
        return condition, parameters


ALL_COUNTED: Final = Selection()
EVERY_KIND: Final = tuple(Kind)


def _marks(values: Iterable[str]) -> str:
    return ", ".join("?" for _ in values)


class Order(Enum):
    """What a history can be sorted by. Each value lists the terms in SQL."""

    FAVOURITE = ("id IN (SELECT id FROM marks WHERE is_favourite)",)
    DATE = ("sequence",)  # Early releases of Python 3.11 take an empty tuple for no value.
    VARIANT = ("variant",)
    DEAL = ("length(deal)", "deal")
    KIND = ("kind", "grade")
    RESULT = ("outcome", "aids = ''", "undos = 0", "analysis")
    TIME = ("milliseconds",)
    MOVES = ("moves",)
    UNDOS = ("undos",)
    CARDS_HOME = ("cards_home",)
    SCORE = ("score",)
    ACCURACY = ("(SELECT accuracy FROM skills WHERE skills.id = games.id)",)
    NOTE = ("(SELECT nullif(note, '') FROM marks WHERE marks.id = games.id)",)


class Mark(NamedTuple):
    is_favourite: bool = False
    note: str = ""


class ListedGame(NamedTuple):
    """A game's `skill` comes without the mistakes, and is None until the game has been graded."""

    entry: Entry
    skill: Skill | None
    mark: Mark


def listed(db: Connection, entry: Entry) -> ListedGame:
    """A row may come from any file, so a value of the wrong kind counts as none."""
    skill, mark = None, Mark()
    for row in tables.read(db, "skills", id=entry.id):
        accuracy = row["accuracy"] if isinstance(row["accuracy"], float) else None
        fair = None if row["fair_hints_won"] is None else row["fair_hints_won"] == 1
        skill = Skill(accuracy, fair, row["is_deal_lost"] == 1)
    for row in tables.read(db, "marks", id=entry.id):
        mark = Mark(row["is_favourite"] == 1, _one_line(str(row["note"])))
    return ListedGame(entry, skill, mark)


def find_listed(db: Connection, ids: Iterable[str]) -> dict[str, ListedGame | None]:
    """None stands for a game that has gone."""
    entries = {game_id: saved_games.find_entry(db, game_id) for game_id in ids}
    return {game_id: entry and listed(db, entry) for game_id, entry in entries.items()}


def put_mark(db: Connection, game_id: str, mark: Mark) -> None:
    if saved_games.find_entry(db, game_id):
        note = _one_line(mark.note)
        tables.write(db, "marks", {"id": game_id}, is_favourite=mark.is_favourite, note=note)


def _one_line(note: str) -> str:
    return " ".join(note.replace("\0", " ").split())[:LONGEST_NOTE]


def sorted_ids(
    db: Connection,
    selection: Selection,
    order: Order,
    descending: bool,
    scorings: Mapping[str, Scoring],
) -> list[str]:
    """List the selected games. `scorings` says which score each variant is sorted by."""
    condition, parameters = selection.where()
    columns = {
        name: SCORE_COLUMNS[each] for name, each in scorings.items() if each in SCORE_COLUMNS
    }
    cases = " ".join(f"WHEN ? THEN {column}" for column in columns.values())
    score = f"CASE variant WHEN NULL THEN NULL {cases} END"
    terms = ", ".join(term + " DESC" * descending for term in (*order.value, "sequence"))
    ordered = f"SELECT id, {score} AS score FROM games WHERE {condition} ORDER BY {terms}"
    [(ids,)] = db.execute(f"SELECT group_concat(id, ' ') FROM ({ordered})", [*columns, *parameters])
    return str(ids or "").split()


def all_entries(db: Connection, selection: Selection) -> Iterator[Entry]:
    """Read the selected games, oldest first."""
    condition, parameters = selection.where()
    query = f"SELECT * FROM games WHERE {condition} ORDER BY sequence"
    return map(read_entry, tables.as_rows(db.execute(query, parameters)))


def count_finished(db: Connection) -> int:
    return int(db.execute("SELECT count(ended_at) FROM games").fetchall()[0][0])
