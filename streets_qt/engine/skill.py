"""What the grading of a finished game leaves behind, for the statistics and for practice."""

from enum import Enum
from typing import NamedTuple


class MistakeKind(Enum):
    """The action at fault. These are also the themes of the puzzles."""

    SPACE = "space"
    HOME = "home"
    BUILD = "build"
    DRAW = "draw"
    TWIN = "twin"


class Principle(Enum):
    """A rule of thumb. `coach/principles.py` has its test and its words."""

    EMPTY_COLUMN = "empty-column"
    WASTE = "waste"
    HOME = "home"
    KEEP_DOWN = "keep-down"
    UNCOVER = "uncover"
    SEQUENCE = "sequence"
    BLOCKING = "blocking"
    TURN_UP = "turn-up"
    REACH = "reach"


class Mistake(NamedTuple):
    """A bad decision. `at` counts the single moves before the one at fault.

    `position` is the text of what the player saw there, and `played` the moves from there.
    """

    at: int
    kind: MistakeKind
    loss: float
    position: str
    played: str
    principle: Principle | None = None


class Skill(NamedTuple):
    """`accuracy` is None if too little was graded, and `fair_hints_won` if there is no deal."""

    accuracy: float | None = None
    fair_hints_won: bool | None = None
    is_deal_lost: bool = False
    mistakes: tuple[Mistake, ...] = ()
