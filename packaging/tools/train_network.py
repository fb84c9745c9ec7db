"""Train a variant's network by self-play, and write it to resources/solver.

Run `python packaging/tools/train_network.py --help` from the top of a clone. It needs the
dependency group `training`.

A quick player chooses its stops by the network. The network learns from each stop by temporal
differences: from what it said of the later ones, and from how the game ended.
"""

import argparse
import random
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, Final, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.solver import packing
from streets_qt.solver.core import codes
from streets_qt.solver.core.features import ROWS
from streets_qt.solver.fair import networks
from streets_qt.solver.fair.endgame import EndgamePlayer

_TRAINING_DEALS: Final = (10**12, 10**18)
"""Far from any that a benchmark reports on."""

_FOLDER: Final = Path("resources/solver")
_GAMES_A_ROUND: Final = 100
_ROUNDS_KEPT: Final = 40
_ROUNDS_A_REPORT: Final = 40
_REPLAYS: Final = 2
_STOPS_A_STEP: Final = 200

_CHOICES: Final = 4
_SLIPS: Final = 0.008
"""How often a few random moves follow a plan, so that bad positions are learned too."""

_TRACE: Final = 0.85
"""How much of what a stop led to is taken from beyond the next stop."""

_AVERAGING: Final = 0.005
_KINDS: Final = 3
_SCALE: Final = 1 << codes.WEIGHT_BITS

Array = Any


class Stop(NamedTuple):
    """Its features, and a chance: the network's, or else the one that it should learn."""

    rows: Array
    ends: Array
    cost: int
    stock: int
    chance: float


class Batch:
    def __init__(self, stops: Sequence[Stop]) -> None:
        rows = np.concatenate([stop.rows for stop in stops])
        starts = np.cumsum([0] + [len(stop.rows) for stop in stops])
        ends = np.concatenate([[0], *(s.ends + at for s, at in zip(stops, starts, strict=False))])
        groups = len(ends) - 1
        self.features = csr_array((np.ones(len(rows), np.float32), rows, ends), (groups, ROWS))
        counts = np.array([len(stop.ends) for stop in stops])
        last = np.cumsum(counts) - 1
        kinds = (np.arange(groups) - np.repeat(last + 1 - counts, counts) >= codes.SUITS) * 1
        kinds[last] = _KINDS - 1
        self.sum_of = np.repeat(np.arange(len(stops)), counts) * _KINDS + kinds
        self.pooling = csr_array((np.ones(groups, np.float32), (self.sum_of, np.arange(groups))))
        self.costs = np.array([stop.cost for stop in stops], np.float32)
        self.stocks = np.array([stop.stock for stop in stops])
        self.chances = np.array([stop.chance for stop in stops], np.float32)


class Learner:
    """The network in floating point, with Adam. `average` follows `weights` slowly, and is kept."""

    def __init__(self, seed: int, start: networks.Layers | None) -> None:
        dice, units = np.random.default_rng(seed), codes.UNITS
        weights: list[Array] = [
            dice.normal(0, 0.01, (ROWS, units)),
            dice.normal(0, 0.08, (units, codes.SUMS)),
            np.full(units, 0.1),
            np.array([*np.zeros(units), 0.6, 0]),
        ]
        for ours, theirs in zip(weights, start or (), strict=False):
            ours[...] = np.reshape(np.array(theirs) / _SCALE, ours.shape)
        self.weights = [each.astype(np.float32) for each in weights]
        self.average = [each.copy() for each in self.weights]
        self.usual_cost = np.array(
            start.usual_cost if start else [0] * codes.USUAL_COSTS, np.float32
        )
        self._means = [np.zeros_like(each) for each in self.weights]
        self._squares = [np.zeros_like(each) for each in self.weights]
        self._steps = 0

    def note_usual_costs(self, batch: Batch) -> None:
        counts = np.bincount(batch.stocks)
        met = np.flatnonzero(counts)
        means = np.bincount(batch.stocks, batch.costs)[met] / counts[met]
        self.usual_cost = np.interp(range(codes.USUAL_COSTS), met, means).round().astype(np.float32)

    def learn(self, batch: Batch, rate: float) -> None:
        self._steps += 1
        rate *= min(self._steps / 100, 1) * np.sqrt(1 - 0.999**self._steps)
        gradients = self._gradients(batch)
        for weights, average, mean, square, gradient in zip(
            self.weights, self.average, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weights -= np.float32(rate) * mean / (np.sqrt(square) + np.float32(1e-4))
            average += max(_AVERAGING, 2 / (self._steps + 2)) * (weights - average)

    def layers(self) -> networks.Layers:
        weights = [*(each.ravel() * _SCALE for each in self.average), self.usual_cost]
        return networks.read_layers(np.concatenate(weights).round().astype("<i2").tobytes())

    def _gradients(self, batch: Batch) -> list[Array]:
        """Of the cross-entropy."""
        table, hidden, hidden_bias, output = self.weights
        most = codes.MOST_OF_A_GROUP / _SCALE
        groups = np.clip(batch.features @ table, 0, most)
        sums = (batch.pooling @ groups).reshape(-1, codes.SUMS)
        units = np.maximum(sums @ hidden.T + hidden_bias, 0)
        thrift = (self.usual_cost[batch.stocks] - batch.costs) / (1 << codes.COST_BITS)
        inputs = np.column_stack([units, thrift, np.ones_like(thrift)])
        errors = (expit(inputs @ output) - batch.chances) / len(inputs)
        of_units = np.outer(errors, output[: codes.UNITS]) * (units > 0)
        of_groups = (of_units @ hidden).reshape(-1, codes.UNITS)[batch.sum_of]
        of_groups *= (groups > 0) & (groups < most)
        return [batch.features.T @ of_groups, of_units.T @ sums, of_units.sum(0), errors @ inputs]


class SelfPlay:
    """Plays by one state of the network. `wins` has the games' outcomes, slips and all."""

    def __init__(
        self, variant: Variant, layers: networks.Layers, patience: int, dice: random.Random
    ) -> None:
        any_deal = deal(variant, 1)
        self.wins: list[bool] = []
        self._variant = variant
        self._dice = dice
        self._player = networks.new_player(any_deal, layers, patience, _CHOICES)
        self._features = self._player.network.features
        self._rows, self._ends = np.asarray(self._features.rows), np.asarray(self._features.ends)
        self._endgame = EndgamePlayer(any_deal)

    def lessons(self, games: int) -> list[Stop]:
        return [stop for _ in range(games) for stop in self._game()]

    def _game(self) -> Iterator[Stop]:
        player = self._player
        packing.load(player.board, deal(self._variant, self._dice.randrange(*_TRAINING_DEALS)))
        line: list[Stop] = []
        goes_on = player.arrange()
        while goes_on and player.board.has_unseen_cards():
            line.append(self._stop())
            if self._dice.random() < _SLIPS:
                yield from self._looking_back(line[:-1], line[-1].chance)
                self._slip()
                line = [self._stop()]
            goes_on = player.play(1)
        self.wins.append(goes_on and self._endgame.wins(player.board))
        yield from self._looking_back(line, self.wins[-1])

    def _looking_back(self, line: Sequence[Stop], chance: float) -> Iterator[Stop]:
        """Some of the stops. Those of a game that is as good as decided teach least."""
        for stop in reversed(line):
            if self._dice.random() < min(0.075 + 6 * stop.chance * (1 - stop.chance), 0.5):
                yield stop._replace(chance=chance)
            chance += (1 - _TRACE) * (stop.chance - chance)

    def _stop(self) -> Stop:
        chance, features = networks.chance_of(self._player.log_odds()), self._features
        ends = self._ends[: features.groups].copy()
        rows = self._rows[: ends[-1]].copy()
        return Stop(rows, ends, features.cost, features.board.height[codes.STOCK], chance)

    def _slip(self) -> None:
        board, rules = self._player.board, self._player.search.frontier.moves
        for _ in range(self._dice.randint(1, 4)):
            moves = sorted(set(rules.moves()) - {codes.DRAW, codes.TURN_WASTE})
            if moves and not board.awaits_turn_up():
                board.follow([self._dice.choice(moves)])
                board.lift_safe_cards()


def train(variant: Variant, learner: Learner, options: argparse.Namespace) -> Iterator[float]:
    """Now and then it gives the share of the latest games that were won."""
    dice, rounds = random.Random(options.seed), options.games // _GAMES_A_ROUND
    kept: deque[list[Batch]] = deque(maxlen=_ROUNDS_KEPT)
    wins: list[bool] = []
    for number in range(1, rounds + 1):
        self_play = SelfPlay(variant, learner.layers(), options.patience, dice)
        stops = self_play.lessons(_GAMES_A_ROUND)
        wins += self_play.wins
        if number == 1:
            learner.note_usual_costs(Batch(stops))
        dice.shuffle(stops)
        steps = max(len(stops) // _STOPS_A_STEP, 1)
        kept.append([Batch(stops[first::steps]) for first in range(steps)])
        rate = options.rate * (1 - 0.9 * number / rounds)
        for _ in range(_REPLAYS * steps):
            learner.learn(dice.choice(dice.choice(kept)), rate)
        if number % _ROUNDS_A_REPORT == 0 or number == rounds:
            yield fmean(wins)
            wins.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a network, in resources/solver.")
    parser.add_argument("variant", choices=VARIANTS)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start", choices=VARIANTS, help="default: itself, or the nearest")
    start.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=0.001, help="the size of a step, at first")
    parser.add_argument("--patience", type=int, default=150, help="of the player's search")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant, first = VARIANTS[options.variant], VARIANTS[options.start or options.variant]
    learner = Learner(options.seed, None if options.afresh else networks.load_layers(first))
    for wins in train(variant, learner, options):
        print(f"{variant.name}: lately winning {wins:.1%}", flush=True)
    (_FOLDER / f"{variant.name}{networks.SUFFIX}").write_bytes(b"".join(learner.layers()))


if __name__ == "__main__":
    main()
