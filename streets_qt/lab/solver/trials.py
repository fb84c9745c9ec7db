"""Each measurement that the benchmark makes of one deal."""

import time
from enum import StrEnum, auto
from typing import Any, Final, NamedTuple

from streets_qt.engine import VARIANTS, Position, deal
from streets_qt.lab.solver import solvitaire as peer
from streets_qt.solver import Budget, Verdict, solve
from streets_qt.solver.fair import fair_game
from streets_qt.solver.grading import grade

Result = dict[str, Any]

STOCK_SIZES: Final = (32, 16)


class Kind(StrEnum):
    SHORT_SEARCH = auto()
    SEARCH = auto()
    LONG_SEARCH = auto()
    FAIR = auto()
    ENDINGS = auto()
    GRADE = auto()
    SOLVITAIRE = auto()


SECONDS: Final = {Kind.SHORT_SEARCH: 0.25, Kind.SEARCH: 1, Kind.LONG_SEARCH: 10}


class Trial(NamedTuple):
    kind: Kind
    variant: str
    deal: int


def run_trial(trial: Trial, solvitaire: str) -> Result:
    position = deal(VARIANTS[trial.variant], trial.deal)
    match trial.kind:
        case Kind.SHORT_SEARCH | Kind.SEARCH | Kind.LONG_SEARCH:
            return _search(position, SECONDS[trial.kind])
        case Kind.FAIR:
            return _fair(position)
        case Kind.ENDINGS:
            return _endings(position)
        case Kind.GRADE:
            return {"grade": grade(position).value}
        case Kind.SOLVITAIRE:
            return {"won": peer.wins(solvitaire, position, seconds=1)}


def _search(position: Position, seconds: float) -> Result:
    analysis = solve(position, Budget(seconds=seconds))
    return {
        "won": analysis.verdict is Verdict.WINNABLE,
        "verdict": analysis.verdict.value,
        "seconds": round(analysis.seconds, 4),
        "nodes": analysis.nodes,
        "moves": len(analysis.moves),
    }


def _fair(position: Position) -> Result:
    waits, asked = [], time.perf_counter()
    for plan in fair_game(position):
        waits.append(round(time.perf_counter() - asked, 3))
        position = position.after_line(plan)
        asked = time.perf_counter()
    return {"won": position.is_won, "waits": waits}


def _endings(position: Position) -> Result:
    """If fair play loses the deal, the verdicts in a second on the way there."""
    passed: dict[str, Position] = {}
    for plan in fair_game(position):
        position = position.after_line(plan)
        if len(position.stock) in STOCK_SIZES:
            passed.setdefault(str(len(position.stock)), position)
    if position.is_won:
        return {}
    return {when: _search(then, 1)["verdict"] for when, then in passed.items()}
