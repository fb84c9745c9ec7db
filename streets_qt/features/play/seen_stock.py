"""Looking at the cards of the stock and the waste that have been seen, and will come again."""

from typing import Final

from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QTableWidgetItem

from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.position import Cards, Position
from streets_qt.features.play.side_panels import CardPanel, PanelFeature
from streets_qt.model.settings import SEEN_STOCK
from streets_qt.translation import translate
from streets_qt.ui.card_text import red_ink
from streets_qt.ui.theme import scaled_font

_MOST_IN_A_ROW: Final = 4


class SeenStock(PanelFeature):
    """It is no aid, since it shows only what the player could have remembered."""

    def set_up(self) -> None:
        text, is_on = self.tr("Show the Stoc&k I Have Seen"), self.settings.get(SEEN_STOCK)
        command = self.menus.panels.add_switch("seen-stock", text, self._switch, "K", is_on=is_on)
        command.enable_when(lambda: self.model.variant.passes > 1)

    def refresh(self) -> None:
        """An exercise always shows the cards that its player is taken to know."""
        position = self.model.position
        is_needed = self.model.is_practising and position.pass_number > 1
        is_wanted = (self.settings.get(SEEN_STOCK) or is_needed) and position.variant.passes > 1
        self.show_panel(SeenStockPanel, is_wanted=is_wanted)

    def _switch(self, is_on: bool) -> None:
        self.settings.set(SEEN_STOCK, is_on)
        self.refresh()


class SeenStockPanel(CardPanel):
    """Lists the cards in the order of the draws. The last of a draw of several is bold."""

    def __init__(self) -> None:
        super().__init__("seen-stock", translate("SeenStockPanel", "Cards to come"))
        self.grid.setShowGrid(False)
        self.grid.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.25))
        for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
            header.hide()

    def fill(self, position: Position) -> None:
        self.grid.setRowCount(0)
        draw = position.variant.draw
        self.grid.setColumnCount(_MOST_IN_A_ROW - _MOST_IN_A_ROW % draw)
        stock, is_seen = position.stock[::-1], position.pass_number > 1
        if stock and is_seen:
            self._add_heading(self.tr("In this pass"))
            self._add_cards(position, stock)
        elif stock:
            self._add_heading(self.tr("%n not yet seen", "", len(stock)))
        if position.waste and position.pass_number < position.variant.passes:
            self._add_heading(self.tr("In the next pass"))
            self._add_cards(position, position.waste + stock * is_seen)
        if not self.grid.rowCount():
            self._add_heading(self.tr("None"))

    def _add_heading(self, text: str) -> None:
        self.grid.insertRow(row := self.grid.rowCount())
        self.put(row, 0, text, text).setBackground(self.palette().alternateBase())
        self.grid.setSpan(row, 0, 1, self.grid.columnCount())

    def _add_cards(self, position: Position, cards: Cards) -> None:
        first, draw = self.grid.rowCount(), position.variant.draw
        is_whole = position.pass_number > 1 or not position.stock
        for place, card in enumerate(cards):
            row, column = divmod(place, self.grid.columnCount())
            self.grid.setRowCount(first + row + 1)
            cell = self._put_card(first + row, column, None if card in position.unknown else card)
            if draw > 1 and ((place + 1) % draw == 0 or (is_whole and card == cards[-1])):
                cell.setFont(scaled_font(self.font(), 1, bold=True))

    def _put_card(self, row: int, column: int, card: Card | None) -> QTableWidgetItem:
        spoken = words.spoken_card(card.face) if card else self.tr("unknown card")
        cell = self.put(row, column, card.face.label if card else "?", spoken)
        if card and card.suit.is_red:
            cell.setForeground(QBrush(red_ink(self.palette())))
        return cell
