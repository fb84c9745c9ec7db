"""Wins, proofs of loss and fair hints, without Qt.

The names in `__all__` are public, with the members that docs/python.md lists. The modules inside
this package are private.
"""

from streets_qt.solver.budget import Budget, Cancel
from streets_qt.solver.fair import fair_plan
from streets_qt.solver.solving import Analysis, Verdict, solve

__all__ = ["Analysis", "Budget", "Cancel", "Verdict", "fair_plan", "solve"]
