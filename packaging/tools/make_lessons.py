"""Make the positions of the lessons: `python packaging/tools/make_lessons.py`.

It keeps those that the table has, and adds more until each principle has enough.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Final

from problems import Find, Rolled, find_of, glances, open_positions, shuffled, traps_of
from tqdm import tqdm

from streets_qt.coach.grades import Grade
from streets_qt.coach.puzzles import Problem
from streets_qt.engine import VARIANTS, Position, write_position
from streets_qt.engine.moves import DRAW, HOME
from streets_qt.engine.observation import shows_a_card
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
    for variant in cycle(VARIANTS[name] for name in _GAMES.get(principle, _BY_THE_DECK)):
        start = next(open_positions(variant, variant.stock_size * 2 // 3, dice))
        for find in islice(_finds(start, principle), 1):
            text = write_position(shuffled(find.seen, dice))
            yield Problem(variant.name, text, principle, find.solution, find.trap)


def _finds(start: Position, principle: Principle) -> Iterator[Find]:
    """A solution is a whole plan, with its last draw, since the point may be to do no more."""
    margin = _MARGINS.get(principle, Grade.INACCURACY)
    for glance in glances(start, margin):
        seen, plan = glance.seen, glance.plan
        is_plain = DRAW not in plan[:-1] and all(move.source != HOME for move in plan)
        is_fit = is_plain and len(plan) <= _MOST_MOVES and shows_a_card(seen, seen.after_line(plan))
        for trap in filter(glance.lags, traps_of(seen)) if is_fit else ():
            if (find := find_of(seen, plan, trap)) and find.principle is principle:
                rolled = Rolled(seen, margin)
                if rolled.lags(trap) and rolled.is_best(plan):
                    yield find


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
