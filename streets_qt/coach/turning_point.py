"""Finding a game's turning point: its last known win and its first proven loss, by bisection.

The searches are slow, so they are for the solver's thread only.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from typing import Final

from streets_qt.coach.time_limits import NORMAL, PROOF, QUICK, SHORT, Budgets, TimeLimit
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import lifts_safely
from streets_qt.engine.moves import Line
from streets_qt.solver.budget import Cancel, Deadline

_CLOSER_LOOK: Final = TimeLimit(1.5, spare_cores=True)


class Conclusion(Enum):
    """How a game went, as far as is proven."""

    WON = auto()
    WINNABLE_TO_THE_END = auto()
    MOVE_LOST = auto()
    NO_WIN_AFTER_MOVE = auto()
    DEAL_LOST = auto()
    NO_WIN_FOUND = auto()


@dataclass(frozen=True, slots=True)
class FaultyLift:
    """The turn at `cursor` had a win, `line`, up to the moment that `card` was lifted."""

    cursor: int
    card: Card
    line: Line
    is_proven: bool


@dataclass(frozen=True, slots=True)
class CauseOfLoss:
    """The position at `cursor` is lost because the card can never move.

    There is no card if the cause was looked for and none was found.
    """

    cursor: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Hindsight:
    """What has been found out about a game, with every card known.

    `progress` runs from 0 to 1. Until `is_located`, the last win is only the last so far. At
    the end, `cause` is that of the first position that is proven lost.
    """

    verdicts: Verdicts
    progress: float = 0.0
    is_located: bool = False
    lift: FaultyLift | None = None
    cause: CauseOfLoss | None = None

    @property
    def conclusion(self) -> Conclusion:
        verdicts, end = self.verdicts, len(self.verdicts.game.turns)
        if verdicts.game.position_at(end).is_won:
            return Conclusion.WON
        if verdicts.is_winnable(end):
            return Conclusion.WINNABLE_TO_THE_END
        is_proven = verdicts.is_lost(verdicts.last_win + 1)
        if verdicts.lines:
            return Conclusion.MOVE_LOST if is_proven else Conclusion.NO_WIN_AFTER_MOVE
        return Conclusion.DEAL_LOST if is_proven else Conclusion.NO_WIN_FOUND

    @property
    def has_open_question(self) -> bool:
        """Whether a longer search might settle a position that is not known."""
        after = self.verdicts.last_win + 1
        is_open = self.conclusion in (Conclusion.NO_WIN_AFTER_MOVE, Conclusion.NO_WIN_FOUND)
        return is_open and not self.verdicts.game.position_at(after).unknown

    @property
    def has_win_to_show(self) -> bool:
        """Whether a win is known that the player did not make."""
        return bool(self.verdicts.lines) and self.conclusion is not Conclusion.WON

    @property
    def turning_point(self) -> int | None:
        """The cursor of the last position with a known win, in a game that then went wrong."""
        went_wrong = self.conclusion in (Conclusion.MOVE_LOST, Conclusion.NO_WIN_AFTER_MOVE)
        return self.verdicts.last_win if went_wrong and self.is_located else None

    @property
    def lift_at_fault(self) -> FaultyLift | None:
        return self.lift if self.lift and self.lift.cursor == self.turning_point else None


def find_last_win(searcher: Searcher, verdicts: Verdicts) -> Verdicts:
    """Gives the verdicts of a game up to its cursor, with the latest win that can be found."""
    so_far = _Bisection(searcher, verdicts.for_game(verdicts.game.without_redo()))
    for _ in chain(
        so_far.halve_for_wins(QUICK), *map(so_far.retry_for_wins, (SHORT, _CLOSER_LOOK))
    ):
        pass
    if so_far.verdicts.lines or so_far.verdicts.is_lost(0):
        return so_far.verdicts
    return searcher.search(so_far.verdicts, 0, PROOF)


def find_turning_point(
    searcher: Searcher, hindsight: Hindsight, last_limit: TimeLimit = PROOF
) -> Iterator[Hindsight]:
    """Yields ever better answers: the turning point roughly, then closely, its proof and cause."""
    bisection = _Bisection(searcher, hindsight.verdicts)
    questioned = None
    for stage, progress in bisection.stages(last_limit):
        for verdicts in stage:
            # How many searches a stage takes is not known ahead, so each goes part of the way.
            nearer = hindsight.progress + max(progress - hindsight.progress, 0) / 4
            yield (hindsight := replace(hindsight, verdicts=verdicts, progress=nearer))
        reached = max(progress, hindsight.progress)
        yield (hindsight := replace(hindsight, progress=reached, is_located=True))
        if hindsight.turning_point not in (None, questioned):
            questioned = hindsight.turning_point
            yield (hindsight := replace(hindsight, lift=_faulty_lift(searcher, hindsight.verdicts)))
    loss, cause = hindsight.verdicts.loss, hindsight.cause
    if loss is not None and not (cause and cause.cursor == loss and cause.card):
        cause = CauseOfLoss(
            loss, searcher.find_stuck_card(hindsight.verdicts.game.position_at(loss))
        )
    if not searcher.cancel.is_set():
        yield replace(hindsight, cause=cause, progress=1.0)


def hindsight_within(game: Game, seconds: float, cancel: Cancel) -> Hindsight:
    """Finds as much of the turning point as one thread can in that time."""
    searcher = Searcher(Budgets(most_threads=1), Deadline(cancel, seconds))
    bisection = _Bisection(searcher, Verdicts.of(game))
    for _ in chain.from_iterable(stage for stage, _ in bisection.stages(TimeLimit(seconds / 2))):
        pass
    return Hindsight(bisection.verdicts, is_located=True)


@dataclass(slots=True)
class _Bisection:
    """Each pass is a generator that yields `verdicts` whenever they may have grown.

    A search that fails proves nothing, so a pass only presumes that wins end there. The last passes
    search longer at the first position left without a win, and stride on if they find one.
    """

    searcher: Searcher
    verdicts: Verdicts

    def stages(self, last_limit: TimeLimit) -> tuple[tuple[Iterator[Verdicts], float], ...]:
        """Gives each pass in its turn, with the share of the work that is done after it."""
        return (
            (self.halve_for_wins(QUICK), 0.1),
            (self.halve_for_losses(QUICK), 0.15),
            (self.halve_for_wins(SHORT), 0.2),
            (self.retry_for_wins(_CLOSER_LOOK), 0.3),
            (self.retry_for_wins(last_limit), 0.7),
            (self.halve_for_losses(NORMAL), 0.85),
        )

    def halve_for_wins(self, limit: TimeLimit) -> Iterator[Verdicts]:
        """Start at the end, where one win would settle the whole game, and bisect from there."""
        end = len(self.verdicts.game.turns)
        if not self.verdicts.is_decided(end):
            yield self._search(end, limit)
        yield from self._push_wins(limit, stride=end + 1, ceiling=end)

    def retry_for_wins(self, limit: TimeLimit) -> Iterator[Verdicts]:
        """Only the first open position is worth a long search. Its win leads quickly to others."""
        while self._goes_on(floor := self._floor, self.verdicts.first_loss):
            yield self._search(floor + 1, limit)
            if not self.verdicts.is_winnable(floor + 1):
                return
            yield from self._push_wins(QUICK, stride=1, ceiling=self.verdicts.first_loss)

    def halve_for_losses(self, limit: TimeLimit) -> Iterator[Verdicts]:
        """Losses are easier to prove the later they are, so those proven make up the tail."""
        floor = self._floor
        while self._goes_on(floor, self.verdicts.first_loss):
            cursor = (floor + self.verdicts.first_loss) // 2
            yield self._search(cursor, limit)
            if not self.verdicts.is_lost(cursor):
                floor = cursor

    @property
    def _floor(self) -> int:
        """The last cursor that needs no search: it has a win, or cards that nobody knows."""
        game = self.verdicts.game
        blind = sum(bool(game.position_at(n).unknown) for n in range(len(game.turns) + 1))
        return max(self.verdicts.last_win, blind - 1)

    def _push_wins(self, limit: TimeLimit, stride: int, ceiling: int) -> Iterator[Verdicts]:
        while self._goes_on(
            floor := self._floor, ceiling := min(ceiling, self.verdicts.first_loss)
        ):
            cursor = floor + min(stride, (ceiling - floor) // 2)
            yield self._search(cursor, limit)
            if not self.verdicts.is_winnable(cursor):
                ceiling = cursor
                continue
            stride *= 2
            if cursor + 1 == ceiling and self._rejoins(ceiling):
                ceiling, stride = self.verdicts.first_loss, 1
                yield self.verdicts

    def _rejoins(self, cursor: int) -> bool:
        """Tells whether a line just found mends a position that its own search failed on."""
        if not self.verdicts.is_decided(cursor):
            self.verdicts = self.searcher.rejoin(self.verdicts, cursor)
        return self.verdicts.is_winnable(cursor)

    def _goes_on(self, floor: int, ceiling: int) -> bool:
        return ceiling - floor > 1 and not self.searcher.cancel.is_set()

    def _search(self, cursor: int, limit: TimeLimit) -> Verdicts:
        self.verdicts = self.searcher.search(self.verdicts, cursor, limit)
        return self.verdicts


def _faulty_lift(searcher: Searcher, verdicts: Verdicts) -> FaultyLift | None:
    """Finds the unsafe lift, in the turn after the last win, that has a win before it only."""
    cursor = verdicts.last_win
    turn = verdicts.game.turns[cursor]
    steps = Verdicts(Game(turn.before, (turn,), 1).move_by_move(), {0: verdicts.lines[cursor]})
    for index in range(turn.own, len(turn.moves)):
        before = steps.game.position_at(index)
        if before.forced_move or lifts_safely(before, turn.moves[index]):
            continue
        if not steps.is_winnable(index):
            steps = searcher.search(steps, index, SHORT)
        if not steps.is_winnable(index):
            return None
        steps = searcher.search(steps, index + 1, SHORT)
        if not steps.is_winnable(index + 1):
            [card] = before.moved_cards(turn.moves[index])
            line = (*turn.moves[:index], *steps.line_from(index))
            return FaultyLift(cursor, card, line, steps.is_lost(index + 1))
    return None
