"""Measure which difficulties of deal each variant has, for resources/solver/difficulties.json.

A variant has a difficulty if two of its first 1,000 deals are of that difficulty, and are won by a
search as short as New Game's. Rarer deals would keep a player waiting, and often in vain. Where
none of the first 300 deals is won, the variant has no difficulty at all.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Final

from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import Difficulty
from streets_qt.solver.budget import Budget, Cancel
from streets_qt.solver.solving import Method, solve_by
from streets_qt.solver.winnable_deals import difficulty

_TABLE: Final = Path("resources/solver/difficulties.json")
_DEALS: Final = range(1, 1001)
_FIRST_WIN_BY: Final = 300
_ENOUGH: Final = 2
_SEARCH: Final = Budget(nodes=100_000)


def difficulties(variant: Variant) -> list[str]:
    found: Counter[Difficulty] = Counter()
    for number in _DEALS:
        position = Game.begin(deal(variant, number), variant.auto_lift).position
        if found[kind := difficulty(position)] < _ENOUGH:
            found[kind] += bool(solve_by(Method.SEARCH, position, _SEARCH, Cancel()).moves)
        is_hopeless = number == _FIRST_WIN_BY and not found.total()
        if is_hopeless or found.total() == _ENOUGH * len(Difficulty):
            break
    return [each.value for each in Difficulty if found[each] == _ENOUGH]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="*", help="by default, all")
    table = json.loads(_TABLE.read_text("utf-8"))
    for name in parser.parse_args().variant or VARIANTS:
        table[name] = difficulties(VARIANTS[name])
        print(name, *table[name], flush=True)
        rows = (f' "{each}": {json.dumps(table[each])}' for each in VARIANTS if each in table)
        _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
