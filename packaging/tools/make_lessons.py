"""Make the positions of the lessons: `python packaging/tools/make_lessons.py`.

It keeps those that the table has, and adds more until each principle has enough.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Final

from problems import confirmed, glimpses, open_positions, shuffled
from tqdm import tqdm

from streets_qt.coach.grades import Grade
from streets_qt.coach.puzzles import Problem
from streets_qt.engine import VARIANTS, write_position
from streets_qt.engine.skill import Principle

_TABLE: Final = Path("resources/practice/lessons.jsonl")
_POSITIONS: Final = 3
_MOST_MOVES: Final = 5
_BY_THE_DECK: Final = ("streets", "forty-thieves")
_GAMES: Final = {
    Principle.KEEP_DOWN: ("klondike", "klondike-by-threes"),
    Principle.TURN_UP: ("klondike", "klondike-by-threes"),
    Principle.REACH: ("klondike-by-threes",),
}
"""The games in which a principle is taught, if not in the two above."""
_MARGINS: Final = {Principle.SEQUENCE: Grade.GOOD}
"""By itself, this principle seldom makes the difference of an inaccuracy."""


def make(principle: Principle, dice: random.Random) -> Iterator[Problem]:
    """Yields at most one from a deal."""
    margin = _MARGINS.get(principle, Grade.INACCURACY)
    for variant in cycle(VARIANTS[name] for name in _GAMES.get(principle, _BY_THE_DECK)):
        start = next(open_positions(variant, variant.stock_size * 2 // 3, dice))
        for glimpse in glimpses(start, [principle], 1, margin):
            is_fit = len(glimpse.solution) <= _MOST_MOVES
            if is_fit and (find := confirmed(glimpse, margin, rivals=0)):
                text = write_position(shuffled(find.seen, dice))
                yield Problem(variant.name, text, principle, find.solution, find.trap)
                break


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with _TABLE.open("a+", encoding="utf-8", buffering=1) as table:
        table.seek(0)
        counts = Counter(json.loads(row)["principle"] for row in table)
        for principle in tqdm(Principle):
            count = counts[principle.value]
            problems = make(principle, random.Random(f"{principle.value} {count}"))
            for _ in range(count, _POSITIONS):
                table.write(json.dumps(next(problems).fields(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
