"""A report laid along its game: what a review shows at each cursor."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

from streets_qt.coach.grade_words import chance_label
from streets_qt.coach.grades import Decision, Judgement, Report
from streets_qt.engine.actions import first_action
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Line
from streets_qt.engine.position import Position
from streets_qt.solver.fair.chance import changes_nothing


@dataclass(frozen=True, slots=True)
class Note:
    """A graded decision, which has the turns from the cursor `first` to the cursor `last`.

    It is shown at `cursor`: before the turn that leaves the better plan, or else before its last.
    `better` is that plan from there. `is_automatic` if the game leaves it by an automatic lift.
    """

    decision: Decision
    judgement: Judgement
    first: int
    last: int
    cursor: int
    better: Line
    is_automatic: bool


class Annotations:
    """Lays a report along its game. `chances` has the latest known one at each graded cursor."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game = game
        self.report = report
        self._starts = list(accumulate((len(turn.moves) for turn in game.turns), initial=0))
        notes = [self._note(*pair) for pair in report.graded]
        # A draw and the lifts after it are one turn, but two decisions. The worse is shown.
        self.notes = {each.cursor: each for each in sorted(notes, key=lambda n: n.judgement.cost)}
        self._around = {at: each for each in notes for at in range(each.first, each.last + 1)}
        measured = dict(self._measured_chances())  # By the count of single moves.
        ungraded = report.decisions[len(report.judgements) :]
        graded = [at for at in self._starts if measured and not (ungraded and at >= ungraded[0].at)]
        counts = sorted(measured)
        self._measured_at = [counts[bisect_right(counts, at) - 1] for at in graded]
        self.chances = [measured[at] for at in self._measured_at]

    @property
    def mistakes(self) -> list[int]:
        """The cursors of the inaccuracies, mistakes and blunders."""
        return sorted(cursor for cursor, note in self.notes.items() if note.judgement.grade.is_bad)

    def note_around(self, cursor: int) -> Note | None:
        """Gives the note on the decision that the turn at `cursor` is part of."""
        return self.notes.get(cursor) or self._around.get(cursor)

    def chance_label(self, cursor: int) -> str:
        """Words the chance at a cursor, if there is one yet. One from before says that it is."""
        if cursor >= len(self.chances):
            return ""
        chance, at = self.chances[cursor], self._measured_at[cursor]
        first = self.game.turn_of_move(at)
        moves = [move for turn in self.game.turns[first:cursor] for move in turn.moves]
        along = accumulate(moves, Position.after, initial=self.game.position_at(first))
        since = islice(map(changes_nothing, along, moves), at - self._starts[first], None)
        is_own = chance in (0, 1) or all(since)
        return chance_label(chance, is_earlier=not is_own)

    def _turn_of(self, move: int) -> int:
        return bisect_right(self._starts, move) - 1

    def _note(self, decision: Decision, judgement: Judgement) -> Note:
        last = self._turn_of(decision.at + len(decision.moves) - 1)
        first = min(self._turn_of(decision.at - 1) + 1, last)
        if not judgement.better:
            return Note(decision, judgement, first, last, last, (), is_automatic=False)
        cursor, better = better_line(self.game, decision, judgement)
        into_turn = decision.at + judgement.shared - self._starts[cursor]
        is_automatic = into_turn >= self.game.turns[cursor].own
        return Note(decision, judgement, first, last, cursor, better, is_automatic)

    def _measured_chances(self) -> Iterator[tuple[int, float]]:
        for decision, each in zip(self.report.decisions, self.report.judgements, strict=False):
            yield decision.at, each.chance
            if each.slip:
                fork = decision.observation.position.after_line(decision.moves[: each.shared])
                length = first_action(fork, decision.moves[each.shared :])[1]
                yield decision.at + each.shared, each.slip[0]
                yield decision.at + each.shared + length, each.slip[1]


def better_line(game: Game, decision: Decision, judgement: Judgement) -> tuple[int, Line]:
    """Gives the last cursor before the game leaves the better plan, and the way on from there.

    There is none if the plan starts from a card that had yet to be named.
    """
    cursor = game.turn_of_move(decision.at + judgement.shared)
    early = decision.at - game.moves_before(cursor)
    if early > 0:
        turn = game.turns[cursor]
        return cursor, () if turn.named else turn.moves[:early] + judgement.better
    return cursor, judgement.better[-early:]
