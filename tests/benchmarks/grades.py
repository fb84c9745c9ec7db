"""How a review grades players of three strengths: `python -m tests.benchmarks.grades`."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import fmean, median
from typing import Final

from streets_qt.coach.grades import Grade
from streets_qt.coach.grading import grade_game
from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME
from streets_qt.engine.text.games import game_of
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.fair.plans import fair_game
from tests.solver.weak_player import weak_game

_MOST_RANDOM_MOVES: Final = 400
_BAD: Final = [grade for grade in Grade if grade.is_bad]


def fair_hints_game(variant: Variant, number: int) -> Game:
    opening = deal(variant, number)
    return game_of(opening, [move for plan in fair_game(opening) for move in plan])


def random_game(variant: Variant, number: int) -> Game:
    """Any legal move but a take-back, until the stock is used up."""
    game, dice = Game(deal(variant, number)), random.Random(number)
    while game.position.draws_count:
        moves = [move for move in game.position.legal_moves() if move.source != HOME]
        game = game.play(
            dice.choice(moves) if game.cursor < _MOST_RANDOM_MOVES else DRAW, AutoLift.OFF
        )
    return game


_PLAYERS: Final[dict[str, Callable[[Variant, int], Game]]] = {
    "Fair hints": fair_hints_game,
    "Weak": weak_game,
    "Random": random_game,
}


def rows(variant: Variant, deals: range) -> Iterator[list[str]]:
    for name, play in _PLAYERS.items():
        accuracies, seconds, grades = [], [], Counter[Grade]()
        for game in (play(variant, number) for number in deals):
            began = time.perf_counter()
            *_, report = grade_game(game)
            seconds.append(time.perf_counter() - began)
            accuracies.append(report.accuracy)
            grades.update(judgement.grade for _, judgement in report.graded)
        yield [
            variant.title,
            name,
            f"{fmean(accuracies):.0f} ({min(accuracies):.0f}–{max(accuracies):.0f})",
            *(f"{grades[grade] / len(deals):.1f}" for grade in _BAD),
            f"{median(seconds):.1f} s, {max(seconds):.1f} s",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--variant", nargs="+", choices=VARIANTS, default=["streets", "forty-thieves"]
    )
    parser.add_argument("--games", type=int, default=20, help="of each player and variant")
    parser.add_argument("--first-deal", type=int, default=700_001)
    options = parser.parse_args()
    deals = range(options.first_deal, options.first_deal + options.games)
    head = ["Variant", "Player", "Accuracy", "Inaccuracies", "Mistakes", "Blunders", "Graded in"]
    print(f"| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for name in options.variant:
        for row in rows(VARIANTS[name], deals):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
