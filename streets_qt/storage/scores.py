"""The scores of a history, worked out afresh from its games each time."""

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from streets_qt.engine.record import Outcome
from streets_qt.engine.variants import Scoring
from streets_qt.storage.errors import DamageError
from streets_qt.storage.history import SCORE_COLUMNS, Selection


class Scores(NamedTuple):
    """The scores of some games under one scoring. A game that has no score is left out.

    `finished` has the score of each finished game, in the order in which they ended. `in_progress`
    has that of each other game as it stands.
    """

    finished: tuple[int, ...] = ()
    in_progress: tuple[int, ...] = ()

    @property
    def best(self) -> int | None:
        return max(self.finished, default=None)

    @property
    def mean(self) -> float | None:
        return sum(self.finished) / len(self.finished) if self.finished else None

    @property
    def balance(self) -> int:
        """The stake is paid at the first move, so a game in progress counts too."""
        return sum(self.finished) + sum(self.in_progress)


def scores(
    db: Connection, selection: Selection, scorings: Mapping[str, Scoring]
) -> dict[str, Scores]:
    """Read the selected games of each variant in `scorings` that keeps a score."""
    return {
        name: _scores(db, selection, name, SCORE_COLUMNS[scoring])
        for name, scoring in scorings.items()
        if scoring in SCORE_COLUMNS
    }


def balance(db: Connection, variant: str, but_for: str = "") -> int:
    """Sum the dollars of a variant's counted games, but for the game with that id."""
    condition, parameters = Selection(variant, but_for=but_for).where()
    query = f"SELECT total(dollars) FROM games WHERE variant = ? AND {condition}"
    return int(db.execute(query, [variant, *parameters]).fetchall()[0][0])


def _scores(db: Connection, selection: Selection, variant: str, column: str) -> Scores:
    """SQLite hands over each list as one string, which is far quicker than row by row."""
    condition, parameters = selection.where()
    unfinished = Outcome.UNFINISHED.value
    [lists] = db.execute(
        f"SELECT group_concat(CASE WHEN outcome != '{unfinished}' THEN score END),"
        f" group_concat(CASE WHEN outcome = '{unfinished}' THEN score END) FROM"
        f" (SELECT outcome, {column} AS score FROM games WHERE variant = ? AND {condition}"
        " ORDER BY sequence)",
        [variant, *parameters],
    )
    try:
        return Scores(*(tuple(map(int, json.loads(f"[{each or ''}]"))) for each in lists))
    except (ValueError, TypeError, OverflowError) as error:
        raise DamageError from error
