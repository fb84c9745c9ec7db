"""Reading position text, however it was typed."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile
from typing import Final

from streets_qt.engine.cards import ALL_CARDS, Card, Face, find_face
from streets_qt.engine.faults import Fault, Flaw, PositionError
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.typed_text import Line, decode, labelled_lines
from streets_qt.engine.variants import Variant, find_variant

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
