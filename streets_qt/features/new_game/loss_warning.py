"""The warning that another deal would record a loss."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QMessageBox, QWidget

from streets_qt.engine.record import GameRecord
from streets_qt.features.new_game.dealer import Dealer
from streets_qt.model.settings import WARN_OF_LOSS, Settings


class LossWarning(QMessageBox):
    def __init__(
        self, record: GameRecord, dealer: Dealer, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._dealer = dealer
        self._settings = settings
        self.setWindowTitle(self.tr("Give Up This Game?"))
        self.setIcon(QMessageBox.Icon.Question)
        text = self.tr("Your game of {variant}, deal {number}, will count as a loss.")
        self.setText(text.format(variant=record.variant.title, number=record.deal))
        self.setInformativeText(
            self.tr("Restarting it, choosing another variant or quitting would keep it going.")
        )
        self._give_up = self.addButton(self.tr("&Give Up"), QMessageBox.ButtonRole.AcceptRole)
        keep = self.addButton(self.tr("&Keep Playing"), QMessageBox.ButtonRole.RejectRole)
        self.setDefaultButton(keep)
        self.setEscapeButton(keep)
        self._enough = QCheckBox(self.tr("&Don’t warn me again"))
        if settings.get(WARN_OF_LOSS):
            self.setCheckBox(self._enough)
        self.finished.connect(self._answer)

    def withdraw(self) -> None:
        """Go away without an answer, because a later order has taken this one's place."""
        if self.isVisible():
            self.finished.disconnect(self._answer)
            self.reject()

    def _answer(self) -> None:
        if self.clickedButton() is not self._give_up:
            self._dealer.cancel()
            return
        if self._enough.isChecked():
            self._settings.set(WARN_OF_LOSS, False)
        self._dealer.confirm()
