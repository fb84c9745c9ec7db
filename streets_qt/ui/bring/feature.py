"""The Position menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from streets_qt.ui.bring.exporting import Exporter
from streets_qt.ui.bring.importing import Importer
from streets_qt.ui.host import Host, Menu


class BringFeature(QObject):
    """A paused table cannot be copied, since a pause hides it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._model = host.model
        importer, exporter = Importer(host), Exporter(host)
        add = partial(host.add_action, host.add_menu(Menu.GAME, self.tr("P&osition"), group=40))
        keys = QKeySequence.StandardKey
        add(self.tr("&Type a Position…"), importer.type, name="type", group=10, keys=["Ctrl+T"])
        add(self.tr("&Paste Position"), importer.paste, name="paste", group=10, keys=[keys.Paste])
        add(self.tr("&Open Position…"), importer.open, name="open", group=10, keys=[keys.Open])
        self._exports = [
            add(text, partial(slot, with_hidden), name=name, group=20 + with_hidden, keys=[key])
            for text, slot, with_hidden, name, key in (
                (self.tr("&Copy Position"), exporter.copy, False, "copy", "Ctrl+C"),
                (self.tr("&Save Position…"), exporter.save, False, "save", "Ctrl+S"),
                (
                    self.tr("Copy with &Hidden Cards"),
                    exporter.copy,
                    True,
                    "copy-all",
                    "Ctrl+Shift+C",
                ),
                (
                    self.tr("Save &with Hidden Cards…"),
                    exporter.save,
                    True,
                    "save-all",
                    "Ctrl+Shift+S",
                ),
            )
        ]
        host.model.paused_changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        for action in self._exports:
            action.setEnabled(not self._model.is_paused)
