"""`streets-qt deal`: print a position as dealt, before any lift."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli.arguments import add_variant, deal_number
from streets_qt.engine import deal, write_position


def add_arguments(parser: ArgumentParser) -> None:
    add_variant(parser, required=True)
    parser.add_argument(
        "--deal",
        type=deal_number,
        required=True,
        metavar="N",
        help="from 1 to 10^20, as in PySolFC",
    )


def run(arguments: Namespace) -> int:
    print(write_position(deal(arguments.variant, arguments.deal)), end="")
    return 0
