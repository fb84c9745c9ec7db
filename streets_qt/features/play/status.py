"""The facts in the status bar: variant, deal, moves and time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from streets_qt.engine.record import clock_text
from streets_qt.model.settings import SHOW_CLOCK
from streets_qt.ui.feature import Feature
from streets_qt.ui.words import deal_name


class Status(Feature):
    def set_up(self) -> None:
        self._variant = self._add_label("variant")
        self._deal = self._add_label("deal")
        self._deal.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._deal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._moves = self._add_label("moves", widest=self.tr("%n move(s)", "", 888))
        self._time = self._add_label("time", widest="88:88")
        self.model.found_replayed.connect(self.refresh)
        self.model.clock.ticked.connect(self._show_time)
        self.settings.changed.connect(self.refresh)

    def _add_label(self, name: str, widest: str = "") -> QLabel:
        """Room for the `widest` usual text keeps the others still as the digits change."""
        label = QLabel(textFormat=Qt.TextFormat.PlainText)
        label.setObjectName(f"status-{name}")
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        label.setContentsMargins(5, 0, 5, 0)
        if widest:
            label.setMinimumWidth(label.fontMetrics().horizontalAdvance(widest) + 12)
        self.window.status_bar.add_fact(label, yields=not widest, is_last=True)
        return label

    def refresh(self) -> None:
        model = self.model
        self.window.setWindowTitle(model.variant.title)
        self._variant.setText(model.variant.title)
        viewed = self.tr("Practice") if model.is_practising else self.tr("Review")
        self._deal.setText(viewed if model.is_viewing else deal_name(model.record))
        self._moves.setText(self.tr("%n move(s)", "", model.game.moves_made))
        self._moves.setVisible(not model.is_viewing)
        self._time.setVisible(self.settings.get(SHOW_CLOCK) and not model.is_viewing)
        self._show_time()

    def _show_time(self) -> None:
        self._time.setText(clock_text(self.model.seconds))
