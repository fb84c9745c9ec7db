"""Finding positions in which a few moves follow a principle, and all other play is far worse."""

import random
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Final, NamedTuple

from streets_qt.coach.claims import Plan, Play
from streets_qt.coach.grades import STANDARD_ERRORS, Grade, least_cost
from streets_qt.coach.principles import case_for
from streets_qt.coach.reasons import obvious_moves, obvious_plan
from streets_qt.engine import Observation, Position, Variant, deal
from streets_qt.engine.actions import action_ends
from streets_qt.engine.draws import goes_round
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line
from streets_qt.engine.observation import shows_a_card, unseen_cards, with_cards_exchanged
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import packing
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.fair.chance import Estimator
from streets_qt.solver.fair.rollouts import Rollouts
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import load_weights

MOST_MOVES: Final = 8
_DEALS: Final = (10**12, 10**18)
_PATIENCES: Final = (10, 30, 100, 300)
_GLANCE_NODES: Final = 1000
_OPEN: Final = (0.1, 0.9)
_CONFIRMING_NODES: Final = 100_000
_MOST_PLANS: Final = 150


class Find(NamedTuple):
    """A `solution` for what is `seen`. Its `keys` are plays that the obvious `trap` lacks."""

    seen: Position
    solution: Line
    trap: Line
    keys: tuple[Play, ...]
    principle: Principle

    def is_found_by(self, plan: Line) -> bool:
        return _made_by(self.keys, Plan(self.seen, plan)) == self.keys


def shuffled(seen: Position, dice: random.Random) -> Position:
    """Lays the unseen cards at random."""
    unseen = unseen_cards(seen)
    order = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
    return replace(with_cards_exchanged(seen, order), unknown=frozenset())


def open_positions(variant: Variant, stock: int, dice: random.Random) -> Iterator[Position]:
    """Yields, of endless hasty games, those that are still open with so many cards in the stock."""
    while True:
        opening = deal(variant, dice.randrange(*_DEALS))
        weights = load_weights(variant, blind=True)
        player = QuickPlayer(plan_search(opening, weights, dice.choice(_PATIENCES), blind=False))
        turns = (len(opening.stock) - stock) // variant.draw
        moves = [move for turn in islice(iter(player.play_turn, []), turns) for move in turn]
        position = opening.after_line(packing.unpack_line(opening, moves))
        seen = Observation(position).position
        if (
            seen.unknown
            and _OPEN[0] < Estimator(_GLANCE_NODES, None).static_chance(seen) < _OPEN[1]
        ):
            yield position


def glimpses(
    position: Position, wanted: Container[Principle], least_actions: int, margin: Grade
) -> Iterator[Find]:
    """Plays on while the game is open, and yields what the network alone takes for a problem."""
    for _ in range(_MOST_PLANS):
        if not (seen := Observation(position).position).unknown:
            return
        if lift := next_lift(seen, AutoLift.SAFE, frozenset()):
            position = position.after(lift)
            continue
        glance = Estimator(_GLANCE_NODES, None)
        planner = glance.planner(seen)
        best, plan = planner.candidates[0].forecast, planner.spelled_out(planner.candidates[0])
        if not plan or best.chance < _OPEN[0]:
            return
        if goes_round(seen) and seen.variant.draw == 1:
            position, plan = _without_draws(position, plan)
            seen = Observation(position).position
        traps = _traps(seen) if _cuts(seen, plan, least_actions) else []
        finds = (_find(seen, plan, trap, least_actions) for trap in traps)
        gaps = {
            find: best.value - _value_of(find, glance)
            for find in finds
            if find and find.principle in wanted
        }
        if gaps and max(gaps.values()) > least_cost(margin, best.chance):
            yield max(gaps, key=gaps.__getitem__)
        position = position.after_line(plan)


def confirmed(glimpse: Find, margin: Grade, rivals: int) -> Find | None:
    """Keeps a problem if rollouts bear it out.

    The solution must be as good as the best plan, and the trap at least so bad. So must the
    likeliest `rivals` be, but for those that share one of the solution's key moves.
    """
    seen, estimator = glimpse.seen, Estimator(_CONFIRMING_NODES, None)
    chance, keys = estimator.chance(seen), glimpse.keys

    def is_far_behind(plan: Line) -> bool:
        loss, _ = estimator.compare(seen, plan)
        return loss.cost >= max(least_cost(margin, chance), STANDARD_ERRORS * loss.error)

    if not is_far_behind(glimpse.trap):
        return None
    if estimator.compare(seen, glimpse.solution)[0].cost > least_cost(Grade.GOOD, chance):
        return None
    planner = estimator.planner(seen)
    for rival in filter(None, map(planner.spelled_out, planner.candidates[:rivals])):
        shared = _made_by(keys, Plan(seen, rival))
        if shared != keys and not is_far_behind(rival) and not (keys := shared):
            return None
    return glimpse._replace(keys=keys)


def _made_by(plays: Iterable[Play], plan: Plan) -> tuple[Play, ...]:
    return tuple(play for play in plays if any(map(play.does_as, plan.plays)))


def _without_draws(position: Position, plan: Line) -> tuple[Position, Line]:
    """Lays the cards that a plan fetches in sight, on top of the waste.

    The order of a stock that goes round by ones makes no difference to the game.
    """
    fetched = [play.card for play in Plan(position, plan).plays if play.action.source == WASTE]
    others = [card for card in (*position.waste, *position.stock) if card not in fetched]
    if len(fetched) < sum(move.source == WASTE for move in plan):
        return position, plan
    position = replace(position, stock=(), waste=(*others, *reversed(fetched)))
    return position, tuple(move for move in plan if move != DRAW)


def _cuts(seen: Position, plan: Line, least_actions: int) -> list[Line]:
    """Lists the starts of a plan that could be a solution, the longest first.

    Such a start has no draw and no take-back. It is the whole plan, or ends with a lift.
    """
    most = next(
        (n for n, move in enumerate(plan) if move == DRAW or move.source == HOME), len(plan)
    )
    ends = [end for end in action_ends(seen, plan) if end <= min(most, MOST_MOVES)]
    return [
        plan[:end]
        for end in reversed(ends[least_actions - 1 :])
        if plan[end:] in ((), (DRAW,)) or plan[end - 1].target == HOME
    ]


def _traps(seen: Position) -> list[Line]:
    """Lists the obvious play after each obvious move. It has no draw that shows no card."""
    traps = [obvious_plan(seen)]
    for move in obvious_moves(seen):
        after = seen.after(move)
        traps.append((move, *(() if shows_a_card(seen, after) else obvious_plan(after))))
    traps = [t[:-1] if t[-1:] == (DRAW,) and not seen.draws_count else t for t in traps]
    return list(dict.fromkeys(filter(None, traps)))


def _value_of(find: Find, glance: Estimator) -> float:
    """Gives what the network makes of the trap, and of the best that could follow it."""
    if shows_a_card(find.seen, after := find.seen.after_line(find.trap)):
        return glance.forecast(find.seen, find.trap).value
    return Rollouts(after, _GLANCE_NODES, None).static_outcome().value


def _find(seen: Position, plan: Line, trap: Line, least_actions: int) -> Find | None:
    """The solution is the longest start of the plan that a principle prefers to the trap."""
    obvious = Plan(seen, trap)
    for solution in _cuts(seen, plan, least_actions):
        ours = Plan(seen, solution)
        keys = tuple(play for play in ours.plays if not _made_by([play], obvious))
        if keys and (case := case_for(ours.end, obvious.end)):
            return Find(seen, solution, trap, keys, case.principle)
    return None
