"""What the window tells the player: lines in the status bar, and banners on the table."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QStatusBar,
    QWidget,
)

from streets_qt.ui.banners import Banner, Banners
from streets_qt.ui.table.view import TableView


class StatusBar(QStatusBar):
    """Always two lines high, so that a long hint fits without moving the cards."""

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True, indent=8)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._label.setFixedHeight(2 * self._label.fontMetrics().lineSpacing())
        self._yielding: list[QWidget] = []
        self._others = 0
        self.addWidget(self._label, 1)

    @property
    def message(self) -> str:
        return self._label.text()

    def add_fact(self, widget: QWidget, *, yields: bool, is_last: bool) -> None:
        """A fact that `yields` is hidden while a message needs its room.

        One that `is_last` stays to the right of those that are not, whenever they are added.
        """
        if is_last:
            self.addPermanentWidget(widget)
        else:
            self._others += 1
            self.insertPermanentWidget(self._others, widget)
        if yields:
            self._yielding.append(widget)

    def say(self, text: str) -> None:
        self._label.setText(text)
        self._label.setToolTip(
            text and Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)
        )
        self._show_yielding(True)
        if text and (layout := self.layout()):
            layout.activate()
            self._show_yielding(
                self._label.heightForWidth(self._label.width()) <= self._label.height()
            )

    def _show_yielding(self, shown: bool) -> None:
        for widget in self._yielding:
            widget.setVisible(shown)


class Messages:
    """What a feature says goes to screen readers too, by way of the table."""

    def __init__(self, banners: Banners, status_bar: StatusBar, table: TableView) -> None:
        self._banners = banners
        self._status_bar = status_bar
        self._table = table

    def say(self, text: str, *, announce: bool = True) -> None:
        """Show `text` in the status bar until the table changes or something else is said."""
        self._status_bar.say(text)
        if announce and text:
            self.announce(text)

    def announce(self, text: str) -> None:
        """Tell screen readers alone."""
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

        earlier = self._banners.get(name)
        self._banners.put(
            name, Banner(text, tuple(actions), warning, dismiss if closable else None)
        )
        if earlier is None or earlier.text != text:
            self.announce(text)

    def repeat_banner(self) -> None:
        if banner := self._banners.newest:
            self.announce(banner.text)

    def is_shown(self, name: str) -> bool:
        return self._banners.get(name) is not None

    def withdraw(self, name: str) -> None:
        self._banners.withdraw(name)

    def add_to_status_bar(
        self, widget: QWidget, *, yields: bool = False, is_last: bool = False
    ) -> None:
        self._status_bar.add_fact(widget, yields=yields, is_last=is_last)
