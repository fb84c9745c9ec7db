"""Stored games, their figures and their troubles, in the player's language."""

from typing import Final

from PySide6.QtCore import QCoreApplication, QLocale

from streets_qt.engine.record import Aid, Kind, Outcome, WinKind, clock_text
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.restore import Merged
from streets_qt.storage.rows import Entry, Winnability
from streets_qt.storage.statistics import Interval

NOTHING: Final = "–"


def number(value: float | None) -> str:
    """A count, or a median that may end in a half."""
    if value is None:
        return NOTHING
    return QLocale().toString(float(value), "f", 1 if value % 1 else 0)


def duration(seconds: float | None) -> str:
    return NOTHING if seconds is None else clock_text(seconds)


def percent(rate: float | None) -> str:
    """A rate, never rounded to all or nothing."""
    if rate is None:
        return NOTHING
    whole = round(rate * 100) if rate in (0, 1) else min(max(round(rate * 100), 1), 99)
    return QCoreApplication.translate("Statistics", "{number}%").format(number=whole)


def span(interval: Interval | None) -> str:
    if interval is None:
        return NOTHING
    return f"{percent(interval.low)} – {percent(interval.high)}"


def kind_name(entry: Entry) -> str:
    grades = {
        "easy": QCoreApplication.translate("Statistics", "Easy"),
        "medium": QCoreApplication.translate("Statistics", "Medium"),
        "hard": QCoreApplication.translate("Statistics", "Hard"),
    }
    winnable = QCoreApplication.translate("Statistics", "Winnable")
    return {
        Kind.ANY: QCoreApplication.translate("Statistics", "Any deal"),
        Kind.WINNABLE: grades.get(entry.grade, winnable),
        Kind.DAILY: QCoreApplication.translate("Statistics", "Daily"),
        Kind.REPLAYED: QCoreApplication.translate("Statistics", "Replayed"),
        Kind.TYPED: QCoreApplication.translate("Statistics", "Typed"),
        Kind.CONTINUED: QCoreApplication.translate("Statistics", "From a review"),
    }[entry.kind]


def result_name(entry: Entry) -> str:
    if entry.outcome is Outcome.UNFINISHED:
        return QCoreApplication.translate("Statistics", "Unfinished")
    if entry.win_kind:
        return {
            WinKind.CLEAN: QCoreApplication.translate("Statistics", "Clean win"),
            WinKind.WITH_UNDO: QCoreApplication.translate("Statistics", "Win with undo"),
            WinKind.AIDED: QCoreApplication.translate("Statistics", "Aided win"),
        }[entry.win_kind]
    if entry.analysis is Winnability.WINNABLE:
        return QCoreApplication.translate("Statistics", "Lost, winnable")
    return QCoreApplication.translate("Statistics", "Lost")


def aids_sentence(aids: frozenset[Aid]) -> str:
    if not aids:
        return QCoreApplication.translate("Statistics", "No aid was used.")
    names = {
        Aid.HINT: QCoreApplication.translate("Statistics", "hints"),
        Aid.FAIR_HINT: QCoreApplication.translate("Statistics", "fair hints"),
        Aid.INDICATOR: QCoreApplication.translate("Statistics", "the winnability indicator"),
        Aid.BACK_TO_WINNABLE: QCoreApplication.translate("Statistics", "Back to Winnable"),
        Aid.SOLVER_PLAY: QCoreApplication.translate("Statistics", "the solver’s play"),
        Aid.HIDDEN_CARDS: QCoreApplication.translate("Statistics", "a copy of the hidden cards"),
        Aid.REVIEW: QCoreApplication.translate("Statistics", "a review before the end"),
    }
    listed = ", ".join(names[aid] for aid in Aid if aid in aids)
    return QCoreApplication.translate("Statistics", "Aids used: {aids}.").format(aids=listed)


def restored(merged: Merged) -> str:
    added = QCoreApplication.translate("Statistics", "Restored %n game(s).", "", merged.added)
    known = QCoreApplication.translate(
        "Statistics", "Skipped %n game(s) that you already had.", "", merged.known
    )
    damaged = QCoreApplication.translate("Statistics", "Part of the backup could not be read.")
    return " ".join([added] + [known] * bool(merged.known) + [damaged] * merged.was_damaged)


def failure(error: StorageError) -> str:
    sentence = QCoreApplication.translate("Statistics", "That did not work. {cause}")
    return sentence.format(cause=cause(error))


def cause(error: StorageError) -> str:
    """Why something failed, as a sentence."""
    sentence = {
        Trouble.FULL: QCoreApplication.translate("Statistics", "The disk is full."),
        Trouble.READ_ONLY: QCoreApplication.translate(
            "Statistics", "Permission for {path} is denied, or its disk is read-only."
        ),
        Trouble.LOCKED: QCoreApplication.translate(
            "Statistics", "Another program has locked {path}."
        ),
        Trouble.UNREACHABLE: QCoreApplication.translate(
            "Statistics", "{path} cannot be read or written ({detail})."
        ),
        Trouble.DAMAGED: QCoreApplication.translate("Statistics", "{path} is damaged."),
        Trouble.NEWER: QCoreApplication.translate(
            "Statistics", "{path} was written by a newer release, and has been left untouched."
        ),
        Trouble.NOT_A_BACKUP: QCoreApplication.translate(
            "Statistics", "{path} is not a backup of this game. Backups end in .sqlite3."
        ),
        Trouble.TOO_LARGE: QCoreApplication.translate(
            "Statistics", "{path} is over 1 GB, too large for a backup."
        ),
        Trouble.IN_USE: QCoreApplication.translate(
            "Statistics", "{path} is where your games are kept now. Choose another file."
        ),
        Trouble.DAMAGED_GAME: QCoreApplication.translate(
            "Statistics", "The moves of this game are damaged."
        ),
    }[error.trouble]
    return sentence.format(path=error.path or "", detail=error.detail)
