"""Make the table of daily deals: `python packaging/tools/make_daily_deals.py`.

The table is frozen. This adds the row of a variant that has none, and never changes one.
"""

import argparse
import random
from itertools import islice
from pathlib import Path
from typing import Final

from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, solve

_TABLE: Final = Path("resources/solver/daily.txt")
_HEADER: Final = (
    "# Frozen: never edit a row. Made by `python packaging/tools/make_daily_deals.py`.\n"
)
_DAYS: Final = 731
_PROOF: Final = Budget(nodes=15_000)


def is_proven(variant: Variant, number: int) -> bool:
    """A win after every opening lift is also one from the deal, and so after safe lifts alone."""
    return bool(solve(Game.begin(deal(variant, number), AutoLift.ALL).position, _PROOF).moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="+", choices=VARIANTS, metavar="NAME")
    table = _TABLE.read_text("utf-8") if _TABLE.exists() else _HEADER
    for name in parser.parse_args().variant:
        if f"\n{name}:" not in table:
            candidates = random.Random(name).sample(range(100_000, 500_000), 100 * _DAYS)
            numbers = islice((n for n in candidates if is_proven(VARIANTS[name], n)), _DAYS)
            table += f"{name}: {' '.join(map(str, numbers))}\n"
            _TABLE.write_text(table, "utf-8")


if __name__ == "__main__":
    main()
