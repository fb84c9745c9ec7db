"""Two ways to a puzzle: by rollouts while cards are unseen, and by proofs once none is."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from problems import Find, Rolled, can_wait, find_of, glances, made_by, shuffled, traps_of

from streets_qt.coach.attempts import made_again
from streets_qt.coach.claims import Plan
from streets_qt.coach.grades import Grade
from streets_qt.coach.reasons import obvious_moves, obvious_plan
from streets_qt.engine import Observation, Position
from streets_qt.engine.actions import action_ends, first_action
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, Line
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, Verdict
from streets_qt.solver.budget import Meter
from streets_qt.solver.core.search import WinSearch
from streets_qt.solver.searches import run_search, win_search
from streets_qt.solver.solving import Method, solve_by
from streets_qt.solver.weights import load_weights

_LEAST_ACTIONS: Final = 3
_MOST_MOVES: Final = 8
_RIVALS: Final = 8
_SHUFFLES: Final = 6
_GLANCE_NODES: Final = 3500
_BUDGET: Final = Budget(nodes=40_000)
_MOST_STARTS: Final = 40
_MOST_TRAPS: Final = 2


class Proven(NamedTuple):
    """In this `position` the trap is proven to lose, and the solution begins a `win`."""

    find: Find
    position: Position
    win: Line


def before_a_card(position: Position, dice: random.Random) -> Iterator[Proven]:
    """Yields the puzzles along a game in which the solution leads whichever cards come."""
    for glance in glances(position, Grade.MISTAKE):
        seen, cuts = glance.seen, _cuts(glance.seen, glance.plan)
        for trap in traps_of(seen) if cuts and (can_wait(seen) or glance.lags((DRAW,))) else ():
            find = next(filter(None, (find_of(seen, solution, trap) for solution in cuts)), None)
            if find and find.keys and glance.lags(trap):
                draws = ((*start, DRAW) for start, after in _starts(find) if not can_wait(after))
                if all(map(glance.lags, draws)) and (borne_out := _borne_out(find)):
                    yield from _laid_out(borne_out, dice)
                break


def _cuts(seen: Position, plan: Line) -> list[Line]:
    """Lists the starts of a plan that could be a solution, the longest first.

    Such a start has no draw and no take-back. It is the whole plan, or ends with a lift.
    """
    most = next(
        (n for n, move in enumerate(plan) if move == DRAW or move.source == HOME), len(plan)
    )
    ends = [end for end in action_ends(seen, plan) if end <= min(most, _MOST_MOVES)]
    return [
        plan[:end]
        for end in reversed(ends[_LEAST_ACTIONS - 1 :])
        if plan[end:] in ((), (DRAW,)) or plan[end - 1].target == HOME
    ]


def _starts(find: Find) -> Iterator[tuple[Line, Position]]:
    """Yields each start of the trap, the longest first, with the position after it."""
    for end in reversed([0, *action_ends(find.seen, find.trap)][:-1]):
        yield find.trap[:end], find.seen.after_line(find.trap[:end])


def _borne_out(find: Find) -> Find | None:
    """By rollouts, the solution must be as good as the best plan, and the trap a mistake.

    So must each start of the trap be, and the likeliest plans, unless they share a key move.
    """
    seen, keys, rolled = find.seen, find.keys, Rolled(find.seen, Grade.MISTAKE)

    def others() -> Iterator[Line]:
        for start, after in _starts(find):
            yield start + (rolled.estimator.plan(after) if can_wait(after) else (DRAW,))
        planner = rolled.estimator.planner(seen)
        yield from map(planner.spelled_out, planner.candidates[:_RIVALS])

    if not rolled.lags(find.trap):
        return None
    for other in filter(None, others()):
        shared = made_by(keys, Plan(seen, other))
        if shared != keys and not rolled.lags(other) and not (keys := shared):
            return None
    return find._replace(keys=keys) if rolled.is_best(find.solution) else None


def _laid_out(find: Find, dice: random.Random) -> Iterator[Proven]:
    for _ in range(_SHUFFLES):
        position = shuffled(find.seen, dice)
        is_trapped = _is_lost(position.after_line(find.trap))
        if is_trapped and (win := _win(position.after_line(find.solution))):
            yield Proven(find, position, find.solution + win)


def in_the_endgame(position: Position) -> Iterator[Proven]:
    """Yields the puzzles along the win of a position with no unseen card.

    An obvious move loses there, and so does every other card's move that spoils the solution.
    """
    seen = Observation(position).position
    rest = _win(seen)
    for _ in range(_MOST_STARTS):
        if not rest:
            return
        is_settled = not next_lift(seen, AutoLift.SAFE, frozenset())
        obvious = islice(obvious_moves(seen), _MOST_TRAPS) if is_settled else ()
        if slip := next((move for move in obvious if _is_lost(seen.after(move))), None):
            trap = (slip, *obvious_plan(seen.after(slip)))
            cuts = _cuts(seen, rest[: 2 * _MOST_MOVES])
            finds = filter(None, (find_of(seen, each, trap[: len(each)]) for each in cuts))
            find = next((each for each in finds if each.keys), None)
            if find and _is_the_only_way(find):
                yield Proven(find, seen, rest)
        made = first_action(seen, rest)[1]
        seen, rest = seen.after_line(rest[:made]), rest[made:]


def _is_the_only_way(find: Find) -> bool:
    """Tells whether each first move takes a card of the solution, or leaves it intact, or loses."""
    seen, solution = find.seen, Plan(find.seen, find.solution)
    cards = {card for play in solution.plays for card in play.before.moved_cards(play.action)}
    others = (move for move in seen.legal_moves() if move.source != HOME)
    ends = (seen.after(move) for move in others if cards.isdisjoint(seen.moved_cards(move)))
    return all(made_again(end, solution.plays) or _is_lost(end) for end in ends)


def short_search(position: Position) -> WinSearch:
    """It is quicker than `solve`, but leaves some moves out, so its running out is no proof."""
    search = win_search(position, load_weights(position.variant, blind=False), _GLANCE_NODES)
    run_search(search, Meter(Budget(nodes=_GLANCE_NODES), None))
    return search


def _is_lost(position: Position) -> bool:
    if not short_search(position).is_exhausted():
        return False
    return solve_by(Method.SEARCH, position, _BUDGET, None).verdict is Verdict.LOST


def _win(position: Position) -> Line:
    return solve_by(Method.SEARCH, position, _BUDGET, None).moves
