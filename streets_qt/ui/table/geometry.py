"""Where things lie on the table: the size of the cards, the piles, and what is under a point."""

from dataclasses import dataclass, field
from functools import cached_property
from math import floor
from typing import Final, NamedTuple

from streets_qt.engine.cards import FACES, Card
from streets_qt.engine.moves import STOCK, WASTE, Pile, Zone, column
from streets_qt.engine.position import Cards, Position
from streets_qt.ui.art.deck import ASPECT
from streets_qt.ui.table_settings import Look


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, dx: float, dy: float) -> "Box":
        return Box(self.x - dx, self.y - dy, self.width + 2 * dx, self.height + 2 * dy)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def share_over(self, other: "Box") -> float:
        """Say how much of this box, from 0 to 1, lies over `other`."""
        (x, y, width, height), (left, top, other_width, other_height) = self, other
        if y >= top + other_height or top >= y + height:
            return 0
        across = min(x + width, left + other_width) - max(x, left)
        down = min(y + height, top + other_height) - max(y, top)
        return max(across, 0) * down / (width * height)


LEGIBLE: Final = 0.88
"""The share of a deck's strip in which its index can still be read."""

# In card heights.
_TABLE_HEIGHT: Final = 5.0
_TALL_TABLE: Final = 5.6
_EDGE: Final = 0.07
_NUMBERS_ROW: Final = 0.19
_ROW_GAP: Final = 0.06
_ROOMY_STEP: Final = 0.27
_FACE_DOWN_SHARE: Final = 0.42

# In card widths.
_SIDE: Final = 0.12
_TIGHT_PITCH: Final = 1.07
_ROOMY_PITCH: Final = 1.5
_HOME_PITCH: Final = 1.06
_TIGHT_SUIT_GAP: Final = 0.24
_ROOMY_SUIT_GAP: Final = 0.69
_STOCK_TO_WASTE: Final = 1.3
_WASTE_ROOMINESS: Final = 1.35

_SHRINKS: Final = tuple(0.95**steps for steps in range(10))
_SMALLEST_CARD: Final = 8
_LEAST_COLUMNS: Final = 8
"""The stock and the waste have the room of so many, even where there are fewer."""


class Screen(NamedTuple):
    """The room that the table has, in logical pixels, and the device pixels in each."""

    width: float
    height: float
    ratio: float = 1.0

    def snap(self, length: float) -> float:
        """Round to a whole device pixel, since a card drawn between two would blur."""
        return round(length * self.ratio) / self.ratio


@dataclass(frozen=True)
class Grid:
    """The table's measures at one card size. Get one from `fit_grid`."""

    screen: Screen
    look: Look
    columns: int
    decks: int
    card_width: float
    _slots: dict[Pile, Box] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def card_height(self) -> float:
        return self.screen.snap(self.card_width * ASPECT)

    @cached_property
    def column_pitch(self) -> float:
        return self._pitch_of(self.columns)

    def card_box(self, x: float, y: float) -> Box:
        return Box(self.screen.snap(x), self.screen.snap(y), self.card_width, self.card_height)

    def slot(self, pile: Pile) -> Box:
        """Say where the first card of a pile lies."""
        if pile not in self._slots:
            x, y = self._corner(pile)
            if self.look.left_handed:
                x = self.screen.width - x - self.card_width
            self._slots[pile] = self.card_box(x, y)
        return self._slots[pile]

    def waste_fan(self, count: int) -> list[Box]:
        """Place each of `count` waste cards: on one row while there is room, else on two.

        The second row ends where the first does, so that only the top card is ever seen whole.
        """
        slot = self.slot(WASTE)
        if self.look.waste_top_only:
            return [slot] * count
        longest = min(count, max(self._waste_row_length(self._tallness), (count + 1) // 2))
        roomy = _WASTE_ROOMINESS * self._tallness * self.look.deck.waste_strip * self.card_width
        step = min(roomy, self._waste_reach / max(longest - 1, 1))
        # The index is on a card's left edge, so even a mirrored waste must fan to the right.
        end = slot.x if self.look.left_handed else slot.x + (longest - 1) * step

        def row(length: int, y: float) -> list[Box]:
            return [self.card_box(end - back * step, y) for back in reversed(range(length))]

        if count == longest:
            return row(count, slot.y)
        raised = slot.y - self._tallness * self.look.deck.waste_row_strip * self.card_height
        return row(longest, raised) + row(count - longest, slot.y)

    def column_fan(self, position: Position, slot: int, waste: Box) -> list[Box]:
        """Place each card of a column, squeezed to clear the `waste`."""
        first, hidden = self.slot(column(slot)), position.face_down_rows(slot)
        step = self._column_step(position, slot, waste)
        return [
            self.card_box(first.x, first.y + step * _strips(index, hidden))
            for index in range(len(position.columns[slot]))
        ]

    def waste_box(self, count: int) -> Box:
        box = self.slot(WASTE)
        for card in self.waste_fan(count):
            box = box.joined(card)
        return box

    def is_legible(self, position: Position) -> bool:
        """Say whether the rank and suit of every fanned card would show."""
        waste = self.waste_box(len(position.waste))
        steps = (self._column_step(position, slot, waste) for slot in range(self.columns))
        fanned = 0 if self.look.waste_top_only else len(position.waste)
        return min(steps) >= self._legible_step and fanned <= 2 * self._waste_row_length(LEGIBLE)

    def _pitch_of(self, columns: int) -> float:
        room = self.screen.width - (1 + 2 * _SIDE) * self.card_width
        between_margins = self.screen.width / (columns + _SIDE)
        pitch = max(between_margins, _TIGHT_PITCH * self.card_width)
        return min(pitch, room / max(columns - 1, 1), _ROOMY_PITCH * self.card_width)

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

    @cached_property
    def _tallness(self) -> float:
        """Where the width limits the cards, they fan out into the height, by a factor up to 2."""
        return min(max(self.screen.height / (_TALL_TABLE * self.card_height), 1), 2)

    @cached_property
    def _legible_step(self) -> float:
        return LEGIBLE * self.look.deck.column_strip * self.card_height

    def _waste_row_length(self, share_of_strip: float) -> int:
        step = share_of_strip * self.look.deck.waste_strip * self.card_width
        return floor(self._waste_reach / step) + 1

    def _corner(self, pile: Pile) -> tuple[float, float]:
        width, height = self.card_width, self.card_height
        if pile.zone is Zone.COLUMN:
            across = (pile.slot - (self.columns - 1) / 2) * self.column_pitch
            return (self.screen.width - width) / 2 + across, (_EDGE + 1 + _NUMBERS_ROW) * height
        if pile.zone is Zone.FOUNDATION:
            roomy = _ROOMY_SUIT_GAP if self.decks > 1 else self.column_pitch / width - 1
            gap = min((self._span / width - _home_width(self.decks, 0)) / 3, roomy)
            suit, copy = divmod(pile.slot, self.decks)
            across = suit * (_home_width(self.decks, 0) / 4 + gap) + copy * _HOME_PITCH
            left = self.screen.width / 2 - _home_width(self.decks, gap) * width / 2
            return left + across * width, _EDGE * height
        indent = 0 if pile == STOCK else _STOCK_TO_WASTE * width
        left = (self.screen.width - self._span) / 2
        return left + indent, self.screen.height - (1 + _EDGE) * height

    def _column_step(self, position: Position, slot: int, waste: Box) -> float:
        """A column is roomy if it can be. It reaches beside the waste only to stay legible."""
        roomy = max(_ROOMY_STEP, 1.2 * self.look.deck.column_strip) * self.card_height
        roomy *= self._tallness
        strips = _strips(len(position.columns[slot]) - 1, position.face_down_rows(slot))
        if strips <= 0:
            return roomy
        first, bottom_row = self.slot(column(slot)), waste.joined(self.slot(STOCK))
        step = min(roomy, (bottom_row.y - _ROW_GAP * first.height - first.bottom) / strips)
        if first.x >= bottom_row.right or first.right <= bottom_row.x:
            step = max(step, min(self._legible_step, (bottom_row.bottom - first.bottom) / strips))
        return max(step, 0)


def fit_grid(position: Position, screen: Screen, look: Look) -> Grid:
    """Return the largest cards that the screen takes, or smaller if a pile could not be read.

    Sizes come in steps, so that they change rarely, and only for the longest of piles.
    """
    columns, decks = len(position.columns), position.variant.decks
    of_columns = (max(columns, _LEAST_COLUMNS) - 1) * _TIGHT_PITCH + 1
    largest = min(
        screen.width / (max(of_columns, _home_width(decks, _TIGHT_SUIT_GAP)) + 2 * _SIDE),
        screen.height / (_TABLE_HEIGHT * ASPECT),
    )
    for shrink in _SHRINKS:
        width = floor(max(largest * shrink, _SMALLEST_CARD) * screen.ratio) / screen.ratio
        grid = Grid(screen, look, columns, decks, width)
        if grid.is_legible(position):
            break
    return grid


def _home_width(decks: int, gap: float) -> float:
    """Measure the row of foundations, in card widths, with that gap between the suits."""
    return 4 * ((decks - 1) * _HOME_PITCH + 1) + 3 * gap


def _strips(index: int, face_down: range) -> float:
    """Count the steps down its column at which a card lies. A face-down card takes less."""
    hidden = len(range(face_down.start, min(index, face_down.stop), face_down.step))
    return hidden * _FACE_DOWN_SHARE + index - hidden


_CARDS_A_LAYER: Final = 12
_LAYER: Final = 0.009  # of a card's height: the stock looks as thick as it is


class Grip(NamedTuple):
    """The top `size` cards of a pile: what a player points at or picks up."""

    pile: Pile
    size: int = 1

    def cards(self, position: Position) -> Cards:
        return position.cards(self.pile)[-self.size :]


class Place(NamedTuple):
    """Where a card rests. It is `stacked` if it lies squarely on the card beneath."""

    pile: Pile
    depth: int
    box: Box
    face_up: bool
    stacked: bool


class Layout:
    """A position on a grid: `Layout(position, fit_grid(position, screen, look))`."""

    def __init__(self, position: Position, grid: Grid) -> None:
        self.position = position
        self.grid = grid
        self._waste = grid.waste_box(len(position.waste))
        self._fans = {pile: self._fan(pile) for pile in position.piles}
        self.places: dict[Card, Place] = {}
        for pile, fan in self._fans.items():
            hidden = self._hidden(pile)
            for depth, (card, box) in enumerate(zip(position.cards(pile), fan, strict=True)):
                stacked = depth > 0 and box == fan[depth - 1]
                self.places[card] = Place(pile, depth, box, depth not in hidden, stacked)

    def top_box(self, pile: Pile) -> Box:
        """Return a pile's top card, or its empty slot."""
        return self.grip_box(Grip(pile))

    def grip_box(self, grip: Grip) -> Box:
        fan = self._fans[grip.pile][-grip.size :]
        return fan[0].joined(fan[-1]) if fan else self.grid.slot(grip.pile)

    def pile_box(self, pile: Pile) -> Box:
        return self._waste if pile == WASTE else self.grid.slot(pile).joined(self.top_box(pile))

    def catch_box(self, pile: Pile) -> Box:
        """Say where a dropped card counts as meant for a pile: well beyond its cards."""
        box, grid = self.pile_box(pile), self.grid
        if pile.zone is Zone.COLUMN:
            lane = box._replace(height=max(box.height, self._waste.y - box.y))
            return lane.grown((grid.column_pitch - box.width) / 2, 0)
        return box.grown(0.12 * grid.card_width, 0.08 * grid.card_height)

    def grip_at(self, x: float, y: float) -> Grip | None:
        """Return the card under a point with all that lies on it, or the empty slot there."""
        for pile, fan in self._fans.items():
            if self.pile_box(pile).contains(x, y):
                if pile == STOCK or not fan:
                    return Grip(pile)
                for size, box in enumerate(reversed(fan), 1):
                    if box.contains(x, y):
                        return Grip(pile, size)
        return None

    def _hidden(self, pile: Pile) -> range:
        if pile.zone is Zone.COLUMN:
            return self.position.face_down_rows(pile.slot)
        return range(len(self.position.stock) if pile == STOCK else 0)

    def _fan(self, pile: Pile) -> list[Box]:
        grid, count = self.grid, len(self.position.cards(pile))
        if pile.zone is Zone.COLUMN:
            return grid.column_fan(self.position, pile.slot, self._waste)
        if pile == WASTE:
            return grid.waste_fan(count)
        slot = grid.slot(pile)
        if pile != STOCK:
            return [slot] * count
        rise = _LAYER * slot.height
        layers = [
            grid.card_box(slot.x, slot.y - layer * rise)
            for layer in range(count // _CARDS_A_LAYER + 1)
        ]
        return [layers[depth // _CARDS_A_LAYER] for depth in range(count)]
