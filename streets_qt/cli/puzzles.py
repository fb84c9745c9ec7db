"""`streets-qt puzzles`: list the practice positions that come with the program."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli import arguments as options
from streets_qt.cli.output import print_json
from streets_qt.coach.puzzles import all_puzzles, variants_with_puzzles


def add_arguments(parser: ArgumentParser) -> None:
    options.add_variant(parser, required=False)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    variant = arguments.variant
    puzzles = [each for each in all_puzzles() if not variant or each.variant == variant.name]
    if arguments.json:
        print_json(puzzle.fields() for puzzle in puzzles)
    elif puzzles:
        width = max(len(puzzle.id) for puzzle in puzzles)
        print(f"{'Puzzle':{width}}  Rating  Principle")
        for puzzle in puzzles:
            print(f"{puzzle.id:{width}}  {puzzle.rating:6}  {puzzle.principle.value}")
    else:
        others = ", ".join(each.name for each in variants_with_puzzles())
        print(f"{variant.title} has no puzzles. These have: {others}.")
    return 0
