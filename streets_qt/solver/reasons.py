"""Why a plan is good, and why one plan is better than another: claims computed from positions.

A claim never rests on a card that the player has not seen, unless the line itself goes past one.
`reason_words` puts claims into words.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain, islice, pairwise
from typing import Final, NamedTuple

from streets_qt.engine.actions import actions
from streets_qt.engine.cards import Card, Face
from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile, Zone
from streets_qt.engine.observation import Observation, until_unseen
from streets_qt.engine.position import Cards, Position

_LOOK_AHEAD: Final = 12
"""The most actions that are searched for the use of the first, or that a win is praised for."""

_MOST_CLAIMS: Final = 3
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
    BETTER_ODDS = auto()  # The unseen cards that would play, all of them, and the other's.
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


def explain(position: Position, line: Sequence[Move]) -> tuple[Claim, ...]:
    """What the first action of a line is for, and what the line has gained by its next draw.

    A long win gains everything, so it is praised for its first action and the next few.
    """
    seen = Observation(position).position
    near = Plan(seen, line, _LOOK_AHEAD)
    if not near.steps:
        return tuple(islice((*_reaches(position, line), *_for_drawing(seen)), 2))
    claims = list(islice(_uses_of_first_step(near), 1))
    if not near.is_cut_short:
        gains = _gains(near)
    elif DRAW not in line and not seen.unknown and seen.after_line(line).is_won:
        gains = chain(_gains(Plan(seen, line, 1)), _soon_home(near))
    else:
        gains = _gains(Plan(seen, line))
    for claim in gains:
        named = {card for earlier in claims for card in earlier.cards[:1]}
        if not (claim.cards and named.issuperset(claim.cards)):
            claims.append(claim)
    return tuple(claims[:_MOST_CLAIMS])


def _uses_of_first_step(plan: Plan) -> Iterator[Claim]:
    first, *later = plan.steps
    if not later:
        return
    source, after = first.action.source, later[0].before
    bared = after.cards(source)[-1:] if source != HOME else ()
    laid = after.cards(first.action.target)[-1:] if first.action.target != HOME else ()
    for step in later:
        if bared and step.card == bared[0]:
            yield _use_of_uncovered_card(step)
        elif step.onto in (*bared, *laid) and step.onto and step.card not in laid:
            yield Claim(Point.PLACE_FOR, (step.card, step.onto), plan.start.locate(step.card)[0])
        elif step.action.target == source and source != HOME and not (bared or step.onto):
            yield Claim(Point.SPACE_FOR, (step.card,), source)
        elif step.action.target == first.action.target == HOME and _follows(step.card, first.card):
            yield Claim(Point.NEXT_HOME, (step.card,))


def _use_of_uncovered_card(step: Step) -> Claim:
    if step.action.target == HOME:
        return Claim(Point.FREES_FOR_HOME, (step.card,))
    if step.onto:
        return Claim(Point.FREES_TO_BUILD, (step.card, step.onto))
    return Claim(Point.FREES_FOR_SPACE, (step.card,))


def _gains(plan: Plan) -> Iterator[Claim]:
    """The weightiest first."""
    start, end, first = plan.start, plan.end, plan.steps[0]
    yield from islice(_emptied(plan), 1)
    if sum(end.face_down) < sum(start.face_down):
        yield Claim(Point.TURNS_UP, (), plan.steps[-1].action.source, (sum(end.face_down),))
    gone_home = _only_home_in(end, start)
    if others := tuple(card for card in gone_home if card != first.card):
        yield Claim(Point.SENDS_HOME, others)
    if (played := len(start.waste) - len(end.waste)) > (first.action.source == WASTE):
        yield Claim(Point.CLEARS_WASTE, numbers=(played, len(end.waste)))
    for card, covers, _ in islice(_less_covered(end, start), 1):
        yield Claim(Point.DIGS, (card,), end.locate(card)[0], (covers, cards_before(end, card)))
    if first.action.source == WASTE and end.stock:
        yield Claim(Point.SAVES_FROM_WASTE, (first.card,))
    yield from islice(_joined(plan), 1)
    if end.unknown and would_play(end) > would_play(start):
        yield from islice(_uncovered_hosts(plan), 1)
    elif first.card in gone_home:
        yield from _awaited(end, first.card)
    if end.unknown:
        yield Claim(Point.ODDS, numbers=(would_play(end), len(end.unknown), would_play(start)))


def _soon_home(plan: Plan) -> Iterator[Claim]:
    others = plan.end.cards_home - plan.start.cards_home - (plan.steps[0].action.target == HOME)
    if others > 1:
        yield Claim(Point.SOON_HOME, numbers=(len(plan.steps), others))


def _emptied(plan: Plan) -> Iterator[Claim]:
    if _spaces(plan.end) > _spaces(plan.start):
        for pile in plan.end.column_piles:
            if plan.start.cards(pile) and not plan.end.cards(pile):
                last = max(n for n, step in enumerate(plan.steps, 1) if step.action.source == pile)
                yield Claim(Point.EMPTIES, (), pile, (last,))


def _joined(plan: Plan) -> Iterator[Claim]:
    for pile in plan.end.column_piles:
        cards = plan.end.cards(pile)
        is_one_run = plan.end.run_length(pile.slot) == len(cards) > 2
        has_grown = not set(cards) <= set(plan.start.cards(pile))
        if is_one_run and has_grown and plan.end.unknown.isdisjoint(cards):
            yield Claim(Point.JOINS, (cards[0], cards[-1]), pile)


def _uncovered_hosts(plan: Plan) -> Iterator[Claim]:
    had = {card.face for card in _column_tops(plan.start)}
    for card in _column_tops(plan.end):
        guests = sum(plan.end.variant.builds(guest, card) for guest in plan.end.unknown)
        if guests and card.face not in had and _covers(plan.start, card):
            yield Claim(Point.UNCOVERS_HOST, (card,), numbers=(guests,))


def _awaited(end: Position, lifted: Card) -> Iterator[Claim]:
    unseen = [card for card in sorted(end.unknown) if _follows(card, lifted)]
    if unseen and end.foundation_for(unseen[0]):
        yield Claim(Point.AWAITS, (unseen[0],), numbers=(len(unseen),))


def _reaches(position: Position, line: Sequence[Move]) -> Iterator[Claim]:
    draws = next((count for count, move in enumerate(line) if move != DRAW), 0)
    reached = position.after_line(line[:draws])
    if draws and reached.waste:
        yield Claim(Point.REACHES, reached.waste[-1:], numbers=(draws - (not position.stock),))
        step = Step(reached, line[draws])
        if step.action.source == WASTE and step.action.target == HOME:
            yield Claim(Point.THEN_HOME, (step.card,))
        elif step.action.source == WASTE and step.onto:
            yield Claim(Point.THEN_BUILDS, (step.card, step.onto))


def _for_drawing(seen: Position) -> Iterator[Claim]:
    moves = [move for move in seen.legal_moves() if move != DRAW and move.source != HOME]
    steps = [Step(seen, move) for move in moves]
    spaces = [pile for pile in seen.column_piles if not seen.cards(pile)]
    waste_plays = any(
        s.action.source == WASTE and (s.onto or s.action.target == HOME) for s in steps
    )
    reasons = [] if steps else [Claim(Point.NO_OTHER_MOVE)]
    if spaces and seen.waste and not waste_plays:
        reasons.append(Claim(Point.KEEPS_SPACE, seen.waste[-1:], spaces[0]))
    reasons += _kept_down(seen, [card for card, _ in playable_lifts(seen)])
    for step in steps:
        beneath = _face_up(seen, step.action.target) if step.onto else ()
        for lowest in sorted(beneath, key=lambda card: card.rank)[:1]:
            if lowest.rank < step.card.rank:
                reasons.append(Claim(Point.AVOIDS_COVERING, (step.card, lowest)))
    if all(_is_sideways(step) for step in steps):
        reasons.append(Claim(Point.ONLY_SIDEWAYS))
    if seen.waste and all(step.action.source != WASTE for step in steps):
        reasons.append(Claim(Point.WASTE_IS_STUCK, seen.waste[-1:]))
    yield from reasons[:1]
    if seen.unknown:
        yield Claim(Point.ODDS, numbers=(would_play(seen), len(seen.unknown), would_play(seen)))


def _is_sideways(step: Step) -> bool:
    source, target = step.action.source, step.action.target
    is_between_columns = source.zone is target.zone is Zone.COLUMN
    return is_between_columns and step.before.run_length(source.slot) > step.action.count


def _kept_down(position: Position, cards: Sequence[Card]) -> Iterator[Claim]:
    off_the_table = {*position.unknown, *position.stock, *position.waste}
    for card in cards:
        guests = sum(position.variant.builds(guest, card) for guest in off_the_table)
        if guests and card in _column_tops(position):
            yield Claim(Point.KEEPS_DOWN, (card,), numbers=(guests,))


class Slip(Enum):
    """The kind of action that a worse plan is to be blamed for."""

    FILLS_SPACE = auto()
    LIFTS = auto()
    BUILDS = auto()
    DRAWS = auto()


class Contrast(NamedTuple):
    """`cards` are the slip's, and the one that it goes on. `claims` favour the better plan.

    If that plan does the same later, the slip `is_early`. If it does the same with the card's twin,
    `source` tells the two apart.
    """

    slip: Slip
    cards: Cards = ()
    claims: tuple[Claim, ...] = ()
    is_early: bool = False
    source: Pile | None = None


def contrast(seen: Position, worse: Sequence[Move], better: Sequence[Move]) -> Contrast:
    """How two plans from an observation's position differ. The worse one slips at once."""
    ours, theirs = Plan(seen, worse), Plan(seen, better)
    claims = tuple(islice(_advantages(theirs.end, ours.end), 2))
    if not ours.steps:
        return Contrast(Slip.DRAWS, (), claims)
    step = ours.steps[0]
    alike = [each.card for each in theirs.steps if _outline(each) == _outline(step)]
    is_early = step.card in alike
    source = step.action.source if alike and not is_early else None
    cards = (step.card, step.onto) if step.onto else (step.card,)
    return Contrast(_outline(step)[0], cards, claims, is_early, source)


def _outline(step: Step) -> tuple[Slip, Face, Face | None]:
    """Equal for steps that are put into the same words."""
    if step.onto:
        return Slip.BUILDS, step.card.face, step.onto.face
    return Slip.LIFTS if step.action.target == HOME else Slip.FILLS_SPACE, step.card.face, None


def _advantages(better: Position, worse: Position) -> Iterator[Claim]:
    """The weightiest first."""
    if _spaces(better) > _spaces(worse):
        yield Claim(Point.MORE_SPACES, numbers=(_spaces(better), _spaces(worse)))
    home = _only_home_in(better, worse)
    if home and better.cards_home > worse.cards_home:
        yield Claim(Point.MORE_HOME, home)
    if played := worse.waste[len(better.waste) :][::-1]:
        yield Claim(Point.MORE_FROM_WASTE, played)
    yield from islice(_kept_down(better, _only_home_in(worse, better)), 1)
    for card, covers, others in islice(_less_covered(better, worse), 1):
        yield Claim(Point.LESS_COVERED, (card,), numbers=(covers, others))
    if would_play(better) > would_play(worse):
        counts = (would_play(better), len(better.unknown), would_play(worse))
        yield Claim(Point.BETTER_ODDS, numbers=counts)
    if (fewer := _breaks(worse) - _breaks(better)) > 0:
        yield Claim(Point.FEWER_BREAKS, numbers=(fewer,))


def would_play(position: Position) -> int:
    """How many of the unknown cards a foundation or a column's top card would take."""
    tops = _column_tops(position)
    return sum(
        bool(position.foundation_for(card)) or any(position.variant.builds(card, t) for t in tops)
        for card in position.unknown
    )


def cards_before(position: Position, card: Card) -> int:
    """The fewest cards that must go home before one that is not there yet."""
    heights = map(len, position.foundations[2 * card.suit :][:2])
    return card.rank - 1 - max(height for height in heights if height < card.rank)


def _less_covered(one: Position, other: Position) -> Iterator[tuple[Card, int, int]]:
    """Each card that is wanted soon and has fewer cards on it in `one`, with both counts.

    A card does not count while its twin is nearer.
    """
    ours, theirs = _covers_by_card(one), _covers_by_card(other)
    for card in sorted(ours, key=lambda card: (cards_before(one, card), ours[card], card)):
        is_nearer = ours[card] <= ours.get(card.twin, ours[card])
        is_gain = ours[card] < theirs.get(card, 0) and ours[card] <= _MOST_COVERS
        if is_nearer and is_gain and cards_before(one, card) <= _SOON:
            yield card, ours[card], theirs[card]


def _covers_by_card(position: Position) -> dict[Card, int]:
    piles = (_face_up(position, pile) for pile in (*position.column_piles, WASTE))
    return {card: count for cards in piles for count, card in enumerate(reversed(cards))}


def _covers(position: Position, card: Card) -> int:
    return _covers_by_card(position).get(card, 0)


def _face_up(position: Position, pile: Pile) -> Cards:
    return tuple(card for card in position.cards(pile) if card not in position.unknown)


def _column_tops(position: Position) -> list[Card]:
    return [cards[-1] for cards in position.columns if cards and cards[-1] not in position.unknown]


def _only_home_in(one: Position, other: Position) -> Cards:
    """Where one twin is home in each, neither counts."""
    ours, theirs = ({card for cards in each.foundations for card in cards} for each in (one, other))
    more = Counter(card.face for card in ours) - Counter(card.face for card in theirs)
    return tuple(sorted(card for card in ours - theirs if card.face in more))


def _follows(card: Card, other: Card) -> bool:
    return (card.suit, card.rank) == (other.suit, other.rank + 1)


def _spaces(position: Position) -> int:
    return position.columns.count(())


def _breaks(position: Position) -> int:
    pairs = (pair for pile in position.column_piles for pair in pairwise(_face_up(position, pile)))
    return sum(not position.variant.builds(card, onto) for onto, card in pairs)
