"""What a review has found out so far."""

from dataclasses import dataclass
from enum import Enum, auto

from streets_qt.engine.cards import Card
from streets_qt.model.coach.proofs import Line, Proofs


class Story(Enum):
    """How a game went, as far as is proven."""

    WON = auto()
    WINNABLE_TO_THE_END = auto()
    MOVE_LOST = auto()
    NO_WIN_AFTER_MOVE = auto()
    DEAL_LOST = auto()
    NO_WIN_FOUND = auto()


@dataclass(frozen=True, slots=True)
class FaultyLift:
    """The turn at `cursor` had a win, `line`, up to the moment that `card` was lifted."""

    cursor: int
    card: Card
    line: Line
    is_proven: bool


@dataclass(frozen=True, slots=True)
class Study:
    """`progress` runs from 0 to 1. Until `is_located`, the last win is only the last so far."""

    proofs: Proofs
    progress: float = 0.0
    is_located: bool = False
    lift: FaultyLift | None = None

    @property
    def story(self) -> Story:
        proofs, end = self.proofs, len(self.proofs.game.turns)
        if proofs.is_winnable(end):
            return Story.WON if proofs.game.position_at(end).is_won else Story.WINNABLE_TO_THE_END
        is_proven = proofs.is_lost(proofs.last_win + 1)
        if proofs.lines:
            return Story.MOVE_LOST if is_proven else Story.NO_WIN_AFTER_MOVE
        return Story.DEAL_LOST if is_proven else Story.NO_WIN_FOUND

    @property
    def turning_point(self) -> int | None:
        """The cursor of the last position with a known win, in a game that then went wrong."""
        went_wrong = self.story in (Story.MOVE_LOST, Story.NO_WIN_AFTER_MOVE)
        return self.proofs.last_win if went_wrong and self.is_located else None

    @property
    def lift_at_fault(self) -> FaultyLift | None:
        return self.lift if self.lift and self.lift.cursor == self.turning_point else None
