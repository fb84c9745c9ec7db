"""How soon a review marks the turning point: `python -m tests.benchmarks.review`.

The games are those lost by a slipping player, who follows fair hints but now and then makes a
random move. Each is analysed as the window does it, with the same budgets.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import Final, NamedTuple

from streets_qt.coach.time_limits import Budgets
from streets_qt.coach.turning_point import Conclusion, Hindsight, find_turning_point
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine import VARIANTS, Variant
from streets_qt.engine.game import Game
from streets_qt.solver import Cancel
from tests.benchmarks.players import slipping_game

_FIRST_DEAL: Final = 700_001
_SOON_SECONDS: Final = 5


class Timing(NamedTuple):
    """`marked` is when the turning point took the place that it kept."""

    hindsight: Hindsight
    marked: float
    finished: float


def lost_games(variant: Variant) -> Iterator[Game]:
    games = (slipping_game(variant, number) for number in count(_FIRST_DEAL))
    return (game for game in games if not game.position.is_won)


def time_review(game: Game) -> Timing:
    searcher = Searcher(Budgets(), Cancel())
    began, marked, shown = time.perf_counter(), 0.0, Hindsight(Verdicts.of(game))
    for hindsight in find_turning_point(searcher, shown):
        if hindsight.turning_point != shown.turning_point:
            marked = time.perf_counter() - began
        shown = hindsight
    return Timing(shown, marked, time.perf_counter() - began)


def figures(variant: Variant, games: int) -> dict[str, str]:
    """One variant's column of the table, by the name of each row."""
    timings = [time_review(game) for game in islice(lost_games(variant), games)]
    turns = statistics.median(len(timing.hindsight.verdicts.game.turns) for timing in timings)
    turned = [timing for timing in timings if timing.hindsight.turning_point is not None]
    proven = sum(timing.hindsight.conclusion is Conclusion.MOVE_LOST for timing in turned)
    in_time = sum(timing.marked <= _SOON_SECONDS for timing in turned)
    from_deal = sum(timing.hindsight.conclusion is Conclusion.DEAL_LOST for timing in timings)
    causes = [cause for timing in timings if (cause := timing.hindsight.cause)]
    return {
        "Lost games": f"{games}, of a median {turns:.0f} turns",
        "Proven lost from the deal": str(from_deal),
        "With a turning point": str(len(turned)),
        "Of those, proven to lose the game": str(proven),
        f"Of those, marked within {_SOON_SECONDS} s": str(in_time),
        "Proven losses with a cause": f"{sum(bool(each.card) for each in causes)} of {len(causes)}",
        "Turning point marked": _spread([timing.marked for timing in turned]),
        "Analysis finished": _spread([timing.finished for timing in timings]),
    }


def _spread(seconds: list[float]) -> str:
    if not seconds:
        return "–"
    return f"median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--variant", nargs="+", choices=VARIANTS, default=["streets", "forty-thieves"]
    )
    parser.add_argument("--games", type=int, default=20, help="lost games of each variant")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("it takes at least one game")
    variants = [VARIANTS[name] for name in arguments.variant]
    columns = [figures(each, arguments.games) for each in variants]
    print("| | " + " | ".join(variant.title for variant in variants) + " |")
    print("|---" * (len(variants) + 1) + "|")
    for row in columns[0]:
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")


if __name__ == "__main__":
    main()
