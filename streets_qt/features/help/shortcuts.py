"""The sheet of shortcuts: the table's own, and those that it finds in the window's menus."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from streets_qt.ui.dialogs import PageDialog


class ShortcutsDialog(PageDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Keyboard and Mouse"))
        sections = {
            self.tr("With the mouse or a finger"): self._pointer_rows(),
            self.tr("With the keyboard"): self._keyboard_rows(),
        }
        for menu in (*window.menuBar().actions(), *window.actions()):
            sections[menu.iconText()] = dict(_menu_rows(menu))
        self.page.setHtml(
            '<table width="100%" cellspacing="0" cellpadding="3">'
            + "".join(_section(title, rows) for title, rows in sections.items() if rows)
            + "</table>"
        )

    def _pointer_rows(self) -> dict[str, str]:
        return {
            self.tr("Drag"): self.tr("Move a card or a run"),
            self.tr("Click or tap"): self.tr(
                "Send it to its best place: a foundation, else the column with the longest "
                "run, else an empty column"
            ),
            self.tr("Right-click"): self.tr("Send it to a foundation"),
            self.tr("Click the stock"): self.tr("Draw, or turn the waste over"),
            self.tr("Hold Shift"): self.tr("Keep cards that you might still need from going home"),
        }

    def _keyboard_rows(self) -> dict[str, str]:
        return {
            self.tr("Arrows, Home, End"): self.tr("Move the cursor"),
            self.tr("Up, Down"): self.tr("In a column, take more or less of the run"),
            self.tr("Space"): self.tr("Pick cards up, put them down, or draw"),
            self.tr("Enter"): self.tr("Play the hint, or send cards to their best place"),
            self.tr("1 to 9, 0, -, ="): self.tr("Pick up from, or put down on, columns 1 to 12"),
            "[ ] ; '": self.tr("The same for columns 13 to 16"),
            "W": self.tr("Pick up the top card of the waste"),
            "F": self.tr("Send the card to a foundation"),
            self.tr("Esc"): self.tr("Put the cards back"),
            self.tr("Shift with a move"): self.tr(
                "Keep cards that you might still need from going home"
            ),
            "R, A": self.tr("Have a screen reader read this pile, or all"),
        }


def _menu_rows(action: QAction) -> Iterator[tuple[str, str]]:
    if isinstance(menu := action.menu(), QMenu):
        for item in menu.actions():
            yield from _menu_rows(item)
    elif keys := [key for key in action.shortcuts() if _is_on_any_keyboard(key)]:
        names = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
        yield "  ·  ".join(names), action.text().replace("&", "").removesuffix("…")


def _is_on_any_keyboard(sequence: QKeySequence) -> bool:
    """Qt's standard bindings include the special keys of rare keyboards, such as Undo and F14."""
    key = QKeySequence(sequence.toString().rpartition("+")[2])
    return not QKeySequence(Qt.Key.Key_F12) < key


def _section(title: str, rows: dict[str, str]) -> str:
    lines = (
        f'<tr><td width="34%"><b>{escape(keys)}</b></td><td>{escape(meaning)}</td></tr>'
        for keys, meaning in rows.items()
    )
    return f'<tr><td colspan="2"><h3>{escape(title)}</h3></td></tr>{"".join(lines)}<tr></tr>'
