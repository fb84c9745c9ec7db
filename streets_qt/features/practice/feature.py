"""The Learn menu's practice: its panel, and its marks on the table."""

from typing import Final

from PySide6.QtCore import Qt

from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.variants import Variant
from streets_qt.features.practice.pages import page_of
from streets_qt.features.practice.panel import PracticePanel
from streets_qt.features.practice.practice import Practice
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change
from streets_qt.model.session import Session
from streets_qt.storage.errors import StorageError
from streets_qt.ui.feature import Feature
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.table.table_box import remove_panel
from streets_qt.ui.words import failure

_BANNER: Final = "retries"
_LOW_WINDOW: Final = 1.85
"""Where the width is so many times the height, a panel beside the table leaves larger cards."""


class PracticeFeature(Feature):
    """The practice belongs to the session, so that it goes on through a change of language."""

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window, session)
        self.practice = practice = session.findChild(Practice) or Practice(session)
        self._panel: PracticePanel | None = None
        self._spoken = ""
        self._cancel = self.offer(self.tr("Cancel"), self.interrupt)
        add = self.menus.practice.add
        add("retry", self.tr("Retry My &Mistakes"), practice.begin_retries, "Ctrl+Shift+R")
        add("puzzles", self.tr("&Puzzles"), practice.begin_puzzles, "Ctrl+P")
        add("tutorial", self.tr("&Tutorial"), practice.begin_tutorial)
        self.menus["hint"].triggered.connect(self._help)
        self.table.hint_accepted.connect(self._play_hint)
        session.retries_wanted.connect(self._retry)
        practice.changed.connect(self.refresh)
        practice.grading.connect(self._say_grading)
        practice.nothing_to_retry.connect(self._say_nothing_to_retry)
        practice.failed.connect(self._say_failed)

    def take(self, attempt: Attempt) -> bool:
        if exercise := self.practice.exercise:
            exercise.take(attempt.action)
        return exercise is not None

    def follow(self, change: Change) -> None:
        self.messages.withdraw(_BANNER)
        self.practice.follow()

    def interrupt(self) -> None:
        self.messages.withdraw(_BANNER)
        self.practice.stop_waiting()
        if self.practice.exercise:
            self.practice.exercise.put_away()

    def refresh(self) -> None:
        exercise = self.practice.exercise
        if exercise is None:
            if self._panel:
                remove_panel(self._panel, self.table)
                self._panel, self._spoken = None, ""
            return
        if self._panel is None:
            is_low = self.window.width() > _LOW_WINDOW * self.window.height()
            self._panel = PracticePanel(self.practice, self.table, is_beside=is_low)
            self.window.add_panel(self._panel, Qt.Edge.RightEdge if is_low else Qt.Edge.BottomEdge)
        page = page_of(exercise, self.practice, self.menus["undo"].trigger)
        self.table.mark(*page.marks)
        self._panel.show_page(page)
        stock = self._panel.stock.accessibleName() if page.stock else ""
        if (spoken := f"{page.heading}. {page.text} {stock}") != self._spoken:
            self._spoken = spoken
            self.table.announce(spoken)

    def _help(self) -> None:
        if self.practice.exercise:
            self.practice.exercise.help()

    def _play_hint(self) -> None:
        if self.practice.exercise:
            self.practice.exercise.play_hint()

    def _retry(self, variant: Variant | None, kind: MistakeKind) -> None:
        self.practice.begin_retries(variant, kind)

    def _say_grading(self) -> None:
        text = self.tr("Looking for mistakes in the games that are not graded yet…")
        self.messages.notify(_BANNER, text, [self._cancel], closable=False)

    def _say_failed(self, error: StorageError) -> None:
        self.messages.notify(_BANNER, failure(error), warning=True)

    def _say_nothing_to_retry(self) -> None:
        text = self.tr(
            "No mistake is waiting. They are found when a finished game is graded, and one that "
            "you miss comes back the next day."
        )
        self.messages.notify(_BANNER, text, [self.menus["puzzles"]])
