"""What the tools for puzzles and lessons share: open games, their plans, and the obvious traps."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Final, NamedTuple

from training.rules import any_deal

from streets_qt.coach.claims import Plan, Play
from streets_qt.coach.grades import STANDARD_ERRORS, Grade, least_cost
from streets_qt.coach.principles import case_for
from streets_qt.coach.reasons import obvious_moves, obvious_plan
from streets_qt.engine import Observation, Position, Variant
from streets_qt.engine.draws import goes_round, is_free_draw
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, WASTE, Line
from streets_qt.engine.observation import shows_a_card, unseen_cards, with_cards_exchanged
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import packing
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.fair.chance import Estimator
from streets_qt.solver.fair.rollouts import Rollouts
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import load_weights

_PATIENCES: Final = (10, 30, 100, 300)
_GLANCE_NODES: Final = 1000
_CONFIRMING_NODES: Final = 100_000
_OPEN: Final = (0.1, 0.9)
_MOST_PLANS: Final = 150


class Find(NamedTuple):
    """A `solution` for what is `seen`. Its `keys` are plays that the obvious `trap` lacks."""

    seen: Position
    solution: Line
    trap: Line
    keys: tuple[Play, ...]
    principle: Principle


def find_of(seen: Position, solution: Line, trap: Line) -> Find | None:
    """There is none unless a principle prefers the solution."""
    ours, obvious = Plan(seen, solution), Plan(seen, trap)
    keys = tuple(play for play in ours.plays if not obvious.makes(play))
    case = case_for(ours.end, obvious.end)
    return Find(seen, solution, trap, keys, case.principle) if case else None


def made_by(plays: Iterable[Play], plan: Plan) -> tuple[Play, ...]:
    return tuple(filter(plan.makes, plays))


def shuffled(seen: Position, dice: random.Random) -> Position:
    """Lays the unseen cards at random."""
    unseen = unseen_cards(seen)
    order = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
    return replace(with_cards_exchanged(seen, order), unknown=frozenset())


def open_positions(variant: Variant, stock: int, dice: random.Random) -> Iterator[Position]:
    """Yields, of endless hasty games, those that are still open with so many cards in the stock."""
    while True:
        opening = any_deal(variant, dice)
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


class Glance(NamedTuple):
    """The likeliest `plan` for what is `seen`, and the value that one must stay `under` to lag."""

    seen: Position
    plan: Line
    under: float
    estimator: Estimator

    def lags(self, line: Line) -> bool:
        """Tells whether the network alone puts a line, and the best that could follow, behind."""
        if shows_a_card(self.seen, after := self.seen.after_line(line)):
            return self.estimator.forecast(self.seen, line).value < self.under
        return Rollouts(after, _GLANCE_NODES, None).static_outcome().value < self.under


def glances(position: Position, margin: Grade) -> Iterator[Glance]:
    """Plays on by the likeliest plans while the game is open, and has a card that is unseen."""
    for _ in range(_MOST_PLANS):
        if not (seen := Observation(position).position).unknown:
            return
        if lift := next_lift(seen, AutoLift.SAFE, frozenset()):
            position = position.after(lift)
            continue
        planner = (estimator := Estimator(_GLANCE_NODES, None)).planner(seen)
        best, plan = planner.candidates[0].forecast, planner.spelled_out(planner.candidates[0])
        if best.chance < _OPEN[0] or not plan:
            return
        if goes_round(seen) and seen.variant.draw == 1:
            position, plan = _without_draws(position, plan)
            seen = Observation(position).position
        yield Glance(seen, plan, best.value - least_cost(margin, best.chance), estimator)
        position = position.after_line(plan)


def _without_draws(position: Position, plan: Line) -> tuple[Position, Line]:
    """Lays the cards that a plan fetches on top of the waste.

    The order of a stock that goes round by ones makes no difference to the game.
    """
    fetched = [play.card for play in Plan(position, plan).plays if play.action.source == WASTE]
    others = [card for card in (*position.waste, *position.stock) if card not in fetched]
    if len(fetched) < sum(move.source == WASTE for move in plan):
        return position, plan
    position = replace(position, stock=(), waste=(*others, *reversed(fetched)))
    return position, tuple(move for move in plan if move != DRAW)


def can_wait(seen: Position) -> bool:
    """Tells whether a player who stops here gives up no move by it."""
    return is_free_draw(seen) or not seen.draws_count


def traps_of(seen: Position) -> list[Line]:
    """Lists the obvious play, and where moves can wait, that after each obvious move.

    A trap has no draw that shows no card.
    """
    traps = [obvious_plan(seen)]
    for move in obvious_moves(seen) if can_wait(seen) else ():
        after = seen.after(move)
        traps.append((move, *(() if shows_a_card(seen, after) else obvious_plan(after))))
    traps = [t[:-1] if t[-1:] == (DRAW,) and not seen.draws_count else t for t in traps]
    return list(dict.fromkeys(filter(None, traps)))


class Rolled:
    """Measures lines from a position by rollouts, against a `margin`."""

    def __init__(self, seen: Position, margin: Grade) -> None:
        self.estimator = Estimator(_CONFIRMING_NODES, None)
        self._seen, self._margin = seen, margin
        self._chance = self.estimator.chance(seen)

    def lags(self, line: Line) -> bool:
        loss, _ = self.estimator.compare(self._seen, line)
        return loss.cost >= max(
            least_cost(self._margin, self._chance), STANDARD_ERRORS * loss.error
        )

    def is_best(self, line: Line) -> bool:
        loss, _ = self.estimator.compare(self._seen, line)
        return loss.cost <= least_cost(Grade.GOOD, self._chance)
