"""Asking the solver about one position. Slow: for the solver's thread only."""

from dataclasses import dataclass

from streets_qt.engine.position import Position
from streets_qt.model.coach.effort import Effort, Look
from streets_qt.model.coach.proofs import Proofs
from streets_qt.solver import Analysis, Cancel, Verdict, solve
from streets_qt.solver.rejoin import rejoin


@dataclass(frozen=True, slots=True)
class Judge:
    """Adds to a game's proofs. Positions with unknown cards stay undecided."""

    effort: Effort
    cancel: Cancel

    def analyse(self, position: Position, look: Look) -> Analysis:
        budget, threads = self.effort.budget(look), self.effort.threads(look)
        return solve(position, budget, cancel=self.cancel, threads=threads)

    def examine(self, proofs: Proofs, cursor: int, look: Look) -> Proofs:
        """Rejoin the old line if that works, and otherwise search."""
        position = proofs.game.position_at(cursor)
        proofs = self.rejoin(proofs, cursor)
        if cursor in proofs.lines or position.unknown:
            return proofs
        analysis = self.analyse(position, look)
        if analysis.verdict is Verdict.WINNABLE:
            return proofs.with_win(cursor, analysis.moves)
        return proofs.with_loss(cursor) if analysis.verdict is Verdict.LOST else proofs

    def rejoin(self, proofs: Proofs, cursor: int) -> Proofs:
        """Try only to get back onto the latest line known before `cursor`."""
        earlier = max((known for known in proofs.lines if known < cursor), default=None)
        if earlier is None:
            return proofs
        position, old_position = proofs.game.position_at(cursor), proofs.game.position_at(earlier)
        if old_position.unknown:
            return proofs
        line = rejoin(position, old_position, proofs.lines[earlier], cancel=self.cancel)
        return proofs if line is None else proofs.with_win(cursor, line)
