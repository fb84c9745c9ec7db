"""What the dialogs share: how one is opened, the plain page of text, and asking for a file."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from platformdirs import user_documents_path
from PySide6.QtCore import QDir, QIODevice, QSaveFile, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QMessageBox,
    QTextBrowser,
    QToolButton,
    QWidget,
)

from streets_qt.engine.variants import Variant
from streets_qt.translation import translate
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.widgets import stacked

_SHORT_TITLE: Final = 20
_FRAME: Final = QSize(16, 40)
_ARROWS: Final = {
    "backButton": Icon.LEFT,
    "forwardButton": Icon.RIGHT,
    "toParentButton": Icon.UP,
    "qt_calendar_prevmonth": Icon.LEFT,
    "qt_calendar_nextmonth": Icon.RIGHT,
}


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its parent without blocking, and delete it when it closes."""
    # Qt's fallback icons for Close and Cancel match none of ours, and vanish in the dark.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
    dialog.finished.connect(dialog.deleteLater)
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size().boundedTo(dialog.screen().availableSize() - _FRAME))
    dialog.open()
    # The arrows of Qt's own file dialog and calendar vanish in the dark too. They exist only now.
    for arrow in dialog.findChildren(QToolButton):
        if picture := _ARROWS.get(arrow.objectName()):
            arrow.setIcon(icon(picture))


def warning_box(parent: QWidget, title: str, text: str, advice: str = "") -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText, text=text, informativeText=advice)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle(title)
    return box


def label_naming(text: str, variant: Variant, buddy: QWidget) -> QLabel:
    """Make a label whose `text` has a mnemonic, and a place for a title that a player typed."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=len(variant.title) > _SHORT_TITLE)
    label.setText(text.format(variant=variant.title.replace("&", "&&")))
    label.setBuddy(buddy)
    return label


class PageDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.resize(QSize(640, 720).boundedTo(parent.size() * 0.94))
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(16)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(stacked(self.page, buttons))
        self.windowTitleChanged.connect(self.page.setAccessibleName)


def ask_for_file(
    parent: QWidget,
    title: str,
    filters: str,
    chosen: Callable[[Path], object],
    new_name: str = "",
    folder: Path | None = None,
) -> None:
    """Ask for a file to open, or with a `new_name` to offer, for one to save.

    It starts in `folder`, or else among the documents.
    """
    places = (str(place) for place in (folder, user_documents_path(), Path.home()) if place)
    dialog = QFileDialog(parent, title, next((p for p in places if QDir(p).exists()), ""), filters)
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    open_dialog(dialog)


def save_text(path: Path, text: str) -> str:
    """Write a file whole or not at all. Give the reason if it could not be, and else nothing."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(text.encode())
        if file.commit():
            return ""
    refusal = translate("Copying", "“{file}” could not be saved. {why}.")
    return refusal.format(file=path.name, why=file.errorString())
