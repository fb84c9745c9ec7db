"""The panel in which the coach speaks. It has its own place by the table, so it hides no card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QLabel,
    QToolButton,
    QWidget,
)

from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.position import Cards
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.card_text import CardText
from streets_qt.ui.table.view import TableView
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import action_button, button, is_escape, scrolling, side_by_side, stacked

_LEAST_WIDTH_BESIDE: Final = 1000
_LOW_WINDOW: Final = 1.45
"""Where the width is so many times the height, a panel beside the table leaves larger cards."""
_LINES_ACROSS: Final = 15, 20
_LINES_DOWN: Final = 4, 6
"""The panel's size beside the table and below it, first without a sheet and then with one."""
_USUAL_HEIGHT: Final = 760
_MOST_SCALE: Final = 1.3
_UNBOUNDED: Final = 2**24 - 1

_Direction = QBoxLayout.Direction


class Option(NamedTuple):
    """One of several rows to choose from."""

    figure: str
    point: str
    text: str
    choose: Callable[[], object]

    def __str__(self) -> str:
        return f"{self.figure}: {self.point} {self.text}"


@dataclass(frozen=True, slots=True)
class Remark:
    """The coach says `point` in bold, and then `text`. Closing the remark calls `dismiss`.

    The cards that it names are marked on the table. Of twins, it means those among its `cards`.
    """

    heading: str
    point: str = ""
    text: str = ""
    actions: Sequence[QAction] = ()
    options: Sequence[Option] = ()
    dismiss: Callable[[], object] | None = None
    cards: Cards = ()

    def __str__(self) -> str:
        heading = f"{self.heading}:" if self.heading else ""
        return " ".join(filter(None, (heading, self.point, self.text, *map(str, self.options))))


class CoachPanel(QFrame):
    """Shows one remark at a time, or else its `resting` one. Its size is fixed, so no card moves.

    A click leaves the keyboard with the table, and Tab reaches the buttons. Esc closes a remark.
    """

    def __init__(self, table: TableView) -> None:
        super().__init__()
        self.setObjectName("coach")
        self.setAccessibleName(self.tr("Coach"))
        self.remark: Remark | None = None
        self.is_beside = False
        self._table = table
        self._speaker: object = None
        self._give_way: Callable[[], None] | None = None
        self._resting = Remark("")
        self._shown = self._resting
        self._is_wanted = True
        self._sheet: QWidget | None = None
        self._window_size = QSize()
        self._build()
        table.installEventFilter(self)

    def claim(self, give_way: Callable[[], None]) -> None:
        """Take up a question. The coach answers one at a time, so the last must give way."""
        earlier, self._give_way = self._give_way, give_way
        if earlier and earlier != give_way:
            earlier()

    def say(self, speaker: object, remark: Remark, *, announce: bool = True) -> None:
        """Mark the moves on the table first, since their cards need no second mark."""
        self.remark, self._speaker = remark, speaker
        self._show(remark)
        self._table.mark_cards(tuple(self._named_cards(remark)))
        if announce:
            self._table.announce(str(remark))

    def withdraw(self, speaker: object) -> None:
        """Take away this speaker's remark. Another speaker's stays."""
        if self._speaker is speaker:
            self.remark = self._speaker = None
            self._show(self._resting)
            self._table.mark_cards(())

    def dismiss(self) -> None:
        if (remark := self.remark) and remark.dismiss:
            self.withdraw(self._speaker)
            remark.dismiss()

    def rest_with(self, remark: Remark) -> None:
        """Set what shows while nobody speaks."""
        self._resting = remark
        self._show(self.remark or remark)

    def add_fact(self, label: QLabel) -> None:
        """Add a figure, such as the chance, that shows whatever is said."""
        self._facts.addWidget(label)

    def set_sheet(self, sheet: QWidget | None) -> None:
        """Give part of the panel to a widget, or take it back. The caller owns the widget."""
        self._sheet = sheet
        if sheet:
            self._parts.addWidget(sheet, 4)
        self.fit(self._window_size)

    def set_wanted(self, is_wanted: bool) -> None:
        """A panel that is not wanted shows only while the coach speaks."""
        self._is_wanted = is_wanted
        self._show(self._shown)

    def fit(self, window: QSize) -> None:
        """Take the shape that leaves the largest cards in a window of that size."""
        self._window_size = window
        self.is_beside = window.width() >= max(_LOW_WINDOW * window.height(), _LEAST_WIDTH_BESIDE)
        scale = min(max(window.height() / _USUAL_HEIGHT, 1), _MOST_SCALE)
        self._page.setFont(scaled_font(self.font(), scale))
        line, margins = self._page.fontMetrics().lineSpacing(), self._parts.contentsMargins()
        has_sheet = self._sheet is not None
        if self.is_beside:
            self.setMinimumSize(_LINES_ACROSS[has_sheet] * line, 1)
            self.setMaximumSize(self.minimumWidth(), _UNBOUNDED)
        else:
            frame = self._row_height + margins.top() + margins.bottom() + 4
            self.setMinimumSize(1, _LINES_DOWN[has_sheet] * line + frame)
            self.setMaximumSize(_UNBOUNDED, self.minimumHeight())
        along, across = _Direction.LeftToRight, _Direction.TopToBottom
        for layout in (self._parts, self._options, self._buttons):
            layout.setDirection(across if self.is_beside else along)
        self._place_parts()
        self._write(self._shown)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_escape(event) and self.remark and self.remark.dismiss:
            self.dismiss()
            return not self._table.is_holding_cards
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc also hands the keyboard back to the table."""
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def _build(self) -> None:
        self.words = CardText()
        self._options = _bare(side_by_side())
        self._buttons = _bare(side_by_side(), spacing=5)
        self._button_box, self._page = QWidget(), QWidget()
        self._button_box.setLayout(self._buttons)
        self._column = _bare(stacked(self.words, self._options))
        self._column.addStretch()
        self._page.setLayout(self._column)
        self._area = area = scrolling(self._page)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setMinimumSize(1, 1)
        self._close = QToolButton(autoRaise=True)
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._close.setIcon(icon(Icon.CLOSE))
        self._close.setText(self.tr("Close"))
        self._close.setToolTip(self.tr("Close (Esc)"))
        self._close.clicked.connect(self.dismiss)
        self._close.hide()
        self._facts = side_by_side()
        self._row = side_by_side(self._facts)
        self._row.insertStretch(0)
        self._row_height = button("X", self.dismiss).sizeHint().height()
        words_and_close = side_by_side(area, self._close, stretch=area)
        words_and_close.setAlignment(self._close, Qt.AlignmentFlag.AlignTop)
        speech = QWidget()
        speech.setLayout(
            _bare(stacked(words_and_close, self._row, stretch=words_and_close), spacing=2)
        )
        speech.setMinimumSize(1, 1)
        self._parts = QBoxLayout(_Direction.LeftToRight, self)
        self._parts.setContentsMargins(10, 6, 8, 2)
        self._parts.addWidget(speech, 5)

    def _place_parts(self) -> None:
        """Beside the table the buttons follow the words, and below it they have a row."""
        if self.is_beside:
            self._column.insertWidget(2, self._button_box)
        else:
            self._row.insertWidget(0, self._button_box)
        self._button_box.setFont(self.font())

    def _show(self, remark: Remark) -> None:
        earlier, self._shown = self._shown, remark
        self.setVisible(self._is_wanted or self.remark is not None)
        if remark == earlier:
            return
        self._write(remark)
        self._area.verticalScrollBar().setValue(0)
        self._close.setVisible(remark.dismiss is not None)
        if list(remark.actions) != list(earlier.actions):
            self._refill(self._buttons, list(map(_control, remark.actions)))
        if remark.options or earlier.options:
            self._refill(self._options, list(map(self._option, remark.options)))

    def _write(self, remark: Remark) -> None:
        self.words.say(remark.heading, remark.point, remark.text, is_narrow=self.is_beside)

    def _refill(self, layout: QBoxLayout, widgets: list[QWidget]) -> None:
        """If a widget that goes has the keyboard, the table gets that back."""
        while item := layout.takeAt(0):
            if widget := item.widget():
                if (focus := self.window().focusWidget()) and widget.isAncestorOf(focus):
                    self._table.setFocus()
                widget.hide()
                widget.deleteLater()
        for widget in widgets:
            layout.addWidget(widget, layout is self._options)
            widget.show()

    def _option(self, option: Option) -> QWidget:
        show, text, row = button(option.figure, option.choose), CardText(), QWidget()
        show.setToolTip(self.tr("Show this plan"))
        show.setAccessibleDescription(words.spoken(f"{option.point} {option.text}"))
        show.setFixedWidth(show.fontMetrics().horizontalAdvance(option.figure) + 20)
        text.say("", option.point, option.text, is_narrow=self.is_beside)
        row.setLayout(layout := _bare(side_by_side(show, text, stretch=text)))
        layout.setAlignment(show, Qt.AlignmentFlag.AlignTop)
        return row

    def _named_cards(self, remark: Remark) -> Iterator[Card]:
        """Yield the cards that show and are named, but for those of the moves that are marked."""
        scene, position = self._table.table_scene, self._table.position
        piles = (*position.column_piles, WASTE)
        in_sight = [card for pile in piles for card in scene.layout.cards_in_sight(pile)]
        marked: set[Card] = set()
        for action in (mark.action for mark in scene.marks if mark.action != DRAW):
            marked.update(position.moved_cards(action))
            marked.update(position.cards(action.target)[-1:] if action.target != HOME else ())
        for face in dict.fromkeys(words.faces_named(f"{remark.point} {remark.text}")):
            meant = [card for card in (*remark.cards, *marked) if card.face == face]
            twins = (card for card in in_sight if card.face == face and card not in marked)
            yield from (card for card in twins if card in meant or not meant)


def _bare(layout: QBoxLayout, spacing: int = 8) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def _control(action: QAction) -> QWidget:
    """Make a tick box for a switch, and a button for any other command."""
    if not action.isCheckable():
        return action_button(action)
    box = QCheckBox(action.iconText())
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setToolTip(action.toolTip())
    box.setChecked(action.isChecked())
    box.clicked.connect(action.trigger)
    action.toggled.connect(box.setChecked)
    return box
