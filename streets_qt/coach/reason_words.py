"""Claims and slips in a player's words, for the window and the command line."""

from collections.abc import Iterable, Sequence
from typing import Final

from streets_qt.coach.claims import Claim, Point
from streets_qt.coach.contrast import Contrast, Slip
from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import WASTE, Zone
from streets_qt.translation import translate

_MOST_CARDS_LISTED: Final = 4


def sentences(claims: Iterable[Claim]) -> str:
    return " ".join(map(sentence, claims))


def sentence(claim: Claim) -> str:
    first, second, *_ = (*map(words.card, claim.cards), "", "")
    return _text(claim).format(
        *claim.numbers,
        card=first,
        other=second,
        cards=listed(claim.cards),
        count=len(claim.cards),
        column=claim.pile.slot + 1 if claim.pile else "",
    )


def listed(cards: Sequence[Card]) -> str:
    """`A♣, 2♣ and 3♣`."""
    *others, last = list(map(words.card, cards)) or [""]
    if not others:
        return last
    return translate("Reasons", "{cards} and {last}").format(cards=", ".join(others), last=last)


def percent(chance: float) -> str:
    """An estimate is never rounded to 0% or 100%, which are for a proof and a replayed win."""
    if 0 < chance < 0.01:
        return translate("Reasons", "under 1%")
    if 0.99 < chance < 1:
        return translate("Reasons", "over 99%")
    return translate("Reasons", "{percent}%").format(percent=round(100 * chance))


def estimate(chance: float, *, is_rough: bool) -> str:
    """`38%`, or `roughly 38%`."""
    if is_rough and 0.01 <= chance <= 0.99:
        return translate("Reasons", "roughly {percent}").format(percent=percent(chance))
    return percent(chance)


def slip_sentence(
    contrast: Contrast, before: float, after: float, *, is_rough: bool = False
) -> str:
    """What a worse plan does, and what it does to the chance."""
    text = {
        Slip.FILLS_SPACE: translate("Reasons", "Filling an empty column with the {card}"),
        Slip.LIFTS: translate("Reasons", "Sending the {card} home"),
        Slip.BUILDS: translate("Reasons", "Putting the {card} on the {other}"),
        Slip.DRAWS: translate("Reasons", "Drawing so soon"),
    }[contrast.slip]
    card, other, *_ = (*map(words.card, contrast.cards), "", "")
    slip = text.format(card=card, other=other)
    if contrast.is_early:
        slip = translate("Reasons", "{slip} so soon").format(slip=slip)
    elif contrast.pile == WASTE:
        slip = translate("Reasons", "{slip} from the waste").format(slip=slip)
    elif contrast.pile and contrast.pile.zone is Zone.COLUMN:
        if contrast.twin and contrast.twin.is_twin_of(contrast.cards[0]):
            text = translate("Reasons", "{slip} from column {column}")
        else:
            text = translate("Reasons", "{slip} in column {column}")
        slip = text.format(slip=slip, column=contrast.pile.slot + 1)
    frame = translate("Reasons", "{slip} takes the chance from {before} to {after}.")
    if percent(before) == percent(after):
        frame = translate("Reasons", "{slip} lowers the chance of {before} a little.")
    return frame.format(slip=slip, before=estimate(before, is_rough=is_rough), after=percent(after))


def _text(claim: Claim) -> str:
    return _use(claim) or _gain(claim) or _for_drawing(claim) or _advantage(claim)


def _use(claim: Claim) -> str:
    if claim.point is Point.PLACE_FOR and claim.pile == WASTE:
        return translate("Reasons", "The {card} in the waste can then go on the {other}.")
    return {
        Point.FREES_FOR_HOME: translate("Reasons", "This uncovers the {card}, which goes home."),
        Point.FREES_TO_BUILD: translate(
            "Reasons", "This uncovers the {card}, which goes on the {other}."
        ),
        Point.FREES_FOR_SPACE: translate(
            "Reasons", "This uncovers the {card}, which goes to an empty column."
        ),
        Point.PLACE_FOR: translate("Reasons", "The {card} can then go on the {other}."),
        Point.SPACE_FOR: translate("Reasons", "This empties column {column} for the {card}."),
        Point.NEXT_HOME: translate("Reasons", "The {card} can then follow it home."),
    }.get(claim.point, "")


def _gain(claim: Claim) -> str:
    n = claim.numbers[0] if claim.numbers else 0
    match claim.point:
        case Point.EMPTIES if n == 1:
            return translate("Reasons", "Column {column} is then empty, and can take any card.")
        case Point.SENDS_HOME if claim.cards[_MOST_CARDS_LISTED:]:
            return translate("Reasons", "The plan sends {count} more cards home.")
        case Point.CLEARS_WASTE if claim.numbers[1] == 0:
            return translate("Reasons", "The plan clears the whole waste.")
        case Point.DIGS:
            return f"{_dug(claim)} {_wanted(claim.numbers[1])}"
        case Point.ODDS:
            return _odds(*claim.numbers)
    return {
        Point.EMPTIES: translate("Reasons", "The plan empties column {column} in {0} moves."),
        Point.TURNS_UP: translate(
            "Reasons", "A card turns up in column {column}, which leaves {0} face down."
        ),
        Point.SENDS_HOME: translate("Reasons", "The plan sends the {cards} home."),
        Point.CLEARS_WASTE: translate("Reasons", "The plan shortens the waste by {0}, to {1}."),
        Point.UNCOVERS_HOST: translate(
            "Reasons", "The {card} is uncovered, and {0} of the unseen cards can go on it."
        ),
        Point.JOINS: translate(
            "Reasons", "Column {column} is then one run, from the {card} to the {other}."
        ),
        Point.SOON_HOME: translate("Reasons", "Within {0} moves, {1} more cards go home."),
        Point.SAVES_FROM_WASTE: translate("Reasons", "The next draw would have buried the {card}."),
        Point.AWAITS: translate(
            "Reasons", "Its foundation is then ready for the {card}, with {0} still unseen."
        ),
    }.get(claim.point, "")


def _dug(claim: Claim) -> str:
    covers = claim.numbers[0]
    if covers == 0:
        return translate("Reasons", "The {card} ends up uncovered,")
    if covers == 1:
        return translate("Reasons", "Only one card is left on the {card},")
    return translate("Reasons", "That leaves {0} cards on the {card},")


def _wanted(before: int) -> str:
    if before == 0:
        return translate("Reasons", "and a foundation is ready for it.")
    return translate("Reasons", "and a foundation will want it soon.")


def _odds(after: int, unseen: int, before: int) -> str:
    if unseen == 1:
        if after:
            return translate("Reasons", "The last unseen card has a place.")
        return translate("Reasons", "The last unseen card can neither build nor go home.")
    if after > before:
        return translate(
            "Reasons", "Then {0} of the {1} unseen cards could build or go home, up from {2}."
        )
    return translate("Reasons", "Of the {1} unseen cards, {0} could build or go home.")


def _for_drawing(claim: Claim) -> str:
    if claim.point is Point.REACHES and claim.numbers == (1,):
        return translate("Reasons", "The next card is the {card}.")
    return {
        Point.NO_OTHER_MOVE: translate("Reasons", "No card in the columns or the waste can move."),
        Point.KEEPS_SPACE: translate(
            "Reasons", "Column {column} stays empty for a better use than the {card}."
        ),
        Point.KEEPS_DOWN: translate(
            "Reasons", "The {card} stays down as a place for {0} of the cards yet to be played."
        ),
        Point.AVOIDS_COVERING: translate(
            "Reasons", "Building with the {card} would bury the {other} deeper."
        ),
        Point.ONLY_SIDEWAYS: translate(
            "Reasons", "The other moves would only shift part of a run."
        ),
        Point.WASTE_IS_STUCK: translate("Reasons", "The {card} in the waste has nowhere to go."),
        Point.REACHES: translate("Reasons", "The line draws {0} cards, as far as the {card}."),
        Point.THEN_HOME: translate("Reasons", "That goes home."),
        Point.THEN_BUILDS: translate("Reasons", "That goes on the {other}."),
    }.get(claim.point, "")


def _advantage(claim: Claim) -> str:
    is_many = len(claim.cards) > _MOST_CARDS_LISTED
    match claim.point:
        case Point.MORE_SPACES if claim.numbers == (1, 0):
            return translate("Reasons", "It ends with an empty column.")
        case Point.MORE_SPACES if claim.numbers[1] == 0:
            return translate("Reasons", "It ends with {0} empty columns instead of none.")
        case Point.MORE_SPACES:
            return translate("Reasons", "It ends with {0} empty columns instead of {1}.")
        case Point.MORE_HOME if is_many:
            return translate("Reasons", "It sends {count} other cards home.")
        case Point.MORE_HOME:
            return translate("Reasons", "It sends the {cards} home.")
        case Point.MORE_FROM_WASTE if is_many:
            return translate("Reasons", "It plays {count} more cards from the waste.")
        case Point.MORE_FROM_WASTE:
            return translate("Reasons", "It gets the {cards} out of the waste.")
        case Point.SHORTER_COLUMN if len(claim.cards) == 1:
            return translate(
                "Reasons", "It leaves the {card} alone in column {column}, which is nearly a space."
            )
        case Point.LESS_COVERED if claim.numbers[0] == 0:
            return translate("Reasons", "It leaves the {card} uncovered, which is wanted soon.")
    return {
        Point.LESS_COVERED: translate(
            "Reasons", "The {card} is wanted soon, and the cards on it are {0} instead of {1}."
        ),
        Point.BETTER_ODDS: translate(
            "Reasons", "Then {0} of the {1} unseen cards could build or go home, instead of {2}."
        ),
        Point.SHORTER_COLUMN: translate(
            "Reasons", "It leaves only two cards in column {column}, which is easier to empty."
        ),
        Point.NOT_BURIED: translate("Reasons", "It does not bury the {card} any deeper."),
        Point.FEWER_BREAKS: translate("Reasons", "It leaves fewer cards out of sequence."),
    }[claim.point]
