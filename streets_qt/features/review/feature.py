"""Review Game: choosing the game, and keeping the review's panels and marks up to date."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from streets_qt.coach.turning_point import Hindsight
from streets_qt.features.review.commentary import Commentary, comment
from streets_qt.features.review.panel import ReviewPanel
from streets_qt.features.review.review import Review
from streets_qt.features.review.sheet import ReviewSheet
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.feature import Feature
from streets_qt.ui.verdict_label import verdict_name


class ReviewFeature(Feature):
    """Shows the panels for as long as a review is open.

    The review itself belongs to the session, so that it stays open through a change of language.
    A click on the table leaves the arrow keys with the timeline. Tab still reaches the table.
    """

    def set_up(self) -> None:
        self.review = review = self.session.findChild(Review) or Review(self.session)
        self._panels: tuple[ReviewPanel, ReviewSheet] | None = None
        self._commentary: Commentary | None = None
        self._said: tuple[str, ...] = ()
        self._to_say: tuple[str, ...] = ()
        self._speaking = QTimer(self, singleShot=True)
        self._speaking.timeout.connect(self._speak)
        self._anyway = self.offer(self.tr("Review It Anyway"), self._review_this_game)
        self._last = self.offer(self.tr("Review the Last Game"), self._review_last_game)
        add, text = self.menus.review.add, self.tr("&Review Game")
        command = add("review", text, self._choose_game, "Ctrl+E", picture=Icon.REVIEW)
        command.enable_when(lambda: review.record is None)
        command = add("next-mistake", self.tr("&Next Mistake"), review.go_to_next_mistake, "N")
        command.enable_when(lambda: bool(review.record and review.annotations.mistakes))
        self.table.hint_accepted.connect(review.follow_better_plan)
        review.changed.connect(self._show)

    def take(self, attempt: Attempt) -> bool:
        if self.review.record and not self.review.try_action(attempt.action, attempt.hold_unsafe):
            self.messages.say(self.tr("A try cannot turn up a card that was unknown here."))
        return self.review.record is not None

    def follow(self, change: Change) -> None:
        self.review.follow()

    def refresh(self) -> None:
        self.messages.withdraw("review-is-an-aid")
        self._commentary = None
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Esc at the table hands the keyboard back to the timeline."""
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._open_panels()[0].setFocus()
            return not self.table.is_holding_cards
        return False

    def _choose_game(self) -> None:
        """Choose the game on the table, or before its first move the one that has just ended."""
        record, has_last = self.model.record, self.review.last_ended is not None
        if record.is_started and self.review.would_be_first_aid(record):
            text = self.tr("This game isn’t over, so a review would count as an aid.")
            offers = [self._anyway, self._last] if has_last else [self._anyway]
            self.messages.notify("review-is-an-aid", text, offers)
        elif record.is_started or record.moves:
            self._review_this_game()
        elif has_last:
            self._review_last_game()
        else:
            text = self.tr("No move has been made yet. Past games are in the statistics.")
            self.messages.say(text)

    def _review_this_game(self) -> None:
        self.review.open(self.model.record)

    def _review_last_game(self) -> None:
        if self.review.last_ended:
            self.review.open(self.review.last_ended)

    def _show(self) -> None:
        self.menus.refresh()
        if self.review.hindsight and self.model.is_viewing:
            self._show_review(self.review.hindsight)
        elif self._panels:
            self._close_panels(self._panels)

    def _open_panels(self) -> tuple[ReviewPanel, ReviewSheet]:
        if self._panels is None:
            panel, sheet = ReviewPanel(self.review), ReviewSheet(self.review)
            self._panels = panel, sheet
            self.window.add_panel(panel, Qt.Edge.BottomEdge)
            self.window.add_panel(sheet, Qt.Edge.RightEdge)
            panel.show()
            sheet.show()
            self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.table.installEventFilter(self)
            panel.setFocus()
        return self._panels

    def _close_panels(self, panels: tuple[ReviewPanel, ReviewSheet]) -> None:
        self._panels = None
        self._said = self._to_say = ()
        self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table.removeEventFilter(self)
        self.table.setFocus()
        for panel in panels:
            panel.hide()
            panel.deleteLater()

    def _key(self, commentary: Commentary) -> str:
        if len(commentary.marks) < 2:
            return ""
        return self.tr("The dotted mark is your move, and the solid one is the better move.")

    def _show_review(self, hindsight: Hindsight) -> None:
        panel, sheet = self._open_panels()
        game, review = self.model.game, self.review
        commentary = comment(review, hindsight, game, self.model.auto_lift)
        panel.show_review(hindsight, game, commentary)
        sheet.show_review(hindsight, review.cursor)
        if commentary != self._commentary:
            self._commentary = commentary
            self.table.mark(*commentary.marks)
            self.table.mark_cards((commentary.stuck,) if commentary.stuck else ())
            self.messages.say(commentary.hindsight or self._key(commentary), announce=False)
        verdict = f"{verdict_name(hindsight.verdicts.at(game.cursor))}." * (review.fork is None)
        on_move = (verdict, commentary.heading, commentary.text, commentary.hindsight)
        self._to_say = (f"{panel.place}.", *on_move, *sheet.spoken_parts)
        self._speaking.start()

    def _speak(self) -> None:
        """Once the review has settled, say what is new. On another move, all about that is."""
        said, self._said = self._said, self._to_say
        if said[:1] != self._said[:1]:
            said = said[-2:]
        if text := " ".join(part for part in self._said if part and part not in said):
            self.table.announce(text)
