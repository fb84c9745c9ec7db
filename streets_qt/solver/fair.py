"""The plans behind fair hints, which see only what the player sees.

A search lists the best few plans, and each is then tried on the same shuffles of the unseen cards.
"""

import random
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, Move
from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.lines import shorten
from streets_qt.solver.next_turn import until_unseen, without_round_trips
from streets_qt.solver.search_runner import plan_search, run_search
from streets_qt.solver.solving import Method, solve_by
from streets_qt.solver.weights import load_weights

_NODES: Final = 45_000 if IS_COMPILED else 6_000
"""The interpreted solver looks less far, or a hint would take many seconds."""

_PATIENCE_SHARE: Final = 12
"""The search for plans gives up after one part in so many of the nodes has brought no better."""

_WORTH_TRYING: Final = 600
"""How much worse than the best a plan may score."""

_PLAYER_PATIENCE: Final = 20
_DRAWS: Final = 20
"""The quick player's patience, and how far it plays on."""

_TO_THE_END: Final = 1000
_SHUFFLES_A_ROUND: Final = 8
_MOST_SHUFFLES: Final = 128
_COLUMNS_IN_A_SEED: Final = 12  # At the least. The board's size must not change any hint.

_TRUST: Final = 0.4
"""How much a plan's own score counts, beside the cost that it leads to."""

_DOUBT: Final = 1.5
_TOO_LITTLE_TO_MATTER: Final = 8
"""A plan is dropped once so many standard errors would put it no further ahead than this."""


class _Plan:
    """Moves that stop short of the next unseen card, and their cost on each shuffle so far."""

    def __init__(self, moves: Sequence[int], score: int) -> None:
        self.moves = moves
        self.score = score
        self.costs: list[float] = []

    def might_beat(self, other: "_Plan") -> bool:
        gains = [theirs - ours for ours, theirs in zip(self.costs, other.costs, strict=True)]
        mean = sum(gains) / len(gains)
        error = sqrt(sum((gain - mean) * (gain - mean) for gain in gains)) / (len(gains) - 1)
        return mean + _DOUBT * error > _TOO_LITTLE_TO_MATTER


def fair_plan(observation: Observation, *, cancel: Cancel | None = None) -> tuple[Move, ...]:
    """The best moves up to and including the one that shows the next unseen card.

        for move in fair_plan(Observation(position)):
            position = position.after(move)

    Once every card has been seen it is a winning line, if one is found. It is empty when no move
    gains anything. The same observation always gives the same plan.
    """
    return plan_within(observation, _NODES, cancel)


def plan_within(
    observation: Observation, nodes: int, cancel: Cancel | None = None
) -> tuple[Move, ...]:
    """The fair plan that so many nodes find. A win, which ends all asking, may take more."""
    seen = observation.position
    budget = Budget(nodes=3 * nodes)
    if not seen.unknown and (win := solve_by(Method.SEARCH, seen, budget, cancel).moves):
        return win
    plan = _best_line(seen, nodes, cancel)
    while sequel := _sequel_that_takes_back(seen, plan, nodes, cancel):
        plan = without_round_trips(seen, plan + sequel)
    return plan


def _sequel_that_takes_back(
    seen: Position, plan: tuple[Move, ...], nodes: int, cancel: Cancel | None
) -> tuple[Move, ...]:
    """The next plan, if it would fetch back a card that this one lifts, with nothing learned.

    With no card left to draw, a lift is gain enough to end a plan on.
    """
    if not seen.variant.takes_back or seen.can_draw:
        return ()
    end = seen.after_line(plan)
    if len(unseen_cards(end)) < len(unseen_cards(seen)):
        return ()
    lifted = {card.face for card in _cards_home(end) - _cards_home(seen)}
    sequel = _best_line(end, nodes, cancel) if lifted else ()
    return sequel if any(move.source == HOME and move.face in lifted for move in sequel) else ()


def _cards_home(position: Position) -> set[Card]:
    return {card for cards in position.foundations for card in cards}


def _best_line(seen: Position, nodes: int, cancel: Cancel | None) -> tuple[Move, ...]:
    meter = Meter(Budget(nodes=nodes), cancel)
    plans = _plans(seen, meter, max(nodes // _PATIENCE_SHARE, 1))
    plan = _best_plan(seen, plans, meter) if seen.unknown and len(plans) > 1 else plans[0]
    moves = shorten(seen, plan.moves, lambda: meter.is_cancelled, blind=True)
    line = packing.unpack_line(seen, moves)
    end = seen.after_line(line)
    if len(unseen_cards(end)) == len(unseen_cards(seen)) and DRAW in end.legal_moves():
        line += (DRAW,)
    return until_unseen(seen, line)


def fair_game(
    position: Position, *, nodes: int = _NODES, cancel: Cancel | None = None
) -> Iterator[tuple[Move, ...]]:
    """Each plan of a game played by fair hints alone, until it is won or nothing gains."""
    while not (cancel and cancel.is_set()):
        plan = plan_within(Observation(position), nodes, cancel)
        if not plan:
            return
        yield plan
        position = position.after_line(plan)


def _plans(seen: Position, meter: Meter, patience: int) -> Sequence[_Plan]:
    """The best few places to stop, best first. At the least, the safe lifts."""
    weights = load_weights(seen.variant, blind=True)
    search = plan_search(seen, weights, patience)
    lifts = run_search(search, meter)
    return [
        _Plan(lifts + search.line_to(choice), search.score(choice))
        for choice in range(search.stops.size)
        if search.score(choice) <= search.score(0) + _WORTH_TRYING
    ] or [_Plan(lifts, 0)]


def _best_plan(seen: Position, plans: Sequence[_Plan], meter: Meter) -> _Plan:
    """Race the plans until one is left or the meter stops. `seen` is an observation's position."""
    rehearsal = _Rehearsal(seen)
    while len(plans) > 1 and len(plans[0].costs) < _MOST_SHUFFLES:
        shuffles = 0
        while shuffles < _SHUFFLES_A_ROUND and rehearsal.try_each(plans, meter):
            shuffles += 1
        if len(plans[0].costs) < _SHUFFLES_A_ROUND:
            break
        leader, *others = sorted(plans, key=lambda plan: sum(plan.costs))
        plans = [leader, *(plan for plan in others if plan.might_beat(leader))]
        if shuffles < _SHUFFLES_A_ROUND:
            break
    return plans[0]


def _seed(seen: Position, piles: Sequence[Sequence[int]]) -> str:
    """From the observation alone, so that a hint is always the same."""
    columns = piles[: max(len(seen.columns), _COLUMNS_IN_A_SEED)]
    return repr([*columns, piles[codes.WASTE], piles[codes.STOCK]])


class _Rehearsal:
    def __init__(self, seen: Position) -> None:
        self._seen = seen
        weights = load_weights(seen.variant, blind=True)
        self._player = QuickPlayer(plan_search(seen, weights, _PLAYER_PATIENCE))
        self._draws = _DRAWS if len(seen.stock) > _DRAWS or seen.variant.passes > 1 else _TO_THE_END
        self._piles = packing.faces(seen)
        self._unseen = packing.unknown_slots(seen)
        self._dice = random.Random(_seed(seen, self._piles))

    def try_each(self, plans: Sequence[_Plan], meter: Meter) -> bool:
        """Add each plan's cost on one more shuffle, unless the meter stops first."""
        self._shuffle()
        costs = []
        for plan in plans:
            if not meter.allowance(1):
                return False
            before = self._player.positions
            costs.append(self._cost(plan))
            meter.spend(self._player.positions - before)
        for plan, cost in zip(plans, costs, strict=True):
            plan.costs.append(cost + _TRUST * plan.score)
        return True

    def _shuffle(self) -> None:
        faces = [self._piles[pile][index] for pile, index in self._unseen]
        faces.sort(key=lambda _: self._dice.random())  # Only `random` is alike in every Python.
        for (pile, index), face in zip(self._unseen, faces, strict=True):
            self._piles[pile][index] = face

    def _cost(self, plan: _Plan) -> int:
        board, evaluation = self._player.board, self._player.search.frontier.evaluation
        packing.load(board, self._seen, self._piles)
        board.follow(plan.moves)
        self._player.play(self._draws)
        evaluation.forget()
        return evaluation.cost()
