"""Wins, proofs of loss and fair hints, without Qt.

The names in `__all__` are public, with the members that docs/python.md lists. All else is private.

Each is loaded when it is first named, as in `solver.solve`. The window names the searches only on
the solver's thread, so they add nothing to its launch.
"""

from typing import TYPE_CHECKING, Final

from streets_qt.lazy import lazy_names

__all__ = ["Analysis", "Budget", "Cancel", "Verdict", "fair_plan", "solve"]

_MODULES: Final = {
    "Analysis": "analysis",
    "Budget": "budget",
    "Cancel": "budget",
    "Solving": "solving",
    "Verdict": "analysis",
    "assess": "chance",
    "fair_game": "fair",
    "fair_plan": "fair",
    "find_bottleneck": "prover.prover",
    "find_deal": "grading",
    "grade_game": "judging",
    "judge_moves": "judging",
    "quick_games": "grading",
    "rejoin": "lines",
    "solve": "solving",
}

if TYPE_CHECKING:
    from streets_qt.solver.analysis import Analysis, Verdict
    from streets_qt.solver.budget import Budget, Cancel
    from streets_qt.solver.chance import assess as assess
    from streets_qt.solver.fair import fair_game as fair_game
    from streets_qt.solver.fair import fair_plan
    from streets_qt.solver.grading import find_deal as find_deal
    from streets_qt.solver.grading import quick_games as quick_games
    from streets_qt.solver.judging import grade_game as grade_game
    from streets_qt.solver.judging import judge_moves as judge_moves
    from streets_qt.solver.lines import rejoin as rejoin
    from streets_qt.solver.prover.prover import find_bottleneck as find_bottleneck
    from streets_qt.solver.solving import Solving as Solving
    from streets_qt.solver.solving import solve
else:
    __getattr__ = lazy_names(__name__, _MODULES)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
