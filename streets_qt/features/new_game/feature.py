"""The commands that deal: New Game, the calendar and a deal number."""

from functools import partial

from PySide6.QtWidgets import QToolButton

from streets_qt.engine.record import Difficulty, GameRecord, Kind
from streets_qt.engine.variants import Variant
from streets_qt.features.new_game.calendar_dialog import CalendarDialog
from streets_qt.features.new_game.deal_number import DealNumberDialog
from streets_qt.features.new_game.dealer import DEAL_CHOICES, DealChoice, Dealer, DealFinder
from streets_qt.features.new_game.loss_warning import LossWarning
from streets_qt.model.game_model import Change
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Section, StandardKey


class NewGameFeature(Feature):
    def set_up(self) -> None:
        self.finder = finder = DealFinder(self.session.solver, self.session.budgets.seed)
        self.dealer = dealer = Dealer(self.model, self.settings, self.session.verdicts, finder)
        for part in (dealer, finder):
            part.setParent(self)
        self.destroyed.connect(lambda: finder.prepare(None))
        self._stop_waiting = self.offer(self.tr("Cancel"), dealer.cancel)
        self._add_commands(self.menus.deals)
        dealer.none_found.connect(self._say_none_found)
        dealer.loss_at_stake.connect(self._warn)
        dealer.waiting_changed.connect(self._show_waiting)
        dealer.already_dealt.connect(self._say_already_dealt)
        self.model.found_replayed.connect(self._say_replayed)
        self.session.deal_wanted.connect(self._play_number)

    def follow(self, change: Change) -> None:
        self.dealer.cancel()

    def _add_commands(self, section: Section) -> None:
        text, keys = self.tr("&New Game"), (StandardKey.New, "F2")
        new_game = section.add("new-game", text, self.dealer.new_game, *keys, picture=Icon.NEW_GAME)
        new_game.setAutoRepeat(False)
        choices = section.add_submenu(self.tr("New Game &With"), is_choice=True)
        self._add_choices(choices)
        choices.menu.aboutToShow.connect(self._tick_last_choice)
        if isinstance(button := self.window.toolbar.widgetForAction(new_game), QToolButton):
            button.setMenu(choices.menu)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        text = self.tr("Daily C&alendar…")
        daily = section.add("calendar", text, self._open_calendar, "Ctrl+D", picture=Icon.CALENDAR)
        daily.setIconText(self.tr("Daily"))
        section.add("deal-number", self.tr("Play Deal N&umber…"), self._ask_for_number, "Ctrl+G")

    def _add_choices(self, section: Section) -> None:
        groups: list[dict[DealChoice, str]] = [
            {Kind.ANY: self.tr("&Any Deal")},
            {
                Difficulty.EASY: self.tr("A Winnable Deal, &Easy"),
                Difficulty.MEDIUM: self.tr("A Winnable Deal, &Medium"),
                Difficulty.HARD: self.tr("A Winnable Deal, &Hard"),
            },
            {Kind.DAILY: self.tr("The &Daily Deal")},
        ]
        for group in groups:
            for choice, text in group.items():
                section.add(f"new-{choice.value}", text, partial(self.dealer.new_game, choice))
            section = section.next_section()

    def _tick_last_choice(self) -> None:
        variant = self.model.variant_to_deal
        self.menus[f"new-{self.dealer.last_choice(variant).value}"].setChecked(True)
        for choice in DEAL_CHOICES:
            self.menus[f"new-{choice.value}"].setEnabled(self.dealer.offers(variant, choice))

    def _play_number(self, variant: Variant, number: str) -> None:
        self.dealer.play_number(variant, int(number))

    def _open_calendar(self) -> None:
        dialog = CalendarDialog(self.model.variant_to_deal, self.session.archive, self.window)
        dialog.chosen.connect(self.dealer.play_daily)
        open_dialog(dialog)

    def _ask_for_number(self) -> None:
        model = self.model
        dialog = DealNumberDialog(model.variant_to_deal, model.record.deal, self.window)
        dialog.chosen.connect(self.dealer.play_number)
        open_dialog(dialog)

    def _say_none_found(self) -> None:
        self.messages.say(self.tr("No winnable deal of that difficulty turned up."))

    def _warn(self, record: GameRecord) -> None:
        for earlier in self.window.findChildren(LossWarning):
            earlier.withdraw()
        open_dialog(LossWarning(record, self.dealer, self.settings, self.window))

    def _show_waiting(self) -> None:
        if self.dealer.is_waiting:
            text = self.tr("Looking for a winnable deal…")
            self.messages.notify("dealing", text, [self._stop_waiting], closable=False)
        else:
            self.messages.withdraw("dealing")

    def _say_already_dealt(self) -> None:
        text = self.tr("That deal is the one on the table. Restart takes it from the top.")
        self.messages.say(text)

    def _say_replayed(self) -> None:
        self.messages.say(
            self.tr("You have finished this deal before, so it stays out of win rates and streaks.")
        )
