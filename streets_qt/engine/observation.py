"""What a player knows, and how an unknown card becomes known."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import Move
from streets_qt.engine.position import Cards, Position


@dataclass(frozen=True, slots=True, init=False)
class Observation:
    """A position as its player sees it: `Observation(position)`.

    `position` has the unseen cards in sorted order, so that nothing of their real order is left.
    Twins are numbered afresh too, since a seen card's number can tell where its twin was listed.
    """

    position: Position

    def __init__(self, position: Position) -> None:
        unseen = unseen_cards(position)
        masked = _exchange(position, dict(zip(unseen, sorted(unseen), strict=True)))
        numbered = _numbered_in_order(masked)
        unknown = frozenset(numbered[card] for card in unseen)
        object.__setattr__(self, "position", replace(_exchange(masked, numbered), unknown=unknown))


def unseen_cards(position: Position) -> Cards:
    """The face-down cards, and the stock unless the player has been through it once."""
    hidden = [
        card
        for cards, count in zip(position.columns, position.face_down, strict=True)
        for card in cards[:count]
    ]
    seen_before = position.pass_number > 1
    hidden += [card for card in position.stock if not seen_before or card in position.unknown]
    return tuple(hidden)


def shows_a_card(before: Position, after: Position) -> bool:
    """Whether the moves between two positions turn up a card that the player had not seen."""
    return len(unseen_cards(after)) < len(unseen_cards(before))


def until_unseen(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """A line as far as the move that shows a card which the player has not seen."""
    unseen = len(unseen_cards(position))
    for length, move in enumerate(line if unseen else (), 1):
        position = position.after(move)
        if len(unseen_cards(position)) < unseen:
            return tuple(line[:length])
    return tuple(line)


def turned_unknown_card(position: Position) -> Card | None:
    """The stand-in for a card that has just been turned up and has yet to be named, if any."""
    tops = (cards[-1] for cards in (position.waste, *position.columns) if cards)
    return next((card for card in tops if card in position.unknown), None)


def name_card(position: Position, stand_in: Card, face: Face) -> Position:
    """Say which card really lies where the unknown `stand_in` does."""
    card = min((card for card in position.unknown if card.face == face), default=None)
    if card is None:
        raise ValueError(f"both {face} have been seen already")
    named = _exchange(position, {stand_in: card, card: stand_in})
    return replace(named, unknown=position.unknown - {card})


def _numbered_in_order(position: Position) -> dict[Card, Card]:
    numbered: dict[Card, Card] = {}
    for pile in position.piles:
        for card in position.cards(pile):
            numbered[card] = Card(card.suit, card.rank, int(card.twin in numbered))
    return numbered


def _exchange(position: Position, others: Mapping[Card, Card]) -> Position:
    def exchanged(cards: Cards) -> Cards:
        return tuple(others.get(card, card) for card in cards)

    return replace(
        position,
        columns=tuple(map(exchanged, position.columns)),
        stock=exchanged(position.stock),
        waste=exchanged(position.waste),
        foundations=tuple(map(exchanged, position.foundations)),
    )
