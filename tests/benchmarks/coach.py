"""Measure fair hints, chances and grades, and print the tables of fair-play.md and principles.md.

Run `python -m tests.benchmarks.coach --help` from the top of a clone.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from math import sqrt
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from typing import Final, NamedTuple

from streets_qt.coach.grades import Grade
from streets_qt.coach.grading import grade_game
from streets_qt.coach.mistakes import principle_of
from streets_qt.coach.principles import maxim
from streets_qt.engine import VARIANTS, Observation, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.skill import Principle
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.forecasts import forecasts
from streets_qt.solver.fair.plans import FAIR_NODES
from tests.benchmarks.journal import Result, markdown, results_of, share
from tests.benchmarks.players import PLAYERS, careless_game, drawing_game, fair_hints_game
from tests.engine.mixes import mixes
from tests.solver.weak_player import weak_game

_HOUSE: Final = "house-rules"
_MAIN: Final = ("streets", "forty-thieves", "klondike", "klondike-by-threes")
_OPEN: Final = (0.1, 0.9)
_LOOKS_AT_A_GAME: Final = 12
_GLANCE_NODES: Final = 1000
_BANDS: Final = ((0.1, 0.35), (0.35, 0.65), (0.65, 0.9))


_PLAYERS: Final[dict[str, Callable[[Variant, int], Game]]] = {
    "hints": fair_hints_game,
    "weak": weak_game,
    "careless": careless_game,
    "drawing": drawing_game,
    "slipping": PLAYERS["slipping"],
}


class Trial(NamedTuple):
    what: str
    variant: str
    player: str
    deal: int
    threads: int = 1

    @property
    def rules(self) -> Variant:
        """House rules are a mix of all options, and another for each deal."""
        if self.variant != _HOUSE:
            return VARIANTS[self.variant]
        return mixes()[self.deal % len(mixes())]


def _play_by_hints(trial: Trial) -> Result:
    """Fair hints play from the deal, or from an open position of another player's game."""
    start = deal(trial.rules, trial.deal)
    if trial.player != "hints":
        turns = _PLAYERS[trial.player](trial.rules, trial.deal).turns
        looks = random.Random(trial.deal).sample(turns, min(len(turns), _LOOKS_AT_A_GAME))
        seen = ((turn.after, Observation(turn.after)) for turn in looks)
        chances = ((each, assess(view, plans=0, nodes=_GLANCE_NODES).chance) for each, view in seen)
        start = next((each for each, chance in chances if _OPEN[0] < chance < _OPEN[1]), None)
        if start is None:
            return {"forecasts": []}
    made, end = forecasts(start, FAIR_NODES)
    rows = [[round(x, 4) for x in (each.chance, each.result, each.seconds)] for each in made]
    return {"won": end.is_won, "forecasts": rows}


def _grade(trial: Trial) -> Result:
    game = _PLAYERS[trial.player](trial.rules, trial.deal)
    began = time.perf_counter()
    *_, report = grade_game(game, threads=trial.threads)
    return {
        "seconds": round(time.perf_counter() - began, 2),
        "accuracy": report.accuracy,
        "luck": report.luck,
        "moves": game.moves_made if game.position.is_won else None,
        "decisions": len(report.graded),
        "mistakes": [
            [principle.value if (principle := principle_of(*pair)) else "", pair[1].cost]
            for pair in report.graded
            if pair[1].grade in (Grade.MISTAKE, Grade.BLUNDER)
        ],
    }


def run_trial(trial: Trial) -> Result:
    return _grade(trial) if trial.what == "grades" else _play_by_hints(trial)


_Games = Mapping[tuple[str, str], Sequence[Result]]


def _points(values: Sequence[float], sign: str = "") -> str:
    """Gives the mean in points, with two standard errors."""
    if len(values) < 2:
        return ""
    return f"{100 * fmean(values):{sign}.1f} ± {200 * stdev(values) / sqrt(len(values)):.1f}"


def _wins_table(games: _Games) -> str:
    def row(variant: str, results: Sequence[Result]) -> list[str]:
        waits = [wait for each in results for *_, wait in each["forecasts"]]
        return [
            _title(variant),
            str(len(results)),
            share(each["won"] for each in results),
            _points([each["forecasts"][0][1] for each in results]),
            f"{quantiles(waits, n=20)[-1]:.2f} s" if len(waits) > 1 else "",
        ]

    head = ["Variant", "Deals", "Won", "Without the luck", "95 in 100 hints within"]
    return markdown(
        head, (row(v, each) for (v, player), each in games.items() if player == "hints")
    )


def _chances_table(games: _Games) -> str:
    """Says by how many points fair hints won more than the chance had said."""

    def misses(results: Sequence[Result], low: float, high: float) -> Iterator[tuple[int, float]]:
        for each in results:
            within = [won - said for said, won, _ in each["forecasts"] if low <= said < high]
            if within:
                yield len(within), sum(within)

    def miss(results: Sequence[Result], low: float, high: float) -> str:
        """Gives the mean miss of the forecasts, with an error that treats each game as one."""
        if len(each := list(misses(results, low, high))) < 2:
            return ""
        count = sum(number for number, _ in each)
        mean = sum(total for _, total in each) / count
        error = sqrt(sum((total - mean * number) ** 2 for number, total in each)) / count
        return f"{100 * mean:+.1f} ± {200 * error:.1f}"

    rows = (
        [_title(variant), player, str(sum(bool(each["forecasts"]) for each in results))]
        + [miss(results, *band) for band in (*_BANDS, _OPEN)]
        for (variant, player), results in games.items()
    )
    bands = (f"{100 * low:.0f}–{100 * high:.0f}%" for low, high in _BANDS)
    return markdown(["Variant", "After", "Games", *bands, "All open"], rows)


def _grades_table(games: _Games) -> str:
    def row(variant: str, player: str, results: Sequence[Result]) -> list[str]:
        accuracies, seconds = ([each[key] for each in results] for key in ("accuracy", "seconds"))
        mistakes = sum(len(each["mistakes"]) for each in results)
        decisions = sum(each["decisions"] for each in results)
        return [
            _title(variant),
            player,
            f"{fmean(accuracies):.0f} ({min(accuracies):.0f}–{max(accuracies):.0f})",
            f"{mistakes / max(decisions, 1):.1%}",
            _points([each["luck"] for each in results], "+"),
            f"{median(seconds):.1f} s, {max(seconds):.1f} s",
        ]

    head = ["Variant", "Player", "Accuracy", "Mistakes or worse", "Luck", "Graded in"]
    table = markdown(head, (row(*key, results) for key, results in games.items()))
    return "\n\n".join([table, *_weak_player_ahead(games), _principles_table(games)])


def _principles_table(games: _Games) -> str:
    """Gives the share of each variant's mistakes and blunders that a principle explains."""
    mistakes = defaultdict(list)
    for (variant, _), results in games.items():
        mistakes[variant] += [mistake for each in results for mistake in each["mistakes"]]

    def row(title: str, names: Container[str]) -> list[str]:
        costs = [[cost for name, cost in each if name in names] for each in mistakes.values()]
        pairs = zip(costs, mistakes.values(), strict=True)
        shares = (f"{len(some) / len(every):.0%}" if some else "" for some, every in pairs)
        return [title, *shares, f"{100 * fmean(chain(*costs)):.0f}" if any(costs) else ""]

    rows = [row(maxim(each), [each.value]) for each in Principle]
    rows.append(row("Any of them", [each.value for each in Principle]))
    rows.append(["Mistakes and blunders", *(str(len(each)) for each in mistakes.values()), ""])
    return markdown(["Principle", *map(_title, mistakes), "Mean cost"], rows)


def _weak_player_ahead(games: _Games) -> Iterator[str]:
    for variant in dict.fromkeys(variant for variant, _ in games):
        sides = [games.get((variant, each), ()) for each in ("weak", "careless", "drawing")]
        deals = [[each["accuracy"] for each in results] for results in zip(*sides, strict=False)]
        if deals:
            ahead = sum(weak > max(others) for weak, *others in deals)
            yield f"{_title(variant)}: weak play is ahead of both in {ahead} of {len(deals)} deals."


def _title(variant: str) -> str:
    return (
        VARIANTS[variant].title if variant in VARIANTS else variant.replace("-", " ").capitalize()
    )


def tables(what: str, results: Mapping[Trial, Result], together: Iterable[str] = ()) -> str:
    """The variants that are `together` share one row."""
    games, together = defaultdict(list), set(together)
    for trial, result in results.items():
        games["others" if trial.variant in together else trial.variant, trial.player].append(result)
    if what == "grades":
        return _grades_table(games)
    return f"{_wins_table(games)}\n\n{_chances_table(games)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.coach", description=__doc__)
    parser.add_argument("what", choices=("hints", "grades"))
    names = [*VARIANTS, _HOUSE, "all"]
    parser.add_argument("--variant", nargs="+", choices=names, default=_MAIN, metavar="NAME")
    parser.add_argument(
        "--player", nargs="+", choices=_PLAYERS, help="who plays first, or is graded"
    )
    parser.add_argument("--deals", type=int, default=100, help="of each variant and player")
    parser.add_argument("--first-deal", type=int, default=900_001)
    parser.add_argument("--together", action="store_true", help="give all variants one row")
    parser.add_argument("--journal", type=Path, help="keep results in this file, and resume it")
    parser.add_argument("--jobs", type=int, default=1, help="processes; give each an idle core")
    parser.add_argument("--threads", type=int, default=1, help="that grade each game")
    options = parser.parse_args()
    variants = list(VARIANTS) if "all" in options.variant else options.variant
    players = options.player or (list(_PLAYERS) if options.what == "grades" else ["hints"])
    trials = [
        Trial(options.what, variant, player, options.first_deal + number, options.threads)
        for number in range(options.deals)
        for variant in variants
        for player in players
    ]
    results = results_of(trials, run_trial, options.journal, options.jobs)
    print(tables(options.what, results, variants if options.together else ()))


if __name__ == "__main__":
    main()
