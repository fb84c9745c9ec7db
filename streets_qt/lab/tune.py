"""Learn a variant's weights from self-play: `python -m streets_qt.lab.tune --help`."""

import argparse
import math
from collections import deque
from pathlib import Path
from typing import Final

import numpy as np

from streets_qt.engine import VARIANTS, Variant, deal
from streets_qt.lab.learner import ROWS, STAGES, UNITS, Example, Learner
from streets_qt.solver import packing
from streets_qt.solver.planner import Planner
from streets_qt.solver.weights import file_name

FIRST_TRAINING_DEAL: Final = 10**12
"""Training deals are numbered from here up, far from any that a benchmark reports on."""

_GAMES_A_ROUND: Final = 8
_REMEMBERED: Final = 50_000
_BATCH: Final = 512
_REUSE: Final = 2
import os

_LOOK_AHEAD: Final = float(os.environ.get("LAM", 0.8))  # The λ of TD(λ).
_DISCOUNT: Final = 0.9997  # For each move, so that a shorter win is worth more.


class SelfPlay:
    """Plays as fair hints do: the best position within reach, then the next card."""

    def __init__(self, variant: Variant, blind: bool, nodes: int, consolation: float) -> None:
        self._consolation = consolation
        self._variant = variant
        self.weights = np.zeros((ROWS + STAGES) * variant.passes * UNITS, np.int16)
        self._planner = Planner(deal(variant, 1), self.weights.data, nodes, blind=blind)

    def play(self, number: int) -> tuple[bool, list[Example]]:
        """Whether the deal was won, and each position stopped at with what it proved worth."""
        planner = self._planner
        packing.load(planner.board, deal(self._variant, number))
        planner.vary(int(os.environ.get("NOISE", 0)), number % 56)
        stops: list[tuple[Example, int]] = []
        while (moves := planner.arrange()) is not None and not planner.has_won:
            stops.append((self._estimate(), len(moves) + 1))
            planner.turn_next_card()
        worth = 1 if planner.has_won else self._consolation * planner.board.cards_home / 104
        target = worth * _DISCOUNT ** len(moves or ())
        examples = []
        for estimate, length in reversed(stops):
            examples.append(estimate._replace(target=target))
            target = _DISCOUNT**length * (
                _LOOK_AHEAD * target + (1 - _LOOK_AHEAD) * estimate.target
            )
        return planner.has_won, examples

    def _estimate(self) -> Example:
        network = self._planner.network
        features = network.features
        features.forget()
        chance = 1 / (1 + math.exp(-network.value() / 1024))
        return Example(features.facts(), features.board.pass_number, features.stage, chance)


def tune(arguments: argparse.Namespace) -> None:
    variant = VARIANTS[arguments.variant]
    random = np.random.default_rng(arguments.seed)
    player = SelfPlay(variant, arguments.fair, arguments.nodes, arguments.consolation)
    learner = Learner(variant.passes, random, arguments.start)
    path = arguments.out / file_name(variant, blind=arguments.fair)
    memory: list[Example] = []
    results: deque[bool] = deque(maxlen=2000)
    for games in range(_GAMES_A_ROUND, arguments.games + 1, _GAMES_A_ROUND):
        player.weights[:] = learner.quantised()
        fresh: list[Example] = []
        for _ in range(_GAMES_A_ROUND):
            won, examples = player.play(int(random.integers(FIRST_TRAINING_DEAL, 10**18)))
            results.append(won)
            fresh += examples
        memory += fresh
        del memory[:-_REMEMBERED]
        warm = min(1, games / 200)
        rate = arguments.rate * warm * (1.05 - games / arguments.games)
        for _ in range(round(_REUSE * len(fresh) / _BATCH)):
            picks = random.integers(len(memory), size=_BATCH).tolist()
            learner.fit([memory[pick] for pick in picks], rate)
        if games % 2000 == 0:
            print(f"{games} games: won {np.mean(results):.1%} of the last 2000", flush=True)
            learner.save(path)
    learner.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a variant's weights from self-play.")
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--fair", action="store_true", help="play without seeing hidden cards")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--nodes", type=int, default=100, help="positions searched for each card")
    parser.add_argument("--rate", type=float, default=0.001, help="the first learning rate")
    parser.add_argument(
        "--consolation",
        type=float,
        default=0.1,
        help="a loss's worth, times its share of cards home",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to start from")
    parser.add_argument("--out", type=Path, default=Path("resources/solver"))
    tune(parser.parse_args())


if __name__ == "__main__":
    main()
