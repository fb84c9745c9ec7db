"""Asking for a deal number."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QWidget

from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.variants import Variant
from streets_qt.translation import as_sentence
from streets_qt.ui.dialogs import label_naming
from streets_qt.ui.widgets import stacked


class DealNumberDialog(QDialog):
    """Takes a number as people write it, and says what is wrong with anything else.

    Signals:
        chosen(Variant, int)
    """

    chosen = Signal(object, object)

    def __init__(self, variant: Variant, current: str | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Play Deal Number"))
        self._variant = variant
        self._number: int | None = None
        self._field = QLineEdit(current or "", maxLength=60)
        self._field.selectAll()
        text = self.tr("&Number of the deal to play in {variant}:")
        prompt = label_naming(text, variant, self._field)
        self._note = QLabel(wordWrap=True)
        self._note.setMinimumSize(340, 2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._play = buttons.addButton(self.tr("&Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self.setLayout(stacked(prompt, self._field, self._note, buttons))
        self._play.setDefault(True)
        self._field.textChanged.connect(self._check)
        self._check()

    def _check(self) -> None:
        self._note.setText(self.tr("A number gives the same cards as that game in PySolFC."))
        try:
            self._number = read_deal_number(self._field.text())
        except ValueError as error:
            self._number = None
            if self._field.text().strip():
                self._note.setText(as_sentence(error))
        self._play.setEnabled(self._number is not None)
        self._field.setAccessibleDescription(self._note.text())

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._variant, self._number)
