"""A row of the `games` table: all that is known of a game but its cards and moves."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from enum import IntEnum
from typing import Any, Final, NamedTuple

from streets_qt.engine.cards import ALL_CARDS
from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.records import SIDE_KINDS, Aid, GameRecord, Kind, Outcome, WinKind

_LARGEST_COUNT: Final = 2**53


class Analysis(IntEnum):
    """What is known of whether a deal can be won. It only ever rises."""

    NOT_TRIED = 0
    NO_WIN_FOUND = 1
    WINNABLE = 2


class Entry(NamedTuple):
    """A game as the history lists it. The fields are the table's columns.

    `sequence` orders games by when they ended. It follows the clock, so that two histories merge
    well, but it never goes back with it, so that no change of clock reorders a streak.
    """

    id: str
    variant: str
    deal: str | None
    kind: Kind
    grade: str
    outcome: Outcome
    started_at: datetime | None
    ended_at: datetime | None
    sequence: int
    milliseconds: int
    moves: int
    undos: int
    aids: frozenset[Aid]
    cards_home: int
    analysis: Analysis

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def is_finished(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def is_in_progress(self) -> bool:
        return self.started_at is not None and not self.is_finished

    @property
    def seat(self) -> str:
        """Where the game lies while on the table. Each variant has a seat; side games share one."""
        return "side" if self.kind in SIDE_KINDS else self.variant

    @property
    def win_kind(self) -> WinKind | None:
        return WinKind.of(self.undos, bool(self.aids)) if self.outcome is Outcome.WON else None

    def row(self) -> tuple[object, ...]:
        stored = {
            "kind": self.kind.value,
            "outcome": self.outcome.value,
            "started_at": self.started_at and self.started_at.isoformat(),
            "ended_at": self.ended_at and self.ended_at.isoformat(),
            "aids": " ".join(sorted(aid.value for aid in self.aids)),
        }
        return tuple((self._asdict() | stored).values())


COLUMNS: Final = ", ".join(Entry._fields)


def entry_of(record: GameRecord, sequence: int) -> Entry:
    return Entry(
        record.id,
        record.variant.name,
        record.deal,
        record.kind,
        record.grade,
        record.outcome,
        record.started_at,
        record.ended_at,
        sequence,
        round(record.seconds * 1000),
        record.moves,
        record.undos,
        record.aids,
        record.most_home,
        Analysis.WINNABLE if record.known_winnable else Analysis.NOT_TRIED,
    )


def read_entry(row: Sequence[Any]) -> Entry:
    """Check a row whole, since it may come from any file. Raises ValueError."""
    raw = dict(zip(Entry._fields, row, strict=True))
    try:
        entry = Entry(
            _word(raw["id"], "[0-9a-f]{32}"),
            VARIANTS[raw["variant"]].name,
            None if raw["deal"] is None else str(read_deal_number(raw["deal"])),
            Kind(raw["kind"]),
            _word(raw["grade"], "[a-z]{0,20}"),
            Outcome(raw["outcome"]),
            _moment(raw["started_at"]),
            _moment(raw["ended_at"]),
            _count(raw["sequence"]),
            _count(raw["milliseconds"]),
            _count(raw["moves"]),
            _count(raw["undos"]),
            frozenset(map(Aid, raw["aids"].split())),
            _count(raw["cards_home"], len(ALL_CARDS)),
            Analysis(raw["analysis"]),
        )
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("a column holds the wrong kind of value") from error
    if entry.is_finished and not (entry.started_at and entry.ended_at):
        raise ValueError("a finished game lacks its dates")
    return entry


def readable_entries(rows: Iterable[Sequence[Any]]) -> Iterator[Entry]:
    """The entries of the rows that are sound, so that a damaged one hides no other."""
    for row in rows:
        with suppress(ValueError):
            yield read_entry(row)


def _word(text: str, pattern: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(f"not of the form {pattern}")
    return text


def _count(value: object, most: int = _LARGEST_COUNT) -> int:
    if not (isinstance(value, int) and 0 <= value <= most):
        raise ValueError(f"not a count up to {most}")
    return value


def _moment(text: str | None) -> datetime | None:
    return None if text is None else datetime.fromisoformat(text)
