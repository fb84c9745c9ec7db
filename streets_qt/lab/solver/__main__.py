"""Measure the solver, and print the tables of docs/solver.md."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.lab.solver import limits, report
from streets_qt.lab.solver.journal import Journal
from streets_qt.lab.solver.trials import Kind, Trial, run_trial

_MAIN_VARIANTS: Final = (STREETS.name, FORTY_THIEVES.name)


class _Tier(NamedTuple):
    """How many deals each kind of trial gets. The tiers share no deal."""

    first_deal: int
    main: dict[Kind, int]
    others: dict[Kind, int]


_TIERS: Final = {
    "quick": _Tier(500_000, {Kind.SEARCH: 100, Kind.FAIR: 30}, {}),
    "full": _Tier(
        900_001,
        dict.fromkeys((Kind.SHORT_SEARCH, Kind.SEARCH, Kind.FAIR, Kind.GRADE), 500)
        | dict.fromkeys((Kind.LONG_SEARCH, Kind.ENDINGS, Kind.SOLVITAIRE), 100),
        {Kind.SEARCH: 100, Kind.FAIR: 100, Kind.GRADE: 100},
    ),
}


def _trials(tier: _Tier, variants: list[str], *, with_solvitaire: bool) -> Iterator[Trial]:
    for variant in variants:
        for kind, deals in (tier.main if variant in _MAIN_VARIANTS else tier.others).items():
            if with_solvitaire or kind is not Kind.SOLVITAIRE:
                yield from (Trial(kind, variant, tier.first_deal + n) for n in range(deals))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m streets_qt.lab.solver", description=__doc__)
    parser.add_argument("tier", choices=(*_TIERS, "limits"), help="limits: cancel, memory, jobs")
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, default=list(VARIANTS))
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
        print(*limits.measure(), sep="\n")
        return
    tier, journal = _TIERS[options.tier], Journal(options.journal)
    trials = list(_trials(tier, options.variant, with_solvitaire=bool(options.solvitaire)))
    waiting = [trial for trial in trials if trial not in journal.results]
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(run_trial, solvitaire=options.solvitaire), waiting)
        for done, (trial, result) in enumerate(zip(waiting, results, strict=True), 1):
            journal.add(trial, result)
            if sys.stderr.isatty():
                print(f"{done} of {len(waiting)}", end="\r", file=sys.stderr)
    print(report.tables({trial: journal.results[trial] for trial in trials}))


if __name__ == "__main__":
    main()
