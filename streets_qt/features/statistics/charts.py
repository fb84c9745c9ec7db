"""The frame of a chart, and the overview's two, in colours that suit light and dark."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import Final, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from streets_qt.features.statistics import words
from streets_qt.storage.statistics import Figures, Trend, TrendPoint
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.tile import Colours, paint_sheet
from streets_qt.ui.words import number

T = TypeVar("T")

_PADDING: Final = 10
_GAP: Final = 5
_SPOKEN_POINTS: Final = 6
_BAND_OPACITY: Final = 0.16
_WINS_BAR: Final = 13


class Tick(NamedTuple):
    value: float
    label: str


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: Sequence[Tick]

    def fraction(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def round_step(extent: float, most_steps: int) -> int:
    """Find the least of 1, 2, 5, 10, 20 … that covers `extent` in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= extent))


class Chart(QWidget):
    """A subclass calls `set_frame`, paints its marks, and words the value under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.x_axis = self.y_axis = Axis("", 0, 1, ())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_frame(self, title: str, x_axis: Axis, y_axis: Axis, description: str) -> None:
        self.x_axis, self.y_axis = x_axis, y_axis
        self.setAccessibleName(title)
        self.setAccessibleDescription(description)
        self.update()

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        raise NotImplementedError

    def words_at(self, x: float) -> str:
        raise NotImplementedError

    def point(self, x: float, y: float) -> QPointF:
        plot = self._plot()
        return QPointF(
            plot.left() + self.x_axis.fraction(x) * plot.width(),
            plot.bottom() - self.y_axis.fraction(y) * plot.height(),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 150)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            plot, axis = self._plot(), self.x_axis
            x = axis.low + (event.x() - plot.left()) / plot.width() * (axis.high - axis.low)
            QToolTip.showText(event.globalPos(), self.words_at(x), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = Colours.of(self.palette())
        with QPainter(self) as painter:
            paint_sheet(painter, self, colours)
            self._paint_title(painter, colours)
            painter.setFont(self._small_font())
            self._paint_y_axis(painter, colours)
            self._paint_x_axis(painter, colours)
            self.paint_marks(painter, colours)

    def _small_font(self) -> QFont:
        return scaled_font(self.font(), 0.9)

    def _plot(self) -> QRectF:
        metrics = QFontMetricsF(self._small_font())
        line = metrics.height()
        widest = max((metrics.horizontalAdvance(t.label) for t in self.y_axis.ticks), default=0)
        left, top = _PADDING + line + widest + 2 * _GAP, _PADDING + 2 * line
        return QRectF(self.rect()).adjusted(left, top, -2 * _PADDING, -_PADDING - 2 * line)

    def _paint_title(self, painter: QPainter, colours: Colours) -> None:
        painter.setFont(scaled_font(self.font(), 1, bold=True))
        painter.setPen(colours.text)
        box = self.rect().adjusted(_PADDING, _PADDING - 2, -_PADDING, 0)
        title = painter.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, box.width()
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignTop, title)

    def _paint_y_axis(self, painter: QPainter, colours: Colours) -> None:
        plot, line = self._plot(), painter.fontMetrics().height()
        for value, label in self.y_axis.ticks:
            y = round(self.point(0, value).y()) + 0.5
            painter.setPen(QPen(colours.faint if value else colours.quiet, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            width = painter.fontMetrics().horizontalAdvance(label)
            write(painter, colours.quiet, QPointF(plot.left() - _GAP - width / 2, y), label)
        painter.save()
        painter.translate(_PADDING + line / 2, plot.center().y())
        painter.rotate(-90)
        write(painter, colours.quiet, QPointF(), self.y_axis.title)
        painter.restore()

    def _paint_x_axis(self, painter: QPainter, colours: Colours) -> None:
        plot, line = self._plot(), painter.fontMetrics().height()
        for value, label in self.x_axis.ticks:
            centre = QPointF(self.point(value, 0).x(), plot.bottom() + 0.7 * line)
            write(painter, colours.quiet, centre, label)
        centre = QPointF(plot.center().x(), plot.bottom() + 1.75 * line)
        write(painter, colours.quiet, centre, self.x_axis.title)


def write(painter: QPainter, colour: QColor, centre: QPointF, text: str) -> None:
    painter.setPen(colour)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(centre.x() - 1, centre.y() - 1, 2, 2), flags, text)


def paint_line(painter: QPainter, colours: Colours, line: list[QPointF]) -> None:
    """Paint a line that ends in a dot."""
    if line:
        painter.setPen(QPen(colours.won, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
        painter.setPen(QPen(colours.paper, 1.5))
        painter.setBrush(colours.won)
        painter.drawEllipse(line[-1], 4.5, 4.5)


def games_axis(title: str, games: int) -> Axis:
    ticks = [Tick(game, number(game)) for game in range(0, games + 1, round_step(games, 5))]
    return Axis(title, 0, games, ticks)


def worth_speaking(points: Sequence[T]) -> Sequence[T]:
    """Pick a few points for a screen reader, evenly spread and ending with the last."""
    return points[:: -max(len(points) // _SPOKEN_POINTS, 1)][::-1]


class TrendChart(Chart):
    """The win rate as it has changed, with its interval as a band."""

    def __init__(self) -> None:
        super().__init__()
        self._points: tuple[TrendPoint, ...] = ()

    def show_trend(self, trend: Trend) -> None:
        """Show a trend of at least one game."""
        self._points = points = trend.points
        played = points[-1].game
        rates = [Tick(quarter / 4, words.percent(quarter / 4)) for quarter in range(5)]
        self.set_frame(
            self.tr("Win rate over the last %n game(s)", "", trend.window)
            if played > trend.window
            else self.tr("Win rate so far"),
            games_axis(self.tr("Games played"), played),
            Axis(self.tr("Win rate"), 0, 1, rates),
            " ".join(map(self._words, worth_speaking(points))),
        )

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        if not self._points:
            return
        line = [self.point(point.game, point.rate) for point in self._points]
        highs = [self.point(point.game, point.interval.high) for point in self._points]
        lows = [self.point(point.game, point.interval.low) for point in self._points]
        band = QColor(colours.won)
        band.setAlphaF(_BAND_OPACITY)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(band)
        painter.drawPolygon([*highs, *reversed(lows)])
        paint_line(painter, colours, line)

    def words_at(self, x: float) -> str:
        nearest = min(self._points, key=lambda point: abs(point.game - x), default=None)
        return self._words(nearest) if nearest else ""

    def _words(self, point: TrendPoint) -> str:
        return self.tr("After game {game}: {rate}, with a 95% interval of {interval}.").format(
            game=number(point.game),
            rate=words.percent(point.rate),
            interval=words.span(point.interval),
        )


class HomeChart(Chart):
    """A bar for each thirteenth of the cards among the losses, and a last one for the wins."""

    def __init__(self) -> None:
        super().__init__()
        self.bars = [0] * (_WINS_BAR + 1)
        self._cards_a_bar = 1

    def show_figures(self, figures: Figures, all_cards: int) -> None:
        self._cards_a_bar = all_cards // _WINS_BAR
        self.bars = [0] * _WINS_BAR + [figures.won]
        for cards, games in figures.home_in_losses.items():
            self.bars[min(cards // self._cards_a_bar, _WINS_BAR - 1)] += games
        step = round_step(max(self.bars), 5)
        top = max(ceil(max(self.bars) / step), 1) * step
        homes = [Tick(bar, number(bar * self._cards_a_bar)) for bar in range(0, _WINS_BAR, 2)]
        counts = [Tick(games, number(games)) for games in range(0, top + 1, step)]
        wins = Tick(_WINS_BAR + 0.5, self.tr("Won"))
        self.set_frame(
            self.tr("Cards sent home"),
            Axis(self.tr("Most cards on the foundations"), 0, len(self.bars), [*homes, wins]),
            Axis(self.tr("Games"), 0, top, counts),
            " ".join(self._words(bar) for bar, games in enumerate(self.bars) if games),
        )

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        for bar, games in enumerate(self.bars):
            if games:
                foot, top = self.point(bar + 0.92, 0), self.point(bar + 0.08, games)
                # One game among thousands still shows.
                top = QPointF(top.x(), min(top.y(), foot.y() - 1))
                painter.fillRect(
                    QRectF(top, foot), colours.won if bar == _WINS_BAR else colours.lost
                )

    def words_at(self, x: float) -> str:
        return self._words(int(x)) if 0 <= x < len(self.bars) else ""

    def _words(self, bar: int) -> str:
        if bar == _WINS_BAR:
            return self.tr("Every card: %n game(s) won.", "", self.bars[bar])
        return self.tr("{least} to {most} cards: %n game(s) lost.", "", self.bars[bar]).format(
            least=bar * self._cards_a_bar, most=(bar + 1) * self._cards_a_bar - 1
        )
