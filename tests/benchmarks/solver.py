"""Measure the solver, and print the tables of docs/solver.md.

Run `python -m tests.benchmarks.solver --help` from the top of a clone.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial
from math import ceil, floor, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from threading import Timer
from typing import Any, Final, NamedTuple

from tqdm import tqdm

from streets_qt.engine import (
    FORTY_THIEVES,
    STREETS,
    VARIANTS,
    Observation,
    Position,
    Variant,
    deal,
    write_position,
)
from streets_qt.engine.record import Difficulty
from streets_qt.solver import Budget, Cancel, Verdict, fair_plan, solve
from streets_qt.solver.fair.calibration import is_fitted
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.plans import fair_game
from streets_qt.solver.solving import Method, solve_by
from streets_qt.solver.winnable_deals import difficulty
from streets_qt.storage.statistics import wilson_interval
from tests.benchmarks.calibration import Forecast, brier_gain, fifth
from tests.benchmarks.solvitaire import PRESETS, ask_solvitaire
from tests.tables import TUNED

Result = dict[str, Any]


class Kind(StrEnum):
    SEARCH = auto()
    VERDICT = auto()
    FAIR = auto()
    GRADE = auto()
    SOLVITAIRE = auto()


_SEARCH_SECONDS: Final = 1
_VERDICT_SECONDS: Final = 5
_PLANS_A_CHANCE: Final = 8
_PLANS_A_BORROWED_CHANCE: Final = 32
"""Those of the variants without a calibration are reported together, so fewer will do."""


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
        case Kind.FAIR:
            return _fair(position)
        case Kind.GRADE:
            return {"grade": difficulty(position).value}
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


def _fair(position: Position) -> Result:
    """The chance is asked at one in so many of the plans, from a random one. It is CPU time."""
    waits, chances, moves = [], [], 0
    every = _PLANS_A_CHANCE if is_fitted(position.variant) else _PLANS_A_BORROWED_CHANCE
    first = random.Random(write_position(position)).randrange(every)
    asked = time.process_time()
    for number, plan in enumerate(fair_game(position)):
        waits.append(round(time.process_time() - asked, 3))
        if number % every == first:
            asked = time.process_time()
            chance = assess(Observation(position), plans=1).chance
            chances.append([round(chance, 4), round(time.process_time() - asked, 3)])
        position, moves = position.after_line(plan), moves + len(plan)
        asked = time.process_time()
    return {"won": position.is_won, "moves": moves, "waits": waits, "chances": chances}


class Journal:
    """One JSON line a trial. A line that an interruption cut short is passed over."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.results: dict[Trial, Result] = {}
        for line in path.read_text("utf-8").splitlines() if path and path.exists() else ():
            with suppress(json.JSONDecodeError):
                kind, variant, deal, result = json.loads(line)
                self.results[Trial(Kind(kind), variant, deal)] = result

    def add(self, trial: Trial, result: Result) -> None:
        self.results[trial] = result
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([*trial, result]))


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
        return _share(each["won"] for each in self._each(kind))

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

    def slow_hint(self) -> str:
        waits = [wait for each in self._each(Kind.FAIR) for wait in each["waits"]]
        return f"{quantiles(waits, n=20)[-1]:.3f} s" if len(waits) > 1 else ""

    def slow_chance(self) -> str:
        waits = [wait for each in self._each(Kind.FAIR) for _, wait in each["chances"]]
        return f"{quantiles(waits, n=20)[-1]:.2f} s, {max(waits):.2f} s" if len(waits) > 1 else ""

    def forecasts(self) -> list[Forecast]:
        games = self._each(Kind.FAIR)
        return [Forecast(chance, each["won"]) for each in games for chance, _ in each["chances"]]

    def fair_wins(self) -> str:
        return str(sum(each["won"] for each in self._each(Kind.FAIR)))

    def fair_wins_of(self, grade: Difficulty) -> str:
        grades = self._results[Kind.GRADE]
        deals = [n for n in self._proven("winnable") if grades.get(n) == {"grade": grade.value}]
        wins = [fair["won"] for deal in deals if (fair := self._results[Kind.FAIR].get(deal))]
        return f"{sum(wins)} of {len(wins)}" if wins else ""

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

    def _proven(self, verdict: str) -> set[int]:
        """By any trial: a game that fair play won is a replayed win too."""
        return {
            deal
            for kind in (Kind.SEARCH, Kind.FAIR)
            for deal, each in self._results[kind].items()
            if each.get("verdict", "winnable" if each.get("won") else "unknown") == verdict
        }


_Column = tuple[str, Callable[[_Figures], str]]

_TABLES: Sequence[Sequence[_Column]] = (
    (
        (f"Wins in {_SEARCH_SECONDS} s", partial(_Figures.games_won, kind=Kind.SEARCH)),
        ("Median moves in a line", partial(_Figures.line_length, kind=Kind.SEARCH)),
        ("Million positions a second", _Figures.speed),
    ),
    (
        ("Won by fair hints", partial(_Figures.games_won, kind=Kind.FAIR)),
        ("Median moves in a win", partial(_Figures.line_length, kind=Kind.FAIR)),
        ("95 in 100 hints within", _Figures.slow_hint),
        ("95 in 100 chances, and all, within", _Figures.slow_chance),
    ),
    (
        *(
            (f"{20 * n}–{20 * n + 20}%", lambda each, n=n: fifth(each.forecasts(), n))
            for n in range(5)
        ),
        ("Brier score better by", lambda each: brier_gain(each.forecasts())),
    ),
    [(grade.value.title(), partial(_Figures.fair_wins_of, grade=grade)) for grade in Difficulty],
)


def tables(results: Mapping[Trial, Result]) -> str:
    variants = [_Figures(results, name) for name in dict.fromkeys(t.variant for t in results)]
    return "\n\n".join(filter(None, (_table(columns, variants) for columns in _TABLES)))


_FAMILY_TABLE: Sequence[_Column] = (
    ("Won by fair hints", _Figures.fair_wins),
    ("95 in 100 hints within", _Figures.slow_hint),
)


def family_tables(results: Mapping[Trial, Result]) -> str:
    """A row for each variant, and the chances of all that have no calibration, taken together."""
    variants = {name: _Figures(results, name) for name in dict.fromkeys(t.variant for t in results)}
    borrowers = [each for name, each in variants.items() if not is_fitted(VARIANTS[name])]
    forecasts = [forecast for each in borrowers for forecast in each.forecasts()]
    fifths = " | ".join(fifth(forecasts, number) for number in range(5))
    table = _table(_FAMILY_TABLE, list(variants.values()))
    return f"{table}\n\n| Without a calibration | {fifths} | {brier_gain(forecasts)} |"


_BESIDE_SOLVITAIRE: Sequence[_Column] = (
    ("Decided in 1 s", lambda each: each.decided(Kind.VERDICT, 1)),
    ("By Solvitaire", lambda each: each.decided(Kind.SOLVITAIRE, 1)),
    ("In 5 s", lambda each: each.decided(Kind.VERDICT, _VERDICT_SECONDS)),
    ("By Solvitaire", lambda each: each.decided(Kind.SOLVITAIRE, _VERDICT_SECONDS)),
    ("Its time over ours, in all", lambda each: each.time_ratio(sum)),
    ("At the median", lambda each: each.time_ratio(median)),
    ("Verdicts that differ", _Figures.disagreements),
)


def solvitaire_table(results: Mapping[Trial, Result]) -> str:
    variants = [_Figures(results, name) for name in dict.fromkeys(t.variant for t in results)]
    return _table(_BESIDE_SOLVITAIRE, variants)


def _table(columns: Sequence[_Column], variants: Sequence[_Figures]) -> str:
    rows = [[each.title, *(figure(each) for _, figure in columns)] for each in variants]
    rows = [row for row in rows if any(row[1:])]
    head = [["Variant", *(title for title, _ in columns)], ["---"] * (len(columns) + 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in head + rows) if rows else ""


def _share(outcomes: Iterable[bool]) -> str:
    if not (each := list(outcomes)):
        return ""
    low, high = wilson_interval(sum(each), len(each))
    return f"{round(100 * sum(each) / len(each), 1):g}% ({100 * low:.0f}–{100 * high:.0f})"


class _Tier(NamedTuple):
    """How many deals each kind of trial gets in a variant. "quick" shares none with the others."""

    first_deal: int
    deals: Callable[[Variant], dict[Kind, int]]
    variants: Sequence[Variant] = TUNED
    report: Callable[[Mapping[Trial, Result]], str] = tables


def _full(variant: Variant) -> dict[Kind, int]:
    if variant in (STREETS, FORTY_THIEVES):
        return {Kind.SEARCH: 500, Kind.GRADE: 500, Kind.FAIR: 1000}
    return {Kind.SEARCH: 100, Kind.GRADE: 100, Kind.FAIR: 100}


def _beside_solvitaire(variant: Variant) -> dict[Kind, int]:
    """It seldom decides a game of two decks, so each of those takes the whole time."""
    return dict.fromkeys((Kind.VERDICT, Kind.SOLVITAIRE), 100 if variant.decks == 1 else 15)


_TIERS: Final = {
    "quick": _Tier(500_000, lambda _: {Kind.SEARCH: 100, Kind.FAIR: 30}, (STREETS, FORTY_THIEVES)),
    "full": _Tier(_FIRST_DEAL, _full),
    "family": _Tier(_FIRST_DEAL, lambda _: {Kind.FAIR: 30}, list(VARIANTS.values()), family_tables),
    "solvitaire": _Tier(
        _FIRST_DEAL, _beside_solvitaire, [VARIANTS[name] for name in PRESETS], solvitaire_table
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
    tier, journal = _TIERS[options.tier], Journal(options.journal)
    tier = tier._replace(first_deal=options.first_deal or tier.first_deal)
    kinds = [kind for kind in options.kind if options.solvitaire or kind is not Kind.SOLVITAIRE]
    trials = list(_trials(tier, options.variant or [each.name for each in tier.variants], kinds))
    waiting = [trial for trial in trials if trial not in journal.results]
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(run_trial, solvitaire=options.solvitaire), waiting)
        for trial, result in zip(tqdm(waiting, disable=None), results, strict=True):
            journal.add(trial, result)
    print(tier.report({trial: journal.results[trial] for trial in trials}))


if __name__ == "__main__":
    main()
