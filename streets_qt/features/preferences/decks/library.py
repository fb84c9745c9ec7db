"""Choosing, adding and removing decks, and making their previews."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QImage

from streets_qt.engine.cards import Face, Suit
from streets_qt.features.preferences.decks.catalogue import (
    ADDED,
    INSTALLED,
    Entry,
    added_decks,
    title_of,
)
from streets_qt.features.preferences.decks.painter import DeckPainter
from streets_qt.features.preferences.decks.plain_svg import DeckError
from streets_qt.model.solver_thread import Priority
from streets_qt.solver import Cancel
from streets_qt.storage.errors import StorageError
from streets_qt.translation import translate
from streets_qt.ui.art.deck_pictures import (
    DECKS_FOLDER,
    SIDES,
    DeckPictures,
    read_pictures,
    saved_pictures,
)
from streets_qt.ui.feature import Feature
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.table_settings import DECK, chosen_pictures

PREVIEWED: Final = (None, Face(Suit.CLUBS, 10), Face(Suit.HEARTS, 12))
PREVIEW_WIDTH: Final = 120
_WIDTH: Final = 400
"""A deck's pictures have so many pixels across, which is more than a card has on a 4K screen."""


class DeckLibrary(Feature):
    """`previews` has pictures of the `PREVIEWED` sides by a deck's name, or none for a bad deck.

    While a deck is drawn, it is `awaited`. If that fails, the cards stay as they were, and
    `refusal` says why.

    Signals:
        changed(): any of that is different, or the list of decks is.
        previewed(str): the deck of that name has its preview.
    """

    changed = Signal()
    previewed = Signal(str)

    def set_up(self) -> None:
        self.previews: dict[str, list[QImage]] = {}
        self.awaited: Entry | None = None
        self.refusal = ""
        self._folder = self.settings.data_dir / DECKS_FOLDER
        self._drawing = self.solver_client(Priority.ASKED, self._stop_waiting)
        self._previewing = self.solver_client(Priority.AWAITED_DEAL, lambda: None)
        if self.settings.get(DECK) and not chosen_pictures(self.settings):
            text = self.tr("Your deck could not be read, so the built-in one is on the table.")
            forget = partial(self.settings.set, DECK, "")
            self.messages.notify("deck", text, warning=True, on_dismiss=forget)

    @property
    def chosen(self) -> str:
        """This is the name of the deck on the table, or nothing for the built-in one."""
        return self.settings.get(DECK) if chosen_pictures(self.settings) else ""

    def entries(self, installed: list[Entry]) -> list[Entry]:
        """A deck on the table stays on the list, even if its package has been removed."""
        found, pictures = added_decks(self._folder) + installed, chosen_pictures(self.settings)
        if pictures and all(entry.name != self.chosen for entry in found):
            found.insert(0, Entry(self.chosen, pictures.title))
        return [Entry("", self.tr("Built-in")), *found]

    def choose(self, entry: Entry) -> None:
        self._drawing.cancel()
        if entry.name == self.chosen:
            self._stop_waiting()
        elif entry.svg:
            self._draw(entry, entry.svg)
        elif entry.name and not saved_pictures(self._folder / entry.name):
            self._refuse(entry, self.tr("It is damaged. Remove it, and add its file again."))
        else:
            self._use(entry.name)

    def add(self, svg: Path) -> None:
        self._draw(Entry("", title_of(svg)), svg)

    def remove(self, entry: Entry) -> None:
        try:
            (self._folder / entry.name).unlink(missing_ok=True)
        except OSError as error:
            self._refuse(entry, f"{error.strerror}.")
        else:
            self._use("" if entry.name == self.chosen else self.chosen)

    def make_previews(self, wanted: list[Entry]) -> None:
        language, previews, folder = self.settings.get(LANGUAGE), self.previews, self._folder

        def made(cancel: Cancel) -> Iterator[tuple[str, list[QImage]]]:
            with DeckPainter(language, cancel) as painter:
                for entry in wanted:
                    if entry.name and entry.name not in previews:
                        yield entry.name, _preview(entry, folder, painter)

        self._previewing.stream(made, self._take_preview, lambda: None)

    def stop_previewing(self) -> None:
        self._previewing.cancel()

    def _take_preview(self, made: tuple[str, list[QImage]]) -> None:
        name, self.previews[name] = made
        self.previewed.emit(name)

    def _draw(self, entry: Entry, svg: Path) -> None:
        self.awaited, self.refusal = entry, ""
        work = partial(_drawn_and_saved, entry, svg, self._folder, self.settings.get(LANGUAGE))
        self._drawing.start(work, partial(self._take_drawn, entry, svg))
        self.changed.emit()

    def _take_drawn(self, entry: Entry, svg: Path, name: str | Exception) -> None:
        if isinstance(name, str):
            self._use(name)
        else:
            self._refuse(entry if entry.name else entry._replace(title=svg.name), str(name))

    def _use(self, name: str) -> None:
        """The pictures of an installed deck are kept only while it is on the table."""
        if name == self.settings.get(DECK):  # Its damaged file may have been written anew.
            self.settings.changed.emit(DECK)
        self.settings.set(DECK, name)
        self.messages.withdraw("deck")
        for path in self._folder.glob(f"{INSTALLED}*.zip"):
            if path.name != name:
                with suppress(OSError):
                    path.unlink()
        self._stop_waiting()

    def _refuse(self, entry: Entry, why: str) -> None:
        text = self.tr("“{deck}” cannot be used. {why}").format(deck=entry.title, why=why)
        self._stop_waiting(text)
        if self.window.isActiveWindow():  # The preferences have been closed meanwhile.
            self.messages.notify("deck", text, warning=True)

    def _stop_waiting(self, refusal: str = "") -> None:
        self.awaited, self.refusal = None, refusal
        self.changed.emit()


def _drawn_and_saved(
    entry: Entry, svg: Path, folder: Path, language: str, cancel: Cancel
) -> str | Exception:
    """Give the name of the saved pictures, or else the error."""
    try:
        with DeckPainter(language, cancel) as painter:
            pictures = DeckPictures(entry.title, painter.pngs(svg, SIDES, _WIDTH))
        name = entry.name or f"{ADDED}{pictures.checksum:08x}.zip"
        pictures.save(folder / name)
    except DeckError as error:
        return error
    except StorageError as error:
        return DeckError(translate("Decks", "It could not be saved. {cause}").format(cause=error))
    return name


def _preview(entry: Entry, folder: Path, painter: DeckPainter) -> list[QImage]:
    if entry.svg:
        with suppress(DeckError):
            return list(map(QImage.fromData, painter.pngs(entry.svg, PREVIEWED, PREVIEW_WIDTH)))
    elif pictures := read_pictures(folder / entry.name):
        size = QSize(PREVIEW_WIDTH, round(PREVIEW_WIDTH * pictures.aspect))
        return [pictures.image(side, size) for side in PREVIEWED]
    return []
