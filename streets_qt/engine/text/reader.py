"""The one reader of a position's lines. It goes on past a fault, to name as many as it can."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from streets_qt.engine.cards import ACE, ALL_CARDS, KING, Card, Face, Suit, find_face, find_rank
from streets_qt.engine.deals import layout_of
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


class Entry(NamedTuple):
    """A card as it is listed. `card` is None for `(?)`."""

    card: Card | None
    is_face_down: bool = False


class Reader:
    """What the lines say, faults or not. If they name no variant, it goes by the `usual` one.

    Attributes:
        lines: each line by its label.
        piles: each pile's cards by its label. Those of the foundations are their top cards.
        unlisted: the cards that no pile has.
    """

    def __init__(self, lines: Iterable[Line], usual: Variant = FORTY_THIEVES) -> None:
        self.lines: dict[str, Line] = {}
        self.move_lines: list[Line] = []
        self._faults: list[Fault] = []
        self._is_past_judging = False
        self._copies: Counter[Face] = Counter()
        self._sort(list(lines))
        try:
            self.variant = read_variant_lines(self.lines)
        except PositionError as error:
            self.variant, self._is_past_judging = usual, True
            self._faults += error.faults
        self._pass_number, self.base = self._read_pass(), self._read_base()
        self._read_piles()
        self.unlisted = [c for c in self.variant.cards if c.deck >= self._copies[c.face]]
        self._check_count()
        self._check_columns()

    def position(self) -> Position:
        """The position, with the unlisted cards in the unknown places. Raises PositionError."""
        if self._faults:
            raise PositionError(*sorted(self._faults, key=lambda each: (not each.line, each.line)))
        spare = iter(self.unlisted)

        def filled(label: str) -> Cards:
            return tuple(entry.card or next(spare) for entry in self.piles.get(label, ()))

        rows = (_face_down_rows(self.piles[label]) for label in self._column_labels)
        return Position(
            self.variant,
            tuple(map(filled, self._column_labels)),
            tuple(max(each, default=-1) + 1 for each in rows),
            tuple(spare) if self._stock_is_unknown else filled("stock")[::-1],
            filled("waste"),
            foundations_of(self.variant, self._foundations),
            self._pass_number,
            frozenset(self.unlisted),
            self.base,
        )

    @property
    def _column_labels(self) -> list[str]:
        return [str(slot + 1) for slot in range(self.variant.columns)]

    def _fault(self, flaw: Flaw, line: Line | None, *arguments: str | int) -> None:
        """Without the variant or its base, any further fault might be a false one."""
        if len(self._faults) < _MOST_FAULTS and not self._is_past_judging:
            self._faults.append(Fault(flaw, arguments, line.number if line else 0))

    def _sort(self, lines: list[Line]) -> None:
        """Whatever stands above the first label is a title.

        It may mention one card, but none above `stock: ?`, which would hide a mislabelled pile.
        """
        stocks = (set(line.rest) for line in lines if line.label == "stock")
        self._stock_is_unknown = {"?"} in stocks
        for line in lines:
            if line.label == "moves":
                self.move_lines.append(line)
            elif line.label:
                if self.lines.setdefault(line.label, line) is not line:
                    self._fault(Flaw.REPEATED_LINE, line, line.label)
            elif self.lines:
                self._fault(Flaw.UNKNOWN_LINE, line, quote(line.rest))
            elif line.cards_mentioned > (0 if self._stock_is_unknown else 1):
                self._fault(Flaw.CARDS_IN_TITLE, line, quote(line.rest))

    def _read_pass(self) -> int:
        line, passes = self.lines.get("pass"), self.variant.passes
        if line is None:
            return 1
        if re.fullmatch("[1-9][0-9]{0,5}", line.rest) and int(line.rest) <= passes:
            return int(line.rest)
        flaw = Flaw.NOT_A_PASS if passes == UNLIMITED else Flaw.BAD_PASS
        self._fault(flaw, line, quote(line.rest), passes)
        return 1

    def _read_base(self) -> int:
        line, fixed = self.lines.get("base"), self.variant.base
        if (rank := find_rank(line.rest) if line else fixed) and fixed in (DEALT, rank):
            return rank
        if line:
            self._fault(Flaw.BAD_BASE, line, quote(line.rest))
        else:
            self._fault(Flaw.NO_BASE, None)
        self._is_past_judging = True
        return fixed or ACE

    def _read_piles(self) -> None:
        home = self.lines.get("foundations", Line(0, "", ""))
        is_by_suit = self.variant.foundation_building is Building.SAME_SUIT
        faces = [face for word in home.words[:_LONGEST_PILE] if (face := self._face(word, home))]
        tops: list[Card] = []
        for top in sorted(faces, key=lambda f: (f.suit, (f.rank - self.base) % KING), reverse=True):
            if is_by_suit and sum(each.suit == top.suit for each in tops) == self.variant.decks:
                self._fault(Flaw.SPARE_FOUNDATION, home, str(top))
            else:
                tops.append(self._take(top, home))
        # In alternate colours, the cards beneath a top one are those that no other pile has.
        started = [self._foundation(top, home) for top in tops] if is_by_suit else []
        self.piles = {
            label: self._pile(line)
            for label, line in self.lines.items()
            if label.isdigit() or label in ("stock", "waste")
        }
        self._foundations = started or [self._foundation(top, home) for top in tops]
        self.piles["foundations"] = [Entry(top) for top in sorted(tops)]

    def _foundation(self, top: Card, line: Line) -> Cards:
        cards, building = [top], self.variant.foundation_building
        while (above := cards[-1]).rank != self.base:
            rank = (above.rank - 2) % KING + 1
            faces = (Face(suit, rank) for suit in Suit if building.allows(above.suit, suit))
            cards.append(self._take(min(faces, key=self._copies.__getitem__), line))
        return tuple(reversed(cards))

    def _pile(self, line: Line) -> list[Entry]:
        if line.label == "stock" and self._stock_is_unknown:
            return []
        pile: list[Entry] = []
        words = line.words[:_LONGEST_PILE]
        for word in words:
            is_face_down = word[0] + word[-1] == "()"
            if word == UNKNOWN:
                pile.append(Entry(None, is_face_down))
            elif face := self._face(word[1:-1] if is_face_down else word, line):
                pile.append(Entry(self._take(face, line), is_face_down))
        if len(pile) == len(words) and _face_down_rows(pile):
            self._check_face_down(line, pile)
        return pile

    def _face(self, word: str, line: Line) -> Face | None:
        if not (face := find_face(word)):
            flaw = Flaw.MISPLACED_UNKNOWN if word == "?" else Flaw.NOT_A_CARD
            self._fault(flaw, line, quote(word))
        return face

    def _take(self, face: Face, line: Line) -> Card:
        self._copies[face] += 1
        if self._copies[face] > self.variant.decks:
            self._fault(_SPARE_COPY[self.variant.decks - 1], line, str(face))
        return Card(*face, self._copies[face] - 1)

    def _check_face_down(self, line: Line, pile: list[Entry]) -> None:
        """The face-down cards of a column are the first of those that were dealt so."""
        rows, is_column = _face_down_rows(pile), line.label in self._column_labels
        dealt = layout_of(self.variant).face_down_rows(int(line.label) - 1) if is_column else ()
        if rows == list(dealt[: len(rows)]) and not pile[-1].is_face_down:
            return
        if dealt and self.variant.face_down == ALTERNATE:
            self._fault(Flaw.NOT_ALTERNATE, line)
        elif is_column and rows[: len(dealt) + 1] == list(range(len(dealt) + 1)):
            self._fault(Flaw.TOO_MANY_FACE_DOWN, line, len(dealt))
        elif is_column or not line.label.isdigit():
            self._fault(Flaw.MISPLACED_FACE_DOWN, line)

    def _check_columns(self) -> None:
        labels = self._column_labels
        for label, line in self.lines.items():
            if label.isdigit() and label not in labels:
                self._fault(Flaw.NO_SUCH_COLUMN, line, label, len(labels))
        for label in labels:
            if label not in self.lines:
                self._fault(Flaw.MISSING_COLUMN, None, label, label)

    def _check_count(self) -> None:
        marked = sum(not entry.card for pile in self.piles.values() for entry in pile)
        unlisted = sorted(self.unlisted)
        if marked > len(unlisted):
            self._fault(Flaw.TOO_MANY_UNKNOWN, None, marked, len(unlisted))
        elif marked < len(unlisted) and not self._stock_is_unknown:
            names = " ".join(map(str, unlisted[:8])) + (" …" if len(unlisted) > 8 else "")
            self._fault(Flaw.MISSING_CARDS if len(unlisted) > 1 else Flaw.MISSING_CARD, None, names)


def _face_down_rows(pile: list[Entry]) -> list[int]:
    return [row for row, entry in enumerate(pile) if entry.is_face_down]
