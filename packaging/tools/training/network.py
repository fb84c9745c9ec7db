"""Training the network: some processes play rounds of games, while this one learns from them."""

import random
from collections import defaultdict, deque
from concurrent.futures import Executor, Future
from pathlib import Path
from statistics import fmean
from typing import Final

import numpy as np
from tqdm import tqdm

from training.learner import Batch, Learner
from training.rules import FAVOURITES
from training.self_play import Round, play_round

_FIRST_RATE: Final = 0.002
_LAST_RATE: Final = 0.0001
_ROUNDS_KEPT: Final = 80
_REPLAYS: Final = 2
"""Each example is learned from so many times, on average."""

_ROUNDS_A_CHECKPOINT: Final = 10
_GAMES_SHOWN: Final = 2000


def train_network(rounds: int, checkpoint: Path, pool: Executor, jobs: int) -> bytes:
    learner, done = _resume(checkpoint)
    kept: deque[list[Batch]] = deque(maxlen=_ROUNDS_KEPT)
    wins: dict[str, deque[bool]] = defaultdict(lambda: deque(maxlen=_GAMES_SHOWN))

    def begin(number: int) -> Future[Round]:
        return pool.submit(play_round, learner.network(), str(number))

    playing = deque(map(begin, range(done, min(done + jobs + 1, rounds))))
    for number in (progress := tqdm(range(done, rounds), "Network", rounds, initial=done)):
        batches, outcomes = playing.popleft().result()
        kept.append(batches)
        dice, rate = (
            random.Random(number),
            np.interp(number, (0, rounds), (_FIRST_RATE, _LAST_RATE)),
        )
        for _ in range(_REPLAYS * len(batches)):
            learner.learn(dice.choice(dice.choice(kept)), rate)
        if number + jobs + 1 < rounds:
            playing.append(begin(number + jobs + 1))
        for name in FAVOURITES.keys() & outcomes.keys():
            wins[name].extend(outcomes[name])
        progress.set_postfix(
            {name: f"{fmean(won):.0%}" for name, won in wins.items() if won}, False
        )
        if (number + 1) % _ROUNDS_A_CHECKPOINT == 0 or number + 1 == rounds:
            _save(learner, number + 1, checkpoint)
    return learner.network()


def _resume(checkpoint: Path) -> tuple[Learner, int]:
    if not checkpoint.exists():
        return Learner.afresh(seed=1), 0
    with np.load(checkpoint) as saved:
        return Learner(saved["state"], int(saved["steps"])), int(saved["rounds"])


def _save(learner: Learner, rounds: int, checkpoint: Path) -> None:
    unfinished = checkpoint.with_suffix(".part.npz")
    np.savez(unfinished, state=learner.state, steps=learner.steps, rounds=rounds)
    unfinished.replace(checkpoint)
