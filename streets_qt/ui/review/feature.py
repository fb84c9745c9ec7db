"""Review Game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction

from streets_qt.model.coach.reviewer import Reviewer
from streets_qt.model.coach.study import Study
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.coach import outlooks
from streets_qt.ui.host import Ending, Host, Menu

if TYPE_CHECKING:
    from streets_qt.ui.review.commentary import Commentary
    from streets_qt.ui.review.panel import ReviewPanel


class ReviewFeature(QObject):
    """Chooses the game to review, and shows the panel for as long as a review is open."""

    def __init__(self, host: Host, reviewer: Reviewer) -> None:
        super().__init__(host.window)
        self._host = host
        self._reviewer = reviewer
        self._panel: ReviewPanel | None = None
        self._commentary: tuple[int, Commentary] | None = None
        self._action = host.add_action(
            Menu.COACH,
            self.tr("&Review Game"),
            self._choose_game,
            name="review",
            group=40,
            keys=["Ctrl+E"],
            icon=icon(Icon.REVIEW),
        )
        self._anyway = self._offer(self.tr("Review It Anyway"), self._review_this_game)
        self._last = self._offer(self.tr("Review the Last Game"), self._review_last_game)
        for ending in Ending:
            host.offer(ending, self._action)
        host.table.input_seen.connect(self._keep_keyboard)
        host.model.changed.connect(self._follow_table)
        reviewer.changed.connect(self._show)
        self._show()

    def _offer(self, text: str, slot: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(slot)
        return action

    def _choose_game(self) -> None:
        """The game on the table, or before its first move the one that has just ended."""
        record, has_last = self._host.model.record, self._reviewer.last_ended is not None
        if record.is_started and self._reviewer.would_be_first_aid(record):
            text = self.tr("This game isn’t over, so a review would count as an aid.")
            offers = [self._anyway, self._last] if has_last else [self._anyway]
            self._host.notify("review-is-an-aid", text, offers)
        elif record.is_started:
            self._review_this_game()
        elif has_last:
            self._review_last_game()
        else:
            self._host.say(self.tr("No move has been made yet. Past games are in the statistics."))

    def _review_this_game(self) -> None:
        self._reviewer.open(self._host.model.record)

    def _review_last_game(self) -> None:
        if self._reviewer.last_ended:
            self._reviewer.open(self._reviewer.last_ended)

    def _follow_table(self) -> None:
        self._host.withdraw("review-is-an-aid")
        self._show()

    def _keep_keyboard(self) -> None:
        """A click on the table, where nothing can be played, must not silence the arrow keys."""
        if self._panel and self._reviewer.study:
            self._panel.setFocus()

    def _show(self) -> None:
        study = self._reviewer.study
        self._action.setEnabled(study is None)
        if study:
            self._show_study(self._open_panel(), study)
        elif self._panel and not self._panel.isHidden():
            self._host.table.setFocus()
            self._panel.hide()

    def _open_panel(self) -> "ReviewPanel":
        if self._panel is None:
            from streets_qt.ui.review.panel import ReviewPanel

            self._panel = ReviewPanel(self._reviewer)
            self._host.add_panel(self._panel, Qt.Edge.BottomEdge)
        if self._panel.isHidden():
            self._panel.show()
            self._panel.setFocus()
        return self._panel

    def _show_study(self, panel: "ReviewPanel", study: Study) -> None:
        from streets_qt.ui.review.commentary import comment

        model, summary = self._host.model, panel.summary.text()
        panel.show_study(study)
        panel.show_place(model.game)
        if panel.summary.text() != summary:
            self._host.table.announce(panel.summary.text())
        commentary = comment(study, model.game, model.auto_lift)
        if (model.revision, commentary) != self._commentary:
            self._commentary = (model.revision, commentary)
            self._host.table.mark(*commentary.marks)
            self._host.say(commentary.text, announce=False)
            outlook = outlooks.name(study.proofs.outlook(model.game.cursor))
            self._host.table.announce(f"{outlook}. {commentary.text}")
