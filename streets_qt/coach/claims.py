"""What a reason is made of: claims, the plan that they speak of, and facts of a position.

A claim never rests on a card that the player has not seen, unless the line itself goes past one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from streets_qt.engine import words
from streets_qt.engine.actions import actions, cards_within_reach, spell_out
from streets_qt.engine.cards import KING, Card
from streets_qt.engine.draws import goes_round
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.position import Cards, Position
from streets_qt.translation import translate

MOST_CARDS_LISTED: Final = 4


class Claim(NamedTuple):
    """A sentence with what fills it in.

    `text` may have `{card}` and `{other}` for the first two `cards`, `{cards}` for
    them all, `{column}` for the `pile`, `{0}` and so on for the `numbers`, and `{plan}` for
    what the `plan` is called.
    """

    text: str
    cards: Cards = ()
    pile: Pile | None = None
    numbers: tuple[int, ...] = ()
    plan: str = ""

    def __str__(self) -> str:
        names = list(map(words.card, self.cards))
        card, other, *_ = (*names, "", "")
        listed = translate("Reasons", "{cards} and {last}") if names[1:] else "{last}"
        return self.text.format(
            *self.numbers,
            plan=self.plan,
            card=card,
            other=other,
            cards=listed.format(cards=", ".join(names[:-1]), last="".join(names[-1:])),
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

    @property
    def cards(self) -> Cards:
        """The card that it moves, and any that this goes on."""
        return (self.card, self.onto) if self.onto else (self.card,)

    def does_as(self, other: "Play") -> bool:
        """Tells whether both move the same card to the same card, home, or to any empty column."""
        ours, theirs = ((each.card, each.onto, each.action.target.zone) for each in (self, other))
        return ours == theirs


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

    @property
    def cards(self) -> Cards:
        """The cards that the plays move, and those that they go on."""
        return tuple(card for play in self.plays for card in play.cards)

    def makes(self, play: Play) -> bool:
        """Tells whether one of its plays does as this one."""
        return any(map(play.does_as, self.plays))


def only_in_reach_in(one: Position, other: Position) -> list[Card]:
    """Gives the cards that could be played in `one`, and that draws bring to the top there alone.

    That happens where a draw turns several cards, and a later pass turns them in other groups.
    """
    if one.pass_number == one.variant.passes or not all(map(has_known_groups, (one, other))):
        return []
    theirs = {card.face for card in cards_within_reach(other)}
    left = {card.face for card in (*other.waste, *other.stock)} - theirs
    return sorted(card for card in with_a_place(one, cards_within_reach(one)) if card.face in left)


def has_known_groups(position: Position) -> bool:
    """Tells whether draws turn several cards, and it is known which of them will come on top.

    The whole stock must have been seen, and no space be waiting for a card that regroups it.
    """
    is_seen = position.unknown.isdisjoint(position.stock)
    return position.variant.draw > 1 and is_seen and not position.forced_move


def with_a_place(position: Position, cards: Iterable[Card]) -> list[Card]:
    """Gives those of the cards that a foundation or a column's top card would take."""
    hosts = defaultdict(list)
    for top in column_tops(position):
        hosts[top.rank].append(top)
    heights = set(map(len, position.foundations))
    return [
        card
        for card in cards
        if any(position.variant.builds(card, top) for top in hosts[card.rank % KING + 1])
        or (position.height_for(card) in heights and position.foundation_for(card))
    ]


def cards_before(position: Position, card: Card) -> int:
    """Gives the fewest cards that must go home before one that is not there yet."""
    heights, own = position.home_heights[position.home_suit(card)], position.height_for(card)
    return own - max(height for height in heights if height <= own)


def column_tops(position: Position) -> list[Card]:
    return [cards[-1] for cards in position.columns if cards and cards[-1] not in position.unknown]


def only_home_in(one: Position, other: Position) -> Cards:
    """Gives the cards that are home in `one` alone, but none whose twin is home instead."""
    ours, theirs = ({card for cards in each.foundations for card in cards} for each in (one, other))
    instead = Counter(card.face for card in theirs - ours)
    by_face = groupby(sorted(ours - theirs), lambda card: card.face)
    return tuple(card for face, twins in by_face for card in list(twins)[instead[face] :])
