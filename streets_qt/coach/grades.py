"""A game's decisions with their grades, and what they add up to: accuracy, skill and luck.

A decision is the moves from one unseen card to the next. `grading` gives each its grade.
"""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise
from math import fsum, isfinite, sqrt
from typing import Final, NamedTuple

from streets_qt.engine.game import Game, Step
from streets_qt.engine.moves import DRAW, HOME, Line, Move
from streets_qt.engine.observation import Observation, shows_a_card, until_unseen
from streets_qt.engine.position import Position
from streets_qt.engine.text.positions import write_position

DIGITS: Final = 4
"""A judgement's figures are rounded to so many digits, so that storing them changes nothing."""

STANDARD_ERRORS: Final = 2
"""A cost within so many standard errors may be noise."""

Rows = dict[str, object]
"""Judgements are stored with their game as this, in JSON. docs/storage.md has the format."""


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_bad(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


_COSTS: Final = {
    Grade.BLUNDER: 0.16,
    Grade.MISTAKE: 0.08,
    Grade.INACCURACY: 0.04,
    Grade.GOOD: 0.01,
    Grade.BEST: 0.0,
}
"""The least cost of each grade, where the chance is at least one half."""

_LEAST_SCALE: Final = 0.3

_WEIGHT_OF_A_COST: Final = 2
"""Careless moves beat the careless mean half the time, so a cost must outweigh a gain."""


def least_cost(grade: Grade, chance: float) -> float:
    """Gives the least cost of a grade. A low chance has less to lose, so that shrinks with it."""
    return _COSTS[grade] * min(max(sqrt(2 * chance), _LEAST_SCALE), 1)


def grade_of(chance: float, cost: float, error: float) -> Grade:
    """Grades a cost. One that may be noise is never bad."""
    grade = next(grade for grade in _COSTS if cost >= least_cost(grade, chance))
    return Grade.GOOD if grade.is_bad and cost <= STANDARD_ERRORS * error else grade


class Score(NamedTuple):
    """What a decision adds to the accuracy.

    Its `cost` mixes the chance that it lost with the `cards` that it kept from home. Its `gain` is
    over careless play or just drawing. It `is_put_off` if free draws left every choice open.
    """

    cost: float = 0.0
    cards: float = 0.0
    gain: float = 0.0
    is_put_off: bool = False


class Luck(NamedTuple):
    """The network's own chance before a decision, and its mean over the cards that may come."""

    before: float = 0.0
    expected: float = 0.0


@dataclass(frozen=True, slots=True)
class Judgement:
    """A judgement has the `chance` before a decision, its `loss`, and any `better` plan from there.

    The first `shared` moves of the better plan are those that were played. If the moves played
    showed no card, they were judged as if the `sequel` followed. For a bad decision, `slip` has
    the chances before and after the action that leaves the better plan.
    """

    chance: float
    loss: float = 0.0
    grade: Grade = Grade.BEST
    better: Line = ()
    shared: int = 0
    sequel: Line = ()
    slip: tuple[float, float] | None = None
    score: Score = field(default_factory=Score)
    luck: Luck = field(default_factory=Luck)

    @property
    def cost(self) -> float:
        return self.score.cost

    @property
    def is_about_cards(self) -> bool:
        """Whether the cards that it kept from home make up most of its cost."""
        return self.loss < self.cost / 2


@dataclass(frozen=True, slots=True)
class Decision:
    """A decision is the moves to the next new card, after `at` others. The last may have none.

    So many of its moves are `repetitions`, which bring the columns back to how they lay earlier.
    """

    at: int
    observation: Observation
    moves: Line
    repetitions: int = 0

    @staticmethod
    def of(start: Position, moves: Line, at: int) -> "Decision":
        """Takes moves as far as the first card that they show."""
        return Decision(at, Observation(start), until_unseen(start, moves))

    @property
    def key(self) -> str:
        """Names it among stored judgements, which so never pass for those of other moves."""
        text = write_position(self.observation.position) + " ".join(map(str, self.moves))
        return f"{zlib.crc32(text.encode()):08x}"


class Judged(NamedTuple):
    decision: Decision
    judgement: Judgement


def decisions_of(game: Game) -> Iterator[Decision]:
    """Cuts a game, undone turns too, at each new card. After the last, the rest is one decision.

    A game that finishes itself may draw new cards, and those draws are nobody's decisions.
    """
    position, at, steps = game.opening, 0, list[Step]()
    for turn in game.turns:
        for made, step in enumerate(turn.steps(), 1):
            steps.append(step)
            if not shows_a_card(position, step.after):
                continue
            yield _decision(at, position, steps)
            position, at, steps = step.after, at + len(steps), []
            if turn.after.is_won and DRAW in turn.moves[max(made, turn.own) :]:
                position, at = turn.after, at + len(turn.moves) - made
                break
    yield _decision(at, position, steps)


def _decision(at: int, start: Position, steps: list[Step]) -> Decision:
    along = [start, *(step.after for step in steps if step.move != DRAW)]
    layouts = {(frozenset(each.columns), each.cards_home) for each in along}
    moves = tuple(step.move for step in steps)
    return Decision(at, Observation(start), moves, len(along) - len(layouts))


@dataclass(frozen=True, slots=True)
class Report:
    """The decisions of a game, and the judgements of as many of them as have been graded."""

    decisions: tuple[Decision, ...]
    judgements: tuple[Judgement, ...] = ()

    @property
    def is_complete(self) -> bool:
        return 0 < len(self.judgements) == len(self.decisions)

    @property
    def graded(self) -> list[tuple[Decision, Judgement]]:
        """The graded decisions that have moves, since to stop playing is no decision."""
        pairs = zip(self.decisions, self.judgements, strict=False)
        return [(decision, judgement) for decision, judgement in pairs if decision.moves]

    @property
    def tally(self) -> Counter[Grade]:
        return Counter(judgement.grade for _, judgement in self.graded)

    @property
    def luck(self) -> float:
        """What the cards that turned up added to the chance, beside all that might have."""
        pairs = pairwise(self.judgements)
        return fsum(later.luck.before - each.luck.expected for each, later in pairs)

    @property
    def has_only_drawn(self) -> bool:
        """Whether every choice was put off by free draws, and the last is still open."""
        is_open = bool(self.graded) and self.judgements[-1].score.is_put_off
        has_built = any(
            m != DRAW and m.target != HOME for each in self.decisions for m in each.moves
        )
        has_scored = any(each.score.gain or each.cost for _, each in self.graded)
        return is_open and not (has_built or has_scored)

    @property
    def share_repeated(self) -> float:
        """The share of the moves, draws aside, that only went back to an earlier layout."""
        moves = sum(move != DRAW for each in self.decisions for move in each.moves)
        return sum(each.repetitions for each in self.decisions) / max(moves, 1)

    @property
    def accuracy(self) -> float:
        """The accuracy runs from 0 to 100, and weighs the gains against the costs.

        A decision counts by the root of what was at stake, so no single one settles it. Moves to
        and fro take nothing of what there is to gain, so their share comes off.
        """
        scores = [each.score for _, each in self.graded if each.score.gain or each.cost]
        gains = fsum(each.gain / sqrt(each.gain + each.cost) for each in scores)
        costs = fsum(each.cost / sqrt(each.gain + each.cost) for each in scores)
        taken = gains / (gains + _WEIGHT_OF_A_COST * costs) if scores else not self.has_only_drawn
        return 100 * taken * (1 - self.share_repeated)

    @property
    def rows(self) -> Rows:
        return {
            decision.key: [
                float(each.chance),
                float(each.loss),
                each.grade.value,
                " ".join(map(str, each.better)),
                each.shared,
                " ".join(map(str, each.sequel)),
                [*map(float, each.score[:-1]), each.score.is_put_off, *map(float, each.luck)],
                *(each.slip or ()),
            ]
            for decision, each in zip(self.decisions, self.judgements, strict=False)
        }


def read_rows(text: str) -> Rows:
    """Reads stored rows, for `recall`. Any other text gives none."""
    with suppress(ValueError, TypeError, RecursionError):
        return dict(json.loads(text))
    return {}


def recall(decision: Decision, stored: Rows) -> Judgement | None:
    """Gives a decision's stored judgement, if that is sound and its better plan replays."""
    match stored.get(decision.key):
        case [
            float(chance), float(loss), str(grade), str(plan), int(shared), str(rest),
            [float(cost), float(cards), float(gain), bool(is_put_off), float(before), float(mean)],
            *slip,
        ]:  # fmt: skip
            with suppress(ValueError):
                better, sequel = (tuple(map(Move.parse, text.split())) for text in (plan, rest))
                for line in (better, decision.moves + sequel):
                    decision.observation.position.after_line(line)
                forks = 0 <= shared < min(len(better), len(decision.moves))
                is_shared = forks and better[:shared] == decision.moves[:shared]
                are_shares = all(0 <= each <= 1 for each in (cost, gain, before, mean))
                is_sound = 0 <= loss <= chance <= 1 and are_shares and isfinite(cards)
                if is_sound and (is_shared or not better):
                    pair = _two_chances(slip) if better else None
                    measures = Score(cost, cards, gain, is_put_off), Luck(before, mean)
                    return Judgement(
                        chance, loss, Grade(grade), better, shared, sequel, pair, *measures
                    )
    return None


def _two_chances(items: list[object]) -> tuple[float, float] | None:
    match items:
        case [float(before), float(after)] if 0 <= before <= 1 and 0 <= after <= 1:
            return before, after
    return None
