"""The cards, of up to four decks."""

from enum import IntEnum
from typing import Final, NamedTuple

from streets_qt.translation import translate

ACE: Final = 1
KING: Final = 13
MOST_DECKS: Final = 4
RANK_LETTERS: Final = "A23456789TJQK"
SUIT_LETTERS: Final = "CSHD"
SUIT_SYMBOLS: Final = "♣♠♥♦"


class Suit(IntEnum):
    """The suits, in the order of the foundations."""

    CLUBS = 0
    SPADES = 1
    HEARTS = 2
    DIAMONDS = 3

    @property
    def is_red(self) -> bool:
        return self >= Suit.HEARTS


class Face(NamedTuple):
    """What is printed on a card, and so what twins share. `str()` gives `TH`."""

    suit: Suit
    rank: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    @property
    def label(self) -> str:
        """The face as a player reads it: `10♥`."""
        return RANK_LETTERS[self.rank - 1].replace("T", "10") + SUIT_SYMBOLS[self.suit]


class Card(NamedTuple):
    """One card. `deck` counts from 0 and tells twins apart, and the rules ignore it."""

    suit: Suit
    rank: int
    deck: int

    def __str__(self) -> str:
        return str(self.face)

    @property
    def face(self) -> Face:
        return Face(self.suit, self.rank)

    def is_twin_of(self, other: "Card") -> bool:
        return self != other and self[:2] == other[:2]


FACES: Final = tuple(Face(suit, rank) for suit in Suit for rank in range(ACE, KING + 1))
ALL_CARDS: Final = tuple(Card(*face, deck) for deck in range(MOST_DECKS) for face in FACES)

_SPELLINGS: Final = {
    rank + suit: face
    for face in FACES
    for rank in (str(face)[0], face.label[:-1])
    for suit in (str(face)[1], face.label[-1], "♧♤♡♢"[face.suit])
}


def find_face(text: str) -> Face | None:
    """The face that `TH`, `10h` or `10♥` names, if any."""
    return _SPELLINGS.get(text.upper())


def find_rank(text: str) -> int | None:
    """The rank that `T`, `10` or `k` names, if any."""
    face = find_face(text + SUIT_LETTERS[0])
    return face.rank if face else None


def rank_name(rank: int) -> str:
    return {
        ACE: translate("Words", "ace"),
        KING - 2: translate("Words", "jack"),
        KING - 1: translate("Words", "queen"),
        KING: translate("Words", "king"),
    }.get(rank, str(rank))
