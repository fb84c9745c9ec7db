"""How likely fair hints are to win from what the player can see, with each of the best plans."""

from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.actions import action_ends, actions
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.observation import Observation, shows_a_card
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Verdict
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.fair.calibration import calibrated
from streets_qt.solver.fair.odds_shift import corrected
from streets_qt.solver.fair.plans import FAIR_NODES, Choice, choose, search_endgame, spelled_out
from streets_qt.solver.fair.rollouts import Candidate, Rollouts, lead

_PLANS_OFFERED: Final = 3
_SHUFFLES: Final = 32
_SHUFFLES_TO_BE_SURE: Final = 96
_WORTH_A_SECOND_OPINION: Final = 0.006
_AS_GOOD: Final = 0.3
"""A plan may stand in for the best if it gives away only this share of what other moves do."""

_MOST_SHARED: Final = 7
"""Actions that the better plan may take over from the player. Each halving costs a fair plan."""

AFTER_A_VAIN_SEARCH: Final = 0.02
"""With every card seen and no win found, fair hints play on and search again."""


class RatedPlan(NamedTuple):
    moves: tuple[Move, ...]
    chance: float


@dataclass(frozen=True, slots=True)
class Assessment:
    """`plans` has the fair plan first. It is empty if no move helps.

    Only a replayed win has the chance 1, and only a proven loss 0. `quick_chance` is the quick
    player's, which the calibration turns into `chance`.
    """

    chance: float
    plans: tuple[RatedPlan, ...]
    quick_chance: float | None = None


@dataclass(frozen=True, slots=True)
class Comparison:
    """The best plan with its chance, and the chance that other moves give away beside it.

    `error` is the standard error of that `loss`. The `sequel` is what was taken to follow them.
    Where the loss is clear, the plan begins with as many of those moves as it can, so the move at
    which they part is the one at fault.
    """

    best: RatedPlan
    loss: float = 0.0
    error: float = 0.0
    sequel: Line = ()


def assess(
    observation: Observation,
    *,
    plans: int = _PLANS_OFFERED,
    nodes: int = FAIR_NODES,
    cancel: Cancel | None = None,
) -> Assessment:
    """The chance, and at most so many plans. The same observation always gives the same answer."""
    seen = observation.position
    if not seen.unknown:
        return _assess_endgame(seen, nodes, cancel)
    choice, meter = choose(seen, nodes, cancel), Meter(Budget(nodes=nodes // 2 + 1), cancel)
    best, *others = choice.candidates
    others.sort(key=lambda plan: -lead(plan.chances, best.chances)[0] if plan.chances else 1)
    others = others[: plans - 1]
    choice.rollouts.try_each([best, *others], _SHUFFLES, meter)
    quick = _quick_chance(seen, choice, nodes, cancel)
    honest = partial(_honest, seen, nodes, cancel)
    chance = honest(quick)
    rated = []
    for plan in (plan for plan in others if plan.chances):
        behind = max(lead(best.chances, plan.chances)[0], 0)
        rated.append(RatedPlan(spelled_out(seen, plan, cancel), honest(quick - behind)))
    by_moves = {plan.moves: plan for plan in rated if plan.moves not in ((), choice.plan)}
    rated = sorted(by_moves.values(), key=lambda plan: -plan.chance)
    return Assessment(
        chance, (RatedPlan(choice.plan, chance), *rated) if choice.plan else (), quick
    )


def compare(
    observation: Observation, moves: Line, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Comparison:
    """For a position with unseen cards. `moves` show none but with the last.

    If that shows none either, they are judged with the fair plan that would follow them.
    """
    seen = observation.position
    choice, meter = choose(seen, nodes, cancel), Meter(Budget(nodes=nodes // 2 + 1), cancel)
    after = seen.after_line(moves)
    is_unfinished = bool(moves) and not shows_a_card(seen, after)
    sequel = choose(after, nodes, cancel).plan if is_unfinished else ()
    best = choice.candidates[0]
    ours = choice.rollouts.candidate(_packed(seen, moves + sequel), 0)
    is_same = moves + sequel in ((), choice.plan) or ours.key == best.key
    choice.rollouts.try_each([best] if is_same else [best, ours], _SHUFFLES, meter)
    quick = _quick_chance(seen, choice, nodes, cancel)
    honest = partial(_honest, seen, nodes, cancel)
    rated = RatedPlan(choice.plan, honest(quick))
    if is_same or not ours.chances:
        return Comparison(rated)
    behind, error = lead(best.chances, ours.chances)
    if (at_first := behind) > _WORTH_A_SECOND_OPINION:
        behind, error = _second_opinion(seen, best, ours, nodes, cancel)
        if behind > max(2 * error, _WORTH_A_SECOND_OPINION):
            slack = _AS_GOOD * at_first
            rated = rated._replace(moves=_nearest_plan(seen, moves, choice, slack, nodes, cancel))
    loss = rated.chance - honest(quick - behind) if behind > 0 else 0
    return Comparison(rated, loss, loss * error / behind if loss else 0, sequel)


def _honest(seen: Position, nodes: int, cancel: Cancel | None, quick_chance: float) -> float:
    return calibrated(seen, corrected(seen, quick_chance, nodes, cancel))


def _assess_endgame(seen: Position, nodes: int, cancel: Cancel | None) -> Assessment:
    analysis = search_endgame(seen, nodes, cancel)
    chance = endgame_chance(analysis.verdict)
    plan = analysis.moves or choose(seen, nodes, cancel).plan
    return Assessment(chance, (RatedPlan(plan, chance),) if plan else ())


def endgame_chance(verdict: Verdict) -> float:
    return {Verdict.WINNABLE: 1.0, Verdict.LOST: 0.0}.get(verdict, AFTER_A_VAIN_SEARCH)


def _quick_chance(seen: Position, choice: Choice, nodes: int, cancel: Cancel | None) -> float:
    """Near the end the quick player's losses say little, since fair hints will search for the win.

    Where no shuffle is won, the network tells a hopeless position from a near miss.
    """
    best = choice.candidates[0]
    if choice.rollouts.plays_to_the_end and not all(best.chances):
        rollouts = Rollouts(seen, nodes, second_opinion=True)
        best = rollouts.candidate(best.moves, 0)
        rollouts.try_each([best], _SHUFFLES, Meter(Budget(nodes=nodes), cancel))
    if any(best.chances):
        return fmean(best.chances)
    return min(choice.rollouts.glance(best), 1 / (len(best.chances) + 1))


def _second_opinion(
    seen: Position, best: Candidate, other: Candidate, nodes: int, cancel: Cancel | None
) -> tuple[float, float]:
    """The best plan was chosen for doing well on the first shuffles, so those flatter it."""
    rollouts = Rollouts(seen, nodes, second_opinion=True)
    pair = [rollouts.candidate(plan.moves, 0) for plan in (best, other)]
    rollouts.try_each(pair, _SHUFFLES_TO_BE_SURE, Meter(Budget(nodes=nodes), cancel))
    return lead(pair[0].chances, pair[1].chances) if pair[0].chances[1:] else (0, 0)


def _nearest_plan(
    seen: Position, moves: Line, choice: Choice, slack: float, nodes: int, cancel: Cancel | None
) -> Line:
    """Bisect for the last of the actions after which a plan is within `slack` of the best."""
    best, nearest = choice.candidates[0], choice.plan
    ends = [end for end in action_ends(seen, moves) if end < len(moves)][:_MOST_SHARED]
    while ends:
        middle = len(ends) // 2
        begun = moves[: ends[middle]]
        line = begun + choose(seen.after_line(begun), nodes, cancel).plan
        plan = choice.rollouts.candidate(_packed(seen, line), 0)
        choice.rollouts.try_each([plan], _SHUFFLES, Meter(Budget(nodes=nodes // 2 + 1), cancel))
        if line != begun and plan.chances and lead(best.chances, plan.chances)[0] <= slack:
            nearest, ends = line, ends[middle + 1 :]
        else:
            ends = ends[:middle]
    return nearest


def _packed(seen: Position, moves: Line) -> list[int]:
    """As far as the draw, which the quick player makes."""
    shows_by_draw = moves[-1:] == (DRAW,) and bool(seen.after_line(moves[:-1]).stock)
    steps = actions(seen, moves[:-1] if shows_by_draw else moves)
    return [packing.pack_action(position, action) for position, action in steps]
