"""The solver's network in floating point, fitted by gradient descent."""

import lzma
from itertools import combinations
from math import prod
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from streets_qt.solver.core.features import FAMILIES

Floats = NDArray[np.float32]

UNITS: Final = 32
ROWS: Final = sum(map(prod, FAMILIES))
STAGES: Final = FAMILIES[0][0]
_SCALE: Final = 512
_SHARE: Final = {1: 1.0, 2: 0.5}  # By how many axes a parameter depends on.
_OWN_SHARE: Final = 0.35
_DECAY: Final = 0.05


class Example(NamedTuple):
    facts: bytes
    pass_number: int
    stage: int
    target: float


class _Adam:
    def __init__(self, value: Floats, decay: float = 0) -> None:
        self.value = value
        self._decay = decay
        self._mean = np.zeros_like(value)
        self._square = np.zeros_like(value)
        self._steps = 0

    def descend(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient * gradient - self._square)
        spread = np.sqrt(self._square / (1 - 0.998**self._steps)) + 2e-5
        self.value -= rate * (self._mean / spread + self._decay * self.value)
        if self._steps % 64 == 0:  # Unused rows would decay to subnormals, which are slow.
            self._mean[np.abs(self._mean) < 1e-20] = 0


class Learner:
    """Adam on cross-entropy. Self-play uses a running average of the weights, which is steadier.

    Two things make it learn in minutes. A fact's row is the sum of rows that it shares with every
    fact alike in one or two axes, so broad lessons come first. And the inputs are centred for each
    stage, without which most units die. Both fold into the plain weights that the solver reads.
    """

    def __init__(self, passes: int, random: np.random.Generator, start: Path | None) -> None:
        self._passes = passes
        self._sharing = sparse.block_diag([_sharing()] * passes, format="csr", dtype=np.float32)
        self._unsharing = self._sharing.T.tocsr()
        if start:
            saved = np.frombuffer(lzma.decompress(start.read_bytes()), "<i2")
            weights = np.resize(saved, (passes, ROWS + STAGES, UNITS)).astype(np.float32) / _SCALE
        else:
            weights = np.zeros((passes, ROWS + STAGES, UNITS), np.float32)
            weights[:, :ROWS, 0] = _common_sense()
            weights[:, ROWS:, 1:] = np.resize([0.02, -0.02], UNITS - 1)
        changes = random.normal(0, 0 if start else 0.01, (self._sharing.shape[1], UNITS))
        changes[:, 0] = 0
        self._start = weights[:, :ROWS].reshape(-1, UNITS)
        self._changes = _Adam(changes.astype(np.float32), _DECAY)
        self._outputs = _Adam(weights[:, ROWS:].reshape(-1, UNITS).copy())
        self._biases = _Adam(np.zeros((passes * STAGES, UNITS), np.float32))
        self._usual = np.zeros((passes * STAGES, passes * ROWS), np.float32)
        self._met = np.zeros((passes * STAGES, 1), np.float32)
        self._average = weights
        self._steps = 0

    def save(self, path: Path) -> None:
        path.write_bytes(lzma.compress(self.quantised().astype("<i2").tobytes()))

    def quantised(self) -> NDArray[np.int16]:
        return np.rint(self._average * _SCALE).astype(np.int16).ravel()

    def fit(self, examples: list[Example], rate: float) -> None:
        facts, passes, stages, targets = zip(*examples, strict=True)
        earlier_passes = np.array(passes, np.int32) - 1
        stage = earlier_passes * STAGES + np.array(stages)
        inputs = self._inputs(facts, earlier_passes * ROWS)
        by_stage = np.eye(len(self._usual), dtype=np.float32)[stage].T
        self._track_usual_inputs(inputs, by_stage)
        rows, biases = self._fold()
        hidden = inputs @ rows + biases[stage]
        slopes = self._outputs.value[stage] * (hidden > 0)
        slopes[:, 0] = 1  # The first unit is linear.
        odds = (hidden * slopes).sum(axis=1)
        error = ((1 / (1 + np.exp(-odds)) - np.float32(targets)) / len(examples))[:, None]
        blame = error * slopes
        gradient = inputs.T @ blame - self._usual.T @ (by_stage @ blame)
        hidden[:, 0] = 0
        self._changes.descend(self._unsharing @ gradient, rate)
        self._biases.descend(by_stage @ blame, 10 * rate)
        self._outputs.descend(by_stage @ (error * np.maximum(hidden, 0)), rate)
        self._blend(rows, biases)

    def _inputs(self, facts: tuple[bytes, ...], offsets: NDArray[np.int32]) -> sparse.csr_array:
        counts = np.array([len(rows) // 2 for rows in facts])
        cells = np.frombuffer(b"".join(facts), np.uint16) + np.repeat(offsets, counts)
        ends = np.concatenate([[0], counts.cumsum()]).astype(np.int32)
        shape = (len(facts), self._passes * ROWS)
        return sparse.csr_array((np.ones(len(cells), np.float32), cells, ends), shape)

    def _track_usual_inputs(self, inputs: sparse.csr_array, by_stage: Floats) -> None:
        if self._steps < 100 or self._steps % 16 == 0:
            counts = by_stage.sum(axis=1, keepdims=True)
            self._met = np.minimum(self._met + counts, 10_000)
            self._usual += (by_stage @ inputs - counts * self._usual) / np.maximum(self._met, 1)

    def _fold(self) -> tuple[Floats, Floats]:
        changes = self._sharing @ self._changes.value
        return self._start + changes, self._biases.value - self._usual @ changes

    def _blend(self, rows: Floats, biases: Floats) -> None:
        """Each position has one fact of the first family, by stage, so that carries the bias."""
        self._steps += 1
        outputs = self._outputs.value.reshape(self._passes, STAGES, UNITS)
        weights = np.concatenate([rows.reshape(self._passes, ROWS, UNITS), outputs], axis=1)
        by_row = np.repeat(biases.reshape(self._passes, STAGES, UNITS), FAMILIES[0][1], axis=1)
        weights[:, : by_row.shape[1]] += by_row
        self._average += max(0.005, 4 / (self._steps + 3)) * (weights - self._average)


def _sharing() -> sparse.csr_array:
    """A matrix from the learnt parameters to the rows of one pass."""
    families = []
    for shape in FAMILIES:
        axes = np.indices(shape).reshape(len(shape), -1)
        parts = [_OWN_SHARE * sparse.eye_array(prod(shape))]
        for size, share in _SHARE.items():
            for chosen in map(list, combinations(range(len(shape)), size)):
                kinds = np.ravel_multi_index(tuple(axes[chosen]), np.array(shape)[chosen])
                parts.append(share * sparse.eye_array(kinds.max() + 1, format="csr")[kinds])
        families.append(sparse.hstack(parts))
    return sparse.csr_array(sparse.block_diag(families))


def _common_sense() -> Floats:
    """A first opinion, so that self-play wins a few games to learn from."""
    tables = [np.zeros(shape, np.float32) for shape in FAMILIES]
    room, need, _, neighbour, *_ = tables
    room += 5 + 0.1 * np.array([0, 2, 3, 4, 5, 6])
    need[:8] -= 0.1  # A card in a column,
    need[8:16] -= 0.36  # and one in the waste.
    need[:16, 0] -= (
        0.06 * np.sqrt([0, 1, 1, 2, 3, 4, 5, 7, 0, 1, 2, 4, 6, 10, 15, 20])[:, None, None]
    )
    need[8:16, :3] -= 0.03
    neighbour[:2, 2:] -= 0.13  # A break in a column,
    neighbour[:2, 3] -= 0.08  # and more if it covers a lower card,
    neighbour[:2, :, 1] -= 0.06  # or one of its suit,
    neighbour[:2, 3, :, 13] -= 0.06  # or is a king.
    return np.concatenate([table.ravel() for table in tables])
