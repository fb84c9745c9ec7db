"""Reading the command line's arguments, with one clear line for each fault."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from typing import Final, NoReturn

from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.faults import PositionError
from streets_qt.engine.position import Position
from streets_qt.engine.reader import read_position
from streets_qt.engine.typed_text import read_limited
from streets_qt.engine.variants import VARIANTS, Variant, find_variant

MOST_JOBS: Final = 256


class BadInputError(Exception):
    """Ends the command with its message and exit status 2."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def variant_name(text: str) -> Variant:
    if variant := find_variant(text):
        return variant
    raise ArgumentTypeError(f"{text!r} is not a variant; choose from {', '.join(VARIANTS)}")


def deal_number(text: str) -> int:
    try:
        return read_deal_number(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text[:40]!r}: {error}") from error


def deal_range(text: str) -> range:
    """`7` or `1-100`."""
    first, dash, last = text.replace("–", "-").partition("-")
    numbers = range(deal_number(first or text), deal_number(last if dash else first) + 1)
    if not numbers:
        raise ArgumentTypeError(f"{text!r} runs backwards")
    return numbers


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = 0
    if not 0 < value < math.inf:
        raise ArgumentTypeError(f"{text[:40]!r} is not a positive number")
    return value


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 18 and int(text) > 0):
        raise ArgumentTypeError(f"{text[:40]!r} is not a positive whole number")
    return int(text)


def job_count(text: str) -> int:
    if whole_number(text) > MOST_JOBS:
        raise ArgumentTypeError(f"at most {MOST_JOBS} jobs can run")
    return int(text)


def add_budget(parser: ArgumentParser, default_seconds: float) -> None:
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument(
        "--seconds",
        type=seconds,
        default=default_seconds,
        metavar="S",
        help="time for each position (default: %(default)s)",
    )
    budget.add_argument(
        "--nodes", type=whole_number, metavar="N", help="positions to search; repeatable anywhere"
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=job_count, default=1, metavar="J", help="threads to use")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one JSON object on each line")


def load_position(name: str) -> Position:
    """Read a file, or standard input for `-`."""
    try:
        return read_position(read_limited(name))
    except PositionError as error:
        raise BadInputError(f"{name}: {error}") from error
    except OSError as error:
        raise BadInputError(f"{name}: {error.strerror}") from error


def load_positions(names: list[str]) -> list[Position]:
    """Read every file before any is answered, so that a fault is told at once."""
    positions = {name: load_position(name) for name in dict.fromkeys(names)}
    return [positions[name] for name in names]
