"""Reading the command line's arguments, with one clear line for each fault."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeVar

from streets_qt.cli import BadInputError
from streets_qt.engine.deals import read_deal_number, read_whole_number
from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.house_rules import SUFFIX, open_rules_file
from streets_qt.engine.text.lines import read_limited
from streets_qt.engine.variants import RulesError, Variant, find_variant

_Read = TypeVar("_Read")

MOST_JOBS: Final = 256
_LONGEST_QUOTE: Final = 45


def variant_name(text: str) -> Variant:
    """Reads the name of a variant, or of a file of house rules."""
    if variant := find_variant(text):
        return variant
    is_path = text.lower().endswith(SUFFIX) or Path(text).name != text
    if not (is_path or os.path.isfile(text)):  # noqa: PTH113
        raise ArgumentTypeError(
            f"{_quote(text)} is not a variant or a {SUFFIX} file; 'streets-qt variants' lists them"
        )
    try:
        return open_rules_file(Path(text))
    except RulesError as error:
        raise ArgumentTypeError(f"{text}: {error}") from error


def deal_number(text: str) -> int:
    try:
        return read_deal_number(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{_quote(text)}: {error}") from error


def deal_range(text: str) -> range:
    """Reads `7` or `1-100`."""
    first, dash, last = text.replace("–", "-").partition("-")
    if dash and not (first and last):
        raise ArgumentTypeError(f"{_quote(text)} is not a deal number or a range such as 1-100")
    numbers = range(deal_number(first), deal_number(last or first) + 1)
    if not numbers:
        raise ArgumentTypeError(f"{_quote(text)} runs backwards")
    return numbers


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = 0
    if not 0 < value < math.inf:
        raise ArgumentTypeError(f"{_quote(text)} is not a positive number, such as 10 or 0.5")
    return value


def whole_number(text: str) -> int:
    number = int(text) if text.isdecimal() and len(text) <= 18 else read_whole_number(text)
    if number is None or not 0 < number < 10**18:
        raise ArgumentTypeError(f"{_quote(text)} is not a positive whole number of up to 18 digits")
    return number


def job_count(text: str) -> int:
    if whole_number(text) > MOST_JOBS:
        raise ArgumentTypeError(f"at most {MOST_JOBS} jobs can run")
    return whole_number(text)


def directory(text: str) -> Path:
    """Reads the name of a directory, which need not exist yet."""
    if not text:
        raise ArgumentTypeError("the directory's name is empty")
    try:
        path = Path(text).expanduser().absolute()
    except RuntimeError as error:
        raise ArgumentTypeError(f"{_quote(text)}: that user has no home directory") from error
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises where it may not look
        raise ArgumentTypeError(f"{path} is a file, not a directory")
    return path


def _quote(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def add_files(parser: ArgumentParser, nargs: str) -> None:
    parser.add_argument(
        "files", nargs=nargs, metavar="FILE", help="position or game text, or - for standard input"
    )


def add_variant(parser: ArgumentParser, *, required: bool) -> None:
    names = "a name from 'streets-qt variants', or a file of house rules"
    parser.add_argument("--variant", type=variant_name, required=required, metavar="V", help=names)


def add_deal_range(parser: ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--deal",
        type=deal_range,
        required=required,
        metavar="A[-B]",
        help="a deal number from 1 to 10^20, or a range such as 1-100",
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=job_count,
        default=1,
        metavar="J",
        help="how many to work on at once, a thread each (default: %(default)s)",
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir", type=directory, metavar="DIR", help="where the games are kept"
    )


def file_title(name: str) -> str:
    return "standard input" if name == "-" else name


def load_file(name: str, read: Callable[[bytes], _Read]) -> _Read:
    """Read a file, or standard input for `-`."""
    if not name:
        raise BadInputError("a file's name is empty")
    try:
        return read(read_limited(name))
    except PositionError as error:
        raise BadInputError(f"{file_title(name)}: {error}") from error
    except OSError as error:
        raise BadInputError(f"{file_title(name)}: {error.strerror}") from error


def load_files(names: list[str], read: Callable[[bytes], _Read]) -> list[_Read]:
    """Read every file before any is answered, so that a fault is told at once."""
    loaded = {name: load_file(name, read) for name in dict.fromkeys(names)}
    return [loaded[name] for name in names]
