"""Make the puzzles of some variants: `python packaging/tools/make_puzzles.py streets`.

The table is frozen, since results are stored by a puzzle's id. This adds puzzles until a variant
has enough, and never changes one. docs/practice.md says how they are chosen and rated.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import log10
from pathlib import Path
from typing import Final

from problems import Find, confirmed, glimpses, open_positions, shuffled
from tqdm import tqdm

from streets_qt.coach.contrast import contrast
from streets_qt.coach.grades import Grade
from streets_qt.coach.puzzles import POINTS_FOR_TENFOLD_ODDS, Puzzle, retired_endings
from streets_qt.engine import VARIANTS, Observation, Position, Variant, write_position
from streets_qt.engine.moves import Line
from streets_qt.engine.skill import Principle
from streets_qt.solver import Budget, Verdict, packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.searches import run_search
from streets_qt.solver.solving import Method, solve_by

_TABLE: Final = Path("resources/practice/puzzles.jsonl")
_PUZZLES: Final = 100
_MOST_OF_A_PRINCIPLE: Final = 75
_LEAST_ACTIONS: Final = 3
_RIVALS: Final = 8

_STOCK: Final = 10
"""With more cards to come, a trap is seldom proven to lose."""
_GAMES: Final = 2
_SHUFFLES: Final = 6
_PROOF: Final = Budget(nodes=8_000)
_WIN: Final = Budget(nodes=40_000)

_PATIENCES: Final = (2, 4, 8, 16, 32, 64, 128, 256)
_SALTS: Final = range(8)
_NOISE: Final = 400
_RATING_OF_THE_PLAYERS: Final = 1400


def rating_of(find: Find) -> int:
    """It comes from how many of a ladder of erratic players find the key moves."""
    solved = 0
    for patience, salt in product(_PATIENCES, _SALTS):
        search = fair_search(find.seen, patience)
        search.frontier.noise, search.frontier.salt = _NOISE, salt
        moves = run_search(search, Meter(_WIN, None))
        moves += search.line_to(0) if search.stops.size else []
        solved += find.is_found_by(packing.unpack_line(find.seen, moves))
    odds = (len(_PATIENCES) * len(_SALTS) - solved + 1) / (solved + 1)
    return int(round(_RATING_OF_THE_PLAYERS + POINTS_FOR_TENFOLD_ODDS * log10(odds), -1))


def _trapping(find: Find, dice: random.Random) -> tuple[Position, Line] | None:
    """Lays the unseen cards so that the trap is proven to lose, and finds the solution a win."""
    for _ in range(_SHUFFLES):
        position = shuffled(find.seen, dice)
        trapped = solve_by(Method.SEARCH, position.after_line(find.trap), _PROOF, None)
        if trapped.verdict is Verdict.LOST:
            win = solve_by(Method.SEARCH, position.after_line(find.solution), _WIN, None).moves
            if win:
                return position, win
    return None


def _puzzle_from(start: Position, wanted: set[Principle], dice: random.Random) -> Puzzle | None:
    """Plays on from a position under several shuffles. The puzzle has no id yet."""
    for _ in range(_GAMES):
        game = shuffled(Observation(start).position, dice)
        for glimpse in glimpses(game, wanted, _LEAST_ACTIONS, Grade.MISTAKE):
            if not (proof := _trapping(glimpse, dice)):
                continue
            position, win = proof
            if find := confirmed(glimpse, Grade.MISTAKE, _RIVALS):
                return Puzzle(
                    *(start.variant.name, write_position(position), find.principle, find.solution),
                    trap=find.trap,
                    id="",
                    rating=rating_of(find),
                    theme=contrast(find.seen, find.trap, find.solution).kind,
                    moves=find.solution + win,
                )
    return None


def make(variant: Variant, rows: list[dict[str, str]]) -> Iterator[Puzzle]:
    """Yields at most one from a deal. They are numbered on from the variant's earlier `rows`."""
    dice = random.Random(f"{variant.name} {len(rows)}")
    counts = Counter(Principle(row["principle"]) for row in rows)
    retired = sum(each.variant == variant.name for each in retired_endings().values())
    starts = open_positions(variant, _STOCK, dice)
    while counts.total() < _PUZZLES:
        wanted = {each for each in Principle if counts[each] < _MOST_OF_A_PRINCIPLE}
        if puzzle := _puzzle_from(next(starts), wanted, dice):
            counts[puzzle.principle] += 1
            yield replace(puzzle, id=f"{variant.name}-{retired + counts.total()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="+", choices=VARIANTS)
    for name in parser.parse_args().variant:
        with _TABLE.open("a+", encoding="utf-8", buffering=1) as table:
            table.seek(0)
            rows = [row for row in map(json.loads, table) if row["variant"] == name]
            for puzzle in tqdm(make(VARIANTS[name], rows), name, _PUZZLES, initial=len(rows)):
                table.write(json.dumps(puzzle.fields(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
