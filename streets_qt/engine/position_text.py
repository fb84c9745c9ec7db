"""Position text: writing it, and reading it however it was typed."""

import codecs
import errno
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import dropwhile
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine.cards import ALL_CARDS, Card, Face, find_face
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.variants import Variant, find_variant
from streets_qt.translation import QT_TRANSLATE_NOOP, translate


class Flaw(Enum):
    """Each value is the wording, with a numbered place for each argument."""

    TOO_LARGE = QT_TRANSLATE_NOOP("Faults", "it is over 1 MB, far too large for a position")
    NOT_TEXT = QT_TRANSLATE_NOOP(
        "Faults", "it is not text in UTF-8, or in UTF-16 with a byte order mark"
    )
    NO_VARIANT = QT_TRANSLATE_NOOP(
        "Faults", "no line names the variant, such as 'variant: streets'"
    )
    UNKNOWN_VARIANT = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a variant")
    UNKNOWN_LINE = QT_TRANSLATE_NOOP(
        "Faults", "'{0}' is not a pile; a line starts like 'waste:' or '3:'"
    )
    REPEATED_LINE = QT_TRANSLATE_NOOP("Faults", "a second line for '{0}'")
    NO_SUCH_COLUMN = QT_TRANSLATE_NOOP("Faults", "there is no column {0}; this variant has {1}")
    MISSING_COLUMN = QT_TRANSLATE_NOOP(
        "Faults", "no line for column {0}; write '{1}:' alone if it is empty"
    )
    BAD_PASS = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a pass; this variant has {1}")
    NOT_A_CARD = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a card")
    MISPLACED_UNKNOWN = QT_TRANSLATE_NOOP(
        "Faults", "'?' stands alone for the whole stock, or as '(?)' in a column"
    )
    MISPLACED_FACE_DOWN = QT_TRANSLATE_NOOP(
        "Faults", "face-down cards lie at the start of a column, under a face-up card"
    )
    TOO_MANY_FACE_DOWN = QT_TRANSLATE_NOOP(
        "Faults", "a column of this variant has at most {0} face-down cards"
    )
    THIRD_FOUNDATION = QT_TRANSLATE_NOOP("Faults", "{0} would be a third foundation of its suit")
    THIRD_COPY = QT_TRANSLATE_NOOP("Faults", "a third {0}")
    MISSING_CARD = QT_TRANSLATE_NOOP("Faults", "{0} is missing")
    MISSING_CARDS = QT_TRANSLATE_NOOP("Faults", "{0} are missing")
    TOO_MANY_UNKNOWN = QT_TRANSLATE_NOOP(
        "Faults", "{0} cards are marked '(?)', but only {1} are not listed"
    )


@dataclass(frozen=True, slots=True)
class Fault:
    flaw: Flaw
    arguments: tuple[str | int, ...] = ()
    line: int | None = None

    def __str__(self) -> str:
        words = translate("Faults", self.flaw.value).format(*self.arguments)
        with_line = translate("Faults", "line {line}: {fault}")
        return words if self.line is None else with_line.format(line=self.line, fault=words)

    @property
    def sentence(self) -> str:
        words = str(self)
        return f"{words[0].upper()}{words[1:]}."


class PositionError(ValueError):
    """Position text is faulty. The message names the faults, each with its line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        shown = self.faults if len(self.faults) <= 4 else (*self.faults[:3], self.faults[-1])
        super().__init__("; ".join(map(str, shown)))

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error come back from a worker process."""
        return type(self), (self.faults,)


def write_position(position: Position) -> str:
    """The position as text that `read_position` reads back.

    An unknown card that a move has turned up is written `?`, for someone to fill in.
    """

    def shown(card: Card) -> str:
        return "?" if card in position.unknown else str(card)

    def hidden(card: Card) -> str:
        return f"({shown(card)})"

    tops = sorted(
        (cards[-1] for cards in position.foundations if cards),
        key=lambda card: (card.suit, -card.rank),
    )
    stock_is_known = position.unknown.isdisjoint(position.stock)
    lines: list[list[object]] = [["variant:", position.variant.name]]
    if position.variant.passes > 1:
        lines.append(["pass:", position.pass_number])
    lines.append(["foundations:", *tops])
    lines.append(["stock:", *reversed(position.stock)] if stock_is_known else ["stock: ?"])
    lines.append(["waste:", *map(shown, position.waste)])
    for slot, cards in enumerate(position.columns):
        down = position.face_down[slot]
        lines.append([f"{slot + 1}:", *map(hidden, cards[:down]), *map(shown, cards[down:])])
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


SIZE_LIMIT: Final = 1_000_000

_IGNORED: Final = '\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"“”'
_FULL_WIDTH_OFFSET: Final = ord("\uff21") - ord("A")
# Unicode normalisation would do more, but it takes quadratic time on stacked accents.
_PLAIN: Final = {
    **{code + _FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(map(ord, ",;\uff0c\uff1b\u3001"), ord(" ")),
    **dict.fromkeys(map(ord, _IGNORED)),
}
_DECORATION: Final = re.compile(r"\x1b\[[0-9;]{0,20}m|```[a-z]{0,20}(?=\s|$)|`")
"""A terminal's colours, and the marks that make a code block in a chat."""
_NOTHING: Final = re.compile(r"\(?(?:-+|–|—|empty|none)\)?", re.IGNORECASE)
_LABEL: Final = re.compile(
    r"(?:col(?:umn)? ?)?0?([0-9]{1,3}(?= ?[:.)= ]|$))[ :.)=]*"
    r"|(variant|pass|foundation|stock|waste)s?(?: ?[:=] ?| |$)",
    re.IGNORECASE | re.ASCII,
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
        if _NOTHING.fullmatch(self.rest):
            return []
        joined = re.sub(r"(?<=\w) (?=[♣♠♥♦♧♤♡♢])", "", self.rest)
        words: list[str] = []
        for group, word in re.findall(r"\(([^()]*)\)|([^ ()]+|[()])", joined):
            words += [word] if word else [f"({inner})" for inner in group.split() or [""]]
        return words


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
    # Bytes of another encoding are harmless in a title or a comment, and named in a card.
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if "\0" in text:
        raise PositionError([Fault(Flaw.NOT_TEXT)])
    return text


def labelled_lines(text: str) -> Iterator[Line]:
    """The lines that say anything, without comments and with single spaces between words."""
    # CR CR LF is one break: Windows leaves it when it converts a file twice.
    unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for number, typed in enumerate(_DECORATION.sub("", unified).translate(_PLAIN).split("\n"), 1):
        if not (line := " ".join(typed.partition("#")[0].split())):
            continue
        if match := _LABEL.match(line):
            label = (match[1] or match[2]).lower()
            yield Line(number, label, line[match.end() :].removesuffix("."), ":" in match[0])
        else:
            yield Line(number, "", line, False)


_MOST_FAULTS: Final = 20
_LONGEST_QUOTE: Final = 30
_UNKNOWN: Final = "(?)"


def read_position(text: str | bytes) -> Position:
    """Read position text, or the bytes of a file of it. Raises PositionError.

    With `stock: ?` or `(?)` in the text, the result has `unknown` cards.
    """
    return _Reader(decode(text)).read()


def _is_title(line: Line) -> bool:
    """Above the position, a line may be prose, even "40 thieves, game 3".

    A mistyped pile must not pass for prose, or `stock: ?` would swallow its cards unnoticed.
    """
    if not line.label:
        cards = line.rest.rpartition(":")[2].split()
        return not (cards and all(map(_is_card, cards)))
    if line.has_colon:
        return False
    if line.label in ("variant", "pass"):
        return not (find_variant(line.rest) or line.rest.isdigit())
    enough = all if line.label.isdigit() else any
    return not enough(map(_is_card, line.words))


def _is_card(word: str) -> bool:
    bare = word.strip("()")
    return bare == "?" or find_face(bare) is not None


def _quote(text: str) -> str:
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return shown + ("…" if len(text) > _LONGEST_QUOTE else "")


class _Reader:
    """Gathers every fault that it can, so that someone typing sees them all at once."""

    def __init__(self, text: str) -> None:
        self._faults: list[Fault] = []
        self._copies: Counter[Face] = Counter()
        self._lines: dict[str, Line] = {}
        for line in dropwhile(_is_title, labelled_lines(text)):
            if not line.label:
                self._fault(Flaw.UNKNOWN_LINE, line, _quote(line.rest))
            elif self._lines.setdefault(line.label, line) is not line:
                self._fault(Flaw.REPEATED_LINE, line, line.label)

    def read(self) -> Position:
        variant = self._variant()
        pass_number = self._pass_number(variant)
        foundations = self._foundations()
        piles = {
            label: self._pile(line, variant)
            for label, line in self._lines.items()
            if label not in ("variant", "pass", "foundation")
        }
        unlisted = [card for card in ALL_CARDS if card.deck >= self._copies[card.face]]
        self._check_count(unlisted, sum(pile.count(None) for pile in piles.values()))
        labels = [str(slot + 1) for slot in range(variant.columns)]
        self._check_columns(labels)
        if self._faults:
            raise PositionError(sorted(self._faults, key=lambda f: (f.line is None, f.line)))
        spare = iter(unlisted)

        def filled(label: str) -> Cards:
            return tuple(card or next(spare) for card in piles.get(label, ()))

        columns = tuple(map(filled, labels))
        face_down = tuple(_count_face_down(self._lines[label].words) for label in labels)
        stock = tuple(spare) if self._stock_is_unknown else filled("stock")[::-1]
        waste, unknown = filled("waste"), frozenset(unlisted)
        return Position(
            variant, columns, face_down, stock, waste, foundations, pass_number, unknown
        )

    @property
    def _stock_is_unknown(self) -> bool:
        return "stock" in self._lines and self._lines["stock"].rest == "?"

    def _fault(self, flaw: Flaw, line: Line | None, *arguments: str | int) -> None:
        self._faults.append(Fault(flaw, arguments, line.number if line else None))
        if len(self._faults) == _MOST_FAULTS:
            raise PositionError(self._faults)

    def _variant(self) -> Variant:
        line = self._lines.get("variant")
        if line is None:
            raise PositionError([*self._faults, Fault(Flaw.NO_VARIANT)])
        if variant := find_variant(line.rest):
            return variant
        unknown = Fault(Flaw.UNKNOWN_VARIANT, (_quote(line.rest),), line.number)
        raise PositionError([unknown, *self._faults])

    def _pass_number(self, variant: Variant) -> int:
        line = self._lines.get("pass")
        if line is None:
            return 1
        if line.rest in map(str, range(1, variant.passes + 1)):
            return int(line.rest)
        self._fault(Flaw.BAD_PASS, line, _quote(line.rest), variant.passes)
        return 1

    def _foundations(self) -> tuple[Cards, ...]:
        piles: list[Cards] = [()] * 8
        line = self._lines.get("foundation", Line(0, "", "", False))
        for top in sorted(self._faces(line, line.words), reverse=True):
            slot = 2 * top.suit + bool(piles[2 * top.suit])
            if piles[slot]:
                self._fault(Flaw.THIRD_FOUNDATION, line, str(top))
            else:
                faces = [Face(top.suit, rank + 1) for rank in range(top.rank)]
                piles[slot] = tuple(self._take(face, line) for face in faces)
        return tuple(piles)

    def _pile(self, line: Line, variant: Variant) -> list[Card | None]:
        """A line's cards, with None for each `(?)`."""
        if line.label == "stock" and self._stock_is_unknown:
            return []
        words = line.words
        down = _count_face_down(words) if line.label.isdigit() else 0
        if down > variant.face_down:
            self._fault(Flaw.TOO_MANY_FACE_DOWN, line, variant.face_down)
        elif down and down == len(words):
            self._fault(Flaw.MISPLACED_FACE_DOWN, line)
        cards: list[Card | None] = []
        for index, word in enumerate(words):
            if index >= down and _is_face_down(word):
                self._fault(Flaw.MISPLACED_FACE_DOWN, line)
            if word == _UNKNOWN:
                cards.append(None)
            else:
                bare = word[1:-1] if _is_face_down(word) else word
                cards += [self._take(face, line) for face in self._faces(line, [bare])]
        return cards

    def _faces(self, line: Line, words: list[str]) -> Iterator[Face]:
        for word in words:
            if face := find_face(word):
                yield face
            elif word == "?":
                self._fault(Flaw.MISPLACED_UNKNOWN, line)
            else:
                self._fault(Flaw.NOT_A_CARD, line, _quote(word))

    def _take(self, face: Face, line: Line) -> Card:
        self._copies[face] += 1
        if self._copies[face] > 2:
            self._fault(Flaw.THIRD_COPY, line, str(face))
        return Card(*face, self._copies[face] - 1)

    def _check_columns(self, labels: list[str]) -> None:
        for label, line in self._lines.items():
            if label.isdigit() and label not in labels:
                self._fault(Flaw.NO_SUCH_COLUMN, line, label, len(labels))
        for label in labels:
            if label not in self._lines:
                self._fault(Flaw.MISSING_COLUMN, None, label, label)

    def _check_count(self, unlisted: list[Card], marked: int) -> None:
        if marked > len(unlisted):
            self._fault(Flaw.TOO_MANY_UNKNOWN, None, marked, len(unlisted))
        elif marked < len(unlisted) and not self._stock_is_unknown:
            names = " ".join(map(str, sorted(unlisted)[:8])) + (" …" if len(unlisted) > 8 else "")
            self._fault(Flaw.MISSING_CARDS if len(unlisted) > 1 else Flaw.MISSING_CARD, None, names)


def _is_face_down(word: str) -> bool:
    return word.startswith("(") and word.endswith(")")


def _count_face_down(words: list[str]) -> int:
    return next((n for n, word in enumerate(words) if not _is_face_down(word)), len(words))
