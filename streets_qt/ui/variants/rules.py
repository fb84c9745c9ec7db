"""A variant's rules in words, built from its data so that they cannot drift from the game."""

from PySide6.QtCore import QObject

from streets_qt.engine.cards import ALL_CARDS
from streets_qt.engine.variants import FORTY_THIEVES, AutoLift, Building, Variant


class Rules(QObject):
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
                "Every playable card is lifted to a foundation by itself. Hold Shift as you move "
                "to keep back those that you might still need."
            ),
            AutoLift.SAFE: self.tr(
                "A card is lifted to a foundation by itself when that can never cost you the game."
            ),
            AutoLift.OFF: self.tr("No card goes to a foundation by itself."),
        }[self._variant.auto_lift]
        return [at_first, self.tr("You can change that under Auto-Lift in the Move menu.")]
