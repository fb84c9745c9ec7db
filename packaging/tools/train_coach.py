"""Train all that fair hints and chances rest on, and write it to resources/coach.

Run it from the top of a clone. It needs the dependency group `training`. It fits the weights of the
search for plans, trains the network, fits the calibration and rates the variants, in that order.
It can be stopped at any time, and goes on from its folder of checkpoints.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Final

from tqdm import tqdm
from training.calibration import fit_calibration
from training.network import train_network
from training.plan_weights import fit_plan_weights

from streets_qt.engine import VARIANTS
from streets_qt.solver.fair.plans import FAIR_NODES
from streets_qt.solver.winnable_deals import opening_chances

_FOLDER: Final = Path("resources/coach")


def _rating(deals: int, name: str) -> int:
    return round(100 * fmean(islice(opening_chances(VARIANTS[name], FAIR_NODES), deals)))


def _write(name: str, table: object) -> None:
    (_FOLDER / name).write_text(json.dumps(table, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="of quick games, for the network")
    parser.add_argument("--games", type=int, default=1500, help="under mixed rules, for the chance")
    parser.add_argument("--deals", type=int, default=30, help="of each variant, for its rating")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"), metavar="DIR")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    (checkpoints := options.checkpoints).mkdir(parents=True, exist_ok=True)
    # A process reads each file once, so each stage has new ones.
    new_pool = partial(ProcessPoolExecutor, options.jobs)
    _write("plan_weights.json", fit_plan_weights())
    with new_pool() as pool:
        network = train_network(options.rounds, checkpoints / "network.npz", pool, options.jobs)
    (_FOLDER / "network.bin").write_bytes(network)
    with new_pool() as pool:
        journal = checkpoints / f"calibration-{options.rounds}.jsonl"
        _write("calibration.json", fit_calibration(options.games, journal, pool))
    with new_pool() as pool:
        ratings = tqdm(
            pool.map(partial(_rating, options.deals), VARIANTS), "Ratings", len(VARIANTS)
        )
        _write("ratings.json", dict(zip(VARIANTS, ratings, strict=True)))


if __name__ == "__main__":
    main()
