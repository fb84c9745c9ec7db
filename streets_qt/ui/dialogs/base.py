"""What the dialogs share: how one is opened, and the plain page of text."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its parent without blocking, and delete it when it closes."""
    # Qt's fallback icons for Close and Cancel match none of ours, and vanish in the dark.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


class PageDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.resize(QSize(640, 720).boundedTo(parent.size() * 0.94))
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(16)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.page)
        layout.addWidget(buttons)
        self.windowTitleChanged.connect(self.page.setAccessibleName)
