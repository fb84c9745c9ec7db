"""Position text: writing it, and reading it, with any moves after it, with every fault named."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from streets_qt.engine.cards import ALL_CARDS, Card, Face, find_face
from streets_qt.engine.moves import FOUNDATIONS, Move
from streets_qt.engine.observation import turned_unknown_card
from streets_qt.engine.other_programs import as_position_text
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.position_faults import Fault, Flaw, PositionError
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.typed_text import UNKNOWN, Line, decode, labelled_lines, quote, split_cards
from streets_qt.engine.variants import Variant, find_variant

MOST_MOVES: Final = 10_000
_MOST_FAULTS: Final = 20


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


def read_position(text: str | bytes) -> Position:
    """Read position text, or the bytes of a file of it. Raises PositionError.

    With `stock: ?` or `(?)` in the text, the result has `unknown` cards. Game text gives the
    position after its last move. A board of PySolFC's or Solvitaire's is read too, if a line
    `variant:` stands above it.
    """
    opening, line = read_opening_and_line(text)
    return opening.after_line(line)


def read_opening_and_line(text: str | bytes) -> tuple[Position, tuple[Move, ...]]:
    """The position that is written out, and the legal moves that follow it, if any."""
    text = decode(text)
    board = as_position_text(text)
    try:
        reader = _Reader(board.text if board else text)
        position = reader.read()
    except PositionError as error:
        if board is None or board.keeps_lines:
            raise
        raise PositionError(replace(fault, line=None) for fault in error.faults) from error
    variant = position.variant
    room = len(ALL_CARDS) - variant.columns * variant.depth - len(position.waste)
    # No card ever joins the stock and the waste, so more than were dealt means one was left out.
    # A waste that is too long by itself shows a position that was made up, and not copied.
    if 0 <= room < len(position.stock) and position.unknown.issuperset(position.stock):
        raise PositionError([Fault(Flaw.TOO_MANY_MISSING, (len(position.stock), room))])
    return position, tuple(_read_moves(position, reader.move_lines))


def read_any_position(text: str | bytes) -> Position:
    """A position with an unknown stock of any size, as a stored game may have."""
    return _Reader(decode(text)).read()


def _read_moves(position: Position, lines: list[Line]) -> Iterator[Move]:
    words = [(word, line.number) for line in lines for word in line.move_words]
    if len(words) > MOST_MOVES:
        raise PositionError([Fault(Flaw.TOO_MANY_MOVES, (len(words), MOST_MOVES))])
    for number, (word, line) in enumerate(words, 1):
        try:
            position = position.after(move := Move.parse(word))
        except IllegalMoveError as error:
            raise PositionError([Fault(Flaw.ILLEGAL_MOVE, (number, str(error)), line)]) from error
        except ValueError as error:
            raise PositionError([Fault(Flaw.NOT_A_MOVE, (number, quote(word)), line)]) from error
        if position.unknown and turned_unknown_card(position):
            raise PositionError([Fault(Flaw.MOVE_SHOWS_UNKNOWN, (number, str(move)), line)])
        yield move


class _Reader:
    """Gathers every fault that it can, so that someone typing sees them all at once."""

    def __init__(self, text: str) -> None:
        self._faults: list[Fault] = []
        self._copies: Counter[Face] = Counter()
        self._lines: dict[str, Line] = {}
        lines = list(labelled_lines(text))
        first = next((n for n, line in enumerate(lines) if _names_a_pile(line)), len(lines))
        self._stock_is_unknown = any(
            line.label == "stock" and set(line.rest) == {"?"} for line in lines
        )
        for line in lines[:first]:
            if _lists_cards(line, stock_is_unknown=self._stock_is_unknown):
                self._fault(Flaw.CARDS_IN_TITLE, line, quote(line.rest))
        self.move_lines: list[Line] = []
        label = ""
        for line in lines[first:]:
            label = line.label or label
            if label == "move":
                self.move_lines.append(line)
            elif not line.label:
                self._fault(Flaw.UNKNOWN_LINE, line, quote(line.rest))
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
        unknown = Fault(Flaw.UNKNOWN_VARIANT, (quote(line.rest),), line.number)
        raise PositionError([unknown, *self._faults])

    def _pass_number(self, variant: Variant) -> int:
        line = self._lines.get("pass")
        if line is None:
            return 1
        if line.rest in map(str, range(1, variant.passes + 1)):
            return int(line.rest)
        self._fault(Flaw.BAD_PASS, line, quote(line.rest), variant.passes)
        return 1

    def _foundations(self) -> tuple[Cards, ...]:
        piles: list[Cards] = [()] * len(FOUNDATIONS)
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
            if word == UNKNOWN:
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
                self._fault(Flaw.NOT_A_CARD, line, quote(word))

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


def _names_a_pile(line: Line) -> bool:
    """Above the position, a line may be prose that only looks so, such as "40 thieves, game 3"."""
    if line.label == "move":
        return any(re.fullmatch(r"d|\w+\W?-\w+", word.lower()) for word in line.move_words[:1])
    if line.has_colon or not line.label:
        return line.has_colon
    if line.label in ("variant", "pass"):
        return bool(find_variant(line.rest)) or line.rest.isdigit()
    cards = [_is_card(word) for word in line.words]
    return all(cards) or sum(cards) > line.label.isdigit()


def _lists_cards(line: Line, *, stock_is_unknown: bool) -> bool:
    """Whether a line that stands where a title may has cards in it.

    A title may mention one. But not above `stock: ?`, which would take in a misread pile unnoticed.
    """
    words = line._replace(rest=re.sub(r"[.:=!]", " ", line.rest)).words
    # "As" and "ad" are cards too, so a plain word counts only among those that end the line.
    ending = next((n for n, word in enumerate(reversed(words)) if not _is_card(word)), len(words))
    certain = sum(_is_card(word) and (word.isupper() or not word.isalpha()) for word in words)
    is_all_cards = 0 < ending == len(line.rest.rpartition(":")[2].split())
    return is_all_cards or max(ending, certain) > (0 if stock_is_unknown else 1)


def _is_card(word: str) -> bool:
    return word in ("?", UNKNOWN) or bool(split_cards(word.strip("()")))
