"""The review's strip below the table: the timeline, where it stands, and the review's commands."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QSlider, QToolButton

from streets_qt.coach.grade_words import chance_label
from streets_qt.coach.turning_point import Hindsight
from streets_qt.engine.game import Game
from streets_qt.features.review.review import Review
from streets_qt.features.review.timeline import Timeline
from streets_qt.solver import Verdict
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.verdict_label import VerdictLabel, verdict_name
from streets_qt.ui.widgets import side_by_side, stacked


class ReviewPanel(QFrame):
    """Esc leaves a variation, or else the review. Enter follows the solid mark."""

    def __init__(self, review: Review, commands: Sequence[QAction]) -> None:
        super().__init__()
        self._review = review
        self.setObjectName("review")
        self.setAccessibleName(self.tr("Review"))
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(review.go_to)
        self.timeline.actionTriggered.connect(self._step_in_variation)
        self._place, self._chance = QLabel(), QLabel()
        self._verdict = VerdictLabel(Verdict.UNKNOWN)
        self._lay_out(commands)
        self.setFocusProxy(self.timeline)

    @property
    def place(self) -> str:
        """The place is worded as in "Move 3 of 120"."""
        return self._place.text()

    def show_review(self, hindsight: Hindsight) -> None:
        review, annotations = self._review, self._review.annotations
        cursor, is_in_game = review.cursor, review.fork is None
        self.timeline.show_game(annotations, hindsight, cursor)
        self._place.setText(self._name_of(annotations.game.at(cursor)))
        self._chance.setText(
            annotations.chance_label(cursor) if is_in_game else self.tr("Variation")
        )
        self._verdict.show_verdict(hindsight.verdicts.at(cursor))
        self._verdict.setVisible(is_in_game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.back_out()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._review.follow_the_mark()
        else:
            super().keyPressEvent(event)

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

    def _lay_out(self, commands: Sequence[QAction]) -> None:
        step = QSlider.SliderAction
        widest = chance_label(0.001, is_earlier=True)
        texts = (self._move_of(8888, 8888), widest, *map(verdict_name, Verdict))
        self._place.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, texts)) + 4)
        self._verdict.setToolTip(self.tr("In hindsight, with every card known"))
        policy = self._verdict.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._verdict.setSizePolicy(policy)
        self._verdict.setFixedWidth(self._place.width())
        facts = stacked(self._place, self._chance, self._verdict)
        facts.setSpacing(0)
        row = side_by_side(
            self._stepper(Icon.TO_START, self.tr("To the start"), step.SliderToMinimum),
            self._stepper(Icon.STEP_BACK, self.tr("Back"), step.SliderSingleStepSub),
            self.timeline,
            self._stepper(Icon.STEP_FORWARD, self.tr("Forward"), step.SliderSingleStepAdd),
            self._stepper(Icon.TO_END, self.tr("To the end"), step.SliderToMaximum),
            facts,
            *map(_tool_button, commands),
            stretch=self.timeline,
        )
        row.setContentsMargins(6, 0, 6, 0)
        row.setSpacing(2)
        self.setLayout(row)

    def _stepper(self, picture: Icon, text: str, step: QSlider.SliderAction) -> QToolButton:
        stepper = QToolButton(autoRaise=True)
        stepper.setAutoRepeat(True)
        stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stepper.setIcon(icon(picture))
        stepper.setText(text)
        stepper.setToolTip(text)
        stepper.clicked.connect(lambda: self.timeline.triggerAction(step))
        return stepper


def _tool_button(command: QAction) -> QToolButton:
    """A command with no picture shows its words."""
    tool = QToolButton(autoRaise=not command.icon().isNull())
    tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    tool.setDefaultAction(command)
    return tool
