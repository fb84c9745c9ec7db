"""Ordinary play: the table and its moves, pausing, and the banners at the end of a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import Move
from streets_qt.engine.record import GameRecord, WinKind, clock_text
from streets_qt.engine.refusals import Refusal
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import Change, ChangeKind, GameModel
from streets_qt.model.settings import Settings, auto_lift_key
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import AFTER_A_WIN, WHEN_STUCK, Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table.view import TableView
from streets_qt.ui.table_settings import SPEAK_BY_DESCRIPTION, TWO_CLICKS, chosen_look
from streets_qt.ui.words import auto_lift_name


class Moves(Feature):
    """Joins the model to the table, and has the Move menu."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        model: GameModel,
        settings: Settings,
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._table = table
        self._model = model
        self._settings = settings
        menus.connect("undo", model.undo)
        menus.connect("redo", model.redo)
        menus.connect("restart", self._restart)
        menus.connect("draw", table.draw)
        menus.connect("send-all-home", self._send_all_home)
        for setting in AutoLift:
            menus.connect(f"auto-lift-{setting.value}", partial(self._choose_auto_lift, setting))
        table.refused.connect(self._explain_quietly)
        model.refused.connect(self._explain)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def hand_actions_to(self, take: Callable[[Move, bool], bool]) -> None:
        """It is given each action of the player's, and says whether it could be used."""
        self._take = take
        self._table.action_requested.connect(self._play)

    def present(self, change: Change) -> None:
        """Have the table show the model's position, by way of the turn that led there."""
        model, table = self._model, self._table
        steps = change.turn.steps() if change.turn else ()
        # After a jump, a review or an exercise says itself where it is.
        announce = change.turn is not None or not model.is_viewing
        table.present(
            model.position, steps, held=model.game.held, how=change.how, announce=announce
        )
        if change.how is ChangeKind.TURN and model.position.is_won:
            table.celebrate()

    def refresh(self) -> None:
        menus, game, can_step = self._menus, self._model.game, self._model.can_step
        look = chosen_look(self._settings)
        # A puzzle shows every card.
        self._table.set_look(
            replace(look, waste_top_only=False) if self._model.is_practising else look
        )
        menus["undo"].setEnabled(self._model.can_undo)
        menus["redo"].setEnabled(can_step and game.can_redo)
        menus["restart"].setEnabled(can_step and game.cursor != game.start)
        menus["draw"].setEnabled(not self._model.is_paused)
        menus["send-all-home"].setEnabled(self._model.is_playable)
        menus[f"auto-lift-{self._model.auto_lift.value}"].setChecked(True)

    def _apply_settings(self) -> None:
        self._table.set_two_clicks(self._settings.get(TWO_CLICKS))
        self._table.set_speaking_by_description(self._settings.get(SPEAK_BY_DESCRIPTION))
        self.refresh()

    def _play(self, action: Move, hold_unsafe: bool) -> None:
        if not self._take(action, hold_unsafe):
            self._messages.say(self.tr("A try cannot turn up a card that was unknown here."))

    def _explain(self, refusal: Refusal) -> None:
        self._messages.say(refusal.sentence(self._model.variant))

    def _explain_quietly(self, refusal: Refusal) -> None:
        """The table has told screen readers already."""
        self._messages.say(refusal.sentence(self._model.variant), announce=False)

    def _send_all_home(self) -> None:
        if any(playable_lifts(self._model.position)):
            self._model.send_all_home()
        else:
            self._messages.say(self.tr("No card can go home."))

    def _restart(self) -> None:
        self._model.restart()
        self.refresh()
        text = self.tr("Back at the start. Undo brings your game back, and Redo goes move by move.")
        self._messages.say(text)

    def _choose_auto_lift(self, setting: AutoLift) -> None:
        variant = self._model.variant
        self._settings.set(auto_lift_key(variant), setting)
        text = self.tr("Sent home automatically in {variant}, from your next move: {setting}.")
        self._messages.say(text.format(variant=variant.title, setting=auto_lift_name(setting)))


class Pause(Feature):
    """A pause hides the table and stops the clock."""

    def __init__(
        self, window: QWidget, menus: Menus, messages: Messages, table: TableView, model: GameModel
    ) -> None:
        super().__init__(window)
        self._action = menus["pause"]
        self._messages = messages
        self._table = table
        self._model = model
        self._shows_pause = False
        menus.connect_switch("pause", model.set_paused, model.is_paused)

    def refresh(self) -> None:
        is_paused = self._model.is_paused
        self._action.setEnabled(not self._model.is_viewing)
        self._action.setChecked(is_paused)
        if is_paused == self._shows_pause:
            return
        self._shows_pause = is_paused
        self._table.set_hidden(is_paused)
        if is_paused:
            self._table.viewport().installEventFilter(self)
            self._messages.say(self.tr("Paused. Press P or click the table to go on."))
        else:
            self._table.viewport().removeEventFilter(self)
            self._messages.say(self.tr("The game goes on."))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click resumes as it ends, so that it cannot also move a card that was hidden."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._model.set_paused(False)
        return False


class Endings(Feature):
    """The banner of a game that is won, or out of moves, with the ways on from there."""

    def __init__(self, window: QWidget, menus: Menus, messages: Messages, model: GameModel) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._model = model

    def refresh(self) -> None:
        model, position = self._model, self._model.position
        if model.is_playable and position.is_won:
            actions = [self._menus[name] for name in AFTER_A_WIN]
            self._messages.notify("won", self._won(model.record), actions)
        else:
            self._messages.withdraw("won")
        if not (model.is_playable and model.is_stuck):
            self._messages.withdraw("stuck")
        elif position.legal_moves():
            self.show_stuck(self.tr("The only moves left go in circles."))
        else:
            self.show_stuck(self.tr("No move is left."))

    def show_stuck(self, text: str) -> None:
        """The banner stays until the table changes."""
        if self._model.record.would_count_as_loss:
            text += " " + self.tr("A new game will count this one as lost.")
        self._messages.notify("stuck", text, [self._menus[name] for name in WHEN_STUCK])

    def _won(self, record: GameRecord) -> str:
        if record.win_kind is None:
            return self.tr("Every card is home.")
        moves = record.moves
        texts = {
            WinKind.CLEAN: self.tr("You won in %n move(s) and {time}. A clean win!", "", moves),
            WinKind.WITH_UNDO: self.tr("You won in %n move(s) and {time}, with undo.", "", moves),
            WinKind.AIDED: self.tr("You won in %n move(s) and {time}, with aid.", "", moves),
        }
        return texts[record.win_kind].format(time=clock_text(record.seconds))
