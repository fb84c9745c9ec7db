"""The words for games, numbers and settings that several features show."""

from typing import Final

from PySide6.QtCore import QLocale

from streets_qt.engine.record import GameRecord, Kind, WinKind
from streets_qt.engine.variants import AutoLift, Scoring
from streets_qt.storage.errors import StorageError
from streets_qt.storage.restore import Merged
from streets_qt.translation import translate


def auto_lift_name(setting: AutoLift) -> str:
    return {
        AutoLift.ALL: translate("Words", "Every Playable Card"),
        AutoLift.SAFE: translate("Words", "Safe Cards Only"),
        AutoLift.OFF: translate("Words", "Off"),
    }[setting]


def deal_name(record: GameRecord) -> str:
    """Name a game's deal, and where it came from."""
    by_difficulty = {
        "easy": translate("Words", "Easy deal {number}"),
        "medium": translate("Words", "Medium deal {number}"),
        "hard": translate("Words", "Hard deal {number}"),
    }
    plain = translate("Words", "Deal {number}")
    by_kind = {
        Kind.ANY: plain,
        Kind.WINNABLE: by_difficulty.get(record.difficulty, plain),
        Kind.DAILY: translate("Words", "Daily deal {number}"),
        Kind.REPLAYED: translate("Words", "Deal {number}, replayed"),
        Kind.TYPED: translate("Words", "Imported game"),
        Kind.CONTINUED: translate("Words", "Played on from a review"),
    }
    return by_kind[record.kind].format(number=record.deal)


NOTHING: Final = "–"


def number(value: float | None) -> str:
    """Write a count, or a median that may end in a half."""
    if value is None:
        return NOTHING
    return QLocale().toString(float(value), "f", 1 if value % 1 else 0)


def money(dollars: int) -> str:
    amount = translate("Words", "${amount}").format(amount=number(abs(dollars)))
    return "\N{MINUS SIGN}" * (dollars < 0) + amount


def score_text(score: float | None, scoring: Scoring) -> str:
    """Write a score, or a mean of scores, in whole points or dollars."""
    if score is None or scoring is Scoring.NONE:
        return NOTHING
    return money(round(score)) if scoring is Scoring.VEGAS else number(round(score))


def win_name(kind: WinKind) -> str:
    return {
        WinKind.CLEAN: translate("Statistics", "Clean win"),
        WinKind.WITH_UNDO: translate("Statistics", "Win with undo"),
        WinKind.AIDED: translate("Statistics", "Aided win"),
    }[kind]


def restored(merged: Merged) -> str:
    added = translate("Statistics", "Restored %n game(s).", "", merged.added)
    known = translate("Statistics", "Skipped %n game(s) that you already had.", "", merged.known)
    damaged = translate("Statistics", "Part of the backup could not be read.")
    return " ".join([added] + [known] * bool(merged.known) + [damaged] * merged.was_damaged)


def failure(error: StorageError) -> str:
    sentence = translate("Statistics", "That did not work. {cause}")
    return sentence.format(cause=error)
