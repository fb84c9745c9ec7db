"""Reasons and chances in a player's words, for the window and the command line."""

from collections.abc import Iterable

from streets_qt.engine.variants import Variant
from streets_qt.solver.fair.calibration import is_calibrated
from streets_qt.translation import translate


def sentences(reasons: Iterable[str]) -> str:
    return " ".join(reasons)


def percent(chance: float) -> str:
    """Words a chance. It never rounds to 0% or 100%, which are for a proof and a replayed win."""
    if 0 < chance < 0.01:
        return translate("Reasons", "under 1%")
    if 0.99 < chance < 1:
        return translate("Reasons", "over 99%")
    return translate("Reasons", "{percent}%").format(percent=round(100 * chance))


def estimate(chance: float, variant: Variant) -> str:
    """Gives `38%`, or `roughly 38%` where the variant's chances are not calibrated."""
    if 0.01 <= chance <= 0.99 and not is_calibrated(variant):
        return translate("Reasons", "roughly {percent}").format(percent=percent(chance))
    return percent(chance)
