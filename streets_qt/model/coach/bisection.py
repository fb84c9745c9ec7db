"""Finding where a game's last win and first loss lie, in a few searches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from streets_qt.model.coach.effort import GLANCE, SHORT_LOOK, Look
from streets_qt.model.coach.judge import Judge
from streets_qt.model.coach.proofs import Proofs

_LAST_LOOK: Final = Look(1.5, spare_cores=True)


@dataclass(slots=True)
class Bisection:
    """Each search is a generator that yields `proofs` whenever they may have grown.

    A search that fails proves nothing, so a pass only presumes that wins end there. The next pass
    looks longer at the first position left without a win, and strides on if it finds one.
    """

    judge: Judge
    proofs: Proofs

    def halve_for_wins(self) -> Iterator[Proofs]:
        """Start at the end, where one win would settle the whole game, and bisect from there."""
        end = len(self.proofs.game.turns)
        if not self.proofs.is_decided(end):
            yield self._examine(end, GLANCE)
        yield from self._push_wins(GLANCE, stride=end + 1, ceiling=end)

    def look_again_for_wins(self) -> Iterator[Proofs]:
        yield from self._push_wins(SHORT_LOOK, stride=1, ceiling=self.proofs.first_loss)

    def look_hard_for_wins(self) -> Iterator[Proofs]:
        yield from self._push_wins(_LAST_LOOK, stride=1, ceiling=self.proofs.first_loss)

    def halve_for_losses(self, look: Look) -> Iterator[Proofs]:
        """Losses are easier to prove the later they are, so those proven make up the tail."""
        floor = self._floor
        while self._goes_on(floor, self.proofs.first_loss):
            cursor = (floor + self.proofs.first_loss) // 2
            yield self._examine(cursor, look)
            if not self.proofs.is_lost(cursor):
                floor = cursor

    @property
    def _floor(self) -> int:
        """The last cursor that needs no search: it has a win, or cards that nobody knows."""
        game = self.proofs.game
        blind = sum(bool(game.position_at(n).unknown) for n in range(len(game.turns) + 1))
        return max(self.proofs.last_win, blind - 1)

    def _push_wins(self, look: Look, stride: int, ceiling: int) -> Iterator[Proofs]:
        while self._goes_on(floor := self._floor, ceiling := min(ceiling, self.proofs.first_loss)):
            cursor = floor + min(stride, (ceiling - floor) // 2)
            yield self._examine(cursor, look)
            if not self.proofs.is_winnable(cursor):
                ceiling = cursor
                continue
            stride *= 2
            if cursor + 1 == ceiling and self._rejoins(ceiling):
                ceiling, stride = self.proofs.first_loss, 1
                yield self.proofs

    def _rejoins(self, cursor: int) -> bool:
        """Whether a line just found mends a position that its own search failed on."""
        if not self.proofs.is_decided(cursor):
            self.proofs = self.judge.rejoin(self.proofs, cursor)
        return self.proofs.is_winnable(cursor)

    def _goes_on(self, floor: int, ceiling: int) -> bool:
        return ceiling - floor > 1 and not self.judge.cancel.is_set()

    def _examine(self, cursor: int, look: Look) -> Proofs:
        self.proofs = self.judge.examine(self.proofs, cursor, look)
        return self.proofs
