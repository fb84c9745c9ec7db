"""`streets-qt selfplay`: play whole games by fair hints alone, without undo."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import in_order
from streets_qt.cli.output import counted, print_json, print_with_progress
from streets_qt.engine import Move, Position, Variant, deal
from streets_qt.solver import Cancel
from streets_qt.solver.fair.plans import fair_game


class _Played(NamedTuple):
    number: int
    line: list[Move]
    end: Position
    seconds: float


def add_arguments(parser: ArgumentParser) -> None:
    options.add_variant(parser, required=True)
    options.add_deal_range(parser, required=True)
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:

    numbers = arguments.deal
    with in_order(partial(_play, arguments.variant), numbers, arguments.jobs) as games:
        if arguments.json:
            print_json(map(_fields, games))
        else:
            _print_for_people(games, numbers.stop - numbers.start)
    return 0


def _play(variant: Variant, number: int, cancel: Cancel) -> _Played:

    started = time.monotonic()
    opening = deal(variant, number)
    line = [move for plan in fair_game(opening, cancel=cancel) for move in plan]
    return _Played(number, line, opening.after_line(line), time.monotonic() - started)


def _fields(game: _Played) -> dict[str, object]:
    return {
        "deal": str(game.number),
        "won": game.end.is_won,
        "moves": list(map(str, game.line)),
        "cards_home": game.end.cards_home,
        "seconds": round(game.seconds, 3),
    }


def _print_for_people(games: Iterable[_Played], total: int) -> None:
    wins = 0

    def describe(game: _Played) -> str:
        nonlocal wins
        wins += game.end.is_won
        home = counted(game.end.cards_home, "card")
        outcome = "won" if game.end.is_won else f"not won, with {home} home"
        effort = f"{counted(len(game.line), 'move')}, {game.seconds:.1f} s"
        return f"deal {game.number}: {outcome} ({effort})"

    print_with_progress(map(describe, games), total)
    if total > 1:
        print(f"won {wins} of {total} ({wins / total:.0%})")
