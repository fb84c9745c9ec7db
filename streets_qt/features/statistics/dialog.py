"""The statistics dialog: filters above, the pages, and the actions on the data below."""

from dataclasses import replace
from functools import partial
from typing import Final

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QStackedWidget,
    QTabWidget,
    QWidget,
)

from streets_qt.engine.record import COUNTED_KINDS, GameRecord, Kind
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import STREETS, Scoring, Variant
from streets_qt.features.statistics.data_actions import DataActions
from streets_qt.features.statistics.figures import EmptyPage, Overview, VariantsPage
from streets_qt.features.statistics.filters import Filters
from streets_qt.features.statistics.history import HistoryPage
from streets_qt.features.statistics.puzzles import PuzzlesPage
from streets_qt.features.statistics.score import ScorePage
from streets_qt.features.statistics.skill import SkillPage
from streets_qt.model.archive import Archive
from streets_qt.model.settings import Settings, scoring_key
from streets_qt.storage import statistics
from streets_qt.storage.history import ALL_COUNTED, EVERY_KIND, Selection
from streets_qt.storage.practice import puzzle_results
from streets_qt.storage.rows import Entry
from streets_qt.storage.scores import Scores, scores
from streets_qt.storage.skills import SkillFigures, skill_figures
from streets_qt.storage.statistics import NO_GAMES, Report
from streets_qt.ui.widgets import announce, dialog_button, scrolling, side_by_side, stacked

_SMALL: Final = QSize(780, 550)
_LARGE: Final = QSize(1040, 720)


class StatisticsDialog(QDialog):
    """It shows at once, and fills in as the archive answers.

    Signals:
        review_requested(GameRecord): review this game. The dialog has closed.
        replay_requested(Variant, str): play this variant's deal again. The dialog has closed.
        practice_requested(Variant | None, Principle): practise this. The dialog has closed.
        skill_shown(): the player is looking at the page of skill.
        filled(): the figures are up to date.
    """

    review_requested = Signal(object)
    replay_requested = Signal(object, str)
    practice_requested = Signal(object, object)
    skill_shown = Signal()
    filled = Signal()

    def __init__(
        self, archive: Archive, settings: Settings, variant: Variant | None, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Statistics"))
        self._archive = archive
        self._settings = settings
        self._asked: Selection | None = None
        self._report: Report | None = None
        self._has_counted_games = False
        self.filters = Filters(variant)
        self.overview, self.empty = Overview(), EmptyPage()
        self._data_actions = DataActions(archive, self)
        self.variants = VariantsPage()
        self.history = HistoryPage(archive, self._data_actions.report_failure)
        self.skill = SkillPage(settings)
        self.score = ScorePage()
        self.puzzles = PuzzlesPage()
        self.message = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.message.hide()
        self.tabs, self._first_page = QTabWidget(), QStackedWidget()
        self._reset = dialog_button(self.tr("Rese&t…"), self._ask_to_reset)
        self._connect()
        self._refresh()
        self._lay_out()
        self.tabs.setFocus()  # So that Ctrl+Tab and the arrows turn the pages at once.
        room = parent.size() * 0.85 if parent else _SMALL
        self.resize(room.boundedTo(_LARGE).expandedTo(_SMALL))

    @property
    def _variant(self) -> Variant | None:
        return self.filters.variants.get(self.filters.variant.currentData())

    @property
    def _cards(self) -> int:
        """Count the cards of the largest of the selected variants."""
        variants = [self._variant] if self._variant else self.filters.variants.values()
        return max((len(each.cards) for each in variants), default=len(STREETS.cards))

    @property
    def _scorings(self) -> dict[str, Scoring]:
        """Give the scoring that the player has chosen for each selected variant."""
        variants = [self._variant] if self._variant else self.filters.variants.values()
        return {each.name: self._settings.get(scoring_key(each)) for each in variants}

    def _lay_out(self) -> None:
        self._first_page.addWidget(self.empty)
        self._first_page.addWidget(self.overview)
        self.tabs.addTab(scrolling(self._first_page), self.tr("&Overview"))
        self.tabs.addTab(scrolling(self.skill), self.tr("S&kill"))
        self.tabs.addTab(self.score, self.tr("S&core"))
        self.tabs.addTab(self.puzzles, self.tr("Pu&zzles"))
        self.tabs.addTab(self.variants, self.tr("Var&iants"))
        self.tabs.addTab(self.history, self.tr("&History"))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        close.rejected.connect(self.reject)
        buttons = side_by_side(
            dialog_button(self.tr("&Export CSV…"), self._export),
            dialog_button(self.tr("&Back Up…"), self._data_actions.back_up),
            dialog_button(self.tr("&Restore…"), self._data_actions.restore),
            self._reset,
            close,
            stretch=close,
        )
        self.setLayout(stacked(self.filters, self.tabs, self.message, buttons, stretch=self.tabs))

    def _connect(self) -> None:
        self._archive.history_changed.connect(self._reload)
        self.filters.changed.connect(self._note_filters)
        self.tabs.currentChanged.connect(self._refresh_page)
        self.skill.mistakes.chosen.connect(self._practise)
        self.empty.show_all.clicked.connect(self.filters.clear)
        self.variants.chosen.connect(self._open_variant)
        self.score.chosen.connect(self.filters.choose_variant)
        self.history.review_requested.connect(self._load_for_review)
        self.history.replay_requested.connect(self._replay)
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
            answer = self._archive.ask(lambda db: statistics.report(db, wanted))
            answer.then(self._take_report, self._data_actions.report_failure)
        else:
            self._show_report()
        self._refresh_page()

    def _refresh_page(self) -> None:
        """The history and the pages of skill, score and puzzles are read only while they show."""
        page = self.tabs.currentWidget()
        if page is self.history:
            self.history.select(self.filters.selection(EVERY_KIND), self._scorings)
        elif page is self.score:
            selection, scorings = self.filters.selection(COUNTED_KINDS), self._scorings
            answer = self._archive.ask(lambda db: (scorings, scores(db, selection, scorings)))
            answer.then(self._show_scores, self._data_actions.report_failure)
        elif page is self.puzzles:
            answer = self._archive.ask(puzzle_results)
            answer.then(self.puzzles.show_results, self._data_actions.report_failure)
        elif page and page.isAncestorOf(self.skill):
            read = partial(skill_figures, selection=self.filters.selection(COUNTED_KINDS))
            self._archive.ask(read).then(self._show_skill, self._data_actions.report_failure)
            self.skill_shown.emit()

    def _show_skill(self, figures: SkillFigures) -> None:
        self.skill.show_figures(figures, self._cards)

    def _show_scores(self, answer: tuple[dict[str, Scoring], dict[str, Scores]]) -> None:
        scorings, found = answer
        if scorings != self._scorings:
            return  # The filters have changed, and a later answer follows.
        if variant := self._variant:
            self.score.show_variant(found.get(variant.name), scorings[variant.name])
        else:
            self.score.show_all(found, scorings, self.filters.titles)

    def _practise(self, principle: Principle) -> None:
        self.accept()
        self.practice_requested.emit(self._variant, principle)

    def _take_report(self, report: Report) -> None:
        self._report = report
        scorings = self._scorings
        self.filters.offer(report.played)
        if self._scorings != scorings:
            self._refresh_page()
        if self._asked == ALL_COUNTED:
            self._has_counted_games = report.overall.played > 0
        self.history.model.titles = self.filters.titles
        self.variants.show_report(report, self.filters.titles)
        self._show_report()

    def _show_report(self) -> None:
        if self._report is None:
            return
        variant = self.filters.selection(COUNTED_KINDS).variant
        figures = (
            self._report.by_variant.get(variant, NO_GAMES) if variant else self._report.overall
        )
        if figures.played:
            self.overview.show_figures(figures, self._cards)
        else:
            in_progress = self._report.overall.in_progress > 0
            self.empty.explain(others_match=self._has_counted_games, in_progress=in_progress)
        self._first_page.setCurrentWidget(self.overview if figures.played else self.empty)
        self.filled.emit()

    def _say(self, text: str) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        if text:
            announce(self.message, text)

    def _open_variant(self, variant: str | None) -> None:
        self.filters.choose_variant(variant)
        self.tabs.setCurrentIndex(0)

    def _export(self) -> None:
        self._data_actions.export(self.filters.selection(EVERY_KIND))

    def _ask_to_reset(self) -> None:
        if name := self.filters.variant.currentData():
            self._data_actions.reset(name, self.filters.titles[name])

    def _load_for_review(self, entry: Entry) -> None:
        self._archive.game(entry.id).then(self._review, self._data_actions.report_failure)

    def _review(self, record: GameRecord) -> None:
        if self.isVisible():
            self.accept()
            self.review_requested.emit(record)

    def _replay(self, entry: Entry) -> None:
        if variant := self.filters.variants.get(entry.variant):
            self.accept()
            self.replay_requested.emit(variant, entry.deal)
