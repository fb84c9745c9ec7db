"""How likely fair hints are to win from what the player can see, and what other moves give away."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice
from math import inf
from typing import Final, NamedTuple

from streets_qt.engine.actions import actions
from streets_qt.engine.draws import draws_to_the_start, is_free_draw, with_fewest_draws
from streets_qt.engine.lifts import lifts_safely, playable_lifts
from streets_qt.engine.moves import DRAW, Line, Move, Zone
from streets_qt.engine.observation import Observation, shows_a_card, unseen_cards
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Verdict
from streets_qt.solver.budget import Cancel
from streets_qt.solver.fair.calibration import NEVER_SURE, Reading, calibrated
from streets_qt.solver.fair.plans import FAIR_NODES, Planner, search_endgame
from streets_qt.solver.fair.rollouts import (
    Candidate,
    Outcome,
    Rollouts,
    Trial,
    mean_of,
    standard_error,
)

MOST_PLANS: Final = 3

_SHUFFLES_A_ROUND: Final = 8
_SHUFFLES_FOR_A_CHANCE: Final = 48
_SHARE_FOR_A_CHANCE: Final = 20
_SHARE_FOR_A_GAP: Final = 6
"""A chance and a gap each have one part in so many of a plan's nodes."""

_SHUFFLES_FOR_A_GAP: Final = range(16, 129)
_CLEAR: Final = 4
_PRECISE: Final = 0.003
"""A gap is measured until it is so many standard errors wide, or the error is this small."""

_MOST_BUILDS: Final = 10
_SHORT_LOOK: Final = 1200
"""Nobody is measured by a plan of more builds, unless a search of so few nodes finds it."""


class RatedPlan(NamedTuple):
    moves: Line
    chance: float


class Assessment(NamedTuple):
    """`plans` has the fair plan first, and then other ideas.

    It is empty if no move helps, or none was asked for. Only a replayed win has the chance 1, and
    only a proven loss 0.
    """

    chance: float
    plans: tuple[RatedPlan, ...] = ()


class Loss(NamedTuple):
    """What some moves give away: of the `chance`, and of the share of the cards that get `home`.

    `error` is the standard error of the `cost`, which mixes the two.
    """

    chance: float = 0.0
    home: float = 0.0
    error: float = 0.0

    @property
    def cost(self) -> float:
        return Outcome(self.chance, self.home).value


def assess(
    observation: Observation,
    *,
    plans: int = MOST_PLANS,
    nodes: int = FAIR_NODES,
    cancel: Cancel | None = None,
) -> Assessment:
    """Gives the chance and at most so many plans. The chance alone is far quicker."""
    seen, estimator = observation.position, Estimator(nodes, cancel, most_builds=inf)
    chance = estimator.chance(seen)
    if not plans:
        return Assessment(chance)
    if not seen.unknown:
        plan = estimator.hint(seen)
        return Assessment(chance, (RatedPlan(plan, chance),) if plan else ())
    planner = estimator.planner(seen)
    rated = [
        RatedPlan(line, chance - estimator.compare(seen, line)[0].chance)
        for line in islice(planner.other_ideas(), plans - 1)
    ]
    rated = [RatedPlan(planner.plan, chance), *sorted(rated, key=lambda plan: -plan.chance)]
    return Assessment(chance, tuple(rated) if planner.plan else ())


def changes_nothing(seen: Position, move: Move) -> bool:
    """Tells whether a move leaves the chance as it is, since it risks nothing and shows no card."""
    return _risks_nothing(seen, move) and not shows_a_card(seen, seen.after(move))


def gives_nothing_away(seen: Position, moves: Line) -> bool:
    """Tells whether moves are all free draws or safe lifts."""
    along = accumulate(moves, Position.after, initial=seen)
    return all(map(_risks_nothing, along, moves))


def _risks_nothing(seen: Position, move: Move) -> bool:
    return is_free_draw(seen) if move == DRAW else lifts_safely(seen, move)


class Estimator:
    """The one source of chances and losses, for the positions of observations.

    A position is rated as it stands after its safe lifts, with a stock that goes round at its
    start. Moves are rated by where they end. So no figure depends on the order of moves, or on what
    was asked before.
    """

    def __init__(
        self, nodes: int, cancel: Cancel | None, most_builds: float = _MOST_BUILDS
    ) -> None:
        self.nodes, self.cancel = nodes, cancel
        self._most_builds = most_builds
        self._findable_plan = cache(self._new_findable_plan)
        self.planner = cache(lambda seen: Planner(seen, nodes, cancel))
        self.endgame = cache(lambda seen: search_endgame(seen, nodes, cancel))
        self._settled = cache(_settled)
        self._rollouts = cache(self._new_rollouts)
        self._candidate = cache(self._new_candidate)

    def chance(self, seen: Position) -> float:
        if not seen.unknown and (verdict := self.endgame(seen).verdict) is not Verdict.UNKNOWN:
            return float(verdict is Verdict.WINNABLE)
        if seen.unknown and not self.planner(self._settled(seen)[1]).has_a_stop:
            return NEVER_SURE  # Fair hints end here, though that proves nothing.
        return calibrated(seen, self.reading(seen))

    def reading(self, seen: Position) -> Reading:
        """Gives the quick player's chance after the likeliest plan, which needs no race."""
        planner = self.planner(self._settled(seen)[1])
        plan = planner.candidates[0]
        outcome = mean_of(self._sample(planner.rollouts.trials(plan)))
        network = plan.forecast.chance if planner.has_a_stop else outcome.chance
        return Reading(outcome.chance, network, is_unsolved=not seen.unknown)

    def hint(self, seen: Position) -> Line:
        """Gives the plan that `plan_within` does."""
        return (() if seen.unknown else self.endgame(seen).moves) or self.planner(seen).plan

    def plan(self, seen: Position) -> Line:
        """Gives the plan that others are measured by: the safe lifts, and a findable plan."""
        lifts, start = self._settled(seen)
        plan = lifts + self._findable_plan(start)
        if DRAW not in lifts:
            return plan
        before = lifts[: lifts.index(DRAW)]
        return before + with_fewest_draws(seen.after_line(before), plan[len(before) :])

    def compare(self, seen: Position, moves: Line) -> tuple[Loss, Line]:
        """Gives what moves, which show no card but with the last, lose beside `plan`.

        If the last shows none either, the plan that would follow is counted with them, and given.
        The fair hint loses nothing.
        """
        if gives_nothing_away(seen, moves) or self._is_as_plan(seen, moves):
            return Loss(), ()
        after = seen.after_line(moves)
        sequel = () if shows_a_card(seen, after) else self.plan(after)
        loss = self.loss(seen, moves + sequel)
        return Loss() if loss.cost and self._is_hint(seen, moves, sequel) else loss, sequel

    def loss(self, seen: Position, plan: Line) -> Loss:
        """Measures a whole plan against `plan`, on shuffles that did not choose that."""
        if self._is_as_plan(seen, plan):
            return Loss()
        rollouts, gaps, nodes = self._rollouts(seen), [], 0
        best, ours = (self._candidate(seen, each) for each in (self.plan(seen), plan))
        for better, worse in zip(rollouts.trials(best), rollouts.trials(ours), strict=True):
            gaps.append(better.outcome.less(worse.outcome))
            nodes += better.nodes + worse.nodes
            is_spent = len(gaps) > 1 and nodes >= self.nodes // _SHARE_FOR_A_GAP
            if is_spent or (len(gaps) % _SHUFFLES_A_ROUND == 0 and _is_measured(gaps)):
                break
        gap = mean_of(gaps)
        loss = self._calibrated_loss(seen, gap)
        if loss.cost <= 0 or gap.value <= 0:
            return Loss()
        return loss._replace(error=standard_error([g.value for g in gaps]) * loss.cost / gap.value)

    def gain(self, seen: Position, plan: Line, cost: float) -> float:
        """Gives the value that a plan adds to careless moves, or to just drawing if that is better.

        The network judges this, but for a plan with a `cost` it cannot have the best plan's gain.
        """
        planner = self.planner(start := self._settled(seen)[1])
        can_wait = is_free_draw(start)
        baseline = planner.rollouts.careless_outcome(makes_up=can_wait).value
        if start.draws_count and not can_wait:
            baseline = max(baseline, planner.idle.forecast.value)
        best = max(each.forecast.value for each in planner.candidates)
        return max(min(self.forecast(seen, plan).value, best - cost) - baseline, 0)

    def forecast(self, seen: Position, plan: Line) -> Outcome:
        """Gives what the network alone makes of a plan."""
        return self._candidate(seen, plan).forecast

    def static_chance(self, seen: Position) -> float:
        """Gives the chance by the network alone, which is quick enough to ask for every card."""
        return _static_chance(seen, self._rollouts(seen).static_outcome(), len(seen.unknown))

    def next_static_chance(self, seen: Position, moves: Line) -> float:
        """Gives the mean of that over the cards that the last of some moves may show."""
        unseen = len(unseen_cards(seen.after_line(moves)))
        outcomes = list(
            self._rollouts(seen).next_static_outcomes(self._candidate(seen, moves).moves)
        )
        return sum(_static_chance(seen, each, unseen) for each in outcomes) / len(outcomes)

    def short_look_ahead(self, seen: Position) -> tuple[Outcome, float]:
        """Gives what the quick player makes of a position by itself, and the standard error."""
        outcomes = self._sample(Rollouts(seen, self.nodes, self.cancel).trials(None))
        return mean_of(outcomes), standard_error([each.value for each in outcomes])

    def _sample(self, trials: Iterator[Trial]) -> list[Outcome]:
        outcomes, nodes = [], 0
        for trial in islice(trials, _SHUFFLES_FOR_A_CHANCE):
            outcomes.append(trial.outcome)
            nodes += trial.nodes
            if len(outcomes) % _SHUFFLES_A_ROUND == 0 and nodes > self.nodes // _SHARE_FOR_A_CHANCE:
                break
        return outcomes

    def _calibrated_loss(self, seen: Position, gap: Outcome) -> Loss:
        reading = self.reading(seen)
        fall = calibrated(seen, reading) - calibrated(seen, reading.lowered(gap.chance))
        return Loss(max(fall, 0), max(gap.home, 0))

    def _new_findable_plan(self, start: Position) -> Line:
        """Gives the race's early leader, or a short look ahead's plan in place of a very long one.

        Where the likeliest plan is very long already, there is no race.
        """
        planner = self.planner(start)

        def is_long(plan: Line) -> bool:
            builds = sum(action.target.zone is Zone.COLUMN for _, action in actions(start, plan))
            return builds > self._most_builds

        likeliest = planner.candidates[0]
        starts_long = likeliest.effort > self._most_builds and is_long(
            planner.spelled_out(likeliest)
        )
        if not (starts_long or is_long(planner.early_plan)):
            return planner.early_plan
        return Planner(start, min(_SHORT_LOOK, self.nodes), self.cancel).plan or planner.early_plan

    def _new_rollouts(self, seen: Position) -> Rollouts:
        start = self._settled(seen)[1]
        rollouts = self.planner(start).rollouts
        return rollouts if start == seen else Rollouts(seen, self.nodes, self.cancel, rollouts.seed)

    def _is_hint(self, seen: Position, moves: Line, sequel: Line) -> bool:
        """Tells whether moves end as the hint does, from before the safe lifts or after them.

        With no new card to draw, a hint may show none, so they may be several hints in a row.
        """
        keys = {self._key(seen, moves), self._key(seen, moves + sequel)}
        if not seen.unknown.isdisjoint(seen.stock):
            starts = dict.fromkeys((self._settled(seen)[1], seen))
            return any(self.planner(start).race.is_won_by(keys) for start in starts)
        hint, along = self.planner(seen).plan, list(accumulate(moves, Position.after, initial=seen))
        if not hint or self._key(seen, hint) in keys:
            return bool(hint)
        if (end := seen.after_line(hint)) not in along[1:-1]:
            return False
        return self._is_hint(Observation(end).position, moves[along.index(end, 1) :], sequel)

    def _is_as_plan(self, seen: Position, moves: Line) -> bool:
        return self._key(seen, moves) == self._key(seen, self.plan(seen))

    def _key(self, seen: Position, plan: Line) -> int:
        return self._candidate(seen, plan).key

    def _new_candidate(self, seen: Position, plan: Line) -> Candidate:
        return self._rollouts(seen).candidate(_packed(seen, plan))


def _is_measured(gaps: list[Outcome]) -> bool:
    gap, error = mean_of(gaps).value, standard_error([each.value for each in gaps])
    is_clear = error < _PRECISE or gap > _CLEAR * error or gap < -error
    return len(gaps) >= (_SHUFFLES_FOR_A_GAP[0] if is_clear else _SHUFFLES_FOR_A_GAP[-1])


def _static_chance(seen: Position, outcome: Outcome, unseen: int) -> float:
    return calibrated(seen, Reading(outcome.chance, outcome.chance), unseen)


def _settled(seen: Position) -> tuple[Line, Position]:
    """Gives the lifts and then the draws that change nothing, and the position after them."""
    for _, lift in playable_lifts(seen):
        if changes_nothing(seen, lift):
            later, settled = _settled(seen.after(lift))
            return (lift, *later), settled
    draws = draws_to_the_start(seen)
    return draws, Observation(seen.after_line(draws)).position


def _packed(seen: Position, moves: Line) -> list[int]:
    """Packs moves as far as their last draw, which a rollout makes for itself."""
    ends_by_drawing = moves[-1:] == (DRAW,) and bool(seen.after_line(moves[:-1]).stock)
    steps = actions(seen, moves[:-1] if ends_by_drawing else moves)
    return [packing.pack_action(position, action) for position, action in steps]
