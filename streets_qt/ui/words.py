"""Translated words that several parts of the window share."""

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.record import GameRecord, Kind
from streets_qt.engine.variants import AutoLift


def auto_lift_name(setting: AutoLift) -> str:
    return {
        AutoLift.ALL: QCoreApplication.translate("Words", "Every Playable Card"),
        AutoLift.SAFE: QCoreApplication.translate("Words", "Safe Cards Only"),
        AutoLift.OFF: QCoreApplication.translate("Words", "Off"),
    }[setting]


def deal_name(record: GameRecord) -> str:
    """A game's deal, and where it came from."""
    by_grade = {
        "easy": QCoreApplication.translate("Words", "Easy deal {number}"),
        "medium": QCoreApplication.translate("Words", "Medium deal {number}"),
        "hard": QCoreApplication.translate("Words", "Hard deal {number}"),
    }
    plain = QCoreApplication.translate("Words", "Deal {number}")
    by_kind = {
        Kind.ANY: plain,
        Kind.WINNABLE: by_grade.get(record.grade, plain),
        Kind.DAILY: QCoreApplication.translate("Words", "Daily deal {number}"),
        Kind.REPLAYED: QCoreApplication.translate("Words", "Deal {number}, replayed"),
        Kind.TYPED: QCoreApplication.translate("Words", "Typed position"),
        Kind.CONTINUED: QCoreApplication.translate("Words", "Played on from a review"),
    }
    return by_kind[record.kind].format(number=record.deal)
