"""The page that lists every game, to review it or to play its deal again."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QTableView, QVBoxLayout, QWidget

from streets_qt.engine.record import COUNTED_KINDS
from streets_qt.model.archive import Archive
from streets_qt.storage.history import Order, Selection
from streets_qt.storage.rows import Entry
from streets_qt.ui.statistics import words
from streets_qt.ui.statistics.history_model import COLUMNS, HistoryModel
from streets_qt.ui.statistics.tables import share_width, style_table


class HistoryPage(QWidget):
    """The sortable history.

    Signals:
        review_requested(Entry): review this game.
        replay_requested(Entry): play this game's deal again.
    """

    review_requested = Signal(object)
    replay_requested = Signal(object)

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self.model = HistoryModel(archive, self)
        self.table = QTableView()
        self.table.setModel(self.model)
        style_table(self.table, self.tr("History of games"))
        self.table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.table.horizontalHeader().setResizeContentsPrecision(0)
        self.table.setSortingEnabled(True)
        self.details = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._review = QPushButton(self.tr("Re&view"), autoDefault=False)
        self._replay = QPushButton(self.tr("Play Deal &Again"), autoDefault=False)
        self._chosen_id = ""
        self._lay_out()
        self.model.modelReset.connect(self._choose_again)
        self.model.dataChanged.connect(self._show_rows)
        self.table.selectionModel().currentRowChanged.connect(self._show_choice)
        self.table.activated.connect(self._request_review)
        self._review.clicked.connect(self._request_review)
        self._replay.clicked.connect(self._request_replay)
        self._show_choice()

    def select(self, selection: Selection) -> None:
        self.table.setColumnHidden(COLUMNS.index(Order.VARIANT), selection.variant is not None)
        self.model.select(selection)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        share_width(self.table)

    def _lay_out(self) -> None:
        below = QHBoxLayout()
        below.addWidget(self.details, 1)
        below.addWidget(self._review)
        below.addWidget(self._replay)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addLayout(below)

    def _chosen(self) -> Entry | None:
        return self.model.entry(self.table.currentIndex().row())

    def _choose_again(self) -> None:
        """Keep the player's own choice through a new order; otherwise choose the first game."""
        self.table.setCurrentIndex(self.model.index(self.model.row_of(self._chosen_id) or 0, 0))
        self._show_choice()

    def _show_rows(self) -> None:
        share_width(self.table)
        self._show_choice()

    def _show_choice(self) -> None:
        entry = self._chosen()
        self._review.setEnabled(entry is not None)
        self._replay.setEnabled(entry is not None and entry.deal is not None)
        if entry is None:
            self.details.setText("" if self.model.rowCount() else self.tr("No games match."))
            return
        self._chosen_id = entry.id if self.table.currentIndex().row() else ""
        sentences = [words.aids_sentence(entry.aids)]
        if entry.kind not in COUNTED_KINDS:
            sentences.append(self.tr("This game stays out of win rates and streaks."))
        self.details.setText(" ".join(sentences))

    def _request_review(self) -> None:
        if entry := self._chosen():
            self.review_requested.emit(entry)

    def _request_replay(self) -> None:
        self.replay_requested.emit(self._chosen())
