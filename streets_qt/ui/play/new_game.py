"""The ways to get other cards: New Game, a deal number, another variant."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from streets_qt.engine.record import GameRecord
from streets_qt.model.archive import Archive
from streets_qt.model.deal_choice import DealChoice
from streets_qt.model.preferences import deal_choice_key
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Ending, Host, Menu


class NewGameMenu(QObject):
    def __init__(self, host: Host, archive: Archive) -> None:
        super().__init__(host.window)
        self._host = host
        self._archive = archive
        self._choices: dict[DealChoice, QAction] = {}
        self._stop_waiting = QAction(self.tr("Cancel"), self)
        self._stop_waiting.triggered.connect(host.deals.cancel)
        self._add_new_game()
        host.add_action(
            Menu.GAME,
            self.tr("Play Deal N&umber…"),
            self._ask_for_number,
            name="deal-number",
            group=10,
            keys=["Ctrl+G"],
        )
        variants = host.add_action(
            Menu.GAME,
            self.tr("Choose &Variant…"),
            self._choose_variant,
            name="variants",
            group=10,
            keys=["Ctrl+L"],
            icon=icon(Icon.VARIANT),
            toolbar=True,
        )
        variants.setIconText(self.tr("Variant"))
        # Or New Game's arrow would seem to belong to this button.
        host.window.toolbar.insertSeparator(variants)
        host.deals.loss_at_stake.connect(self._warn)
        host.deals.waiting_changed.connect(self._show_waiting)
        host.deals.already_dealt.connect(self._say_already_dealt)
        host.model.found_replayed.connect(self._say_replayed)
        self._show_waiting(host.deals.is_waiting)

    def _add_new_game(self) -> None:
        host = self._host
        action = host.add_action(
            Menu.GAME,
            self.tr("&New Game"),
            host.deals.new_game,
            name="new-game",
            group=10,
            keys=[QKeySequence.StandardKey.New, "F2"],
            icon=icon(Icon.NEW_GAME),
            toolbar=True,
        )
        action.setAutoRepeat(False)
        for ending in Ending:
            host.offer(ending, action)
        button = host.window.toolbar.widgetForAction(action)
        menu = self._add_choices()
        if isinstance(button, QToolButton):
            button.setMenu(menu)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)

    def _add_choices(self) -> QMenu:
        menu = self._host.add_menu(Menu.GAME, self.tr("New Game &With"), group=10)
        group = QActionGroup(self)
        for choice, text, place in (
            (DealChoice.ANY, self.tr("&Any Deal"), 0),
            (DealChoice.EASY, self.tr("A Winnable Deal, &Easy"), 1),
            (DealChoice.MEDIUM, self.tr("A Winnable Deal, &Medium"), 1),
            (DealChoice.HARD, self.tr("A Winnable Deal, &Hard"), 1),
            (DealChoice.DAILY, self.tr("The &Daily Deal"), 2),
        ):
            deal = partial(self._deal, choice)
            self._choices[choice] = group.addAction(
                self._host.add_action(
                    menu, text, deal, name=f"new-{choice.value}", group=place, checked=False
                )
            )
        menu.aboutToShow.connect(self._tick_remembered_choice)
        return menu

    def _deal(self, choice: DealChoice, _checked: bool) -> None:
        self._host.deals.new_game(choice)

    def _tick_remembered_choice(self) -> None:
        choice = self._host.settings.get(deal_choice_key(self._host.model.variant))
        self._choices[choice].setChecked(True)

    def _ask_for_number(self) -> None:
        from streets_qt.ui.dialogs.deal_number import DealNumberDialog

        model = self._host.model
        dialog = DealNumberDialog(model.variant, model.record.deal, self._host.window)
        dialog.chosen.connect(self._host.deals.play_number)
        self._host.open_dialog(dialog)

    def _choose_variant(self) -> None:
        from streets_qt.ui.variants.chooser import VariantChooser

        host = self._host
        dialog = VariantChooser(host.model, host.settings, self._archive, host.window)
        dialog.chosen.connect(host.model.switch_variant)
        host.open_dialog(dialog)

    def _warn(self, record: GameRecord) -> None:
        from streets_qt.ui.dialogs.loss_warning import LossWarning

        host = self._host
        for earlier in host.window.findChildren(LossWarning):
            earlier.withdraw()
        host.open_dialog(LossWarning(record, host.deals, host.settings, host.window))

    def _show_waiting(self, waiting: bool) -> None:
        if waiting:
            text = self.tr("Looking for a winnable deal…")
            self._host.notify("dealing", text, [self._stop_waiting], closable=False)
        else:
            self._host.withdraw("dealing")

    def _say_already_dealt(self) -> None:
        self._host.say(self.tr("That deal is the one on the table. Restart takes it from the top."))

    def _say_replayed(self) -> None:
        self._host.say(
            self.tr("You have finished this deal before, so it stays out of win rates and streaks.")
        )
