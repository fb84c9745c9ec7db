"""Playing a position beside the game in progress."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QToolButton

from streets_qt.engine.cards import Face
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.position import Position
from streets_qt.engine.record import Kind
from streets_qt.features.positions.card_picker import CardPicker
from streets_qt.model.settings import auto_lift_key
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.feature import Feature
from streets_qt.ui.table_settings import chosen_look


class SideGames(Feature):
    """Asks for each unknown card as it turns up. If the player declines, nothing is played."""

    def set_up(self) -> None:
        self._card_art = lru_cache(1)(CardArt)
        self._picker: QDialog | None = None
        self._told_of = ""
        model, add = self.model, self.menus.positions.add
        self._leave = add("close-side-game", self.tr("&Back to My Game"), model.close_side_game)
        text = self.tr("Back to the Si&de Game")
        self._resume = add("resume-side-game", text, model.resume_side_game)
        self._way_back = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._way_back.setDefaultAction(self._leave)
        self.window.status_bar.add_fact(self._way_back)
        model.card_needed.connect(self._ask)

    def open_game(self, game: Game) -> None:
        """A game with no moves is a position, which gets its opening lifts."""
        if game.turns:
            self.model.open_side_game(game, Kind.TYPED)
        else:
            self._open_position(game.opening)

    def _open_position(self, position: Position, *named: Face) -> None:
        """Its opening lifts may uncover unknown cards. Left unnamed, it opens without the lifts."""
        setting = self.settings.get(auto_lift_key(position.variant))
        try:
            self.model.open_side_game(Game.begin(position, setting, named), Kind.TYPED)
        except CardNeededError as need:
            self.model.open_side_game(Game(position), Kind.TYPED)
            self._ask(need, partial(self._open_position, position, *named))

    def refresh(self) -> None:
        model, side = self.model, self.model.side_record
        self._dismiss()
        self._leave.setVisible(model.is_side_game)
        is_waiting = side is not None and not side.is_finished and not model.is_side_game
        self._resume.setVisible(is_waiting)
        is_shown = model.is_side_game and not model.is_viewing
        self._way_back.setVisible(is_shown)
        if is_shown and model.record.id != self._told_of:
            text = self.tr("This is a side game, outside your win rates. Your own game is waiting.")
            self.messages.say(text)
        self._told_of = model.record.id if is_shown else ""

    def _ask(self, need: CardNeededError, retry: Callable[[Face], None]) -> None:
        if len(need.choices) == 1:
            retry(*need.choices)
            return
        deck = replace(chosen_look(self.settings).deck, large_index=True, pictures=None)
        art = self._card_art(deck, CardPicker.CARD_WIDTH, self.window.devicePixelRatioF())
        self._dismiss()
        self._picker = picker = CardPicker(need, art, self.window.centre)
        picker.picked.connect(retry)
        picker.finished.connect(self._return_to_table)
        picker.show()
        picker.setFocus()

    def _dismiss(self) -> None:
        if self._picker:
            self._picker.reject()

    def _return_to_table(self) -> None:
        self._picker = None
        self.table.setFocus()
