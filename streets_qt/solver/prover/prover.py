"""Asking the SAT solver about a position, in a process of its own.

Writing a formula would hold the GIL for half a second, and the SAT library cannot be stopped at
every moment. A process never makes the table wait, is stopped at once, and gives back its memory.
"""

import math
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from typing import Any, Final

from streets_qt.engine.cards import Card
from streets_qt.engine.options import Runs
from streets_qt.engine.position import Position
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.prover import relaxed_game

_BUNDLE_FLAG: Final = "--prover-process"
"""A bundle has no Python to start, so it starts itself. packaging/bundle/launch.py reads this."""

_NODES_A_SLICE: Final = 300_000
_NODES_TO_START: Final = 100_000
_NODES_TO_EXPLAIN: Final = 5_000_000
_WAKE_SECONDS: Final = 0.005


def cost_of_starting(position: Position, *, by_card: bool) -> int:
    """About how many nodes could be searched while the process starts and writes its formula."""
    events = relaxed_game.count_events(position, by_card=by_card)
    return _NODES_TO_START + math.comb(events, 3)


def formulas(position: Position) -> list[bool]:
    """The values of `by_card` to try, the cheaper first. Rules that aren't covered have none."""
    if not relaxed_game.applies(position.variant):
        return []
    return [False, True] if position.variant.runs is Runs.NONE else [False]


class Prover:
    """One formula of one position. A call that the meter cuts short goes on at the next.

    `is_lost` is a proof, and `is_spent` says that there is no further order. Close it after use.
    """

    def __init__(self, position: Position, *, by_card: bool, explains: bool = False) -> None:
        self.is_lost = self.is_spent = False
        self._nodes = 0
        self._pending: Future[Any] | None = None
        self._pipe = ThreadPoolExecutor(1)
        self._process = _start_process()
        self._pipe.submit(self._send, position, by_card, explains)

    def find_order(self, meter: Meter) -> list[Card] | None:
        """Work for a while. Gives an order that wins the relaxed game, if one turns up."""
        answer = self._call("find_order", meter.allowance(_NODES_A_SLICE), meter)
        if isinstance(answer, bool):
            self.is_lost, self.is_spent = answer, True
        return answer if isinstance(answer, list) else None

    def avoid(self, pairs: Sequence[tuple[Card, Card]]) -> None:
        """Ask for other orders from now on: in each, the second card of some pair leaves first."""
        self._pipe.submit(self._exchange, "avoid", pairs)

    def find_bottleneck(self, meter: Meter) -> list[Card]:
        """The cards that the proof needs. The prover must have `explains`, and `is_lost`."""
        # Half at most, so that the answer is back before a budget of seconds runs out.
        nodes = min(meter.nodes_left() // 2, _NODES_TO_EXPLAIN)
        return self._call("find_bottleneck", nodes, meter) or []

    def close(self) -> None:
        self._process.kill()
        self._pipe.shutdown(cancel_futures=True)
        # What could not be sent is flushed again as the pipes are closed.
        with suppress(OSError), self._process:
            pass

    def _call(self, method: str, nodes: int, meter: Meter) -> Any:
        self._pending = self._pending or self._pipe.submit(self._exchange, method, nodes)
        while not wait([self._pending], _WAKE_SECONDS).done:
            if not meter.allowance(1):
                return None
        call, self._pending = self._pending, None
        answer, total = call.result()
        # At least one, so that no caller can loop without spending its budget.
        meter.spend(max(total - self._nodes, 1))
        self._nodes = total
        return answer

    def _send(self, *message: object) -> None:
        assert self._process.stdin
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()

    def _exchange(self, method: str, argument: object) -> Any:
        assert self._process.stdout and self._process.stderr
        try:
            self._send(method, argument)
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            said = self._process.stderr.read().decode(errors="replace").strip().splitlines()
            why = said[-1] if said else f"status {self._process.wait()}"
            raise ChildProcessError(f"the prover's process ended: {why}") from error


def find_bottleneck(position: Position, budget: Budget, cancel: Cancel | None = None) -> list[Card]:
    """Find a few cards that are proven not all to leave their places, for want of room.

    They are those that the proof needs, less each that it can be shown to do without in the budget.
    """
    meter = Meter(budget, cancel)
    for by_card in formulas(position):
        with closing(Prover(position, by_card=by_card, explains=True)) as prover:
            while not prover.is_spent and prover.find_order(meter) is None:
                if not meter.allowance(1):
                    return []
            if prover.is_lost:
                return prover.find_bottleneck(meter)
    return []


def _start_process() -> subprocess.Popen[bytes]:
    is_bundle = getattr(sys, "frozen", False)
    arguments = [_BUNDLE_FLAG] if is_bundle else ["-P", "-m", "streets_qt.solver.prover.process"]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # It must find the same modules as this program has, however this one found them.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
