"""How likely fair hints are to win from what the player can see, with each of the best plans."""

from functools import cache
from itertools import accumulate
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.actions import actions
from streets_qt.engine.draws import draws_to_the_start, goes_round, is_free_draw, with_fewest_draws
from streets_qt.engine.lifts import lifts_safely, playable_lifts
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.observation import Observation, shows_a_card
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Verdict
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.fair.calibration import calibrated
from streets_qt.solver.fair.odds_shift import shifted
from streets_qt.solver.fair.plans import FAIR_NODES, choose, search_endgame, spelled_out
from streets_qt.solver.fair.rollouts import Rollouts, lead

MOST_PLANS: Final = 3

_MORE_LONG_SHUFFLES: Final = 3
_WORTH_LONG_ROLLOUTS: Final = 0.006

_UNDECIDED_CHANCE: Final = 0.02
"""With every card seen and neither a win nor a proof found, fair hints play on and search again."""


class RatedPlan(NamedTuple):
    moves: Line
    chance: float


class Assessment(NamedTuple):
    """`plans` has the fair plan first. It is empty if no move helps.

    Only a replayed win has the chance 1, and only a proven loss 0. The calibration makes `chance`
    from `rollout_value`.
    """

    chance: float
    plans: tuple[RatedPlan, ...]
    rollout_value: float | None = None


class Comparison(NamedTuple):
    """The chance that some moves give away, its standard error, and the plan taken to follow."""

    loss: float = 0.0
    error: float = 0.0
    sequel: Line = ()


def assess(
    observation: Observation,
    *,
    plans: int = MOST_PLANS,
    nodes: int = FAIR_NODES,
    cancel: Cancel | None = None,
) -> Assessment:
    """Gives the chance and at most so many plans. Each further plan costs as much as the first."""
    seen = observation.position
    if not seen.unknown:
        analysis = search_endgame(seen, nodes, cancel)
        chance, plan = endgame_chance(analysis.verdict), analysis.moves
        plan = plan or choose(seen, nodes, cancel).plan
        return Assessment(chance, (RatedPlan(plan, chance),) if plan else ())
    estimator = Estimator(nodes, cancel)
    chance, choice = estimator.chance(seen), estimator.choose(seen)
    best, *others = choice.candidates
    others.sort(key=lambda plan: -lead(plan.chances, best.chances)[0] if plan.chances else 1)
    lines = dict.fromkeys(spelled_out(seen, plan, cancel) for plan in others[: plans - 1])
    rated = [
        RatedPlan(line, chance - estimator.compare(seen, line).loss)
        for line in lines
        if line not in ((), choice.plan)
    ]
    rated = [RatedPlan(choice.plan, chance), *sorted(rated, key=lambda plan: -plan.chance)]
    return Assessment(chance, tuple(rated) if choice.plan else (), estimator.value(seen))


def endgame_chance(verdict: Verdict) -> float:
    return {Verdict.WINNABLE: 1.0, Verdict.LOST: 0.0}.get(verdict, _UNDECIDED_CHANCE)


def changes_nothing(seen: Position, move: Move) -> bool:
    """Tells whether a move leaves the chance as it is, since it risks nothing and shows no card."""
    return _risks_nothing(seen, move) and not shows_a_card(seen, seen.after(move))


def gives_nothing_away(seen: Position, moves: Line) -> bool:
    """Tells whether moves end with a free draw, and are all such draws or safe lifts."""
    along = accumulate(moves, Position.after, initial=seen)
    return moves[-1:] == (DRAW,) and all(map(_risks_nothing, along, moves))


def _risks_nothing(seen: Position, move: Move) -> bool:
    return is_free_draw(seen) if move == DRAW else lifts_safely(seen, move)


class Estimator:
    """The one source of chances, for positions of observations that have unseen cards.

    A position is rated as it stands after its safe lifts, with a stock that goes round at its
    start. Moves are rated by where they end. So no figure depends on the order of moves, or on what
    was asked before.
    """

    def __init__(self, nodes: int, cancel: Cancel | None) -> None:
        self._nodes = nodes
        self._cancel = cancel
        self.choose = cache(lambda seen: choose(seen, nodes, cancel))
        self._value = cache(self._measure_value)
        self._gaps: dict[tuple[Position, int, bool], tuple[float, float]] = {}

    def value(self, seen: Position) -> float:
        """Gives the mean of the best plan's rollouts."""
        return self._value(_settled(seen)[1])

    def chance(self, seen: Position) -> float:
        return self._calibrated(seen, self.value(seen))

    def plan(self, seen: Position) -> Line:
        """Gives the plan that the chance is of: the safe lifts, and the fair plan after them."""
        lifts, start = _settled(seen)
        plan = lifts + self.choose(start).plan
        if DRAW not in lifts:
            return plan
        before = lifts[: lifts.index(DRAW)]
        return before + with_fewest_draws(seen.after_line(before), plan[len(before) :])

    def compare(self, seen: Position, moves: Line) -> Comparison:
        """Compares moves, which show no card but with the last, with the best plan.

        If the last shows none either, the plan that would follow is counted with them.
        """
        after = seen.after_line(moves)
        if not moves or gives_nothing_away(seen, moves):
            return Comparison()
        if _key(seen, moves) == _key(seen, self.plan(seen)):
            return Comparison()
        sequel = () if shows_a_card(seen, after) else self.plan(after)
        gap, error = self.gap(seen, moves + sequel)
        # With safe lifts still to be made, the fair hint may be another plan, which is as good.
        if gap <= 0 or _key(seen, moves + sequel) == _key(seen, self.choose(seen).plan):
            return Comparison(sequel=sequel)
        if gap > _WORTH_LONG_ROLLOUTS:  # The first shuffles flatter the plan that they chose.
            gap, error = self.gap(seen, moves + sequel, is_long=True)
        loss = self.chance(seen) - self._calibrated(seen, self.value(seen) - gap)
        if gap <= 0 or loss <= 0:
            return Comparison(sequel=sequel)
        return Comparison(loss, loss * error / gap, sequel)

    def gap(self, seen: Position, plan: Line, *, is_long: bool = False) -> tuple[float, float]:
        """Gives how far a plan's rollouts fall behind the best plan's, and the standard error."""
        lifts, start = _settled(seen)
        if (question := (start, _key(seen, plan), is_long)) not in self._gaps:
            self._value(start)  # This brings the best plan up to its shuffles.
            choice = self.choose(start)
            rollouts = Rollouts(seen, self._nodes, choice.rollouts.seed, is_long=is_long)
            best, ours = choice.candidates[0], rollouts.candidate(_packed(seen, plan), 0)
            if is_long:
                best = rollouts.candidate([*_packed(seen, lifts), *best.moves], 0)
                rollouts.try_each(
                    [best, ours], _MORE_LONG_SHUFFLES * rollouts.shuffles, self._meter(1)
                )
            elif ours.key != best.key:
                rollouts.try_each([ours], rollouts.shuffles, self._meter(2))
            is_measured = min(len(best.chances), len(ours.chances)) > 1
            self._gaps[question] = lead(best.chances, ours.chances) if is_measured else (0, 0)
        return self._gaps[question]

    def _measure_value(self, start: Position) -> float:
        """Measures a value, with long rollouts near the end, where fair hints search for a win.

        Where no rollout is won, the network tells a hopeless position from a near miss. It is
        hopeless if even with the whole stock to choose from, the best plan turns up no card.
        """
        plan, (best, *_), rollouts = self.choose(start)
        rollouts.try_each([best], rollouts.shuffles, self._meter(2))
        if rollouts.plays_to_the_end and not all(best.chances):
            longer = Rollouts(start, self._nodes, is_long=True)
            best = longer.candidate(best.moves, 0)
            longer.try_each([best], longer.shuffles, self._meter(1))
        if any(best.chances):
            return fmean(best.chances)
        end = start.after_line(plan)
        if goes_round(start) and not shows_a_card(start, end):
            return 0
        most = 1 / (len(best.chances) + 1)
        return min(rollouts.network_value(best), most) if rollouts.has_network else most / 2

    def _calibrated(self, seen: Position, value: float) -> float:
        return calibrated(seen, shifted(seen, value, self._nodes, self._cancel))

    def _meter(self, divisor: int) -> Meter:
        return Meter(Budget(nodes=self._nodes // divisor + 1), self._cancel)


def _settled(seen: Position) -> tuple[Line, Position]:
    """Gives the lifts and then the draws that change nothing, and the position after them."""
    for _, lift in playable_lifts(seen):
        if changes_nothing(seen, lift):
            later, settled = _settled(seen.after(lift))
            return (lift, *later), settled
    draws = draws_to_the_start(seen)
    return draws, Observation(seen.after_line(draws)).position


def _key(seen: Position, plan: Line) -> int:
    """Gives a number that is equal for plans that end alike."""
    board = packing.new_board(seen, blind=True)
    board.follow(_packed(seen, plan))
    board.update_key()
    return board.key_a


def _packed(seen: Position, moves: Line) -> list[int]:
    """Packs moves as far as their last draw, which a rollout makes for itself."""
    ends_by_drawing = moves[-1:] == (DRAW,) and bool(seen.after_line(moves[:-1]).stock)
    steps = actions(seen, moves[:-1] if ends_by_drawing else moves)
    return [packing.pack_action(position, action) for position, action in steps]
