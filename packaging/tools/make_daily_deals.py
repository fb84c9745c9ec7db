"""Make the table of daily deals: `python packaging/tools/make_daily_deals.py`.

The table is frozen. This adds the row of a variant that has none, and never changes one. A row has
two years of deals, or as many as 12,000 tries bring. A variant gets none if a short search wins
fewer than one deal in a hundred.
"""

import argparse
import random
from pathlib import Path
from typing import Final

from tqdm import tqdm

from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.searches import run_search, win_search
from streets_qt.solver.weights import load_weights

_TABLE: Final = Path("resources/solver/daily.txt")
_DAYS: Final = 731
_NODES: Final = 15_000
_MOST_TRIES: Final = 12_000
_TRIES_A_WIN: Final = 100
_WINS_ON_CREDIT: Final = 5


def is_proven(variant: Variant, number: int) -> bool:
    """A win after every opening lift is also one from the deal, and so after safe lifts alone."""
    position = Game.begin(deal(variant, number), AutoLift.ALL).position
    search = win_search(position, load_weights(variant, blind=False), _NODES)
    lifts = run_search(search, Meter(Budget(nodes=_NODES), None))
    return search.is_won and bool(packing.unpack_win(position, lifts + search.winning_line()))


def winnable_numbers(variant: Variant) -> list[int]:
    candidates = random.Random(variant.name).sample(range(100_000, 500_000), _MOST_TRIES)
    numbers: list[int] = []
    for tried, number in enumerate(candidates):
        if tried > _TRIES_A_WIN * (len(numbers) + _WINS_ON_CREDIT):
            return []
        if is_proven(variant, number):
            numbers.append(number)
        if len(numbers) == _DAYS:
            break
    return numbers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="*", help="by default, all")
    for name in tqdm(parser.parse_args().variant or VARIANTS):
        is_new = f"\n{name}:" not in _TABLE.read_text("utf-8")
        if is_new and (numbers := winnable_numbers(VARIANTS[name])):
            with _TABLE.open("a", encoding="utf-8") as table:
                table.write(f"{name}: {' '.join(map(str, numbers))}\n")


if __name__ == "__main__":
    main()
