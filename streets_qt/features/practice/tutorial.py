"""The tutorial: a few minutes of Streets, in a position that was made to show each idea in turn."""

from enum import Enum
from typing import Final, NamedTuple

from streets_qt.engine.cards import Face, Suit
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Move
from streets_qt.engine.text.positions import read_position
from streets_qt.engine.variants import AutoLift
from streets_qt.features.practice.exercise import Exercise
from streets_qt.model.game_model import ChangeKind

_POSITION: Final = """
variant: streets
stock: ?
1: KC 9D 4S AH
2: QD JS KH 2H
3: AS 6C 7D 8S
4: 3D JC 5S 9H
5: 2C TD 3H 9S
6: 4D 2S JH TC
7: 7C 8H 3C QS
8: 6D JD AC 4H
9: 8C QC KS 4H
10: 7S 6H TS KD
"""
_DRAWN: Final = Face(Suit.HEARTS, 5)


class Lesson(Enum):
    """Each value is its actions."""

    AIM = "1-f 2-f"
    BUILDING = "3-4 3-4 3-4"
    EMPTY_COLUMN = "3-f 5-3 5-f 3-5"
    RUN = "6-7x2 6-f"
    WASTE = "d w-4"
    TWINS = "8-f 8-f"


class Instruction(NamedTuple):
    lesson: Lesson
    action: Move


STEPS: Final = tuple(
    Instruction(each, Move.parse(text)) for each in Lesson for text in each.value.split()
)


class Tutorial(Exercise):
    """Only the action of the step is played."""

    @property
    def step(self) -> Instruction | None:
        """None at the end."""
        return STEPS[self.game.cursor] if self.game.cursor < len(STEPS) else None

    def next(self) -> None:
        self._show(Game(read_position(_POSITION)))

    def take(self, action: Move) -> None:
        wanted = self.step and self.step.action
        if wanted and (action.source, action.target) == (wanted.source, wanted.target):
            self._show(self.game.play(wanted, AutoLift.OFF, named=[_DRAWN]), ChangeKind.TURN)
        else:
            self._refuse()

    def play_hint(self) -> None:
        if self.step:
            self.take(self.step.action)
