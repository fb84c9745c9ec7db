"""Why one plan is better than another: the slip, and the claims against it."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice, pairwise
from typing import NamedTuple

from streets_qt.coach.claims import (
    Claim,
    Plan,
    Point,
    Step,
    cards_before,
    covers_by_card,
    face_up,
    kept_down,
    less_covered,
    only_home_in,
    spaces,
    would_play,
)
from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import HOME, WASTE, Move, Pile
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.skill import MistakeKind


class Slip(Enum):
    """The kind of action that a worse plan is to be blamed for."""

    FILLS_SPACE = MistakeKind.SPACE
    LIFTS = MistakeKind.HOME
    BUILDS = MistakeKind.BUILD
    DRAWS = MistakeKind.DRAW


class Contrast(NamedTuple):
    """`cards` are the slip's, and the one that it goes on. `claims` favour the better plan.

    If that plan does the same later, the slip `is_early`. If it does the same with the `twin` of
    either card, `pile` is where the slip's own card lies.
    """

    slip: Slip
    cards: Cards = ()
    claims: tuple[Claim, ...] = ()
    is_early: bool = False
    twin: Card | None = None
    pile: Pile | None = None

    @property
    def kind(self) -> MistakeKind:
        return MistakeKind.TWIN if self.twin else self.slip.value


def contrast(seen: Position, worse: Sequence[Move], better: Sequence[Move]) -> Contrast:
    """How two plans from an observation's position differ. The worse one slips at once."""
    ours, theirs = Plan(seen, worse), Plan(seen, better)
    claims = tuple(islice(_advantages(theirs.end, ours.end), 2))
    claims = claims or tuple(islice(_not_buried(seen, theirs.end, ours.end), 1))
    if not ours.steps:
        return Contrast(Slip.DRAWS, (), claims)
    step = ours.steps[0]
    cards = _cards_of(step)
    found = Contrast(_outline(step)[0], cards, claims)
    alike = [_cards_of(each) for each in theirs.steps if _outline(each) == _outline(step)]
    if not alike or cards in alike:
        return found._replace(is_early=bool(alike))
    twin = next(card for card in alike[0] if card not in cards)
    own = next(card for card in cards if card.is_twin_of(twin))
    return found._replace(twin=twin, pile=seen.locate(own)[0])


def _cards_of(step: Step) -> Cards:
    return (step.card, step.onto) if step.onto else (step.card,)


def _outline(step: Step) -> tuple[Slip, Face, Face | None]:
    """Equal for steps that are put into the same words."""
    if step.onto:
        return Slip.BUILDS, step.card.face, step.onto.face
    return Slip.LIFTS if step.action.target == HOME else Slip.FILLS_SPACE, step.card.face, None


def _advantages(better: Position, worse: Position) -> Iterator[Claim]:
    """The weightiest first."""
    if spaces(better) > spaces(worse):
        yield Claim(Point.MORE_SPACES, numbers=(spaces(better), spaces(worse)))
    home = only_home_in(better, worse)
    if home and better.cards_home > worse.cards_home:
        yield Claim(Point.MORE_HOME, home)
    if played := worse.waste[len(better.waste) :][::-1]:
        yield Claim(Point.MORE_FROM_WASTE, played)
    yield from islice(kept_down(better, only_home_in(worse, better)), 1)
    for card, covers, others in islice(less_covered(better, worse), 1):
        yield Claim(Point.LESS_COVERED, (card,), numbers=(covers, others))
    yield from islice(_shorter_columns(better, worse), 1)
    if would_play(better) > would_play(worse):
        counts = (would_play(better), len(better.unknown), would_play(worse))
        yield Claim(Point.BETTER_ODDS, numbers=counts)
    if (fewer := _breaks(worse) - _breaks(better)) > 0:
        yield Claim(Point.FEWER_BREAKS, numbers=(fewer,))


def _shorter_columns(better: Position, worse: Position) -> Iterator[Claim]:
    for height in (1, 2):
        ours, theirs = (sum(len(c) <= height for c in each.columns) for each in (better, worse))
        for pile in better.column_piles if ours > theirs else ():
            cards = better.cards(pile)
            if len(cards) == height < len(worse.cards(pile)) and better.unknown.isdisjoint(cards):
                yield Claim(Point.SHORTER_COLUMN, cards, pile)


def _not_buried(start: Position, better: Position, worse: Position) -> Iterator[Claim]:
    """The card that is wanted soonest first. A card that a run merely grows on does not count."""
    before, ours, theirs = map(covers_by_card, (start, better, worse))
    for card in sorted(ours, key=lambda card: (cards_before(better, card), card)):
        if ours[card] <= before.get(card, 0) < theirs.get(card, 0):
            pile = worse.locate(card)[0]
            if pile != WASTE and theirs[card] >= worse.run_length(pile.slot):
                yield Claim(Point.NOT_BURIED, (card,))


def _breaks(position: Position) -> int:
    pairs = (pair for pile in position.column_piles for pair in pairwise(face_up(position, pile)))
    return sum(not position.variant.builds(card, onto) for onto, card in pairs)
