"""From what people type, paste and save to labelled lines of words, which `positions` reads."""

import codecs
import errno
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine.cards import find_face
from streets_qt.engine.text.faults import Fault, Flaw, PositionError

SIZE_LIMIT: Final = 1_000_000
UNKNOWN: Final = "(?)"

_IGNORED: Final = '\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"“”*'
_FULL_WIDTH_OFFSET: Final = ord("\uff21") - ord("A")
# Unicode normalisation would do more, but it takes quadratic time on stacked accents.
_PLAIN: Final = {
    **{code + _FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(map(ord, _IGNORED)),
    **dict.fromkeys(map(ord, "_\xa0"), ord(" ")),
}
_DECORATION: Final = re.compile(r"\x1b\[[0-9;]{0,20}m|```[a-z]{0,20}(?=\s|$)|`")
"""A terminal's colours, and the marks that make a code block in a chat."""
_LINE_MARKS: Final = re.compile(r"[-–—+•◦>:= ]*(?:[0-9]{1,2}[.)] (?=[\w ]{1,12}:))?")
"""Bullets, quotation marks, a ruled line, and a list's number before a label."""

_ANY_CASE: Final = re.IGNORECASE | re.ASCII
_SIGN: Final = "[♣♠♥♦♧♤♡♢]"
_RANK: Final = "(?:10|[2-9ATJQK])"
_SUIT: Final = f"(?:[CSHD]|{_SIGN})"
_CARD: Final = re.compile(rf"{_RANK}{_SUIT}|({_SUIT})({_RANK})|\?\?", _ANY_CASE)
_NOTHING: Final = re.compile(r"\(?(?:-+|–|—|empty|none)\)?", _ANY_CASE)
_DASH: Final = re.compile(r" ?(?:[-=]?>|[-\u2010-\u2014\u2212→]) ?")
_TIMES: Final = re.compile(r"(?<=\d) ?[x×] ?(?=\d)", _ANY_CASE)
_MOVE: Final = rf"d\b|(?:w|\d\d?|{_RANK}{_SUIT}){_DASH.pattern}[f\d]"
_MOVE_NUMBER: Final = re.compile(r"(?<![^\s:])(?:#\d+[.:)]?|\d+[.)])\s+")
_NUMBERED_MOVE: Final = re.compile(rf"{_MOVE_NUMBER.pattern}(?:{_MOVE})", _ANY_CASE)

_NAME: Final = "(variant|rule|pass|base|foundation|stock|waste|move)s?"
_PLURALS: Final = {"rule": "rules", "foundation": "foundations", "move": "moves"}
_DIVIDER: Final = re.compile("[,;|\t\u3001]")
_NAME_IN_A_CELL: Final = re.compile(rf"\b{_NAME} *{_DIVIDER.pattern}", _ANY_CASE)
_CARDS: Final = (
    rf"\(? ?(?:\?|(?:{_RANK} ?{_SUIT}|{_SUIT} ?{_RANK})+(?![\w-]))|{_NOTHING.pattern}\.?$"
)
_MISTYPED_CARD: Final = r"\d\d?[A-Z]\b"
_SETTING: Final = rf"(?<=pass )\d|(?<=base ){_RANK}\.?$|\w+ ?="
_LABEL: Final = re.compile(
    rf"(?:col(?:umn)? ?)?0?(\d{{1,3}})(?: ?[.)]? ?[:=]|[ .)]+(?={_CARDS})|[ .)]*$)"
    rf"|{_NAME}(?: ?[:=]| (?={_CARDS}|{_MISTYPED_CARD}|{_MOVE}|{_SETTING})|$)",
    _ANY_CASE,
)
"""A label needs its colon, unless what follows it can only be cards, moves or a setting."""
_VARIANT: Final = re.compile(r"(?<![^\r\n])[^#\r\n]*variants? ?[:=]", _ANY_CASE)
_BARE_VARIANT: Final = re.compile(r"(?<![^\r\n])([^\w\r\n#]*variant)s? ", _ANY_CASE)


class Line(NamedTuple):
    """`label` is as the program writes it, and empty for a line that has none."""

    number: int
    label: str
    rest: str

    @property
    def words(self) -> list[str]:
        """Give a word for each card, its rank first, and in parentheses if it is face down."""
        if _NOTHING.fullmatch(self.rest):
            return []
        sign_is_first = re.match(rf"[(?) ]*{_SIGN}", self.rest)
        gap = rf"(?<={_SIGN}) " if sign_is_first else rf"(?<=\w) (?={_SIGN})"
        words: list[str] = []
        for group, word in re.findall(r"\(([^()]*)\)|([^ ()]+|[()])", re.sub(gap, "", self.rest)):
            if word:
                words += _split_cards(word) or [word]
            else:
                inner = (each for part in group.split() for each in _split_cards(part) or [part])
                words += [each if each == UNKNOWN else f"({each})" for each in inner] or ["()"]
        return words

    @property
    def move_words(self) -> list[str]:
        """Give a word for each move, with a plain hyphen for any dash or arrow."""
        if _NOTHING.fullmatch(self.rest):
            return []
        return _TIMES.sub("x", _DASH.sub("-", self.rest)).removesuffix(".").split()

    @property
    def cards_mentioned(self) -> int:
        """Count the cards that a title names. Words such as "as" and "St" only look like them."""
        prose = re.sub(r"\b[Aa]s (?=\w)|[.:=!?()]", " ", self.rest)
        words = re.sub(rf" (?={_SIGN}(?!\w))", "", prose).split()
        cards = (word for word in words if find_face(word) or word.isupper() or not word.isalpha())
        return sum(len(_split_cards(word)) for word in cards)


def labelled_lines(text: str) -> Iterator[Line]:
    """Yield the lines that say anything, without comments and with single spaces between words.

    Moves may run on over further lines, and be numbered, as in `#1 d` or `1. d`.
    """
    plain = _NAME_IN_A_CELL.sub(r"\1:", _DECORATION.sub("", text).translate(_PLAIN))
    if not _VARIANT.search(plain):  # Beside such a line, "Variant of the day" is a title.
        plain = _BARE_VARIANT.sub(r"\1:", plain)
    label, are_numbered = "", False
    # CR CR LF is one break: Windows leaves it when it converts a file twice.
    for number, typed in enumerate(re.split(r"\r{0,2}\n|\r", _DIVIDER.sub(" ", plain)), 1):
        line = _read_line(number, typed)
        label = line.label or label
        if label == "moves":
            # Once one move has a number, a mistyped one must not pass for a comment.
            are_numbered = are_numbered or bool(_NUMBERED_MOVE.search(typed))
            line = _read_line(number, _MOVE_NUMBER.sub("", typed)) if are_numbered else line
            line = line._replace(label=label)
        if line.label or line.rest:
            yield line


def _read_line(number: int, typed: str) -> Line:
    line = _LINE_MARKS.sub("", " ".join(typed.partition("#")[0].split()), count=1)
    if match := _LABEL.match(line):
        label, rest = (match[1] or match[2]).lower(), line[match.end() :].lstrip(" :=")
        return Line(number, _PLURALS.get(label, label), rest.removesuffix("."))
    return Line(number, "", line)


def _split_cards(word: str) -> list[str]:
    """Find the cards that make up all of `9h`, `♠3` or `??AS7D`, or none."""
    cards = list(_CARD.finditer(word))
    if sum(len(card[0]) for card in cards) != len(word):
        return []
    return [card[2] + card[1] if card[1] else card[0].replace("??", UNKNOWN) for card in cards]


def read_limited(name: str | Path) -> bytes:
    """Read a file, or standard input for `-`. A large file is refused unread."""
    if name == "-":
        if sys.stdin is None:
            raise OSError(errno.EBADF, "it is closed")
        return sys.stdin.buffer.read(SIZE_LIMIT + 1)
    if Path(name).stat().st_size > SIZE_LIMIT:
        raise PositionError(Fault(Flaw.TOO_LARGE))
    with Path(name).open("rb") as file:
        return file.read(SIZE_LIMIT + 1)


def decode(data: str | bytes) -> str:
    if len(data) > SIZE_LIMIT:
        raise PositionError(Fault(Flaw.TOO_LARGE))
    if isinstance(data, str):
        return data
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise PositionError(Fault(Flaw.NOT_TEXT)) from error
    if "\0" in text:
        raise PositionError(Fault(Flaw.NOT_TEXT))
    return text
