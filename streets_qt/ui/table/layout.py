"""A position laid out on a grid: where each card lies, and what is under a point."""

from typing import Final, NamedTuple

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import STOCK, WASTE, Pile, Zone
from streets_qt.engine.position import Cards, Position
from streets_qt.ui.table.geometry import Box
from streets_qt.ui.table.grids import Grid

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
    """A position on a grid: `Layout(position, fit_grid(position, screen, look))`.

    `piles` are those that have a place on the table. Cards are dealt from a stock even where it has
    none, and that stock lies out of sight.
    """

    def __init__(self, position: Position, grid: Grid) -> None:
        self.position = position
        self.grid = grid
        self.piles = tuple(pile for pile in position.piles if grid.has_place_for(pile))
        self._waste = grid.waste_box(len(position.waste))
        self._fans = {pile: self._fan(pile) for pile in position.piles}
        self.places: dict[Card, Place] = {}
        for pile, fan in self._fans.items():
            hidden = self._hidden(pile)
            for depth, (card, box) in enumerate(zip(position.cards(pile), fan, strict=True)):
                stacked = depth > 0 and box == fan[depth - 1]
                self.places[card] = Place(pile, depth, box, depth not in hidden, stacked)

    def cards_in_sight(self, pile: Pile) -> Cards:
        """Return the cards of a pile that show, face up or down, with the top one last."""
        cards = self.position.cards(pile)
        stacked = (depth for depth, card in enumerate(cards) if self.places[card].stacked)
        return cards[max(stacked, default=0) :]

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
            lane = box._replace(height=max(box.height, grid.floor(self._waste) - box.y))
            return lane.grown((grid.column_pitch - box.width) / 2, 0)
        return box.grown(0.12 * grid.card_width, 0.08 * grid.card_height)

    def grip_at(self, x: float, y: float) -> Grip | None:
        """Return the card under a point with all that lies on it, or the empty slot there."""
        for pile in self.piles:
            if self.pile_box(pile).contains(x, y):
                fan = self._fans[pile]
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
