"""The network in floating point, and how it learns. `solver/core/network.py` has its layers."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from streets_qt.solver.core import codes
from streets_qt.solver.core.features import CONTEXTS
from streets_qt.solver.fair.networks import SHAPES

Array = Any

_SCALE: Final = 1 << codes.WEIGHT_BITS
_MOST_OF_A_GROUP: Final = codes.MOST_OF_A_GROUP / _SCALE
_SHARE_OF_A_SUM: Final = np.float32(1 / (1 << codes.SUM_BITS))
_AVERAGING: Final = 0.004
_WARM_UP: Final = 200
_DAMPING: Final = 1e-4
_RATES: Final = (1, 0.3, 1, 1)
"""The steps of the context's rows are smaller, since so many are added up."""


class Inputs(NamedTuple):
    """A stop's `Features`, its rule inputs, and the share of the cards that are not yet home."""

    rows: Array
    ends: Array
    kinds: Array
    rules: Array
    cost: int
    share_left: float


class Example(NamedTuple):
    """A stop, with the chance and the share home that the network should give it."""

    inputs: Inputs
    chance: float
    home: float


class Batch(NamedTuple):
    """Examples laid end to end. `sum_of` says which sum of which example each group adds to."""

    rows: Array
    ends: Array
    sum_of: Array
    contexts: Array
    context_ends: Array
    costs: Array
    shares_left: Array
    targets: Array

    @staticmethod
    def of(examples: Sequence[Example]) -> "Batch":
        stops = [each.inputs for each in examples]
        sizes = np.concatenate([[0], *(each.ends[1:] - each.ends[:-1] for each in stops)])
        contexts = [(each.rows[: codes.CONTEXT_ROWS], CONTEXTS + each.rules) for each in stops]
        return Batch(
            np.concatenate([each.rows[codes.CONTEXT_ROWS :] for each in stops]),
            np.cumsum(sizes, dtype=np.int32),
            np.concatenate([codes.GROUP_KINDS * n + each.kinds for n, each in enumerate(stops)]),
            np.concatenate([part for pair in contexts for part in pair], dtype=np.int16),
            np.cumsum([0, *(len(own) + len(rules) for own, rules in contexts)], dtype=np.int32),
            np.array([[each.cost / (1 << codes.COST_BITS)] for each in stops], np.float32),
            np.array([each.share_left for each in stops], np.float32),
            np.array([(each.chance, each.home) for each in examples], np.float32),
        )


def _ones_at(columns: Array, ends: Array, width: int) -> Array:
    return csr_array((np.ones(len(columns), np.float32), columns, ends), (len(ends) - 1, width))


class Learner:
    """Learns by Adam. `state` has the weights, their slow average and Adam's two moments."""

    def __init__(self, state: Array, steps: int) -> None:
        self.state, self.steps = state, steps
        self._weights = _tables(state[0])
        self._rates = np.concatenate(
            [np.full(w.size, r, np.float32) for w, r in zip(self._weights, _RATES, strict=True)]
        )

    @staticmethod
    def afresh(seed: int) -> "Learner":
        dice = np.random.default_rng(seed)
        state: Array = np.zeros((4, sum(rows * width for rows, width in SHAPES)), np.float32)
        table, contexts, hidden, cost = _tables(state[0])
        table[1:] = dice.normal(0, 0.002, table[1:].shape)
        hidden[:] = dice.normal(0, 0.1, hidden.shape)
        always = contexts[CONTEXTS].reshape(codes.CONTEXT_PARTS, codes.UNITS)
        always[: codes.GROUP_KINDS] = dice.uniform(0, 0.3, (codes.GROUP_KINDS, codes.UNITS))
        always[codes.CHANCE_WEIGHTS :] = outputs = dice.normal(0, 0.15, codes.UNITS)
        cost[:] = -1.5 * outputs
        always[codes.HIDDEN_BIAS] = -cost * dice.uniform(0, 4, codes.UNITS)
        state[1] = state[0]
        return Learner(state, 0)

    def network(self) -> bytes:
        return bytes((self.state[1] * _SCALE).round().astype("<i2"))

    def learn(self, batch: Batch, rate: float) -> None:
        weights, average, mean, square = self.state
        gradient = self._gradient(batch)
        self.steps += 1
        rate *= min(self.steps / _WARM_UP, 1) * np.sqrt(1 - 0.999**self.steps)
        mean += np.float32(0.1) * (gradient - mean)
        square += np.float32(0.001) * (gradient * gradient - square)
        weights -= np.float32(rate) * self._rates * mean / (np.sqrt(square) + np.float32(_DAMPING))
        average += np.float32(max(_AVERAGING, 10 / (self.steps + 10))) * (weights - average)

    def _gradient(self, batch: Batch) -> Array:
        """Gives the gradient of the cross-entropy of both outputs."""
        table, context_table, hidden, cost = self._weights
        count = len(batch.targets)
        groups_at: Array = np.arange(len(batch.sum_of) + 1, dtype=np.int32)
        features = _ones_at(batch.rows, batch.ends, len(table))
        contexts = _ones_at(batch.contexts, batch.context_ends, len(context_table))
        pooling = _ones_at(batch.sum_of, groups_at, count * codes.GROUP_KINDS).T
        context = (contexts @ context_table).reshape(count, codes.CONTEXT_PARTS, codes.UNITS)
        biases = context[:, : codes.GROUP_KINDS].reshape(-1, codes.UNITS)
        outputs = context[:, codes.CHANCE_WEIGHTS :]

        groups = np.clip(features @ table + biases[batch.sum_of], 0, _MOST_OF_A_GROUP)
        sums = _SHARE_OF_A_SUM * (pooling @ groups).reshape(count, codes.SUMS)
        units = np.maximum(sums @ hidden.T + batch.costs * cost + context[:, codes.HIDDEN_BIAS], 0)
        forecasts = expit(np.einsum("eou,eu->eo", outputs, units))
        forecasts[:, 1] = 1 - (1 - forecasts[:, 1]) * batch.shares_left
        errors = forecasts - batch.targets

        errors /= count
        of_units = np.einsum("eo,eou->eu", errors, outputs) * (units > 0)
        of_groups = (_SHARE_OF_A_SUM * of_units @ hidden).reshape(-1, codes.UNITS)[batch.sum_of]
        of_groups *= (groups > 0) & (groups < _MOST_OF_A_GROUP)
        of_outputs = (errors[:, :, None] * units[:, None]).reshape(count, -1)
        of_context = np.hstack([(pooling @ of_groups).reshape(count, -1), of_units, of_outputs])
        parts = [features.T @ of_groups, contexts.T @ of_context]
        parts += [of_units.T @ sums, batch.costs.T @ of_units]
        return np.concatenate([each.ravel() for each in parts])


def _tables(weights: Array) -> list[Array]:
    parts = np.split(weights, np.cumsum([rows * width for rows, width in SHAPES[:-1]]))
    return [part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)]
