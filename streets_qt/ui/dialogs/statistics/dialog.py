"""The statistics dialog: filters above, three pages, and the actions on the data below."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Final

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.record import COUNTED_KINDS, GameRecord, Kind
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.archive import Archive
from streets_qt.model.dealer import local_date
from streets_qt.storage.history import ALL_COUNTED, EVERY_KIND, Selection
from streets_qt.storage.rows import Entry
from streets_qt.storage.statistics import Report
from streets_qt.ui.dialogs.statistics.data_actions import DataActions
from streets_qt.ui.dialogs.statistics.figures import EmptyPage, Overview, VariantsPage
from streets_qt.ui.dialogs.statistics.history import HistoryPage

_SMALL: Final = QSize(780, 550)
_LARGE: Final = QSize(1040, 720)


class StatisticsDialog(QDialog):
    """It shows at once, and fills in as the archive answers.

    Signals:
        review_requested(GameRecord): review this game. The dialog has closed.
        replay_requested(str, str): play this variant's deal again. The dialog has closed.
        filled(): the figures are up to date.
    """

    review_requested = Signal(object)
    replay_requested = Signal(str, str)
    filled = Signal()

    def __init__(self, archive: Archive, variant: str | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Statistics"))
        self._archive = archive
        self._asked: Selection | None = None
        self._report: Report | None = None
        self._has_counted_games = False
        self.filters = Filters(variant)
        self.overview, self.empty = Overview(), EmptyPage()
        self.variants, self.history = VariantsPage(), HistoryPage(archive)
        self.message = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.message.hide()
        self.tabs, self._first_page = QTabWidget(), QStackedWidget()
        self._data_actions = DataActions(archive, self)
        self._reset = self._button(self.tr("Rese&t…"), self._ask_to_reset)
        self._connect()
        self._refresh()
        self._lay_out()
        room = parent.size() * 0.85 if parent else _SMALL
        self.resize(room.boundedTo(_LARGE).expandedTo(_SMALL))

    def _lay_out(self) -> None:
        self._first_page.addWidget(self.empty)
        self._first_page.addWidget(self.overview)
        self.tabs.addTab(self._first_page, self.tr("&Overview"))
        self.tabs.addTab(self.variants, self.tr("Var&iants"))
        self.tabs.addTab(self.history, self.tr("&History"))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        close.rejected.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.addWidget(self._button(self.tr("&Export CSV…"), self._export))
        buttons.addWidget(self._button(self.tr("&Back Up…"), self._data_actions.back_up))
        buttons.addWidget(self._button(self.tr("&Restore…"), self._data_actions.restore))
        buttons.addWidget(self._reset)
        buttons.addWidget(close, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self.filters)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.message)
        layout.addLayout(buttons)

    def _button(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(slot)
        return button

    def _connect(self) -> None:
        self._archive.history_changed.connect(self._reload)
        self.filters.changed.connect(self._note_filters)
        self.tabs.currentChanged.connect(self._refresh_history)
        self.empty.show_all.clicked.connect(self.filters.clear)
        self.variants.chosen.connect(self._open_variant)
        self.history.review_requested.connect(self._load_for_review)
        self.history.replay_requested.connect(self._replay)
        self.history.model.failed.connect(self._data_actions.report_failure)
        self._data_actions.reported.connect(self._say)

    def _note_filters(self) -> None:
        is_apart = self.filters.selection(COUNTED_KINDS).kinds == (Kind.REPLAYED,)
        apart = self.tr("Replayed deals are shown apart. They stay out of your other figures.")
        self._say(apart if is_apart else "")
        self._refresh()

    def _reload(self) -> None:
        self._asked = None
        self._refresh()

    def _refresh(self) -> None:
        selection = self.filters.selection(COUNTED_KINDS)
        self._reset.setEnabled(selection.variant is not None)
        self._reset.setToolTip("" if selection.variant else self.tr("Choose one variant first."))
        # One report has every variant, so a change of variant alone asks nothing of the disk.
        wanted = replace(selection, variant=None)
        if wanted != self._asked:
            self._asked = wanted
            self._archive.figures(wanted).then(self._take_report, self._data_actions.report_failure)
        else:
            self._show_report()
        self._refresh_history()

    def _refresh_history(self) -> None:
        if self.tabs.currentWidget() is self.history:
            self.history.select(self.filters.selection(EVERY_KIND))

    def _take_report(self, report: Report) -> None:
        self._report = report
        if self._asked == ALL_COUNTED:
            self._has_counted_games = report.overall.played > 0
        self.variants.show_report(report)
        self._show_report()

    def _show_report(self) -> None:
        if self._report is None:
            return
        variant = self.filters.selection(COUNTED_KINDS).variant
        figures = self._report.by_variant[variant] if variant else self._report.overall
        if figures.played:
            self.overview.show_figures(figures)
        else:
            in_progress = self._report.overall.in_progress > 0
            self.empty.explain(others_match=self._has_counted_games, in_progress=in_progress)
        self._first_page.setCurrentWidget(self.overview if figures.played else self.empty)
        self.filled.emit()

    def _say(self, text: str) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        if text:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.message, text))

    def _open_variant(self, variant: str | None) -> None:
        self.filters.choose_variant(variant)
        self.tabs.setCurrentWidget(self._first_page)

    def _export(self) -> None:
        self._data_actions.export(self.filters.selection(EVERY_KIND))

    def _ask_to_reset(self) -> None:
        self._data_actions.reset(self.filters.variant.currentData())

    def _load_for_review(self, entry: Entry) -> None:
        self._archive.game(entry.id).then(self._review, self._data_actions.report_failure)

    def _review(self, record: GameRecord) -> None:
        if self.isVisible():
            self.accept()
            self.review_requested.emit(record)

    def _replay(self, entry: Entry) -> None:
        self.accept()
        self.replay_requested.emit(entry.variant, entry.deal)


class Filters(QWidget):
    """Variant, period and kind of deal.

    Signals:
        changed(): other games are selected.
    """

    changed = Signal()

    def __init__(self, variant: str | None) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        titles = {name: row.title for name, row in VARIANTS.items()}
        self.variant = self._add(self.tr("Varia&nt:"), {"": self.tr("All variants"), **titles})
        self.period = self._add(self.tr("&Period:"), self._periods())
        self.kind = self._add(self.tr("&Deals:"), self._kinds())
        self._row.addStretch()
        self.choose_variant(variant)

    def selection(self, unfiltered_kinds: tuple[Kind, ...]) -> Selection:
        """What is chosen. `unfiltered_kinds` stands for all deals."""
        days, kind = self.period.currentData(), self.kind.currentData()
        return Selection(
            self.variant.currentData() or None,
            (Kind(kind),) if kind else unfiltered_kinds,
            local_date() - timedelta(days - 1) if days else None,
        )

    def choose_variant(self, variant: str | None) -> None:
        self.variant.setCurrentIndex(self.variant.findData(variant or ""))

    def clear(self) -> None:
        for box in self.variant, self.period, self.kind:
            box.setCurrentIndex(0)

    def _periods(self) -> dict[int, str]:
        recent = {days: self.tr("Last %n day(s)", "", days) for days in (7, 30, 365)}
        return {0: self.tr("All time"), 1: self.tr("Today"), **recent}

    def _kinds(self) -> dict[str, str]:
        return {
            "": self.tr("All games"),
            Kind.ANY.value: self.tr("Random deals"),
            Kind.WINNABLE.value: self.tr("Winnable only"),
            Kind.DAILY.value: self.tr("Daily"),
            Kind.REPLAYED.value: self.tr("Replayed"),
        }

    def _add(self, title: str, choices: dict[str, str] | dict[int, str]) -> QComboBox:
        box, label = QComboBox(maxVisibleItems=len(choices)), QLabel(title)
        for value, text in choices.items():
            box.addItem(text, value)
        box.currentIndexChanged.connect(self.changed)
        label.setBuddy(box)
        self._row.addWidget(label)
        self._row.addWidget(box)
        self._row.addSpacing(12)
        return box
