"""Review Game: choosing the game, and what the table shows and says at each of its positions."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.model.coach.review import Review
from streets_qt.model.coach.turning_point import Hindsight
from streets_qt.model.game_model import GameModel
from streets_qt.solver.next_turn import Hint, next_hint
from streets_qt.solver.words import move_sentence, why_lost
from streets_qt.translation import translate
from streets_qt.ui.features import AddPanel, Feature
from streets_qt.ui.features.review_panel import ReviewPanel
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.table.view import TableView
from streets_qt.ui.verdict_label import verdict_name


class _Commentary(NamedTuple):
    marks: tuple[Mark, ...]
    text: str
    bottleneck: tuple[Card, ...] = ()


class ReviewFeature(Feature):
    """Shows the panel for as long as a review is open."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        add_panel: AddPanel,
        model: GameModel,
        review: Review,
    ) -> None:
        super().__init__(window)
        self._action = menus["review"]
        self._messages = messages
        self._table = table
        self._add_panel = add_panel
        self._model = model
        self._review = review
        self._panel: ReviewPanel | None = None
        self._commentary: _Commentary | None = None
        self._anyway = self._offer(self.tr("Review It Anyway"), self._review_this_game)
        self._last = self._offer(self.tr("Review the Last Game"), self._review_last_game)
        menus.connect("review", self._choose_game)
        table.input_seen.connect(self._keep_keyboard)
        review.changed.connect(self._show)

    def refresh(self) -> None:
        self._messages.withdraw("review-is-an-aid")
        self._commentary = None
        self._show()

    def _offer(self, text: str, slot: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(slot)
        return action

    def _choose_game(self) -> None:
        """The game on the table, or before its first move the one that has just ended."""
        record, has_last = self._model.record, self._review.last_ended is not None
        if record.is_started and self._review.would_be_first_aid(record):
            text = self.tr("This game isn’t over, so a review would count as an aid.")
            offers = [self._anyway, self._last] if has_last else [self._anyway]
            self._messages.notify("review-is-an-aid", text, offers)
        elif record.is_started:
            self._review_this_game()
        elif has_last:
            self._review_last_game()
        else:
            text = self.tr("No move has been made yet. Past games are in the statistics.")
            self._messages.say(text)

    def _review_this_game(self) -> None:
        self._review.open(self._model.record)

    def _review_last_game(self) -> None:
        if self._review.last_ended:
            self._review.open(self._review.last_ended)

    def _keep_keyboard(self) -> None:
        """A click on the table, where nothing can be played, must not silence the arrow keys."""
        if self._panel and self._review.hindsight:
            self._panel.setFocus()

    def _show(self) -> None:
        hindsight = self._review.hindsight
        self._action.setEnabled(hindsight is None)
        if hindsight:
            self._show_hindsight(self._open_panel(), hindsight)
        elif self._panel and not self._panel.isHidden():
            self._table.setFocus()
            self._panel.hide()

    def _open_panel(self) -> ReviewPanel:
        if self._panel is None:
            self._panel = ReviewPanel(self._review)
            self._add_panel(self._panel, Qt.Edge.BottomEdge)
        if self._panel.isHidden():
            self._panel.show()
            self._panel.setFocus()
        return self._panel

    def _show_hindsight(self, panel: ReviewPanel, hindsight: Hindsight) -> None:
        game, summary = self._model.game, panel.summary.text()
        panel.show_hindsight(hindsight)
        panel.show_place(game)
        if panel.summary.text() != summary:
            self._messages.announce(panel.summary.text())
        commentary = _comment(hindsight, game, self._model.auto_lift)
        if commentary != self._commentary:
            self._commentary = commentary
            self._table.mark(*commentary.marks)
            self._table.mark_cards(commentary.bottleneck)
            self._messages.say(commentary.text, announce=False)
            verdict = verdict_name(hindsight.verdicts.at(game.cursor))
            self._messages.announce(f"{verdict}. {commentary.text}")


def _comment(hindsight: Hindsight, game: Game, setting: AutoLift) -> _Commentary:
    """The move played next, with a winning one at the last win. At the first loss, its cause."""
    if (bottleneck := hindsight.bottleneck) and bottleneck.cursor == game.cursor:
        return _Commentary((), why_lost(game.position, bottleneck.cards), bottleneck.cards)
    played = game.turns[game.cursor].action if game.can_redo else None
    marks = [Mark(played, style=MarkStyle.PLAYED)] if played else []
    if played:
        text = translate("Review", "Played: {action}.")
        lines = [text.format(action=words.action(game.position, played))]
    elif game.can_redo:
        lines = [translate("Review", "Next: the lifts at the deal.")]
    else:
        lines = [translate("Review", "The game goes no further.")]
    if hint := _winning_move(hindsight, game, setting):
        marks = [mark for mark in marks if mark.action != hint.action]
        marks.append(Mark(hint.action, hint.hold))
        text = translate("Review", "Winning: {move}")
        lines.append(text.format(move=move_sentence(game.position, hint)))
    return _Commentary(tuple(marks), "\n".join(lines))


def _winning_move(hindsight: Hindsight, game: Game, setting: AutoLift) -> Hint | None:
    verdicts = hindsight.verdicts
    if not hindsight.is_located or game.cursor != verdicts.last_win or game.position.is_won:
        return None
    if lift := hindsight.lift_at_fault:
        # Only this setting makes unsafe lifts, whichever is chosen today.
        return next_hint(game.position, game.held, lift.line, AutoLift.ALL)
    return next_hint(game.position, game.held, verdicts.lines[game.cursor], setting)
