"""The network, as `packaging/tools/train_coach.py` writes it, and the player who chooses by it."""

from array import array
from functools import cache, lru_cache
from importlib import resources
from itertools import accumulate, compress, pairwise
from typing import Final

from streets_qt.engine.cards import ACE, MOST_DECKS
from streets_qt.engine.options import (
    MOST_COLUMNS,
    MOST_DRAWN,
    UNLIMITED,
    Building,
    Runs,
    Spaces,
)
from streets_qt.engine.position import Position
from streets_qt.engine.variants import STREETS, Variant
from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import zeros
from streets_qt.solver.core.features import CONTEXTS, ROWS, Features
from streets_qt.solver.core.network import Network
from streets_qt.solver.core.network_player import NetworkPlayer
from streets_qt.solver.core.search import PlanSearch

_COLUMNS_A_DECK: Final = (2, 3, 4, 4.5, 5, 6, 7, 8, 10, 13)


def rule_inputs(variant: Variant, base: int) -> list[bool]:
    """Gives what the network is told of the rules. The position tells it of the deal and passes.

    A number is a row of thresholds, so that what is learned of one holds for its neighbours.
    """
    is_by_suit, has_runs = variant.building is Building.SAME_SUIT, variant.runs is not Runs.NONE
    return [
        True,
        *(variant.decks > decks for decks in range(1, MOST_DECKS)),
        *(variant.columns > columns for columns in range(1, MOST_COLUMNS)),
        *(variant.columns >= columns * variant.decks for columns in _COLUMNS_A_DECK),
        *(variant.draw > cards for cards in range(1, MOST_DRAWN)),
        *(variant.building is building for building in Building),
        *(variant.spaces is spaces for spaces in Spaces),
        has_runs,
        has_runs and is_by_suit,
        variant.runs is Runs.SAME_SUIT and not is_by_suit,
        variant.wrap and base == ACE,
        not variant.wrap and base != ACE,
        variant.spaces is Spaces.KINGS and base != ACE,
        variant.foundation_building is Building.OTHER_COLOUR,
        variant.take_back,
        variant.take_back and is_by_suit,
        variant.passes == UNLIMITED,
        variant.passes == UNLIMITED and variant.draw > 1,
    ]


RULE_INPUTS: Final = len(rule_inputs(STREETS, ACE))
SHAPES: Final = (
    (ROWS, codes.UNITS),
    (CONTEXTS + RULE_INPUTS, codes.CONTEXT_WIDTH),
    (codes.UNITS, codes.SUMS),
    (1, codes.UNITS),
)


class Layers:
    """Weights in 1,024ths. A file has the tables of `SHAPES`, as little-endian 16-bit integers."""

    def __init__(self, data: bytes) -> None:
        sizes = [rows * width for rows, width in SHAPES]
        weights = zeros("h", sum(sizes))  # Rows that start at a line of the cache are read sooner.
        if len(data) != weights.nbytes:
            raise ValueError("the network was trained for other features")
        weights.cast("B")[:] = data
        spans = pairwise(accumulate(sizes, initial=0))
        self.tables = [weights[start:end] for start, end in spans]
        self.of_rules = lru_cache(maxsize=32)(self._add_up_rules)

    def _add_up_rules(self, variant: Variant, base: int) -> memoryview:
        contexts, width = self.tables[1], codes.CONTEXT_WIDTH
        rows = compress(range(CONTEXTS, CONTEXTS + RULE_INPUTS), rule_inputs(variant, base))
        columns = zip(*(contexts[row * width : (row + 1) * width] for row in rows), strict=True)
        return memoryview(array("h", map(sum, columns)))


@cache
def trained_layers() -> Layers:
    return Layers((resources.files("streets_qt.resources") / "coach/network.bin").read_bytes())


def new_player(
    position: Position, search: PlanSearch, layers: Layers, choices: int
) -> NetworkPlayer:
    rules = layers.of_rules(position.variant, position.base)
    table, contexts, hidden, cost = layers.tables
    network = Network(Features(search.frontier.evaluation), table, contexts, hidden, cost, rules)
    return NetworkPlayer(search, network, choices)
