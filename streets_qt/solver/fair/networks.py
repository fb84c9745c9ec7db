"""Each variant's trained network, as `packaging/tools/train_network.py` writes it."""

from array import array
from functools import cache
from itertools import accumulate, pairwise
from math import tanh
from typing import Final, NamedTuple

from streets_qt.engine.options import Building
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.core import codes
from streets_qt.solver.core.features import ROWS, Features
from streets_qt.solver.core.network import Network
from streets_qt.solver.core.network_player import NetworkPlayer
from streets_qt.solver.core.search import PlanSearch
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import load_weights, tuned_file

SUFFIX: Final = ".network"
_EFFORT_WEIGHT: Final = 75
_EFFORT_WEIGHT_BY_SUIT: Final = 55
"""What a single move costs a plan. Building by suit leaves fewer idle moves to discourage."""

_SLOPE_OF_THE_COST: Final = 768
"""With no network, this sets how far the cost is trusted beside the rollouts."""

_SIZES: Final = (
    ROWS * codes.UNITS,
    codes.UNITS * codes.SUMS,
    codes.UNITS,
    codes.UNITS + 2,
    codes.USUAL_COSTS,
)


class Layers(NamedTuple):
    """Weights in 512ths. A file has them in this order, as little-endian 16-bit integers."""

    table: memoryview  # [row of a feature][unit]
    hidden: memoryview  # [unit][sum]
    hidden_bias: memoryview  # [unit]
    output: memoryview  # [unit], and then the slope of the cost, and the bias.
    usual_cost: memoryview  # [cards in the stock], in the units of the evaluation.


def read_layers(data: bytes) -> Layers:
    weights = memoryview(array("h", data))
    if len(weights) != sum(_SIZES):
        raise ValueError("the network was trained for other features")
    return Layers(*(weights[start:end] for start, end in pairwise(accumulate(_SIZES, initial=0))))


@cache
def has_network(variant: Variant) -> bool:
    """Tells whether a network was trained with the weights that a variant has or borrows."""
    return tuned_file(variant, SUFFIX).is_file()


@cache
def load_layers(variant: Variant) -> Layers:
    """Loads a variant's network. With none, the layers only pass the evaluation's cost on."""
    if has_network(variant):
        return read_layers(tuned_file(variant, SUFFIX).read_bytes())
    blank = read_layers(array("h", [0] * sum(_SIZES)).tobytes())
    blank.output[codes.UNITS] = _SLOPE_OF_THE_COST
    return blank


def new_player(position: Position, layers: Layers, patience: int, choices: int) -> NetworkPlayer:
    search = fair_search(position, patience)
    network = Network(Features(search.frontier.evaluation), *layers)
    return NetworkPlayer(search, network, choices)


def fair_search(position: Position, patience: int) -> PlanSearch:
    """Gives a search for fair plans, which makes no move for a trifle."""
    search = plan_search(position, load_weights(position.variant, blind=True), patience)
    is_by_suit = position.variant.building is Building.SAME_SUIT
    search.frontier.effort_weight = _EFFORT_WEIGHT_BY_SUIT if is_by_suit else _EFFORT_WEIGHT
    return search


def chance_of(log_odds: float) -> float:
    """Turns log-odds, in parts of `codes.ODDS_UNIT`, into a chance."""
    return (1 + tanh(log_odds / codes.ODDS_UNIT / 2)) / 2
