"""The review's sheet, beside the table: the sum of the game, its hindsight, and its moves."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grade_words import grade_name, summary
from streets_qt.coach.grades import Grade
from streets_qt.coach.hindsight_words import hindsight_sentences
from streets_qt.coach.turning_point import Conclusion, Hindsight
from streets_qt.engine import words
from streets_qt.engine.game import Game, Turn
from streets_qt.features.review.panel import ReviewWidget
from streets_qt.features.review.review import Review
from streets_qt.features.review.timeline import grade_icon
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import Paragraph, button
from streets_qt.ui.words import deal_name

_WIDTH_IN_LINES: Final = 20
_GAP: Final = 8
_GRADE_COLUMN: Final = 2


class ReviewSheet(ReviewWidget):
    """Fair judgements and hindsight each have a heading, so neither is taken for the other."""

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.setObjectName("review-sheet")
        self.setAccessibleName(self.tr("Summary of the review"))
        self.setFixedWidth(_WIDTH_IN_LINES * self.fontMetrics().height())
        # Its words must never make the window taller.
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.accuracy, self._deal = QLabel(), Paragraph()
        self.summary, self.hindsight = Paragraph(), Paragraph()
        self._spoken_sum = ""
        self.moves = MoveList()
        self.moves.currentItemChanged.connect(self._go_to_move)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(self.tr("Analysis"))
        self._analyse = button("", self._stop_or_resume)
        self._turning_point = button(self.tr("Turning Point"), self._go_to_turning_point)
        self._win = button(self.tr("Show the Win"), review.follow_last_win)
        self._lay_out()

    @property
    def spoken_parts(self) -> tuple[str, str]:
        """Give the sum of the game and the hindsight, each once it is settled."""
        return self._spoken_sum, "" if self._review.is_analysing else self.hindsight.text()

    def show_review(self, hindsight: Hindsight, cursor: int) -> None:
        review = self._review
        self._deal.setText(deal_name(review.record) if review.record else "")
        self._show_grades(review.annotations)
        self.moves.show_game(review.annotations, cursor)
        self.hindsight.setText(hindsight_sentences(hindsight, is_analysing=review.is_analysing))
        self.moves.setAccessibleDescription(words.spoken(" ".join(self.spoken_parts).strip()))
        is_settled = hindsight.progress == 1 or hindsight.conclusion is Conclusion.WON
        is_done = is_settled and review.report.is_complete
        go_on = self.tr("Search Longer") if is_done else self.tr("Analyse")
        self._analyse.setText(self.tr("Stop") if review.is_analysing else go_on)
        can_analyse = not is_done or hindsight.has_open_question
        if not can_analyse and self._analyse.hasFocus():
            self.moves.setFocus()
        self._analyse.setVisible(can_analyse)
        self._progress.setVisible(not is_done)
        self._show_progress(review.progress)
        self._turning_point.setVisible(hindsight.turning_point is not None)
        self._win.setVisible(hindsight.has_win_to_show)

    def _show_grades(self, annotations: Annotations) -> None:
        report, game = annotations.report, annotations.game
        if report.is_complete:
            text = self.tr("Accuracy {accuracy}") if report.graded else self.tr("No grades")
            self.accuracy.setText(text.format(accuracy=round(report.accuracy)))
            self.summary.setText(
                summary(report, lambda at: game.move_number(game.turn_of_move(at)))
            )
            self._spoken_sum = f"{self.accuracy.text()}. {self.summary.text()}"
        else:
            is_grading, self._spoken_sum = self._review.is_grading, ""
            self.accuracy.setText(self.tr("Grading…") if is_grading else self.tr("Partly graded"))
            self.summary.setText(self.tr("Each decision is judged by what you could see then."))

    def _show_progress(self, share: float) -> None:
        """Left to itself, the bar would paint the window at once, with the cards half moved."""
        self._progress.setUpdatesEnabled(False)
        self._progress.setValue(round(100 * share))
        self._progress.setUpdatesEnabled(True)

    def _lay_out(self) -> None:
        self.accuracy.setFont(scaled_font(self.font(), 1.35, bold=True))
        self._deal.setWordWrap(False)
        self._deal.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        title = QLabel(self.tr("In hindsight, with every card known"), wordWrap=True)
        title.setFont(scaled_font(self.font(), 1, bold=True))
        self._progress.setFixedHeight(10)
        top, ways, analysis = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.accuracy)
        top.addWidget(self._deal, 1)
        ways.addWidget(self._turning_point)
        ways.addWidget(self._win)
        ways.addStretch()
        analysis.addWidget(self._progress, 1)
        analysis.addWidget(self._analyse, 0, Qt.AlignmentFlag.AlignLeft)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 6, 8, 0)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self.summary)
        column.addWidget(self.moves, 1)
        column.addWidget(title)
        column.addWidget(self.hindsight)
        column.addLayout(ways)
        column.addLayout(analysis)

    def _go_to_move(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self._review.go_to(self.moves.indexOfTopLevelItem(item))

    def _stop_or_resume(self) -> None:
        if self._review.is_analysing:
            self._review.stop_analysing()
        else:
            self._review.analyse()

    def _go_to_turning_point(self) -> None:
        hindsight = self._review.hindsight
        if hindsight and hindsight.turning_point is not None:
            self._review.go_to(hindsight.turning_point)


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
