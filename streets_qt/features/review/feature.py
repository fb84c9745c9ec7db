"""Review Game: choosing the game, and keeping the review's words, lists and marks up to date."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent

from streets_qt.coach.turning_point import Conclusion, Hindsight
from streets_qt.engine.variations import write_with_branches
from streets_qt.features.review.commentary import Commentary, comment
from streets_qt.features.review.panel import ReviewPanel
from streets_qt.features.review.review import Review
from streets_qt.features.review.sheet import ReviewSheet
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change
from streets_qt.model.open_games import random_deal_number
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.coach_panel import Remark
from streets_qt.ui.dialogs import ask_for_file, save_text
from streets_qt.ui.feature import Feature
from streets_qt.ui.verdict_label import verdict_name
from streets_qt.ui.widgets import is_escape

_A_NOTCH: Final = 120
"""The wheel's angle comes in eighths of a degree, and a notch is fifteen degrees."""


class ReviewFeature(Feature):
    """Speaks in the coach's panel for as long as a review is open.

    The review itself belongs to the session, so that it stays open through a change of language.
    A click on the table leaves the arrow keys with the timeline. Tab still reaches the table.
    """

    def set_up(self) -> None:
        self.review = review = self.session.findChild(Review) or Review(self.session)
        self._panels: tuple[ReviewPanel, ReviewSheet] | None = None
        self._said: tuple[str, ...] = ()
        self._to_say: tuple[str, ...] = ()
        self._wheel_angle = 0
        self._stand_in = self._status_said = ""
        self._speaking = QTimer(self, singleShot=True)
        self._speaking.timeout.connect(self._speak)
        self._add_commands()
        self._add_offers()
        self.menus["hint"].triggered.connect(partial(self._ask_for_hint, is_fair=False))
        self.menus["fair-hint"].triggered.connect(partial(self._ask_for_hint, is_fair=True))
        self.table.hint_accepted.connect(review.follow_the_mark)
        review.changed.connect(self._show)

    def take(self, attempt: Attempt) -> bool:
        if self.review.record and not self.review.try_action(attempt.action, attempt.hold_unsafe):
            self.messages.say(self.tr("A try cannot turn up a card that was unknown here."))
        return self.review.record is not None

    def follow(self, change: Change) -> None:
        self.review.follow()

    def refresh(self) -> None:
        self.messages.withdraw("review-is-an-aid")
        self._status_said = ""
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel steps through the game. Esc at the table hands the keys to the timeline."""
        if isinstance(event, QWheelEvent):
            notches = int((angle := self._wheel_angle - event.angleDelta().y()) / _A_NOTCH)
            self._wheel_angle = angle - notches * _A_NOTCH
            if notches:
                self.review.step(notches)
            return True
        if watched is self.table and is_escape(event):
            self._open_panels()[0].setFocus()
            return not self.table.is_holding_cards
        return False

    def _add_commands(self) -> None:
        review, model, add = self.review, self.model, self.menus.review.add
        command = add(
            "review", self.tr("&Review Game"), self._choose, "Ctrl+E", picture=Icon.REVIEW
        )
        command.setIconText(self.tr("Review"))
        command.enable_when(lambda: review.record is None)
        command = add("give-up", self.tr("&Give Up and Review"), self._give_up, "Ctrl+Shift+E")
        command.enable_when(
            lambda: model.is_playable and model.record.is_in_progress and not model.is_side_game
        )
        add = self.menus.answers.add
        command = add("next-mistake", self.tr("Next Mistake"), review.go_to_next_mistake, "N")
        command.enable_when(lambda: bool(review.record and review.annotations.mistakes))
        text, add_switch = self.tr("Bookmark This Position"), self.menus.answers.add_switch
        command = add_switch("bookmark", text, lambda _: review.switch_bookmark(), "Ctrl+B")
        command.setIcon(icon(Icon.BOOKMARK))
        command.enable_when(lambda: review.record is not None)
        text = self.tr("Export the Game with My Lines…")
        command = add("export-review", text, self._export, "Ctrl+Shift+X", picture=Icon.EXPORT)
        command.enable_when(lambda: review.record is not None)

    def _add_offers(self) -> None:
        review, offer = self.review, self.offer
        self._anyway = offer(self.tr("Review It Anyway"), lambda: review.open(self.model.record))
        self._last = offer(self.tr("Review the Last Game"), review.open_last_ended)
        self._close = offer(self.tr("Close Review"), review.close)
        self._first_moment = offer(self.tr("First Key Moment"), review.go_to_first_moment)
        self._win = offer(self.tr("Show the Win"), review.follow_last_win)
        self._stop = offer(self.tr("Stop"), review.stop_analysing)
        self._analyse = offer(self.tr("Analyse"), review.analyse)
        self._longer = offer(self.tr("Search Longer"), review.analyse)
        self._better = offer(self.tr("Show the Better Plan"), review.follow_the_mark)
        self._play_hint = offer(self.tr("Play It"), review.follow_the_mark)
        self._return = offer(self.tr("Back to the Game"), review.return_to_game)
        self._play_on = offer(self.tr("Play On from Here"), review.play_on)

    def _choose(self) -> None:
        """Choose the game on the table, or before its first move the one that has just ended."""
        record, has_last = self.model.record, self.review.last_ended is not None
        if record.is_started and self.review.would_be_first_aid(record):
            text = self.tr("This game isn’t over, so a review would count as an aid.")
            offers = [self.menus["give-up"]] * self.menus["give-up"].isEnabled()
            self.messages.notify(
                "review-is-an-aid", text, [*offers, self._anyway, *[self._last] * has_last]
            )
        elif record.is_started or record.moves:
            self.review.open(record)
        elif has_last:
            self.review.open_last_ended()
        else:
            text = self.tr("No move has been made yet. Past games are in the statistics.")
            self.messages.say(text)

    def _give_up(self) -> None:
        """Any deal stands in behind the review, and New Game replaces it afterwards."""
        self.model.deal(self.model.variant, random_deal_number())
        self.review.open_last_ended()
        self._stand_in = self.model.record.id

    def _replace_stand_in(self) -> None:
        stand_in, self._stand_in = self._stand_in, ""
        if self.model.record.id == stand_in and not self.model.is_viewing:
            self.menus["new-game"].trigger()

    def _ask_for_hint(self, *, is_fair: bool) -> None:
        if self.review.record:
            self.review.hints.ask(is_fair=is_fair)

    def _export(self) -> None:
        if (record := self.review.record) is None or self.review.notebook is None:
            return
        if text := write_with_branches(record.line, self.review.notebook.branches):
            title, filters = self.tr("Export the Game"), self.tr("Games (*.txt);;All files (*)")
            name = f"{record.variant.name.split()[0]}-review.txt"
            ask_for_file(self.window, title, filters, partial(self._write, text), name)
        else:
            self.messages.say(self.tr("The cards that you named do not fit this game’s opening."))

    def _write(self, text: str, path: Path) -> None:
        if refusal := save_text(path, text):
            self.messages.notify("export", refusal, warning=True)
        else:
            self.messages.withdraw("export")
            done = self.tr("The game and your lines have been saved as “{file}”.")
            self.messages.say(done.format(file=path.name))

    def _show(self) -> None:
        self.menus.refresh()
        if self.review.hindsight and self.model.is_viewing:
            self._show_review(self.review.hindsight)
        elif self._panels:
            self._close_panels(self._panels)

    def _open_panels(self) -> tuple[ReviewPanel, ReviewSheet]:
        if self._panels is None:
            commands = self.menus["bookmark"], self.menus["export-review"], self._close
            panel, sheet = ReviewPanel(self.review, commands), ReviewSheet(self.review)
            self._panels = panel, sheet
            self.window.add_panel(panel, Qt.Edge.BottomEdge)
            self.panel.set_sheet(sheet)
            panel.show()
            self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            for widget in (self.table, self.table.viewport(), panel.timeline):
                widget.installEventFilter(self)
            panel.setFocus()
        return self._panels

    def _close_panels(self, panels: tuple[ReviewPanel, ReviewSheet]) -> None:
        self._panels = None
        self._said = self._to_say = ()
        self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for widget in (self.table, self.table.viewport()):
            widget.removeEventFilter(self)
        self.table.setFocus()
        for panel in panels:
            panel.hide()
            panel.deleteLater()
        self.panel.withdraw(self)
        self.panel.set_sheet(None)
        QTimer.singleShot(0, self, self._replace_stand_in)

    def _show_review(self, hindsight: Hindsight) -> None:
        panel, sheet = self._open_panels()
        game, review = self.model.game, self.review
        said = comment(review, hindsight, game, self.model.auto_lift)
        panel.show_review(hindsight)
        sheet.show_review()
        self.menus["bookmark"].setChecked(review.has_bookmark)
        self.table.mark(*said.marks)
        text, offers = "\n".join(filter(None, (said.text, said.hindsight))), self._offers(hindsight)
        had_focus = self.window.focusWidget()
        remark = Remark(said.heading, said.point, text, offers, cards=said.cards)
        self.panel.say(self, remark, announce=False)
        if self.window.focusWidget() is not had_focus:
            panel.setFocus()
        if (status := self._status(said)) != self._status_said:
            self._status_said = status
            self.messages.say(status, announce=False)
        is_in_game = review.fork is None and not review.is_at_summary
        verdict = f"{verdict_name(hindsight.verdicts.at(game.cursor))}." * is_in_game
        is_settled = not (review.is_at_summary and review.is_analysing)
        parts = (
            said.heading and f"{said.heading}:",
            said.point,
            said.text,
            said.hindsight * is_settled,
        )
        self._to_say = (f"{panel.place}.", verdict, *parts)
        self._speaking.start()

    def _offers(self, hindsight: Hindsight) -> list[QAction]:
        review = self.review
        if review.hints.advice:
            return [self._play_hint] * bool(review.hints.advice.hint)
        if review.is_at_summary:
            offers = [self._first_moment] * bool(review.moments and review.report.is_complete)
            return offers + [self._win] * hindsight.has_win_to_show + self._go_on(hindsight)
        offers = [self._return] if review.fork is not None else [self.menus["next-mistake"]]
        offers += [self._better] * bool(review.better_plan)
        return offers + [self._play_on] * (not self.model.position.is_won)

    def _go_on(self, hindsight: Hindsight) -> list[QAction]:
        if self.review.is_analysing:
            return [self._stop]
        is_settled = hindsight.progress == 1 or hindsight.conclusion is Conclusion.WON
        if not (is_settled and self.review.report.is_complete):
            return [self._analyse]
        return [self._longer] * hindsight.has_open_question

    def _status(self, said: Commentary) -> str:
        if self.review.is_analysing and self.review.is_at_summary:
            return self.tr("Analysing: {percent}%").format(
                percent=round(100 * self.review.progress)
            )
        if len(said.marks) < 2:
            return ""
        return self.tr("The dotted mark is your move, and the solid one is the better move.")

    def _speak(self) -> None:
        """Once the review has settled, say what is new. On another move, all about that is."""
        said, self._said = self._said, self._to_say
        if said[:1] != self._said[:1]:
            said = ()
        if text := " ".join(part for part in self._said if part and part not in said):
            self.table.announce(text)
