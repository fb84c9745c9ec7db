"""How much is decided in the middle and at the end of a game, and whether real wins are admitted.

Run `python -m tests.benchmarks.prover --help` from the top of a clone.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, cycle
from typing import Any, Final

from tqdm import tqdm

from streets_qt.engine import VARIANTS, Variant, deal, write_position
from streets_qt.solver import Budget, Verdict, solve
from streets_qt.solver.prover import relaxed_game
from streets_qt.solver.prover.guide import first_moves
from tests.benchmarks.players import PLAYERS
from tests.engine.mixes import mixes, small_mixes
from tests.engine.small_games import as_position, can_be_won, small_table
from tests.solver.orders import admits, every_formula, has_order

_STOCK_SIZES: Final = (32, 16)
_CARDS_OF_AN_ENDING: Final = 10
_TO_FIND_A_LINE: Final = Budget(nodes=60_000)
_PLACES_ON_A_LINE: Final = 4
_TABLES_A_MIX: Final = 20

_Map = Callable[[Callable[..., Any], Sequence[Any]], Iterable[Any]]


def _summary(verdicts: Iterable[Verdict]) -> str:
    count = Counter(verdicts)
    won, lost, total = count[Verdict.WINNABLE], count[Verdict.LOST], count.total()
    return f"{won} winnable and {lost} lost of {total}, so {(won + lost) / total:.1%} decided"


def _decide_mid_game(name: str, player: str, seconds: float, number: int) -> list[Verdict]:
    turns = PLAYERS[player](VARIANTS[name], number).turns
    first_with = {len(turn.after.stock): turn.after for turn in reversed(turns)}
    positions = (first_with[stock] for stock in _STOCK_SIZES if stock in first_with)
    return [solve(position, Budget(seconds=seconds)).verdict for position in positions]


def mid_game(each: _Map, options: argparse.Namespace) -> Iterator[str]:
    for name in options.variant or ["forty-thieves", "streets"]:
        verdicts: list[Verdict] = []
        for player in PLAYERS:
            decide = partial(_decide_mid_game, name, player, options.seconds)
            verdicts += (own := list(chain.from_iterable(each(decide, options.numbers))))
            yield f"{VARIANTS[name].title}, {player}: {_summary(own)}"
        yield f"{VARIANTS[name].title}: {_summary(verdicts)}"


def _decide_ending(seconds: float, case: tuple[int, Variant]) -> Verdict:
    number, variant = case
    table = small_table(variant, random.Random(number), _CARDS_OF_AN_ENDING, to_kings=True)
    verdict = solve(position := as_position(variant, table), Budget(seconds=seconds)).verdict
    if verdict is Verdict.LOST and can_be_won(variant, table, most=2000):
        raise SystemExit(f"A winnable position was called lost:\n{write_position(position)}")
    return verdict


def endings(each: _Map, options: argparse.Namespace) -> Iterator[str]:
    """The last cards lie at random, under mixes of all options and with any number of columns."""
    variants = [*mixes(seed=options.first), *small_mixes(seed=options.first)]
    cases = list(zip(options.numbers, cycle(variants)))
    verdicts = each(partial(_decide_ending, options.seconds), cases)
    yield f"Endings under {len(variants)} mixes of rules: {_summary(verdicts)}"


def _check_line(case: tuple[int, Variant]) -> int:
    """Each formula is checked at a random place in each part of a winning line."""
    number, variant = case
    opening, dice = deal(variant, number), random.Random(number)
    line, checks = solve(opening, _TO_FIND_A_LINE).moves, 0
    for part in range(_PLACES_ON_A_LINE if line else 0):
        played = int((part + dice.random()) * len(line) / _PLACES_ON_A_LINE)
        position = opening.after_line(line[:played])
        order = first_moves(position, line[played:])
        for detail in every_formula(position):
            checks += 1
            if not admits(position, order, detail=detail):
                raise SystemExit(f"The formula refuses a win from:\n{write_position(position)}")
    return checks


def lines(each: _Map, options: argparse.Namespace) -> Iterator[str]:
    named = [VARIANTS[name] for name in options.variant or VARIANTS]
    house_rules = [] if options.variant else mixes(relaxed_game.applies, options.first)
    variants = [*filter(relaxed_game.applies, named), *house_rules]
    checks = list(each(_check_line, list(zip(options.numbers, cycle(variants)))))
    yield f"All {sum(checks)} formulas along {sum(map(bool, checks))} winning lines hold"


def _check_small_games(case: tuple[int, Variant]) -> int:
    number, variant = case
    dice, refused = random.Random(number), 0
    for table in (small_table(variant, dice, _CARDS_OF_AN_ENDING) for _ in range(_TABLES_A_MIX)):
        position = as_position(variant, table)
        if not all(has_order(position, detail=detail) for detail in every_formula(position)):
            refused += 1
            if can_be_won(variant, table, most=2000):
                raise SystemExit(f"The formula refuses a win from:\n{table} under {variant}")
    return refused


def small_games(each: _Map, options: argparse.Namespace) -> Iterator[str]:
    cases = list(zip(options.numbers, cycle(small_mixes(relaxed_game.applies, options.first))))
    refused = sum(each(_check_small_games, cases))
    yield f"A plain search wins none of the {refused} refused of {_TABLES_A_MIX * len(cases)} games"


_BENCHMARKS: Final = {
    "mid-game": mid_game,
    "endings": endings,
    "lines": lines,
    "small-games": small_games,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=_BENCHMARKS)
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, metavar="NAME")
    parser.add_argument("--first", type=int, default=900_001, metavar="DEAL", help="or seed")
    parser.add_argument("--deals", type=int, default=50, metavar="N", help="or seeds")
    parser.add_argument("--seconds", type=float, default=5, metavar="S", help="for a position")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    options.numbers = range(options.first, options.first + options.deals)
    with ProcessPoolExecutor(options.jobs) as pool:

        def each(work: Callable[..., Any], cases: Sequence[Any]) -> Iterable[Any]:
            return tqdm(pool.map(work, cases), total=len(cases), leave=False, disable=None)

        for line in _BENCHMARKS[options.what](each, options):
            print(line, flush=True)


if __name__ == "__main__":
    main()
