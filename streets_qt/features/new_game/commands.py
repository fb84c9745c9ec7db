"""The ways to get other cards: New Game, the calendar, a deal number, another variant."""

from functools import partial

from PySide6.QtWidgets import QWidget

from streets_qt.engine.daily import has_daily_deals
from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import Variant
from streets_qt.features.new_game.calendar_dialog import CalendarDialog
from streets_qt.features.new_game.deal_number import DealNumberDialog
from streets_qt.features.new_game.dealer import DEAL_CHOICES, Dealer
from streets_qt.features.new_game.loss_warning import LossWarning
from streets_qt.features.variants.chooser import VariantChooser
from streets_qt.features.variants.house_rules import HouseRulesDialog
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.model.solver_thread import SolverThread
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages


class NewGame(Feature):
    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        model: GameModel,
        settings: Settings,
        dealer: Dealer,
        archive: Archive,
        thread: SolverThread,
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._model = model
        self._settings = settings
        self._dealer = dealer
        self._archive = archive
        self._thread = thread
        self._stop_waiting = self._offer(self.tr("Cancel"), dealer.cancel)
        menus.connect("new-game", dealer.new_game)
        for choice in DEAL_CHOICES:
            menus.connect(f"new-{choice.value}", partial(dealer.new_game, choice))
        menus.submenus["deal-choice"].aboutToShow.connect(self._tick_last_choice)
        menus.connect("calendar", self._open_calendar)
        menus.connect("deal-number", self._ask_for_number)
        menus.connect("variants", self._choose_variant)
        menus.connect("house-rules", lambda: self._make_house_rules(model.variant_to_deal))
        dealer.none_found.connect(self._say_none_found)
        dealer.loss_at_stake.connect(self._warn)
        dealer.waiting_changed.connect(self._show_waiting)
        dealer.already_dealt.connect(self._say_already_dealt)
        model.found_replayed.connect(self._say_replayed)
        self._show_waiting()

    def _tick_last_choice(self) -> None:
        choice = self._dealer.last_choice(self._model.variant_to_deal)
        self._menus[f"new-{choice.value}"].setChecked(True)
        self._menus["new-daily"].setEnabled(has_daily_deals(self._model.variant_to_deal))

    def _open_calendar(self) -> None:
        dialog = CalendarDialog(self._model.variant_to_deal, self._archive, self._window)
        dialog.chosen.connect(self._dealer.play_daily)
        open_dialog(dialog)

    def _ask_for_number(self) -> None:
        model = self._model
        dialog = DealNumberDialog(model.variant_to_deal, model.record.deal, self._window)
        dialog.chosen.connect(self._dealer.play_number)
        open_dialog(dialog)

    def _choose_variant(self) -> None:
        dialog = VariantChooser(self._model, self._settings, self._archive, self._window)
        dialog.chosen.connect(self._model.switch_variant)
        dialog.house_rules_wanted.connect(self._make_house_rules)
        open_dialog(dialog)

    def _make_house_rules(self, start: Variant) -> None:
        dialog = HouseRulesDialog(start, self._settings, self._thread, self._window)
        dialog.chosen.connect(self._model.switch_variant)
        open_dialog(dialog)

    def _say_none_found(self) -> None:
        self._messages.say(self.tr("No winnable deal of that grade turned up. Try another grade."))

    def _warn(self, record: GameRecord) -> None:
        for earlier in self._window.findChildren(LossWarning):
            earlier.withdraw()
        open_dialog(LossWarning(record, self._dealer, self._settings, self._window))

    def _show_waiting(self) -> None:
        if self._dealer.is_waiting:
            text = self.tr("Looking for a winnable deal…")
            self._messages.notify("dealing", text, [self._stop_waiting], closable=False)
        else:
            self._messages.withdraw("dealing")

    def _say_already_dealt(self) -> None:
        text = self.tr("That deal is the one on the table. Restart takes it from the top.")
        self._messages.say(text)

    def _say_replayed(self) -> None:
        self._messages.say(
            self.tr("You have finished this deal before, so it stays out of win rates and streaks.")
        )
