"""A hint, and what it rests on."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from streets_qt.engine.moves import Move, Zone
from streets_qt.engine.position import Position

if TYPE_CHECKING:
    from streets_qt.solver.hints import Hint


class Basis(Enum):
    """A winning line, or else a fair plan and why it is that."""

    WINNING_LINE = auto()
    ASKED_FAIR = auto()
    NO_WIN_FOUND = auto()
    PROVEN_LOST = auto()
    CARDS_UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer for `position`, at the model's `revision`. `hint` is None if no move helps."""

    revision: int
    position: Position
    basis: Basis
    hint: "Hint | None"


def like_actions(position: Position, action: Move) -> list[Move]:
    """The action, and the same into any other empty column, which is as good to a player."""
    if action.target.zone is not Zone.COLUMN or position.cards(action.target):
        return [action]
    empty = (pile for pile in position.column_piles if not position.cards(pile))
    return [replace(action, target=pile) for pile in empty]
