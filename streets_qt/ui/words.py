"""Stored games, their figures and the settings, in the words that the window shows."""

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QLocale

from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome, WinKind, clock_text
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.errors import StorageError
from streets_qt.storage.restore import Merged
from streets_qt.storage.rows import Entry, Winnability
from streets_qt.translation import translate

if TYPE_CHECKING:
    from streets_qt.storage.statistics import Interval


def auto_lift_name(setting: AutoLift) -> str:
    return {
        AutoLift.ALL: translate("Words", "Every Playable Card"),
        AutoLift.SAFE: translate("Words", "Safe Cards Only"),
        AutoLift.OFF: translate("Words", "Off"),
    }[setting]


def theme_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.SPACE: translate("Words", "Empty columns"),
        MistakeKind.HOME: translate("Words", "Sending home"),
        MistakeKind.BUILD: translate("Words", "Building"),
        MistakeKind.DRAW: translate("Words", "When to draw"),
        MistakeKind.TWIN: translate("Words", "Twins"),
    }[kind]


def mistake_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.SPACE: translate("Words", "Filling an empty column"),
        MistakeKind.HOME: translate("Words", "Sending a card home too soon"),
        MistakeKind.BUILD: translate("Words", "Building in the wrong place"),
        MistakeKind.DRAW: translate("Words", "Drawing too soon"),
        MistakeKind.TWIN: translate("Words", "Taking the wrong twin"),
    }[kind]


def deal_name(record: GameRecord) -> str:
    """A game's deal, and where it came from."""
    by_grade = {
        "easy": translate("Words", "Easy deal {number}"),
        "medium": translate("Words", "Medium deal {number}"),
        "hard": translate("Words", "Hard deal {number}"),
    }
    plain = translate("Words", "Deal {number}")
    by_kind = {
        Kind.ANY: plain,
        Kind.WINNABLE: by_grade.get(record.grade, plain),
        Kind.DAILY: translate("Words", "Daily deal {number}"),
        Kind.REPLAYED: translate("Words", "Deal {number}, replayed"),
        Kind.TYPED: translate("Words", "Typed position"),
        Kind.CONTINUED: translate("Words", "Played on from a review"),
    }
    return by_kind[record.kind].format(number=record.deal)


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
    return translate("Statistics", "{number}%").format(number=whole)


def span(interval: "Interval | None") -> str:
    if interval is None:
        return NOTHING
    return f"{percent(interval.low)} – {percent(interval.high)}"


def kind_name(entry: Entry) -> str:
    grades = {
        "easy": translate("Statistics", "Easy"),
        "medium": translate("Statistics", "Medium"),
        "hard": translate("Statistics", "Hard"),
    }
    winnable = translate("Statistics", "Winnable")
    return {
        Kind.ANY: translate("Statistics", "Any deal"),
        Kind.WINNABLE: grades.get(entry.grade, winnable),
        Kind.DAILY: translate("Statistics", "Daily"),
        Kind.REPLAYED: translate("Statistics", "Replayed"),
        Kind.TYPED: translate("Statistics", "Typed"),
        Kind.CONTINUED: translate("Statistics", "From a review"),
    }[entry.kind]


def win_name(kind: WinKind) -> str:
    return {
        WinKind.CLEAN: translate("Statistics", "Clean win"),
        WinKind.WITH_UNDO: translate("Statistics", "Win with undo"),
        WinKind.AIDED: translate("Statistics", "Aided win"),
    }[kind]


def result_name(entry: Entry) -> str:
    if entry.outcome is Outcome.UNFINISHED:
        return translate("Statistics", "Unfinished")
    if entry.win_kind:
        return win_name(entry.win_kind)
    if entry.analysis is Winnability.WINNABLE:
        return translate("Statistics", "Lost, winnable")
    return translate("Statistics", "Lost")


def aids_sentence(aids: frozenset[Aid]) -> str:
    if not aids:
        return translate("Statistics", "No aid was used.")
    names = {
        Aid.HINT: translate("Statistics", "hints"),
        Aid.FAIR_HINT: translate("Statistics", "fair hints"),
        Aid.INDICATOR: translate("Statistics", "the winnability indicator"),
        Aid.BACK_TO_WINNABLE: translate("Statistics", "Back to Winnable"),
        Aid.SOLVER_PLAY: translate("Statistics", "the solver’s play"),
        Aid.HIDDEN_CARDS: translate("Statistics", "a copy of the hidden cards"),
        Aid.REVIEW: translate("Statistics", "a review before the end"),
        Aid.CHANCE: translate("Statistics", "the chance of winning"),
        Aid.TUTOR: translate("Statistics", "the tutor"),
    }
    listed = ", ".join(names[aid] for aid in Aid if aid in aids)
    return translate("Statistics", "Aids used: {aids}.").format(aids=listed)


def restored(merged: Merged) -> str:
    added = translate("Statistics", "Restored %n game(s).", "", merged.added)
    known = translate("Statistics", "Skipped %n game(s) that you already had.", "", merged.known)
    damaged = translate("Statistics", "Part of the backup could not be read.")
    return " ".join([added] + [known] * bool(merged.known) + [damaged] * merged.was_damaged)


def failure(error: StorageError) -> str:
    sentence = translate("Statistics", "That did not work. {cause}")
    return sentence.format(cause=error)
