"""The plans behind fair hints, which see only what the player sees.

A search lists the best few plans, and each is then tried on the same shuffles of the unseen cards.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, Move
from streets_qt.engine.observation import Observation, shows_a_card, until_unseen
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Analysis
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.fair.networks import fair_search
from streets_qt.solver.fair.rollouts import Candidate, Rollouts
from streets_qt.solver.lines import shorten
from streets_qt.solver.round_trips import without_round_trips
from streets_qt.solver.searches import run_search
from streets_qt.solver.solving import Method, solve_by

FAIR_NODES: Final = 100_000 if IS_COMPILED else 5_000
"""A fair plan has so many nodes. The interpreted solver has fewer, or a hint would take seconds."""
_PATIENCE_SHARE: Final = 25
"""The search for plans gives up after one part in so many of the nodes has brought no better."""

_MOST_PLANS: Final = 8
_WORTH_TRYING: Final = 1000
"""How much worse than the best a plan's prior may be."""


class Choice(NamedTuple):
    """A fair plan, with the `candidates` that it was chosen from: its own first."""

    plan: tuple[Move, ...]
    candidates: Sequence[Candidate]
    rollouts: Rollouts


def fair_plan(observation: Observation, *, cancel: Cancel | None = None) -> tuple[Move, ...]:
    """Gives the best moves up to and including the one that shows the next unseen card.

        for move in fair_plan(Observation(position)):
            position = position.after(move)

    Once every card has been seen it is a winning line, if one is found. It is empty when no move
    gains anything. The same observation always gives the same plan.
    """
    return plan_within(observation, FAIR_NODES, cancel)


def plan_within(
    observation: Observation, nodes: int, cancel: Cancel | None = None
) -> tuple[Move, ...]:
    """Gives the fair plan that so many nodes find. The search for a win may take more."""
    seen = observation.position
    win = () if seen.unknown else search_endgame(seen, nodes, cancel).moves
    return win or choose(seen, nodes, cancel).plan


def fair_game(
    position: Position, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Iterator[tuple[Move, ...]]:
    """Yields each plan of a game played by fair hints, until it is won or nothing gains."""
    cancel = cancel or Cancel()
    while (plan := plan_within(Observation(position), nodes, cancel)) and not cancel.is_set():
        yield plan
        position = position.after_line(plan)


def search_endgame(seen: Position, nodes: int, cancel: Cancel | None) -> Analysis:
    """Looks for a win, which is fair once every card has been seen."""
    return solve_by(Method.SEARCH, seen, Budget(nodes=2 * nodes), cancel)


def choose(seen: Position, nodes: int, cancel: Cancel | None) -> Choice:
    """Chooses the fair plan for an observation's position."""
    choice = _choose_once(seen, nodes, cancel)
    while sequel := _sequel_that_takes_back(seen, choice.plan, nodes, cancel):
        choice = choice._replace(plan=without_round_trips(seen, choice.plan + sequel))
    return choice


def spelled_out(seen: Position, plan: Candidate, cancel: Cancel | None) -> tuple[Move, ...]:
    """Spells out a candidate's single moves, with no pointless one, up to the card it shows."""
    moves = shorten(seen, plan.moves, (cancel or Cancel()).is_set, blind=True)
    line = packing.unpack_line(seen, moves)
    end = seen.after_line(line)
    if not shows_a_card(seen, end) and end.draws_count:
        line += (DRAW,)
    return until_unseen(seen, line)


def _choose_once(seen: Position, nodes: int, cancel: Cancel | None) -> Choice:
    meter, rollouts = Meter(Budget(nodes=nodes), cancel), Rollouts(seen, nodes)
    search = fair_search(seen, rollouts.scale * nodes // _PATIENCE_SHARE + 1)
    lifts = run_search(search, meter)
    # The network knows nothing of positions with every card seen, so there the search decides.
    stops = range(search.stops.size if seen.unknown else min(search.stops.size, 1))
    plans = [rollouts.candidate(lifts + search.line_to(n), search.effort(n)) for n in stops]
    idle = rollouts.candidate(lifts, 0)
    if not plans or (seen.unknown and seen.draws_count and all(idle.key != p.key for p in plans)):
        plans.append(idle)
    plans.sort(key=lambda plan: -plan.prior)
    least = plans[0].prior - _WORTH_TRYING
    best = rollouts.race([plan for plan in plans[:_MOST_PLANS] if plan.prior > least], meter)
    others = (plan for plan in plans if plan is not best)
    return Choice(spelled_out(seen, best, cancel), [best, *others], rollouts)


def _sequel_that_takes_back(
    seen: Position, plan: tuple[Move, ...], nodes: int, cancel: Cancel | None
) -> tuple[Move, ...]:
    """Gives the next plan if, with nothing learned, it takes back a card that this one lifts.

    With no card left to draw, a lift is gain enough to end a plan on.
    """
    if not seen.variant.take_back or seen.draws_count:
        return ()
    end = seen.after_line(plan)
    if shows_a_card(seen, end):
        return ()
    lifted = {card.face for card in _cards_home(end) - _cards_home(seen)}
    sequel = _choose_once(end, nodes, cancel).plan if lifted else ()
    return sequel if any(move.source == HOME and move.face in lifted for move in sequel) else ()


def _cards_home(position: Position) -> set[Card]:
    return {card for cards in position.foundations for card in cards}
