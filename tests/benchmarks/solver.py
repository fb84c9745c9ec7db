"""Measure the solver, and print the tables of docs/solver.md.

Run `python -m tests.benchmarks.solver --help` from the top of a clone.
"""

import argparse
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum, auto
from functools import partial
from math import ceil, floor, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from threading import Timer
from typing import Final, NamedTuple

from streets_qt.engine import (
    FORTY_THIEVES,
    STREETS,
    VARIANTS,
    Observation,
    Position,
    Variant,
    deal,
)
from streets_qt.solver import Budget, Cancel, Verdict, fair_plan, solve
from streets_qt.solver.solving import Method, solve_by
from tests.benchmarks.journal import Result, markdown, results_of, share
from tests.benchmarks.solvitaire import PRESETS, ask_solvitaire
from tests.tables import TUNED


class Kind(StrEnum):
    SEARCH = auto()
    VERDICT = auto()
    SOLVITAIRE = auto()


_SEARCH_SECONDS: Final = 1
_VERDICT_SECONDS: Final = 5


class Trial(NamedTuple):
    kind: Kind
    variant: str
    deal: int


def run_trial(trial: Trial, solvitaire: str) -> Result:
    position = deal(VARIANTS[trial.variant], trial.deal)
    match trial.kind:
        case Kind.SEARCH:
            return _search(Method.SEARCH, position, _SEARCH_SECONDS)
        case Kind.VERDICT:
            return _search(Method.BOTH, position, _VERDICT_SECONDS)
        case Kind.SOLVITAIRE:
            answer = ask_solvitaire(solvitaire, position, _VERDICT_SECONDS)
            return {"verdict": answer.verdict.value, "seconds": round(answer.seconds, 4)}


def _search(method: Method, position: Position, seconds: float) -> Result:
    analysis = solve_by(method, position, Budget(seconds=seconds), None)
    return {
        "won": analysis.verdict is Verdict.WINNABLE,
        "verdict": analysis.verdict.value,
        "seconds": round(analysis.seconds, 4),
        "nodes": analysis.nodes,
        "moves": len(analysis.moves),
    }


_FIRST_DEAL: Final = 900_001
_CANCELS: Final = 20
_LONG_SECONDS: Final = 30
_HARD_DEALS: Final = {
    "forty-thieves": 900_018,
    "eighty-thieves": 900_001,
    "klondike-by-threes": 900_782,
}


def measure() -> Iterator[str]:
    for name, number in _HARD_DEALS.items():
        position = deal(VARIANTS[name], number)
        delays = _cancel_delays(partial(solve, position, Budget(seconds=60)), latest=3)
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            peak = fresh.submit(_peak_megabytes, name).result()
        yield f"{name}: {peak:.0f} MB in {_LONG_SECONDS} s. Cancelling: {delays}"
    hint = partial(fair_plan, Observation(deal(STREETS, _FIRST_DEAL)))
    yield f"Cancelling a fair hint: {_cancel_delays(hint, latest=0.02)}"
    deals = f"{_FIRST_DEAL}-{_FIRST_DEAL + 59}"
    one, two = (_solve_command(deals, "--nodes", "500000", "--jobs", jobs) for jobs in "12")
    yield f"Two jobs: {one / two:.2f} times as fast as one"


def _peak_megabytes(name: str) -> float:
    import resource

    solve(deal(VARIANTS[name], _HARD_DEALS[name]), Budget(seconds=_LONG_SECONDS))
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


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


class _Figures:
    """One variant's results. A figure is empty where nothing was measured."""

    def __init__(self, results: Mapping[Trial, Result], variant: str) -> None:
        self.title = VARIANTS[variant].title
        self._results: dict[Kind, dict[int, Result]] = {kind: {} for kind in Kind}
        for trial, result in results.items():
            if trial.variant == variant:
                self._results[trial.kind][trial.deal] = result

    def games_won(self, kind: Kind) -> str:
        return share(each["won"] for each in self._each(kind))

    def line_length(self, kind: Kind) -> str:
        lengths = sorted(each["moves"] for each in self._each(kind) if each["won"])
        if not lengths:
            return ""
        middle, reach = (len(lengths) - 1) / 2, 0.98 * sqrt(len(lengths))
        low, high = max(floor(middle - reach), 0), min(ceil(middle + reach), len(lengths) - 1)
        return f"{median(lengths):g} ({lengths[low]}–{lengths[high]})"

    def speed(self) -> str:
        nodes = sum(each["nodes"] for each in self._each(Kind.SEARCH))
        seconds = sum(each["seconds"] for each in self._each(Kind.SEARCH))
        return f"{nodes / seconds / 1e6:.2f}" if seconds else ""

    def decided(self, kind: Kind, seconds: float) -> str:
        each = list(self._each(kind))
        count = sum(r["verdict"] != Verdict.UNKNOWN.value and r["seconds"] <= seconds for r in each)
        return f"{count / len(each):.1%}" if each else ""

    def time_ratio(self, summary: Callable[[Iterable[float]], float]) -> str:
        """An open deal counts as the whole time limit."""
        if not (pairs := self._beside_solvitaire()):
            return ""
        ours, theirs = (
            summary(min(each["seconds"], _VERDICT_SECONDS) for each in side)
            for side in zip(*pairs, strict=True)
        )
        return f"{float(f'{theirs / ours:.2g}'):g}"

    def disagreements(self) -> str:
        pairs = [{each["verdict"] for each in pair} for pair in self._beside_solvitaire()]
        decided = [pair for pair in pairs if Verdict.UNKNOWN.value not in pair]
        return f"{sum(len(pair) > 1 for pair in decided)} of {len(decided)}" if decided else ""

    def _beside_solvitaire(self) -> list[tuple[Result, Result]]:
        ours, theirs = self._results[Kind.VERDICT], self._results[Kind.SOLVITAIRE]
        return [(ours[deal], theirs[deal]) for deal in ours.keys() & theirs.keys()]

    def _each(self, kind: Kind) -> Iterable[Result]:
        return self._results[kind].values()


_Column = tuple[str, Callable[[_Figures], str]]

_SEARCH_TABLE: Sequence[_Column] = (
    (f"Wins in {_SEARCH_SECONDS} s", partial(_Figures.games_won, kind=Kind.SEARCH)),
    ("Median moves in a line", partial(_Figures.line_length, kind=Kind.SEARCH)),
    ("Million positions a second", _Figures.speed),
)

_BESIDE_SOLVITAIRE: Sequence[_Column] = (
    ("Decided in 1 s", lambda each: each.decided(Kind.VERDICT, 1)),
    ("By Solvitaire", lambda each: each.decided(Kind.SOLVITAIRE, 1)),
    ("In 5 s", lambda each: each.decided(Kind.VERDICT, _VERDICT_SECONDS)),
    ("By Solvitaire", lambda each: each.decided(Kind.SOLVITAIRE, _VERDICT_SECONDS)),
    ("Its time over ours, in all", lambda each: each.time_ratio(sum)),
    ("At the median", lambda each: each.time_ratio(median)),
    ("Verdicts that differ", _Figures.disagreements),
)


def table(results: Mapping[Trial, Result], columns: Sequence[_Column] = _SEARCH_TABLE) -> str:
    variants = [_Figures(results, name) for name in dict.fromkeys(t.variant for t in results)]
    rows = [[each.title, *(figure(each) for _, figure in columns)] for each in variants]
    return markdown(["Variant", *(title for title, _ in columns)], [r for r in rows if any(r[1:])])


class _Tier(NamedTuple):
    """How many deals each kind of trial gets in a variant. "quick" shares none with the others."""

    first_deal: int
    deals: Callable[[Variant], dict[Kind, int]]
    variants: Sequence[Variant] = TUNED
    columns: Sequence[_Column] = _SEARCH_TABLE


def _full(variant: Variant) -> dict[Kind, int]:
    return {Kind.SEARCH: 500 if variant in (STREETS, FORTY_THIEVES) else 100}


def _beside_solvitaire(variant: Variant) -> dict[Kind, int]:
    """It seldom decides a game of two decks, so each of those takes the whole time."""
    return dict.fromkeys((Kind.VERDICT, Kind.SOLVITAIRE), 100 if variant.decks == 1 else 15)


_TIERS: Final = {
    "quick": _Tier(500_000, lambda _: {Kind.SEARCH: 100}, (STREETS, FORTY_THIEVES)),
    "full": _Tier(_FIRST_DEAL, _full),
    "solvitaire": _Tier(
        _FIRST_DEAL, _beside_solvitaire, [VARIANTS[name] for name in PRESETS], _BESIDE_SOLVITAIRE
    ),
}


def _trials(tier: _Tier, variants: list[str], kinds: list[Kind]) -> Iterator[Trial]:
    """A deal's trials follow one another, so that all meet the machine at the same speed."""
    for variant in variants:
        deals = tier.deals(VARIANTS[variant])
        for n in range(max(deals.values())):
            due = (kind for kind in kinds if n < deals.get(kind, 0))
            yield from (Trial(kind, variant, tier.first_deal + n) for kind in due)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.solver", description=__doc__)
    parser.add_argument("tier", choices=(*_TIERS, "limits"), help="limits: cancel, memory, jobs")
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, metavar="NAME")
    parser.add_argument("--kind", nargs="+", type=Kind, choices=list(Kind), default=list(Kind))
    parser.add_argument("--first-deal", type=int, help="in place of the tier's own")
    parser.add_argument("--journal", type=Path, help="keep results in this file, and resume it")
    parser.add_argument("--solvitaire", metavar="PATH", help="run this binary on the same deals")
    parser.add_argument("--jobs", type=int, default=1, help="processes; give each an idle core")
    options = parser.parse_args()
    if options.solvitaire and not shutil.which(options.solvitaire):
        parser.error(f"{options.solvitaire} is not a program")
    return options


def main() -> None:
    options = _options()
    if options.tier == "limits":
        print(*measure(), sep="\n")
        return
    tier = _TIERS[options.tier]
    tier = tier._replace(first_deal=options.first_deal or tier.first_deal)
    kinds = [kind for kind in options.kind if options.solvitaire or kind is not Kind.SOLVITAIRE]
    trials = list(_trials(tier, options.variant or [each.name for each in tier.variants], kinds))
    run = partial(run_trial, solvitaire=options.solvitaire)
    print(table(results_of(trials, run, options.journal, options.jobs), tier.columns))


if __name__ == "__main__":
    main()
