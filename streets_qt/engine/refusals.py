"""Why a move is refused, as codes that the window and the command line put into words."""

from dataclasses import dataclass
from enum import Enum

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import Move


class Refused(Enum):
    NO_SUCH_MOVE = "no card can go that way"
    NO_CARD = "there is no card to move"
    STOCK_EMPTY = "the stock is empty"
    COVERED = "only the top card of that pile can move"
    FACE_DOWN = "a face-down card cannot move"
    NOT_A_RUN = "those cards are not a run"
    ONE_AT_A_TIME = "only one card moves at a time"
    RUN_TOO_LONG = "there are too few empty columns to carry that run"
    DOES_NOT_BUILD = "the card does not build on that column"
    NOT_NEXT_HOME = "no foundation is ready for the card"
    NO_TAKE_BACK = "cards cannot come back from a foundation in this variant"


@dataclass(frozen=True, slots=True)
class Refusal:
    """A code with its arguments: `onto` for DOES_NOT_BUILD, the counts for RUN_TOO_LONG."""

    code: Refused
    card: Card | None = None
    onto: Card | None = None
    empty_columns: int = 0
    capacity: int = 0


class IllegalMoveError(ValueError):
    """The rules forbid a move."""

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move}: {refusal.code.value}")
        self.move = move
        self.refusal = refusal

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error come back from a worker process."""
        return type(self), (self.move, self.refusal)
