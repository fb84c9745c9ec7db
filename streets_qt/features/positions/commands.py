"""Positions and games as text: opening one as a side game, and copying or saving the table."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from itertools import product
from pathlib import Path
from typing import Final

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QToolButton, QWidget

from streets_qt.engine.cards import Face
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.games import read_game, write_game
from streets_qt.engine.text.lines import decode, read_limited
from streets_qt.engine.text.positions import write_position
from streets_qt.features.positions.card_picker import CardPicker
from streets_qt.features.positions.editor import PositionEditor
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings, auto_lift_key
from streets_qt.translation import as_sentence
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.dialogs import open_dialog, opening_dialog, saving_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table_settings import chosen_deck

DRAFT: Final = Key("bring/draft", "")
_LONGEST_DRAFT: Final = 20_000


class SideGames(Feature):
    """Plays a position beside the game in progress, and asks for each unknown card as it turns up.

    The question is laid over `covered`. If it is dismissed, nothing is played.
    """

    def __init__(
        self,
        covered: QWidget,
        menus: Menus,
        messages: Messages,
        table: QWidget,
        model: GameModel,
        settings: Settings,
    ) -> None:
        super().__init__(covered)
        self._menus = menus
        self._messages = messages
        self._table = table
        self._model = model
        self._settings = settings
        self._art: CardArt | None = None
        self._picker: QDialog | None = None
        self._way_back = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._way_back.setDefaultAction(menus["close-side-game"])
        messages.add_to_status_bar(self._way_back)
        self._told_of = ""
        menus.connect("close-side-game", model.close_side_game)
        menus.connect("resume-side-game", model.resume_side_game)
        model.card_needed.connect(self._ask)

    def open_game(self, game: Game) -> None:
        """One with no moves is a position, which gets its opening lifts."""
        if game.turns:
            self._model.open_side_game(game, Kind.TYPED)
        else:
            self._open_position(game.opening)

    def _open_position(self, position: Position, *named: Face) -> None:
        """Its opening lifts may uncover unknown cards. Left unnamed, it opens without the lifts."""
        setting = self._settings.get(auto_lift_key(position.variant))
        try:
            self._model.open_side_game(Game.begin(position, setting, named), Kind.TYPED)
        except CardNeededError as need:
            self._model.open_side_game(Game(position), Kind.TYPED)
            self._ask(need, partial(self._open_position, position, *named))

    def refresh(self) -> None:
        model, side, leave = self._model, self._model.side_record, self._menus["close-side-game"]
        self._dismiss()
        leave.setVisible(model.is_side_game)
        is_waiting = side is not None and not side.is_finished and not model.is_side_game
        self._menus["resume-side-game"].setVisible(is_waiting)
        is_shown = model.is_side_game and not model.is_viewing
        self._way_back.setVisible(is_shown)
        if is_shown and model.record.id != self._told_of:
            text = self.tr("This is a side game, outside your win rates. Your own game is waiting.")
            self._messages.say(text)
        self._told_of = model.record.id if is_shown else ""

    def _ask(self, need: CardNeededError, retry: Callable[[Face], None]) -> None:
        if len(need.choices) == 1:
            retry(*need.choices)
            return
        deck = replace(chosen_deck(self._settings), large_index=True)
        ratio = self._window.devicePixelRatioF()
        if self._art is None or (self._art.deck, self._art.ratio) != (deck, ratio):
            self._art = CardArt(deck, CardPicker.CARD_WIDTH, ratio)
        self._dismiss()
        self._picker = picker = CardPicker(need, self._art, self._window)
        picker.picked.connect(retry)
        picker.finished.connect(self._return_to_table)
        picker.show()
        picker.setFocus()

    def _dismiss(self) -> None:
        if self._picker:
            self._picker.reject()

    def _return_to_table(self) -> None:
        self._picker = None
        self._table.setFocus()


class Importer(Feature):
    """A text with no faults is played at once. One with faults goes to the editor."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        model: GameModel,
        settings: Settings,
        play: Callable[[Game], None],
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._model = model
        self._settings = settings
        self._play = play
        menus.connect("type", self._type)
        menus.connect("paste", self._paste)
        menus.connect("open", self._open)

    def _type(self) -> None:
        """Go on with the text last typed, so that closing the editor loses nothing."""
        self._edit(self._settings.get(DRAFT))

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not text.strip():
            self._messages.say(self.tr("There is no text to paste."))
            return
        try:
            self._take(decode(text))
        except PositionError as error:
            refusal = self.tr("The text could not be pasted. {why}")
            self._refuse(refusal.format(why=as_sentence(error.faults[0])))

    def _open(self) -> None:
        filters = self.tr("Positions and games (*.txt);;All files (*)")
        dialog = opening_dialog(self._window, self.tr("Open a Position or a Game"), filters)
        dialog.fileSelected.connect(self._open_file)
        open_dialog(dialog)

    def _open_file(self, name: str) -> None:
        path, refusal = Path(name), self.tr("“{file}” could not be opened. {why}")
        try:
            if path.is_file():
                self._take(decode(read_limited(path)))
                return
            why = self.tr("It is not an ordinary file.")
        except PositionError as error:
            why = as_sentence(error.faults[0])
        except OSError as error:
            why = f"{error.strerror}."
        self._refuse(refusal.format(file=path.name, why=why))

    def _take(self, text: str) -> None:
        self._messages.withdraw("position")
        try:
            self._play(read_game(text))
        except PositionError:
            # Prose of any length may be pasted by mistake, and the editor checks at every key.
            if len(text) > _LONGEST_DRAFT:
                raise
            self._edit(text)

    def _edit(self, text: str) -> None:
        editor = PositionEditor(text, self._model.variant, self._settings, self._window)
        editor.typed.connect(self._keep_draft)
        editor.chosen.connect(self._play)
        open_dialog(editor)

    def _keep_draft(self, text: str) -> None:
        if len(text) <= _LONGEST_DRAFT:
            self._settings.set(DRAFT, text)

    def _refuse(self, text: str) -> None:
        self._messages.notify("position", text, warning=True)


class _Extent(Enum):
    """How much is written. The values end the names of the commands."""

    AS_SEEN = ""
    HIDDEN_CARDS = "-all"
    GAME = "-game"


class Exporter(Feature):
    """Writes the position as the player sees it. To write its hidden cards too is an aid."""

    def __init__(self, window: QWidget, menus: Menus, messages: Messages, model: GameModel) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._model = model
        for extent in _Extent:
            menus.connect(f"copy{extent.value}", partial(self._copy, extent))
            menus.connect(f"save{extent.value}", partial(self._save, extent))

    def refresh(self) -> None:
        """A paused table cannot be copied, since a pause hides it."""
        for verb, extent in product(("copy", "save"), _Extent):
            self._menus[f"{verb}{extent.value}"].setEnabled(not self._model.is_paused)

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
            name = f"{self._model.variant.name.split()[0]}{'-game' * is_game}.txt"
            dialog = saving_dialog(self._window, title, filters, name)
            dialog.fileSelected.connect(partial(self._write, text, extent))
            open_dialog(dialog)

    def _write(self, text: str, extent: _Extent, name: str) -> None:
        file = QSaveFile(name)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(text.encode())
            if file.commit():
                self._messages.withdraw("position")
                if extent is _Extent.GAME:
                    done = self.tr("The game has been saved as “{file}”.")
                else:
                    done = self.tr("The position has been saved as “{file}”.")
                self._report(done.format(file=Path(name).name), extent)
                return
        refusal = self.tr("“{file}” could not be saved. {why}.")
        refusal = refusal.format(file=Path(name).name, why=file.errorString())
        self._messages.notify("position", refusal, warning=True)

    def _text(self, extent: _Extent) -> str | None:
        """None, with a banner, for a game that game text cannot hold."""
        game = self._model.game
        if extent is not _Extent.GAME:
            is_as_seen = extent is _Extent.AS_SEEN
            return write_position(
                Observation(game.position).position if is_as_seen else game.position
            )
        text = write_game(game.at(len(game.turns)) if self._model.is_viewing else game)
        if text is None:
            refusal = self.tr(
                "This game cannot be written while only some of its unknown cards have been "
                "named. Its position can."
            )
            self._messages.notify("position", refusal, warning=True)
        return text

    def _report(self, done: str, extent: _Extent) -> None:
        model = self._model
        if not set(unseen_cards(model.position)) - model.position.unknown:
            text = "{done}"
        elif extent is _Extent.AS_SEEN:
            text = self.tr("{done} Its hidden cards are left out.")
        elif model.is_viewing or model.record.is_finished:
            text = self.tr("{done} It shows the hidden cards.")
        else:
            model.note_aid(Aid.HIDDEN_CARDS)
            text = self.tr("{done} It shows the hidden cards, which counts as an aid.")
        self._messages.say(text.format(done=done))
