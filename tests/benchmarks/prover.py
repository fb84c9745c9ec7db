"""How much the search and the prover decide together, and whether the formula admits real wins.

Run `python -m tests.benchmarks.prover --help` from the top of a clone.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import Final

from streets_qt.engine import VARIANTS, Position, deal
from streets_qt.solver import Analysis, Budget, Verdict, solve
from streets_qt.solver.prover.prover import formulas
from streets_qt.solver.solving import Method, solve_by
from tests.solver.orders import admits, first_moves
from tests.solver.weak_player import weak_position
from tests.tables import TUNED

_STOCK_SIZES: Final = (32, 16)
_LINES_TO_A_FREE_CHECK: Final = 10
_TO_FIND_A_LINE: Final = Budget(nodes=60_000)


def _decide(position: Position, seconds: float, method: Method) -> Analysis:
    return solve_by(method, position, Budget(seconds=seconds), None)


def decided(pool: ProcessPoolExecutor, options: argparse.Namespace) -> Iterator[str]:
    """A run of many seconds also shows what was decided within each shorter time."""
    for variant in map(VARIANTS.__getitem__, options.variant):
        if options.what == "deals":
            positions = [deal(variant, number) for number in options.numbers]
        else:
            cases = product(options.numbers, _STOCK_SIZES)
            positions = [weak_position(variant, number, stock) for number, stock in cases]
        tasks = [
            pool.submit(_decide, position, max(options.seconds), Method(options.method))
            for position in positions
        ]
        for seconds in options.seconds:
            analyses = (task.result() for task in tasks)
            count = Counter(each.verdict for each in analyses if each.seconds <= seconds)
            won, lost = count[Verdict.WINNABLE], count[Verdict.LOST]
            yield (
                f"{variant.title}, {seconds:g} s: {won} winnable and {lost} lost of {len(tasks)},"
                f" so {(won + lost) / len(tasks):.0%} decided"
            )


def _check_line(name: str, number: int) -> list[bool]:
    """From a random place on a winning line of the deal, which is the deal for one line in ten."""
    opening, dice = deal(VARIANTS[name], number), random.Random(number)
    if not (line := solve(opening, _TO_FIND_A_LINE).moves):
        return []
    played = 0 if dice.random() < 0.1 else dice.randrange(len(line))
    position = opening.after_line(line[:played])
    order = first_moves(position, line[played:])
    by_card = dice.choice(formulas(position))
    # With no order assumed, the SAT solver's own reasoning is checked too.
    is_free = number % _LINES_TO_A_FREE_CHECK == 0
    return [admits(position, () if is_free else order, by_card=by_card)]


def admitted(pool: ProcessPoolExecutor, options: argparse.Namespace) -> Iterator[str]:
    for name in options.variant:
        checks = {number: pool.submit(_check_line, name, number) for number in options.numbers}
        refused = [number for number, check in checks.items() if not all(check.result())]
        lines = sum(len(check.result()) for check in checks.values())
        yield f"{VARIANTS[name].title}: {lines} winning lines, refused on deals {refused}"
        if refused:
            raise SystemExit("The formula is too tight: it could call a winnable position lost.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "what",
        choices=["deals", "weak-play", "lines"],
        help="decide deals; decide two positions from weak play of each; or check winning lines",
    )
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, default=[v.name for v in TUNED])
    parser.add_argument("--first", type=int, default=900_001, metavar="DEAL")
    parser.add_argument("--deals", type=int, default=100, metavar="N")
    parser.add_argument("--seconds", nargs="+", type=float, default=[5, 30], metavar="S")
    parser.add_argument("--method", choices=[each.value for each in Method], default="both")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    options.numbers = range(options.first, options.first + options.deals)
    with ProcessPoolExecutor(options.jobs) as pool:
        for line in (admitted if options.what == "lines" else decided)(pool, options):
            print(line, flush=True)


if __name__ == "__main__":
    main()
