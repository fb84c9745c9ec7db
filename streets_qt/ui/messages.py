"""What the window tells the player: lines in the status bar, and banners on the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QHBoxLayout, QLabel

from streets_qt.engine import words
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.status_bar import StatusBar
from streets_qt.ui.table.table_box import TableBox
from streets_qt.ui.table.view import TableView
from streets_qt.ui.widgets import button, button_row

_WARNING_TINT: Final = QColor(235, 160, 20)
_TINT_STRENGTH: Final = 0.16


class Banner(NamedTuple):
    """A sentence, with a button for each action. It can be closed if it has a `dismiss`."""

    text: str
    actions: Sequence[QAction]
    is_warning: bool
    dismiss: Callable[[], object] | None


class Messages(QObject):
    """Whatever it shows goes to screen readers too, by way of the table.

    Each banner has a name. Only the newest shows, and a button on it leads to the others.
    """

    def __init__(self, table: TableView, status_bar: StatusBar) -> None:
        super().__init__(table)
        self.banners: dict[str, Banner] = {}
        self.box: _Box | None = None
        self._table = table
        self._status_bar = status_bar
        self._place: QRect | None = None
        scene, later = table.table_scene, Qt.ConnectionType.QueuedConnection
        scene.sceneRectChanged.connect(self._show_newest, later)
        scene.rearranged.connect(self._make_way, later)

    def say(self, text: str, *, announce: bool = True) -> None:
        """Show `text` in the status bar until the table changes or something else is said."""
        self._status_bar.say(text)
        if announce and text:
            self._table.announce(text)

    def notify(
        self,
        name: str,
        text: str,
        actions: Iterable[QAction] = (),
        *,
        warning: bool = False,
        on_dismiss: Callable[[], object] | None = None,
        closable: bool = True,
    ) -> None:
        """Show a banner, in place of any other of that name."""

        def dismiss() -> None:
            self.withdraw(name)
            if on_dismiss:
                on_dismiss()

        earlier = self.banners.pop(name, None)
        self.banners[name] = Banner(text, tuple(actions), warning, dismiss if closable else None)
        self._show_newest()
        if earlier is None or earlier.text != text:
            self._table.announce(text)

    def repeat_banner(self) -> None:
        """Have screen readers say the banner that shows."""
        if self.banners:
            self._table.announce(next(reversed(self.banners.values())).text)

    def withdraw(self, name: str) -> None:
        if self.banners.pop(name, None):
            self._show_newest()

    def _show_newest(self) -> None:
        if self.box:
            self.box.remove()
            self.box = None
        if self.banners:
            *others, banner = self.banners.values()
            self.box = _Box(self._table, banner, others, self._show_oldest)
            self._make_way()

    def _show_oldest(self) -> None:
        oldest = next(iter(self.banners))
        self.banners[oldest] = self.banners.pop(oldest)
        self._show_newest()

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
        row.addWidget(self.label(banner.text), 1)
        if banner.dismiss:
            row.addWidget(self.close_button(self.tr("Dismiss")), 0, top)
        return row
