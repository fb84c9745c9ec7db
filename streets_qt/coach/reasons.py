"""Why a plan is good: the sentences of a hint, each beside the test that makes it true."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import Final

from streets_qt.coach.claims import (
    MOST_CARDS_LISTED,
    Claim,
    Plan,
    Play,
    column_tops,
    covers_by_card,
    has_odds,
    kept_down,
    less_covered,
    only_home_in,
    only_in_reach_in,
    wants_a_space,
    would_play,
)
from streets_qt.engine.cards import KING, Card
from streets_qt.engine.draws import goes_round, is_free_draw, leading_draws
from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Zone
from streets_qt.engine.observation import Observation, shows_a_card
from streets_qt.engine.options import Spaces
from streets_qt.engine.position import Position
from streets_qt.translation import translate

_LOOK_AHEAD: Final = 12
"""The most actions that are searched for the use of the first, or that a win is praised for."""

_MOST_CLAIMS: Final = 3


def explain(position: Position, line: Sequence[Move]) -> tuple[str, ...]:
    """Says what the first action of a line is for, and what the line has gained by its next draw.

    A long win gains everything, so it is praised for its first action and the next few.
    """
    seen = Observation(position).position
    if seen.forced_move:
        return (translate("Reasons", "An empty column must be filled at once."),)
    near = Plan(seen, line, _LOOK_AHEAD)
    if not near.plays:
        claims = [*_reaches(position, line), *islice(_for_drawing(seen), 1)]
        claims += () if seen.unknown.isdisjoint(seen.stock) else _odds(seen, seen)
        return tuple(claim.sentence(translate("Reasons", "For now")) for claim in claims[:2])
    is_one_plan = DRAW not in line or goes_round(seen)
    is_win = not seen.unknown and is_one_plan and seen.after_line(line).is_won
    plan = Plan(seen, line, 1 if near.is_cut_short and is_win else None)
    claims = list(islice(_uses_of_first_play(near), 1))
    if line[0] == DRAW:
        if near.is_cut_short and is_win:
            return (_fetched(near.plays[0]).sentence(),)
        claims = [_fetched(near.plays[0])]
    for claim in chain(_progress(plan), _prospects(plan), _soon_home(near) if is_win else ()):
        named = {card for earlier in claims for card in earlier.cards[:1]}
        if not (claim.cards and named.issuperset(claim.cards)):
            claims.append(claim)
    when, sentences = _when(plan), []
    for claim in claims[:_MOST_CLAIMS]:
        sentences.append(claim.sentence(when))
        when = translate("Reasons", "At that point") if "{when}" in claim.text else _when(plan)
    return tuple(sentences)


def _when(plan: Plan) -> str:
    if not (plan.plays[1:] or plan.fetches):
        return translate("Reasons", "After this move")
    if plan.ends_by_drawing and not plan.fetches:
        return translate("Reasons", "By the next draw")
    return translate("Reasons", "At the plan's end")


def _fetched(play: Play) -> Claim:
    if play.onto:
        text = translate("Reasons", "Once it is drawn, the {card} goes on the {other}.")
        return Claim(text, (play.card, play.onto))
    if play.action.target == HOME:
        text = translate("Reasons", "Once it is drawn, the {card} goes home.")
    else:
        text = translate("Reasons", "Once it is drawn, the {card} goes to an empty column.")
    return Claim(text, (play.card,))


def _uses_of_first_play(plan: Plan) -> Iterator[Claim]:
    first, *later = plan.plays
    if not later:
        return
    source, target, after = first.action.source, first.action.target, first.after
    next_play = None if later[0] in plan.fetches else later[0]
    bared = after.cards(source)[-1:] if source != HOME else ()
    laid = after.cards(target)[-1:] if target != HOME else ()
    for play in later:
        if play.card in bared:
            yield _use_of_uncovered_card(play)
        elif play.onto and play.onto in (*bared, *laid) and play.card not in laid:
            if play is not next_play:
                text = translate("Reasons", "Later in the plan, the {card} goes on the {other}.")
            elif play.card in plan.start.waste:
                text = translate("Reasons", "The {card} in the waste can then go on the {other}.")
            else:
                text = translate("Reasons", "The {card} can then go on the {other}.")
            yield Claim(text, (play.card, play.onto))
        elif play.action.target == source != HOME and not (bared or play.onto):
            text = translate("Reasons", "This empties column {column} for the {card}.")
            yield Claim(text, (play.card,), source)
        elif play.action.target == target == HOME and _follows(after, play.card, first.card):
            if play is next_play:
                text = translate("Reasons", "The {card} can then follow it home.")
            else:
                text = translate("Reasons", "Later in the plan, the {card} follows it home.")
            yield Claim(text, (play.card,))


def _use_of_uncovered_card(play: Play) -> Claim:
    if play.onto:
        text = translate("Reasons", "This uncovers the {card}, which goes on the {other}.")
        return Claim(text, (play.card, play.onto))
    if play.action.target == HOME:
        text = translate("Reasons", "This uncovers the {card}, which goes home.")
    else:
        text = translate("Reasons", "This uncovers the {card}, which goes to an empty column.")
    return Claim(text, (play.card,))


def _progress(plan: Plan) -> Iterator[Claim]:
    """Yields what a plan gets done, the weightiest first."""
    start, end, first = plan.start, plan.end, plan.plays[0]
    yield from islice(_emptied(plan), 1)
    if shows_a_card(start, end):
        text = translate(
            "Reasons", "{when}, a card turns up in column {column}, leaving {0} face down in all."
        )
        hidden = sum(len(end.face_down_rows(slot)) for slot in range(len(end.columns)))
        yield Claim(text, (), plan.plays[-1].action.source, (hidden,))
    home = only_home_in(end, first.after if first.action.target == HOME else start)
    if home[MOST_CARDS_LISTED:]:
        yield Claim(translate("Reasons", "{when}, {count} more cards have gone home."), home)
    elif home:
        yield Claim(translate("Reasons", "The plan sends the {cards} home."), home)
    for card in only_in_reach_in(end, start)[:1]:
        text = translate("Reasons", "{when}, draws can reach the {card}, which has a place.")
        yield Claim(text, (card,))
    played = len(start.waste) - len(end.waste)
    if played > (first.action.source == WASTE) and not goes_round(start):
        if end.waste:
            text = translate("Reasons", "{when}, the waste is down by {0}, to {1}.")
        else:
            text = translate("Reasons", "{when}, the waste is empty.")
        yield Claim(text, numbers=(played, len(end.waste)))
    for card, covers, _ in islice(less_covered(end, start), 1):
        yield Claim(f"{_covers_left(covers)} {_wanted(end, card)}", (card,), numbers=(covers,))
    if first.action.source == WASTE and end.stock and start.pass_number == start.variant.passes:
        text = translate("Reasons", "The next draw would have buried the {card}.")
        yield Claim(text, (first.card,))
    yield from islice(_joined(plan), 1)


def _prospects(plan: Plan) -> Iterator[Claim]:
    """Yields what a plan does for the unseen cards."""
    start, end, first = plan.start, plan.end, plan.plays[0]
    yield from islice(_room_for_an_unseen_king(plan), 1)
    if has_odds(end) and would_play(end) > would_play(start):
        yield from islice(_uncovered_hosts(plan), 1)
    elif has_odds(end) and first.action.target == HOME:
        yield from _awaited(end, first.card)
    yield from _odds(end, start)


def _room_for_an_unseen_king(plan: Plan) -> Iterator[Claim]:
    start, end = plan.start, plan.end
    is_awaited = any(card.rank == KING for card in end.unknown) and not wants_a_space(start)
    text = translate("Reasons", "{when}, column {column} is empty, for when a king turns up.")
    for pile in end.column_piles if is_awaited and start.variant.spaces is Spaces.KINGS else ():
        if start.cards(pile) and not end.cards(pile):
            yield Claim(text, pile=pile)


def _soon_home(plan: Plan) -> Iterator[Claim]:
    others = plan.end.cards_home - plan.start.cards_home - (plan.plays[0].action.target == HOME)
    if plan.is_cut_short and others > 1 and not plan.fetches:
        text = translate("Reasons", "Within {0} moves, {1} more cards go home.")
        yield Claim(text, numbers=(len(plan.plays), others))


def _emptied(plan: Plan) -> Iterator[Claim]:
    start, end = plan.start, plan.end
    is_gain = end.columns.count(()) > start.columns.count(()) and wants_a_space(start)
    for pile in end.column_piles if is_gain else ():
        if start.cards(pile) and not end.cards(pile):
            last = max(n for n, play in enumerate(plan.plays, 1) if play.action.source == pile)
            if plan.fetches:
                text = translate("Reasons", "{when}, column {column} is empty.")
            elif last > 1:
                text = translate("Reasons", "The plan empties column {column} in {0} moves.")
            elif start.variant.spaces is Spaces.ANY:
                text = translate("Reasons", "Column {column} is then empty, and can take any card.")
            elif start.variant.spaces is Spaces.KINGS:
                text = translate("Reasons", "Column {column} is then empty, and can take a king.")
            else:
                text = translate("Reasons", "This empties column {column}.")
            yield Claim(text, (), pile, (last,))


def _covers_left(covers: int) -> str:
    if covers == 0:
        return translate("Reasons", "{when}, the {card} is uncovered,")
    if covers == 1:
        return translate("Reasons", "{when}, only one card is left on the {card},")
    return translate("Reasons", "{when}, {0} cards are left on the {card},")


def _wanted(position: Position, card: Card) -> str:
    if position.foundation_for(card):
        return translate("Reasons", "and a foundation is ready for it.")
    return translate("Reasons", "and a foundation will want it soon.")


def _joined(plan: Plan) -> Iterator[Claim]:
    text = translate(
        "Reasons", "{when}, column {column} is one run, from the {card} to the {other}."
    )
    for pile in plan.end.column_piles:
        cards = plan.end.cards(pile)
        is_one_run = plan.end.run_length(pile.slot) == len(cards) > 2
        has_grown = not set(cards) <= set(plan.start.cards(pile))
        if is_one_run and has_grown and plan.end.unknown.isdisjoint(cards):
            yield Claim(text, (cards[0], cards[-1]), pile)


def _uncovered_hosts(plan: Plan) -> Iterator[Claim]:
    text = translate(
        "Reasons", "{when}, the {card} is uncovered, and {0} of the unseen cards can go on it."
    )
    had = {card.face for card in column_tops(plan.start)}
    for card in column_tops(plan.end):
        guests = sum(plan.end.variant.builds(guest, card) for guest in plan.end.unknown)
        if guests and card.face not in had and covers_by_card(plan.start).get(card):
            yield Claim(text, (card,), numbers=(guests,))


def _awaited(end: Position, lifted: Card) -> Iterator[Claim]:
    text = translate("Reasons", "{when}, a foundation is ready for the {card}, with {0} unseen.")
    unseen = [card for card in sorted(end.unknown) if _follows(end, card, lifted)]
    if unseen and end.foundation_for(unseen[0]):
        twins = sum(card.face == unseen[0].face for card in unseen)
        yield Claim(text, (unseen[0],), numbers=(twins,))


def _odds(end: Position, start: Position) -> Iterator[Claim]:
    if not has_odds(end):
        return
    after, before = would_play(end), would_play(start)
    if len(end.unknown) == 1 and after:
        text = translate("Reasons", "{when}, the last unseen card has a place.")
    elif len(end.unknown) == 1:
        text = translate("Reasons", "{when}, the last unseen card can neither build nor go home.")
    elif after > before:
        text = translate(
            "Reasons", "{when}, {0} of the {1} unseen cards could build or go home, up from {2}."
        )
    else:
        text = translate("Reasons", "{when}, {0} of the {1} unseen cards could build or go home.")
    yield Claim(text, numbers=(after, len(end.unknown), before))


def _reaches(position: Position, line: Sequence[Move]) -> Iterator[Claim]:
    """Yields the card that a line draws as far as, and what it does with that."""
    draws = leading_draws(line)
    *passed, reached = accumulate(line[:draws], Position.after, initial=position)
    if not (0 < draws < len(line) and reached.waste):
        return
    if (cards := sum(len(each.moved_cards(DRAW)) for each in passed)) == 1:
        text = translate("Reasons", "The next card is the {card}.")
    elif draws == 1:
        text = translate("Reasons", "The next draw ends with the {card}.")
    else:
        text = translate("Reasons", "The line draws {0} cards, as far as the {card}.")
    yield Claim(text, reached.waste[-1:], numbers=(cards,))
    play = Play(reached, line[draws])
    if play.action.source == WASTE and play.action.target == HOME:
        yield Claim(translate("Reasons", "That goes home."))
    elif play.action.source == WASTE and play.onto:
        yield Claim(translate("Reasons", "That goes on the {other}."), (play.card, play.onto))


def _for_drawing(seen: Position) -> Iterator[Claim]:
    """Yields reasons to make no other move, the weightiest first."""
    moves = [move for move in seen.legal_moves() if move != DRAW]
    plays = [Play(seen, move) for move in moves if move.source != HOME]
    from_waste = [play for play in plays if play.action.source == WASTE]
    if not plays:
        yield Claim(translate("Reasons", "No card in the columns or the waste can move."))
    if is_free_draw(seen) and not seen.unknown.isdisjoint(seen.stock):
        text = translate(
            "Reasons", "The stock comes round again, so it costs nothing to see more of it first."
        )
        yield Claim(text)
    if from_waste and not any(play.onto or play.action.target == HOME for play in from_waste):
        text = translate("Reasons", "Column {column} stays empty for a better use than the {card}.")
        yield Claim(text, seen.waste[-1:], from_waste[0].action.target)
    yield from kept_down(seen, [card for card, _ in playable_lifts(seen)])
    text = translate(
        "Reasons", "Putting the {card} in column {column} would bury the {other} deeper."
    )
    for play in (play for play in plays if play.onto):
        beneath = (card for card in seen.cards(play.action.target) if card not in seen.unknown)
        if seen.height_for(lowest := min(beneath, key=seen.height_for)) < seen.height_for(
            play.card
        ):
            yield Claim(text, (play.card, lowest), play.action.target)
    # Through an empty column, a whole run could be carried.
    if all(seen.columns) and all(_splits_a_run(seen, move) for move in moves):
        yield Claim(translate("Reasons", "The other moves would only shift part of a run."))
    if seen.waste and not from_waste:
        text = translate("Reasons", "The {card} in the waste has nowhere to go.")
        yield Claim(text, seen.waste[-1:])


def _splits_a_run(position: Position, move: Move) -> bool:
    is_between_columns = move.source.zone is move.target.zone is Zone.COLUMN
    return is_between_columns and position.run_length(move.source.slot) > move.count


def _follows(position: Position, card: Card, other: Card) -> bool:
    is_next = position.height_for(card) == position.height_for(other) + 1
    return is_next and position.home_suit(card) == position.home_suit(other)
