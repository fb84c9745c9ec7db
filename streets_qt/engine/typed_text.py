"""From what people type and save to labelled lines of words."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine.faults import Fault, Flaw, PositionError

SIZE_LIMIT: Final = 1_000_000

_INVISIBLE: Final = re.compile('[\ufeff\ufe0e\ufe0f\u200b-\u200f\u2060\x1a"“”]')
_LABEL: Final = re.compile(
    r"(?:col(?:umn)? ?)?0?([0-9]{1,3}(?= ?[:.)= ]|$))[ :.)=]*"
    r"|(variant|pass|foundation|stock|waste)s?(?: ?[:=] ?| |$)",
    re.IGNORECASE,
)


class Line(NamedTuple):
    """`label` is a pile's name or a column's number, and empty for any other line."""

    number: int
    label: str
    rest: str
    has_colon: bool

    @property
    def words(self) -> list[str]:
        """The cards as typed, where a group in parentheses reads as each in its own."""
        joined = re.sub(r"(?<=\w) (?=[♣♠♥♦♧♤♡♢])", "", self.rest)
        words: list[str] = []
        for group, word in re.findall(r"\(([^()]*)\)|([^ ()]+|[()])", joined):
            words += [word] if word else [f"({inner})" for inner in group.split() or [""]]
        return words


def read_limited(name: str | Path) -> bytes:
    """The bytes of a file, or of standard input for `-`. A large file is refused unread."""
    if name == "-":
        return sys.stdin.buffer.read(SIZE_LIMIT + 1)
    if Path(name).stat().st_size > SIZE_LIMIT:
        raise PositionError([Fault(Flaw.TOO_LARGE)])
    with Path(name).open("rb") as file:
        return file.read(SIZE_LIMIT + 1)


def decode(data: str | bytes) -> str:
    if len(data) > SIZE_LIMIT:
        raise PositionError([Fault(Flaw.TOO_LARGE)])
    if isinstance(data, str):
        return data
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Bytes of another encoding are harmless in a title or a comment, and named in a card.
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if "\0" in text:
        raise PositionError([Fault(Flaw.NOT_TEXT)])
    return text


def labelled_lines(text: str) -> Iterator[Line]:
    """The lines that say anything, without comments and with single spaces between words."""
    for number, typed in enumerate(re.split(r"\r*\n|\r", text), 1):
        plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", typed.partition("#")[0]))
        line = " ".join(re.sub("[,;]", " ", plain).split())
        if match := _LABEL.match(line):
            label = (match[1] or match[2]).lower()
            yield Line(number, label, line[match.end() :], ":" in match[0])
        elif line:
            yield Line(number, "", line, False)
