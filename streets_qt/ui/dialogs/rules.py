"""A variant's rules page: its rules, how hard it is, and tips."""

import math
from html import escape
from typing import Final

from PySide6.QtCore import QObject, QSize, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from streets_qt.engine.cards import ALL_CARDS
from streets_qt.engine.variants import FORTY_THIEVES, AutoLift, Building, Variant
from streets_qt.model.settings import Settings
from streets_qt.solver.deals import deal_counts
from streets_qt.storage.statistics import wilson_interval
from streets_qt.translation import translate
from streets_qt.ui.dialogs.base import PageDialog
from streets_qt.ui.dialogs.layout_pictures import LayoutPictures

_PICTURE: Final = QSize(370, 222)


class RulesDialog(PageDialog):
    def __init__(self, variant: Variant, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Rules of {variant}").format(variant=variant.title))
        rules = Rules(variant)
        parts = [
            f"<h1>{escape(variant.title)}</h1>",
            f"<p>{escape(rules.difference())} {escape(hardness(variant))}"
            f" {escape(winnable_share(variant))}</p>",
            f'<p><img src="layout" width="{_PICTURE.width()}" height="{_PICTURE.height()}"></p>',
        ]
        for heading, sentences in rules.sections().items():
            parts.append(f"<h3>{escape(heading)}</h3><p>{escape(' '.join(sentences))}</p>")
        heading = self.tr("Advice")
        parts.append(f"<h3>{escape(heading)}</h3><ul>")
        parts += [
            f'<li style="margin-bottom: 6px">{escape(tip)}</li>' for tip in Tips().tips(variant)
        ]
        picture = LayoutPictures(settings, _PICTURE, self.devicePixelRatioF()).of(variant)
        image = QTextDocument.ResourceType.ImageResource
        self.page.document().addResource(image, QUrl("layout"), picture)
        self.page.setHtml("".join(parts) + "</ul>")


class Rules(QObject):
    """A variant's rules in words, built from its data so that they cannot drift from the game."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant

    def sections(self) -> dict[str, list[str]]:
        """Each heading with its sentences."""
        return {
            self.tr("The aim"): [
                self.tr(
                    "Send all 104 cards of two decks home to the eight foundations. There are two "
                    "to a suit, each built up from ace to king."
                )
            ],
            self.tr("The deal"): self._deal(),
            self.tr("The columns"): [self._building(), self._runs(), self._empty_columns()],
            self.tr("The stock and the waste"): self._stock(),
            self.tr("The foundations"): [self._taking_back(), *self._lifts()],
        }

    def difference(self) -> str:
        """A line on how the variant differs from Forty Thieves, the root of the family."""
        this, root = self._variant, FORTY_THIEVES
        shape = self.tr("{columns} columns of {depth}.")
        building = {
            Building.SAME_SUIT: self.tr("Builds in suit."),
            Building.OTHER_COLOUR: self.tr("Builds on the other colour."),
            Building.OTHER_SUIT: self.tr("Builds on any other suit."),
        }
        traits = {
            shape.format(columns=this.columns, depth=this.depth): (
                (this.columns, this.depth) != (root.columns, root.depth)
            ),
            building[this.building]: True,
            self.tr("%n row(s) face down.", "", this.face_down): this.face_down > 0,
            self.tr("Runs move whole."): this.runs_move_whole,
            self.tr("%n pass(es) through the stock.", "", this.passes): this.passes > 1,
            self.tr("Cards can come back from a foundation."): this.takes_back,
            self.tr("The classic, from which the others are made."): this == root,
        }
        return " ".join(text for text, applies in traits.items() if applies)

    def _deal(self) -> list[str]:
        variant = self._variant
        stock = len(ALL_CARDS) - variant.columns * variant.depth
        layout = self.tr("There are {columns} columns of {depth} cards, and {stock} in the stock.")
        hidden = self.tr(
            "Each column starts with %n card(s) face down. A card turns up when it is uncovered.",
            "",
            variant.face_down,
        )
        return [
            layout.format(columns=variant.columns, depth=variant.depth, stock=stock),
            hidden if variant.face_down else self.tr("Every card in the columns is face up."),
        ]

    def _building(self) -> str:
        return {
            Building.SAME_SUIT: self.tr("Columns build down in suit: a 9♥ goes on a 10♥."),
            Building.OTHER_COLOUR: self.tr(
                "Columns build down on the other colour: a 9♥ goes on a 10♣ or a 10♠."
            ),
            Building.OTHER_SUIT: self.tr(
                "Columns build down on any other suit: a 9♥ goes on any 10 but a 10♥."
            ),
        }[self._variant.building]

    def _runs(self) -> str:
        if self._variant.runs_move_whole:
            return self.tr("A run of cards built on one another moves whole, however long it is.")
        return self.tr(
            "Only one card moves at a time. You can still drag a run, and it is carried card by "
            "card through the empty columns: one carries 2 cards, two carry 4, three carry 8. The "
            "column that it goes to is not counted."
        )

    def _empty_columns(self) -> str:
        return self.tr("Any card may fill an empty column.")

    def _stock(self) -> list[str]:
        again = self.tr(
            "You have %n pass(es) through the stock. When it is empty, click its place to turn "
            "the waste over.",
            "",
            self._variant.passes,
        )
        return [
            self.tr("Draw one card at a time to the waste. Only the top waste card can be played."),
            again if self._variant.passes > 1 else self.tr("You go through the stock once."),
        ]

    def _taking_back(self) -> str:
        if self._variant.takes_back:
            return self.tr(
                "A foundation’s top card can come back to a column. It stays down until you move "
                "it, or another card has been on it and left."
            )
        return self.tr("A card on a foundation stays there.")

    def _lifts(self) -> list[str]:
        at_first = {
            AutoLift.ALL: self.tr(
                "Every playable card goes home to a foundation by itself. Hold Shift as you move "
                "to keep back those that you might still need."
            ),
            AutoLift.SAFE: self.tr(
                "A card goes home to a foundation by itself when that can never cost you the game."
            ),
            AutoLift.OFF: self.tr("No card goes to a foundation by itself."),
        }[self._variant.auto_lift]
        return [
            at_first,
            self.tr("You can change that under Send Home Automatically in the Move menu."),
        ]


class Tips(QObject):
    """Advice on strategy: a word on the variant itself, then whatever follows from its rules."""

    def tips(self, variant: Variant) -> list[str]:
        own = self._on_each_variant().get(variant.name)
        by_rule = [tip for applies, tip in self._on_each_rule(variant) if applies]
        return [own, *by_rule] if own else by_rule

    def _on_each_variant(self) -> dict[str, str]:
        return {
            "streets": self.tr(
                "Every card has four places to land, so there is nearly always a move. The skill "
                "is in leaving most of them unmade, and saving each place for the waste."
            ),
            "forty-thieves": self.tr(
                "Choose one column at the start and work to empty it. A card has only two places "
                "to land, so little moves until you have one."
            ),
            "josephine": self.tr(
                "A long run costs nothing to move, so join the pieces of a suit whenever that "
                "uncovers a card."
            ),
            "limited": self.tr(
                "Columns of three are soon emptied. Look for two or three empty ones before the "
                "waste grows deep."
            ),
            "maria": self.tr(
                "With a column fewer and a longer stock than Streets, the waste decides the game. "
                "Start runs on high cards, which leave room for many more."
            ),
            "number-ten": self.tr(
                "Twenty cards are hidden, and runs move freely. Gather the open cards into a few "
                "long runs to get at the rest."
            ),
            "rank-and-file": self.tr(
                "You see only ten cards at first. Keep digging in a column that you have started "
                "on, since its last card leaves an empty column behind."
            ),
            "emperor": self.tr(
                "Cards move singly, so a run built over hidden cards may seal them in for good. "
                "Build on the columns that are already open."
            ),
            "indian": self.tr(
                "A card has six places to land, and the columns are short. Clear a few at once, "
                "for the stock is the longest in the family."
            ),
            "forty-and-eight": self.tr(
                "Spend the first pass on low cards and on emptying a column. The high cards that "
                "you let go by will come round again."
            ),
        }

    def _on_each_rule(self, variant: Variant) -> list[tuple[bool, str]]:
        return [
            (
                True,
                self.tr(
                    "An empty column is worth more than a few cards home. Fill it only with "
                    "something that can leave again, or that frees a good part of the waste."
                ),
            ),
            (
                True,
                self.tr(
                    "Read the waste before you draw. A low card buried there holds up its whole "
                    "foundation unless its twin is still to come."
                ),
            ),
            (
                variant.face_down > 0,
                self.tr("Of two moves that look alike, make the one that turns a card up."),
            ),
            (
                not variant.runs_move_whole,
                self.tr(
                    "A run is quick to build and slow to move. Don’t build one over a low card "
                    "that you will soon need."
                ),
            ),
            (
                variant.building is Building.SAME_SUIT,
                self.tr(
                    "Each suit is a game of its own. Push one foundation of a suit well ahead, "
                    "and keep the twins in the columns to build on."
                ),
            ),
            (
                variant.building is not Building.SAME_SUIT,
                self.tr(
                    "Keep the foundations fairly level. A card that has gone home early is one "
                    "place fewer for the suits that lag behind."
                ),
            ),
            (
                variant.takes_back,
                self.tr(
                    "When a waste card has nowhere to go, look at the foundations: a card taken "
                    "back may be the missing step."
                ),
            ),
            (
                variant.passes > 1,
                self.tr(
                    "The waste comes back in the same order, so you can plan the last pass to "
                    "its end before you turn it over."
                ),
            ),
        ]


FAIR_WINS_IN_100: Final[dict[str, int]] = {
    "streets": 94,
    "forty-thieves": 31,
    "josephine": 55,
    "limited": 94,
    "maria": 63,
    "number-ten": 92,
    "rank-and-file": 84,
    "emperor": 56,
    "indian": 100,
    "forty-and-eight": 92,
}
"""From `python -m tests.benchmarks.solver full`; docs/fair-play.md has the intervals."""


def hardness(variant: Variant) -> str:
    """Empty for a variant that has not been measured."""
    wins = FAIR_WINS_IN_100.get(variant.name)
    if wins is None:
        return ""
    wins = min(5 * round(wins / 5), 99)
    words = (
        (75, translate("Hardness", "Easy")),
        (50, translate("Hardness", "Moderate")),
        (30, translate("Hardness", "Hard")),
        (0, translate("Hardness", "Very hard")),
    )
    word = next(word for least, word in words if wins >= least)
    text = translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    return text.format(hardness=word, wins=wins)


def winnable_share(variant: Variant) -> str:
    """Bounds that count each open deal first as lost and then as won, and are rounded outwards."""
    if (counts := deal_counts(variant)) is None:
        return ""
    least = wilson_interval(counts.winnable, sum(counts)).low
    most = wilson_interval(counts.winnable + counts.unknown, sum(counts)).high
    least, most = math.floor(100 * least), min(math.ceil(100 * most), 100)
    if most == 100:
        text = translate(
            "Hardness", "With every card known, at least {least}% of deals can be won."
        )
    else:
        text = translate(
            "Hardness", "With every card known, {least} to {most}% of deals can be won."
        )
    return text.format(least=least, most=most)
