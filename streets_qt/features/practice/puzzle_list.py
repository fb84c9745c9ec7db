"""The dialog that lists the puzzles, with what the player has made of each."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from streets_qt.coach.principles import maxim
from streets_qt.coach.puzzles import (
    Ending,
    Puzzle,
    all_puzzles,
    retired_endings,
    variants_with_puzzles,
)
from streets_qt.engine.skill import Principle
from streets_qt.storage.practice import PuzzleResult
from streets_qt.ui.widgets import side_by_side, stacked


class PuzzleList(QDialog):
    """Those that have been tried come first, the latest at the top.

    Signals:
        chosen(Puzzle | Ending, Principle | None): open this one, and go on with that principle.
    """

    chosen = Signal(object, object)

    def __init__(self, results: Mapping[str, PuzzleResult], variant: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("All Puzzles"))
        self.resize(QSize(700, 560).boundedTo(parent.size() * 0.94))
        self._results = results
        self._listed: list[Puzzle | Ending] = []
        self._variant = _choice("variant", self.tr("Variant"))
        self._principle = _choice("principle", self.tr("Principle"))
        self._only_tried = QCheckBox(self.tr("Only those I have &tried"))
        self._list = self._make_list()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._open = buttons.addButton(self.tr("&Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        filters = side_by_side(self._variant, self._principle, stretch=self._principle)
        self.setLayout(stacked(filters, self._list, side_by_side(self._only_tried, buttons)))
        for each in variants_with_puzzles():
            self._variant.addItem(each.title, each.name)
        self._variant.setCurrentIndex(self._variant.findData(variant))
        self._variant.currentIndexChanged.connect(self._offer_principles)
        self._principle.currentIndexChanged.connect(self._fill)
        self._only_tried.toggled.connect(self._fill)
        self._offer_principles()
        self._open.setDefault(True)
        self._list.setFocus()

    def _make_list(self) -> QTreeWidget:
        listing = QTreeWidget()
        listing.setAccessibleName(self.windowTitle())
        listing.setRootIsDecorated(False)
        listing.setAlternatingRowColors(True)
        labels = self.tr("Puzzle"), self.tr("Rating"), self.tr("Principle"), self.tr("Result")
        listing.setHeaderLabels(labels)
        listing.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        listing.itemDoubleClicked.connect(self._choose)
        return listing

    def _offer_principles(self) -> None:
        own = {p.principle for p in all_puzzles() if p.variant == self._variant.currentData()}
        self._principle.clear()
        self._principle.addItem(self.tr("Any principle"))
        for principle in filter(own.__contains__, Principle):
            self._principle.addItem(maxim(principle), principle)

    def _fill(self) -> None:
        variant, principle = self._variant.currentData(), self._principle.currentData()
        puzzles: dict[str, Puzzle | Ending] = {
            each.id: each
            for each in all_puzzles()
            if each.variant == variant and principle in (None, each.principle)
        }
        endings = {} if principle else retired_endings()
        known = puzzles | {name: e for name, e in endings.items() if e.variant == variant}
        tried = [known[name] for name in reversed(list(self._results)) if name in known]
        new = [each for name, each in puzzles.items() if name not in self._results]
        self._listed = tried if self._only_tried.isChecked() else tried + new
        self._list.clear()
        self._list.addTopLevelItems(list(map(self._row, self._listed)))
        self._list.setCurrentIndex(self._list.model().index(0, 0))
        self._open.setEnabled(bool(self._listed))

    def _row(self, puzzle: Puzzle | Ending) -> QTreeWidgetItem:
        """The principle would give a new puzzle away, unless the player has asked for it."""
        result = self._results.get(puzzle.id)
        if isinstance(puzzle, Ending):
            about = self.tr("A long ending, which opens as a side game")
        else:
            about = maxim(puzzle.principle) if result or self._principle.currentData() else ""
        row = QTreeWidgetItem([puzzle.id.rpartition("-")[2], str(puzzle.rating), about])
        row.setText(3, self._result_name(result))
        for column in (0, 1):
            row.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
        return row

    def _result_name(self, result: PuzzleResult | None) -> str:
        if result is None:
            return self.tr("New")
        if result.was_first_try:
            return self.tr("Solved at once")
        return self.tr("Solved later") if result.is_solved else self.tr("Not solved")

    def _choose(self) -> None:
        if self._listed:
            self.accept()
            self.chosen.emit(
                self._listed[self._list.currentIndex().row()], self._principle.currentData()
            )


def _choice(name: str, label: str) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(label)
    return box
