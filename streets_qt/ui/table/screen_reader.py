"""The table as assistive technology meets it."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLabel

from streets_qt.engine.cards import Card
from streets_qt.ui.table import speech, words
from streets_qt.ui.table.layout import Layout


class ScreenReader:
    """Announces what happens, and keeps an accessible object over each pile.

    Scene items are invisible to screen readers, so each pile has an empty label, which draws
    nothing and takes no input. Qt gives it a role, a place on the screen and a name.
    """

    def __init__(self, view: QAbstractScrollArea) -> None:
        self._view = view
        self._labels: list[QLabel] = []

    def announce(self, text: str) -> None:
        event = QAccessibleAnnouncementEvent(self._view, words.spoken(text))
        QAccessible.updateAccessibility(event)

    def describe(self, layout: Layout | None, held: frozenset[Card]) -> None:
        """Match the labels to the piles of `layout`, or withdraw them while the table is hidden."""
        piles: Mapping[str, QRectF] = {}
        if layout:
            piles = {
                speech.whole_pile(layout, pile, held): QRectF(*layout.pile_box(pile))
                for pile in layout.position.piles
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
