"""The page that sets every variant's figures side by side."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.statistics import Figures, Report
from streets_qt.ui.statistics import words
from streets_qt.ui.statistics.tables import FigureTable


class VariantsPage(QWidget):
    """A row for each variant, and one for all.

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
        self.table = FigureTable(self.tr("Statistics of each variant"), headings)
        rows = self.table.verticalHeader()
        rows.setDefaultSectionSize(rows.defaultSectionSize() + 6)
        self.table.activated.connect(self._choose)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addWidget(QLabel(self.tr("Open a row to see its charts and records.")))

    def show_report(self, report: Report) -> None:
        rows = [_row(VARIANTS[name].title, own) for name, own in report.by_variant.items()]
        self.table.show_rows([*rows, _row(self.tr("All variants"), report.overall)])

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit([*VARIANTS, None][index.row()])


def _row(name: str, figures: Figures) -> list[str]:
    def count(value: int) -> str:
        return words.number(value if figures.played else None)

    return [
        name,
        words.number(figures.played),
        count(figures.won),
        count(figures.lost),
        words.percent(figures.win_rate),
        words.span(figures.interval),
        count(figures.current_streak),
        count(figures.best_streak),
        words.duration(figures.wins.best_seconds),
    ]
