"""Make the puzzles of some variants: `python packaging/tools/make_puzzles.py streets`.

The table is frozen, since results are stored by a puzzle's id. This adds puzzles until a variant
has enough, and never changes one. docs/practice.md says how they are chosen and rated.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, product
from math import log10
from pathlib import Path
from typing import Final

from problems import Find, made_by, open_positions, shuffled
from puzzle_finders import Proven, before_a_card, in_the_endgame, short_search
from tqdm import tqdm

from streets_qt.coach.claims import Plan
from streets_qt.coach.contrast import contrast
from streets_qt.coach.puzzles import POINTS_FOR_TENFOLD_ODDS, Puzzle, retired_endings
from streets_qt.engine import VARIANTS, Observation, Position, Variant, write_position
from streets_qt.engine.moves import DRAW
from streets_qt.engine.skill import Principle
from streets_qt.solver import packing
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import load_weights

_TABLE: Final = Path("resources/practice/puzzles.jsonl")
_PUZZLES: Final = 100
_MOST_OF_A_PRINCIPLE: Final = 65

_STOCK: Final = 10
"""With more cards to come, a trap is seldom proven to lose."""
_STOCK_TO_WASTE: Final = 15
"""An endgame is made tight by drawing up to so many cards without a move."""
_ENDGAMES: Final = 3
_PATIENCE: Final = 100

_PATIENCES: Final = (2, 4, 8, 16, 32, 64, 128, 256)
_SALTS: Final = range(8)
_NOISE: Final = 400
_TURNS_IN_AN_ENDGAME: Final = 4
_RATING_OF_THE_PLAYERS: Final = 1400


def rating_of(find: Find) -> int:
    """It comes from how many of a ladder of erratic players find the key moves."""
    solved, turns = 0, 1 if find.seen.unknown else _TURNS_IN_AN_ENDGAME
    for patience, salt in product(_PATIENCES, _SALTS):
        search = fair_search(find.seen, patience)
        search.frontier.noise, search.frontier.salt = _NOISE, salt
        player, moves = QuickPlayer(search), list[int]()
        for _ in range(turns):
            search.board.played = 0
            search.board.lift_safe_cards()
            moves += search.board.moves_played()
            player.arrange()
            moves += search.line_to(0) if search.stops.size else []
        line = packing.unpack_line(find.seen, moves)
        solved += made_by(find.keys, Plan(find.seen, line)) == find.keys
    odds = (len(_PATIENCES) * len(_SALTS) - solved + 1) / (solved + 1)
    return int(round(_RATING_OF_THE_PLAYERS + POINTS_FOR_TENFOLD_ODDS * log10(odds), -1))


def _in_endgames(start: Position, dice: random.Random) -> Iterator[Proven]:
    """Takes, under several shuffles, the worst end of the stock that can still be won."""
    for _ in range(_ENDGAMES if start.variant.passes == 1 and not any(start.face_down) else 0):
        ends = _after_careless_draws(shuffled(Observation(start).position, dice))
        if tightest := next((end for end in ends if short_search(end).is_won), None):
            yield from in_the_endgame(tightest)


def _after_careless_draws(position: Position) -> Iterator[Position]:
    """Yields the ends of ever more good play, followed by nothing but draws."""
    weights = load_weights(position.variant, blind=True)
    player = QuickPlayer(plan_search(position, weights, _PATIENCE, blind=False))
    for turn in islice(iter(player.play_turn, []), len(position.stock)):
        position = position.after_line(packing.unpack_line(position, turn))
        yield position.after_line([DRAW] * len(position.stock))


def make(variant: Variant, rows: list[dict[str, str]]) -> Iterator[Puzzle]:
    """Yields at most one from a deal. They are numbered on from the variant's earlier `rows`."""
    dice = random.Random(f"{variant.name} {len(rows)}")
    counts = Counter(Principle(row["principle"]) for row in rows)
    retired = sum(each.variant == variant.name for each in retired_endings().values())
    late, earlier = (open_positions(variant, each, dice) for each in (_STOCK, _STOCK_TO_WASTE))
    while counts.total() < _PUZZLES:
        finds = chain(before_a_card(next(late), dice), _in_endgames(next(earlier), dice))
        wanted = (each for each in finds if counts[each.find.principle] < _MOST_OF_A_PRINCIPLE)
        for find, position, win in islice(wanted, 1):
            counts[find.principle] += 1
            yield Puzzle(
                *(variant.name, write_position(position), find.principle, find.solution, find.trap),
                id=f"{variant.name}-{retired + counts.total()}",
                rating=rating_of(find),
                theme=contrast(find.seen, find.trap, find.solution).kind,
                moves=win,
            )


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
