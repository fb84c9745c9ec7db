"""The program that the prover's process runs. It is the only module that loads the SAT library.

It reads pickled calls of `_Proof`'s methods from standard input, and writes each answer with the
nodes that it took. It ends as soon as its input does, so it never outlives the program that asked.
"""

import os
import pickle
import signal
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, NoReturn

from pysat.solvers import Minisat22

from streets_qt.engine.cards import ACE, Card
from streets_qt.engine.position import Position
from streets_qt.solver.prover.formula import TRUE
from streets_qt.solver.prover.relaxed_game import RelaxedGame
from streets_qt.solver.prover.room import columns_lacking

_PROPAGATIONS_A_NODE: Final = 8
"""So many of the SAT solver's steps take about as long as one position of the search."""

_NODES_TO_COUNT_AN_EVENT: Final = 60
_NODES_OF_A_SHORT_PROOF: Final = 400_000
_NODES_A_TRIAL: Final = 100_000


class _Proof:
    """One formula in one SAT solver, which keeps what it has learned from call to call.

    At first, room is required only where an order has been found to lack it, which settles most
    positions late in a game. A long proof goes faster once room is required everywhere. With
    `optional_room` each requirement has a switch, so that the solver can say which a proof needs.
    """

    def __init__(self, position: Position, by_card: bool, optional_room: bool) -> None:
        self._position = position
        self._has_switches = optional_room
        self._solver = Minisat22()
        self._game = RelaxedGame(position, self._solver.add_clause, by_card=by_card)
        self._switches: dict[Card, int] = {}
        self._steering: list[int] = []
        self._orders_counted = 0

    @property
    def nodes(self) -> int:
        counting = self._orders_counted * len(self._game.events) * _NODES_TO_COUNT_AN_EVENT
        return self._game.formula.size + self._nodes_solving + counting

    @property
    def _nodes_solving(self) -> int:
        return int(self._solver.accum_stats()["propagations"]) // _PROPAGATIONS_A_NODE

    def find_order(self, nodes: int) -> list[Card] | bool | None:
        """An order; True if there is none; False if `avoid` has left none; None if not known."""
        last = self.nodes + nodes
        if self._nodes_solving > _NODES_OF_A_SHORT_PROOF:
            self._require_room(card for card in self._game.events if card.rank != ACE)
        while self.nodes < last:
            found = self._solve([*self._steering, *self._switches.values()], last - self.nodes)
            if not found:
                return None if found is None else not self._steering
            order = self._game.order_in(self._solver.get_model())
            self._orders_counted += 1
            lacking = columns_lacking(self._position, order)
            unchecked = [card for card in lacking if card not in self._switches]
            if not unchecked:
                return order
            self._require_room([max(unchecked, key=lacking.__getitem__)])
        return None

    def avoid(self, pairs: Sequence[tuple[Card, Card]]) -> None:
        """From now on, give only orders in which the second card of some pair leaves first.

        That may rule out a win, so nothing that is found afterwards is a proof.
        """
        self._steering = self._steering or [self._game.formula.variable()]
        turned = (self._game.precedes(second, first) for first, second in pairs)
        self._game.formula.require(-self._steering[0], *turned)

    def find_bottleneck(self, nodes: int) -> list[Card]:
        """Just after a proof with switches: its cards, less those that it can do without."""
        last, needed = self.nodes + nodes, self._solver.get_core()
        # Cards of the stock are tried first, since a player can see the others.
        cards = [card for card in self._game.events if card in self._switches]
        for switch in map(self._switches.get, reversed(cards)):
            others = [each for each in needed if each != switch]
            if others != needed and self.nodes < last:
                is_enough = self._solve(others, _NODES_A_TRIAL) is False
                needed = self._solver.get_core() if is_enough else needed
        return [card for card in cards if self._switches[card] in needed]

    def _require_room(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card not in self._switches:
                self._switches[card] = self._game.formula.variable() if self._has_switches else TRUE
                self._game.require_room(card, self._switches[card])

    def _solve(self, assumptions: Sequence[int], nodes: int) -> bool | None:
        self._solver.prop_budget(nodes * _PROPAGATIONS_A_NODE)
        # Expecting an interrupt frees the GIL, for the thread that watches the input.
        found: bool | None = self._solver.solve_limited(
            [literal for literal in assumptions if literal != TRUE], expect_interrupt=True
        )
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
