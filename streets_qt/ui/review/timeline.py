"""A game from end to end, as a band to scrub along."""

from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from streets_qt.model.coach.proofs import Outlook
from streets_qt.model.coach.study import Study
from streets_qt.ui.coach import outlooks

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
        self._study: Study | None = None

    def show_study(self, study: Study) -> None:
        self._study = study
        self.setMaximum(len(study.proofs.game.turns))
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
        if self._study is None:
            return
        with QPainter(self) as painter:
            self._paint_band(painter, self._study)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if (turning_point := self._study.turning_point) is not None:
                self._paint_triangle(painter, self.x_of(turning_point + 0.5))
            self._paint_handle(painter, self.x_of(self.value() + 0.5))

    def _paint_band(self, painter: QPainter, study: Study) -> None:
        proofs = study.proofs
        edges = (0, proofs.last_win + 1, proofs.first_loss, self.maximum() + 1)
        xs = [round(self.x_of(edge)) for edge in edges]
        for outlook, left, right in zip(Outlook, xs, xs[1:], strict=False):
            if right > left:
                outlooks.fill(painter, QRect(left, _BAND_TOP, right - left, _BAND_HEIGHT), outlook)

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
