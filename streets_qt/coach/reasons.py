"""Why a hint is not the obvious move: what its move is for, and the principle behind its plan."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Final, NamedTuple

from streets_qt.coach.claims import Claim, Plan, Play
from streets_qt.coach.principles import case_for
from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.draws import is_free_draw, leading_draws
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Move
from streets_qt.engine.observation import Observation, same_cards, shows_a_card
from streets_qt.engine.position import Cards, Position
from streets_qt.translation import translate

_LOOK_AHEAD: Final = 12
"""The most actions that are searched for the use of the first, or that a principle may rest on."""


class Reason(NamedTuple):
    """It has no `sentences` if there is nothing to teach. `cards` tells which twins they name."""

    sentences: tuple[str, ...] = ()
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join(self.sentences)


def explain(position: Position, line: Sequence[Move]) -> Reason:
    """Says why a line does not begin as the obvious play does."""
    seen = Observation(position).position
    if seen.forced_move:
        return Reason((translate("Reasons", "An empty column must be filled at once."),))
    plan, obvious = Plan(seen, line, _LOOK_AHEAD), Plan(seen, obvious_plan(seen))
    if not plan.plays:
        claims = list(_reaches(position, line))
        claims = claims or list(_lesson(plan, obvious)) or list(_free_draw(seen, obvious))
    elif line[0] == DRAW:
        claims = [_fetched(plan.plays[0]), *_lesson(plan, obvious)]
    elif obvious.makes(plan.plays[0]):
        claims = []
    else:
        uses, lesson = islice(_uses_of_first_play(plan), 1), list(_lesson(plan, obvious))
        told = [claim.cards for claim in lesson]
        claims = [*(use for use in uses if use.cards not in told), *lesson]
    named = same_cards(seen, (card for claim in claims for card in claim.cards), position)
    return Reason(tuple(map(str, claims)), named)


def obvious_plan(seen: Position) -> Line:
    """Gives what a beginner plays as far as the next card: whatever can be played, and a draw."""
    line, position = list[Move](), seen
    while not shows_a_card(seen, position) and (move := next(obvious_moves(position), None)):
        line.append(move)
        position = position.after(move)
    return (*line, *[DRAW] * (position.can_draw and not shows_a_card(seen, position)))


def obvious_moves(position: Position) -> Iterator[Move]:
    """Yields the lifts, the builds that uncover a card, and then what is worth an empty column."""
    moves = [move for move in position.legal_moves() if move.source != HOME and move != DRAW]
    yield from (move for move in moves if move.target == HOME)
    whole = [
        move
        for move in moves
        if move.source == WASTE or position.run_length(move.source.slot) == move.count
    ]
    yield from (move for move in whole if position.cards(move.target))
    for move in whole:
        if move.source == WASTE or shows_a_card(position, position.after(move)):
            yield move


def _lesson(plan: Plan, obvious: Plan) -> Iterator[Claim]:
    """Yields a principle, what the plan does for it, and that the obvious play does not."""
    if plan.is_cut_short or not (case := case_for(plan.end, obvious.end)):
        return
    subject = translate("Reasons", "This plan") if plan.plays else translate("Reasons", "Drawing")
    maxim, claim = case.claims(subject)
    if obvious.plays or plan.start.draws_count:
        yield from (maxim, claim, not_so_obviously(plan, obvious, claim))
    else:
        yield claim  # There was nothing to choose, so there is no rule to learn.


def not_so_obviously(plan: Plan, obvious: Plan, claim: Claim) -> Claim:
    """Says that the obvious play does not do as a plan does, by the move that a claim is about."""
    if not obvious.plays:
        return Claim(translate("Reasons", "Drawing now would not."))
    others = [play for play in obvious.plays if not plan.makes(play)]
    if not others:
        return Claim(translate("Reasons", "The obvious play does not."))
    play = max(
        others, key=lambda each: (each.card in claim.cards, each.action.target == claim.pile)
    )
    twins = (card for card in play.cards if any(map(card.is_twin_of, plan.cards)))
    text = translate("Reasons", "The obvious play, with {move}, does not.")
    return Claim(text.format(move=words.short_action(*play, next(twins, None))), play.cards)


def _free_draw(seen: Position, obvious: Plan) -> Iterator[Claim]:
    if obvious.plays and is_free_draw(seen) and not seen.unknown.isdisjoint(seen.stock):
        text = translate(
            "Reasons", "The stock comes round again, so it costs nothing to see more of it first."
        )
        yield Claim(text)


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
            if play is not next_play and play.onto in bared:
                text = translate("Reasons", "This uncovers the {other}, as a place for the {card}.")
            elif play is not next_play:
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


def _follows(position: Position, card: Card, other: Card) -> bool:
    is_next = position.height_for(card) == position.height_for(other) + 1
    return is_next and position.home_suit(card) == position.home_suit(other)
