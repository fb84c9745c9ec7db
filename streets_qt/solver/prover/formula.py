"""Writing conditions and sums as the rules and clauses that the SAT solver takes.

A literal has a value at each event, and `core.codes` says how it is numbered. A number is a list of
literals, where the one at index `i` says that the number is over `i`.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.sat import SatSolver

TRUE: Final = 2 * codes.TRUE_VARIABLE
FALSE: Final = TRUE ^ 1

Number = Sequence[int]
_RULE_SIZE: Final = 3


def no(literal: int) -> int:
    return literal ^ 1


def at_least(number: Number, least: int) -> int:
    return TRUE if least <= 0 else number[least - 1] if least <= len(number) else FALSE


class Formula:
    """Collects rules, which hold at each event, and clauses, which hold once."""

    def __init__(self, events: int) -> None:
        self.events = events
        self._variables = codes.FIRST_EVENT_VARIABLE + events
        self._rules: list[Sequence[int]] = []
        self._clauses: list[Sequence[int]] = []
        self._constants = {frozenset[int](): FALSE}
        self._atoms = self._spare = 0
        self._conjunctions: dict[frozenset[int], int] = {}
        self._counts: dict[tuple[int, ...], Number] = {}

    def solver(self) -> SatSolver:
        solver = SatSolver(self.events, self._variables, self._rules)
        for events, literal in self._constants.items():
            if events:
                solver.fix(literal, events)
        for atoms in self._clauses:
            solver.add_clause(atoms)
        return solver

    @property
    def size(self) -> int:
        return len(self._rules) + len(self._clauses)

    def variable(self) -> int:
        self._variables += 1
        return 2 * (self._variables - 1)

    def atom(self) -> int:
        """An atom that is free to mean anything. One variable has one for each event."""
        if self._atoms % self.events == 0:
            self._spare = self.variable()
        self._atoms += 1
        return codes.make_atom(self._spare, self._atoms % self.events)

    def is_after(self, event: int) -> int:
        return self.all_of(codes.has_happened(event), no(self.during([event])))

    def during(self, events: Iterable[int]) -> int:
        """A literal that holds at these events, and at no other."""
        if (key := frozenset(events)) not in self._constants:
            self._constants[key] = self.variable()
        return self._constants[key]

    def require(self, *literals: int) -> None:
        """At each event, at least one of these holds."""
        if TRUE in literals:
            return
        rest = [literal for literal in dict.fromkeys(literals) if literal != FALSE]
        if len(rest) > _RULE_SIZE:
            first_two = self.variable()
            self.require(no(first_two), *rest[:2])
            self.require(first_two, *rest[2:])
        else:
            self._rules.append((*rest, FALSE, FALSE, FALSE)[:_RULE_SIZE])

    def require_once(self, *atoms: int) -> None:
        """At least one of these holds, each at its own event."""
        self._clauses.append(atoms)

    def all_of(self, *literals: int) -> int:
        """A literal that holds exactly when all of these do."""
        unsettled = [literal for literal in dict.fromkeys(literals) if literal != TRUE]
        if FALSE in unsettled:
            return FALSE
        if len(unsettled) < 2:
            return unsettled[0] if unsettled else TRUE
        if (key := frozenset(unsettled)) not in self._conjunctions:
            result = self._conjunctions[key] = self.variable()
            self.require(result, *map(no, unsettled))
            for literal in unsettled:
                self.require(no(result), literal)
        return self._conjunctions[key]

    def any_of(self, *literals: int) -> int:
        return no(self.all_of(*map(no, literals)))

    def implied_by(self, cases: Iterable[Sequence[int]]) -> int:
        """A literal that must hold wherever all the literals of any one case do."""
        possible = [[each for each in case if each != TRUE] for case in cases if FALSE not in case]
        if not all(possible):
            return TRUE
        if not possible:
            return FALSE
        if len(possible) == 1 == len(possible[0]):
            return possible[0][0]
        result = self.variable()
        for case in possible:
            self.require(result, *map(no, case))
        return result

    def add(self, left: Number, right: Number, least: int = 0, most: int = codes.CARDS) -> Number:
        """A number that is no less than the sum less `least`, as far as `most`."""
        totals = range(least + 1, min(len(left) + len(right), least + most) + 1)
        digits = [self.implied_by(sum_cases(left, right, total)) for total in totals]
        while digits and digits[-1] == FALSE:
            digits.pop()
        return digits

    def sum(self, numbers: Sequence[Number], most: int = codes.CARDS) -> Number:
        """A number that is no less than the sum, as far as `most`. Neighbours are added first."""
        if len(numbers) < 2:
            return numbers[0] if numbers else []
        half = len(numbers) // 2
        return self.add(self.sum(numbers[:half], most), self.sum(numbers[half:], most), most=most)

    def count(self, literals: Sequence[int]) -> Number:
        """Exactly how many of these hold."""
        if len(literals) < 2:
            return literals
        if (key := tuple(literals)) not in self._counts:
            half = len(literals) // 2
            left, right = self.count(literals[:half]), self.count(literals[half:])
            total = [self.implied_by(sum_cases(left, right, n + 1)) for n in range(len(literals))]
            for one in range(len(left) + 1):
                for other in range(len(right) + 1):
                    more = at_least(left, one + 1), at_least(right, other + 1)
                    if at_least(total, one + other + 1) not in more:
                        self.require(no(at_least(total, one + other + 1)), *more)
            self._counts[key] = total
        return self._counts[key]


def sum_cases(left: Number, right: Number, total: int) -> list[tuple[int, int]]:
    """Each way in which two numbers come to at least the total."""
    return [(at_least(left, part), at_least(right, total - part)) for part in range(total + 1)]


def shortfall(number: Number, most: int) -> Number:
    """By how much a number is below `most`."""
    return [no(at_least(number, most - index)) for index in range(most)]
