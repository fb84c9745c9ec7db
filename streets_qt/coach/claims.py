"""What the coach may claim of a plan, and the facts of a position that its claims rest on.

A claim never rests on a card that the player has not seen, unless the line itself goes past one.
`reason_words` puts claims into words.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from streets_qt.engine.actions import actions
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.position import Cards, Position

_MOST_COVERS: Final = 3
"""A card that is left under more is not worth a word."""

_SOON: Final = 2
"""A card is wanted soon if at most so many cards must go home before it."""


class Point(Enum):
    """What a claim says. The comments give its `cards`, `pile` and `numbers`."""

    # What the plan goes on to do with its first move.
    FREES_FOR_HOME = auto()  # The card uncovered.
    FREES_TO_BUILD = auto()  # The card uncovered, and the one that it goes on.
    FREES_FOR_SPACE = auto()  # The card uncovered.
    PLACE_FOR = auto()  # A card, and the one that it goes on; the pile that it lies in now.
    SPACE_FOR = auto()  # A card; the column that is emptied for it.
    NEXT_HOME = auto()  # The card that follows this one home.

    # Where the plan ends.
    EMPTIES = auto()  # A column; the actions until it is empty.
    TURNS_UP = auto()  # A column; the face-down cards that are then left.
    SENDS_HOME = auto()  # Cards, other than that of the first move.
    CLEARS_WASTE = auto()  # The cards played from the waste, and those left in it.
    DIGS = auto()  # A card; its pile; the cards left on it, and those to go home before it.
    UNCOVERS_HOST = auto()  # A card; the unseen cards that build on it.
    JOINS = auto()  # A run's highest card and its lowest; its column, which holds nothing else.
    SAVES_FROM_WASTE = auto()  # The card that the next draw would cover.
    AWAITS = auto()  # The card that the foundation needs next; how many of it are unseen.
    ODDS = auto()  # The unseen cards that would play, all of them, and those that would now.

    SOON_HOME = auto()  # Of a whole win: a number of actions, and the other cards home by then.

    # A draw.
    NO_OTHER_MOVE = auto()
    KEEPS_SPACE = auto()  # The waste's top card, which has no other place; an empty column.
    KEEPS_DOWN = auto()  # A card that could go home; the cards off the table that build on it.
    AVOIDS_COVERING = auto()  # A card that could move, and a lower one where it would go.
    ONLY_SIDEWAYS = auto()  # Each other move only takes a card off one that it builds on.
    WASTE_IS_STUCK = auto()  # The waste's top card, which has no place at all.
    REACHES = auto()  # The card at which the line stops drawing; the draws until then.
    THEN_HOME = auto()  # That card, which the line sends home next.
    THEN_BUILDS = auto()  # That card, and the one that the line puts it on next.

    # Of one plan against another.
    MORE_SPACES = auto()  # Its empty columns, and the other's.
    MORE_HOME = auto()  # The cards that only it sends home.
    MORE_FROM_WASTE = auto()  # The cards that only it plays from the waste.
    LESS_COVERED = auto()  # A card; the cards on it, and those that the other leaves on it.
    SHORTER_COLUMN = auto()  # The cards of a column that it leaves nearly empty; that column.
    BETTER_ODDS = auto()  # The unseen cards that would play, all of them, and the other's.
    NOT_BURIED = auto()  # A card that only the other plan puts more cards on.
    FEWER_BREAKS = auto()  # How many fewer cards lie on one that they do not build on.


class Claim(NamedTuple):
    point: Point
    cards: Cards = ()
    pile: Pile | None = None
    numbers: tuple[int, ...] = ()


class Step(NamedTuple):
    before: Position
    action: Move

    @property
    def card(self) -> Card:
        """The lowest in its pile of the cards that move."""
        return self.before.moved_cards(self.action)[0]

    @property
    def onto(self) -> Card | None:
        cards = self.before.cards(self.action.target) if self.action.target != HOME else ()
        return cards[-1] if cards else None


class Plan:
    """A line as far as the next unseen card, on the table as the player sees it.

    `steps` are its actions before any draw, and `end` is where they lead. A card that has just been
    turned up there is still unknown.
    """

    def __init__(self, seen: Position, line: Sequence[Move], most_steps: int | None = None) -> None:
        line = until_unseen(seen, line)
        self.start = seen
        self.steps: list[Step] = []
        self.is_cut_short = False
        self.end = seen.after_line(line[: line.index(DRAW)] if DRAW in line else line)
        for before, action in actions(seen, line):
            if action == DRAW or len(self.steps) == most_steps:
                self.end, self.is_cut_short = before, action != DRAW
                break
            self.steps.append(Step(before, action))


def kept_down(position: Position, cards: Sequence[Card]) -> Iterator[Claim]:
    off_the_table = {*position.unknown, *position.stock, *position.waste}
    for card in cards:
        guests = sum(position.variant.builds(guest, card) for guest in off_the_table)
        if guests and card in column_tops(position):
            yield Claim(Point.KEEPS_DOWN, (card,), numbers=(guests,))


def would_play(position: Position) -> int:
    """How many of the unknown cards a foundation or a column's top card would take."""
    tops = column_tops(position)
    return sum(
        bool(position.foundation_for(card)) or any(position.variant.builds(card, t) for t in tops)
        for card in position.unknown
    )


def cards_before(position: Position, card: Card) -> int:
    """The fewest cards that must go home before one that is not there yet."""
    heights, own = position.home_heights[position.home_suit(card)], position.height_for(card)
    return own - max(height for height in heights if height <= own)


def less_covered(one: Position, other: Position) -> Iterator[tuple[Card, int, int]]:
    """Each card that is wanted soon and has fewer cards on it in `one`, with both counts.

    A card does not count while its twin is nearer.
    """
    ours, theirs = covers_by_card(one), covers_by_card(other)
    for card in sorted(ours, key=lambda card: (cards_before(one, card), ours[card], card)):
        is_nearer = all(ours[card] <= ours[twin] for twin in ours if twin.is_twin_of(card))
        is_gain = ours[card] < theirs.get(card, 0) and ours[card] <= _MOST_COVERS
        if is_nearer and is_gain and cards_before(one, card) <= _SOON:
            yield card, ours[card], theirs[card]


def covers_by_card(position: Position) -> dict[Card, int]:
    piles = (face_up(position, pile) for pile in (*position.column_piles, WASTE))
    return {card: count for cards in piles for count, card in enumerate(reversed(cards))}


def face_up(position: Position, pile: Pile) -> Cards:
    return tuple(card for card in position.cards(pile) if card not in position.unknown)


def column_tops(position: Position) -> list[Card]:
    return [cards[-1] for cards in position.columns if cards and cards[-1] not in position.unknown]


def only_home_in(one: Position, other: Position) -> Cards:
    """Where one twin is home in each, neither counts."""
    ours, theirs = ({card for cards in each.foundations for card in cards} for each in (one, other))
    more = Counter(card.face for card in ours) - Counter(card.face for card in theirs)
    return tuple(sorted(card for card in ours - theirs if card.face in more))


def spaces(position: Position) -> int:
    return position.columns.count(())
