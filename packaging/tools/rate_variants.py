"""Measure how often the quick player wins each variant, for resources/solver/hardness.json."""

import argparse
import json
from itertools import islice
from pathlib import Path
from typing import Final

from streets_qt.engine import VARIANTS
from streets_qt.solver.winnable_deals import quick_games

_TABLE: Final = Path("resources/solver/hardness.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    table = json.loads(_TABLE.read_text("utf-8"))
    for name in options.variant or VARIANTS:
        wins = sum(islice(quick_games(VARIANTS[name]), options.games))
        table.setdefault(name, {})["quick"] = round(100 * wins / options.games)
        print(name, table[name], flush=True)
    rows = (f" {json.dumps(name)}: {json.dumps(table[name])}" for name in VARIANTS if name in table)
    _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
