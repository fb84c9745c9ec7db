"""Playing with unknown cards: each is asked for as it turns up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from streets_qt.engine.cards import Face
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.position import Position
from streets_qt.engine.record import Kind
from streets_qt.model.preferences import auto_lift_key
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.host import Host
from streets_qt.ui.preferences import chosen_deck


class CardAsker(QObject):
    """Opens positions beside the game in progress. A question that is dismissed plays nothing."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._art: CardArt | None = None
        self._picker: QDialog | None = None
        host.model.card_needed.connect(self._ask)
        host.model.changed.connect(self._dismiss)
        host.model.paused_changed.connect(self._dismiss)

    def open_position(self, position: Position, *named: Face) -> None:
        """Its opening lifts may uncover unknown cards. Left unnamed, it opens without the lifts."""
        model, setting = self._host.model, self._host.settings.get(auto_lift_key(position.variant))
        try:
            model.open_side_game(Game.begin(position, setting, named), Kind.TYPED)
        except CardNeededError as need:
            model.open_side_game(Game(position), Kind.TYPED)
            self._ask(need, partial(self.open_position, position, *named))

    def _ask(self, need: CardNeededError, retry: Callable[[Face], None]) -> None:
        from streets_qt.ui.bring.card_picker import CARD_WIDTH, CardPicker

        if len(need.choices) == 1:
            retry(*need.choices)
            return
        window = self._host.window
        deck = replace(chosen_deck(self._host.settings), large_index=True)
        ratio = window.devicePixelRatioF()
        if self._art is None or (self._art.deck, self._art.ratio) != (deck, ratio):
            self._art = CardArt(deck, CARD_WIDTH, ratio)
        self._dismiss()
        self._picker = CardPicker(need, self._art, window.centre)
        self._picker.picked.connect(retry)
        self._picker.finished.connect(self._return_to_table)
        self._picker.show()
        self._picker.setFocus()

    def _dismiss(self) -> None:
        if self._picker:
            self._picker.reject()

    def _return_to_table(self) -> None:
        self._picker = None
        self._host.table.setFocus()
