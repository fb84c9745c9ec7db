"""A variant in words. They are built from its options, so they cannot drift from the game."""

import math

from PySide6.QtCore import QObject

from streets_qt.engine.cards import ACE, KING, Suit
from streets_qt.engine.variants import (
    ALTERNATE,
    DEALT,
    FORTY_THIEVES,
    UNLIMITED,
    AutoLift,
    Building,
    Runs,
    Spaces,
    Variant,
)
from streets_qt.engine.words import rank
from streets_qt.features.variants.difficulty import Hardness, Rating, deal_counts
from streets_qt.storage.statistics import wilson_interval
from streets_qt.translation import translate


class Rules(QObject):
    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant

    def sections(self) -> dict[str, list[str]]:
        """Each heading with its sentences."""
        sections = {
            self.tr("The aim"): self._aim(),
            self.tr("The deal"): self._deal(),
            self.tr("The columns"): self._columns(),
            self.tr("The stock and the waste"): self._stock(),
            self.tr("The foundations"): [self._taking_back(), *self._lifts()],
        }
        return {heading: list(filter(None, texts)) for heading, texts in sections.items()}

    def difference(self) -> str:
        """A line on how the variant differs from Forty Thieves, the root of the family."""
        traits = self._traits()
        line = " ".join(dict.fromkeys(traits[option] for option in self._variant.differences))
        if self._variant == FORTY_THIEVES:
            return self.tr("The classic, from which the others are made. Builds in suit.")
        return line or self.tr("The same as Forty Thieves.")

    def _traits(self) -> dict[str, str]:
        """A few words for each option, where it is not that of Forty Thieves."""
        this = self._variant
        shape = self.tr("%n column(s) of {depth}.", "", this.columns).format(depth=this.depth)
        return {
            "decks": self.tr("%n deck(s).", "", this.decks),
            "columns": shape,
            "depth": shape,
            "face_down": self.tr("Every other row face down.")
            if this.face_down == ALTERNATE
            else self.tr("%n row(s) face down.", "", this.face_down),
            "building": {
                Building.OTHER_COLOUR: self.tr("Builds on the other colour."),
                Building.OTHER_SUIT: self.tr("Builds on any other suit."),
            }.get(this.building, self.tr("Builds on any suit.")),
            "wrap": self.tr("A king may go on an ace."),
            "runs": self.tr("Runs move whole.")
            if this.runs is Runs.ALL
            else self.tr("Runs in one suit move whole."),
            "spaces": {
                Spaces.KINGS: self.tr("Only kings fill empty columns."),
                Spaces.WASTE: self.tr("Only the waste fills empty columns."),
            }.get(this.spaces, self.tr("Empty columns fill by themselves.")),
            "passes": self.tr("Any number of passes through the stock.")
            if this.passes == UNLIMITED
            else self.tr("%n pass(es) through the stock.", "", this.passes),
            "base": self.tr("The deal says which rank starts the foundations.")
            if this.base == DEALT
            else self.tr("Foundations start from {rank}.").format(rank=rank(this.base)),
            "bases_out": self.tr("The foundations are started for you."),
            "foundation_building": self.tr("Foundations alternate in colour."),
            "take_back": self.tr("Cards can come back from a foundation."),
        }

    def _aim(self) -> list[str]:
        this = self._variant
        aim = self.tr(
            "Send all {cards} cards of %n deck(s) home to the {piles} foundations.", "", this.decks
        )
        ranks = self.tr("Each is built up from {first} to {last}.")
        if this.base == DEALT:
            ranks = self.tr("The deal starts the first, and its rank starts all the others too.")
        return [
            aim.format(cards=len(this.cards), piles=len(Suit) * this.decks),
            ranks.format(first=rank(this.base), last=rank((this.base - 2) % KING + 1)),
            "" if this.base == ACE else self.tr("An ace follows a king there."),
            self.tr("A foundation keeps to one suit.")
            if this.foundation_building is Building.SAME_SUIT
            else self.tr("Red and black take turns on a foundation."),
        ]

    def _deal(self) -> list[str]:
        this = self._variant
        stock = len(this.cards) - this.columns * this.depth - this.bases_dealt
        layout = self.tr(
            "The deal makes %n column(s) of {depth}, and leaves {stock} in the stock.",
            "",
            this.columns,
        )
        if not this.face_down_rows:
            hidden = self.tr("Every card in the columns is face up.")
        elif this.face_down == ALTERNATE:
            hidden = self.tr("Every other row is face down, but never the last.")
        else:
            hidden = self.tr("Each column starts with %n card(s) face down.", "", this.face_down)
        return [
            layout.format(depth=this.depth, stock=stock),
            hidden,
            self.tr("A card turns up when it is uncovered.") if this.face_down_rows else "",
            self.tr("Each foundation has its first card from the start.") if this.bases_out else "",
        ]

    def _columns(self) -> list[str]:
        this = self._variant
        building = {
            Building.SAME_SUIT: self.tr("Columns build down in suit: a 9♥ goes on a 10♥."),
            Building.OTHER_COLOUR: self.tr(
                "Columns build down on the other colour: a 9♥ goes on a 10♣ or a 10♠."
            ),
            Building.OTHER_SUIT: self.tr(
                "Columns build down on any other suit: a 9♥ goes on any 10 but a 10♥."
            ),
            Building.ANY_SUIT: self.tr("Columns build down on any suit: a 9♥ goes on any 10."),
        }
        runs = {
            Runs.NONE: self.tr("Only one card moves at a time."),
            Runs.ALL: self.tr(
                "A run of cards built on one another moves whole, however long it is."
            ),
            Runs.SAME_SUIT: self.tr("A run moves whole if its cards are of one suit."),
        }
        carrying = self.tr(
            "You can still drag a run, and it is carried card by card through the empty columns: "
            "one carries 2 cards, two carry 4, three carry 8. The column that it goes to is not "
            "counted."
        )
        spaces = {
            Spaces.ANY: self.tr("Any card may fill an empty column."),
            Spaces.KINGS: self.tr("Only a king may fill an empty column."),
            Spaces.WASTE: self.tr("Only the top waste card may fill an empty column."),
            Spaces.AUTOMATIC: self.tr(
                "An empty column is filled at once from the waste, or else from the stock. When "
                "both are used up, any card may fill it."
            ),
        }
        return [
            building[this.building],
            self._traits()["wrap"] if this.wrap else "",
            runs[this.runs],
            carrying if this.runs is Runs.NONE and this.spaces is Spaces.ANY else "",
            spaces[this.spaces],
        ]

    def _stock(self) -> list[str]:
        passes = self._variant.passes
        count = {
            1: self.tr("You go through the stock once."),
            UNLIMITED: self.tr("You may go through the stock as often as you like."),
        }.get(passes, self.tr("You have %n pass(es) through the stock.", "", passes))
        again = self.tr("When it is empty, click its place to turn the waste over.")
        return [
            self.tr("Draw one card at a time to the waste. Only the top waste card can be played."),
            count,
            again if passes > 1 else "",
        ]

    def _taking_back(self) -> str:
        if self._variant.take_back:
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


def hardness_name(hardness: Hardness) -> str:
    return {
        Hardness.EASY: translate("Hardness", "Easy"),
        Hardness.MODERATE: translate("Hardness", "Moderate"),
        Hardness.HARD: translate("Hardness", "Hard"),
        Hardness.VERY_HARD: translate("Hardness", "Very hard"),
    }[hardness]


def how_hard(rating: Rating | None) -> str:
    """Empty for a variant that has not been measured."""
    if rating is None:
        return ""
    wins = min(5 * round(rating.wins / 5), 99)
    if rating.by_fair_hints:
        text = translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    elif wins:
        text = translate("Hardness", "{hardness}: a hasty player wins about {wins} in 100.")
    else:
        text = translate("Hardness", "{hardness}: a hasty player hardly ever wins.")
    return text.format(hardness=hardness_name(rating.hardness), wins=wins)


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
