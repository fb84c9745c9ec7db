"""Any key ends the celebration."""

from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from streets_qt.ui.table.scene import TableScene

_KEYS: Final = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class AnyKey(QObject):
    """Watches the whole application, since the focus may be elsewhere and shortcuts come first.

    It lets every key through, and goes when the celebration does.
    """

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        if application := QCoreApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _KEYS:
            self._scene.end_celebration()
        if not self._scene.is_celebrating and (application := QCoreApplication.instance()):
            application.removeEventFilter(self)
            self.deleteLater()
        return False
