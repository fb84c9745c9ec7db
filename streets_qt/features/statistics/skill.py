"""The page of skill: figures that move long before a win rate does."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from streets_qt.coach.principles import maxim
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import STREETS
from streets_qt.features.statistics.charts import (
    Axis,
    Chart,
    Tick,
    games_axis,
    paint_line,
    worth_speaking,
)
from streets_qt.model.settings import GRADE_WHEN_IDLE, Settings
from streets_qt.storage.skills import RECENT_GAMES, SkillFigures
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.tile import Colours, Tile
from streets_qt.ui.widgets import side_by_side, stacked, switch
from streets_qt.ui.words import NOTHING, number

_MOST_POINTS: Final = 150
_PRINCIPLES_SHOWN: Final = 3


class SkillPage(QWidget):
    """Two charts, the wins on the same deals, and the principles that cost most.

    Signals:
        filled(): it shows new figures.
    """

    filled = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.accuracy = MeanChart(self.tr("Accuracy"), self.tr("Graded games"), 100)
        self.home = MeanChart(
            self.tr("Cards sent home"), self.tr("Games played"), len(STREETS.cards)
        )
        self.own = Tile(self.tr("You won"), self.tr("Of the deals that have been graded."))
        self.fair = Tile(
            self.tr("Fair hints won"), self.tr("They played the same deals, seeing what you saw.")
        )
        self.winnable = Tile(
            self.tr("Could be won"), self.tr("The deals with a known win, if every card is seen.")
        )
        self.mistakes = MistakeList()
        self.progress = QLabel()
        when_idle = switch(settings, GRADE_WHEN_IDLE, self.tr("&Grade games when idle"))
        charts = side_by_side(self.accuracy, self.home)
        tiles = side_by_side(self.own, self.fair, self.winnable)
        grading = side_by_side(self.progress, when_idle, stretch=self.progress)
        self.setLayout(stacked(charts, tiles, self.mistakes, grading))

    def show_figures(self, figures: SkillFigures, cards: int) -> None:
        self.home.most = cards
        self.accuracy.show_series(figures.accuracies)
        self.home.show_series(figures.cards_home)
        same = figures.same_deals
        rest = self.tr("{lost} proven lost, {unknown} not known").format(
            lost=number(same.proven_lost),
            unknown=number(same.deals - same.known_winnable - same.proven_lost),
        )
        for tile, wins, note in (
            (self.own, same.won, self.tr("of %n deal(s)", "", same.deals)),
            (self.fair, same.fair_hints_won, self.tr("of the same deals")),
            (self.winnable, same.known_winnable, rest),
        ):
            if same.deals:
                tile.show_figure(number(wins), note)
            else:
                tile.show_figure(NOTHING, self.tr("No deal compared yet"))
        self.mistakes.show_figures(figures)
        text = self.tr("Graded: {graded} of %n finished game(s).", "", len(figures.cards_home))
        self.progress.setText(text.format(graded=number(figures.graded)))
        self.filled.emit()


class MistakeList(QWidget):
    """The principles that have cost most, each with a button.

    Signals:
        chosen(Principle)
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.heading = QLabel()
        self.heading.setFont(scaled_font(self.font(), 1, bold=True))
        self.rows = [
            (QLabel(), QLabel(), QPushButton(self.tr("Practise"), autoDefault=False))
            for _ in range(_PRINCIPLES_SHOWN)
        ]
        self._principles: list[Principle] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(2, 4, 2, 4)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(3, 1)
        grid.addWidget(self.heading, 0, 0, 1, 4)
        for row, widgets in enumerate(self.rows):
            widgets[-1].clicked.connect(partial(self._choose, row))
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row + 1, column)
                widget.hide()

    def show_figures(self, figures: SkillFigures) -> None:
        self._principles = list(figures.principles)[:_PRINCIPLES_SHOWN]
        none = self.tr("No mistake against a principle has been found yet")
        if waiting := len(figures.cards_home) - figures.graded:
            none = self.tr("%n game(s) still to be searched for mistakes", "", waiting)
        self.heading.setText(
            self.tr("The principles that cost you most") if self._principles else none
        )
        for row, widgets in enumerate(self.rows):
            for widget in widgets:
                widget.setVisible(row < len(self._principles))
        for (name, count, practise), principle in zip(self.rows, self._principles, strict=False):
            times, loss = figures.principles[principle]
            text = self.tr("%n time(s), at {points} points of chance on average", "", times)
            name.setText(maxim(principle))
            count.setText(text.format(points=round(100 * loss / times)))
            practise.setAccessibleDescription(name.text())

    def _choose(self, row: int) -> None:
        self.chosen.emit(self._principles[row])


class MeanChart(Chart):
    """A line for the mean of the latest games, over a dot for each game while they are few."""

    def __init__(self, name: str, games: str, most: int) -> None:
        super().__init__()
        self.means: dict[int, float] = {}
        self._name, self._games, self.most = name, games, most
        self._dots: Sequence[float] = ()
        self.show_series(())

    def show_series(self, values: Sequence[float]) -> None:
        count = len(values)
        window, sums = max(RECENT_GAMES, count // 10), [0, *accumulate(values)]
        games = range(count, 0, -(count // _MOST_POINTS + 1))[::-1]
        self.means = {n: (sums[n] - sums[max(n - window, 0)]) / min(n, window) for n in games}
        self._dots = values if count <= _MOST_POINTS else ()
        title = self._name
        if count:
            title = self.tr("{name}: {mean} in the last %n game(s)", "", min(count, window))
            title = title.format(name=self._name, mean=round(self.means[count]))
        up = [Tick(self.most * n / 4, number(self.most * n // 4)) for n in range(5)]
        axes = games_axis(self._games, max(count, RECENT_GAMES)), Axis("", 0, self.most, up)
        self.set_frame(title, *axes, " ".join(map(self.words_at, worth_speaking(games))))

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        faded = QColor(colours.lost)
        faded.setAlphaF(0.6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded)
        for game, value in enumerate(self._dots, 1):
            painter.drawEllipse(self.point(game, value), 2.2, 2.2)
        paint_line(painter, colours, [self.point(*each) for each in self.means.items()])

    def words_at(self, x: float) -> str:
        if not self.means:
            return ""
        game = min(self.means, key=lambda game: abs(game - x))
        text = self.tr("After game {game}: a mean of {mean}.")
        return text.format(game=number(game), mean=round(self.means[game]))
