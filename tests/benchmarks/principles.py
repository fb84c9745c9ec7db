"""Measure what the principles are worth, and print the first table of docs/principles.md.

Run `python -m tests.benchmarks.principles --help` from the top of a clone.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.coach.principles import scores
from streets_qt.engine import VARIANTS, Observation, Position, Variant, deal
from streets_qt.engine.actions import actions_from, spell_out
from streets_qt.engine.draws import goes_round
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line
from streets_qt.engine.observation import turned_unknown_card
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import AutoLift
from tests.benchmarks.journal import Result, markdown, results_of, share
from tests.solver.weak_player import weak_game

_MAIN: Final = ("streets", "forty-thieves", "klondike", "klondike-by-threes")
_MOVES_AHEAD: Final = 5
_LINES_KEPT: Final = 2
_A_WIN: Final = 10**6


class _Stop(NamedTuple):
    points: float
    position: Position
    line: Line


def principled_game(variant: Variant, number: int, without: Principle | None = None) -> Position:
    """Gives the end of a game by a player who knows only the principles, and sees no hidden card.

    It looks five moves ahead along the two best lines, and plays to where the points are highest.
    Where that is where it stands, it draws.
    """
    position = deal(variant, number)
    while not position.is_won:
        seen = Observation(position).position
        stops = list(_stops(seen, without))
        line = max(stops, key=lambda stop: stop.points).line
        if not (line or seen.draws_count):
            gains = (stop for stop in stops if stop.position.steps_left < seen.steps_left)
            if not (stop := max(gains, key=lambda stop: stop.points, default=None)):
                break
            line = stop.line
        position = position.after_line(line or (DRAW,))
    return position


def _stops(seen: Position, without: Principle | None) -> Iterator[_Stop]:
    def stop(position: Position, line: Line) -> _Stop:
        while not turned_unknown_card(position) and (
            lift := next_lift(position, AutoLift.SAFE, frozenset())
        ):
            position, line = position.after(lift), (*line, lift)
        points = sum(worth for each, worth in scores(position).items() if each is not without)
        return _Stop(round(points, 6) + _A_WIN * position.is_won, position, line)

    best, met = [stop(seen, ())], {frozenset(seen.columns)}
    yield best[0]
    for _ in range(0 if best[0].line else _MOVES_AHEAD):
        later = []
        for _, position, line in best:
            for moves in () if turned_unknown_card(position) else _steps(position):
                after = position.after_line(moves)
                if (layout := frozenset((*after.columns, *after.foundations))) not in met:
                    met.add(layout)
                    later.append(stop(after, line + moves))
        yield from later
        best = sorted(later, key=lambda each: -each.points)[:_LINES_KEPT]


def _steps(position: Position) -> Iterator[Line]:
    """Yields each action, and in a stock that goes round each with the draws that it needs."""
    for pile in position.column_piles:
        length = position.run_length(pile.slot)
        for count in range(1, length + 1) if position.variant.hides_cards else {1, length} - {0}:
            yield from _ways_from(position, pile, count)
    draws, heights = (), set()
    while len(position.waste) not in heights:
        heights.add(len(position.waste))
        yield from (draws + moves for moves in _ways_from(position, WASTE, 1))
        if goes_round(position):
            position, draws = position.after(DRAW), (*draws, DRAW)


def _ways_from(position: Position, pile, count: int) -> Iterator[Line]:
    """One empty column is as good as another, and a whole column gains nothing by one."""
    has_space = pile != WASTE and count == len(position.cards(pile))
    for action in actions_from(position, pile, count):
        is_to_space = action.target != HOME and not position.cards(action.target)
        if not (is_to_space and has_space):
            yield spell_out(position, action)
        has_space |= is_to_space


class Trial(NamedTuple):
    variant: str
    without: str
    deal: int


def run_trial(trial: Trial) -> Result:
    variant, without = VARIANTS[trial.variant], Principle(trial.without) if trial.without else None
    ends = principled_game(variant, trial.deal, without), weak_game(variant, trial.deal).position
    return {"won": [each.is_won for each in ends], "home": [each.cards_home for each in ends]}


def main() -> None:
    prog = "python -m tests.benchmarks.principles"
    parser = argparse.ArgumentParser(prog=prog, description=__doc__)
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, default=_MAIN, metavar="NAME")
    parser.add_argument("--without", default="", choices=[each.value for each in Principle])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first-deal", type=int, default=900_001)
    parser.add_argument("--journal", type=Path, help="keep results in this file, and resume it")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    numbers = range(options.first_deal, options.first_deal + options.deals)
    trials = [Trial(name, options.without, each) for name in options.variant for each in numbers]
    results = results_of(trials, run_trial, options.journal, options.jobs)

    def row(name: str) -> list[str]:
        own = [result for trial, result in results.items() if trial.variant == name]
        wins = (share(each["won"][player] for each in own) for player in (0, 1))
        cards = (f"{fmean(each['home'][player] for each in own):.0f}" for player in (0, 1))
        return [VARIANTS[name].title, str(len(own)), *wins, ", ".join(cards)]

    head = ["Variant", "Deals", "The principles win", "The weak player wins", "Cards home"]
    print(markdown(head, map(row, options.variant)))


if __name__ == "__main__":
    main()
