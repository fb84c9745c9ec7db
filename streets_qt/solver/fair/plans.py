"""The plans behind fair hints, which see only what the player sees.

A search lists the best few plans, and each is then tried on the same shuffles of the unseen cards.
"""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, Move
from streets_qt.engine.observation import Observation, shows_a_card, until_unseen
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Analysis
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.fair.race import Race
from streets_qt.solver.fair.rollouts import Candidate, Rollouts
from streets_qt.solver.lines import shorten
from streets_qt.solver.round_trips import without_round_trips
from streets_qt.solver.searches import run_search
from streets_qt.solver.solving import Method, solve_by

FAIR_NODES: Final = 320_000 if IS_COMPILED else 2_500
"""A fair plan has so many nodes. The interpreted solver has fewer, or a hint would take seconds."""
_PATIENCE_SHARE: Final = 40
"""The search for plans gives up after one part in so many of the nodes has brought no better."""

_EARLY_SHARE: Final = 16
"""The race has an early leader after one part in so many of the nodes."""

_MOST_PLANS: Final = 12
_WORTH_TRYING: Final = 1.2
"""How much worse than the best a plan's prior may be, in log odds."""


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
    return win or Planner(seen, nodes, cancel).plan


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
    return solve_by(Method.SEARCH, seen, Budget(nodes=nodes), cancel)


class Planner:
    """Lists the `candidates` of an observation's position, the likeliest first, and chooses one."""

    def __init__(self, seen: Position, nodes: int, cancel: Cancel | None) -> None:
        self._seen, self._nodes, self._cancel = seen, nodes, cancel
        meter = Meter(Budget(nodes=nodes), cancel)
        self.rollouts = rollouts = Rollouts(seen, nodes, cancel)
        search = fair_search(seen, nodes // _PATIENCE_SHARE + 1)
        lifts = run_search(search, meter)
        plans = [
            rollouts.candidate(
                lifts + search.line_to(stop), search.effort(stop), search.score(stop)
            )
            for stop in range(search.stops.size)
        ]
        self.has_a_stop = bool(plans)
        self.idle = rollouts.candidate(lifts)
        if not plans or (seen.draws_count and all(self.idle.key != plan.key for plan in plans)):
            plans.append(self.idle)
        self.candidates = sorted(plans, key=lambda plan: -plan.prior)
        least = self.candidates[0].prior - _WORTH_TRYING
        entrants = [plan for plan in self.candidates[:_MOST_PLANS] if plan.prior > least]
        self.race = Race(entrants, rollouts, meter)

    @cached_property
    def plan(self) -> tuple[Move, ...]:
        """The fair plan is the winner of the race."""
        return self._whole_plan(self.race.winner)

    @cached_property
    def early_plan(self) -> tuple[Move, ...]:
        """The plan that leads early in the race is nearly as good, and far sooner found."""
        return self._whole_plan(self.race.leader_after(self._nodes // _EARLY_SHARE))

    def other_ideas(self) -> Iterator[tuple[Move, ...]]:
        """Yields the likeliest plan for each idea but that of the fair plan."""
        ideas = {_idea(self._seen, self.plan)}
        for plan in filter(None, map(self.spelled_out, self.candidates)):
            if (idea := _idea(self._seen, plan)) not in ideas:
                ideas.add(idea)
                yield plan

    def _whole_plan(self, candidate: Candidate) -> tuple[Move, ...]:
        """Joins a candidate to the next plan, where that would undo a lift."""
        plan = self.spelled_out(candidate)
        while sequel := self._sequel_that_takes_back(plan):
            plan = without_round_trips(self._seen, plan + sequel)
        return plan

    def spelled_out(self, plan: Candidate) -> tuple[Move, ...]:
        """Spells out a candidate's single moves, with no pointless one, up to the card it shows."""
        seen = self._seen
        moves = shorten(seen, plan.moves, (self._cancel or Cancel()).is_set, blind=True)
        line = packing.unpack_line(seen, moves)
        end = seen.after_line(line)
        if not shows_a_card(seen, end) and end.draws_count:
            line += (DRAW,)
        return until_unseen(seen, line)

    def _sequel_that_takes_back(self, plan: tuple[Move, ...]) -> tuple[Move, ...]:
        """Gives the next plan if, with nothing learned, it takes back a card that this one lifts.

        With no card left to draw, a lift is gain enough to end a plan on.
        """
        seen = self._seen
        if not seen.variant.take_back or seen.draws_count:
            return ()
        end = seen.after_line(plan)
        lifted = {card.face for card in _cards_home(end) - _cards_home(seen)}
        if shows_a_card(seen, end) or not lifted:
            return ()
        planner = Planner(end, self._nodes, self._cancel)
        sequel = planner.spelled_out(planner.race.winner)
        return sequel if any(move.source == HOME and move.face in lifted for move in sequel) else ()


def _idea(seen: Position, plan: tuple[Move, ...]) -> Hashable:
    """Gives what a plan gets done, and the columns that it digs into."""
    end = seen.after_line(plan)
    talon = len(end.stock) + len(end.waste)
    dug = tuple(len(now) < len(was) for was, now in zip(seen.columns, end.columns, strict=True))
    return end.cards_home, talon, end.columns.count(()), dug


def _cards_home(position: Position) -> set[Card]:
    return {card for cards in position.foundations for card in cards}
