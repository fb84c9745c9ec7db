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
from streets_qt.translation import translate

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


class Topic(Enum):
    """Each value lists the actions of the topic."""

    AIM = "1-f 2-f"
    BUILDING = "3-4 3-4 3-4"
    EMPTY_COLUMN = "3-f 5-3 5-f 3-5"
    RUN = "6-7x2 6-f"
    WASTE = "d w-4"
    TWINS = "8-f 8-f"


class Instruction(NamedTuple):
    topic: Topic
    action: Move


STEPS: Final = tuple(
    Instruction(each, Move.parse(text)) for each in Topic for text in each.value.split()
)


class Tutorial(Exercise):
    """Only the action of the step is played."""

    @property
    def step(self) -> Instruction | None:
        """At the end there is no step."""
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


def topic_title(topic: Topic) -> str:
    return {
        Topic.AIM: translate("Tutorial", "The aim"),
        Topic.BUILDING: translate("Tutorial", "Building"),
        Topic.EMPTY_COLUMN: translate("Tutorial", "The worth of an empty column"),
        Topic.RUN: translate("Tutorial", "Carrying a run"),
        Topic.WASTE: translate("Tutorial", "The waste"),
        Topic.TWINS: translate("Tutorial", "Twins"),
    }[topic]


def step_texts() -> list[str]:
    """There is a text for each of the tutorial's steps, and one for its end."""
    return [
        translate(
            "Tutorial",
            "Send all 104 cards home to the eight foundations in the top row. Each starts with an "
            "ace. Drag the A♥ there, or just click it.",
        ),
        translate(
            "Tutorial", "A foundation goes up in its suit, as far as the king. Send the 2♥ home."
        ),
        translate(
            "Tutorial",
            "Only the last card of a column can move. It goes on a card that is one higher: in "
            "Streets of the other colour, and in Forty Thieves of the same suit. Put the 8♠ on "
            "the 9♥.",
        ),
        translate(
            "Tutorial",
            "Build for a reason. Here you are digging for the A♠ in column 3. Put the 7♦ on the "
            "8♠.",
        ),
        translate("Tutorial", "One card still covers the ace. Put the 6♣ on the 7♦."),
        translate(
            "Tutorial",
            "Send the A♠ home, and column 3 is empty. Nothing in this game is worth more.",
        ),
        translate(
            "Tutorial",
            "Any card may go into an empty column. The 9♠ has no other place, and it covers the "
            "3♥. Park it in column 3.",
        ),
        translate("Tutorial", "That frees the 3♥. Send it home."),
        translate(
            "Tutorial",
            "Now put the 9♠ on the 10♦, and you have the column back. Fill an empty column only "
            "if you see how to empty it again, or gain much by it.",
        ),
        translate(
            "Tutorial",
            "Cards move one at a time, but an empty column lets you carry a run of two, and two "
            "of them a run of four. Drag the J♥, with the 10♣ on it, to the Q♠.",
        ),
        translate("Tutorial", "The column is still empty, and the 2♠ is free. Send it home."),
        translate(
            "Tutorial",
            "When no move is worth making, click the stock to draw a card. You go through the "
            "stock only once.",
        ),
        translate(
            "Tutorial",
            "Only the top card of the waste can be played, and the next draw buries it. So play "
            "it if you can. Put the 5♥ on the 6♣.",
        ),
        translate(
            "Tutorial",
            "There are two decks, so every card has a twin. Either 4♥ could go home, but only one "
            "can now. Choose the one that frees more: it lies on an ace, in column 8.",
        ),
        translate("Tutorial", "The other 4♥ would only have freed a king. Send the A♣ home."),
        translate(
            "Tutorial",
            "In a real game, cards also go home by themselves, and Shift with a move keeps down "
            "those that you may still need. H gives a hint, and a review shows what you could "
            "have done better.",
        ),
    ]
