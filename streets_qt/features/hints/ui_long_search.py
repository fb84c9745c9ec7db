"""Search Longer: a banner while it runs, and then the verdict, with the cause of a loss."""

from typing import Final

from PySide6.QtWidgets import QWidget

from streets_qt.coach.hints import why_lost
from streets_qt.engine.cards import Card
from streets_qt.features.hints.long_search import LongSearch
from streets_qt.model.game_model import GameModel
from streets_qt.solver import Verdict
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table.view import TableView

_BANNER: Final = "long-search"


class LongSearchFeature(Feature):
    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        model: GameModel,
        search: LongSearch,
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._table = table
        self._model = model
        self._search = search
        self._stop = self._offer(self.tr("Stop"), search.stop)
        menus.connect("search-longer", search.ask)
        search.searching.connect(self._show_searching)
        search.answered.connect(self._show_verdict)
        search.explained.connect(self._show_cause)

    def refresh(self) -> None:
        self._menus["search-longer"].setEnabled(self._search.can_search)
        if not self._search.is_asked:
            self._dismiss()

    def _show_searching(self, is_searching: bool) -> None:
        if is_searching:
            self._show_waiting(self.tr("Looking for a win, or a proof that there is none…"))
        else:
            self._messages.withdraw(_BANNER)

    def _show_waiting(self, text: str) -> None:
        self._messages.notify(_BANNER, text, [self._stop], closable=False)

    def _show_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.LOST:
            self._show_waiting(self.tr("This position is proven lost. Looking for the cause…"))
        elif verdict is Verdict.WINNABLE:
            text = self.tr("This position can be won.")
            self._messages.notify(_BANNER, text, [self._menus["hint"]])
        else:
            text = self.tr("Neither a win nor a proof was found, so it is still not known.")
            self._messages.notify(_BANNER, text)

    def _show_cause(self, cards: tuple[Card, ...]) -> None:
        cause = why_lost(self._model.position, cards)
        text = self.tr("This position is proven lost. {cause}").format(cause=cause)
        way_on = "new-game" if self._search.is_lost_from_start else "back-to-winnable"
        self._messages.notify(_BANNER, text, [self._menus[way_on]], on_dismiss=self._dismiss)
        self._table.mark_cards(cards)

    def _dismiss(self) -> None:
        if self._messages.is_shown(_BANNER):
            self._messages.withdraw(_BANNER)
            self._table.mark_cards(())
