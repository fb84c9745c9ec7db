"""Advice on strategy, for a variant's rules page."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from streets_qt.engine.options import UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.variants import Variant


class Tips(QObject):
    def tips(self, variant: Variant) -> Iterator[str]:
        """Give a word on the variant itself, if there is one, and then on its rules."""
        if own := self._on_each_variant().get(variant.name):
            yield own
        yield self._on_empty_columns(variant)
        yield from self._on_columns(variant)
        if variant.stock_size:
            yield from self._on_the_stock(variant)

    def _on_empty_columns(self, variant: Variant) -> str:
        if variant.spaces is Spaces.KINGS:
            return self.tr(
                "Only a king can use an empty column. Before you give up a column’s last card, "
                "see that a king is ready to move there."
            )
        if variant.spaces is Spaces.WASTE and not variant.stock_size:
            return self.tr(
                "A column that you empty is gone for good. Keep its last card for as long as "
                "another card may need to lie on it."
            )
        if not variant.stock_size:
            return self.tr(
                "Work for an empty column first, since it is the only place that takes any card. "
                "Fill it with something that can leave again."
            )
        if variant.spaces is Spaces.AUTOMATIC:
            return self.tr(
                "An empty column takes the top waste card at once. Empty one when that card is "
                "worth saving, or covers one that is."
            )
        return self.tr(
            "An empty column is worth more than a few cards home. Fill it only with something "
            "that can leave again, or that frees a good part of the waste."
        )

    def _on_columns(self, variant: Variant) -> Iterator[str]:
        if variant.hides_cards:
            yield self.tr("Of two moves that look alike, make the one that turns a card up.")
        elif not variant.stock_size:
            yield self.tr(
                "Every card is in sight, so take your time. Find the cards that the foundations "
                "need next, and plan how to reach them before you move."
            )
        if variant.runs is Runs.NONE:
            yield self.tr(
                "A run is quick to build and slow to move. Don’t build one over a low card that "
                "you will soon need."
            )
        if variant.building is Building.SAME_SUIT and variant.decks > 1:
            yield self.tr(
                "Each suit is a game of its own. Push one foundation of a suit well ahead, and "
                "keep the twins in the columns to build on."
            )
        if variant.building is not Building.SAME_SUIT:
            yield self.tr(
                "Keep the foundations fairly level. A card that has gone home early is one place "
                "fewer for the suits that lag behind."
            )
        if variant.take_back and (variant.building is not Building.SAME_SUIT or variant.decks > 1):
            yield self.tr(
                "When a card has nowhere to go, look at the foundations: a card taken back may be "
                "the missing step."
            )

    def _on_the_stock(self, variant: Variant) -> Iterator[str]:
        if variant.decks > 1:
            yield self.tr(
                "Read the waste before you draw. A low card buried there holds up its whole "
                "foundation unless its twin is still to come."
            )
        if variant.draw > 1:
            yield self.tr(
                "You see every card of a draw. The best reason to play the top one is often the "
                "card beneath it."
            )
        if variant.passes > 1 and variant.draw > 1:
            yield self.tr(
                "A card that you take from the waste shifts all that come after it, so the next "
                "pass brings other cards to the top. A pass in which you take none repeats itself."
            )
        elif variant.passes == UNLIMITED:
            yield self.tr(
                "Every card of the waste comes round again. Play one when it helps you to move "
                "a card in the columns, and not just because it fits."
            )
        elif variant.passes > 1:
            yield self.tr(
                "The waste comes back in the same order, so you can plan the last pass to its end "
                "before you turn it over."
            )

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
                "for the stock is long."
            ),
            "forty-and-eight": self.tr(
                "Spend the first pass on low cards and on emptying a column. The high cards that "
                "you let go by will come round again."
            ),
            "klondike": self.tr(
                "The game is won by turning up the 21 hidden cards. When you have the choice, dig "
                "in the column that hides the most."
            ),
            "klondike-by-threes": self.tr(
                "Only every third card of the stock comes to the top. Go through it once to see "
                "what it holds: by standard scoring, the first four passes are free."
            ),
            "vegas-klondike": self.tr(
                "Few games are won in one pass, but eleven cards home repay the stake. When you "
                "are stuck, send home all that you can before you deal again."
            ),
            "casino-klondike": self.tr(
                "Spend the first two passes on turning up hidden cards. In the third, play every "
                "waste card that you can, for it will not come again."
            ),
            "beleaguered-castle": self.tr(
                "Choose the column that is easiest to clear, and clear it. Until it goes home, a "
                "king can move only to an empty column, so look at what each king covers."
            ),
        }
