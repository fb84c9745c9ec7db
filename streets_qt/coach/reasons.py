"""Why a plan is good: the claims of a hint."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Final

from streets_qt.coach.claims import (
    Claim,
    Plan,
    Point,
    Step,
    cards_before,
    column_tops,
    covers_by_card,
    face_up,
    kept_down,
    less_covered,
    only_home_in,
    spaces,
    would_play,
)
from streets_qt.engine.cards import Card
from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Zone
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position

_LOOK_AHEAD: Final = 12
"""The most actions that are searched for the use of the first, or that a win is praised for."""

_MOST_CLAIMS: Final = 3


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
        elif step.action.target == first.action.target == HOME and _follows(
            after, step.card, first.card
        ):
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
        yield Claim(Point.TURNS_UP, (), plan.steps[-1].action.source, (_hidden(end),))
    gone_home = only_home_in(end, start)
    if others := tuple(card for card in gone_home if card != first.card):
        yield Claim(Point.SENDS_HOME, others)
    if (played := len(start.waste) - len(end.waste)) > (first.action.source == WASTE):
        yield Claim(Point.CLEARS_WASTE, numbers=(played, len(end.waste)))
    for card, covers, _ in islice(less_covered(end, start), 1):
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
    if spaces(plan.end) > spaces(plan.start):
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
    had = {card.face for card in column_tops(plan.start)}
    for card in column_tops(plan.end):
        guests = sum(plan.end.variant.builds(guest, card) for guest in plan.end.unknown)
        if guests and card.face not in had and _covers(plan.start, card):
            yield Claim(Point.UNCOVERS_HOST, (card,), numbers=(guests,))


def _awaited(end: Position, lifted: Card) -> Iterator[Claim]:
    unseen = [card for card in sorted(end.unknown) if _follows(end, card, lifted)]
    if unseen and end.foundation_for(unseen[0]):
        yield Claim(
            Point.AWAITS,
            (unseen[0],),
            numbers=(sum(card.face == unseen[0].face for card in unseen),),
        )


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
    empty = [pile for pile in seen.column_piles if not seen.cards(pile)]
    waste_plays = any(
        s.action.source == WASTE and (s.onto or s.action.target == HOME) for s in steps
    )
    reasons = [] if steps else [Claim(Point.NO_OTHER_MOVE)]
    if empty and not waste_plays and Move(WASTE, empty[0]) in moves:
        reasons.append(Claim(Point.KEEPS_SPACE, seen.waste[-1:], empty[0]))
    reasons += kept_down(seen, [card for card, _ in playable_lifts(seen)])
    for step in steps:
        beneath = face_up(seen, step.action.target) if step.onto else ()
        for lowest in sorted(beneath, key=seen.height_for)[:1]:
            if seen.height_for(lowest) < seen.height_for(step.card):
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


def _hidden(position: Position) -> int:
    return sum(len(position.face_down_rows(slot)) for slot in range(len(position.columns)))


def _covers(position: Position, card: Card) -> int:
    return covers_by_card(position).get(card, 0)


def _follows(position: Position, card: Card, other: Card) -> bool:
    is_next = position.height_for(card) == position.height_for(other) + 1
    return is_next and position.home_suit(card) == position.home_suit(other)
