"""Retrying the positions in which the player lost most."""

from collections import deque
from collections.abc import Iterable
from functools import partial

from streets_qt.coach.grades import Judged
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.moves import Line, Move
from streets_qt.engine.observation import Observation
from streets_qt.engine.options import UNLIMITED
from streets_qt.features.practice.exercise import SETTING, Exercise
from streets_qt.model.attempt import Attempt
from streets_qt.model.clock import local_date
from streets_qt.model.game_model import ChangeKind
from streets_qt.model.session import Session
from streets_qt.solver.fair.plans import fair_plan
from streets_qt.storage.practice import Retry, note_retry


class Retries(Exercise):
    """A plan ends with the move that would show a card, which is judged and not played.

    With no unseen card to draw, it also ends once a card has gone home and the old move is no
    longer there to make, unless the stock goes round and a card has yet to be turned up. The first
    try at a position is the one that is stored. One that is missed also joins the end of the queue,
    once.
    """

    def __init__(self, session: Session, due: Iterable[Retry]) -> None:
        super().__init__(session)
        self.waiting = deque(due)
        self.retry = self.waiting[0]
        self.answer: Judged | None = None
        self.last_action: Move | None = None
        self._passed: dict[Retry, bool] = {}

    @property
    def is_passed(self) -> bool:
        return bool(self.answer and not self.answer.judgement.grade.is_bad)

    @property
    def comes_back(self) -> bool:
        return not self._passed.get(self.retry, True)

    @property
    def ends_with_a_draw(self) -> bool:
        position = self.retry.position
        return not position.unknown.isdisjoint(position.stock)

    @property
    def ends_with_a_lift(self) -> bool:
        position = self.retry.position
        can_dig = position.can_draw and position.variant.passes == UNLIMITED and position.unknown
        return not (self.ends_with_a_draw or can_dig)

    def next(self) -> None:
        if self.waiting:
            self.retry = self.waiting.popleft()
            self.try_again()

    def try_again(self) -> None:
        self._show(Game(self.retry.position))

    def take(self, action: Move) -> None:
        """After an answer, the table waits for an undo or another position."""
        if self.answer or self.last_action:
            self._refuse()
            return
        try:
            game = self.game.play(
                action, SETTING, hold=self.hint.hold if self.hint else frozenset()
            )
        except CardNeededError:
            self.stop()
            self.last_action = action
            self._judge(
                self.game.moves_played + Attempt(action).moves(self.game, SETTING), is_over=True
            )
        else:
            self._show(game, ChangeKind.TURN)

    def help(self) -> None:
        if self.answer or self.last_action:
            self.try_again()
        self._note(is_passed=False)
        seen = Observation(self.game.position)
        self._client.start(lambda cancel: fair_plan(seen, cancel=cancel), self._give_hint)
        self.changed.emit()

    def follow(self) -> None:
        super().follow()
        self.answer = self.last_action = None
        start = self.retry.position
        has_gained = self.game.position.cards_home > start.cards_home
        is_over = self.ends_with_a_lift and has_gained and not self._could_repeat_the_mistake()
        if self.game.cursor and (is_over or not start.unknown):
            self._judge(self.game.moves_played, is_over=is_over)

    def _could_repeat_the_mistake(self) -> bool:
        start, move, position = self.retry.position, self.retry.played[0], self.game.position
        return not position.refusal(move) and position.moved_cards(move) == start.moved_cards(move)

    def _judge(self, moves: Line, *, is_over: bool) -> None:
        judge = partial(self._session.grades.judge, self.retry.game_id, self.retry.position)
        self._client.start(partial(judge, moves, 0), partial(self._learn, is_over))
        self.changed.emit()

    def _learn(self, is_over: bool, answer: Judged) -> None:
        if is_over or answer.judgement.grade.is_bad:
            self.answer = answer
            self._note(is_passed=self.is_passed)
        self.changed.emit()

    def _note(self, *, is_passed: bool) -> None:
        if self.retry not in self._passed:
            self._passed[self.retry] = is_passed
            note = partial(note_retry, retry=self.retry, is_passed=is_passed, today=local_date())
            self._session.archive.keep(note)
            if not is_passed:
                self.waiting.append(self.retry)
