"""Banners: notices that stay on the cloth until they are answered or no longer hold."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QHBoxLayout, QLabel

from streets_qt.engine import words
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.buttons import button, button_row
from streets_qt.ui.table.table_box import TableBox
from streets_qt.ui.table.view import TableView
from streets_qt.ui.theme import scaled_font

_WARNING_TINT: Final = QColor(235, 160, 20)
_TINT_STRENGTH: Final = 0.16


class Banner(NamedTuple):
    """A sentence, with a button for each action. It can be closed if it has a `dismiss`."""

    text: str
    actions: Sequence[QAction]
    is_warning: bool
    dismiss: Callable[[], object] | None


class Banners(QObject):
    """Each has a name. Only the newest shows, and a button on it leads to the others."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.box: _Box | None = None
        self._table = table
        self._banners: dict[str, Banner] = {}
        self._place: QRect | None = None
        scene, later = table.table_scene, Qt.ConnectionType.QueuedConnection
        scene.sceneRectChanged.connect(self._show_newest, later)
        scene.rearranged.connect(self._make_way, later)

    def get(self, name: str) -> Banner | None:
        return self._banners.get(name)

    @property
    def newest(self) -> Banner | None:
        return next(reversed(self._banners.values()), None)

    def put(self, name: str, banner: Banner) -> None:
        self._banners.pop(name, None)
        self._banners[name] = banner
        self._show_newest()

    def withdraw(self, name: str) -> None:
        if self._banners.pop(name, None):
            self._show_newest()

    def _show_newest(self) -> None:
        if self.box:
            self.box.remove()
            self.box = None
        if self._banners:
            *others, banner = self._banners.values()
            self.box = _Box(self._table, banner, others, self._show_oldest)
            self._make_way()

    def _show_oldest(self) -> None:
        self.put(*next(iter(self._banners.items())))

    def _make_way(self) -> None:
        if self.box:
            self._place = self.box.lie_down(self._place)


class _Box(TableBox):
    def __init__(
        self,
        table: TableView,
        banner: Banner,
        others: Sequence[Banner],
        show_other: Callable[[], None],
    ) -> None:
        super().__init__(table, banner.dismiss or table.setFocus)
        self.setObjectName("banner")
        self.setAccessibleName(words.spoken(banner.text))
        self.tint = QColor(
            _WARNING_TINT if banner.is_warning else self.palette().highlight().color()
        )
        self.tint.setAlphaF(_TINT_STRENGTH)
        self.column.setContentsMargins(14, 10, 8, 10)
        self.column.setSpacing(8)
        self.column.addLayout(self._sentence(banner))
        buttons = button_row(banner.actions)
        if others:
            more = button(self.tr("%n More", "", len(others)), show_other)
            if any(other.is_warning for other in others):
                more.setIcon(icon(Icon.WARNING))
            buttons.addWidget(more)
        if banner.actions or others:
            self.column.addLayout(buttons)

    def _sentence(self, banner: Banner) -> QHBoxLayout:
        row, top = QHBoxLayout(), Qt.AlignmentFlag.AlignTop
        if banner.is_warning:
            row.addWidget(QLabel(pixmap=icon(Icon.WARNING).pixmap(20)), 0, top)
        label = QLabel(banner.text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setAccessibleName(self.accessibleName())
        label.setFont(scaled_font(self.font(), self.scale))
        row.addWidget(label, 1)
        if banner.dismiss:
            row.addWidget(self.close_button(self.tr("Dismiss")), 0, top)
        return row
