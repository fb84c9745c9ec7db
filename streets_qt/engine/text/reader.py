"""The one reader of a position's lines. It goes on past a fault, to name as many as it can."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from streets_qt.engine.cards import ACE, ALL_CARDS, KING, Card, Face, Suit, find_face, find_rank
from streets_qt.engine.options import ALTERNATE, DEALT, UNLIMITED, Building
from streets_qt.engine.position import Cards, Position, foundations_of
from streets_qt.engine.text.faults import Fault, Flaw, PositionError, quote
from streets_qt.engine.text.house_rules import read_variant_lines
from streets_qt.engine.text.lines import UNKNOWN, Line
from streets_qt.engine.variants import FORTY_THIEVES, Variant

_MOST_FAULTS: Final = 20
_LONGEST_PILE: Final = len(ALL_CARDS) + 1
"""A pile of this many words has a fault among them, so the rest need not be read."""
_SPARE_COPY: Final = (Flaw.SECOND_COPY, Flaw.THIRD_COPY, Flaw.FOURTH_COPY, Flaw.FIFTH_COPY)


class Reader:
    """Holds what the lines say, faults or not. If they name no variant, it goes by the `usual` one.

    Attributes:
        lines: each line by its label.
        draft: the position as far as it can be made out. The unlisted cards are its unknown ones.
    """

    def __init__(self, lines: Iterable[Line], usual: Variant = FORTY_THIEVES) -> None:
        self.lines: dict[str, Line] = {}
        self.move_lines: list[Line] = []
        self._faults: list[Fault] = []
        self._is_past_judging = False
        self._copies: Counter[Face] = Counter()
        self._face_down: dict[str, int] = {}
        self._sort(list(lines))
        try:
            self._variant = read_variant_lines(self.lines)
        except PositionError as error:
            self._variant, self._is_past_judging = usual, True
            self._faults += error.faults
        self._columns = [str(slot + 1) for slot in range(self._variant.columns)]
        self._base = self._read_base()
        self.draft = self._read_position()

    def position(self) -> Position:
        """Give the draft, if it has no fault. Raises PositionError."""
        if self._faults:
            raise PositionError(*sorted(self._faults, key=lambda each: (not each.line, each.line)))
        return self.draft

    def _fault(self, flaw: Flaw, line: Line | None, *arguments: str | int) -> None:
        """Note a fault. Once the variant or its base is in doubt, further ones might be false."""
        if len(self._faults) < _MOST_FAULTS and not self._is_past_judging:
            self._faults.append(Fault(flaw, arguments, line.number if line else 0))

    def _sort(self, lines: list[Line]) -> None:
        """Sort the lines by their labels. Whatever stands above the first label is a title.

        It may mention one card, but none above `stock: ?`, which would hide a mislabelled pile.
        """
        stocks = (line.rest for line in lines if line.label == "stock")
        self._stock_ends_unknown = any(stock.endswith("?") for stock in stocks)
        for line in lines:
            if line.label == "moves":
                self.move_lines.append(line)
            elif line.label:
                if self.lines.setdefault(line.label, line) is not line:
                    self._fault(Flaw.REPEATED_LINE, line, line.label)
            elif self.lines:
                self._fault(Flaw.UNKNOWN_LINE, line, quote(line.rest))
            elif line.cards_mentioned > (0 if self._stock_ends_unknown else 1):
                self._fault(Flaw.CARDS_IN_TITLE, line, quote(line.rest))

    def _read_pass(self) -> int:
        line, passes = self.lines.get("pass"), self._variant.passes
        if line is None:
            return 1
        if re.fullmatch("[1-9][0-9]{0,5}", line.rest) and int(line.rest) <= passes:
            return int(line.rest)
        flaw = Flaw.NOT_A_PASS if passes == UNLIMITED else Flaw.BAD_PASS
        self._fault(flaw, line, quote(line.rest), passes)
        return 1

    def _read_base(self) -> int:
        line, fixed = self.lines.get("base"), self._variant.base
        if (rank := find_rank(line.rest) if line else fixed) and fixed in (DEALT, rank):
            return rank
        if line:
            self._fault(Flaw.BAD_BASE, line, quote(line.rest))
        else:
            self._fault(Flaw.NO_BASE, None)
        self._is_past_judging = True
        return fixed or ACE

    def _read_position(self) -> Position:
        home = self.lines.get("foundations", Line(0, "", ""))
        tops = self._foundation_tops(home)
        # In alternate colours, the cards beneath a top one are those that no other pile has.
        is_by_suit = self._variant.foundation_building is Building.SAME_SUIT
        started = [self._foundation(top, home) for top in tops] if is_by_suit else []
        piles = {
            label: self._pile(line)
            for label, line in self.lines.items()
            if label.isdigit() or label in ("stock", "waste")
        }
        started = started or [self._foundation(top, home) for top in tops]
        unlisted = [card for card in self._variant.cards if card.deck >= self._copies[card.face]]
        self._check_count(sorted(unlisted), sum(pile.count(None) for pile in piles.values()))
        self._check_columns()
        spare = iter(unlisted)

        def filled(label: str) -> Cards:
            return tuple(filter(None, (card or next(spare, None) for card in piles.get(label, ()))))

        columns, stock = tuple(map(filled, self._columns)), filled("stock")[::-1]
        return Position(
            self._variant,
            columns,
            tuple(self._face_down.get(label, 0) for label in self._columns),
            (*spare, *stock) if self._stock_ends_unknown else stock,
            filled("waste"),
            foundations_of(self._variant, (p for p in started if p[0].deck < self._variant.decks)),
            self._read_pass(),
            frozenset(unlisted),
            self._base,
        )

    def _foundation_tops(self, line: Line) -> list[Card]:
        """Read the top cards, with the taller pile of each suit first."""
        faces = [face for word in line.words[:_LONGEST_PILE] if (face := self._face(word, line))]
        is_by_suit = self._variant.foundation_building is Building.SAME_SUIT
        tops: list[Card] = []
        for top in sorted(
            faces, key=lambda f: (f.suit, (f.rank - self._base) % KING), reverse=True
        ):
            if is_by_suit and sum(each.suit == top.suit for each in tops) == self._variant.decks:
                self._fault(Flaw.SPARE_FOUNDATION, line, str(top))
            else:
                tops.append(self._take(top, line))
        return tops

    def _foundation(self, top: Card, line: Line) -> Cards:
        cards, building = [top], self._variant.foundation_building
        while (above := cards[-1]).rank != self._base:
            rank = (above.rank - 2) % KING + 1
            faces = (Face(suit, rank) for suit in Suit if building.allows(above.suit, suit))
            cards.append(self._take(min(faces, key=self._copies.__getitem__), line))
        return tuple(reversed(cards))

    def _pile(self, line: Line) -> list[Card | None]:
        """Read a line's cards, with None for each `(?)`."""
        if line.label == "stock":
            line = line._replace(rest=line.rest.rstrip("? "))
        words = line.words[:_LONGEST_PILE]
        rows = [row for row, word in enumerate(words) if word[0] + word[-1] == "()"]
        if rows:
            self._face_down[line.label] = rows[-1] + 1
            self._check_face_down(line, rows, len(words))
        cards: list[Card | None] = []
        for row, word in enumerate(words):
            if word == UNKNOWN:
                cards.append(None)
            elif face := self._face(word[1:-1] if row in rows else word, line):
                cards.append(self._take(face, line))
        return cards

    def _face(self, word: str, line: Line) -> Face | None:
        if not (face := find_face(word)):
            flaw = Flaw.MISPLACED_UNKNOWN if word == "?" else Flaw.NOT_A_CARD
            self._fault(flaw, line, quote(word))
        return face

    def _take(self, face: Face, line: Line) -> Card:
        self._copies[face] += 1
        if self._copies[face] > self._variant.decks:
            self._fault(_SPARE_COPY[self._variant.decks - 1], line, str(face))
        return Card(*face, self._copies[face] - 1)

    def _check_face_down(self, line: Line, rows: list[int], length: int) -> None:
        """The face-down cards of a column are the first of those that were dealt so."""
        if line.label not in self._columns:
            if not line.label.isdigit():
                self._fault(Flaw.MISPLACED_FACE_DOWN, line)
            return
        variant, step = self._variant, self._variant.face_down_step
        dealt = variant.face_down_rows(variant.depths[int(line.label) - 1])
        if not dealt:
            self._fault(Flaw.NONE_FACE_DOWN, line, line.label)
        elif rows != list(range(step - 1, length - 1, step)[: len(rows)]):
            is_alternate = variant.face_down == ALTERNATE
            self._fault(Flaw.NOT_ALTERNATE if is_alternate else Flaw.MISPLACED_FACE_DOWN, line)
        elif len(rows) > len(dealt):
            self._fault(Flaw.TOO_MANY_FACE_DOWN, line, line.label, len(dealt))

    def _check_columns(self) -> None:
        for label, line in self.lines.items():
            if label.isdigit() and label not in self._columns:
                self._fault(Flaw.NO_SUCH_COLUMN, line, label, len(self._columns))
        for label in self._columns:
            if label not in self.lines:
                self._fault(Flaw.MISSING_COLUMN, None, label, label)

    def _check_count(self, unlisted: list[Card], marked: int) -> None:
        if marked > len(unlisted):
            self._fault(Flaw.TOO_MANY_UNKNOWN, None, marked, len(unlisted))
        elif marked < len(unlisted) and not self._stock_ends_unknown:
            flaw, arguments, _ = missing(unlisted)
            self._fault(flaw, None, *arguments)


def missing(cards: Sequence[Card]) -> Fault:
    names = " ".join(map(str, cards[:8])) + (" …" if len(cards) > 8 else "")
    return Fault(Flaw.MISSING_CARDS if len(cards) > 1 else Flaw.MISSING_CARD, (names,))
