"""The page of the preferences on which a deck is chosen, added or removed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QHideEvent, QIcon, QImage, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from streets_qt.features.preferences.decks.catalogue import Entry, installed_decks
from streets_qt.features.preferences.decks.library import PREVIEW_WIDTH, PREVIEWED, DeckLibrary
from streets_qt.features.preferences.preview import Preview
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.dialogs import ask_for_file
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.widgets import Paragraph, announce, dialog_button, side_by_side, stacked

_PICTURE: Final = QSize(104, 70)
_CELL: Final = QSize(132, 78)
_CARD_WIDTH: Final = 50


class DecksPage(QWidget):
    """It looks for decks only once it is shown."""

    def __init__(self, library: DeckLibrary) -> None:
        super().__init__()
        self._library = library
        self._entries: list[Entry] = []
        self._installed: list[Entry] = []
        self._list = QListWidget()
        self._list.setViewMode(QListWidget.ViewMode.IconMode)
        self._list.setAccessibleName(self.tr("Decks"))
        self._list.setMovement(QListWidget.Movement.Static)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setIconSize(_PICTURE)
        self._list.setGridSize(_CELL + QSize(0, 2 * self.fontMetrics().lineSpacing()))
        self._list.currentRowChanged.connect(self._choose)
        self._note = Paragraph()
        self._note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        add = dialog_button(self.tr("&Add from a File…"), self._ask_for_file)
        self._remove = dialog_button(self.tr("&Remove"), self._remove_chosen)
        buttons = side_by_side(add, self._remove)
        buttons.addStretch()
        parts = Preview(library.settings), self._list, self._note, buttons
        self.setLayout(stacked(*parts, stretch=self._list))
        library.changed.connect(self._refresh)
        library.previewed.connect(self._show_preview)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._entries, self._library.refusal = [], ""
        self._installed = installed_decks()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._library.stop_previewing()

    def _refresh(self) -> None:
        library = self._library
        if not self.isVisible():
            return
        row = self._list.currentRow()
        with QSignalBlocker(self._list):
            if (entries := library.entries(self._installed)) != self._entries:
                self._fill(entries)
            # After a refusal the arrow keys must be able to go on past that deck.
            if not (library.awaited or library.refusal) or not 0 <= row < len(entries):
                row = [entry.name for entry in entries].index(library.chosen)
            self._list.setCurrentRow(row)
        self._remove.setEnabled(entries[row].is_added)
        self._note.setText(library.refusal or self._state())
        if library.refusal:
            announce(self, library.refusal)

    def _state(self) -> str:
        if awaited := self._library.awaited:
            return self.tr("Drawing “{deck}”…").format(deck=awaited.title)
        if any(entry.svg for entry in self._entries):
            return ""
        return self.tr(
            "The decks of KPat and Aisleriot appear here if they are installed. "
            "You can also add an SVG file in the form of either."
        )

    def _fill(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._list.clear()
        for entry in entries:
            item = QListWidgetItem(f"{entry.title}\n{entry.maker}", self._list)
            item.setSizeHint(self._list.gridSize())
            self._show_preview(entry.name)
        self._library.make_previews(entries)

    def _show_preview(self, name: str) -> None:
        rows = (row for row, entry in enumerate(self._entries) if entry.name == name)
        if (row := next(rows, None)) is None:
            return
        cards = self._library.previews.get(name) if name else self._built_in_cards()
        picture = QIcon(_fanned(cards or (), self.devicePixelRatioF()))
        picture.addPixmap(picture.pixmap(_PICTURE), QIcon.Mode.Selected)
        self._list.item(row).setIcon(icon(Icon.WARNING) if cards == [] else picture)

    def _built_in_cards(self) -> list[QImage]:
        deck = replace(chosen_look(self._library.settings).deck, pictures=None)
        art = CardArt(deck, PREVIEW_WIDTH, 1)
        return [(art.face(side) if side else art.back()).toImage() for side in PREVIEWED]

    def _choose(self, row: int) -> None:
        self._library.choose(self._entries[row])

    def _ask_for_file(self) -> None:
        filters = self.tr("Decks (*.svg *.svgz);;All files (*)")
        ask_for_file(self, self.tr("Add a Deck"), filters, self._library.add)

    def _remove_chosen(self) -> None:
        self._library.remove(self._entries[self._list.currentRow()])


def _fanned(cards: Sequence[QImage], ratio: float) -> QPixmap:
    picture = QPixmap(_PICTURE * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for index, card in enumerate(cards):
            room = QSize(_CARD_WIDTH, _PICTURE.height()) * ratio
            small = card.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            width, height = small.width() / ratio, small.height() / ratio
            x = round(index * (_PICTURE.width() - width) / (len(cards) - 1))
            painter.drawImage(QRectF(x, (_PICTURE.height() - height) // 2, width, height), small)
    return picture
