"""A box of text with line numbers, in which faulty lines are marked."""

from collections.abc import Set
from typing import Final

from PySide6.QtCore import QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

_FAULT: Final = QColor("#c4322e")
_GAP: Final = 5


class NumberedText(QPlainTextEdit):
    """Lines count from 1. Tab leaves the box, so the keyboard is never trapped in it.

    Signals:
        pasted(): text has been pasted or dropped.
    """

    pasted = Signal()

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

    @property
    def line_number(self) -> int:
        """This is the line that the cursor is in."""
        return self.textCursor().blockNumber() + 1

    def line(self, number: int) -> str:
        return self.document().findBlockByNumber(number - 1).text()

    def replace_line(self, number: int, text: str) -> None:
        self.go_to_line(number)
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, cursor.MoveMode.KeepAnchor)
        cursor.beginEditBlock()
        cursor.insertText(text)
        cursor.endEditBlock()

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

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text().replace("\N{LINE SEPARATOR}", "\n"))
        self.pasted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a button that is disabled types no letter, and every line gets a number."""
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):
            self.insertPlainText("\n")
            return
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
