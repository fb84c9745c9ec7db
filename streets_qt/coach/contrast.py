"""Why one plan is better than another: the slip, and the sentences against it."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from streets_qt.coach.claims import (
    MOST_CARDS_LISTED,
    Claim,
    Plan,
    Play,
    cards_before,
    covers_by_card,
    has_odds,
    kept_down,
    less_covered,
    only_home_in,
    only_in_reach_in,
    wants_a_space,
    would_play,
)
from streets_qt.engine.actions import cards_within_reach
from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Pile, Zone
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.skill import MistakeKind
from streets_qt.translation import translate


class Contrast(NamedTuple):
    """`slip` words the worse plan's first action, and the `advantages` favour the better plan.

    If that plan does the same with a twin of one of the slip's cards, `twin` is that one.
    """

    kind: MistakeKind
    slip: str
    advantages: tuple[str, ...]
    twin: Card | None = None


def contrast(seen: Position, worse: Line, better: Line) -> Contrast:
    """Tells how two plans from an observation's position differ.

    The worse one slips at once, or with the card that it fetches from a stock that goes round.
    """
    ends = _end(seen, better), _end(seen, worse)
    claims = list(islice(_advantages(seen, *ends), 2)) or list(islice(_not_buried(seen, *ends), 1))
    advantages = tuple(claim.sentence() for claim in claims)
    if not (plays := Plan(seen, worse, 1).plays):
        return Contrast(MistakeKind.DRAW, translate("Reasons", "Drawing so soon"), advantages)
    kind, cards, slip = _kind(plays[0]), _cards(plays[0]), _slip(plays[0])
    alike = [
        _cards(each) for each in Plan(seen, better).plays if _outline(each) == _outline(plays[0])
    ]
    if not alike or cards in alike:
        text = translate("Reasons", "{slip} so soon") if alike else "{slip}"
        return Contrast(kind, text.format(slip=slip), advantages)
    twin = next(card for card in alike[0] if card not in cards)
    own = next(card for card in cards if card.is_twin_of(twin))
    if (pile := plays[0].before.locate(own)[0]) == WASTE:
        text = translate("Reasons", "{slip} from the waste")
    elif pile.zone is not Zone.COLUMN:
        text = "{slip}"
    elif own == cards[0]:
        text = translate("Reasons", "{slip} from column {column}")
    else:
        text = translate("Reasons", "{slip} in column {column}")
    return Contrast(
        MistakeKind.TWIN, text.format(slip=slip, column=pile.slot + 1), advantages, twin
    )


def _end(seen: Position, line: Line) -> Position:
    """Gives the position where a plan ends, short of its last draw."""
    plan = until_unseen(seen, line)
    return seen.after_line(plan[:-1] if plan[-1:] == (DRAW,) else plan)


def _kind(play: Play) -> MistakeKind:
    if play.onto:
        return MistakeKind.BUILD
    return MistakeKind.HOME if play.action.target == HOME else MistakeKind.SPACE


def _cards(play: Play) -> Cards:
    return (play.card, play.onto) if play.onto else (play.card,)


def _outline(play: Play) -> tuple[MistakeKind, list[Face]]:
    """Gives a value that is equal for plays that are put into the same words."""
    return _kind(play), [card.face for card in _cards(play)]


def _slip(play: Play) -> str:
    text = {
        MistakeKind.SPACE: translate("Reasons", "Filling an empty column with the {card}"),
        MistakeKind.HOME: translate("Reasons", "Sending the {card} home"),
        MistakeKind.BUILD: translate("Reasons", "Putting the {card} on the {other}"),
    }[_kind(play)]
    return Claim(text, _cards(play)).sentence()


def _advantages(start: Position, better: Position, worse: Position) -> Iterator[Claim]:
    """Yields what one plan's end has over another's, the weightiest first."""
    yield from _turned_up(start, better, worse)
    yield from _more_spaces(better, worse)
    for card in only_in_reach_in(better, worse)[:1]:
        text = translate("Reasons", "It lets draws reach the {card}, which has a place.")
        yield Claim(text, (card,))
    yield from _more_played(start, better, worse)
    yield from islice(kept_down(better, only_home_in(worse, better)), 1)
    yield from islice(_less_covered(better, worse), 1)
    yield from islice(_shorter_columns(better, worse), 1)
    if has_odds(better) and has_odds(worse) and would_play(better) > would_play(worse):
        text = translate(
            "Reasons", "At its end, {0} of the {1} unseen cards could build or go home, not {2}."
        )
        yield Claim(text, numbers=(would_play(better), len(better.unknown), would_play(worse)))
    if _breaks(better) < _breaks(worse):
        yield Claim(translate("Reasons", "It leaves fewer cards out of sequence."))


def _turned_up(start: Position, better: Position, worse: Position) -> Iterator[Claim]:
    """Yields the card that the better plan turns up, if the other turns none or a lesser one."""
    ours, theirs = (_column_turned_up(start, end) for end in (better, worse))
    if ours and not theirs:
        yield Claim(translate("Reasons", "It turns up a card in column {column}."), pile=ours)
    elif ours and theirs:
        hidden = tuple(len(start.face_down_rows(pile.slot)) for pile in (ours, theirs))
        text = translate(
            "Reasons",
            "It turns up a card in column {column}, which has {0} face down, where the other"
            " column has {1}.",
        )
        if hidden[0] > hidden[1]:
            yield Claim(text, pile=ours, numbers=hidden)


def _column_turned_up(start: Position, end: Position) -> Pile | None:
    pairs = zip(start.column_piles, start.face_down, end.face_down, strict=True)
    return next((pile for pile, before, after in pairs if after < before), None)


def _more_spaces(better: Position, worse: Position) -> Iterator[Claim]:
    ours, theirs = better.columns.count(()), worse.columns.count(())
    if ours > theirs and wants_a_space(worse) and not (better.forced_move or worse.forced_move):
        if theirs:
            text = translate("Reasons", "It ends with {0} empty columns instead of {1}.")
        elif ours > 1:
            text = translate("Reasons", "It ends with {0} empty columns instead of none.")
        else:
            text = translate("Reasons", "It ends with an empty column.")
        yield Claim(text, numbers=(ours, theirs))


def _more_played(start: Position, better: Position, worse: Position) -> Iterator[Claim]:
    sent = only_home_in(better, start)
    home = tuple(card for card in only_home_in(better, worse) if card in sent)
    if home and better.cards_home > worse.cards_home:
        if home[MOST_CARDS_LISTED:]:
            yield Claim(translate("Reasons", "It sends {count} other cards home."), home)
        else:
            yield Claim(translate("Reasons", "It sends the {cards} home."), home)
    ours, theirs = ({*each.waste, *each.stock} for each in (better, worse))
    played = tuple(card for card in reversed(worse.waste) if card not in ours)
    if start.variant.passes == UNLIMITED:
        yield from _kept_in_the_stock(better, worse)
    elif played and len(played) == len(theirs) - len(ours):
        if played[MOST_CARDS_LISTED:]:
            yield Claim(translate("Reasons", "It plays {count} more cards from the waste."), played)
        else:
            yield Claim(translate("Reasons", "It gets the {cards} out of the waste."), played)


def _kept_in_the_stock(better: Position, worse: Position) -> Iterator[Claim]:
    """Yields a card that is better left where draws can always fetch it."""
    in_columns = {card for cards in worse.columns for card in cards}
    left = {card.face for card in (*worse.waste, *worse.stock)}
    text = translate("Reasons", "It leaves the {card} where a draw can fetch it when it is needed.")
    for card in sorted(cards_within_reach(better) & in_columns)[:1]:
        if card.face not in left:
            yield Claim(text, (card,))


def _less_covered(better: Position, worse: Position) -> Iterator[Claim]:
    for card, ours, theirs in less_covered(better, worse):
        if ours:
            text = translate(
                "Reasons", "The {card} is wanted soon, and the cards left on it are {0}, not {1}."
            )
        else:
            text = translate("Reasons", "It leaves the {card} uncovered, which is wanted soon.")
        if card not in (*better.waste, *worse.waste):  # The plan's last draw would cover it.
            yield Claim(text, (card,), numbers=(ours, theirs))


def _shorter_columns(better: Position, worse: Position) -> Iterator[Claim]:
    texts = (
        translate(
            "Reasons", "It leaves the {card} alone in column {column}, which is nearly a space."
        ),
        translate(
            "Reasons", "It leaves only two cards in column {column}, which is easier to empty."
        ),
    )
    for height, text in enumerate(texts if wants_a_space(better) else (), 1):
        ours, theirs = (sum(len(c) <= height for c in each.columns) for each in (better, worse))
        for pile in better.column_piles if ours > theirs else ():
            cards = better.cards(pile)
            if len(cards) == height < len(worse.cards(pile)) and better.unknown.isdisjoint(cards):
                yield Claim(text, cards, pile)


def _not_buried(start: Position, better: Position, worse: Position) -> Iterator[Claim]:
    """Yields the card that is wanted soonest first, but none that a run merely grows on."""
    before, ours, theirs = map(covers_by_card, (start, better, worse))
    for card in sorted(ours, key=lambda card: (cards_before(better, card), card)):
        if ours[card] <= before.get(card, 0) < theirs.get(card, 0) and card not in better.waste:
            pile = worse.locate(card)[0]
            if pile != WASTE and theirs[card] >= worse.run_length(pile.slot):
                yield Claim(
                    translate("Reasons", "It does not bury the {card} any deeper."), (card,)
                )


def _breaks(position: Position) -> int:
    """Counts the known cards that lie on a known card that they do not build on."""
    pairs = (pair for cards in position.columns for pair in pairwise(cards))
    known = (pair for pair in pairs if position.unknown.isdisjoint(pair))
    return sum(not position.variant.builds(card, onto) for onto, card in known)
