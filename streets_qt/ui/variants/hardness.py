"""How hard each variant is, by how often fair hints alone win it."""

from typing import Final

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.variants import Variant

FAIR_WINS_IN_100: Final[dict[str, int]] = {
    "streets": 84,
    "forty-thieves": 26,
    "josephine": 44,
    "limited": 87,
    "maria": 54,
    "number-ten": 82,
    "rank-and-file": 73,
    "emperor": 48,
    "indian": 99,
    "forty-and-eight": 90,
}
"""From `python -m tests.benchmarks.solver full`; docs/solver.md has the intervals."""


def hardness(variant: Variant) -> str:
    """Empty for a variant that has not been measured."""
    wins = FAIR_WINS_IN_100.get(variant.name)
    if wins is None:
        return ""
    wins = min(5 * round(wins / 5), 99)
    words = (
        (75, QCoreApplication.translate("Hardness", "Easy")),
        (50, QCoreApplication.translate("Hardness", "Moderate")),
        (30, QCoreApplication.translate("Hardness", "Hard")),
        (0, QCoreApplication.translate("Hardness", "Very hard")),
    )
    word = next(word for least, word in words if wins >= least)
    text = QCoreApplication.translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    return text.format(hardness=word, wins=wins)
