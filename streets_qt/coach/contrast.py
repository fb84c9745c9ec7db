"""Why one plan is better than another: the slip, and the principle that it goes against."""

from typing import NamedTuple

from streets_qt.coach.claims import Claim, Plan, Play
from streets_qt.coach.plan_words import MOST_ACTIONS_LISTED
from streets_qt.coach.principles import case_for
from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import HOME, WASTE, Line, Zone
from streets_qt.engine.position import Position
from streets_qt.engine.skill import MistakeKind, Principle
from streets_qt.translation import translate


class Contrast(NamedTuple):
    """`slip` words the worse plan's first action. The `lesson` is that of the `principle`, if any.

    If the better plan does the same with a twin of one of the slip's cards, `twin` is that one.
    That plan `is_win` if it gets every card home.
    """

    kind: MistakeKind
    slip: str
    twin: Card | None = None
    principle: Principle | None = None
    lesson: tuple[Claim, ...] = ()
    is_win: bool = False


def contrast(seen: Position, worse: Line, better: Line, subject: str = "") -> Contrast:
    """Tells how two plans from an observation's position differ.

    The worse one slips at once, or with the card that it fetches from a stock that goes round.
    `subject` is what the better one is called. A win gains everything, so only its start counts.
    """
    is_win = not seen.unknown and seen.after_line(better).is_won
    ours, theirs = (
        Plan(seen, each, MOST_ACTIONS_LISTED if is_win else None) for each in (better, worse)
    )
    found = _slip_of(seen, worse, better)._replace(is_win=is_win)
    if case := case_for(ours.end, theirs.end, *theirs.cards[:1]):
        if not ours.plays:
            subject = translate("Reasons", "Drawing")
        elif is_win:
            subject = translate("Reasons", "The start of that plan")
        lesson = case.claims(subject or translate("Reasons", "The better plan"))
        return found._replace(principle=case.principle, lesson=lesson)
    return found


def _slip_of(seen: Position, worse: Line, better: Line) -> Contrast:
    if not (plays := Plan(seen, worse, 1).plays):
        return Contrast(MistakeKind.DRAW, translate("Reasons", "Drawing so soon"))
    kind, cards, slip = _kind(plays[0]), plays[0].cards, _slip(plays[0])
    alike = [
        each.cards for each in Plan(seen, better).plays if _outline(each) == _outline(plays[0])
    ]
    if not alike or cards in alike:
        text = translate("Reasons", "{slip} so soon") if alike else "{slip}"
        return Contrast(kind, text.format(slip=slip))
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
    return Contrast(MistakeKind.TWIN, text.format(slip=slip, column=pile.slot + 1), twin)


def _kind(play: Play) -> MistakeKind:
    if play.onto:
        return MistakeKind.BUILD
    return MistakeKind.HOME if play.action.target == HOME else MistakeKind.SPACE


def _outline(play: Play) -> tuple[MistakeKind, list[Face]]:
    """Gives a value that is equal for plays that are put into the same words."""
    return _kind(play), [card.face for card in play.cards]


def _slip(play: Play) -> str:
    text = {
        MistakeKind.SPACE: translate("Reasons", "Filling an empty column with the {card}"),
        MistakeKind.HOME: translate("Reasons", "Sending the {card} home"),
        MistakeKind.BUILD: translate("Reasons", "Putting the {card} on the {other}"),
    }[_kind(play)]
    return str(Claim(text, play.cards))
