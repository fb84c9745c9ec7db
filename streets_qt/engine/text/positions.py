"""Position text: writing it, and reading it, with any moves after it, with every fault named."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from streets_qt.engine.cards import KING, RANK_LETTERS, Card, Face, Suit, find_face, find_rank
from streets_qt.engine.moves import Move
from streets_qt.engine.observation import turned_unknown_card
from streets_qt.engine.options import ALTERNATE, DEALT, UNLIMITED, Building
from streets_qt.engine.position import Cards, Position, foundations_of
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.text.faults import Fault, Flaw, PositionError
from streets_qt.engine.text.house_rules import HOUSE, is_house, read_rules_line, rules_line
from streets_qt.engine.text.lines import UNKNOWN, Line, decode, labelled_lines, quote, split_cards
from streets_qt.engine.text.other_programs import as_position_text
from streets_qt.engine.variants import RulesError, Variant, find_variant

MOST_MOVES: Final = 10_000
_MOST_FAULTS: Final = 20
HEADINGS: Final = ("variant", "rule", "pass", "base")
"""The labels of the lines that list no cards."""
_SPARE_COPY: Final = (Flaw.SECOND_COPY, Flaw.THIRD_COPY, Flaw.FOURTH_COPY, Flaw.FIFTH_COPY)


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
        key=lambda card: (card.suit, -position.height_for(card)),
    )
    stock_is_known = position.unknown.isdisjoint(position.stock)
    lines: list[list[object]] = [[line] for line in variant_lines(position.variant)]
    if position.variant.passes > 1:
        lines.append(["pass:", position.pass_number])
    if position.variant.base == DEALT:
        lines.append(["base:", RANK_LETTERS[position.base - 1]])
    lines.append(["foundations:", *tops])
    lines.append(["stock:", *reversed(position.stock)] if stock_is_known else ["stock: ?"])
    lines.append(["waste:", *map(shown, position.waste)])
    for slot, cards in enumerate(position.columns):
        down = position.face_down_rows(slot)
        words = (hidden(card) if row in down else shown(card) for row, card in enumerate(cards))
        lines.append([f"{slot + 1}:", *words])
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def variant_lines(variant: Variant) -> list[str]:
    if is_house(variant):
        return [f"variant: {HOUSE}", f"rules: {rules_line(variant)}".rstrip()]
    return [f"variant: {variant.name}"]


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
    room = position.variant.stock_size - len(position.waste)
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
        self._variant = variant = self._read_variant()
        pass_number, self._base = self._pass_number(), self._read_base()
        home = self._lines.get("foundation", Line(0, "", "", False))
        tops = self._foundation_tops(home)
        # In alternate colours, the cards beneath a top one are those that no other pile has.
        is_by_suit = variant.foundation_building is Building.SAME_SUIT
        started = [self._foundation(top, home) for top in tops] if is_by_suit else []
        piles = {
            label: self._pile(line)
            for label, line in self._lines.items()
            if label not in (*HEADINGS, "foundation")
        }
        started = started or [self._foundation(top, home) for top in tops]
        unlisted = [card for card in variant.cards if card.deck >= self._copies[card.face]]
        self._check_count(unlisted, sum(pile.count(None) for pile in piles.values()))
        labels = [str(slot + 1) for slot in range(variant.columns)]
        self._check_columns(labels)
        if self._faults:
            raise PositionError(sorted(self._faults, key=lambda f: (f.line is None, f.line)))
        spare = iter(unlisted)

        def filled(label: str) -> Cards:
            return tuple(card or next(spare) for card in piles.get(label, ()))

        columns = tuple(map(filled, labels))
        rows = (_face_down_rows(self._lines[label].words) for label in labels)
        face_down = tuple(max(each, default=-1) + 1 for each in rows)
        stock = tuple(spare) if self._stock_is_unknown else filled("stock")[::-1]
        waste, unknown = filled("waste"), frozenset(unlisted)
        foundations = foundations_of(variant, started)
        return Position(
            variant, columns, face_down, stock, waste, foundations, pass_number, unknown, self._base
        )

    def _fault(self, flaw: Flaw, line: Line | None, *arguments: str | int) -> None:
        self._faults.append(Fault(flaw, arguments, line.number if line else None))
        if len(self._faults) == _MOST_FAULTS:
            raise PositionError(self._faults)

    def _read_variant(self) -> Variant:
        line, rules = self._lines.get("variant"), self._lines.get("rule")
        if line is None:
            raise PositionError([*self._faults, Fault(Flaw.NO_VARIANT)])
        if variant := find_variant(line.rest):
            if rules:
                self._fault(Flaw.RULES_OF_A_VARIANT, rules)
            return variant
        if line.rest.lower() not in (HOUSE, f"{HOUSE} rules"):
            fault = Fault(Flaw.UNKNOWN_VARIANT, (quote(line.rest),), line.number)
        elif rules is None:
            fault = Fault(Flaw.NO_RULES, (), line.number)
        else:
            try:
                return read_rules_line(rules.rest)
            except RulesError as error:
                fault = Fault(Flaw.BAD_RULES, (str(error),), rules.number)
        raise PositionError([fault, *self._faults])

    def _pass_number(self) -> int:
        line, passes = self._lines.get("pass"), self._variant.passes
        if line is None:
            return 1
        if re.fullmatch("[1-9][0-9]{0,5}", line.rest) and int(line.rest) <= passes:
            return int(line.rest)
        flaw = Flaw.NOT_A_PASS if passes == UNLIMITED else Flaw.BAD_PASS
        self._fault(flaw, line, quote(line.rest), passes)
        return 1

    def _read_base(self) -> int:
        """Without it, the foundations could not be read."""
        line, fixed = self._lines.get("base"), self._variant.base
        if line is None and fixed == DEALT:
            raise PositionError([*self._faults, Fault(Flaw.NO_BASE)])
        if line is None:
            return fixed
        if (rank := find_rank(line.rest)) and fixed in (DEALT, rank):
            return rank
        raise PositionError([*self._faults, Fault(Flaw.BAD_BASE, (quote(line.rest),), line.number)])

    def _foundation_tops(self, line: Line) -> list[Card]:
        """Of each suit, the taller first."""
        tops: list[Face] = []
        is_by_suit = self._variant.foundation_building is Building.SAME_SUIT
        for top in sorted(self._faces(line, line.words), key=self._suit_and_height, reverse=True):
            if is_by_suit and sum(each.suit == top.suit for each in tops) == self._variant.decks:
                self._fault(Flaw.SPARE_FOUNDATION, line, str(top))
            else:
                tops.append(top)
        return [self._take(top, line) for top in tops]

    def _suit_and_height(self, face: Face) -> tuple[Suit, int]:
        return face.suit, (face.rank - self._base) % KING

    def _foundation(self, top: Card, line: Line) -> Cards:
        cards, building = [top], self._variant.foundation_building
        while (above := cards[-1]).rank != self._base:
            rank = (above.rank - 2) % KING + 1
            faces = (Face(suit, rank) for suit in Suit if building.allows(above.suit, suit))
            cards.append(self._take(min(faces, key=self._copies.__getitem__), line))
        return tuple(reversed(cards))

    def _check_face_down(self, line: Line, rows: list[int]) -> None:
        dealt = self._variant.face_down_rows if line.label.isdigit() else range(0)
        if rows == list(dealt[: len(rows)]) and len(line.words) - 1 not in rows:
            return
        if dealt and self._variant.face_down == ALTERNATE:
            self._fault(Flaw.NOT_ALTERNATE, line)
        elif line.label.isdigit() and rows[: len(dealt) + 1] == list(range(len(dealt) + 1)):
            self._fault(Flaw.TOO_MANY_FACE_DOWN, line, len(dealt))
        else:
            self._fault(Flaw.MISPLACED_FACE_DOWN, line)

    def _pile(self, line: Line) -> list[Card | None]:
        """A line's cards, with None for each `(?)`."""
        if line.label == "stock" and self._stock_is_unknown:
            return []
        words = line.words
        if rows := _face_down_rows(words):
            self._check_face_down(line, rows)
        cards: list[Card | None] = []
        for word in words:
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
        if self._copies[face] > self._variant.decks:
            self._fault(_SPARE_COPY[self._variant.decks - 1], line, str(face))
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


def _face_down_rows(words: list[str]) -> list[int]:
    return [row for row, word in enumerate(words) if _is_face_down(word)]


def _names_a_pile(line: Line) -> bool:
    """Above the position, a line may be prose that only looks so, such as "40 thieves, game 3"."""
    if line.label == "move":
        return any(re.fullmatch(r"d|\w+\W?-\w+", word.lower()) for word in line.move_words[:1])
    if line.label == "rule":
        return "=" in line.rest
    if line.label == "base":
        return bool(find_rank(line.rest))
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
