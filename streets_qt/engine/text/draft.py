"""Position text that is still being typed: what it says so far, faults or not."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from streets_qt.engine.cards import ACE, ALL_CARDS, KING, Face, find_face, find_rank
from streets_qt.engine.options import Building
from streets_qt.engine.text.house_rules import read_rules_line
from streets_qt.engine.text.lines import UNKNOWN, labelled_lines
from streets_qt.engine.variants import RulesError, Variant, find_variant


class Entry(NamedTuple):
    """`face` is None for a card that is not known."""

    face: Face | None
    is_face_down: bool


class DraftPile(NamedTuple):
    line: int
    cards: tuple[Entry, ...]


class Draft(NamedTuple):
    """`piles` goes by label: `foundation`, `stock`, `waste`, or a column's number."""

    variant: Variant
    piles: dict[str, DraftPile]
    base: int

    @property
    def left(self) -> Counter[Face]:
        """The cards that are not listed yet."""
        left = Counter(card.face for card in self.variant.cards)
        is_by_suit = self.variant.foundation_building is Building.SAME_SUIT
        for label, pile in self.piles.items():
            for face in filter(None, (card.face for card in pile.cards)):
                below = (
                    (face.rank - self.base) % KING if label == "foundation" and is_by_suit else 0
                )
                ranks = ((face.rank - 1 - lower) % KING + 1 for lower in range(below + 1))
                left.subtract(Face(face.suit, rank) for rank in ranks)
        return +left

    def label_at(self, line: int) -> str | None:
        return next((label for label, pile in self.piles.items() if pile.line == line), None)


def read_draft(text: str, usual: Variant) -> Draft:
    """Whatever is not a card is passed over."""
    variant, base, piles = usual, None, dict[str, DraftPile]()
    for line in labelled_lines(text):
        if line.label == "variant":
            variant = find_variant(line.rest) or variant
        elif line.label == "rule":
            with suppress(RulesError):
                variant = read_rules_line(line.rest)
        elif line.label == "base":
            base = find_rank(line.rest)
        elif line.label not in ("", "pass", "move", *piles):
            words = line.words[: len(ALL_CARDS)]
            cards = (Entry(find_face(word.strip("()")), word[0] == "(") for word in words)
            known = (c for c, word in zip(cards, words, strict=True) if c.face or word == UNKNOWN)
            piles[line.label] = DraftPile(line.number, tuple(known))
    return Draft(variant, piles, variant.base or base or ACE)
