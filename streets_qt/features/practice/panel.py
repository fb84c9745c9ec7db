"""The panel of practice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from streets_qt.coach.puzzles import all_puzzles, variants_with_puzzles
from streets_qt.engine import words
from streets_qt.engine.position import Cards
from streets_qt.engine.skill import MistakeKind
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.pages import Command, Page
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.translation import translate
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.art.deck import ASPECT, Deck
from streets_qt.ui.table.table_box import text_scale
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import Paragraph, button

_LINES: Final = 3
_MOST_OFFERS: Final = 3
_LINES_ACROSS: Final = 19


class PracticePanel(QFrame):
    """It lies below the table, or else `is_beside` it. Its size is fixed, so words move no card.

    The keyboard stays with the `table`, and Tab reaches the buttons.
    """

    def __init__(self, table: QWidget, leave: Command, *, is_beside: bool) -> None:
        super().__init__()
        self.setObjectName("practice")
        self.setAccessibleName(self.tr("Practice"))
        self.heading, self.text, self.aside = Paragraph(), Paragraph(), QLabel()
        self.stock = _Stock()
        self._puzzles: Puzzles | None = None
        self._table = table
        self._commands: list[Command] = []
        self._offers = [button("", partial(self._obey, slot)) for slot in range(_MOST_OFFERS)]
        self._leave = button(self.tr("Back to My Game"), leave)
        self._variant, self._theme = self._choice("variant"), self._choice("theme")
        self._variant.setAccessibleName(self.tr("Variant"))
        self._theme.setAccessibleName(self.tr("Theme"))
        for label in (self.heading, self.text):
            label.setFont(scaled_font(self.font(), text_scale(table), bold=label is self.heading))
        self._line = self.text.fontMetrics().lineSpacing()
        if is_beside:
            self._lay_out_beside()
        else:
            self._lay_out_below()

    def show_page(self, page: Page, exercise: Exercise) -> None:
        self.heading.setText(page.heading)
        self.text.setText(page.text)
        self.aside.setText(page.aside)
        self.stock.show_cards(page.stock, _LINES * self._line)
        self._commands, texts = list(page.offers.values()), list(page.offers)
        for slot, offer in enumerate(self._offers):
            text = texts[slot] if slot < len(texts) else ""
            if offer.hasFocus() and offer.text() != text:
                self._table.setFocus()
            offer.setText(text)
            offer.setVisible(bool(text))
        self._puzzles = exercise if isinstance(exercise, Puzzles) else None
        for box in (self._variant, self._theme):
            box.setVisible(self._puzzles is not None)
        if self._puzzles:
            self._show_choices(self._puzzles)
        self.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out_below(self) -> None:
        self.heading.setFixedHeight(self._line + 2)
        self.text.setFixedHeight(_LINES * self._line + 2)
        buttons = (*self._offers, None, self._variant, self._theme, self._leave)
        self._fill([(self.heading, self.aside), (self.text, self.stock), buttons])

    def _lay_out_beside(self) -> None:
        self.setFixedWidth(_LINES_ACROSS * self._line)
        self.aside.setWordWrap(True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        rows = [(self.heading,), (self.aside,), (self.text,), (self.stock, None)]
        self._fill([*rows, (*self._offers, None), (self._variant, self._theme), (self._leave,)])

    def _fill(self, rows: Iterable[Sequence[QWidget | None]]) -> None:
        """None stands for spare room."""
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 8, 2)
        column.setSpacing(3)
        for widgets in rows:
            row = QHBoxLayout()
            row.setSpacing(6)
            column.addLayout(row, self.text in widgets)
            for widget in widgets:
                if widget:
                    row.addWidget(widget, widget in (self.heading, self.text))
                else:
                    row.addStretch()

    def _choice(self, name: str) -> QComboBox:
        box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.setObjectName(name)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setMinimumWidth(1)
        box.activated.connect(self._choose)
        return box

    def _show_choices(self, puzzles: Puzzles) -> None:
        self._variant.clear()
        self._theme.clear()
        for variant in variants_with_puzzles():
            self._variant.addItem(variant.title, variant.name)
        self._theme.addItem(self.tr("Any theme"))
        themes = {each.theme for each in all_puzzles() if each.variant == puzzles.variant}
        for theme in filter(themes.__contains__, MistakeKind):
            self._theme.addItem(theme_name(theme), theme)
        self._variant.setCurrentIndex(self._variant.findData(puzzles.variant))
        self._theme.setCurrentText(theme_name(puzzles.theme) if puzzles.theme else "")

    def _choose(self) -> None:
        if self._puzzles:
            self._puzzles.choose(self._variant.currentData(), self._theme.currentData())

    def _obey(self, slot: int) -> None:
        self._commands[slot]()


class _Stock(QWidget):
    """The cards of the stock, face up."""

    def __init__(self) -> None:
        super().__init__()
        self._pictures: list[QLabel] = []
        self._art = lru_cache(1)(partial(CardArt, Deck(large_index=True)))
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(3)
        self._row.addWidget(QLabel(self.tr("Stock, next\ncard first:")))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_cards(self, cards: Cards, height: int) -> None:
        self.setVisible(bool(cards))
        spoken = self.tr("The stock, next card first: {cards}.")
        self.setAccessibleName(spoken.format(cards=", ".join(map(words.spoken_card, cards))))
        art = self._art(int(height / ASPECT), self.devicePixelRatioF())
        while len(self._pictures) < len(cards):
            self._pictures.append(QLabel())
            self._row.addWidget(self._pictures[-1])
        for index, picture in enumerate(self._pictures):
            picture.setVisible(index < len(cards))
            if index < len(cards):
                picture.setPixmap(art.face(cards[index].face))


def theme_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.SPACE: translate("Words", "Empty columns"),
        MistakeKind.HOME: translate("Words", "Sending home"),
        MistakeKind.BUILD: translate("Words", "Building"),
        MistakeKind.DRAW: translate("Words", "When to draw"),
        MistakeKind.TWIN: translate("Words", "Twins"),
    }[kind]
