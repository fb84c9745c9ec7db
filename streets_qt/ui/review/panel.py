"""The review's controls, below the table."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.game import Game
from streets_qt.model.coach.proofs import Outlook
from streets_qt.model.coach.reviewer import Reviewer
from streets_qt.model.coach.study import Story, Study
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.coach.outlooks import OutlookLabel
from streets_qt.ui.review import review_words
from streets_qt.ui.review.timeline import Timeline
from streets_qt.ui.words import deal_name


class ReviewPanel(QWidget):
    """What the analysis found, the timeline, and the ways on from here."""

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self.setObjectName("review")
        self.setAccessibleName(self.tr("Review"))
        self._reviewer = reviewer
        self.summary = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(reviewer.go_to)
        self._deal = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(self.tr("Analysis"))
        self._analyse = self._button("", self._stop_or_resume)
        self._turning_point = self._button(self.tr("Turning Point"), self._go_to_turning_point)
        self._play_on = self._button(self.tr("Play On from Here"), reviewer.play_on)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 8, 2)
        column.setSpacing(2)
        for row in (self._summary_row(), self._timeline_row(), self._button_row()):
            column.addLayout(row)
        self.setFocusProxy(self.timeline)

    def show_study(self, study: Study) -> None:
        is_analysing = self._reviewer.is_analysing
        is_settled = study.progress == 1 or study.story is Story.WON
        self.summary.setText(review_words.summary(study, is_analysing=is_analysing))
        self.timeline.blockSignals(True)
        self.timeline.show_study(study)
        self.timeline.blockSignals(False)
        self.timeline.setAccessibleDescription(self.summary.text())
        self._deal.setText(deal_name(self._reviewer.record) if self._reviewer.record else "")
        self._show_progress(study.progress)
        self._analyse.setText(self.tr("Stop") if is_analysing else self.tr("Analyse"))
        if is_settled and self._analyse.hasFocus():
            self.timeline.setFocus()
        self._progress.setVisible(not is_settled)
        self._analyse.setVisible(not is_settled)
        self._turning_point.setEnabled(study.turning_point is not None)

    def show_place(self, game: Game) -> None:
        self.timeline.blockSignals(True)
        self.timeline.setValue(game.cursor)
        self.timeline.blockSignals(False)
        self._place.setText(review_words.place(game))
        self._play_on.setEnabled(not game.position.is_won)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._reviewer.close()
        else:
            super().keyPressEvent(event)

    def _show_progress(self, share: float) -> None:
        """Left to itself, the bar would paint the window at once, with the cards half moved."""
        self._progress.setUpdatesEnabled(False)
        self._progress.setValue(round(100 * share))
        self._progress.setUpdatesEnabled(True)

    def _summary_row(self) -> QHBoxLayout:
        # A fixed height, or the cards would move whenever the words did.
        self.summary.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._progress.setFixedSize(90, 10)
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(self.summary, 1)
        row.addWidget(self._progress)
        row.addWidget(self._analyse)
        row.addWidget(self._deal)
        return row

    def _timeline_row(self) -> QHBoxLayout:
        step = QSlider.SliderAction
        widest = review_words.move_of(888, 888)
        self._place.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest) + 8)
        row = QHBoxLayout()
        row.addWidget(self._stepper(Icon.TO_START, self.tr("To the start"), step.SliderToMinimum))
        row.addWidget(self._stepper(Icon.STEP_BACK, self.tr("Back"), step.SliderSingleStepSub))
        row.addWidget(self.timeline, 1)
        row.addWidget(
            self._stepper(Icon.STEP_FORWARD, self.tr("Forward"), step.SliderSingleStepAdd)
        )
        row.addWidget(self._stepper(Icon.TO_END, self.tr("To the end"), step.SliderToMaximum))
        row.addWidget(self._place)
        return row

    def _button_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        for outlook in Outlook:
            row.addWidget(OutlookLabel(outlook))
        row.addStretch()
        row.addWidget(self._turning_point)
        row.addWidget(self._play_on)
        row.addWidget(self._button(self.tr("Close Review"), self._reviewer.close))
        return row

    def _button(self, text: str, slot: Callable[[], None]) -> QPushButton:
        """A click leaves the keyboard with the timeline."""
        button = QPushButton(text, autoDefault=True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(slot)
        return button

    def _stepper(self, picture: Icon, text: str, step: QSlider.SliderAction) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setAutoRepeat(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setIcon(icon(picture))
        button.setText(text)
        button.setToolTip(text)
        button.clicked.connect(lambda: self.timeline.triggerAction(step))
        return button

    def _stop_or_resume(self) -> None:
        if self._reviewer.is_analysing:
            self._reviewer.stop_analysing()
        else:
            self._reviewer.analyse()

    def _go_to_turning_point(self) -> None:
        study = self._reviewer.study
        if study and study.turning_point is not None:
            self._reviewer.go_to(study.turning_point)
