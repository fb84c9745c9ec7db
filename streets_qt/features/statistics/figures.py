"""The pages of figures: the overview, every variant side by side, and the page for no games."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from streets_qt.engine.record import WinKind
from streets_qt.features.statistics import words
from streets_qt.features.statistics.charts import HomeChart, TrendChart
from streets_qt.features.statistics.tables import FigureTable
from streets_qt.storage.statistics import Figures, Report, Wins
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.tile import Tile
from streets_qt.ui.widgets import side_by_side, stacked
from streets_qt.ui.words import number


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
        tiles = side_by_side(self.rate, self.played, self.streak, self.winnable)
        self.setLayout(stacked(tiles, side_by_side(self.trend, self.home), self.wins))

    def show_figures(self, figures: Figures, cards: int) -> None:
        """Show the figures of at least one game."""
        self._show_tiles(figures)
        self.trend.show_trend(figures.trend)
        self.home.show_figures(figures, cards)
        by_kind = figures.wins_by_kind
        rows = [
            _wins_row(self.tr("Clean wins"), by_kind[WinKind.CLEAN]),
            _wins_row(self.tr("Wins with undo"), by_kind[WinKind.WITH_UNDO]),
            _wins_row(self.tr("Aided wins"), by_kind[WinKind.AIDED]),
            _wins_row(self.tr("All wins"), figures.wins),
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
        won, lost = number(figures.won), number(figures.lost)
        self.rate.show_figure(
            words.percent(figures.win_rate),
            self.tr("95% interval: {interval}").format(interval=words.span(figures.interval)),
        )
        self.played.show_figure(
            number(figures.played),
            self.tr("{won} won, {lost} lost").format(won=won, lost=lost),
        )
        self.streak.show_figure(
            number(figures.current_streak),
            self.tr("Best streak: {wins}").format(wins=number(figures.best_streak)),
        )
        self.winnable.show_figure(
            number(figures.winnable_losses), self.tr("of {lost} lost").format(lost=lost)
        )


def _wins_row(name: str, wins: Wins) -> list[str]:
    return [
        name,
        number(wins.games),
        words.duration(wins.best_seconds),
        words.duration(wins.median_seconds),
        number(wins.fewest_moves),
        number(wins.median_moves),
    ]


class VariantsPage(QWidget):
    """A row for each variant that has been played, and one for all.

    Signals:
        chosen(str | None): the player opened the row of this variant, or of all.
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        headings = [
            self.tr("Variant"),
            self.tr("Played"),
            self.tr("Won"),
            self.tr("Lost"),
            self.tr("Win rate"),
            self.tr("95% interval"),
            self.tr("Streak"),
            self.tr("Best streak"),
            self.tr("Fastest win"),
        ]
        self._names: list[str] = []
        self.table = FigureTable(self.tr("Statistics of each variant"), headings)
        rows = self.table.verticalHeader()
        rows.setDefaultSectionSize(rows.defaultSectionSize() + 6)
        self.table.activated.connect(self._choose)
        advice = QLabel(self.tr("Open a row to see its charts and records."))
        self.setLayout(stacked(self.table, advice))

    def show_report(self, report: Report, titles: Mapping[str, str]) -> None:
        self._names = list(report.played)
        rows = [_variant_row(titles[name], report.by_variant[name]) for name in report.played]
        self.table.show_rows([*rows, _variant_row(self.tr("All variants"), report.overall)])

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit([*self._names, None][index.row()])


def _variant_row(name: str, figures: Figures) -> list[str]:
    def count(value: int) -> str:
        return number(value if figures.played else None)

    return [
        name,
        number(figures.played),
        count(figures.won),
        count(figures.lost),
        words.percent(figures.win_rate),
        words.span(figures.interval),
        count(figures.current_streak),
        count(figures.best_streak),
        words.duration(figures.wins.best_seconds),
    ]


class EmptyPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.advice = _centred_label(), _centred_label()
        self.heading.setFont(scaled_font(self.font(), 1.5, bold=True))
        self.show_all = QPushButton(self.tr("&Show All Games"), autoDefault=False)
        self.show_all.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(100, 0, 100, 0)
        layout.setSpacing(14)
        layout.addStretch(2)
        layout.addWidget(self.heading)
        layout.addWidget(self.advice)
        layout.addWidget(self.show_all, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)

    def explain(self, *, others_match: bool, in_progress: bool) -> None:
        """Say why the page is empty. With `others_match`, other filters would show some games."""
        self.show_all.setVisible(others_match)
        if others_match:
            self.heading.setText(self.tr("No finished games match"))
            self.advice.setText(self.tr("Try other filters."))
            return
        self.heading.setText(self.tr("No finished games yet"))
        counting = self.tr(
            "A game counts once you win it, or give it up for another deal. Your win rate, "
            "streaks and records will then appear here."
        )
        next_step = (
            self.tr("Your game in progress is saved. If you are stuck, press H for a hint.")
            if in_progress
            else self.tr("Played on another computer? Restore brings in its backup.")
        )
        self.advice.setText(f"{counting}\n\n{next_step}")


def _centred_label() -> QLabel:
    return QLabel(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
