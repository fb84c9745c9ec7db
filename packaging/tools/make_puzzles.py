"""Make the table of puzzles: `python packaging/tools/make_puzzles.py streets forty-thieves`.

The table is frozen. This adds the puzzles of a variant that has none, and never changes one.
docs/practice.md says how they are chosen and rated.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, product
from math import log10
from pathlib import Path
from typing import Final

from streets_qt.coach.contrast import contrast
from streets_qt.coach.puzzles import POINTS_FOR_TENFOLD_ODDS, TABLE, Puzzle
from streets_qt.engine import VARIANTS, Position, Variant, deal, write_position
from streets_qt.engine.actions import action_ends
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Move
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.text.games import game_of
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Analysis, Budget, Verdict
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.searches import plan_search, play_out
from streets_qt.solver.solving import Method, solve_by
from streets_qt.solver.weights import load_weights

_TABLE: Final = Path("resources/solver") / TABLE
_DEALS: Final = (10**12, 10**18)
_PUZZLES: Final = 150
_MOST_OF_A_THEME: Final = 56
_BALANCED: Final = 90
"""That limit holds for so many puzzles. Most traps fill an empty column, so others come slowly."""

_MOST_IN_STOCK: Final = 5
_TURNS: Final = range(5, 51)
"""Of the winning line, with safe cards going home by themselves."""

_SEARCH: Final = Budget(nodes=60_000)
_PROOF: Final = Budget(nodes=20_000)
_GLANCE: Final = Budget(nodes=6000)
_MOST_CARELESS_DRAWS: Final = 20
_MOST_TURNS_TRIED: Final = 25
_FIRST_ACTIONS: Final = 3

_PATIENCES: Final = (2, 4, 8, 16, 32, 64, 128, 256)
_SALTS: Final = range(8)
_NOISE: Final = 400
_RATING_OF_THE_PLAYERS: Final = 1400


def natural_moves(position: Position) -> list[Move]:
    """What a hasty player would do: the first kind of these that there is."""

    def uncovers(move: Move) -> bool:
        return move.source == WASTE or position.run_length(move.source.slot) == move.count

    moves = [move for move in position.legal_moves() if move.source != HOME and move != DRAW]
    return (
        [move for move in moves if move.target == HOME]
        or [move for move in moves if position.cards(move.target) and uncovers(move)]
        or [move for move in moves if move.source == WASTE][:1] + [DRAW] * position.can_draw
    )


def rating_of(position: Position) -> int:
    """From the share of games that a ladder of erratic players wins, who see no stock card."""
    weights, wins = load_weights(position.variant, blind=True), 0
    for patience, salt in product(_PATIENCES, _SALTS):
        search = plan_search(position, weights, patience)
        search.frontier.noise, search.frontier.salt = _NOISE, salt
        wins += play_out(QuickPlayer(search), position)
    odds = (len(_PATIENCES) * len(_SALTS) - wins + 1) / (wins + 1)
    return int(round(_RATING_OF_THE_PLAYERS + POINTS_FOR_TENFOLD_ODDS * log10(odds), -1))


def candidates(opening: Position) -> Iterator[tuple[Position, Line, Move, MistakeKind]]:
    """Positions near the end of a deal, each with a win, a trap and its kind."""
    start = next(filter(_is_won_at_a_glance, _after_careless_draws(opening)), None)
    turns = game_of(start, _search(start, _SEARCH).moves).turns if start else ()
    for turn in turns[-_TURNS.stop :][:_MOST_TURNS_TRIED]:
        position = Game.begin(turn.before, AutoLift.SAFE).position
        for trap in natural_moves(position):
            after = position.after(trap)
            if _search(after, _PROOF).verdict is not Verdict.LOST:
                continue
            win = _search(position, _SEARCH).moves
            if len(game_of(position, win, after_deal=True).turns) in _TURNS:
                first_moves = win[: list(action_ends(position, win))[:_FIRST_ACTIONS][-1]]
                yield position, win, trap, contrast(position, (trap,), first_moves).kind


def _after_careless_draws(opening: Position) -> Iterator[Position]:
    """Part of a win, and then only draws, ever fewer. The first that is won has little to spare."""
    for turn in game_of(opening, _search(opening, _SEARCH).moves).turns:
        draws = len(turn.after.stock) - _MOST_IN_STOCK
        if turn.action == DRAW and 0 <= draws <= _MOST_CARELESS_DRAWS:
            yield turn.after.after_line([DRAW] * draws)


def _is_won_at_a_glance(position: Position) -> bool:
    return bool(_search(position, _GLANCE).moves)


def _search(position: Position, budget: Budget) -> Analysis:
    return solve_by(Method.SEARCH, position, budget, None)


def make(variant: Variant) -> Iterator[Puzzle]:
    """At most one from a deal, of the theme that is rarest so far, and the earliest of those."""
    dice, themes, numbers = random.Random(variant.name), Counter[MistakeKind](), count(1)
    while themes.total() < _PUZZLES:
        found = list(candidates(deal(variant, dice.randrange(*_DEALS))))
        most = _MOST_OF_A_THEME if themes.total() < _BALANCED else _PUZZLES
        if found := [each for each in found if themes[each[-1]] < most]:
            position, win, trap, theme = min(found, key=lambda each: themes[each[-1]])
            themes[theme] += 1
            name, text = f"{variant.name}-{next(numbers)}", write_position(position)
            yield Puzzle(name, variant.name, text, rating_of(position), theme, win, (trap,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="+", choices=VARIANTS)
    for name in parser.parse_args().variant:
        with _TABLE.open("a", encoding="utf-8") as table:
            if f'"variant":"{name}"' not in _TABLE.read_text("utf-8"):
                rows = [json.dumps(p.fields(), separators=(",", ":")) for p in make(VARIANTS[name])]
                table.writelines(f"{row}\n" for row in rows)


if __name__ == "__main__":
    main()
