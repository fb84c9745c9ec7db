"""Noticing that files have changed, with no timer running while they have not."""

from collections.abc import Sequence
from pathlib import Path

import shiboken6
from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal


class FileWatch(QObject):
    """Only a folder's parent sees that it has been moved, so name that too.

    Signals:
        due(): `delay` milliseconds have passed since a change, or since `look_soon`.
    """

    due = Signal()

    def __init__(self, paths: Sequence[Path], delay: int, parent: QObject) -> None:
        super().__init__(parent)
        self._paths = paths
        self._is_closed = False
        self._watcher: QFileSystemWatcher | None = None
        self._timer = QTimer(self, singleShot=True, interval=delay)
        self._timer.timeout.connect(self._renew)

    def look_soon(self) -> None:
        """The watching starts with the first look."""
        if not (self._timer.isActive() or self._is_closed):
            self._timer.start()

    def close(self) -> None:
        """Qt does not survive it if the collector destroys a watcher from another thread."""
        self._is_closed = True
        self._timer.stop()
        if self._watcher:
            shiboken6.delete(self._watcher)
            self._watcher = None

    def _renew(self) -> None:
        """A watch stays with its file, even when another file has taken the path."""
        if self._watcher is None:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.fileChanged.connect(self.look_soon)
            self._watcher.directoryChanged.connect(self.look_soon)
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        self._watcher.addPaths([str(path) for path in self._paths])
        self.due.emit()
