"""Typing a position, with its faults shown as they are made."""

from collections.abc import Set
from typing import Final

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFontDatabase,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QTextCursor,
)
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.game import Game
from streets_qt.engine.game_text import read_game
from streets_qt.engine.position import Position
from streets_qt.engine.position_faults import Fault, PositionError
from streets_qt.engine.variants import VARIANTS, Variant
from streets_qt.translation import as_sentence

_TYPING_PAUSE_MS: Final = 200
_LINE: Final = Qt.ItemDataRole.UserRole


def blank_position(variant: Variant) -> str:
    """A form to fill in, for a game whose hidden cards are not known."""
    lines = [f"variant: {variant.name}", *(["pass: 1"] if variant.passes > 1 else [])]
    lines += ["foundations: ", "stock: ?", "waste: "]
    lines += [f"{slot + 1}: " + "(?) " * variant.face_down for slot in range(variant.columns)]
    return "\n".join(lines)


class PositionEditor(QDialog):
    """Play is offered only while the text is a position.

    Signals:
        typed(str): the dialog is closing with this text, which the player has edited.
        chosen(Game): the player wants to play it. A position is a game with no moves.
    """

    typed = Signal(str)
    chosen = Signal(object)

    def __init__(self, text: str, variant: Variant, parent: QWidget) -> None:
        """Without any `text`, it starts from a blank form for `variant`."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Type a Position"))
        self.resize(620, 520)
        self._game: Game | None = None
        self.text = NumberedText()
        self.text.setAccessibleName(self.tr("Position text"))
        self.text.setPlainText(text if text.strip() else blank_position(variant))
        self.faults = QListWidget()
        self.faults.setAccessibleName(self.tr("Faults"))
        self.faults.setWordWrap(True)
        self.faults.setFixedHeight(self.fontMetrics().lineSpacing() * 5)
        self.faults.itemActivated.connect(self._go_to_fault)
        self.faults.itemClicked.connect(self._go_to_fault)
        self._play = QPushButton(self.tr("&Play"), default=True)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self._play.setToolTip(self.tr("Play this position (Ctrl+Enter)"))
        column = QVBoxLayout(self)
        for widget in (self._help(), self.text, self.faults, self._buttons()):
            column.addWidget(widget)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self.text.textChanged.connect(self._check_soon)
        self._go_to_work(self._check())

    def accept(self) -> None:
        self._check()
        if self._game:
            super().accept()
            self.chosen.emit(self._game)

    def done(self, result: int) -> None:
        if self.text.document().isModified():
            self.typed.emit(self.text.toPlainText())
        super().done(result)

    def _help(self) -> QLabel:
        text = self.tr(
            "Write cards like 9H, 10S or Q♦, with the playable card of each pile last, and only "
            "the top card of each foundation. “stock: ?” and “(?)” stand for cards that you "
            "cannot see: you will be asked for each as it turns up. Your own game is kept."
        )
        return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def _buttons(self) -> QDialogButtonBox:
        forms = QMenu(self)
        for variant in VARIANTS.values():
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
        self.text.mark_lines({fault.line for fault in faults if fault.line})
        self._list(faults)
        return faults

    def _list(self, faults: tuple[Fault, ...]) -> None:
        earlier = self.faults.item(0).text() if self.faults.count() else ""
        self.faults.clear()
        if self.text.toPlainText() in map(blank_position, VARIANTS.values()):
            self.faults.addItem(self.tr("Type each column’s cards after its number."))
            faults = ()
        for fault in faults:
            QListWidgetItem(as_sentence(fault), self.faults).setData(_LINE, fault.line)
        if self._game:
            self.faults.addItem(self._describe(self._game.position))
        first = self.faults.item(0).text()
        if first != earlier:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, first))

    def _describe(self, position: Position) -> str:
        if not position.unknown:
            return self.tr("No faults, and every card is known.")
        return self.tr("No faults. The stock has %n card(s).", "", len(position.stock))

    def _go_to_fault(self, item: QListWidgetItem) -> None:
        if line := item.data(_LINE):
            self.text.go_to_line(line)


_FAULT: Final = QColor("#c4322e")
_GAP: Final = 5


class NumberedText(QPlainTextEdit):
    """Lines count from 1. Tab leaves the box, so the keyboard is never trapped in it."""

    def __init__(self) -> None:
        super().__init__()
        self.marked_lines: Set[int] = frozenset()
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setTabChangesFocus(True)
        self._gutter = _Gutter(self)
        self._gutter.setFixedWidth(self.fontMetrics().horizontalAdvance("!888") + _GAP)
        self.setViewportMargins(self._gutter.width(), 0, 0, 0)
        self.updateRequest.connect(self._repaint_gutter)

    def mark_lines(self, numbers: Set[int]) -> None:
        self.marked_lines = numbers
        self._repaint_gutter()

    def go_to_line(self, number: int) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        self.setTextCursor(cursor)
        self.setFocus()

    def replace_text(self, text: str) -> None:
        """Replace everything, as a step that can be undone."""
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a button that is disabled types no letter."""
        is_letter = event.text().isascii() and event.text().isalpha()
        if not (is_letter and event.modifiers() == Qt.KeyboardModifier.AltModifier):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        inside = self.contentsRect()
        self._gutter.setGeometry(inside.left(), inside.top(), self._gutter.width(), inside.height())

    def _repaint_gutter(self) -> None:
        self._gutter.update()


class _Gutter(QWidget):
    def __init__(self, text: NumberedText) -> None:
        super().__init__(text)
        self._text = text

    def paintEvent(self, event: QPaintEvent) -> None:
        text, block = self._text, self._text.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
            while block.isValid():
                line = text.blockBoundingGeometry(block).translated(text.contentOffset())
                if line.top() > self.height():
                    break
                area = QRectF(0, line.top(), self.width(), text.fontMetrics().height())
                self._paint_number(painter, area, block.blockNumber() + 1)
                block = block.next()

    def _paint_number(self, painter: QPainter, area: QRectF, number: int) -> None:
        is_marked = number in self._text.marked_lines
        if is_marked:
            painter.fillRect(area, _FAULT)
        painter.setPen(QColor("white") if is_marked else self.palette().placeholderText().color())
        label = f"!{number}" if is_marked else str(number)
        painter.drawText(area.adjusted(0, 0, -_GAP, 0), Qt.AlignmentFlag.AlignRight, label)
