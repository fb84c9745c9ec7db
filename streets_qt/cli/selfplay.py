"""`streets-qt selfplay`: play whole games by fair hints alone, without undo."""

import time
from argparse import ArgumentParser, Namespace
from functools import partial

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import Answer, print_answers
from streets_qt.cli.output import counted
from streets_qt.engine import Variant, deal
from streets_qt.solver import Cancel
from streets_qt.solver.fair.plans import fair_game


def add_arguments(parser: ArgumentParser) -> None:
    options.add_variant(parser, required=True)
    options.add_deal_range(parser, required=True)
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    total = arguments.deal.stop - arguments.deal.start
    wins = print_answers(arguments, partial(_play, arguments.variant), arguments.deal, total)["won"]
    if total > 1 and not arguments.json:
        print(f"won {wins} of {total} ({wins / total:.0%})")
    return 0


def _play(variant: Variant, number: int, cancel: Cancel) -> Answer:
    started, opening = time.monotonic(), deal(variant, number)
    line = [move for plan in fair_game(opening, cancel=cancel) for move in plan]
    end, seconds = opening.after_line(line), time.monotonic() - started
    outcome = "won" if end.is_won else f"not won, with {counted(end.cards_home, 'card')} home"
    fields: dict[str, object] = {
        "deal": str(number),
        "won": end.is_won,
        "moves": list(map(str, line)),
        "cards_home": end.cards_home,
        "seconds": round(seconds, 3),
    }
    text = f"deal {number}: {outcome} ({counted(len(line), 'move')}, {seconds:.1f} s)"
    return Answer(text, fields, outcome)
