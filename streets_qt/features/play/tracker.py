"""Keeping track of cards: counting those not yet seen, and pointing out twins."""

from collections import Counter
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QHeaderView, QTableWidgetItem

from streets_qt.engine import words
from streets_qt.engine.cards import ACE, FACES, KING, SUIT_SYMBOLS, Face, Suit
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.position import Position
from streets_qt.features.play.side_panels import CardPanel, PanelFeature
from streets_qt.model.settings import TRACKER, Key
from streets_qt.translation import translate
from streets_qt.ui.card_text import red_ink

TWINS: Final = Key("coach/twins", False)
_RANKS: Final = range(ACE, KING + 1)
_TINT_A_CARD: Final = 0.18


class Tracker(PanelFeature):
    """Neither the counts nor the twins are an aid: they show what anyone could work out."""

    def set_up(self) -> None:
        add, is_on = self.menus.panels.add_switch, self.settings.get
        add("tracker", self.tr("Show U&nseen Cards"), self._switch_panel, "T", is_on=is_on(TRACKER))
        text = self.tr("Point Out &Twins and Places")
        add("twins", text, self._switch_twins, "Shift+T", is_on=is_on(TWINS))
        self.table.set_twin_pointing(is_on(TWINS))

    def refresh(self) -> None:
        self.show_panel(TrackerPanel, is_wanted=self.settings.get(TRACKER))

    def _switch_panel(self, is_on: bool) -> None:
        self.settings.set(TRACKER, is_on)
        self.refresh()

    def _switch_twins(self, is_on: bool) -> None:
        self.settings.set(TWINS, is_on)
        self.table.set_twin_pointing(is_on)
        text = self.tr("Point at a card to see its twin and where it could go.")
        self.messages.say(text if is_on else "")


class TrackerPanel(CardPanel):
    """A row for each rank and a column for each suit, with totals. Both twins count."""

    def __init__(self) -> None:
        super().__init__("tracker", translate("TrackerPanel", "Unseen cards"))
        self.grid.setRowCount(len(_RANKS) + 1)
        self.grid.setColumnCount(len(Suit) + 1)
        self._lay_out_grid()

    def fill(self, position: Position) -> None:
        unseen = Counter(card.face for card in unseen_cards(position))
        last_row, last_column = len(_RANKS), len(Suit)
        for face in FACES:
            cell = self._put(face.rank - 1, face.suit, unseen[face], words.spoken_card(face))
            tint = self.palette().highlight().color()
            tint.setAlphaF(_TINT_A_CARD * unseen[face])
            cell.setBackground(QBrush(tint))
        for rank in _RANKS:
            total = sum(unseen[Face(suit, rank)] for suit in Suit)
            self._put(rank - 1, last_column, total, self.tr("all suits"))
        for suit in Suit:
            total = sum(unseen[Face(suit, rank)] for rank in _RANKS)
            self._put(last_row, suit, total, words.suit(suit))
        self._put(last_row, last_column, unseen.total(), self.tr("all cards"))

    def _put(self, row: int, column: int, count: int, what: str) -> QTableWidgetItem:
        spoken = self.tr("{cards}: %n unseen", "", count).format(cards=what)
        return self.put(row, column, str(count) if count else "·", spoken)

    def _lay_out_grid(self) -> None:
        grid, total = self.grid, self.tr("All")
        grid.setVerticalHeaderLabels([*(Face(Suit.CLUBS, n).label[:-1] for n in _RANKS), total])
        for suit in Suit:
            heading = QTableWidgetItem(SUIT_SYMBOLS[suit])
            heading.setData(Qt.ItemDataRole.AccessibleTextRole, words.suit(suit))
            if suit.is_red:
                heading.setForeground(QBrush(red_ink(self.palette())))
            grid.setHorizontalHeaderItem(suit, heading)
        grid.setHorizontalHeaderItem(len(Suit), QTableWidgetItem(total))
        for header in (grid.horizontalHeader(), grid.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
            header.setSectionsClickable(False)
