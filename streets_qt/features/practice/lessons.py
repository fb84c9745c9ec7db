"""The words of the tutorial."""

from streets_qt.features.practice.tutorial import Lesson
from streets_qt.translation import translate


def lesson_title(lesson: Lesson) -> str:
    return {
        Lesson.AIM: translate("Tutorial", "The aim"),
        Lesson.BUILDING: translate("Tutorial", "Building"),
        Lesson.EMPTY_COLUMN: translate("Tutorial", "The worth of an empty column"),
        Lesson.RUN: translate("Tutorial", "Carrying a run"),
        Lesson.WASTE: translate("Tutorial", "The waste"),
        Lesson.TWINS: translate("Tutorial", "Twins"),
    }[lesson]


def step_texts() -> list[str]:
    """One for each of the tutorial's steps, and one for its end."""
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
