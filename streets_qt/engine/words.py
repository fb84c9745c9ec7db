"""Cards and actions in words, for the window and the command line."""

import re
from collections.abc import Callable
from typing import Final

from streets_qt.engine.cards import SUIT_SYMBOLS, Card, Face, Suit, find_face, rank_name
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.translation import translate

_LABEL: Final = re.compile(rf"(?<!\w)(?:10|[2-9AJQK])[{SUIT_SYMBOLS}]")


def card(which: Card | Face) -> str:
    """The index that is printed on a card, such as `10♥`. It is the same in every language."""
    return Face(which.suit, which.rank).label


def suit(which: Suit) -> str:
    return (
        translate("Words", "clubs"),
        translate("Words", "spades"),
        translate("Words", "hearts"),
        translate("Words", "diamonds"),
    )[which]


def spoken_card(which: Card | Face) -> str:
    """A card's name in full, such as `queen of hearts`, for a screen reader."""
    text = translate("Words", "{rank} of {suit}")
    return text.format(rank=rank_name(which.rank), suit=suit(which.suit))


def spoken(text: str) -> str:
    """Spell out each card in a text."""
    return with_cards_as(text, spoken_card)


def with_cards_as(text: str, write: Callable[[Face], str]) -> str:
    """Write each card of a text in another way."""
    return _LABEL.sub(lambda match: "".join(map(write, faces_named(match[0]))), text)


def faces_named(text: str) -> list[Face]:
    return list(filter(None, map(find_face, _LABEL.findall(text))))


def action(position: Position, move: Move) -> str:
    """A legal action as advice, with no full stop. `position` is the one before it."""
    if move == DRAW:
        if len(position.moved_cards(DRAW)) > 1:
            return translate("Words", "Draw from the stock")
        if position.stock:
            return translate("Words", "Draw a card")
        return translate("Words", "Turn the waste over")
    cards = position.moved_cards(move)
    return _action_text(move).format(
        card=card(cards[0]),
        last=card(cards[-1]),
        source=move.source.slot + 1,
        target=move.target.slot + 1,
    )


def draws_to(which: Card) -> str:
    """Several draws as advice, with no full stop."""
    text = translate("Words", "Draw until the {card} is on top of the waste")
    return text.format(card=card(which))


def short_action(position: Position, move: Move, twin: Card | None = None) -> str:
    """Jot down a legal action, as in `9♥ on 10♠`. A `twin` is called "the other" one."""

    def name(which: Card) -> str:
        text = translate("Words", "the other {card}") if which == twin else "{card}"
        return text.format(card=card(which))

    if move == DRAW:
        return translate("Words", "draw") if position.stock else translate("Words", "turn over")
    moved = position.moved_cards(move)
    cards = "–".join([name(moved[0]), *map(card, moved[1:][-1:])])
    if move.target == HOME:
        return translate("Words", "{cards} home").format(cards=cards)
    if beneath := position.cards(move.target):
        return translate("Words", "{cards} on {other}").format(cards=cards, other=name(beneath[-1]))
    return translate("Words", "{cards} to a space").format(cards=cards)


def _action_text(move: Move) -> str:
    """Each kind of move has a whole sentence, since a pile's name may be inflected."""
    if move.source == HOME:
        return translate("Words", "Take the {card} back from its foundation to column {target}")
    if move.source == WASTE and move.target == HOME:
        return translate("Words", "Move the {card} from the waste to a foundation")
    if move.source == WASTE:
        return translate("Words", "Move the {card} from the waste to column {target}")
    if move.target == HOME:
        return translate("Words", "Move the {card} from column {source} to a foundation")
    if move.count > 1:
        return translate(
            "Words", "Move the run {card}–{last} from column {source} to column {target}"
        )
    return translate("Words", "Move the {card} from column {source} to column {target}")
