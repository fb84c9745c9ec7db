"""The program that the prover's process runs. It is the only module that loads the SAT library.

It reads pickled calls of `_Proof`'s methods from standard input, and writes each answer with the
nodes that it took. It ends as soon as its input does, so it never outlives the program that asked.
"""

import os
import pickle
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Final, NoReturn

from pysat.solvers import Gluecard3

from streets_qt.engine.cards import Card
from streets_qt.engine.position import Position
from streets_qt.solver.prover.relaxed_game import RelaxedGame

_PROPAGATIONS_A_NODE: Final = 5
"""So many of the SAT solver's steps take about as long as one position of the search."""

_NODES_A_TRIAL: Final = 400_000
_WAKE_SECONDS: Final = 0.01


class _Proof:
    """One formula in one SAT solver, which keeps what it has learned from call to call.

    With `explains`, each card has a switch that requires it to leave its place, so that the solver
    can say which of them a proof needs.
    """

    def __init__(self, position: Position, by_card: bool, explains: bool) -> None:
        self._solver = Gluecard3()
        self._thread = ThreadPoolExecutor(1)
        self._game = RelaxedGame(position, self._solver, by_card=by_card)
        self._switches: dict[int, Card] = {}
        self._steering: list[int] = []
        if explains:
            self._switches = self._game.require_room_by_switches()
        else:
            self._game.require_room()

    @property
    def nodes(self) -> int:
        propagations = int(self._solver.accum_stats()["propagations"])
        return self._game.formula.size + propagations // _PROPAGATIONS_A_NODE

    def find_order(self, nodes: int) -> list[Card] | bool | None:
        """Gives an order, True if there is none, False if `avoid` has left none, or else None."""
        found = self._solve([*self._steering, *self._switches], nodes)
        if found:
            return self._game.order_in(self._solver.get_model())
        return None if found is None else not self._steering

    def avoid(self, pairs: Sequence[tuple[Card, Card]]) -> None:
        """From now on, give only orders in which the second card of some pair leaves first.

        That may rule out a win, so nothing that is found afterwards is a proof.
        """
        self._steering = self._steering or [self._game.formula.variable()]
        turned = (self._game.precedes(second, first) for first, second in pairs)
        self._game.formula.require(-self._steering[0], *turned)

    def find_bottleneck(self, nodes: int) -> list[Card]:
        """The cards of the proof with switches just made, less those that it can do without."""
        last, needed = self.nodes + nodes, self._solver.get_core() or []
        for switch in reversed(self._switches):
            others = [each for each in self._switches if each in needed and each != switch]
            if switch in needed and others and self.nodes < last:
                is_enough = self._solve(others, _NODES_A_TRIAL) is False
                needed = self._solver.get_core() if is_enough else needed
        return [card for switch, card in self._switches.items() if switch in needed]

    def _solve(self, assumptions: Sequence[int], nodes: int) -> bool | None:
        solver, nodes = self._solver, max(nodes, 1)  # PySAT takes a budget of 0 for no limit.
        last = self.nodes + nodes
        solver.clear_interrupt()
        solver.prop_budget(nodes * _PROPAGATIONS_A_NODE)
        # Expecting an interrupt frees the GIL, for this thread and the one that watches the input.
        solving = self._thread.submit(solver.solve_limited, assumptions, expect_interrupt=True)
        # On Windows PySAT 1.9 reads its 64-bit budget as a 32-bit C long, and may have no limit.
        # Elsewhere this changes nothing, as the solver checks for both at the same moments.
        while not wait([solving], _WAKE_SECONDS).done:
            if self.nodes > last:
                solver.interrupt()
        found: bool | None = solving.result()
        return found


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The program that asked hears Ctrl-C too.
    worker = ThreadPoolExecutor(1)
    try:
        proof = worker.submit(_Proof, *pickle.load(sys.stdin.buffer))

        def answer(method: str, argument: object) -> None:
            try:
                result = getattr(proof.result(), method)(argument), proof.result().nodes
                pickle.dump(result, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            except Exception as error:
                print(repr(error), file=sys.stderr, flush=True)
                os._exit(1)

        while True:
            worker.submit(answer, *pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
