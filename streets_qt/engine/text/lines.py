"""From what people type, paste and save to labelled lines of words. `position_text` reads them."""

import codecs
import errno
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine.text.faults import Fault, Flaw, PositionError

SIZE_LIMIT: Final = 1_000_000
UNKNOWN: Final = "(?)"
_LONGEST_QUOTE: Final = 30

_IGNORED: Final = '\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"“”*'
_FULL_WIDTH_OFFSET: Final = ord("\uff21") - ord("A")
# Unicode normalisation would do more, but it takes quadratic time on stacked accents.
_PLAIN: Final = {
    **{code + _FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(map(ord, ",;\uff0c\uff1b\u3001|_"), ord(" ")),
    **dict.fromkeys(map(ord, _IGNORED)),
}
_DECORATION: Final = re.compile(r"\x1b\[[0-9;]{0,20}m|```[a-z]{0,20}(?=\s|$)|`")
"""A terminal's colours, and the marks that make a code block in a chat."""
_LINE_MARKS: Final = re.compile(r"[-–—+•◦>:= ]*(?:[0-9]{1,2}[.)] (?=[\w ]{1,12}:))?")
"""Bullets, quotation marks, a ruled line, and a list's number before a label."""
_NOTHING: Final = re.compile(r"\(?(?:-+|–|—|empty|none)\)?", re.IGNORECASE)
_LABEL: Final = re.compile(
    r"(?:col(?:umn)? ?)?0?([0-9]{1,3}(?= ?[:.)= ]|$))[ :.)=]*"
    r"|(variant|rule|pass|base|foundation|stock|waste|move)s?(?: ?[:=] ?| |$)",
    re.IGNORECASE | re.ASCII,
)

_SIGN: Final = "[♣♠♥♦♧♤♡♢]"
_RANK: Final = "(?:10|[2-9ATJQK])"
_SUIT: Final = f"(?:[CSHD]|{_SIGN})"
_CARD: Final = re.compile(rf"{_RANK}{_SUIT}|({_SUIT})({_RANK})|\?\?", re.IGNORECASE | re.ASCII)
_DASH: Final = re.compile(r" ?(?:[-=]?>|[-\u2010-\u2014\u2212→]) ?")
_TIMES: Final = re.compile(r"(?<=\d) ?[x×] ?(?=\d)", re.IGNORECASE)


class Line(NamedTuple):
    """`label` is a pile's name or a column's number, and empty for any other line."""

    number: int
    label: str
    rest: str
    has_colon: bool

    @property
    def words(self) -> list[str]:
        """A word for each card, its rank first, and in parentheses if it is face down."""
        if _NOTHING.fullmatch(self.rest):
            return []
        sign_is_first = re.match(rf"[(?) ]*{_SIGN}", self.rest)
        gap = rf"(?<={_SIGN}) " if sign_is_first else rf"(?<=\w) (?={_SIGN})"
        words: list[str] = []
        for group, word in re.findall(r"\(([^()]*)\)|([^ ()]+|[()])", re.sub(gap, "", self.rest)):
            if word:
                words += split_cards(word) or [word]
            else:
                inner = (each for part in group.split() for each in split_cards(part) or [part])
                words += [each if each == UNKNOWN else f"({each})" for each in inner] or ["()"]
        return words

    @property
    def move_words(self) -> list[str]:
        """A word for each move, with a plain hyphen for any dash or arrow."""
        if _NOTHING.fullmatch(self.rest):
            return []
        return _TIMES.sub("x", _DASH.sub("-", self.rest)).removesuffix(".").split()


def quote(text: str) -> str:
    """As a fault may show it."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return shown + ("…" if len(text) > _LONGEST_QUOTE else "")


def split_cards(word: str) -> list[str]:
    """The cards that make up all of `9h`, `♠3` or `??AS7D`, or none."""
    cards = list(_CARD.finditer(word))
    if sum(len(card[0]) for card in cards) != len(word):
        return []
    return [card[2] + card[1] if card[1] else card[0].replace("??", UNKNOWN) for card in cards]


def read_limited(name: str | Path) -> bytes:
    """The bytes of a file, or of standard input for `-`. A large file is refused unread."""
    if name == "-":
        if sys.stdin is None:
            raise OSError(errno.EBADF, "it is closed")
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
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise PositionError([Fault(Flaw.NOT_TEXT)]) from error
    if "\0" in text:
        raise PositionError([Fault(Flaw.NOT_TEXT)])
    return text


def labelled_lines(text: str) -> Iterator[Line]:
    """The lines that say anything, without comments and with single spaces between words."""
    # CR CR LF is one break: Windows leaves it when it converts a file twice.
    unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for number, typed in enumerate(_DECORATION.sub("", unified).translate(_PLAIN).split("\n"), 1):
        line = _LINE_MARKS.sub("", " ".join(typed.partition("#")[0].split()), count=1)
        if match := _LABEL.match(line):
            label = (match[1] or match[2]).lower()
            yield Line(number, label, line[match.end() :].removesuffix("."), ":" in match[0])
        elif line:
            yield Line(number, "", line, False)
