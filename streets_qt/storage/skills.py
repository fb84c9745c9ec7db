"""What grading found in each game, and the statistics of skill that come from it."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection, Cursor
from typing import Final, NamedTuple

from streets_qt.engine.record import SIDE_KINDS, Kind, Outcome
from streets_qt.engine.skill import MistakeKind, Principle, Skill
from streets_qt.storage import saved_games, tables
from streets_qt.storage.errors import DamageError
from streets_qt.storage.history import EVERY_KIND, Selection
from streets_qt.storage.rows import Winnability

RECENT_GAMES: Final = 10
_FINISHED: Final = f"outcome != '{Outcome.UNFINISHED.value}'"


def has_skill(db: Connection, game_id: str) -> bool:
    return any(not row["is_outdated"] for row in tables.read(db, "skills", id=game_id))


def put_skill(db: Connection, game_id: str, skill: Skill) -> None:
    """A finished game is graded once. Outdated grades give way, but what its deal showed stays."""
    if not saved_games.find_entry(db, game_id) or has_skill(db, game_id):
        return
    figures = skill._asdict() | {"is_outdated": None}
    for row in tables.read(db, "skills", id=game_id):
        figures |= {name: row[name] for name in ("fair_hints_won", "is_deal_lost")}
    tables.delete(db, "mistakes", id=game_id)
    del figures["mistakes"]
    for mistake in skill.mistakes:
        principle = mistake.principle and mistake.principle.value
        values = mistake._asdict() | {"kind": mistake.kind.value, "principle": principle}
        tables.write(db, "mistakes", {"id": game_id, "at": values.pop("at")}, **values)
    tables.write(db, "skills", {"id": game_id}, **figures)


def put_comparison(db: Connection, game_id: str, fair_hints_won: bool, is_deal_lost: bool) -> None:
    """Add what came of a graded game's deal when fair hints played it."""
    if has_skill(db, game_id):
        key = {"id": game_id}
        tables.write(db, "skills", key, fair_hints_won=fair_hints_won, is_deal_lost=is_deal_lost)


def newest_ungraded(
    db: Connection, variant: str | None = None, passed_over: Collection[str] = ()
) -> str | None:
    """Find the id of the latest finished game that has no grades yet, or outdated ones."""
    ungraded = f"{_FINISHED} AND id NOT IN (SELECT id FROM skills WHERE is_outdated IS NULL)"
    return _newest(db, Selection(variant, EVERY_KIND), ungraded, passed_over)


def newest_to_work_on(db: Connection, passed_over: Collection[str]) -> tuple[str, bool] | None:
    """Find a game's id, and say whether only its deal is left, for fair hints to play."""
    if game_id := newest_ungraded(db, None, passed_over):
        return game_id, False
    with_deals = Selection(kinds=tuple(kind for kind in Kind if kind not in SIDE_KINDS))
    uncompared = (
        "deal NOT NULL AND id IN"
        " (SELECT id FROM skills JOIN reviews USING (id) WHERE fair_hints_won IS NULL)"
    )
    game_id = _newest(db, with_deals, uncompared, passed_over)
    return (game_id, True) if game_id else None


def _newest(
    db: Connection, selection: Selection, wanted: str, passed_over: Collection[str]
) -> str | None:
    condition, parameters = selection.where()
    rows = db.execute(
        f"SELECT id FROM games WHERE {wanted} AND {condition} ORDER BY sequence DESC LIMIT ?",
        [*parameters, len(passed_over) + 1],
    )
    return next((game_id for (game_id,) in rows.fetchall() if game_id not in passed_over), None)


class SameDeals(NamedTuple):
    """Counts of the deals that fair hints have played too. Not every one has a verdict."""

    deals: int
    won: int
    fair_hints_won: int
    known_winnable: int
    proven_lost: int


class Tally(NamedTuple):
    """Bad decisions that went against one principle, and the chance that they gave away in all."""

    times: int
    loss: float


@dataclass(frozen=True, slots=True)
class SkillFigures:
    """`cards_home` has each finished game in order, and `accuracies` each that has one.

    `mistakes` counts each kind, the commonest first, and `principles` has the costliest first.
    """

    cards_home: Sequence[int]
    accuracies: Sequence[float]
    graded: int
    same_deals: SameDeals
    mistakes: Mapping[MistakeKind, int]
    principles: Mapping[Principle, Tally]
    favourites: int


NO_SKILL: Final = SkillFigures([], [], 0, SameDeals(0, 0, 0, 0, 0), {}, {}, 0)


def skill_figures(db: Connection, selection: Selection) -> SkillFigures:
    """SQLite hands over each series as one string, as in `statistics._tally`."""
    condition, parameters = selection.where()
    is_compared = "fair_hints_won NOT NULL"
    is_winnable = f"analysis = {Winnability.WINNABLE}"
    [(home, accuracies, graded, *counts)] = db.execute(
        "SELECT group_concat(cards_home), group_concat(accuracy),"
        " count(is_deal_lost) - count(is_outdated),"
        f" count(fair_hints_won), sum({is_compared} AND outcome = '{Outcome.WON.value}'),"
        f" sum(fair_hints_won IS 1), sum({is_compared} AND {is_winnable}),"
        f" sum({is_compared} AND is_deal_lost IS 1 AND NOT {is_winnable})"
        " FROM (SELECT cards_home, outcome, analysis, accuracy, fair_hints_won, is_deal_lost,"
        f" is_outdated FROM games LEFT JOIN skills USING (id) WHERE {_FINISHED} AND {condition}"
        " ORDER BY sequence)",
        parameters,
    )
    [(favourites,)] = db.execute(
        "SELECT count(*) FROM marks CROSS JOIN games USING (id)"
        f" WHERE is_favourite AND {condition}",
        parameters,
    )

    def tally(column: str, order: str) -> Cursor:
        return db.execute(
            f"SELECT {column}, count(*), total(loss) FROM mistakes"
            f" WHERE {column} NOT NULL AND id IN (SELECT id FROM games WHERE {condition})"
            f" GROUP BY {column} ORDER BY {order}",
            parameters,
        )

    try:
        return SkillFigures(
            json.loads(f"[{home or ''}]"),
            [float(accuracy) for accuracy in json.loads(f"[{accuracies or ''}]")],
            graded,
            SameDeals(*(count or 0 for count in counts)),
            {MistakeKind(name): times for name, times, _ in tally("kind", "2 DESC, 3 DESC")},
            {Principle(name): Tally(*rest) for name, *rest in tally("principle", "3 DESC, 2 DESC")},
            favourites,
        )
    except (ValueError, TypeError) as error:
        raise DamageError from error
