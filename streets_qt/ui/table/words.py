"""Cards, piles, actions and refusals in the player's language."""

import re
from typing import Final

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.cards import ACE, KING, SUIT_SYMBOLS, Card, Face, Suit, find_face
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import Refusal, Refused
from streets_qt.engine.variants import Building, Variant

_LABEL: Final = re.compile(rf"(?<!\w)(?:10|[2-9AJQK])[{SUIT_SYMBOLS}]")


def card(which: Card | Face) -> str:
    """`10♥`: the index that is printed on the card, in every language."""
    return Face(which.suit, which.rank).label


def suit(which: Suit) -> str:
    return (
        QCoreApplication.translate("Words", "clubs"),
        QCoreApplication.translate("Words", "spades"),
        QCoreApplication.translate("Words", "hearts"),
        QCoreApplication.translate("Words", "diamonds"),
    )[which]


def spoken_card(which: Card | Face) -> str:
    """`queen of hearts`, for a screen reader, which would spell `Q♥`."""
    rank = {
        ACE: QCoreApplication.translate("Words", "ace"),
        KING - 2: QCoreApplication.translate("Words", "jack"),
        KING - 1: QCoreApplication.translate("Words", "queen"),
        KING: QCoreApplication.translate("Words", "king"),
    }.get(which.rank, str(which.rank))
    text = QCoreApplication.translate("Words", "{rank} of {suit}")
    return text.format(rank=rank, suit=suit(which.suit))


def spoken(text: str) -> str:
    """`text` with each card in it spelled out."""

    def spell(match: re.Match[str]) -> str:
        face = find_face(match[0])
        return spoken_card(face) if face else match[0]

    return _LABEL.sub(spell, text)


def action(position: Position, move: Move) -> str:
    """A legal action as advice, with no full stop. `position` is the one before it."""
    if move == DRAW:
        if position.stock:
            return QCoreApplication.translate("Words", "Draw a card")
        return QCoreApplication.translate("Words", "Turn the waste over")
    cards = position.moved_cards(move)
    return _action_text(move).format(
        card=card(cards[0]),
        last=card(cards[-1]),
        source=move.source.slot + 1,
        target=move.target.slot + 1,
    )


def refusal(why: Refusal, variant: Variant) -> str:
    """Why a move is refused, as a whole sentence."""
    if why.code is Refused.RUN_TOO_LONG:
        return _run_too_long(why)
    if why.code is Refused.DOES_NOT_BUILD:
        text = _does_not_build(variant.building)
    elif why.code is Refused.NO_SUCH_MOVE and why.card:
        text = QCoreApplication.translate("Words", "There is no place for the {card}.")
    else:
        text = _plain_refusal(why.code)
    return text.format(
        card=card(why.card) if why.card else "",
        onto=card(why.onto) if why.onto else "",
        variant=variant.title,
    )


def _action_text(move: Move) -> str:
    """A whole sentence for each kind of move, since a pile's name may be inflected."""
    if move.source == HOME:
        return QCoreApplication.translate(
            "Words", "Take the {card} back from its foundation to column {target}"
        )
    if move.source == WASTE and move.target == HOME:
        return QCoreApplication.translate("Words", "Move the {card} from the waste to a foundation")
    if move.source == WASTE:
        return QCoreApplication.translate(
            "Words", "Move the {card} from the waste to column {target}"
        )
    if move.target == HOME:
        return QCoreApplication.translate(
            "Words", "Move the {card} from column {source} to a foundation"
        )
    if move.count > 1:
        return QCoreApplication.translate(
            "Words", "Move the run {card}–{last} from column {source} to column {target}"
        )
    return QCoreApplication.translate(
        "Words", "Move the {card} from column {source} to column {target}"
    )


def _run_too_long(why: Refusal) -> str:
    if why.empty_columns == 0:
        return QCoreApplication.translate(
            "Words", "With no empty column to carry it through, a run moves one card at a time."
        )
    if why.empty_columns == 1:
        return QCoreApplication.translate(
            "Words", "That run is too long: one empty column carries two cards."
        )
    text = QCoreApplication.translate(
        "Words", "That run is too long: {columns} empty columns carry {cards} cards."
    )
    return text.format(columns=why.empty_columns, cards=why.capacity)


def _does_not_build(building: Building) -> str:
    return {
        Building.SAME_SUIT: QCoreApplication.translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in the same suit."
        ),
        Building.OTHER_COLOUR: QCoreApplication.translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in alternate colours."
        ),
        Building.OTHER_SUIT: QCoreApplication.translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in any other suit."
        ),
    }[building]


def _plain_refusal(code: Refused) -> str:
    return {
        Refused.NO_SUCH_MOVE: QCoreApplication.translate("Words", "Cards cannot go there."),
        Refused.NO_CARD: QCoreApplication.translate("Words", "There is no card there."),
        Refused.STOCK_EMPTY: QCoreApplication.translate(
            "Words", "The stock is empty, and no pass is left."
        ),
        Refused.COVERED: QCoreApplication.translate(
            "Words", "The {card} is covered: only the top card of that pile can move."
        ),
        Refused.FACE_DOWN: QCoreApplication.translate("Words", "A face-down card cannot move."),
        Refused.NOT_A_RUN: QCoreApplication.translate(
            "Words", "The {card} cannot move: it and the cards on it are not a run."
        ),
        Refused.ONE_AT_A_TIME: QCoreApplication.translate(
            "Words", "Only one card at a time can go there."
        ),
        Refused.NOT_NEXT_HOME: QCoreApplication.translate(
            "Words", "No foundation is ready for the {card}."
        ),
        Refused.NO_TAKE_BACK: QCoreApplication.translate(
            "Words", "In {variant}, a card cannot come back from a foundation."
        ),
    }[code]
