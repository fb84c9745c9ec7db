"""What a player knows, and how an unknown card becomes known."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import Move
from streets_qt.engine.options import Building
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
        masked = with_cards_exchanged(position, dict(zip(unseen, sorted(unseen), strict=True)))
        numbered = _numbered_in_order(masked)
        unknown = frozenset(numbered[card] for card in unseen)
        object.__setattr__(
            self, "position", replace(with_cards_exchanged(masked, numbered), unknown=unknown)
        )


def unseen_cards(position: Position) -> Cards:
    """List the face-down cards, and the stock unless the player has been through it once."""
    hidden = [
        cards[row]
        for slot, cards in enumerate(position.columns)
        for row in position.face_down_rows(slot)
    ]
    seen_before = position.pass_number > 1
    hidden += [card for card in position.stock if not seen_before or card in position.unknown]
    return tuple(hidden)


def shows_a_card(before: Position, after: Position) -> bool:
    """Say whether the moves between two positions turn up a card that the player had not seen."""
    return len(unseen_cards(after)) < len(unseen_cards(before))


def until_unseen(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Cut a line after the move that shows a card which the player has not seen."""
    unseen = len(unseen_cards(position))
    for length, move in enumerate(line if unseen else (), 1):
        position = position.after(move)
        if len(unseen_cards(position)) < unseen:
            return tuple(line[:length])
    return tuple(line)


def same_cards(seen: Position, cards: Iterable[Card], position: Position) -> Cards:
    """Find the cards of an observation where they lie in a position, whose twins differ."""
    places = ((card, *seen.locate(card)) for card in cards if card not in seen.unknown)
    there = ((card, position.cards(pile)[index : index + 1]) for card, pile, index in places)
    return tuple(found[0] for card, found in there if found and found[0].face == card.face)


def turned_unknown_card(position: Position) -> Card | None:
    """Find the stand-in for the first card that has been turned up and not yet named, if any."""
    shown = (*position.waste, *(cards[-1] for cards in position.columns if cards))
    return next((card for card in shown if card in position.unknown), None)


def possible_faces(position: Position) -> frozenset[Face]:
    """Give the faces that an unknown card may turn out to have."""
    return frozenset(card.face for card in (*position.unknown, *_guessed(position)))


def name_card(position: Position, stand_in: Card, face: Face) -> Position:
    """Say which card really lies where the unknown `stand_in` does. Raises ValueError."""
    if all(card.face != face for card in position.unknown):
        guesses = (pair for pair in _guessed(position).items() if pair[0].face == face)
        guess, other = next(guesses, (None, None))
        if guess is None or other is None:
            raise ValueError(f"every {face} has been seen already")
        position = with_cards_exchanged(position, {guess: other, other: guess})
        position = replace(position, unknown=position.unknown - {other} | {guess})
        stand_in = guess if stand_in == other else stand_in
    card = min(card for card in position.unknown if card.face == face)
    named = with_cards_exchanged(position, {stand_in: card, card: stand_in})
    return replace(named, unknown=position.unknown - {card})


def _guessed(position: Position) -> dict[Card, Card]:
    """Pair each covered card of a foundation with an unknown one that it may really be.

    Where foundations alternate in colour, position text tells only the colour of such a card.
    """
    if position.variant.foundation_building is Building.SAME_SUIT:
        return {}
    unknown = {(card.suit.is_red, card.rank): card for card in sorted(position.unknown)}
    covered = (card for cards in position.foundations for card in cards[:-1])
    return {c: unknown[look] for c in covered if (look := (c.suit.is_red, c.rank)) in unknown}


def _numbered_in_order(position: Position) -> dict[Card, Card]:
    met: Counter[Face] = Counter()
    numbered: dict[Card, Card] = {}
    for pile in position.piles:
        for card in position.cards(pile):
            numbered[card] = Card(card.suit, card.rank, met[card.face])
            met[card.face] += 1
    return numbered


def with_cards_exchanged(position: Position, others: Mapping[Card, Card]) -> Position:
    def exchanged(cards: Cards) -> Cards:
        return tuple(others.get(card, card) for card in cards)

    return replace(
        position,
        columns=tuple(map(exchanged, position.columns)),
        stock=exchanged(position.stock),
        waste=exchanged(position.waste),
        foundations=tuple(map(exchanged, position.foundations)),
    )
