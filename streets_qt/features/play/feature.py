"""Joins the model to the table, and has the Move menu."""

from dataclasses import replace
from functools import partial

from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import Move
from streets_qt.engine.refusals import Refusal
from streets_qt.engine.variants import AutoLift
from streets_qt.features.play.endings import Endings
from streets_qt.features.play.pause import Pause
from streets_qt.features.play.seen_stock import SeenStock
from streets_qt.features.play.sounds import Sounds
from streets_qt.features.play.status import Status
from streets_qt.features.play.tracker import Tracker
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change, ChangeKind
from streets_qt.model.settings import auto_lift_key
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import StandardKey
from streets_qt.ui.table.grids import has_stock
from streets_qt.ui.table_settings import SPEAK_BY_DESCRIPTION, TWO_CLICKS, chosen_look
from streets_qt.ui.words import auto_lift_name


class PlayFeature(Feature):
    def set_up(self) -> None:
        self._add_commands()
        for part in (Status, Pause, Endings, Tracker, SeenStock, Sounds):
            part(self.window, self.session)
        self.table.action_requested.connect(self._attempt)
        self.table.refused.connect(self._explain)
        self.model.refused.connect(self._explain)
        self.settings.changed.connect(self.refresh)

    def present(self, change: Change) -> None:
        """Have the table show the model's position, by way of the turn that led there."""
        model, table = self.model, self.table
        steps = change.turn.steps() if change.turn else ()
        # After a jump, a review or an exercise says itself where it is.
        announce = change.turn is not None or not model.is_viewing
        table.present(
            model.position, steps, held=model.game.held, how=change.how, announce=announce
        )
        if change.how is ChangeKind.TURN and model.position.is_won:
            table.celebrate()

    def refresh(self) -> None:
        look = chosen_look(self.settings)
        if self.model.is_practising:  # A puzzle shows every card.
            look = replace(look, waste_top_only=False)
        self.table.set_look(look)
        self.table.set_two_clicks(self.settings.get(TWO_CLICKS))
        self.table.set_speaking_by_description(self.settings.get(SPEAK_BY_DESCRIPTION))
        self.menus[f"auto-lift-{self.model.auto_lift.value}"].setChecked(True)
        draw, is_single = self.menus["draw"], self.model.variant.draw == 1
        draw.setText(self.tr("&Draw a Card") if is_single else self.tr("&Draw Cards"))
        draw.setVisible(has_stock(self.model.position))

    def _add_commands(self) -> None:
        model, menus = self.model, self.menus
        menus.undo.add(
            "undo", self.tr("&Undo"), model.undo, StandardKey.Undo, picture=Icon.UNDO
        ).enable_when(lambda: model.can_undo)
        menus.undo.add(
            "redo", self.tr("&Redo"), model.redo, StandardKey.Redo, "Ctrl+Y", picture=Icon.REDO
        ).enable_when(lambda: not model.is_paused and model.game.can_redo)
        menus.undo.add(
            "restart", self.tr("Re&start"), self._restart, "Ctrl+R", picture=Icon.RESTART
        ).enable_when(lambda: not model.is_paused and model.game.cursor != model.game.start)
        draw = menus.moves.add("draw", self.tr("&Draw a Card"), self.table.draw, "D")
        draw.enable_when(lambda: not model.is_paused)
        send = menus.moves.add("send-all-home", self.tr("Send All &Home"), self._send_all_home, "S")
        send.enable_when(lambda: model.is_playable)
        choices = menus.auto_lift.add_submenu(self.tr("Send Home &Automatically"), is_choice=True)
        for each in AutoLift:
            choose = partial(self._choose_auto_lift, each)
            choices.add(f"auto-lift-{each.value}", auto_lift_name(each), choose)

    def _attempt(self, action: Move, hold_unsafe: bool) -> None:
        self.session.attempted.emit(Attempt(action, hold_unsafe))

    def _send_all_home(self) -> None:
        if first := next_lift(self.model.position, AutoLift.ALL, frozenset()):
            self.session.attempted.emit(Attempt(first, sends_all_home=True))
        else:
            self.messages.say(self.tr("No card can go home."))

    def _explain(self, refusal: Refusal) -> None:
        self.messages.say(refusal.sentence(self.model.variant))

    def _restart(self) -> None:
        self.model.restart()
        self.menus.refresh()
        text = self.tr("Back at the start. Undo brings your game back, and Redo goes move by move.")
        self.messages.say(text)

    def _choose_auto_lift(self, setting: AutoLift) -> None:
        variant = self.model.variant
        self.settings.set(auto_lift_key(variant), setting)
        text = self.tr("Sent home automatically in {variant}, from your next move: {setting}.")
        self.messages.say(text.format(variant=variant.title, setting=auto_lift_name(setting)))
