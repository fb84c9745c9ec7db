"""The win rate as it has changed, with its interval as a band."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from streets_qt.storage.statistics import Trend, TrendPoint
from streets_qt.ui.statistics import words
from streets_qt.ui.statistics.chart import Axis, Chart, Tick, round_step
from streets_qt.ui.statistics.inks import Inks

_SPOKEN_POINTS: Final = 6
_BAND_OPACITY: Final = 0.16


class TrendChart(Chart):
    def __init__(self) -> None:
        super().__init__()
        self._points: tuple[TrendPoint, ...] = ()

    def show_trend(self, trend: Trend) -> None:
        """Show a trend of at least one game."""
        self._points = points = trend.points
        played = points[-1].game
        step = round_step(played, 5)
        games = [Tick(game, words.number(game)) for game in range(0, played + 1, step)]
        rates = [Tick(quarter / 4, words.percent(quarter / 4)) for quarter in range(5)]
        spoken = points[:: -max(len(points) // _SPOKEN_POINTS, 1)][::-1]
        self.set_frame(
            self.tr("Win rate over the last %n game(s)", "", trend.window)
            if played > trend.window
            else self.tr("Win rate so far"),
            Axis(self.tr("Games played"), 0, played, games),
            Axis(self.tr("Win rate"), 0, 1, rates),
            " ".join(map(self._words, spoken)),
        )

    def paint_marks(self, painter: QPainter, inks: Inks) -> None:
        if not self._points:
            return
        line = [self.point(point.game, point.rate) for point in self._points]
        highs = [self.point(point.game, point.interval.high) for point in self._points]
        lows = [self.point(point.game, point.interval.low) for point in self._points]
        band = QColor(inks.won)
        band.setAlphaF(_BAND_OPACITY)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(band)
        painter.drawPolygon([*highs, *reversed(lows)])
        painter.setPen(QPen(inks.won, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
        painter.setPen(QPen(inks.paper, 1.5))
        painter.setBrush(inks.won)
        painter.drawEllipse(line[-1], 4.5, 4.5)

    def words_at(self, x: float) -> str:
        nearest = min(self._points, key=lambda point: abs(point.game - x), default=None)
        return self._words(nearest) if nearest else ""

    def _words(self, point: TrendPoint) -> str:
        return self.tr("After game {game}: {rate}, with a 95% interval of {interval}.").format(
            game=words.number(point.game),
            rate=words.percent(point.rate),
            interval=words.span(point.interval),
        )
