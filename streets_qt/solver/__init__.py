"""Wins, proofs of loss and fair plans, without Qt.

The names in `__all__` are public, with the members that docs/python.md lists. All else is private.
"""

from streets_qt.solver.analysis import Analysis, Verdict
from streets_qt.solver.budget import Budget, Cancel
from streets_qt.solver.fair.plans import fair_plan
from streets_qt.solver.solving import solve

__all__ = ["Analysis", "Budget", "Cancel", "Verdict", "fair_plan", "solve"]
