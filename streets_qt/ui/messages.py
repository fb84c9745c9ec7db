"""What the window tells the player: lines in the status bar, and banners on the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QAction, QColor, QPalette
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel

from streets_qt.engine import words
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.status_bar import StatusBar
from streets_qt.ui.table.table_box import TableBox
from streets_qt.ui.table.view import TableView
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import button, button_row

_WARNING_TINT: Final = QColor(235, 160, 20)
_TINT_STRENGTH: Final = 0.16
_FIGURE_SCALE: Final = 1.7


class Figure(NamedTuple):
    """A large `value` under its `name`. One with a `note` stands out."""

    name: str
    value: str
    note: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.value}" + f" ({self.note})" * bool(self.note) + "."


class Banner(NamedTuple):
    """A sentence, with a button for each action. It can be closed if it has a `dismiss`."""

    text: str
    actions: Sequence[QAction]
    is_warning: bool
    dismiss: Callable[[], object] | None
    figures: Sequence[Figure]

    def __str__(self) -> str:
        return " ".join(map(str, (self.text, *self.figures)))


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
        figures: Sequence[Figure] = (),
    ) -> None:
        """Show a banner, in place of any other of that name."""

        def dismiss() -> None:
            self.withdraw(name)
            if on_dismiss:
                on_dismiss()

        earlier = self.banners.pop(name, None)
        banner = Banner(text, tuple(actions), warning, dismiss if closable else None, figures)
        self.banners[name] = banner
        self._show_newest()
        if earlier is None or str(earlier) != str(banner):
            self._table.announce(str(banner))

    def reword(self, name: str, text: str, figures: Sequence[Figure] = ()) -> None:
        """Change the words of a banner that is there. It stays behind any that came after it."""
        earlier = self.banners[name]
        self.banners[name] = banner = earlier._replace(text=text, figures=figures)
        if name == next(reversed(self.banners)) and str(banner) != str(earlier):
            self._show_newest()
            self.repeat_banner()

    def repeat_banner(self) -> None:
        """Have screen readers say the banner that shows."""
        if self.banners:
            self._table.announce(str(next(reversed(self.banners.values()))))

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
        self.setAccessibleName(words.spoken(str(banner)))
        self.tint = QColor(
            _WARNING_TINT if banner.is_warning else self.palette().highlight().color()
        )
        self.tint.setAlphaF(_TINT_STRENGTH)
        self.column.setContentsMargins(14, 10, 8, 10)
        self.column.setSpacing(8)
        self.column.addLayout(self._sentence(banner))
        if banner.figures:
            self.column.addLayout(self._figures(banner.figures))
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

    def _figures(self, figures: Sequence[Figure]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(0)
        for place, (name, value, note) in enumerate(figures):
            large = self.label(value, is_bold=True)
            large.setFont(scaled_font(large.font(), _FIGURE_SCALE, bold=True))
            grid.addWidget(QLabel(name), 0, place)
            grid.addWidget(large, 1, place)
            if note:
                badge = QLabel(note, margin=2, indent=4)
                badge.setAutoFillBackground(True)
                badge.setBackgroundRole(QPalette.ColorRole.Highlight)
                badge.setForegroundRole(QPalette.ColorRole.HighlightedText)
                grid.addWidget(badge, 2, place, Qt.AlignmentFlag.AlignLeft)
        return grid
