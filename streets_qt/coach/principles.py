"""The principles: rules of thumb that a player can apply with no computer.

Each has a *measure* of a position, of which more is better, and words for a *case* in which one
plan's end has more than another's. docs/principles.md says what they are worth.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from streets_qt.coach.claims import (
    MOST_CARDS_LISTED,
    Claim,
    cards_before,
    has_known_groups,
    only_home_in,
    only_in_reach_in,
    with_a_place,
)
from streets_qt.engine.actions import cards_within_reach
from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.engine.options import UNLIMITED, Building, Spaces
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.skill import Principle
from streets_qt.translation import QT_TRANSLATE_NOOP, translate

_URGENCY: Final = 0.7
"""A card counts for this much less with each card that must go home before it."""

_LEAST_SHARE: Final = 1 / 3
"""If the weightiest principle has no card to show for it, one that gains this share may serve."""


class Case(NamedTuple):
    """A principle, and what it comes to between two plans."""

    principle: Principle
    claim: Claim

    def claims(self, plan: str) -> tuple[Claim, Claim]:
        """`plan` is what the better plan is called, at the start of a sentence."""
        return Claim(f"{maxim(self.principle)}."), self.claim._replace(plan=plan)


class _Rule(NamedTuple):
    """A unit of the `measure` has its `worth`, or another where passes are unlimited."""

    maxim: str
    measure: Callable[[Position], float]
    cases: Callable[[Position, Position], Iterator[Claim]]
    worth: float
    worth_in_rounds: float


def maxim(principle: Principle) -> str:
    return translate("Principles", _RULES[principle].maxim)


def scores(position: Position) -> dict[Principle, float]:
    """Gives the points that an observation's position has by each principle that counts there."""
    goes_round = position.variant.passes == UNLIMITED
    return {
        principle: worth * rule.measure(position)
        for principle, rule in _RULES.items()
        if (worth := rule.worth_in_rounds if goes_round else rule.worth)
    }


def case_for(better: Position, worse: Position, about: Card | None = None) -> Case | None:
    """Gives the principle that explains why one plan's end is better than another's.

    There is none unless the principles, all told, prefer it. So none is ever cited for a plan that
    a player who followed them all would turn down. Of several cases, one `about` a card is taken.
    """
    gains = _gains(better, worse)
    return _weightiest_case(better, worse, gains, about) if sum(gains.values()) > 0 else None


def advantage(one: Position, other: Position) -> Case | None:
    """Gives the principle that speaks most for one plan's end, whichever is the better."""
    return _weightiest_case(one, other, _gains(one, other), None)


def _gains(one: Position, other: Position) -> dict[Principle, float]:
    ours, theirs = scores(one), scores(other)
    return {principle: round(ours[principle] - theirs[principle], 6) for principle in ours}


def _weightiest_case(
    one: Position, other: Position, gains: dict[Principle, float], about: Card | None
) -> Case | None:
    least = max(_LEAST_SHARE * max(gains.values()), 0)
    for principle in sorted(gains, key=lambda each: -gains[each]):
        if gains[principle] > least and (claims := list(_RULES[principle].cases(one, other))):
            return Case(principle, max(claims, key=lambda claim: about in claim.cards[:1]))
    return None


# Keep a column empty.


def _uses_for_a_space(position: Position) -> int:
    """Counts the cards that could make use of an empty column, or of all if there are many."""
    spaces, talon = position.variant.spaces, (*position.waste, *position.stock)
    if spaces is Spaces.KINGS:
        in_columns = (card for cards in position.columns for card in cards[1:])
        waiting = position.unknown.union(talon, in_columns)
        return sum(card.rank == KING for card in waiting)
    if spaces is Spaces.ANY or (spaces is Spaces.AUTOMATIC and not talon):
        return len(position.columns)
    return len(talon) if spaces is Spaces.WASTE else 0


def _empty_columns(position: Position) -> float:
    """The first counts for half as much again."""
    count = position.columns.count(())
    count = count and min(count, _uses_for_a_space(position))
    return count and count + 0.5


def _more_empty_columns(better: Position, worse: Position) -> Iterator[Claim]:
    ours, theirs = better.columns.count(()), worse.columns.count(())
    if ours <= theirs:
        return
    if ours > 1 and not theirs:
        text = translate("Principles", "{plan} leaves {0} columns empty.")
    elif ours > 1:
        text = translate("Principles", "{plan} leaves {0} columns empty instead of {1}.")
    elif better.variant.spaces is Spaces.KINGS:
        text = translate("Principles", "{plan} leaves column {column} empty, ready for a king.")
    else:
        text = translate("Principles", "{plan} leaves column {column} empty, ready for any card.")
        if better.variant.spaces is Spaces.WASTE:
            text = translate("Principles", "{plan} leaves column {column} empty for the waste.")
    yield Claim(text, (), better.column_piles[better.columns.index(())], (ours, theirs))


# Clear the waste, low cards first.


def _talon(position: Position) -> list[Card]:
    return [card for card in (*position.waste, *position.stock) if card not in position.unknown]


def _waste(position: Position) -> float:
    """The lowest card counts 1, and the highest a fifth of that."""
    return sum(position.height_for(card) / 15 - 1 for card in _talon(position))


def _out_of_the_waste(better: Position, worse: Position) -> Iterator[Claim]:
    left = set(_talon(better))
    played = sorted((card for card in worse.waste if card not in left), key=better.height_for)
    if played[MOST_CARDS_LISTED:]:
        text = translate("Principles", "{plan} gets the {card} and {0} more cards off the waste.")
        yield Claim(text, (played[0],), numbers=(len(played) - 1,))
    elif played:
        yield Claim(translate("Principles", "{plan} gets the {cards} off the waste."), (*played,))


# Send cards home.


def _sent_home(better: Position, worse: Position) -> Iterator[Claim]:
    sent = only_home_in(better, worse)
    if sent[MOST_CARDS_LISTED:]:
        text = translate("Principles", "{plan} gets {0} more cards home.")
        yield Claim(text, numbers=(better.cards_home - worse.cards_home,))
    elif sent:
        yield Claim(translate("Principles", "{plan} gets the {cards} home."), sent)


# Keep a card down while others need it.


def _places_lost(position: Position) -> float:
    """Counts, for each card that is home, those that could be built on it and are not home."""
    variant, heights = position.variant, position.home_heights
    is_by_suit = variant.foundation_building is Building.SAME_SUIT
    return -sum(
        max(height - 1 - guest, 0)
        for suit in (Suit if is_by_suit else ())
        for other in Suit
        if variant.building.allows(other, suit)
        for height in heights[suit]
        for guest in heights[other]
    )


def _kept_down(better: Position, worse: Position) -> Iterator[Claim]:
    home = {card for cards in worse.foundations for card in cards}
    in_play = [card for card in better.variant.cards if card not in home]
    for card in sorted(only_home_in(worse, better), key=better.height_for, reverse=True):
        if guests := sum(better.variant.builds(guest, card) for guest in in_play):
            text = translate(
                "Principles",
                "{plan} keeps the {card} in play, as a place for %n card(s) not yet home.",
                "",
                guests,
            )
            yield Claim(text, (card,))


# Uncover the cards that go home next.


def _face_up(position: Position, slot: int) -> Cards:
    cards = position.columns[slot]
    return () if position.unknown.issuperset(cards[-1:]) else cards[position.face_down[slot] :]


def _covered(position: Position) -> dict[Card, int]:
    """Gives the count of the cards on each one that has a card in its way: as high, or higher."""
    covered = {}
    for slot in range(len(position.columns)):
        highest = -1
        for covers, card in enumerate(reversed(_face_up(position, slot))):
            height = position.height_for(card)
            if height <= highest:
                covered[card] = covers
            highest = max(highest, height)
    return covered


def _urgency(position: Position, card: Card) -> float:
    return _URGENCY ** cards_before(position, card)


def _digging_left(position: Position) -> float:
    return -sum(covers * _urgency(position, card) for card, covers in _covered(position).items())


def _less_covered(better: Position, worse: Position) -> Iterator[Claim]:
    ours = {card: covers for cards in better.columns for covers, card in enumerate(cards[::-1])}
    theirs = _covered(worse)
    saved = {card: theirs[card] - ours.get(card, 0) for card in theirs}
    for card in sorted(theirs, key=lambda card: -saved[card] * _urgency(worse, card)):
        if saved[card] <= 0:
            return
        if card not in ours:
            text = translate("Principles", "{plan} digs out the {card}, and sends it home.")
        elif ours[card]:
            text = translate(
                "Principles",
                "{plan} leaves %n card(s) on the {card} instead of {0}.",
                "",
                ours[card],
            )
        else:
            text = translate("Principles", "{plan} leaves the {card} uncovered.")
        yield Claim(text, (card,), numbers=(theirs[card],))


# Put cards in sequence.


def _breaks(position: Position, slot: int) -> list[tuple[Card, Card]]:
    """Lists each card of a column that lies on one that it does not build on, with that one."""
    pairs = pairwise(_face_up(position, slot))
    return [(card, onto) for onto, card in pairs if not position.variant.builds(card, onto)]


def _all_breaks(position: Position) -> list[tuple[Card, Card]]:
    return [pair for slot in range(len(position.columns)) for pair in _breaks(position, slot)]


def _fewer_breaks(better: Position, worse: Position) -> Iterator[Claim]:
    text = translate(
        "Principles", "{plan} takes the {card} off the {other}, which it does not fit."
    )
    ours = _all_breaks(better)
    yield from (Claim(text, pair) for pair in _all_breaks(worse) if pair not in ours)


# Do not build on a column that has to be taken apart.


def _in_the_way(position: Position, slot: int) -> Cards:
    """Gives the run at the end of a column, unless that is the whole column."""
    cards, length = _face_up(position, slot), position.run_length(slot)
    return cards[-length:] if length < len(position.columns[slot]) else ()


def _blocking(position: Position) -> float:
    return -sum(len(_in_the_way(position, slot)) for slot in range(len(position.columns)))


def _not_in_the_way(better: Position, worse: Position) -> Iterator[Claim]:
    for pile in worse.column_piles:
        run = _in_the_way(worse, pile.slot)
        for card in (card for card in run[1:] if card not in better.cards(pile)):
            if (beneath := worse.cards(pile)[-len(run) - 1]) in worse.unknown:
                text = translate(
                    "Principles",
                    "{plan} keeps the {card} out of column {column}, which has a card to turn up.",
                )
                yield Claim(text, (card,), pile)
            else:
                text = translate(
                    "Principles",
                    "{plan} keeps the {card} out of column {column}, where it blocks the {other}.",
                )
                yield Claim(text, (card, beneath), pile)


# Turn up cards, from the longest pile first.


def _face_down_counts(position: Position) -> list[int]:
    return [len(position.face_down_rows(slot)) for slot in range(len(position.columns))]


def _face_down(position: Position) -> float:
    """The first face-down card of a column counts 1, and each further one a half more."""
    return -sum(count * (count + 3) / 4 for count in _face_down_counts(position))


def _turned_up(better: Position, worse: Position) -> Iterator[Claim]:
    counts = list(zip(better.column_piles, *map(_face_down_counts, (better, worse)), strict=True))
    others = [ours for _, ours, theirs in counts if theirs < ours]
    for pile, ours, theirs in counts:
        if ours < theirs and others:
            text = translate(
                "Principles",
                "{plan} turns up a card in column {column}, which hides {0}, and not in one that"
                " hides {1}.",
            )
            yield Claim(text, (), pile, (theirs, others[0]))
        elif ours < theirs:
            yield Claim(
                translate("Principles", "{plan} turns up a card in column {column}."), (), pile
            )


# Bring the cards that you need within reach.


def _in_reach(position: Position) -> float:
    """Counts the cards that draws of several can bring to the top, and that have a place."""
    if not has_known_groups(position):
        return 0
    return len(with_a_place(position, cards_within_reach(position)))


def _newly_in_reach(better: Position, worse: Position) -> Iterator[Claim]:
    text = translate("Principles", "{plan} lets draws reach the {card}, which has a place.")
    yield from (Claim(text, (card,)) for card in only_in_reach_in(better, worse))


_RULES: Final = {
    Principle.EMPTY_COLUMN: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Keep a column empty"),
        _empty_columns, _more_empty_columns, 20, 3,
    ),
    Principle.WASTE: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Clear the waste, low cards first"),
        _waste, _out_of_the_waste, 17, 0,
    ),
    Principle.HOME: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Work towards the foundations"),
        lambda position: position.cards_home, _sent_home, 10, 1,
    ),
    Principle.KEEP_DOWN: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Keep a card down while others need it"),
        _places_lost, _kept_down, 2, 3,
    ),
    Principle.UNCOVER: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Uncover the cards that go home next"),
        _digging_left, _less_covered, 2, 1,
    ),
    Principle.SEQUENCE: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Put cards in sequence"),
        lambda position: -len(_all_breaks(position)), _fewer_breaks, 3, 2,
    ),
    Principle.BLOCKING: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Do not build on a column that you must take apart"),
        _blocking, _not_in_the_way, 3, 3,
    ),
    Principle.TURN_UP: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Turn up cards, from the longest pile first"),
        _face_down, _turned_up, 10, 10,
    ),
    Principle.REACH: _Rule(
        QT_TRANSLATE_NOOP("Principles", "Bring the cards that you need within reach"),
        _in_reach, _newly_in_reach, 2, 6,
    ),
}  # fmt: skip
