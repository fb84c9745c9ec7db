"""What a player can ask of New Game."""

from enum import Enum


class DealChoice(Enum):
    ANY = "any"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"

    @property
    def is_graded(self) -> bool:
        """Whether the solver has to find such a deal."""
        return self not in (DealChoice.ANY, DealChoice.DAILY)
