"""Typing, pasting and opening a position."""

from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from streets_qt.engine.position_text import PositionError, decode, read_limited, read_position
from streets_qt.model.settings import Key
from streets_qt.ui.bring import fault_words
from streets_qt.ui.bring.card_asker import CardAsker
from streets_qt.ui.host import Host

DRAFT: Final = Key("bring/draft", "")
_LONGEST_DRAFT: Final = 20_000


class Importer(QObject):
    """A position with no faults is played at once. One with faults goes to the editor."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._asker = CardAsker(host)

    def type(self) -> None:
        """Go on with the text last typed, so that closing the editor loses nothing."""
        from streets_qt.ui.bring.editor import blank_position

        draft = self._host.settings.get(DRAFT)
        self._edit(draft if draft.strip() else blank_position(self._host.model.variant))

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not text.strip():
            self._host.say(self.tr("There is no text to paste."))
            return
        try:
            self._take(decode(text))
        except PositionError as error:
            refusal = self.tr("The text could not be pasted. {why}")
            self._refuse(refusal.format(why=fault_words.fault(error.faults[0])))

    def open(self) -> None:
        filters = self.tr("Positions (*.txt);;All files (*)")
        dialog = QFileDialog(self._host.window, self.tr("Open a Position"), filter=filters)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_file)
        self._host.open_dialog(dialog)

    def _open_file(self, name: str) -> None:
        path, refusal = Path(name), self.tr("“{file}” could not be opened. {why}")
        try:
            if path.is_file():
                self._take(decode(read_limited(path)))
                return
            why = self.tr("It is not an ordinary file.")
        except PositionError as error:
            why = fault_words.fault(error.faults[0])
        except OSError as error:
            why = f"{error.strerror}."
        self._refuse(refusal.format(file=path.name, why=why))

    def _take(self, text: str) -> None:
        self._host.withdraw("bring")
        try:
            self._asker.open_position(read_position(text))
        except PositionError:
            # Prose of any length may be pasted by mistake, and the editor checks at every key.
            if len(text) > _LONGEST_DRAFT:
                raise
            self._edit(text)

    def _edit(self, text: str) -> None:
        from streets_qt.ui.bring.editor import PositionEditor

        editor = PositionEditor(text, self._host.window)
        editor.typed.connect(self._keep_draft)
        editor.chosen.connect(self._asker.open_position)
        self._host.open_dialog(editor)

    def _keep_draft(self, text: str) -> None:
        if len(text) <= _LONGEST_DRAFT:
            self._host.settings.set(DRAFT, text)

    def _refuse(self, text: str) -> None:
        self._host.notify("bring", text, warning=True)
