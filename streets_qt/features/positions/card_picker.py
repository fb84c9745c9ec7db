"""Asking which card has been turned up."""

from functools import partial
from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QGridLayout,
    QLabel,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine import words
from streets_qt.engine.cards import FACES, Face, find_face
from streets_qt.engine.game import CardNeededError
from streets_qt.engine.moves import WASTE
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import announce, dialog_button, side_by_side, stacked

_SHADE: Final = QColor(0, 0, 0, 70)


class Overlay(QDialog):
    """Shades the widget that it covers, and shows `sheet` in the middle.

    A window of its own would lose the keys typed while it opens, and a popup would close when the
    player turns to another program.
    """

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGeometry(covered.rect())
        self.sheet = QFrame(frameShape=QFrame.Shape.StyledPanel)
        self.sheet.setAutoFillBackground(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.sheet, alignment=Qt.AlignmentFlag.AlignCenter)
        covered.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab must not lead to what is covered. Esc is the way out."""
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SHADE)


class CardPicker(Overlay):
    """One click names the card, or its two or three letters, with no Enter.

    Signals:
        picked(Face): sent once the dialog has closed, so that another may open.
    """

    CARD_WIDTH: Final = 40
    picked = Signal(object)

    def __init__(self, need: CardNeededError, art: CardArt, covered: QWidget) -> None:
        super().__init__(covered)
        self._choices = need.choices
        question = self._question(need)
        self.setWindowTitle(question)
        self.entry = QLineEdit(maxLength=4, placeholderText="10H")
        self.entry.setAccessibleName(question)
        self.entry.setFixedWidth(70)
        self.entry.textEdited.connect(self._read)
        self.entry.returnPressed.connect(self._explain)
        self.note = QLabel(self.tr("Type it, or click it."), textFormat=Qt.TextFormat.PlainText)
        cancel = dialog_button(self.tr("Cancel"), self.reject)
        heading = QLabel(question)
        heading.setFont(scaled_font(self.font(), 1, bold=True))
        row = side_by_side(self.entry, self.note, cancel, stretch=self.note)
        self.sheet.setLayout(stacked(heading, self._cards(art), row))
        self.setFocusProxy(self.entry)

    def _question(self, need: CardNeededError) -> str:
        if need.pile != WASTE:
            question = self.tr("Which card was turned up in column {number}?")
            return question.format(number=need.pile.slot + 1)
        if need.count == 1:
            return self.tr("Which card was drawn?")
        if need.number == 1:
            question = self.tr("Card {number} of {count}: which was drawn first, and lies lowest?")
        elif need.number < need.count:
            question = self.tr("Card {number} of {count}: which lies in the middle?")
        else:
            question = self.tr("Card {number} of {count}: which was drawn last, and lies on top?")
        return question.format(number=need.number, count=need.count)

    def _cards(self, art: CardArt) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(0)
        for face in FACES:
            button = QToolButton(autoRaise=True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setText(words.spoken_card(face))
            button.setIconSize(art.size.toSize())
            button.setIcon(QIcon(art.face(face) if face in self._choices else art.back()))
            button.setEnabled(face in self._choices)
            button.clicked.connect(partial(self._pick, face))
            grid.addWidget(button, face.suit, face.rank - 1)
        return grid

    def _read(self, typed: str) -> None:
        face = find_face(typed.strip())
        if face in self._choices:
            self._pick(face)
        elif face:
            self._object(self.tr("Every {card} has been seen.").format(card=words.card(face)))
        elif typed and not any(find_face(typed + rest) for rest in ("S", "0S")):
            self._explain()

    def _explain(self) -> None:
        self._object(self.tr("Type a rank, then C, S, H or D."))

    def _object(self, text: str) -> None:
        self.note.setText(text)
        self.entry.selectAll()
        announce(self, text)

    def _pick(self, face: Face) -> None:
        self.accept()
        self.picked.emit(face)
