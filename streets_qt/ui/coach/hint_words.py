"""Hints in the player's language."""

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.position import Position
from streets_qt.model.coach.advice import Advice, Basis
from streets_qt.solver.hints import Hint, Reason, Why
from streets_qt.ui.table import words


def advice(given: Advice) -> str:
    """What kind of hint it is, the move, and why."""
    if given.hint is None:
        return _no_hint(given.basis)
    hint = f"{move(given.position, given.hint)} {reason(given.hint.reason)}"
    return _frame(given).format(hint=hint)


def move(position: Position, hint: Hint) -> str:
    """The action and the cards to keep down, as a sentence."""
    action = words.action(position, hint.action)
    held = [words.card(card) for card in sorted(hint.hold)]
    if not held:
        return f"{action}."
    if len(held) == 1:
        text = QCoreApplication.translate("Hints", "{action}, and keep the {last} down.")
    else:
        text = QCoreApplication.translate(
            "Hints", "{action}, and keep the {cards} and {last} down."
        )
    return text.format(action=action, cards=", ".join(held[:-1]), last=held[-1])


def reason(why: Reason) -> str:
    text = {
        Why.DRAWS: QCoreApplication.translate("Hints", "Brings the next card into play."),
        Why.TURNS_WASTE: QCoreApplication.translate("Hints", "Begins the second pass."),
        Why.SENDS_HOME: QCoreApplication.translate("Hints", "Sends a card home."),
        Why.EMPTIES_COLUMN: QCoreApplication.translate("Hints", "Empties column {column}."),
        Why.TURNS_UP: QCoreApplication.translate("Hints", "Turns up a card in column {column}."),
        Why.UNCOVERS: QCoreApplication.translate("Hints", "Uncovers the {card}."),
        Why.PLACE_FOR_WASTE: QCoreApplication.translate(
            "Hints", "Makes a place for the {card} in the waste."
        ),
        Why.PLACE_FOR: QCoreApplication.translate("Hints", "Makes a place for the {card}."),
        Why.CLEARS_WASTE: QCoreApplication.translate("Hints", "Takes a card out of the waste."),
        Why.BUILDS_RUN: QCoreApplication.translate("Hints", "Builds on the {card}."),
        Why.USES_EMPTY_COLUMN: QCoreApplication.translate("Hints", "Uses an empty column."),
    }[why.code]
    return text.format(
        card=words.card(why.card) if why.card else "", column=why.pile.slot + 1 if why.pile else ""
    )


def _frame(given: Advice) -> str:
    if given.basis is Basis.WINNING_LINE:
        return _winning_frame(given.position)
    return {
        Basis.ASKED_FAIR: QCoreApplication.translate("Hints", "Fair hint: {hint}"),
        Basis.NO_WIN_FOUND: QCoreApplication.translate(
            "Hints", "No win was found. Fair hint: {hint}"
        ),
        Basis.PROVEN_LOST: QCoreApplication.translate(
            "Hints", "This position is lost. Fair hint: {hint}"
        ),
        Basis.CARDS_UNKNOWN: QCoreApplication.translate(
            "Hints", "Some cards are unknown. Fair hint: {hint}"
        ),
    }[given.basis]


def _winning_frame(position: Position) -> str:
    if any(position.face_down):
        return QCoreApplication.translate("Hints", "Winning hint (sees the hidden cards): {hint}")
    if unseen_cards(position):
        return QCoreApplication.translate("Hints", "Winning hint (sees the stock): {hint}")
    return QCoreApplication.translate("Hints", "Winning hint: {hint}")


def _no_hint(basis: Basis) -> str:
    if basis is Basis.PROVEN_LOST:
        return QCoreApplication.translate("Hints", "This position is lost, and no move helps.")
    if basis is Basis.NO_WIN_FOUND:
        return QCoreApplication.translate("Hints", "No win was found, nor any move that helps.")
    return QCoreApplication.translate("Hints", "No move that helps was found.")
