"""Measure which difficulties of deal each variant has, for resources/solver/difficulties.json.

A variant has a difficulty if the game's search for such a deal succeeds with each of five seeds.
"""

import argparse
import json
from pathlib import Path
from typing import Final

from streets_qt.engine import VARIANTS, Variant
from streets_qt.engine.record import Difficulty
from streets_qt.solver.winnable_deals import find_deal

_TABLE: Final = Path("resources/solver/difficulties.json")
_SEEDS: Final = range(5)


def has_deals(variant: Variant, difficulty: Difficulty) -> bool:
    return all(find_deal(variant, difficulty, variant.auto_lift, seed) for seed in _SEEDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="*", help="by default, all")
    table = json.loads(_TABLE.read_text("utf-8"))
    for name in parser.parse_args().variant or VARIANTS:
        table[name] = [each.value for each in Difficulty if has_deals(VARIANTS[name], each)]
        print(name, *table[name], flush=True)
        rows = (f' "{each}": {json.dumps(table[each])}' for each in VARIANTS if each in table)
        _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
