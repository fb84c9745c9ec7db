"""Tune a variant's weights by an evolution strategy.

Run `python packaging/tools/tune_weights.py --help` from the top of a clone.

Each trial nudges every weight at random, and plays the same deals with the nudge and with its
opposite. The weights move toward whichever did better. The result is the mean of the run's second
half, which is far steadier than its last step.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, astuple, fields
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Final

from streets_qt.engine import VARIANTS, Position, Variant, deal
from streets_qt.engine.options import UNLIMITED
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Meter
from streets_qt.solver.core import codes
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.searches import plan_search, play_out, run_search, win_search
from streets_qt.solver.solving import solve
from streets_qt.solver.weights import Weights, file_name, prices, within_bounds

_TUNING_DEALS: Final = (10**12, 10**18)
"""Far from any that a benchmark reports on."""

_FOLDER: Final = Path("resources/solver")
_DEALS_A_TRIAL: Final = 8
_AT_ONCE: Final = Budget(nodes=12_000)
_IN_THE_END: Final = Budget(nodes=125_000)
_TRIALS_A_REPORT: Final = 250
_FAR_FROM_A_WIN: Final = 36
"""The `furthest` of a search with the stock drawn, and 32 more cards in the waste than home."""

Judge = Callable[[Weights, Sequence[Position]], float]


def by_fair_play(variant: Variant, nodes: int) -> Judge:
    """Scores weights by quick games. A loss earns a little for how far it got."""
    player = QuickPlayer(plan_search(deal(variant, 1), Weights(), nodes))

    def outcome(position: Position) -> float:
        if play_out(player, position):
            return 1
        board = player.board
        left = sum(board.face_down) + (0 if board.is_endless else board.height[codes.WASTE])
        return max(0.35 * (1 - left / 40), 0) + 0.25 * board.cards_home / codes.CARDS

    return _judge(player.search.frontier.evaluation, variant, outcome)


def by_search(variant: Variant, nodes: int) -> Judge:
    """Scores weights by how soon a short search wins, or else how far it gets."""
    search = win_search(deal(variant, 1), Weights(), nodes)

    def outcome(position: Position) -> float:
        packing.load(search.board, position)
        run_search(search, Meter(Budget(nodes=nodes), None))
        if search.is_won:
            return 1 - 0.2 * search.frontier.positions / nodes
        return 0.6 * min(max(search.furthest - _FAR_FROM_A_WIN, 0) / 40, 1)

    return _judge(search.frontier.evaluation, variant, outcome)


def _judge(evaluation: Evaluation, variant: Variant, outcome: Callable[[Position], float]) -> Judge:
    def judge(weights: Weights, positions: Sequence[Position]) -> float:
        evaluation.set_prices(prices(weights, variant))
        return fmean(map(outcome, positions))

    return judge


def matters(weight: str, variant: Variant) -> bool:
    if "face_down" in weight:
        return variant.face_down != 0
    if "out_of_reach" in weight:
        return variant.passes == UNLIMITED and variant.draw > 1
    return "last_pass" not in weight or variant.passes > 1


def nudged(weights: Weights, steps: Sequence[float], scale: float) -> Weights:
    parts = zip(fields(Weights), astuple(weights), steps, strict=True)
    return within_bounds(
        {field.name: value + scale * step * field.metadata["step"] for field, value, step in parts}
    )


def tune(variant: Variant, weights: Weights, judge: Judge, options: argparse.Namespace) -> Weights:
    dice = random.Random(options.seed)
    trail, scores = [], []
    hard = list(islice(_hard_deals(variant, dice), options.hard))
    for trial in range(1, options.trials + 1):
        deals = [
            dice.choice(hard) if hard else _any_deal(variant, dice) for _ in range(_DEALS_A_TRIAL)
        ]
        steps = [dice.choice((-1, 1)) * matters(name, variant) for name in asdict(weights)]
        ahead = judge(nudged(weights, steps, options.spread), deals)
        behind = judge(nudged(weights, steps, -options.spread), deals)
        rate = options.rate * (1 - 0.7 * trial / options.trials)
        weights = nudged(weights, steps, rate * (ahead - behind))
        trail.append(astuple(weights))
        scores += [ahead, behind]
        if trial % _TRIALS_A_REPORT == 0:
            print(f"{variant.name}: {trial} trials, lately scoring {fmean(scores):.3f}", flush=True)
            scores.clear()
    means = [round(fmean(values), 3) for values in zip(*trail[len(trail) // 2 :], strict=True)]
    return Weights(**dict(zip(asdict(weights), means, strict=True)))


def _any_deal(variant: Variant, dice: random.Random) -> Position:
    return deal(variant, dice.randrange(*_TUNING_DEALS))


def _hard_deals(variant: Variant, dice: random.Random) -> Iterator[Position]:
    """Those that can be won, but not at once. The others teach the tuner little."""
    while True:
        position = _any_deal(variant, dice)
        if not solve(position, _AT_ONCE).moves and solve(position, _IN_THE_END).moves:
            yield position


def _read(variant: Variant) -> dict[str, dict[str, float]]:
    path = _FOLDER / file_name(variant)
    stored: dict[str, dict[str, float]] = json.loads(path.read_bytes()) if path.exists() else {}
    return stored


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Tune weights, and write them to resources/solver."
    )
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("kind", choices=("fair", "open"), help="with cards hidden, or all known")
    parser.add_argument("--start", nargs=2, metavar=("VARIANT", "KIND"), help="default: itself")
    parser.add_argument("--trials", type=int, default=2000, help="of sixteen games each")
    parser.add_argument("--nodes", type=int, help="for each card if fair, else for each deal")
    parser.add_argument("--spread", type=float, default=1, help="the size of a nudge")
    parser.add_argument("--rate", type=float, default=0.2, help="the size of a step, at first")
    parser.add_argument("--hard", type=int, default=0, metavar="N", help="use N hard deals alone")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant = VARIANTS[options.variant]
    start_name, start_kind = options.start or (options.variant, options.kind)
    start = Weights(**_read(VARIANTS[start_name]).get(start_kind, {}))
    if options.kind == "fair":
        judge = by_fair_play(variant, options.nodes or 100)
    else:
        judge = by_search(variant, options.nodes or 20_000)
    tuned = {options.kind: asdict(tune(variant, start, judge, options))}
    text = json.dumps(dict(sorted((_read(variant) | tuned).items())), indent=1)
    (_FOLDER / file_name(variant)).write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
