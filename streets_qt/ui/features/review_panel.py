"""The review's panel, below the table: what was found, the timeline, and the ways on."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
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

from streets_qt.engine import words
from streets_qt.engine.game import Game
from streets_qt.model.coach.review import Review
from streets_qt.model.coach.turning_point import Conclusion, FaultyLift, Hindsight
from streets_qt.translation import translate
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.verdict_label import IN_ORDER, VerdictLabel, fill_as
from streets_qt.ui.words import deal_name


class ReviewPanel(QWidget):
    """What the analysis found, the timeline, and the ways on from here."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.setObjectName("review")
        self.setAccessibleName(self.tr("Review"))
        self._review = review
        self.summary = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(review.go_to)
        self._deal = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(self.tr("Analysis"))
        self._analyse = self._button("", self._stop_or_resume)
        self._turning_point = self._button(self.tr("Turning Point"), self._go_to_turning_point)
        self._play_on = self._button(self.tr("Play On from Here"), review.play_on)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 8, 2)
        column.setSpacing(2)
        for row in (self._summary_row(), self._timeline_row(), self._button_row()):
            column.addLayout(row)
        self.setFocusProxy(self.timeline)

    def show_hindsight(self, hindsight: Hindsight) -> None:
        is_analysing = self._review.is_analysing
        is_settled = hindsight.progress == 1 or hindsight.conclusion is Conclusion.WON
        self.summary.setText(_summary(hindsight, is_analysing=is_analysing))
        self.timeline.blockSignals(True)
        self.timeline.show_hindsight(hindsight)
        self.timeline.blockSignals(False)
        self.timeline.setAccessibleDescription(self.summary.text())
        self._deal.setText(deal_name(self._review.record) if self._review.record else "")
        self._show_progress(hindsight.progress)
        go_on = self.tr("Search Longer") if is_settled else self.tr("Analyse")
        self._analyse.setText(self.tr("Stop") if is_analysing else go_on)
        can_analyse = not is_settled or hindsight.has_open_question
        if not can_analyse and self._analyse.hasFocus():
            self.timeline.setFocus()
        self._progress.setVisible(not is_settled)
        self._analyse.setVisible(can_analyse)
        self._turning_point.setEnabled(hindsight.turning_point is not None)

    def show_place(self, game: Game) -> None:
        self.timeline.blockSignals(True)
        self.timeline.setValue(game.cursor)
        self.timeline.blockSignals(False)
        self._place.setText(_place(game))
        self._play_on.setEnabled(not game.position.is_won)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.close()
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
        widest = _move_of(888, 888)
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
        for verdict in IN_ORDER:
            row.addWidget(VerdictLabel(verdict))
        row.addStretch()
        row.addWidget(self._turning_point)
        row.addWidget(self._play_on)
        row.addWidget(self._button(self.tr("Close Review"), self._review.close))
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
        if self._review.is_analysing:
            self._review.stop_analysing()
        else:
            self._review.analyse()

    def _go_to_turning_point(self) -> None:
        hindsight = self._review.hindsight
        if hindsight and hindsight.turning_point is not None:
            self._review.go_to(hindsight.turning_point)


_MARGIN: Final = 8
_BAND_TOP: Final = 12
_BAND_HEIGHT: Final = 16
_HANDLE_WIDTH: Final = 8


class Timeline(QSlider):
    """Each position has an equal share of the band, and a triangle marks the turning point.

    It is a slider, so that keys and screen readers work as they do on any other.
    """

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(self.tr("Timeline"))
        self.setPageStep(10)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._hindsight: Hindsight | None = None

    def show_hindsight(self, hindsight: Hindsight) -> None:
        self._hindsight = hindsight
        self.setMaximum(len(hindsight.verdicts.game.turns))
        self.update()

    def x_of(self, cursor: float) -> float:
        """Where that position's share of the band begins."""
        return _MARGIN + cursor * (self.width() - 2 * _MARGIN) / (self.maximum() + 1)

    def sizeHint(self) -> QSize:
        return QSize(200, _BAND_TOP + _BAND_HEIGHT + 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = self.x_of(1) - self.x_of(0)
            self.setValue(int((event.position().x() - _MARGIN) // share))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._hindsight is None:
            return
        with QPainter(self) as painter:
            self._paint_band(painter, self._hindsight)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if (turning_point := self._hindsight.turning_point) is not None:
                self._paint_triangle(painter, self.x_of(turning_point + 0.5))
            self._paint_handle(painter, self.x_of(self.value() + 0.5))

    def _paint_band(self, painter: QPainter, hindsight: Hindsight) -> None:
        verdicts = hindsight.verdicts
        edges = (0, verdicts.last_win + 1, verdicts.first_loss, self.maximum() + 1)
        xs = [round(self.x_of(edge)) for edge in edges]
        for verdict, left, right in zip(IN_ORDER, xs, xs[1:], strict=False):
            if right > left:
                fill_as(painter, QRect(left, _BAND_TOP, right - left, _BAND_HEIGHT), verdict)

    def _paint_triangle(self, painter: QPainter, x: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.palette().windowText())
        painter.drawPolygon([QPointF(x - 6, 0), QPointF(x + 6, 0), QPointF(x, _BAND_TOP - 4)])

    def _paint_handle(self, painter: QPainter, x: float) -> None:
        palette = self.palette()
        painter.setPen(QPen(palette.windowText(), 1.5))
        painter.setBrush(palette.highlight() if self.hasFocus() else palette.base())
        handle = QRectF(x - _HANDLE_WIDTH / 2, _BAND_TOP - 3, _HANDLE_WIDTH, _BAND_HEIGHT + 7)
        painter.drawRoundedRect(handle, 3, 3)


def _summary(hindsight: Hindsight, *, is_analysing: bool) -> str:
    """What the analysis has found. It says "lost" only of what is proven."""
    if hindsight.turning_point is not None:
        return " ".join(filter(None, (_turning_point(hindsight), _aftermath(hindsight))))
    if hindsight.conclusion is Conclusion.WON:
        return translate("Review", "This game was won, so every position in it was winnable.")
    if hindsight.conclusion is Conclusion.WINNABLE_TO_THE_END:
        return translate("Review", "The last position could still be won.")
    if hindsight.conclusion is Conclusion.DEAL_LOST:
        return translate("Review", "This game was lost from the start.")
    if is_analysing:
        return translate("Review", "Looking for the turning point…")
    if hindsight.progress < 1:
        return translate("Review", "The analysis was stopped too soon to tell.")
    return _no_win(hindsight)


def _place(game: Game) -> str:
    """The number of the move that is marked on the table, and comes next."""
    if not game.can_redo:
        return translate("Review", "The end")
    if game.cursor < game.start:
        return translate("Review", "As dealt")
    return _move_of(game.moves_made + 1, len(game.turns) - game.start)


def _move_of(number: int, total: int) -> str:
    text = translate("Review", "Move {number} of {total}")
    return text.format(number=number, total=total)


def _turning_point(hindsight: Hindsight) -> str:
    number = hindsight.verdicts.last_win + 1 - hindsight.verdicts.game.start
    if hindsight.conclusion is Conclusion.MOVE_LOST:
        of_move = translate("Review", "Move {number} lost the game.")
        of_deal = translate("Review", "The lifts at the deal lost the game.")
    else:
        of_move = translate(
            "Review", "No win was found after move {number}, though there may be one."
        )
        of_deal = translate(
            "Review", "No win was found after the lifts at the deal, though there may be one."
        )
    return of_move.format(number=number) if number else of_deal


def _aftermath(hindsight: Hindsight) -> str:
    if lift := hindsight.lift_at_fault:
        return _lift(lift)
    return "" if hindsight.conclusion is Conclusion.MOVE_LOST else _lost_by(hindsight)


def _lift(lift: FaultyLift) -> str:
    if lift.is_proven:
        text = translate("Review", "The fault was the automatic lift of the {card}.")
    else:
        text = translate("Review", "There was still a win before the automatic lift of the {card}.")
    return text.format(card=words.card(lift.card))


def _no_win(hindsight: Hindsight) -> str:
    if hindsight.verdicts.game.opening.unknown:
        text = translate(
            "Review", "No win is known: a position with unknown cards cannot be searched."
        )
    else:
        text = translate(
            "Review", "No win was found, even from the start, though there may be one."
        )
    return f"{text} {_lost_by(hindsight)}".strip()


def _lost_by(hindsight: Hindsight) -> str:
    if hindsight.verdicts.loss is None:
        return ""
    if hindsight.verdicts.loss == hindsight.verdicts.game.start:
        return translate("Review", "After the lifts at the deal it was lost.")
    text = translate("Review", "After move {number} it was certainly lost.")
    return text.format(number=hindsight.verdicts.loss - hindsight.verdicts.game.start)
