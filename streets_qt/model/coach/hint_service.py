"""Hints: from a winning line where one is found, and from a fair plan otherwise."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.game import CardNeededError
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid
from streets_qt.model.coach.advice import Advice, Basis, like_actions
from streets_qt.model.coach.effort import HARD_LOOK, LOOK, SHORT_LOOK, Look
from streets_qt.model.coach.findings import Findings
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.proofs import Line, Proofs
from streets_qt.model.coach.worker import Urgency, Worker
from streets_qt.model.game_model import Change, GameModel, How


@dataclass(frozen=True, slots=True)
class _Request:
    """`looks` are the searches for a win that are still to be made."""

    revision: int
    aid: Aid
    looks: tuple[Look, ...]


@dataclass(frozen=True, slots=True)
class _Plan:
    """A fair plan. A fallback stands in for a win that wasn't found, until it runs out."""

    position: Position
    moves: Line
    is_fallback: bool = False


class HintService(QObject):
    """Owns the solver's thread, and lends it to the rest of the coach between hints.

    The winning line (in the findings) and the fair plan are kept apart. Each is followed to its
    end, so hints cannot go in circles, and a fair hint never learns from a look at the stock.

    Signals:
        searching(bool): the answer will take a while; True once the search is the harder one.
        advised(Advice): the answer, which stands until the table changes.
        withdrawn(): the search or the advice no longer stands.
    """

    searching = Signal(bool)
    advised = Signal(object)
    withdrawn = Signal()

    def __init__(self, model: GameModel, findings: Findings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.advice: Advice | None = None
        self._model = model
        self._findings = findings
        self._inquiry = Inquiry(self.worker, Urgency.HINT, self.withdrawn.emit)
        self._request: _Request | None = None
        self._plan: _Plan | None = None
        self._position_if_followed: Position | None = None
        self._searched_in_vain = False
        model.changed.connect(self._follow)
        model.paused_changed.connect(self.withdraw)

    @property
    def can_advise(self) -> bool:
        return self._model.is_playable and not self._model.position.is_won

    @property
    def is_searching(self) -> bool:
        return self._inquiry.is_busy

    def ask(self, aid: Aid = Aid.HINT) -> None:
        """Answer with `advised`: at once while a line or a plan is being followed.

        `aid` is recorded with the answer. `Aid.FAIR_HINT` never looks at a hidden card.
        """
        is_asked = self.is_searching and self._request and self._request.aid is aid
        if is_asked or not self.can_advise:
            return
        self.withdraw()
        # After one vain search, a long wait at every card would make hints a chore.
        looks = (SHORT_LOOK,) if self._searched_in_vain else (LOOK, HARD_LOOK)
        self._pursue(_Request(self._model.revision, aid, looks))

    def play(self) -> bool:
        """Make the hinted move, if a hint stands."""
        hint = self.advice.hint if self.advice else None
        return hint is not None and self._model.play(hint.action, hold=hint.hold)

    def withdraw(self) -> None:
        if self.advice or self.is_searching:
            self._inquiry.cancel()
            self._model.expect((), frozenset())
            self.advice = self._position_if_followed = None
            self.withdrawn.emit()

    def close(self) -> None:
        self.worker.close()

    def _pursue(self, request: _Request) -> None:
        """Take the next step towards an answer: a search for a win, a plan, or the advice."""
        self._request = request
        basis, proofs, cursor = self._basis(request), self._findings.proofs, self._model.game.cursor
        plan = self._plan if self._plan and self._plan.position == self._model.position else None
        if request.looks and self._is_worth_a_look(basis, plan):
            self._inquiry.start(self._findings.search(request.looks[0]), self._looked)
            self.searching.emit(request.looks[0] == HARD_LOOK)
        elif basis is Basis.WINNING_LINE:
            self._searched_in_vain = False
            self._advise(request, basis, proofs.line_from(cursor))
        elif plan is None:
            self._make_plan()
        else:
            if basis is Basis.NO_WIN_FOUND:
                self._plan, self._searched_in_vain = replace(plan, is_fallback=True), True
            self._advise(request, basis, plan.moves)

    def _basis(self, request: _Request) -> Basis:
        proofs, cursor = self._findings.proofs, self._model.game.cursor
        if request.aid is Aid.FAIR_HINT:
            return Basis.ASKED_FAIR
        if self._model.position.unknown:
            return Basis.CARDS_UNKNOWN
        if proofs.is_winnable(cursor):
            return Basis.WINNING_LINE
        return Basis.PROVEN_LOST if proofs.is_lost(cursor) else Basis.NO_WIN_FOUND

    def _is_worth_a_look(self, basis: Basis, plan: _Plan | None) -> bool:
        if basis is Basis.WINNING_LINE:
            # A win by way of undone turns is a last resort: it has the player's detours in it.
            return self._model.game.cursor not in self._findings.proofs.lines
        return basis is Basis.NO_WIN_FOUND and not (plan and plan.is_fallback)

    def _looked(self, proofs: Proofs) -> None:
        self._findings.learn(proofs)
        if request := self._current_request():
            is_decided = proofs.is_decided(proofs.game.cursor)
            self._pursue(replace(request, looks=() if is_decided else request.looks[1:]))

    def _make_plan(self) -> None:
        from streets_qt.solver import fair_plan

        position = self._model.position
        seen = Observation(position)
        self._inquiry.start(
            lambda cancel: _Plan(position, fair_plan(seen, cancel=cancel)), self._planned
        )

    def _planned(self, plan: _Plan) -> None:
        self._plan = plan
        if request := self._current_request():
            self._pursue(request)

    def _current_request(self) -> _Request | None:
        request = self._request
        return request if request and request.revision == self._model.revision else None

    def _advise(self, request: _Request, basis: Basis, line: Line) -> None:
        from streets_qt.solver.hints import next_hint

        game, setting = self._model.game, self._model.auto_lift
        hint = next_hint(game.position, game.held, line, setting) if line else None
        self.advice = Advice(request.revision, game.position, basis, hint)
        if hint:
            self._model.expect(like_actions(game.position, hint.action), hint.hold)
            try:
                after = game.play(hint.action, setting, hold=hint.hold)
                self._position_if_followed = after.position
            except CardNeededError:
                self._position_if_followed = None
        self._model.note_aid(request.aid)
        self.advised.emit(self.advice)

    def _follow(self, change: Change) -> None:
        """Carry the line or the plan forward if the hint was taken, by Enter or by hand."""
        advice, game = self.advice, self._model.game
        was_taken = change.turn is not None and game.position == self._position_if_followed
        self.withdraw()
        if change.how is not How.TURN:
            self._searched_in_vain = False
        if not (was_taken and advice and advice.hint and advice.hint.rest):
            return
        if advice.basis is Basis.WINNING_LINE:
            self._findings.learn(self._findings.proofs.with_win(game.cursor, advice.hint.rest))
        elif self._plan:
            self._plan = replace(self._plan, position=game.position, moves=advice.hint.rest)
