"""Laying out text: as JSON lines, or for people."""

import json
import textwrap
from collections.abc import Iterable, Mapping
from typing import Final

_LINE_WIDTH: Final = 79


def print_json(rows: Iterable[Mapping[str, object]]) -> None:
    for fields in rows:
        print(json.dumps(fields))


def wrap_text(text: str, indent: int = 2) -> str:
    return textwrap.indent(textwrap.fill(text, _LINE_WIDTH - indent), " " * indent)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
