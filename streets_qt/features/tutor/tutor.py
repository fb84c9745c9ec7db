"""Judging the player's own moves as they are made: What About My Move, and the tutor."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.annotations import better_line
from streets_qt.coach.grades import Grade, Judged, decisions_of
from streets_qt.coach.grading import judge_moves
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.actions import carry_refusal, spell_out
from streets_qt.engine.game import CardNeededError, Game, Turn
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.observation import shows_a_card, unseen_cards, until_unseen
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import Change, ChangeKind, GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver import Cancel

TUTOR: Final = Key("coach/tutor", False)


@dataclass(frozen=True, slots=True)
class _Request:
    """An action that the player has made, but that has not been played."""

    action: Move
    hold_unsafe: bool

    def cards(self, position: Position) -> Cards | None:
        """Those that it would take up there, or None if it is not legal. A draw takes none."""
        if carry_refusal(position, self.action):
            return None
        return () if self.action == DRAW else position.moved_cards(self.action)

    def moves(self, model: GameModel) -> Line:
        """With the lifts that would follow, as far as a card that they would show."""
        try:
            game = model.game.play(self.action, model.auto_lift, hold_unsafe=self.hold_unsafe)
        except CardNeededError:
            return until_unseen(model.position, spell_out(model.position, self.action))
        return until_unseen(model.position, game.turns[-1].moves)

    def play(self, model: GameModel) -> bool:
        return model.play(self.action, hold_unsafe=self.hold_unsafe)


class WhatAbout(QObject):
    """Once asked, it takes the player's actions instead of the game, and judges each.

    Signals:
        changed(): `is_asked`, `action` or `answer` is different.
    """

    changed = Signal()

    def __init__(self, model: GameModel, thread: SolverThread, budgets: Budgets) -> None:
        super().__init__()
        self.is_asked = False
        self.answer: Judged | None = None
        self._model = model
        self._budgets = budgets
        self._client = SolverClient(thread, Priority.HINT, self.end)
        self._request: _Request | None = None

    @property
    def action(self) -> Move | None:
        return self._request.action if self._request else None

    def ask(self) -> None:
        self.end()
        self.is_asked = True
        self.changed.emit()

    def consider(self, action: Move, hold_unsafe: bool) -> None:
        self._request, self.answer = _Request(action, hold_unsafe), None
        position, moves = self._model.position, self._request.moves(self._model)
        nodes = self._budgets.fair_nodes
        self._client.start(
            lambda cancel: judge_moves(position, moves, 0, nodes, cancel), self._answer
        )
        self.changed.emit()

    def play(self) -> None:
        """Make the move that was asked about."""
        if self._request:
            self._request.play(self._model)

    def end(self) -> None:
        if self.is_asked:
            self._client.cancel()
            self.is_asked, self.answer, self._request = False, None, None
            self.changed.emit()

    def _answer(self, answer: Judged) -> None:
        self.answer = answer
        self._model.note_aid(Aid.FAIR_HINT)
        self.changed.emit()


class Tutor(QObject):
    """While it is on, an action that would show a card waits until its decision has been judged.

    Actions that come meanwhile wait behind it. With every card seen nothing waits, and a blunder is
    told just after it is made. Moves that followed a hint are never judged.

    Signals:
        changed(): `warning` is different.
        taken_back(tuple): a blunder has been undone, and these moves are the better plan.
    """

    changed = Signal()
    taken_back = Signal(object)

    def __init__(
        self, model: GameModel, settings: Settings, thread: SolverThread, budgets: Budgets
    ) -> None:
        super().__init__()
        self.warning: Judged | None = None
        self._model = model
        self._settings = settings
        self._budgets = budgets
        self._client = SolverClient(thread, Priority.HINT, self.play_on)
        self._waiting: _Request | None = None
        self._behind: list[tuple[_Request, Cards | None]] = []
        self._first_unjudged: int | None = None
        self._hinted: tuple[Turn, ...] = ()

    @property
    def is_on(self) -> bool:
        return self._settings.get(TUTOR)

    def switch(self, is_on: bool) -> None:
        self._settings.set(TUTOR, is_on)
        self.dismiss()

    def play(self, action: Move, hold_unsafe: bool) -> None:
        """To repeat the action that was warned of is to insist on it."""
        request, model = _Request(action, hold_unsafe), self._model
        if self._waiting and self._client.is_busy:
            self._behind.append((request, request.cards(model.position)))
        elif not self.is_on or (self.warning and request == self._waiting):
            request.play(model)
        else:
            model.note_aid(Aid.TUTOR)
            self._hold_or_play(request)

    def play_on(self) -> None:
        """An action that waited behind is left out if it would now take other cards."""
        request, behind = self._waiting, self._behind
        self.dismiss()
        if request and request.play(self._model):
            for later, cards in behind:
                if later.cards(self._model.position) == cards:
                    self.play(later.action, later.hold_unsafe)

    def take_back(self) -> None:
        """Undo to where the better plan leaves the game."""
        if warning := self.warning:
            cursor, better = better_line(self._model.game.without_redo(), *warning)
            self.dismiss()
            self._model.go_to(cursor)
            if better:
                self.taken_back.emit(better)

    def dismiss(self) -> None:
        self._client.cancel()
        self._waiting, self._behind, self._first_unjudged = None, [], None
        if self.warning:
            self.warning = None
            self.changed.emit()

    def follow(self, change: Change, *, was_hinted: bool) -> None:
        first, game = self._first_unjudged, self._model.game
        self.dismiss()
        if was_hinted:
            self._hinted = game.turns
        is_played = change.how is ChangeKind.TURN and self._model.is_playable
        if self.is_on and is_played and not (was_hinted or game.position.is_won):
            first = game.cursor - 1 if first is None else first
            if not unseen_cards(game.position_at(first)):
                self._model.note_aid(Aid.TUTOR)
                self._first_unjudged = first
                self._judge(game, (), lambda: game.moves_before(first))

    def _hold_or_play(self, request: _Request) -> None:
        game, moves = self._model.game.without_redo(), request.moves(self._model)
        if not shows_a_card(game.position, game.position.after_line(moves)):
            request.play(self._model)
        else:
            self.dismiss()
            self._waiting = request
            hinted = len(self._hinted) * (game.turns[: len(self._hinted)] == self._hinted)
            least = game.moves_before(hinted)
            self._judge(game, moves, lambda: max(least, *(each.at for each in decisions_of(game))))

    def _judge(self, game: Game, further: Line, first_move: Callable[[], int]) -> None:
        """Judge the game's moves from that one on, and the `further` ones."""
        nodes = self._budgets.fair_nodes

        def search(cancel: Cancel) -> Judged:
            steps, at = game.move_by_move(), first_move()
            moves = (*(turn.moves[0] for turn in steps.turns[at:]), *further)
            return judge_moves(steps.position_at(at), moves, at, nodes, cancel)

        self._client.start(search, self._warn_or_play)

    def _warn_or_play(self, answer: Judged) -> None:
        if answer.judgement.grade is Grade.BLUNDER:
            self.warning, self._behind, self._first_unjudged = answer, [], None
            self.changed.emit()
        else:
            self.play_on()
