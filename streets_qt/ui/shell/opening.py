"""Opening a dialog."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its parent without blocking, and delete it when it closes."""
    # Qt's fallback icons for Close and Cancel match none of ours, and vanish in the dark.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
