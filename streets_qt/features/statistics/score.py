"""The page of scores: one variant's figures and chart, or every variant that keeps a score."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, floor
from typing import Final

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QStackedWidget, QWidget

from streets_qt.engine.variants import Scoring
from streets_qt.features.statistics.charts import (
    Axis,
    Chart,
    Tick,
    games_axis,
    paint_line,
    round_step,
    worth_speaking,
)
from streets_qt.features.statistics.skill import MeanChart
from streets_qt.features.statistics.tables import FigureTable
from streets_qt.storage.scores import Scores
from streets_qt.ui.tile import Colours, Tile
from streets_qt.ui.widgets import side_by_side, stacked
from streets_qt.ui.words import NOTHING, money, number, score_text

_MOST_POINTS: Final = 300


class ScorePage(QStackedWidget):
    """Shows each variant under the scoring that the player has chosen for it.

    Signals:
        chosen(str): the player opened the row of this variant.
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.note = QLabel(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
        self.one = _VariantScores()
        headings = [
            self.tr("Variant"),
            self.tr("Games"),
            self.tr("Best score"),
            self.tr("Mean score"),
            self.tr("Balance"),
        ]
        self.table = FigureTable(self.tr("Scores of each variant"), headings)
        self.table.activated.connect(self._choose)
        self._names: list[str] = []
        self._all = QWidget()
        self._all.setLayout(stacked(self.table, QLabel(self.tr("Open a row to see its chart."))))
        for page in self.note, self.one, self._all:
            self.addWidget(page)

    def show_variant(self, scores: Scores | None, scoring: Scoring) -> None:
        if scores is None:
            self._say(self.tr("This variant keeps no score. You can choose one in Preferences."))
        elif not any(scores):
            self._say(self.tr("None of these games has a score."))
        else:
            self.one.show_scores(scores, scoring)
            self.setCurrentWidget(self.one)

    def show_all(
        self,
        scores: Mapping[str, Scores],
        scorings: Mapping[str, Scoring],
        titles: Mapping[str, str],
    ) -> None:
        if not scores:
            text = self.tr(
                "None of the variants that you have played keeps a score. "
                "You can choose one in Preferences."
            )
            self._say(text)
            return
        self._names = list(scores)
        rows = [_row(titles[name], own, scorings[name]) for name, own in scores.items()]
        balances = [own.balance for name, own in scores.items() if scorings[name] is Scoring.VEGAS]
        games = number(sum(len(own.finished) for own in scores.values()))
        balance = money(sum(balances)) if balances else NOTHING
        self.table.show_rows([*rows, [self.tr("Total"), games, NOTHING, NOTHING, balance]])
        self.setCurrentWidget(self._all)

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.setCurrentWidget(self.note)

    def _choose(self, index: QModelIndex) -> None:
        if index.row() < len(self._names):
            self.chosen.emit(self._names[index.row()])


def _row(title: str, scores: Scores, scoring: Scoring) -> list[str]:
    return [
        title,
        number(len(scores.finished)),
        score_text(scores.best, scoring),
        score_text(scores.mean, scoring),
        money(scores.balance) if scoring is Scoring.VEGAS else NOTHING,
    ]


class _VariantScores(QWidget):
    def __init__(self) -> None:
        super().__init__()
        ending = self.tr("A game has the score with which it was won or given up.")
        self.balance = Tile(
            self.tr("Balance"), self.tr("What your games have paid, less their stakes.")
        )
        self.best = Tile(self.tr("Best score"), ending)
        self.mean = Tile(self.tr("Mean score"), ending)
        self.points = MeanChart(self.tr("Mean score"), self.tr("Games played"), 1)
        self.dollars = BalanceChart()
        tiles = side_by_side(self.balance, self.best, self.mean)
        self.setLayout(stacked(tiles, self.points, self.dollars))
        self.dollars.hide()

    def show_scores(self, scores: Scores, scoring: Scoring) -> None:
        is_vegas = scoring is Scoring.VEGAS
        games = self.tr("of %n finished game(s)", "", len(scores.finished))
        self.best.show_figure(score_text(scores.best, scoring), games)
        self.mean.show_figure(score_text(scores.mean, scoring), games)
        if scores.in_progress:
            text = self.tr("with {dollars} for the game in progress")
            games = text.format(dollars=money(sum(scores.in_progress)))
        self.balance.show_figure(money(scores.balance), games)
        if is_vegas:
            self.dollars.show_dollars([*scores.finished, *scores.in_progress])
        else:
            self.points.most = 100 * max(ceil((scores.best or 0) / 100), 1)
            self.points.show_series(scores.finished)
        self.balance.setVisible(is_vegas)
        self.dollars.setVisible(is_vegas)
        self.points.setVisible(not is_vegas)


class BalanceChart(Chart):
    """The balance in dollars after each game."""

    def __init__(self) -> None:
        super().__init__()
        self.balances: dict[int, int] = {}

    def show_dollars(self, dollars: Sequence[int]) -> None:
        """Show the dollars of at least one game."""
        sums, count = [0, *accumulate(dollars)], len(dollars)
        games = range(count, 0, -(count // _MOST_POINTS + 1))[::-1]
        self.balances = {game: sums[game] for game in (0, *games)}
        step = round_step(max(sums) - min(sums), 5)
        low, high = step * floor(min(sums) / step), step * max(ceil(max(sums) / step), 1)
        ticks = [Tick(amount, money(amount)) for amount in range(low, high + 1, step)]
        self.set_frame(
            self.tr("Balance after each game"),
            games_axis(self.tr("Games played"), count),
            Axis("", low, high, ticks),
            " ".join(map(self.words_at, worth_speaking(games))),
        )

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        paint_line(painter, colours, [self.point(*each) for each in self.balances.items()])

    def words_at(self, x: float) -> str:
        game = min(self.balances, key=lambda game: abs(game - x), default=0)
        if not game:
            return ""
        text = self.tr("After game {game}: {balance}.")
        return text.format(game=number(game), balance=money(self.balances[game]))
