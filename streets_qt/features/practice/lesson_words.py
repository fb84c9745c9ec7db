"""What each lesson says about its principle."""

from streets_qt.engine.skill import Principle
from streets_qt.translation import translate


def introduction(principle: Principle) -> str:
    """Each is true of the games in which `packaging/tools/make_lessons.py` teaches it."""
    return {
        Principle.EMPTY_COLUMN: translate(
            "Lessons",
            "An empty column takes any card, and lets you carry a run. Make one when you can, and "
            "fill it only if you see how to empty it again.",
        ),
        Principle.WASTE: translate(
            "Lessons",
            "Each draw buries the waste deeper. A low card that is buried holds up its whole "
            "foundation, so work hardest for those.",
        ),
        Principle.HOME: translate(
            "Lessons",
            "A card that goes home makes room for the next. Before you draw, look for a few moves "
            "that set one free.",
        ),
        Principle.KEEP_DOWN: translate(
            "Lessons",
            "Nothing can be built on a card that has gone home. Keep it down while the cards that "
            "could go on it still need a place.",
        ),
        Principle.UNCOVER: translate(
            "Lessons",
            "See which cards the foundations want next, and count what lies on them. Take cards "
            "off those, and put none on.",
        ),
        Principle.SEQUENCE: translate(
            "Lessons",
            "A card that lies out of sequence has to move some day. Move it while it has a place, "
            "so that its column becomes one run.",
        ),
        Principle.BLOCKING: translate(
            "Lessons",
            "Whatever you build on a mixed column must move again before the cards beneath can. "
            "Build on a column that is one run, or wait.",
        ),
        Principle.TURN_UP: translate(
            "Lessons",
            "You cannot win until every card is face up. If you have a choice, dig where the most "
            "cards are hidden.",
        ),
        Principle.REACH: translate(
            "Lessons",
            "Only every third card of the stock comes to the top. Taking one card shifts those "
            "behind it, so see what that brings up in the next pass.",
        ),
    }[principle]
