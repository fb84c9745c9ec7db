"""The review's panel, below the table: the comment on a move, the timeline, and the ways on."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSlider, QToolButton, QVBoxLayout

from streets_qt.coach.grade_words import chance_label
from streets_qt.coach.turning_point import Hindsight
from streets_qt.engine.game import Game
from streets_qt.features.review.commentary import Commentary
from streets_qt.features.review.review import Review
from streets_qt.features.review.timeline import Timeline
from streets_qt.solver import Verdict
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.verdict_label import VerdictLabel, verdict_name
from streets_qt.ui.widgets import Paragraph, button

_COMMENT_LINES: Final = 3
_COMMENT_SCALE: Final = 1.1


class ReviewWidget(QFrame):
    """Esc leaves a variation, or else the review."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.back_out()
        else:
            super().keyPressEvent(event)


class ReviewPanel(ReviewWidget):
    """Its height is fixed, or the cards would move whenever the words did."""

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.setObjectName("review")
        self.setAccessibleName(self.tr("Review"))
        self.heading, self.comment = Paragraph(), Paragraph()
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(review.go_to)
        self.timeline.actionTriggered.connect(self._step_in_variation)
        self._place, self._chance = QLabel(), QLabel()
        self._verdict = VerdictLabel(Verdict.UNKNOWN)
        self._next_mistake = button(self.tr("Next Mistake"), review.go_to_next_mistake)
        self._better = button(self.tr("Show the Better Plan"), review.follow_better_plan)
        self._return = button(self.tr("Back to the Game"), review.return_to_game)
        self._play_on = button(self.tr("Play On from Here"), review.play_on)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 8, 2)
        column.setSpacing(2)
        for label, lines in ((self.heading, 1), (self.comment, _COMMENT_LINES)):
            label.setFont(scaled_font(self.font(), _COMMENT_SCALE, bold=label is self.heading))
            label.setFixedHeight(lines * label.fontMetrics().lineSpacing() + 2)
            column.addWidget(label)
        column.addLayout(self._timeline_row())
        column.addLayout(self._button_row())
        self.setFocusProxy(self.timeline)

    @property
    def place(self) -> str:
        """The place is worded as in "Move 3 of 120"."""
        return self._place.text()

    def show_review(self, hindsight: Hindsight, game: Game, commentary: Commentary) -> None:
        """`game` is what the table shows, which may be a variation."""
        review, annotations = self._review, self._review.annotations
        cursor, is_in_game = review.cursor, review.fork is None
        self.heading.setText(commentary.heading)
        self.comment.setText(commentary.text)
        self.timeline.show_game(annotations, hindsight, cursor)
        self._place.setText(self._name_of(annotations.game.at(cursor)))
        self._chance.setText(annotations.chance_label(cursor) if is_in_game else "")
        self._verdict.show_verdict(hindsight.verdicts.at(cursor))
        self._verdict.setVisible(is_in_game)
        note = annotations.notes.get(cursor)
        had_focus = self.focusWidget() is self.window().focusWidget()
        self._next_mistake.setEnabled(bool(annotations.mistakes))
        self._better.setEnabled(bool(note and note.better))
        self._better.setVisible(is_in_game)
        self._return.setVisible(not is_in_game)
        self._play_on.setEnabled(not game.position.is_won)
        if had_focus and self.focusWidget() is not self.window().focusWidget():
            self.timeline.setFocus()

    def _step_in_variation(self, step: int) -> None:
        """There a single step goes along the variation, and the slider stays where that began."""
        turns = {
            QSlider.SliderAction.SliderSingleStepAdd.value: 1,
            QSlider.SliderAction.SliderSingleStepSub.value: -1,
        }.get(step)
        if turns and self._review.fork is not None:
            self.timeline.setSliderPosition(self.timeline.value())
            self._review.step(turns)

    def _name_of(self, game: Game) -> str:
        """Give the number of the move that is marked on the table, and comes next."""
        if not game.can_redo:
            return self.tr("The end")
        if game.cursor < game.start:
            return self.tr("As dealt")
        return self._move_of(game.moves_made + 1, len(game.turns) - game.start)

    def _move_of(self, number: int, total: int) -> str:
        return self.tr("Move {number} of {total}").format(number=number, total=total)

    def _timeline_row(self) -> QHBoxLayout:
        step = QSlider.SliderAction
        widest = chance_label(0.001, is_earlier=True)
        texts = (self._move_of(8888, 8888), widest, *map(verdict_name, Verdict))
        self._place.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, texts)) + 8)
        self._verdict.setToolTip(self.tr("In hindsight, with every card known"))
        policy = self._verdict.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._verdict.setSizePolicy(policy)
        self._verdict.setFixedWidth(self._place.width())
        facts = QVBoxLayout()
        for widget in (self._place, self._chance, self._verdict):
            facts.addWidget(widget)
        row = QHBoxLayout()
        row.addWidget(self._stepper(Icon.TO_START, self.tr("To the start"), step.SliderToMinimum))
        row.addWidget(self._stepper(Icon.STEP_BACK, self.tr("Back"), step.SliderSingleStepSub))
        row.addWidget(self.timeline, 1)
        row.addWidget(
            self._stepper(Icon.STEP_FORWARD, self.tr("Forward"), step.SliderSingleStepAdd)
        )
        row.addWidget(self._stepper(Icon.TO_END, self.tr("To the end"), step.SliderToMaximum))
        row.addSpacing(6)
        row.addLayout(facts)
        return row

    def _button_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        for widget in (self._next_mistake, self._better, self._return):
            row.addWidget(widget)
        row.addStretch()
        row.addWidget(self._play_on)
        row.addWidget(button(self.tr("Close Review"), self._review.close))
        return row

    def _stepper(self, picture: Icon, text: str, step: QSlider.SliderAction) -> QToolButton:
        stepper = QToolButton(autoRaise=True)
        stepper.setAutoRepeat(True)
        stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stepper.setIcon(icon(picture))
        stepper.setText(text)
        stepper.setToolTip(text)
        stepper.clicked.connect(lambda: self.timeline.triggerAction(step))
        return stepper
