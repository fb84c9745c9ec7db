"""Position text that is still being typed: what it says so far, faults or not."""

from collections import Counter
from typing import NamedTuple

from streets_qt.engine.cards import ALL_CARDS, Face, find_face
from streets_qt.engine.typed_text import UNKNOWN, labelled_lines
from streets_qt.engine.variants import Variant, find_variant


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

    @property
    def left(self) -> Counter[Face]:
        """The cards that are not listed yet."""
        left = Counter(card.face for card in ALL_CARDS)
        for label, pile in self.piles.items():
            for face in filter(None, (card.face for card in pile.cards)):
                lowest = 1 if label == "foundation" else face.rank
                left.subtract(Face(face.suit, rank) for rank in range(lowest, face.rank + 1))
        return +left

    def label_at(self, line: int) -> str | None:
        return next((label for label, pile in self.piles.items() if pile.line == line), None)


def read_draft(text: str, usual: Variant) -> Draft:
    """Whatever is not a card is passed over."""
    variant, piles = usual, dict[str, DraftPile]()
    for line in labelled_lines(text):
        if line.label == "variant":
            variant = find_variant(line.rest) or usual
        elif line.label not in ("", "pass", "move", *piles):
            words = line.words[: len(ALL_CARDS)]
            cards = (Entry(find_face(word.strip("()")), word[0] == "(") for word in words)
            known = (c for c, word in zip(cards, words, strict=True) if c.face or word == UNKNOWN)
            piles[line.label] = DraftPile(line.number, tuple(known))
    return Draft(variant, piles)
