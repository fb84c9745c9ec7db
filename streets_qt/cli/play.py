"""`streets-qt play`: open the window. Only this command loads Qt."""

import os
import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path

from streets_qt.app.qt_loading import explain_failed_import
from streets_qt.cli import INTERRUPTED, BadInputError
from streets_qt.cli.arguments import add_data_dir, deal_number, load_file, variant_name
from streets_qt.engine.text.games import read_game, write_game
from streets_qt.engine.text.house_rules import is_house
from streets_qt.engine.variants import Variant
from streets_qt.storage.database import default_data_dir


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a position or a game, played beside your own"
    )
    parser.add_argument("--variant", type=variant_name, metavar="V", help="take up this variant")
    parser.add_argument("--deal", type=deal_number, metavar="N", help="play this deal number")
    add_data_dir(parser)


def run(arguments: Namespace) -> int:
    position = _position_text(arguments)
    variant = None if position else arguments.variant
    # Qt turns a KeyboardInterrupt into other errors. The open window has a handler of its own.
    earlier = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        return _open(arguments.data_dir or default_data_dir(), variant, arguments.deal, position)
    finally:
        signal.signal(signal.SIGINT, earlier)


def _open(data_dir: Path, variant: Variant | None, deal: int | None, position: str | None) -> int:
    """Qt is loaded only now, so that its absence gets one line and bad input is told at once."""
    try:
        from streets_qt.app import launch  # noqa: PLC0415
        from streets_qt.app.instance import TOKEN_VARIABLE, Launch, NotAnsweringError  # noqa: PLC0415
    except ImportError as error:
        raise BadInputError(explain_failed_import(error)) from error
    try:
        name = variant.name if variant else None
        title = variant.title if variant and is_house(variant) else None
        token = os.environ.get(TOKEN_VARIABLE)
        return launch.run(data_dir, Launch(name, deal, position, token, title))
    except NotAnsweringError as error:
        raise BadInputError(f"another window has {data_dir} open, and does not answer") from error


def _position_text(arguments: Namespace) -> str | None:
    if arguments.file is None:
        return None
    if arguments.deal:
        raise BadInputError("give FILE or --deal, not both")
    game = load_file(arguments.file, read_game)
    if arguments.variant not in (None, game.variant):
        raise BadInputError(
            f"{arguments.file} is a position of {game.variant.name},"
            f" not of {arguments.variant.name}"
        )
    return write_game(game)
