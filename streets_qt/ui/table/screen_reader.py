"""The table as a screen reader meets it. It names only cards that are in sight."""

from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile
from time import monotonic
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractScrollArea, QAccessibleWidget, QLabel, QWidget

from streets_qt.engine import words
from streets_qt.engine.cards import ACE, Card, Face, Suit
from streets_qt.engine.game import Step
from streets_qt.engine.moves import DRAW, STOCK, WASTE, Pile, Zone
from streets_qt.engine.options import UNLIMITED, Spaces
from streets_qt.engine.position import Position
from streets_qt.model.game_model import ChangeKind
from streets_qt.translation import translate
from streets_qt.ui import widgets
from streets_qt.ui.table.grids import has_stock
from streets_qt.ui.table.intents import space_rule
from streets_qt.ui.table.layout import Grip, Layout

_JOINED_SECONDS: Final = 0.7


def _accessible_table(class_name: str, widget: QWidget) -> QAccessibleWidget | None:
    """Qt's own has a role that readers pass over, and leaves out the boxes on the table."""
    if class_name != "TableView":
        return None
    return QAccessibleWidget(widget, QAccessible.Role.Canvas)


QAccessible.installFactory(_accessible_table)


class ScreenReader:
    """Announces what happens, and keeps an accessible object over each pile.

    Scene items are invisible to screen readers, so each pile has an empty label, which draws
    nothing and takes no input. Qt gives it a role, a place on the screen and a name.

    Some readers hear no announcements, but say the description of the focused widget whenever it
    changes. That way is taken if it `speaks_by_description`.
    """

    def __init__(self, view: QAbstractScrollArea) -> None:
        self.speaks_by_description = False
        self._view = view
        self._labels: list[QLabel] = []
        self._said, self._said_at = "", 0.0

    def announce(self, text: str) -> None:
        if not self.speaks_by_description:
            widgets.announce(self._view, text)
            return
        text = words.spoken(text)
        # A new description cuts the last one short, so it repeats any that has only just begun.
        if monotonic() - self._said_at < _JOINED_SECONDS:
            text = f"{self._said} {text}".lstrip()
        self._said, self._said_at = text, monotonic()
        widget = self._view.window().focusWidget() or self._view
        widget.setAccessibleDescription(text + " " * (text == widget.accessibleDescription()))

    def interrupt(self) -> None:
        """The player has gone on, so what was said last need not be finished."""
        self._said = ""

    def describe(self, layout: Layout | None, held: frozenset[Card]) -> None:
        """Match the labels to the piles of `layout`, or withdraw them while the table is hidden."""
        piles: Mapping[str, QRectF] = {}
        if layout:
            piles = {
                whole_pile(layout, pile, held): QRectF(*layout.pile_box(pile))
                for pile in layout.piles
            }
        while len(self._labels) > len(piles):
            spare = self._labels.pop()
            spare.setParent(None)
        while len(self._labels) < len(piles):
            self._labels.append(self._new_label())
        for label, (text, area) in zip(self._labels, piles.items(), strict=True):
            label.setGeometry(area.toRect())
            if label.accessibleName() != text:
                label.setAccessibleName(text)

    def _new_label(self) -> QLabel:
        label = QLabel(self._view.viewport())
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # With updates off, moving a label does not make the cards beneath it repaint.
        label.setUpdatesEnabled(False)
        label.show()
        return label


def pile_name(position: Position, pile: Pile) -> str:
    if pile.zone is Zone.FOUNDATION:
        suit, copy = divmod(pile.slot, position.variant.decks)
        text = translate("Speech", "Foundation {number} of {suit}")
        text = translate("Speech", "Foundation of {suit}") if position.variant.decks == 1 else text
        return text.format(number=copy + 1, suit=words.suit(Suit(suit)))
    if pile == STOCK:
        return translate("Speech", "Stock")
    if pile == WASTE:
        return translate("Speech", "Waste")
    return translate("Speech", "Column {number}").format(number=pile.slot + 1)


def whole_pile(layout: Layout, pile: Pile, held: frozenset[Card]) -> str:
    """Say a pile's name and all that shows of it, the playable card first."""
    position = layout.position
    if pile == STOCK:
        return _named(position, pile, _stock(position))
    shown = layout.cards_in_sight(pile)
    parts: list[str] = []
    for is_up, alike in groupby(reversed(shown), lambda card: layout.places[card].face_up):
        names = [_card(card, held) for card in alike]
        parts += names if is_up else [translate("Speech", "%n card(s) face down", "", len(names))]
    return _named(position, pile, ", ".join(parts))


def under_cursor(position: Position, grip: Grip, held: frozenset[Card]) -> str:
    """Say a pile's name and the cards that the cursor spans."""
    if grip.pile == STOCK:
        return _named(position, STOCK, _stock(position))
    return _named(position, grip.pile, _gripped(position, grip, held))


def picked_up(position: Position, grip: Grip, places: Sequence[Pile]) -> str:
    cards = _gripped(position, grip, frozenset())
    if not places:
        return translate("Speech", "Picked up: {cards}.").format(cards=cards)
    text = translate("Speech", "Picked up: {cards}. Fits: {places}.")
    return text.format(cards=cards, places=", ".join(pile_name(position, p) for p in places))


def put_back() -> str:
    return translate("Speech", "Put back.")


def twin(position: Position, pile: Pile) -> str:
    return translate("Speech", "Its twin: {pile}.").format(pile=pile_name(position, pile))


def change(
    after: Position,
    steps: Sequence[Step],
    how: ChangeKind,
    newly_held: frozenset[Card],
) -> str:
    """Say all that a player would see happen."""
    if how is ChangeKind.UNDO and steps:
        text = translate("Speech", "Undone. {turn}")
        return text.format(turn=" ".join(_moves(steps)))
    if how is ChangeKind.DEAL:
        text = translate("Speech", "New deal of {variant}.")
        return " ".join([text.format(variant=after.variant.title), *_by_itself(steps)])
    if how not in (ChangeKind.TURN, ChangeKind.REDO) or not steps:
        return _summary(after)
    kept = translate("Speech", "The {card} is kept down.")
    sentences = [*_moves(steps), *_uncovered(after, steps)]
    sentences += [kept.format(card=words.spoken_card(card)) for card in sorted(newly_held)]
    if after.is_won:
        sentences.append(translate("Speech", "Every card is home."))
    return " ".join(sentences)


def _named(position: Position, pile: Pile, contents: str) -> str:
    text = translate("Speech", "{pile}: {contents}.")
    empty = translate("Speech", "empty")
    if pile.zone is Zone.FOUNDATION and position.base != ACE:
        first = Face(Suit(pile.slot // position.variant.decks), position.base)
        empty = translate("Speech", "empty, starts with the {card}")
        empty = empty.format(card=words.spoken_card(first))
    named = text.format(pile=pile_name(position, pile), contents=contents or empty)
    if pile.zone is Zone.COLUMN and not contents and space_rule(position) is not Spaces.ANY:
        return f"{named} {position.variant.words('spaces').rule}"
    return named


def _card(card: Card, held: frozenset[Card]) -> str:
    name = words.spoken_card(card)
    kept = translate("Speech", "{card} (kept down)")
    return kept.format(card=name) if card in held else name


def _gripped(position: Position, grip: Grip, held: frozenset[Card]) -> str:
    cards = grip.cards(position)
    if len(cards) <= 1:
        return "".join(_card(card, held) for card in cards)
    text = translate("Speech", "%n card(s), {first} to {last}", "", len(cards))
    return text.format(first=words.spoken_card(cards[0]), last=words.spoken_card(cards[-1]))


def _stock(position: Position) -> str:
    count = translate("Speech", "%n card(s)", "", len(position.stock))
    if position.variant.passes == 1:
        return count
    if not position.stock and position.waste:
        if position.can_draw:
            count = translate("Speech", "empty, the waste can be turned over")
        else:
            return translate("Speech", "empty, no pass left")
    text = translate("Speech", "{cards}, pass {number} of {passes}")
    if position.variant.passes == UNLIMITED:
        text = translate("Speech", "{cards}, pass {number}")
    return text.format(cards=count, number=position.pass_number, passes=position.variant.passes)


def _summary(position: Position) -> str:
    text = translate("Speech", "{variant}, with %n card(s) home.", "", position.cards_home)
    text = text.format(variant=position.variant.title)
    return f"{text} {_named(position, STOCK, _stock(position))}" if has_stock(position) else text


def _moves(steps: Sequence[Step]) -> list[str]:
    """Say the action in one sentence, however many moves carried it, and then the lifts."""
    if steps[0].move == DRAW:
        return [_draw(steps[0]), *_by_itself(steps[1:])]
    own = list(takewhile(lambda step: step.target.zone is Zone.COLUMN, steps))
    # What follows the opening of an automatic space is no part of the action.
    own = own[: next((n for n, step in enumerate(own, 1) if step.after.forced_move), len(own))]
    return [*([_action(own)] if own else []), *_by_itself(steps[len(own) :])]


def _by_itself(steps: Sequence[Step]) -> list[str]:
    """Say the lifts, and the cards that fill automatic spaces."""
    fills = (_action([step]) for step in steps if step.target.zone is Zone.COLUMN)
    return [*_lifts([step for step in steps if step.target.zone is Zone.FOUNDATION]), *fills]


def _draw(step: Step) -> str:
    """Say every card that a draw has turned, the playable one first."""
    if step.target == STOCK:
        return translate("Speech", "The waste is turned over.")
    top, *covered = map(words.spoken_card, reversed(step.cards))
    if covered:
        text = translate("Speech", "Drawn: {card}, on top of {others}.")
        return text.format(card=top, others=", ".join(covered))
    return translate("Speech", "Drawn: {card}.").format(card=top)


def _action(own: Sequence[Step]) -> str:
    last = own[-1]
    size = len({card for step in own for card in step.cards})
    cards = _gripped(last.after, Grip(last.target, size), frozenset())
    text = translate("Speech", "Moved to column {number}: {cards}.")
    return text.format(number=last.target.slot + 1, cards=cards)


def _lifts(steps: Sequence[Step]) -> list[str]:
    cards = ", ".join(words.spoken_card(step.cards[0]) for step in steps)
    text = translate("Speech", "To the foundations: {cards}.")
    return [text.format(cards=cards)] if steps else []


def _uncovered(position: Position, steps: Sequence[Step]) -> list[str]:
    """Say what is now on top of the piles that the action and the lifts took cards from."""
    lifted_from = (step.source for step in steps if step.target.zone is Zone.FOUNDATION)
    return [
        under_cursor(position, Grip(pile), frozenset())
        for pile in dict.fromkeys((steps[0].source, *lifted_from))
        if pile.zone in (Zone.COLUMN, Zone.WASTE) and not position.is_won
    ]
