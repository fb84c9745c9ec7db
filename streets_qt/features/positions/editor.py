"""Entering a position, with its faults shown as they are made."""

from collections import Counter
from contextlib import suppress
from typing import Final

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QWidget,
)

from streets_qt.engine.cards import KING, Face
from streets_qt.engine.deals import layout_of
from streets_qt.engine.game import Game
from streets_qt.engine.options import DEALT
from streets_qt.engine.position import Position
from streets_qt.engine.text.faults import Fault, PositionError
from streets_qt.engine.text.games import read_game
from streets_qt.engine.text.house_rules import variant_lines
from streets_qt.engine.text.lines import UNKNOWN, labelled_lines
from streets_qt.engine.text.other_programs import board_lines
from streets_qt.engine.text.reader import Reader
from streets_qt.engine.variants import BEST_KNOWN, VARIANTS, Variant
from streets_qt.features.positions.cards_left import CardsLeft
from streets_qt.features.positions.numbered_text import NumberedText
from streets_qt.features.positions.picture import DraftPicture
from streets_qt.model.settings import Key, Settings
from streets_qt.translation import as_sentence
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.widgets import announce, button, side_by_side, stacked

DRAFT: Final = Key("bring/draft", "")
LONGEST_DRAFT: Final = 20_000
_TYPING_PAUSE_MS: Final = 200
_LARGE: Final = QSize(1100, 680)
_LINE: Final = Qt.ItemDataRole.UserRole


def blank_position(variant: Variant) -> str:
    """Write a form to fill in, for a game whose hidden cards are not known."""
    lines = [*variant_lines(variant), *["pass: 1"] * (variant.passes > 1)]
    lines += ["base: "] * (variant.base == DEALT)
    bases = (f"{card} " for card in sorted(variant.cards) if card.rank == variant.base)
    lines += ["foundations: " + "".join(bases) * variant.bases_out]
    lines += ["stock: ?", "waste: "] * bool(variant.stock_size)
    for slot in range(variant.columns):
        rows = layout_of(variant).face_down_rows(slot)
        lines.append(f"{slot + 1}: " + f"{UNKNOWN} " * (len(rows) if 0 in rows else 0))
    return "\n".join(lines)


class PositionEditor(QDialog):
    """Play is offered only while the text is a position. Edited text is kept as the `DRAFT`.

    Signals:
        chosen(Game): the player wants to play it. A position is a game with no moves.
    """

    chosen = Signal(object)

    def __init__(self, text: str, variant: Variant, settings: Settings, parent: QWidget) -> None:
        """Without any `text`, it starts from a blank form for `variant`."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Enter a Position"))
        self.resize((parent.size() * 0.92).boundedTo(_LARGE))
        self._variant = variant
        self._settings = settings
        self._game: Game | None = None
        self.text = NumberedText()
        self.text.setAccessibleName(self.tr("Position text"))
        self.text.setPlainText(text if text.strip() else blank_position(variant))
        self._translate_board()
        self.faults = QListWidget()
        self.faults.setAccessibleName(self.tr("Faults"))
        self.faults.setWordWrap(True)
        self.faults.setFixedHeight(self.fontMetrics().lineSpacing() * 4)
        self.faults.itemActivated.connect(self._go_to_fault)
        self.faults.itemClicked.connect(self._go_to_fault)
        self._play = QPushButton(self.tr("&Play"), default=True)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self._play.setToolTip(self.tr("Play this position (Ctrl+Enter)"))
        self.picture = DraftPicture(self._read().draft, chosen_look(settings))
        self.cards = CardsLeft(self._add_card)
        self._moves_on = QCheckBox(self.tr("Go on to the &next column by itself"))
        self._moves_on.setChecked(True)
        self._moves_on.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lay_out()
        self.picture.pile_chosen.connect(self._go_to_pile)
        self.text.pasted.connect(self._translate_board)
        self.text.textChanged.connect(self._show_draft)
        self.text.cursorPositionChanged.connect(self._show_draft)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self.text.textChanged.connect(self._check_soon)
        self._go_to_work(self._check())
        self._show_draft()

    def accept(self) -> None:
        self._check()
        if self._game:
            super().accept()
            self.chosen.emit(self._game)

    def done(self, result: int) -> None:
        text = self.text.toPlainText()
        if self.text.document().isModified() and len(text) <= LONGEST_DRAFT:
            self._settings.set(DRAFT, text)
        super().done(result)

    def _lay_out(self) -> None:
        undo = button(self.tr("&Undo"), self.text.undo)
        undo.setAutoDefault(False)
        below = side_by_side(self._moves_on, undo, stretch=self._moves_on)
        both = QHBoxLayout()
        both.addLayout(stacked(self.text, self.faults), 2)
        both.addLayout(stacked(self.picture, self.cards, below, stretch=self.picture), 3)
        self.setLayout(stacked(self._help(), both, self._buttons(), stretch=both))

    def _translate_board(self) -> None:
        """Turn another program's board into position text, with its variant in plain sight."""
        with suppress(PositionError):
            if lines := board_lines(self.text.toPlainText(), self._variant):
                rows = (f"{label}: {rest}" if label else rest for _, label, rest in lines)
                self.text.replace_text("\n".join(rows))

    def _read(self) -> Reader:
        return Reader(labelled_lines(self.text.toPlainText()[:LONGEST_DRAFT]), self._variant)

    def _pile_at_cursor(self, reader: Reader) -> str | None:
        labels = {line.number: label for label, line in reader.lines.items()}
        label = labels.get(self.text.line_number)
        columns = (str(slot + 1) for slot in range(len(reader.draft.columns)))
        return label if label in ("foundations", "stock", "waste", *columns) else None

    def _show_draft(self) -> None:
        reader = self._read()
        self.picture.show_position(reader.draft, self._pile_at_cursor(reader))
        self.cards.show_left(Counter(card.face for card in reader.draft.unknown))

    def _go_to_pile(self, label: str) -> None:
        if label not in self._read().lines:
            self.text.appendPlainText(f"{label}: ")
        if line := self._read().lines.get(label):
            self.text.go_to_line(line.number)

    def _add_card(self, face: Face) -> None:
        """Add a card to the pile that the cursor is in. A stock of `?` gives way to a list.

        A foundation that is clicked from its ace upwards stays one foundation.
        """
        label = self._pile_at_cursor(self._read()) or "1"
        self._go_to_pile(label)
        draft, number = self._read().draft, self.text.line_number
        cards, sign, comment = self.text.line(number).partition("#")
        cards = cards.rstrip().removesuffix("?" * (label == "stock")).rstrip()
        if label == "foundations" and face.rank != draft.base:
            cards = cards.removesuffix(f" {Face(face.suit, (face.rank - 2) % KING + 1)}")
        hidden, is_full = "", False
        if label.isdigit():
            dealt, slot = layout_of(draft.variant), int(label) - 1
            count, rows = len(draft.columns[slot]) + 1, dealt.face_down_rows(slot)
            hidden = f"{UNKNOWN} " if count in rows and count - 1 not in rows else ""
            is_full = count == len(dealt.columns[slot])
        self.text.replace_line(number, f"{cards} {face} {hidden}{sign}{comment}")
        if is_full and self._moves_on.isChecked():
            if int(label) < len(draft.columns):
                self._go_to_pile(str(int(label) + 1))
            elif draft.variant.stock_size:
                self._go_to_pile("waste")

    def _help(self) -> QLabel:
        text = self.tr(
            "Click the cards, or type them like 9H, 10S or Q♦. The playable card of a pile comes "
            "last, but the stock’s next card first, and a foundation needs only its top card. You "
            "will be asked for each “?” as it turns up. Your own game is kept."
        )
        return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def _buttons(self) -> QDialogButtonBox:
        forms = QMenu(self)
        # With this, a long menu scrolls, and does not spread in columns over the screen.
        forms.setStyleSheet("QMenu { menu-scrollable: 1; }")
        for group in (
            BEST_KNOWN,
            sorted(set(VARIANTS.values()) - {*BEST_KNOWN}, key=lambda v: v.title),
        ):
            forms.addSeparator()
            for variant in group:
                forms.addAction(variant.title).setData(variant.name)
        forms.triggered.connect(lambda action: self._start_over(VARIANTS[action.data()]))
        blank = QPushButton(self.tr("&Blank Form"), autoDefault=False)
        blank.setMenu(forms)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        buttons.addButton(blank, QDialogButtonBox.ButtonRole.ResetRole)
        buttons.addButton(self._play, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _start_over(self, variant: Variant) -> None:
        self.text.replace_text(blank_position(variant))
        self._go_to_work(())

    def _go_to_work(self, faults: tuple[Fault, ...]) -> None:
        """Put the cursor at the first fault, or else at the first column."""
        first_column = self.text.document().find("1:").blockNumber() + 1
        self.text.go_to_line(next((f.line for f in faults if f.line), max(first_column, 1)))

    def _check_soon(self) -> None:
        # Until the check, a quick click must get through to `accept`, which checks anyway.
        self._play.setEnabled(True)
        self._pause.start()

    def _check(self) -> tuple[Fault, ...]:
        self._pause.stop()
        faults: tuple[Fault, ...] = ()
        try:
            self._game = read_game(self.text.toPlainText())
        except PositionError as error:
            self._game, faults = None, error.faults
        self._play.setEnabled(not faults)
        if self.text.toPlainText() == blank_position(self._read().draft.variant):
            faults = ()
        self.text.mark_lines({fault.line for fault in faults if fault.line})
        self._list(faults)
        return faults

    def _list(self, faults: tuple[Fault, ...]) -> None:
        earlier = self.faults.item(0).text() if self.faults.count() else ""
        self.faults.clear()
        if not (faults or self._game):
            self.faults.addItem(self.tr("Click or type each column’s cards."))
        for fault in faults:
            QListWidgetItem(as_sentence(fault), self.faults).setData(_LINE, fault.line)
        if self._game:
            self.faults.addItem(self._describe(self._game.position))
        first = self.faults.item(0).text()
        if first != earlier:
            announce(self, first)

    def _describe(self, position: Position) -> str:
        if not position.unknown:
            return self.tr("No faults, and every card is known.")
        if not position.variant.stock_size:
            return self.tr("No faults.")
        return self.tr("No faults. The stock has %n card(s).", "", len(position.stock))

    def _go_to_fault(self, item: QListWidgetItem) -> None:
        if line := item.data(_LINE):
            self.text.go_to_line(line)
