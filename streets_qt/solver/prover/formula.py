"""Writing conditions and sums as the clauses that a SAT solver takes.

A literal is a variable's number, or its negative for "not". A number is a list of literals, where
the one at index `i` says that the number is over `i`. Those literals are only ever forced to be
true, which is all that an upper limit on a sum needs.
"""

from collections.abc import Callable, Sequence
from typing import Final

TRUE: Final = 1
FALSE: Final = -1

Number = list[int]
Cases = list[tuple[int, ...]]
"""A condition that holds if all the literals of any one case do."""


class Formula:
    """Passes each clause on as it is made. `size` counts them."""

    def __init__(self, add_clause: Callable[[Sequence[int]], object]) -> None:
        self.size = 0
        self._add_clause = add_clause
        self._variables = TRUE
        add_clause([TRUE])

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def require(self, *literals: int) -> None:
        """At least one of these holds."""
        if TRUE not in literals:
            self.size += 1
            self._add_clause(literals)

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

    def sum(self, numbers: Sequence[Number], most: int) -> Number:
        """The sum, or `most` if it is more."""
        numbers = [digits for number in numbers if (digits := [d for d in number if d != FALSE])]
        return self._sum(numbers, most) if numbers else []

    def limit_sum(self, one: Number, other: Number, most: int, unless: int = FALSE) -> None:
        for least, digit in enumerate([TRUE, *one]):
            if most - least < len(other):
                self.require(unless, -digit, -other[most - least] if least <= most else FALSE)

    def _sum(self, numbers: Sequence[Number], most: int) -> Number:
        if len(numbers) == 1:
            return numbers[0]
        half = len(numbers) // 2
        left, right = self._sum(numbers[:half], most), self._sum(numbers[half:], most)
        total = [self.variable() for _ in range(min(most, len(left) + len(right)))]
        for least, one in enumerate([TRUE, *left]):
            for other, digit in zip([TRUE, *right], [TRUE, *total][least:], strict=False):
                self.require(-one, -other, digit)
        return total
