"""What a reason is made of: claims, the plan that they speak of, and facts of a position.

A claim never rests on a card that the player has not seen, unless the line itself goes past one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from streets_qt.engine import words
from streets_qt.engine.actions import actions, cards_within_reach, spell_out
from streets_qt.engine.cards import KING, Card
from streets_qt.engine.draws import goes_round
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile
from streets_qt.engine.observation import shows_a_card, turned_unknown_card
from streets_qt.engine.options import UNLIMITED, Spaces
from streets_qt.engine.position import Cards, Position
from streets_qt.translation import translate

MOST_CARDS_LISTED: Final = 4

_MOST_COVERS: Final = 3
"""A card that is left under more is not worth a word."""

_SOON: Final = 2
"""A card is wanted soon if at most so many cards must go home before it."""


class Claim(NamedTuple):
    """A sentence with what fills it in.

    `text` may have `{card}` and `{other}` for the first two `cards`, `{cards}` and `{count}` for
    them all, `{column}` for the `pile`, `{0}` and so on for the `numbers`, and `{when}`.
    """

    text: str
    cards: Cards = ()
    pile: Pile | None = None
    numbers: tuple[int, ...] = ()

    def sentence(self, when: str = "") -> str:
        names = list(map(words.card, self.cards))
        card, other, *_ = (*names, "", "")
        listed = translate("Reasons", "{cards} and {last}") if names[1:] else "{last}"
        return self.text.format(
            *self.numbers,
            when=when,
            card=card,
            other=other,
            cards=listed.format(cards=", ".join(names[:-1]), last="".join(names[-1:])),
            count=len(names),
            column=self.pile.slot + 1 if self.pile else "",
        )


class Play(NamedTuple):
    """An action other than a draw, with the position that it is made in."""

    before: Position
    action: Move

    @property
    def after(self) -> Position:
        return self.before.after_line(spell_out(self.before, self.action))

    @property
    def card(self) -> Card:
        """The lowest in its pile of the cards that move."""
        return self.before.moved_cards(self.action)[0]

    @property
    def onto(self) -> Card | None:
        cards = self.before.cards(self.action.target) if self.action.target != HOME else ()
        return cards[-1] if cards else None


class Plan:
    """A line's `plays` before any draw, as far as the next unseen card and at most so many.

    In a stock that goes round, the draws that fetch a card are passed over, and `fetches` has the
    plays that needed them. `end` is where the plays lead. A card that has just been turned up there
    is still unknown.
    """

    def __init__(self, seen: Position, line: Sequence[Move], most_plays: int | None = None) -> None:
        self.start = self.end = seen
        self.plays: list[Play] = []
        self.fetches: list[Play] = []
        self.is_cut_short = self.ends_by_drawing = False
        for before, action in actions(seen, line):
            if action == DRAW and goes_round(before):
                self.ends_by_drawing = True
                continue
            if action == DRAW or (self.ends_by_drawing and action.source != WASTE):
                self.ends_by_drawing = True
                break
            is_fetched, self.ends_by_drawing = self.ends_by_drawing, False
            if len(self.plays) == most_plays:
                self.is_cut_short = True
                break
            self.plays.append(play := Play(before, action))
            self.fetches += [play] * is_fetched
            self.end = play.after
            if shows_a_card(before, self.end):
                break


def kept_down(position: Position, cards: Sequence[Card]) -> Iterator[Claim]:
    text = translate(
        "Reasons", "The {card} stays down as a place for {0} of the cards yet to be played."
    )
    off_the_table = {*position.unknown, *position.stock, *position.waste}
    for card in cards:
        guests = sum(position.variant.builds(guest, card) for guest in off_the_table)
        if guests and card in column_tops(position):
            yield Claim(text, (card,), numbers=(guests,))


def wants_a_space(position: Position) -> bool:
    """Tells whether one more empty column would be of use to a card that the player knows of."""
    off_the_table = (*position.waste, *position.stock)
    if position.variant.spaces is not Spaces.KINGS:
        return position.variant.spaces is not Spaces.WASTE or bool(off_the_table)
    off_the_floor = {card for cards in position.columns for card in cards[1:]}
    known = off_the_floor.union(off_the_table) - position.unknown
    return sum(card.rank == KING for card in known) > position.columns.count(())


def only_in_reach_in(one: Position, other: Position) -> list[Card]:
    """Gives the cards that could be played in `one`, and that draws bring to the top there alone.

    That happens where a draw turns several cards, and a later pass turns them in other groups.
    """
    if one.variant.draw == 1 or one.pass_number == one.variant.passes:
        return []
    theirs = {card.face for card in cards_within_reach(other)}
    left = {card.face for card in (*other.waste, *other.stock)} - theirs
    # Which cards a draw would bring up is known only once the whole stock is.
    is_seen = all(each.unknown.isdisjoint(each.stock) for each in (one, other))
    reached = cards_within_reach(one) if is_seen else ()
    return sorted(card for card in reached if card.face in left and _has_a_place(one, card))


def _has_a_place(position: Position, card: Card) -> bool:
    """Tells whether a foundation or a column's top card would take a card."""
    builds = (position.variant.builds(card, top) for top in column_tops(position))
    return bool(position.foundation_for(card)) or any(builds)


def has_odds(position: Position) -> bool:
    """Tells whether there are unseen cards, and it is known where each of them could go.

    That is not known beside a card that is just turning up, or a space that is about to be filled.
    """
    return bool(position.unknown) and not (position.forced_move or turned_unknown_card(position))


def would_play(position: Position) -> int:
    """Gives how many of the unknown cards a foundation or a column's top card would take."""
    return sum(_has_a_place(position, card) for card in position.unknown)


def cards_before(position: Position, card: Card) -> int:
    """Gives the fewest cards that must go home before one that is not there yet."""
    heights, own = position.home_heights[position.home_suit(card)], position.height_for(card)
    return own - max(height for height in heights if height <= own)


def less_covered(one: Position, other: Position) -> Iterator[tuple[Card, int, int]]:
    """Yields each card that is wanted soon and has fewer cards on it in `one`, with both counts.

    A card does not count while its twin is nearer.
    """
    ours, theirs = covers_by_card(one), covers_by_card(other)
    for card in sorted(ours, key=lambda card: (cards_before(one, card), ours[card], card)):
        is_nearer = all(ours[card] <= ours[twin] for twin in ours if twin.is_twin_of(card))
        is_gain = ours[card] < theirs.get(card, 0) and ours[card] <= _MOST_COVERS
        if is_nearer and is_gain and cards_before(one, card) <= _SOON:
            yield card, ours[card], theirs[card]


def covers_by_card(position: Position) -> dict[Card, int]:
    """Gives how many cards lie on each known card of the columns and the waste.

    A waste that will always come round again buries nothing, so it is left out.
    """
    piles = (*position.columns, () if position.variant.passes == UNLIMITED else position.waste)
    counted = ((card, count) for cards in piles for count, card in enumerate(reversed(cards)))
    return {card: count for card, count in counted if card not in position.unknown}


def column_tops(position: Position) -> list[Card]:
    return [cards[-1] for cards in position.columns if cards and cards[-1] not in position.unknown]


def only_home_in(one: Position, other: Position) -> Cards:
    """Gives the cards that are home in `one` alone, but none whose twin is home instead."""
    ours, theirs = ({card for cards in each.foundations for card in cards} for each in (one, other))
    instead = Counter(card.face for card in theirs - ours)
    by_face = groupby(sorted(ours - theirs), lambda card: card.face)
    return tuple(card for face, twins in by_face for card in list(twins)[instead[face] :])
