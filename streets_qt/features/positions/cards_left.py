"""The cards that have not been entered yet, to click."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from streets_qt.engine import words
from streets_qt.engine.cards import FACES, Face
from streets_qt.ui.theme import scaled_font

_PAPER, _LIT_PAPER, _EDGE = QColor("#fdfcf8"), QColor("#ffe9a8"), QColor("#8d8d8d")
_RED, _BLACK = QColor("#c01c28"), QColor("#1c1c22")
_OFFSET: Final = 3
_FADED: Final = 0.2


class CardsLeft(QWidget):
    """Shows the cards in a row for each suit, and calls `pick` with the one that is clicked."""

    def __init__(self, pick: Callable[[Face], None]) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Cards that are left"))
        self.buttons = {face: _CardButton(face) for face in FACES}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for face, card in self.buttons.items():
            card.clicked.connect(partial(pick, face))
            grid.addWidget(card, face.suit, face.rank - 1)

    def show_left(self, left: Counter[Face]) -> None:
        for face, card in self.buttons.items():
            card.show_copies(left[face])


class _CardButton(QAbstractButton):
    """It looks like two cards while twins are left. The keyboard stays with the text."""

    def __init__(self, face: Face) -> None:
        super().__init__()
        self.setText(words.spoken_card(face))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        self.setFont(scaled_font(self.font(), 1, bold=True))
        self._face = face
        self._copies = 0

    def show_copies(self, copies: int) -> None:
        self._copies = copies
        self.setEnabled(copies > 0)
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance("10♦") + _OFFSET + 2, 2 * metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRectF(self.rect()).adjusted(0.5, _OFFSET + 0.5, -_OFFSET - 0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self._copies else _FADED)
            painter.setPen(_EDGE)
            painter.setBrush(_LIT_PAPER if self._copies and self.underMouse() else _PAPER)
            if self._copies > 1:
                painter.drawRoundedRect(card.translated(_OFFSET, -_OFFSET), 3, 3)
            painter.drawRoundedRect(card, 3, 3)
            painter.setPen(_RED if self._face.suit.is_red else _BLACK)
            painter.drawText(card, Qt.AlignmentFlag.AlignCenter, self._face.label)
