"""`streets-qt deal`: print a position as dealt, before any lift."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli.arguments import deal_number, variant_name
from streets_qt.engine import deal, write_position


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", type=variant_name, required=True, metavar="V")
    parser.add_argument("--deal", type=deal_number, required=True, metavar="N")


def run(arguments: Namespace) -> int:
    print(write_position(deal(arguments.variant, arguments.deal)), end="")
    return 0
