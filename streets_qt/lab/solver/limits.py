"""How soon a cancel is honoured, how much memory a search takes, and what a second job gains."""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median
from threading import Timer
from typing import Final

from streets_qt.engine import FORTY_THIEVES, Observation, deal
from streets_qt.solver import Budget, Cancel, Verdict, fair_plan, solve

_FIRST_DEAL: Final = 900_001
_CANCELS: Final = 40
_LONG_SECONDS: Final = 30


def measure() -> Iterator[str]:
    hard = next(
        number
        for number in count(_FIRST_DEAL)
        if solve(deal(FORTY_THIEVES, number), Budget(seconds=5)).verdict is Verdict.UNKNOWN
    )
    position = deal(FORTY_THIEVES, hard)
    search = partial(solve, position, Budget(seconds=60))
    yield f"Cancelling a search: {_cancel_delays(search, latest=3)}"
    hint = partial(fair_plan, Observation(position))
    yield f"Cancelling a fair hint: {_cancel_delays(hint, latest=0.02)}"
    _solve_command(str(hard), "--seconds", str(_LONG_SECONDS))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    yield f"The whole process in a search of {_LONG_SECONDS} s: {peak / 1e6:.0f} MB at most"
    deals = f"{_FIRST_DEAL}-{_FIRST_DEAL + 59}"
    one, two = (_solve_command(deals, "--nodes", "500000", "--jobs", jobs) for jobs in "12")
    yield f"Two jobs: {one / two:.2f} times as fast as one"


def _cancel_delays(work: Callable[..., object], latest: float) -> str:
    """From the cancel to the return, at random moments. Work that ended first is left out."""
    dice = random.Random(1)
    delays = []
    for _ in range(_CANCELS):
        cancel, wait = Cancel(), dice.uniform(0, latest)
        timer, due = Timer(wait, cancel.set), time.perf_counter() + wait
        timer.start()
        work(cancel=cancel)
        if cancel.is_set():
            delays.append(1000 * (time.perf_counter() - due))
        timer.join()
    return f"median {median(delays):.1f} ms, longest {max(delays):.1f} ms, of {len(delays)}"


def _solve_command(deals: str, *options: str) -> float:
    command = ["solve", "--variant", FORTY_THIEVES.name, "--deal", deals, *options]
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "streets_qt", *command], check=True, capture_output=True)
    return time.perf_counter() - started
