"""`streets-qt selfplay`: play whole games by fair hints alone, without undo."""

import time
from argparse import ArgumentParser, Namespace

from streets_qt.cli import arguments as options
from streets_qt.engine import deal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", type=options.variant_name, required=True, metavar="V")
    parser.add_argument("--deal", type=options.deal_range, required=True, metavar="A[-B]")
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from streets_qt.cli.batch import in_order, json_line, print_with_progress
    from streets_qt.solver import Cancel
    from streets_qt.solver.fair import fair_game

    wins: list[int] = []

    def play(number: int, cancel: Cancel) -> str:
        started = time.monotonic()
        opening = deal(arguments.variant, number)
        line = [move for plan in fair_game(opening, cancel=cancel) for move in plan]
        end = opening.after_line(line)
        seconds = round(time.monotonic() - started, 3)
        if end.is_won:
            wins.append(number)
        if arguments.json:
            moves = list(map(str, line))
            return json_line(deal=number, won=end.is_won, moves=moves, seconds=seconds)
        outcome = "won" if end.is_won else f"lost with {end.cards_home} cards home"
        return f"deal {number}: {outcome} ({len(line)} moves, {seconds:.1f} s)"

    total = arguments.deal.stop - arguments.deal.start
    print_with_progress(in_order(play, arguments.deal, arguments.jobs), total)
    if total > 1 and not arguments.json:
        print(f"won {len(wins)} of {total} ({len(wins) / total:.0%})")
    return 0
