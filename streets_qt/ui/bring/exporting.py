"""Copying and saving the position on the table."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QSaveFile
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.position_text import write_position
from streets_qt.engine.record import Aid
from streets_qt.ui.host import Host


class Exporter(QObject):
    """Writes the position as the player sees it, or with its hidden cards, which is an aid."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._model = host.model

    def copy(self, with_hidden: bool) -> None:
        QGuiApplication.clipboard().setText(self._text(with_hidden))
        self._report(self.tr("The position has been copied."), with_hidden)

    def save(self, with_hidden: bool) -> None:
        filters = self.tr("Positions (*.txt);;All files (*)")
        dialog = QFileDialog(self._host.window, self.tr("Save the Position"), filter=filters)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        dialog.selectFile(f"{self._model.variant.name}.txt")
        dialog.fileSelected.connect(partial(self._write, with_hidden))
        self._host.open_dialog(dialog)

    def _write(self, with_hidden: bool, name: str) -> None:
        file = QSaveFile(name)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(self._text(with_hidden).encode())
            if file.commit():
                self._host.withdraw("bring")
                text = self.tr("The position has been saved as “{file}”.")
                self._report(text.format(file=Path(name).name), with_hidden)
                return
        text = self.tr("“{file}” could not be saved. {why}.")
        refusal = text.format(file=Path(name).name, why=file.errorString())
        self._host.notify("bring", refusal, warning=True)

    def _text(self, with_hidden: bool) -> str:
        position = self._model.position
        return write_position(position if with_hidden else Observation(position).position)

    def _report(self, done: str, with_hidden: bool) -> None:
        model = self._model
        if not set(unseen_cards(model.position)) - model.position.unknown:
            self._host.say(done)
        elif not with_hidden:
            self._host.say(self.tr("{done} Its hidden cards are left out.").format(done=done))
        elif model.is_viewing or model.record.is_finished:
            self._host.say(self.tr("{done} It shows the hidden cards.").format(done=done))
        else:
            model.note_aid(Aid.HIDDEN_CARDS)
            text = self.tr("{done} It shows the hidden cards, which counts as an aid.")
            self._host.say(text.format(done=done))
