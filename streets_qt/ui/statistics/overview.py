"""The first page: headline figures, the two charts, and the records of each kind of win."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from streets_qt.engine.record import WinKind
from streets_qt.storage.statistics import Figures, Wins
from streets_qt.ui.statistics import words
from streets_qt.ui.statistics.home_chart import HomeChart
from streets_qt.ui.statistics.tables import FigureTable
from streets_qt.ui.statistics.tile import Tile
from streets_qt.ui.statistics.trend_chart import TrendChart


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rate = Tile(
            self.tr("Win rate"),
            self.tr("Your long-run rate is likely to lie in the interval, shaded in the chart."),
        )
        self.played = Tile(
            self.tr("Played"),
            self.tr("A game counts once it is won, or given up for another deal."),
        )
        self.streak = Tile(self.tr("Current streak"), self.tr("Wins in a row, aided or not."))
        self.winnable = Tile(
            self.tr("Losses known winnable"),
            self.tr("Lost games whose deal has a known win. The others may have one too."),
        )
        self.trend, self.home = TrendChart(), HomeChart()
        self.wins = FigureTable(self.tr("Records of wins"), self._headings())
        layout = QVBoxLayout(self)
        for widgets in (
            (self.rate, self.played, self.streak, self.winnable),
            (self.trend, self.home),
        ):
            row = QHBoxLayout()
            layout.addLayout(row)
            for widget in widgets:
                row.addWidget(widget)
        layout.addWidget(self.wins)

    def show_figures(self, figures: Figures) -> None:
        """Show the figures of at least one game."""
        self._show_tiles(figures)
        self.trend.show_trend(figures.trend)
        self.home.show_figures(figures)
        by_kind = figures.wins_by_kind
        rows = [
            _row(self.tr("Clean wins"), by_kind[WinKind.CLEAN]),
            _row(self.tr("Wins with undo"), by_kind[WinKind.WITH_UNDO]),
            _row(self.tr("Aided wins"), by_kind[WinKind.AIDED]),
            _row(self.tr("All wins"), figures.wins),
        ]
        self.wins.show_rows(rows)
        self.wins.fit_height()

    def _headings(self) -> list[str]:
        return [
            self.tr("Records"),
            self.tr("Games"),
            self.tr("Best time"),
            self.tr("Median time"),
            self.tr("Fewest moves"),
            self.tr("Median moves"),
        ]

    def _show_tiles(self, figures: Figures) -> None:
        won, lost = words.number(figures.won), words.number(figures.lost)
        self.rate.show_figure(
            words.percent(figures.win_rate),
            self.tr("95% interval: {interval}").format(interval=words.span(figures.interval)),
        )
        self.played.show_figure(
            words.number(figures.played),
            self.tr("{won} won, {lost} lost").format(won=won, lost=lost),
        )
        self.streak.show_figure(
            words.number(figures.current_streak),
            self.tr("Best streak: {wins}").format(wins=words.number(figures.best_streak)),
        )
        self.winnable.show_figure(
            words.number(figures.winnable_losses), self.tr("of {lost} lost").format(lost=lost)
        )


def _row(name: str, wins: Wins) -> list[str]:
    return [
        name,
        words.number(wins.games),
        words.duration(wins.best_seconds),
        words.duration(wins.median_seconds),
        words.number(wins.fewest_moves),
        words.number(wins.median_moves),
    ]
