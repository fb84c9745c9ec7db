"""The three arrangements of the table, and the size of the cards in each."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from math import floor
from typing import ClassVar, Final

from streets_qt.engine.cards import FACES, Suit
from streets_qt.engine.moves import FOUNDATIONS, STOCK, WASTE, Pile, Zone, column
from streets_qt.engine.options import Building, Runs, Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.ui.table.geometry import Box, Screen
from streets_qt.ui.table_settings import Look

LEGIBLE: Final = 0.88
"""The share of a deck's strip in which its index can still be read."""
NUMBERS_ROW: Final = 0.19
"""The columns' numbers have this share of a card's height."""

# In card heights.
_EDGE: Final = 0.07
_ROW_GAP: Final = 0.06
_ROOMY_STEP: Final = 0.27
_OUT_OF_SIGHT: Final = 0.2

# In card widths.
_SIDE: Final = 0.12
_TIGHT_PITCH: Final = 1.07
_HOME_PITCH: Final = 1.06
_TIGHT_SUIT_GAP: Final = 0.24
_ROOMY_SUIT_GAP: Final = 0.69
_STOCK_TO_WASTE: Final = 1.3
_WASTE_ROOMINESS: Final = 1.35

_SHRINKS: Final = tuple(0.95**steps for steps in range(10))
_MARGIN_SHARE: Final = 0.16
_SMALLEST_CARD: Final = 8
_LEAST_COLUMNS: Final = 8
"""A spread waste and its stock have the room of so many, even where there are fewer."""

Rows = tuple[tuple[Pile, ...], ...]


@dataclass(frozen=True)
class Grid(ABC):
    """The table's measures at one card size. Get one from `fit_grid`.

    The columns hang in the middle, below a row that has the foundations. A subclass places the
    other piles.
    """

    HEIGHT: ClassVar[float] = 4.2
    """The table is so many cards high. This takes 6 face-down cards and a run of 13."""
    TALL: ClassVar[float] = 4.8
    """On a table that is more cards high than this, the fans open wider."""
    FACE_DOWN_SHARE: ClassVar[float] = 0.3
    """A face-down card shows this share of the strip that a face-up card does."""
    ROOMY_PITCH: ClassVar[float] = 1.32
    """Columns stand at most so many card widths apart."""

    screen: Screen
    look: Look
    columns: int
    decks: int
    draw: int
    card_width: float
    _slots: dict[Pile, Box] = field(default_factory=dict, init=False, compare=False)

    @staticmethod
    @abstractmethod
    def least_width(columns: int, decks: int) -> float:
        """Measure the widest row at its tightest, in card widths."""

    @property
    @abstractmethod
    def rows(self) -> Rows:
        """These are the piles on the table, row by row from the top."""

    @abstractmethod
    def _corner(self, pile: Pile) -> tuple[float, float]:
        """Place a foundation, the stock or the waste on a right-handed table."""

    @cached_property
    def card_height(self) -> float:
        return self.screen.snap(self.card_width * self.look.deck.aspect)

    @cached_property
    def column_pitch(self) -> float:
        return self._pitch_of(self.columns)

    def has_place_for(self, pile: Pile) -> bool:
        return any(pile in row for row in self.rows)

    def card_box(self, x: float, y: float) -> Box:
        return Box(self.screen.snap(x), self.screen.snap(y), self.card_width, self.card_height)

    def slot(self, pile: Pile) -> Box:
        """Say where the first card of a pile lies."""
        if pile not in self._slots:
            if pile.zone is Zone.COLUMN:
                x, y = self._left_of(pile.slot, self.columns), self._top_of_columns
            else:
                x, y = self._corner(pile)
            if self.look.left_handed:
                x = self.screen.width - x - self.card_width
            self._slots[pile] = self.card_box(x, y)
        return self._slots[pile]

    def waste_fan(self, count: int) -> list[Box]:
        """Place each of `count` waste cards: as many as one draw turns are fanned on the rest."""
        step = _WASTE_ROOMINESS * self.look.deck.waste_strip * self.card_width
        fanned = min(count, self.draw)
        fan = self._waste_row(fanned, fanned, step, self.slot(WASTE).y)
        return fan[:1] * (count - fanned) + fan

    def column_fan(self, position: Position, slot: int, waste: Box) -> list[Box]:
        """Place each card of a column, squeezed to clear the `waste` and the table's edge."""
        first, hidden = self.slot(column(slot)), position.face_down_rows(slot)
        step = self._column_step(position, slot, waste)
        return [
            self.card_box(first.x, first.y + step * self._strips(index, hidden))
            for index in range(len(position.columns[slot]))
        ]

    def waste_box(self, count: int) -> Box:
        box = self.slot(WASTE)
        for card in self.waste_fan(count):
            box = box.joined(card)
        return box

    def floor(self, waste: Box) -> float:
        """Say how far down the room for the columns reaches."""
        return self.screen.height

    def is_legible(self, position: Position) -> bool:
        """Say whether the rank and suit of every fanned card would show."""
        waste = self.waste_box(len(position.waste))
        steps = (self._column_step(position, slot, waste) for slot in range(self.columns))
        return min(steps) >= self._legible_step

    @property
    def _foundations(self) -> tuple[Pile, ...]:
        return FOUNDATIONS[: len(Suit) * self.decks]

    @property
    def _columns(self) -> tuple[Pile, ...]:
        return tuple(map(column, range(self.columns)))

    @property
    def _top_of_columns(self) -> float:
        return (_EDGE + 1 + NUMBERS_ROW) * self.card_height

    @cached_property
    def _tallness(self) -> float:
        """Where the width limits the cards, they fan out into the height, by a factor up to 2."""
        return min(max(self.screen.height / (self.TALL * self.card_height), 1), 2)

    @cached_property
    def _legible_step(self) -> float:
        return LEGIBLE * self.look.deck.column_strip * self.card_height

    def _pitch_of(self, places: int) -> float:
        room = self.screen.width - (1 + 2 * _SIDE) * self.card_width
        between_margins = self.screen.width / (places + _SIDE)
        pitch = max(between_margins, _TIGHT_PITCH * self.card_width)
        return min(pitch, room / max(places - 1, 1), self.ROOMY_PITCH * self.card_width)

    def _left_of(self, place: int, places: int) -> float:
        """Place one card of a row that is centred, with so many places."""
        across = (place - (places - 1) / 2) * self._pitch_of(places)
        return (self.screen.width - self.card_width) / 2 + across

    def _centred_foundation(self, slot: int, span: float, pitch: float) -> float:
        """Place one of a row of foundations that are grouped by suit, and at most `span` wide.

        With one deck they stand `pitch` apart.
        """
        width = self.card_width
        roomy = _ROOMY_SUIT_GAP if self.decks > 1 else pitch / width - 1
        gap = min((span / width - _home_width(self.decks, 0)) / 3, roomy)
        suit, copy = divmod(slot, self.decks)
        across = suit * (_home_width(self.decks, 0) / 4 + gap) + copy * _HOME_PITCH
        left = self.screen.width / 2 - _home_width(self.decks, gap) * width / 2
        return left + across * width

    def _waste_row(self, length: int, longest: int, step: float, y: float) -> list[Box]:
        """It fans the way that shows the deck's index, even on a mirrored table."""
        is_leftward = self.look.deck.fans_to_the_left
        step = -step if is_leftward else step
        end = self.slot(WASTE).x + (self.look.left_handed == is_leftward) * (longest - 1) * step
        return [self.card_box(end - back * step, y) for back in reversed(range(length))]

    def _strips(self, index: int, face_down: range) -> float:
        """Count the steps down its column at which a card lies. A face-down card takes less."""
        hidden = len(range(face_down.start, min(index, face_down.stop), face_down.step))
        return hidden * self.FACE_DOWN_SHARE + index - hidden

    def _column_step(self, position: Position, slot: int, waste: Box) -> float:
        """A column is roomy if it can be."""
        roomy = max(_ROOMY_STEP, 1.2 * self.look.deck.column_strip) * self.card_height
        roomy *= self._tallness
        strips = self._strips(len(position.columns[slot]) - 1, position.face_down_rows(slot))
        if strips <= 0:
            return roomy
        return max(min(roomy, self._widest_step(self.slot(column(slot)), strips, waste)), 0)

    def _widest_step(self, first: Box, strips: float, waste: Box) -> float:
        return (self.floor(waste) - _ROW_GAP * first.height - first.bottom) / strips


class ClassicGrid(Grid):
    """Klondike's table: the stock and the waste at the top left, the foundations at the right."""

    @staticmethod
    def least_width(columns: int, decks: int) -> float:
        return _row_width(_classic_places(columns, decks))

    @cached_property
    def rows(self) -> Rows:
        return (STOCK, WASTE, *self._foundations), self._columns

    def _corner(self, pile: Pile) -> tuple[float, float]:
        places = _classic_places(self.columns, self.decks)
        place = {STOCK: 0, WASTE: 1}.get(pile, places - len(self._foundations) + pile.slot)
        return self._left_of(place, places), _EDGE * self.card_height


class StocklessGrid(Grid):
    """The foundations stand in the middle, and the columns have all the table below them.

    Many columns make the cards small, and then the rows move down into the height that is spare.
    """

    TALL = 4.2

    @staticmethod
    def least_width(columns: int, decks: int) -> float:
        return max(_row_width(columns), _home_width(decks, _TIGHT_SUIT_GAP))

    @cached_property
    def rows(self) -> Rows:
        return self._foundations, self._columns

    @cached_property
    def _margin(self) -> float:
        """This much is added above the foundations, and again below them."""
        return _MARGIN_SHARE * max(self.screen.height - self.HEIGHT * self.card_height, 0)

    @property
    def _top_of_columns(self) -> float:
        return super()._top_of_columns + 2 * self._margin

    def _corner(self, pile: Pile) -> tuple[float, float]:
        if pile.zone is not Zone.FOUNDATION:
            return self._left_of(0, 1), self.screen.height + _OUT_OF_SIGHT * self.card_height
        # Above an odd number of columns, one deck's foundations line up with every second one.
        pitch = (1 + self.columns % 2) * self.column_pitch
        span = self.screen.width - 2 * _SIDE * self.card_width
        x = self._centred_foundation(pile.slot, span, pitch)
        return x, _EDGE * self.card_height + self._margin


class SpreadGrid(Grid):
    """Forty Thieves' table: the stock lies below the columns, with the waste spread beside it."""

    HEIGHT = 5.0
    TALL = 5.6
    FACE_DOWN_SHARE = 0.42
    ROOMY_PITCH = 1.5

    @staticmethod
    def least_width(columns: int, decks: int) -> float:
        return max(_row_width(max(columns, _LEAST_COLUMNS)), _home_width(decks, _TIGHT_SUIT_GAP))

    @cached_property
    def rows(self) -> Rows:
        return self._foundations, self._columns, (STOCK, WASTE)

    def waste_fan(self, count: int) -> list[Box]:
        """Place each of `count` waste cards: on one row while there is room, else on two.

        The second row ends where the first does, so that only the top card is ever seen whole.
        """
        if self.look.waste_top_only:
            return super().waste_fan(count)
        longest = min(count, max(self._waste_row_length(self._tallness), (count + 1) // 2))
        roomy = _WASTE_ROOMINESS * self._tallness * self.look.deck.waste_strip * self.card_width
        step, y = min(roomy, self._waste_reach / max(longest - 1, 1)), self.slot(WASTE).y
        if count == longest:
            return self._waste_row(count, longest, step, y)
        raised = y - self._tallness * self.look.deck.waste_row_strip * self.card_height
        upper = self._waste_row(longest, longest, step, raised)
        return upper + self._waste_row(count - longest, longest, step, y)

    def floor(self, waste: Box) -> float:
        return waste.y

    def is_legible(self, position: Position) -> bool:
        fanned = 0 if self.look.waste_top_only else len(position.waste)
        return super().is_legible(position) and fanned <= 2 * self._waste_row_length(LEGIBLE)

    @cached_property
    def _span(self) -> float:
        """The table is as wide as the columns, the foundations or a full waste in two rows."""
        columns = max(self.columns, _LEAST_COLUMNS)
        of_columns = (columns - 1) * self._pitch_of(columns) + self.card_width
        of_homes = _home_width(self.decks, _TIGHT_SUIT_GAP) * self.card_width
        half_the_cards = self.decks * len(FACES) / 2 * LEGIBLE * self.look.deck.waste_strip
        of_waste = (_STOCK_TO_WASTE + 1 + half_the_cards) * self.card_width
        room = self.screen.width - 2 * _SIDE * self.card_width
        return max(of_columns, of_homes, min(of_waste, room))

    @cached_property
    def _waste_reach(self) -> float:
        """The last card of a waste row may lie this far from the first."""
        return self._span - (_STOCK_TO_WASTE + 1) * self.card_width

    def _waste_row_length(self, share_of_strip: float) -> int:
        step = share_of_strip * self.look.deck.waste_strip * self.card_width
        return floor(self._waste_reach / step) + 1

    def _corner(self, pile: Pile) -> tuple[float, float]:
        if pile.zone is Zone.FOUNDATION:
            x = self._centred_foundation(pile.slot, self._span, self.column_pitch)
            return x, _EDGE * self.card_height
        indent = 0 if pile == STOCK else _STOCK_TO_WASTE * self.card_width
        left = (self.screen.width - self._span) / 2
        return left + indent, self.screen.height - (1 + _EDGE) * self.card_height

    def _widest_step(self, first: Box, strips: float, waste: Box) -> float:
        """A column reaches beside the waste only to stay legible."""
        step, bottom_row = (
            super()._widest_step(first, strips, waste),
            waste.joined(self.slot(STOCK)),
        )
        if first.x >= bottom_row.right or first.right <= bottom_row.x:
            step = max(step, min(self._legible_step, (bottom_row.bottom - first.bottom) / strips))
        return step


def has_stock(position: Position) -> bool:
    """Say whether the table has a stock and a waste. A typed position may, where no deal does."""
    return bool(position.stock or position.waste or position.variant.stock_size)


def fit_grid(position: Position, screen: Screen, look: Look) -> Grid:
    """Return the largest cards that the screen takes, or smaller if a pile could not be read.

    Sizes come in steps, so that they change rarely, and only for the longest of piles.
    """
    variant, columns = position.variant, len(position.columns)
    kind = _grid_with_stock(variant) if has_stock(position) else StocklessGrid
    largest = min(
        screen.width / (kind.least_width(columns, variant.decks) + 2 * _SIDE),
        screen.height / (kind.HEIGHT * look.deck.aspect),
    )
    for shrink in _SHRINKS:
        width = floor(max(largest * shrink, _SMALLEST_CARD) * screen.ratio) / screen.ratio
        grid = kind(screen, look, columns, variant.decks, variant.draw, width)
        if grid.is_legible(position):
            break
    return grid


def _grid_with_stock(variant: Variant) -> type[Grid]:
    """Choose the classic table for a deal in steps, or for all but one of Klondike's traits.

    A waste that fills the spaces by itself stays spread, since the player must see what comes.
    """
    traits = (
        variant.decks == 1,
        variant.building is Building.OTHER_COLOUR,
        variant.runs is Runs.ALL,
        variant.passes > 1,
    )
    is_like_klondike = variant.is_in_steps or traits.count(False) <= 1
    is_classic = is_like_klondike and variant.spaces is not Spaces.AUTOMATIC
    return ClassicGrid if is_classic else SpreadGrid


def _classic_places(columns: int, decks: int) -> int:
    """The top row has the stock, the waste, room for its fan, and the foundations."""
    return max(columns, 3 + len(Suit) * decks)


def _row_width(places: int) -> float:
    return (places - 1) * _TIGHT_PITCH + 1


def _home_width(decks: int, gap: float) -> float:
    """Measure the row of foundations, in card widths, with that gap between the suits."""
    return 4 * ((decks - 1) * _HOME_PITCH + 1) + 3 * gap
