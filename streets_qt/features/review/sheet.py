"""The review's lists, in the coach's panel: key moments, all moves, and the player's own lines."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QSizePolicy,
    QTabWidget,
    QTreeWidget,
    QTreeWidgetItem,
)

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grade_words import grade_name
from streets_qt.coach.grades import Grade
from streets_qt.coach.moments import Cause, Moment, moment_title
from streets_qt.coach.plan_words import listed_actions, short_actions
from streets_qt.engine import words
from streets_qt.engine.game import Game, Turn
from streets_qt.engine.variations import Branch
from streets_qt.features.review.review import Review
from streets_qt.features.review.timeline import grade_icon
from streets_qt.ui.art.icons import Icon, icon

_GAP: Final = 8
_GRADE_COLUMN: Final = 2


class ReviewSheet(QTabWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.setObjectName("review-sheet")
        self.setAccessibleName(self.tr("Lists of the review"))
        # Its rows must never make the window larger.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setDocumentMode(True)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._review = review
        self._listed: tuple[list[Moment], list[Branch]] | None = None
        self.moments = RowList(self.tr("Key Moments"))
        self.moves = MoveList()
        self.kept = RowList(self.tr("My Lines"))
        self.kept.setToolTip(self.tr("The moves that you have tried, and your bookmarks"))
        self.moves.currentItemChanged.connect(self._go_to_move)
        for page in (self.moments, self.moves, self.kept):
            self.addTab(page, page.accessibleName())

    def show_review(self) -> None:
        review = self._review
        moments, branches = review.moments, review.notebook.branches if review.notebook else []
        if self._listed != (moments, branches):
            self._listed = moments, branches
            first = Row(self.tr("Summary"), grade_icon(Grade.BEST), review.show_summary)
            self.moments.fill([first, *map(self._moment_row, moments)])
            self.kept.fill(list(map(self._kept_row, branches)))
        cursors = [each.cursor for each in moments]
        is_at_one = review.fork is None and review.cursor in cursors
        row = cursors.index(review.cursor) + 1 if is_at_one else -1
        self.moments.point_at(0 if review.is_at_summary else row)
        self.moves.show_game(review.annotations, review.cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.back_out()
        else:
            super().keyPressEvent(event)

    def _moment_row(self, moment: Moment) -> "Row":
        game, is_fault = self._review.annotations.game, moment.cause is Cause.WENT_WRONG
        text = self._at_move(game.move_number(moment.cursor), moment_title(moment))
        picture = grade_icon(moment.note.judgement.grade if is_fault else Grade.BEST)
        return Row(text, picture, partial(self._review.go_to, moment.cursor))

    def _kept_row(self, branch: Branch) -> "Row":
        turns = branch.game.turns[branch.fork :]
        moves = short_actions((turn.before, turn.action) for turn in turns if turn.action)
        what = listed_actions(moves).removesuffix(".") if moves else self.tr("Bookmark")
        picture = icon(Icon.BOOKMARK) if branch.line.is_bookmark else grade_icon(Grade.BEST)
        text = self._at_move(branch.game.move_number(branch.fork), what)
        review = self._review
        return Row(text, picture, partial(review.open_branch, branch), partial(review.drop, branch))

    def _at_move(self, number: int, what: str) -> str:
        return self.tr("Move {number}: {what}").format(number=max(number, 1), what=what)

    def _go_to_move(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self._review.go_to(self.moves.indexOfTopLevelItem(item))


class Row(NamedTuple):
    text: str
    picture: QIcon
    show: Callable[[], object]
    remove: Callable[[], object] | None = None


class RowList(QListWidget):
    """Choosing a row shows it on the table. Delete, or its menu, removes one that can go."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWordWrap(True)
        self.setIconSize(QSize(self.fontMetrics().height(), self.fontMetrics().height()))
        self._rows: Sequence[Row] = ()
        self.itemSelectionChanged.connect(self._show_current)
        self.itemClicked.connect(self._show_current)

    def fill(self, rows: Sequence[Row]) -> None:
        self.blockSignals(True)
        self._rows = rows
        self.clear()
        for row in rows:
            item = QListWidgetItem(row.picture, row.text, self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, words.spoken(row.text))
        self.blockSignals(False)

    def point_at(self, row: int) -> None:
        """Select a row, or none, without showing it."""
        self.blockSignals(True)
        if row < 0:
            self.clearSelection()
        else:
            self.setCurrentRow(row)
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self._rows[self.currentRow()] if self.currentItem() else None
        if row and row.remove and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            row.remove()
        elif row and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            row.show()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.currentItem() and (remove := self._rows[self.currentRow()].remove):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(self.tr("&Remove")).triggered.connect(lambda: remove())
            menu.popup(event.globalPos())

    def _show_current(self) -> None:
        if self.selectedItems():
            self._rows[self.currentRow()].show()


class MoveList(QTreeWidget):
    """A row for each cursor, with the turn that comes next, and last a row for the end."""

    def __init__(self) -> None:
        super().__init__(columnCount=3)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAccessibleName(self.tr("Moves"))
        self.setHeaderHidden(True)
        self.setMinimumHeight(2 * self.fontMetrics().height())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._icons = {grade: grade_icon(grade) for grade in Grade}
        self._shown: Annotations | None = None
        width = self.fontMetrics().horizontalAdvance
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(_GRADE_COLUMN, max(map(width, map(grade_name, Grade))) + 30)

    def show_game(self, annotations: Annotations, cursor: int) -> None:
        self.blockSignals(True)
        if self._shown is None or self._shown.game is not annotations.game:
            self._list_moves(annotations.game)
        if self._shown is not annotations:
            self._shown = annotations
            self._list_grades(annotations)
        if (item := self.topLevelItem(cursor)) and item is not self.currentItem():
            self.setCurrentItem(item)
            self.scrollToItem(item, QTreeWidget.ScrollHint.PositionAtCenter)
        self.blockSignals(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if item := self.currentItem():
            self.scrollToItem(item, QTreeWidget.ScrollHint.PositionAtCenter)

    def _list_moves(self, game: Game) -> None:
        self.clear()
        for cursor, turn in enumerate(game.turns):
            item = QTreeWidgetItem(self, [str(game.move_number(cursor) or ""), self._name(turn)])
            if turn.action:
                spoken = words.spoken(words.action(turn.before, turn.action))
                item.setData(1, Qt.ItemDataRole.AccessibleTextRole, spoken)
        QTreeWidgetItem(self, ["", self.tr("the end")])
        highest = self.model().index(len(game.turns) - 1, 0)
        self.setColumnWidth(0, self.sizeHintForIndex(highest).width() + _GAP)

    def _list_grades(self, annotations: Annotations) -> None:
        for cursor in range(len(annotations.game.turns)):
            if item := self.topLevelItem(cursor):
                note = annotations.notes.get(cursor)
                item.setText(_GRADE_COLUMN, grade_name(note.judgement.grade) if note else "")
                grade = note.judgement.grade if note else Grade.BEST
                item.setIcon(_GRADE_COLUMN, self._icons[grade])

    def _name(self, turn: Turn) -> str:
        return words.short_action(turn.before, turn.action) if turn.action else self.tr("sent home")
