"""How hard each variant is, by how often fair hints alone win it."""

from typing import Final

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.variants import Variant

FAIR_WINS_IN_100: Final[dict[str, int]] = {}
"""Measured with `streets-qt selfplay`; docs/solver.md has the figures and their intervals."""


def hardness(variant: Variant) -> str:
    """Empty for a variant that has not been measured."""
    wins = FAIR_WINS_IN_100.get(variant.name)
    if wins is None:
        return ""
    words = (
        (75, QCoreApplication.translate("Hardness", "Easy")),
        (50, QCoreApplication.translate("Hardness", "Moderate")),
        (30, QCoreApplication.translate("Hardness", "Hard")),
        (0, QCoreApplication.translate("Hardness", "Very hard")),
    )
    word = next(word for least, word in words if wins >= least)
    text = QCoreApplication.translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    return text.format(hardness=word, wins=5 * round(wins / 5))
