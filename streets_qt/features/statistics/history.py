"""The page that lists every game, to review it, play its deal again or mark it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QLabel,
    QLineEdit,
    QTableView,
    QWidget,
)

from streets_qt.engine.record import COUNTED_KINDS
from streets_qt.engine.variants import Scoring
from streets_qt.features.statistics import words
from streets_qt.features.statistics.tables import LEFT, RIGHT, share_width, style_table
from streets_qt.model.archive import Archive
from streets_qt.storage.errors import StorageError
from streets_qt.storage.history import (
    LONGEST_NOTE,
    ListedGame,
    Mark,
    Order,
    Selection,
    find_listed,
    put_mark,
    sorted_ids,
)
from streets_qt.storage.rows import Entry
from streets_qt.ui.widgets import dialog_button, side_by_side, stacked
from streets_qt.ui.words import NOTHING, number, score_text

Index = QModelIndex | QPersistentModelIndex
Failed = Callable[[StorageError], None]

COLUMNS: Final = tuple(Order)
_PAGE: Final = 100
_STAR: Final = "★"
_NOTE_SHOWN: Final = 24
_ROOT: Final = QModelIndex()


class HistoryModel(QAbstractTableModel):
    """One row a game, sorted by the database. It fetches only the rows that are looked at."""

    def __init__(self, archive: Archive, fail: Failed, parent: QObject) -> None:
        super().__init__(parent)
        self.titles: Mapping[str, str] = {}
        self._scorings: Mapping[str, Scoring] = {}
        self._archive = archive
        self._fail = fail
        self._selection: Selection | None = None
        self._order, self._descending = Order.DATE, True
        self._ids: list[str] = []
        self._pages_asked: set[int] = set()
        self._games: dict[str, ListedGame | None] = {}
        self._headings = {
            Order.FAVOURITE: _STAR,
            Order.DATE: self.tr("Date"),
            Order.VARIANT: self.tr("Variant"),
            Order.DEAL: self.tr("Deal"),
            Order.KIND: self.tr("Kind"),
            Order.RESULT: self.tr("Result"),
            Order.TIME: self.tr("Time"),
            Order.MOVES: self.tr("Moves"),
            Order.UNDOS: self.tr("Undos"),
            Order.CARDS_HOME: self.tr("Home"),
            Order.SCORE: self.tr("Score"),
            Order.ACCURACY: self.tr("Accuracy"),
            Order.NOTE: self.tr("Note"),
        }

    def select(self, selection: Selection, scorings: Mapping[str, Scoring]) -> None:
        """List these games, each with the score that `scorings` names for its variant."""
        self._selection, self._scorings = selection, scorings
        order, descending = self._order, self._descending
        answer = self._archive.ask(
            lambda db: sorted_ids(db, selection, order, descending, scorings)
        )
        answer.then(self._show_ids, self._fail)

    def game(self, row: int) -> ListedGame | None:
        """A row has no game until it has been fetched, or if the game has gone."""
        return self._games.get(self._ids[row]) if 0 <= row < len(self._ids) else None

    def put_mark(self, game: ListedGame, mark: Mark) -> None:
        self._archive.keep(partial(put_mark, game_id=game.entry.id, mark=mark))
        if mark.is_favourite != game.mark.is_favourite:
            self._archive.history_changed.emit()
        self._show_games({game.entry.id: game._replace(mark=mark)})

    def row_of(self, game_id: str) -> int:
        """Give the first row if the game is not listed."""
        return self._ids.index(game_id) if game_id in self._ids else 0

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order, self._descending = COLUMNS[column], order == Qt.SortOrder.DescendingOrder
        if self._selection:
            self.select(self._selection, self._scorings)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(section)
        if role == Qt.ItemDataRole.ToolTipRole and COLUMNS[section] is Order.CARDS_HOME:
            return self.tr("Most cards on the foundations")
        return self._headings[COLUMNS[section]] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(index.column())
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        self._fetch(index.row() // _PAGE)
        game = self.game(index.row())
        return _text(game, COLUMNS[index.column()], self.titles, self._scorings) if game else ""

    def _show_ids(self, ids: list[str]) -> None:
        if ids and ids == self._ids:
            # Only details have changed, so the player keeps their place in the list.
            pages, self._pages_asked = self._pages_asked, set()
            for page in pages:
                self._fetch(page)
            return
        self.beginResetModel()
        # What is known stays until it is fetched again, so the chosen game never goes blank.
        self._ids, self._pages_asked = ids, set()
        self.endResetModel()

    def _fetch(self, page: int) -> None:
        if page not in self._pages_asked:
            self._pages_asked.add(page)
            ids = self._ids[page * _PAGE : (page + 1) * _PAGE]
            self._archive.ask(partial(find_listed, ids=ids)).then(self._show_games, self._fail)

    def _show_games(self, games: dict[str, ListedGame | None]) -> None:
        self._games |= games
        if self._ids:
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(self._ids) - 1, len(COLUMNS) - 1)
            )


def _alignment(column: int) -> Qt.AlignmentFlag:
    return RIGHT if column >= COLUMNS.index(Order.TIME) else LEFT


def _text(
    game: ListedGame, column: Order, titles: Mapping[str, str], scorings: Mapping[str, Scoring]
) -> str:
    entry, _, mark = game
    return {
        Order.FAVOURITE: lambda: _STAR * mark.is_favourite,
        Order.DATE: lambda: _date(entry),
        Order.VARIANT: lambda: titles.get(entry.variant, entry.variant),
        Order.DEAL: lambda: entry.deal or NOTHING,
        Order.KIND: lambda: words.kind_name(entry),
        Order.RESULT: lambda: words.result_name(entry),
        Order.TIME: lambda: words.duration(entry.seconds),
        Order.MOVES: lambda: number(entry.moves),
        Order.UNDOS: lambda: number(entry.undos),
        Order.CARDS_HOME: lambda: number(entry.cards_home),
        Order.SCORE: lambda: _score(entry, scorings.get(entry.variant, Scoring.NONE)),
        Order.ACCURACY: lambda: words.accuracy(game),
        Order.NOTE: lambda: mark.note[:_NOTE_SHOWN] + "…" * (len(mark.note) > _NOTE_SHOWN),
    }[column]()


def _score(entry: Entry, scoring: Scoring) -> str:
    return score_text(entry.dollars if scoring is Scoring.VEGAS else entry.points, scoring)


def _date(entry: Entry) -> str:
    """Write what the player's clock showed then, wherever they are now."""
    moment = entry.ended_at or entry.started_at
    if moment is None:
        return NOTHING
    shown = QDateTime.fromString(f"{moment.isoformat()[:19]}Z", Qt.DateFormat.ISODate)
    return QLocale().toString(shown, QLocale.FormatType.ShortFormat)


class HistoryPage(QWidget):
    """The sortable history.

    Signals:
        review_requested(Entry): review this game.
        replay_requested(Entry): play this game's deal again.
    """

    review_requested = Signal(object)
    replay_requested = Signal(object)

    def __init__(self, archive: Archive, fail: Failed) -> None:
        super().__init__()
        self.model = HistoryModel(archive, fail, self)
        self.table = QTableView()
        self.table.setModel(self.model)
        style_table(self.table, self.tr("History of games"))
        self.table.horizontalHeader().setSortIndicator(
            COLUMNS.index(Order.DATE), Qt.SortOrder.DescendingOrder
        )
        self.table.horizontalHeader().setResizeContentsPrecision(0)
        self.table.setSortingEnabled(True)
        self.details = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._review = dialog_button(self.tr("Re&view"), self._request_review)
        self._replay = dialog_button(self.tr("Play Deal &Again"), self._request_replay)
        self.favourite = QCheckBox(self.tr("★ Favourite"))
        self.note = QLineEdit(
            maxLength=LONGEST_NOTE, placeholderText=self.tr("A note on this game")
        )
        self.note.setAccessibleName(self.tr("Note"))
        self.favourite.clicked.connect(self._put_mark)
        self.note.textEdited.connect(self._put_mark)
        self._chosen_id = self._marked_id = ""
        row = side_by_side(self.favourite, self.note, self._review, self._replay, stretch=self.note)
        self.setLayout(stacked(self.table, self.details, row))
        self.model.modelReset.connect(self._choose_again)
        self.model.dataChanged.connect(self._show_rows)
        self.table.selectionModel().currentRowChanged.connect(self._show_choice)
        self.table.activated.connect(self._request_review)
        self._show_choice()

    def select(self, selection: Selection, scorings: Mapping[str, Scoring]) -> None:
        keeps_score = set(scorings.values()) - {Scoring.NONE}
        self.table.setColumnHidden(COLUMNS.index(Order.SCORE), not keeps_score)
        self.table.setColumnHidden(COLUMNS.index(Order.VARIANT), selection.variant is not None)
        self.model.select(selection, scorings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        share_width(self.table)

    def _chosen(self) -> ListedGame | None:
        return self.model.game(self.table.currentIndex().row())

    def _put_mark(self) -> None:
        if game := self._chosen():
            self.model.put_mark(game, Mark(self.favourite.isChecked(), self.note.text()))

    def _show_mark(self, game: ListedGame | None) -> None:
        """Once the player has typed, the fields change only for another game."""
        game_id, mark = (game.entry.id, game.mark) if game else ("", Mark())
        if game_id != self._marked_id or not self.note.isModified():
            self._marked_id = game_id
            self.favourite.setChecked(mark.is_favourite)
            self.note.setText(mark.note)

    def _choose_again(self) -> None:
        """Keep the player's own choice through a new order; otherwise choose the first game."""
        self.table.setCurrentIndex(self.model.index(self.model.row_of(self._chosen_id), 0))
        self._show_choice()

    def _show_rows(self) -> None:
        share_width(self.table)
        self._show_choice()

    def _show_choice(self) -> None:
        game = self._chosen()
        for widget in self._review, self.favourite, self.note:
            widget.setEnabled(game is not None)
        self._replay.setEnabled(bool(game and game.entry.deal))
        self._show_mark(game)
        if game is None:
            self.details.setText("" if self.model.rowCount() else self.tr("No games match."))
            return
        entry = game.entry
        is_own_choice = self.table.currentIndex().row() or self.note.hasFocus()
        self._chosen_id = entry.id if is_own_choice else ""
        sentences = [words.aids_sentence(entry.aids)]
        if entry.is_finished and game.skill is None:
            sentences.append(self.tr("This game has not been graded yet."))
        if entry.kind not in COUNTED_KINDS:
            sentences.append(self.tr("This game stays out of win rates and streaks."))
        self.details.setText(" ".join(sentences))

    def _request_review(self) -> None:
        if game := self._chosen():
            self.review_requested.emit(game.entry)

    def _request_replay(self) -> None:
        if game := self._chosen():
            self.replay_requested.emit(game.entry)
