"""A histogram of how many cards each game sent home."""

from math import ceil
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from streets_qt.engine.cards import ALL_CARDS
from streets_qt.storage.statistics import Figures
from streets_qt.ui.statistics import words
from streets_qt.ui.statistics.chart import Axis, Chart, Tick, round_step
from streets_qt.ui.statistics.inks import Inks

_CARDS_A_BAR: Final = 8
_WINS_BAR: Final = len(ALL_CARDS) // _CARDS_A_BAR


class HomeChart(Chart):
    """A bar for each eight cards among the losses, and a last one for the wins."""

    def __init__(self) -> None:
        super().__init__()
        self.bars = [0] * (_WINS_BAR + 1)

    def show_figures(self, figures: Figures) -> None:
        self.bars = [0] * _WINS_BAR + [figures.won]
        for cards, games in figures.home_in_losses.items():
            self.bars[min(cards // _CARDS_A_BAR, _WINS_BAR - 1)] += games
        step = round_step(max(self.bars), 5)
        top = max(ceil(max(self.bars) / step), 1) * step
        homes = [Tick(bar, words.number(bar * _CARDS_A_BAR)) for bar in range(0, _WINS_BAR, 2)]
        counts = [Tick(games, words.number(games)) for games in range(0, top + 1, step)]
        wins = Tick(_WINS_BAR + 0.5, self.tr("Won"))
        self.set_frame(
            self.tr("Cards sent home"),
            Axis(self.tr("Most cards on the foundations"), 0, len(self.bars), [*homes, wins]),
            Axis(self.tr("Games"), 0, top, counts),
            " ".join(self._words(bar) for bar, games in enumerate(self.bars) if games),
        )

    def paint_marks(self, painter: QPainter, inks: Inks) -> None:
        for bar, games in enumerate(self.bars):
            if games:
                foot, top = self.point(bar + 0.92, 0), self.point(bar + 0.08, games)
                # One game among thousands still shows.
                top = QPointF(top.x(), min(top.y(), foot.y() - 1))
                painter.fillRect(QRectF(top, foot), inks.won if bar == _WINS_BAR else inks.lost)

    def words_at(self, x: float) -> str:
        return self._words(int(x)) if 0 <= x < len(self.bars) else ""

    def _words(self, bar: int) -> str:
        if bar == _WINS_BAR:
            return self.tr("Every card: %n game(s) won.", "", self.bars[bar])
        return self.tr("{least} to {most} cards: %n game(s) lost.", "", self.bars[bar]).format(
            least=bar * _CARDS_A_BAR, most=(bar + 1) * _CARDS_A_BAR - 1
        )
