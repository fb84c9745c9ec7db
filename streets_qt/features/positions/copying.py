"""Copying or saving the table as text."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.record import Aid
from streets_qt.engine.text.games import write_game
from streets_qt.engine.text.positions import write_position
from streets_qt.ui.dialogs import ask_for_file, save_text
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Section


class _Extent(Enum):
    """It says how much is written."""

    AS_SEEN = auto()
    HIDDEN_CARDS = auto()
    GAME = auto()


_Work = Callable[[_Extent], None]


class Copying(Feature):
    """Writes the position as the player sees it. To write its hidden cards too is an aid."""

    def set_up(self) -> None:
        copying = self.menus.positions.add_submenu(self.tr("&Copy or Save"))
        copy = partial(self._add, copying, self._copy)
        copy("copy", self.tr("&Copy Position"), _Extent.AS_SEEN, "Ctrl+C")
        copy("copy-all", self.tr("Copy with &Hidden Cards"), _Extent.HIDDEN_CARDS, "Ctrl+Shift+C")
        copy("copy-game", self.tr("Copy the Whole &Game"), _Extent.GAME)
        save = partial(self._add, copying.next_section(), self._save)
        save("save", self.tr("&Save Position…"), _Extent.AS_SEEN, "Ctrl+S")
        save("save-all", self.tr("Save &with Hidden Cards…"), _Extent.HIDDEN_CARDS, "Ctrl+Shift+S")
        save("save-game", self.tr("Sa&ve the Whole Game…"), _Extent.GAME)

    def _add(
        self, to: Section, work: _Work, name: str, text: str, extent: _Extent, *keys: str
    ) -> None:
        """A paused table cannot be copied, since a pause hides it."""
        command = to.add(name, text, partial(work, extent), *keys)
        command.enable_when(lambda: not self.model.is_paused)

    def _copy(self, extent: _Extent) -> None:
        if text := self._text(extent):
            QGuiApplication.clipboard().setText(text)
            if extent is _Extent.GAME:
                self._report(self.tr("The game has been copied."), extent)
            else:
                self._report(self.tr("The position has been copied."), extent)

    def _save(self, extent: _Extent) -> None:
        if text := self._text(extent):
            is_game = extent is _Extent.GAME
            title = self.tr("Save the Game") if is_game else self.tr("Save the Position")
            filters = self.tr("Positions and games (*.txt);;All files (*)")
            name = f"{self.model.variant.name.split()[0]}{'-game' * is_game}.txt"
            ask_for_file(self.window, title, filters, partial(self._write, text, extent), name)

    def _write(self, text: str, extent: _Extent, path: Path) -> None:
        if refusal := save_text(path, text):
            self.messages.notify("position", refusal, warning=True)
            return
        self.messages.withdraw("position")
        if extent is _Extent.GAME:
            done = self.tr("The game has been saved as “{file}”.")
        else:
            done = self.tr("The position has been saved as “{file}”.")
        self._report(done.format(file=path.name), extent)

    def _text(self, extent: _Extent) -> str | None:
        """Write the text. A game that game text cannot hold gives None, and a banner."""
        game = self.model.game
        if extent is not _Extent.GAME:
            is_as_seen = extent is _Extent.AS_SEEN
            return write_position(
                Observation(game.position).position if is_as_seen else game.position
            )
        text = write_game(game.at(len(game.turns)) if self.model.is_viewing else game)
        if text is None:
            refusal = self.tr(
                "This game cannot be written, because the cards that you have named do not fit "
                "its opening. Its position can."
            )
            self.messages.notify("position", refusal, warning=True)
        return text

    def _report(self, done: str, extent: _Extent) -> None:
        model = self.model
        if not set(unseen_cards(model.position)) - model.position.unknown:
            text = "{done}"
        elif extent is _Extent.AS_SEEN:
            text = self.tr("{done} Its hidden cards are left out.")
        elif model.is_viewing or model.record.is_finished:
            text = self.tr("{done} It shows the hidden cards.")
        else:
            model.note_aid(Aid.HIDDEN_CARDS)
            text = self.tr("{done} It shows the hidden cards, which counts as an aid.")
        self.messages.say(text.format(done=done))
