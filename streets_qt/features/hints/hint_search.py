"""Running the searches for a hint, and keeping to the line that they found."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.hints import Advice, Basis, advice_along
from streets_qt.coach.time_limits import LONG, NORMAL, SHORT, TimeLimit
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.draws import drawn_to
from streets_qt.engine.game import CardNeededError
from streets_qt.engine.moves import Line, Move, Pile, Zone
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid
from streets_qt.engine.text.positions import write_position
from streets_qt.model.game_model import Change, ChangeKind
from streets_qt.model.solver_thread import Priority
from streets_qt.solver.fair.plans import fair_plan
from streets_qt.ui.feature import Feature


@dataclass(frozen=True, slots=True)
class _Plan:
    """A fair plan. A fallback stands in for a win that wasn't found, until it runs out."""

    position: Position
    moves: Line
    is_fallback: bool = False


class HintSearch(QObject):
    """Answers a request for a hint, and keeps the answer until the table changes.

    The winning line, which is among the verdicts, and the fair plan are kept apart. Each is
    followed to its end, so hints cannot go in circles, and a fair hint never learns from a look at
    the stock.

    Signals:
        searching(bool): the answer will take a while; True once the search is the longer one.
        advised(Advice): the answer.
        left_open(): a hint has been given, but its searches settled nothing.
        withdrawn(): the search or the advice no longer stands.
    """

    searching = Signal(bool)
    advised = Signal(object)
    left_open = Signal()
    withdrawn = Signal()

    def __init__(self, feature: Feature) -> None:
        super().__init__(feature)
        self.advice: Advice | None = None
        self._model = feature.model
        self._verdicts = feature.session.verdicts
        self._client = feature.solver_client(Priority.HINT, self.withdrawn.emit)
        self._asked = Aid.HINT
        self._plan: _Plan | None = None
        self._position_if_followed: Position | None = None
        self._rest: Line = ()  # Of the line, if the last change followed it.
        self._last_search_failed = False

    @property
    def is_searching(self) -> bool:
        return self._client.is_busy

    def ask(self, aid: Aid = Aid.HINT) -> None:
        """Answer with `advised`: at once while a line or a plan is being followed.

        `aid` is recorded with the answer. `Aid.FAIR_HINT` never looks at a hidden card.
        """
        if (self.is_searching and self._asked is aid) or not self._model.is_in_play:
            return
        self.withdraw()
        self._asked = aid
        # After one search has failed, a long wait at every card would make hints tiresome.
        self._answer([SHORT] if self._last_search_failed else [NORMAL, LONG])

    def choose(self, plan: Line) -> None:
        """Give fair hints by this plan for the position on the table, in place of their own."""
        self.withdraw()
        self._plan = _Plan(self._model.position, plan)
        self.ask(Aid.FAIR_HINT)

    def play(self) -> bool:
        """Make the hinted move, if a hint stands. A hint to draw until a card makes every draw."""
        if not (self.advice and (hint := self.advice.hint)):
            return False
        basis, card = self.advice.basis, hint.draws_to
        while (is_played := self._model.play(hint.action, hold=hint.hold)) and card:
            if not (self._rest and drawn_to(self._model.position, self._rest) == card):
                break
            if (hint := self._expect(basis, self._rest).hint) is None:
                break
        return is_played

    def withdraw(self) -> None:
        if self.advice or self.is_searching:
            self._client.cancel()
            self._model.expect((), frozenset())
            self.advice = self._position_if_followed = None
            self.withdrawn.emit()

    def follow(self, change: Change) -> None:
        """If the hint was taken, by Enter or by hand, its line or plan goes on."""
        advice, rest = self.advice, self._rest_after(change)
        self.withdraw()
        self._rest = rest
        if advice and rest and advice.basis is Basis.WINNING_LINE:
            self._verdicts.add_win(rest)
        elif rest and self._plan:
            self._plan = replace(self._plan, position=self._model.position, moves=rest)
        if change.how is not ChangeKind.TURN:
            self._last_search_failed = False
            self._plan = self._plan and replace(self._plan, is_fallback=False)

    def _rest_after(self, change: Change) -> Line:
        """Give the rest of the line, if the turn was the hinted one but for its empty column."""
        hint, expected = self.advice and self.advice.hint, self._position_if_followed
        if not (change.is_hinted and hint and expected and change.turn and change.turn.action):
            return ()
        hinted, chosen = hint.action.target, change.turn.action.target
        expected, rest = _with_columns_swapped(expected, hint.rest, hinted, chosen)
        return rest if write_position(expected) == write_position(self._model.position) else ()

    def _answer(self, limits: list[TimeLimit]) -> None:
        """Take the next step: a search for a win while `limits` remain, a plan, or the advice."""
        verdicts, position = self._verdicts.current, self._model.position
        basis = Basis.of(position, None if self._asked is Aid.FAIR_HINT else verdicts.at_cursor)
        plan = self._plan if self._plan and self._plan.position == position else None
        if limits and _is_worth_a_search(basis, verdicts, plan):
            self._search(*limits)
        elif basis is Basis.WINNING_LINE:
            self._last_search_failed = False
            self._advise(basis, verdicts.line_from(verdicts.game.cursor))
        elif plan is None:
            self._make_plan(limits)
        else:
            if basis is Basis.NO_WIN_FOUND:
                self._plan, self._last_search_failed = replace(plan, is_fallback=True), True
                self.left_open.emit()
            self._advise(basis, plan.moves)

    def _search(self, limit: TimeLimit, *later: TimeLimit) -> None:
        def learn(verdicts: Verdicts) -> None:
            self._verdicts.learn(verdicts)
            self._answer([] if verdicts.is_decided(verdicts.game.cursor) else list(later))

        self._client.start(self._verdicts.search(limit), learn)
        self.searching.emit(limit == LONG)

    def _make_plan(self, limits: list[TimeLimit]) -> None:
        position = self._model.position
        seen = Observation(position)

        def keep(moves: Line) -> None:
            self._plan = _Plan(position, moves)
            self._answer(limits)

        self._client.start(lambda cancel: fair_plan(seen, cancel=cancel), keep)

    def _advise(self, basis: Basis, line: Line) -> None:
        self.advised.emit(self._expect(basis, line))

    def _expect(self, basis: Basis, line: Line) -> Advice:
        """Make the first turn of a line the hint that stands, without showing it."""
        game, setting = self._model.game, self._model.auto_lift
        self.advice = advice_along(game, basis, line, setting)
        if hint := self.advice.hint:
            self._model.expect(_like_actions(game.position, hint.action), hint.hold)
            try:
                after = game.play(hint.action, setting, hold=hint.hold)
                self._position_if_followed = after.position
            except CardNeededError:
                self._position_if_followed = None
            self._model.note_aid(self._asked)
        return self.advice


def _is_worth_a_search(basis: Basis, verdicts: Verdicts, plan: _Plan | None) -> bool:
    if basis is Basis.WINNING_LINE:
        # A win by way of undone turns is a last resort: it has the player's detours in it.
        return verdicts.game.cursor not in verdicts.lines
    return basis is Basis.NO_WIN_FOUND and not (plan and plan.is_fallback)


def _like_actions(position: Position, action: Move) -> list[Move]:
    """List the action, and the same into any other empty column, which is as good."""
    if action.target.zone is not Zone.COLUMN or position.cards(action.target):
        return [action]
    empty = (pile for pile in position.column_piles if not position.cards(pile))
    return [replace(action, target=pile) for pile in empty]


def _with_columns_swapped(
    position: Position, line: Line, one: Pile, other: Pile
) -> tuple[Position, Line]:
    """No rule tells one column from another, so the line wins as it did."""
    if one == other:
        return position, line
    swapped = {one: other, other: one}
    order = [swapped.get(pile, pile).slot for pile in position.column_piles]
    columns = tuple(position.columns[slot] for slot in order)
    face_down = tuple(position.face_down[slot] for slot in order)
    moves = (
        replace(m, source=swapped.get(m.source, m.source), target=swapped.get(m.target, m.target))
        for m in line
    )
    return replace(position, columns=columns, face_down=face_down), tuple(moves)
