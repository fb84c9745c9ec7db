"""Writing conditions and sums as the clauses and limits that a SAT solver takes.

A literal is a variable's number, or its negative for "not". A number is a list of literals, where
the one at index `i` says that the number is over `i`. Those literals are only ever forced to be
true, which is all that an upper limit on a sum needs.
"""

from collections.abc import Iterable, Sequence
from typing import Final, Protocol

TRUE: Final = 1
FALSE: Final = -1

Number = list[int]
Cases = list[tuple[int, ...]]
"""A condition that holds if all the literals of any one case do."""


class SatSolver(Protocol):
    def add_clause(self, clause: Sequence[int]) -> object: ...

    def add_atmost(self, lits: Sequence[int], k: int) -> object: ...


class Formula:
    """Passes each clause on as it is made. `size` counts them."""

    def __init__(self, solver: SatSolver) -> None:
        self.size = 0
        self._solver = solver
        self._variables = TRUE
        solver.add_clause([TRUE])

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def require(self, *literals: int) -> None:
        """At least one of these holds."""
        if TRUE not in literals:
            self.size += 1
            self._solver.add_clause(literals)

    def all_of(self, *literals: int) -> int:
        """A literal that holds exactly when all of these do."""
        unsettled = [literal for literal in literals if literal != TRUE]
        if FALSE in unsettled:
            return FALSE
        if len(unsettled) < 2:
            return unsettled[0] if unsettled else TRUE
        result = self.variable()
        self.require(result, *[-literal for literal in unsettled])
        for literal in unsettled:
            self.require(-result, literal)
        return result

    def any_of(self, *literals: int) -> int:
        return -self.all_of(*[-literal for literal in literals])

    def implied_by(self, cases: Cases) -> int:
        """A literal that must hold in each of these cases."""
        possible = [
            [-literal for literal in case if literal != TRUE] for case in cases if FALSE not in case
        ]
        if not all(possible):
            return TRUE
        if not possible:
            return FALSE
        if len(possible) == 1 == len(possible[0]):
            return -possible[0][0]
        result = self.variable()
        for case in possible:
            self.require(result, *case)
        return result

    def limit(self, literals: Iterable[int], most: int, when: int = TRUE) -> None:
        """No more than `most` of these hold, each counted as often as it is listed."""
        counted: dict[int, int] = {}
        for literal in literals:
            if (each := self.implied_by([(literal, when)])) == TRUE:
                most -= 1
            elif each != FALSE:
                # The SAT solver is never given one variable twice in a limit.
                if abs(each) in counted:
                    twice, each = each, self.variable()
                    self.require(-twice, each)
                counted[abs(each)] = each
        self._solver.add_atmost(list(counted.values()), most)

    def sum(self, numbers: Sequence[Number]) -> Number:
        total: Number = []
        for number in numbers:
            total = self._add(total, [digit for digit in number if digit != FALSE])
        return total

    def _add(self, left: Number, right: Number) -> Number:
        if not (left and right):
            return left or right
        total = [self.variable() for _ in (*left, *right)]
        for least, one in enumerate([TRUE, *left]):
            for other, digit in zip([TRUE, *right], [TRUE, *total][least:], strict=False):
                self.require(-one, -other, digit)
        return total
