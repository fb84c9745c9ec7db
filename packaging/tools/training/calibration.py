"""Fitting the quick player's chances to games of fair hints, under all kinds of rules."""

import random
from concurrent.futures import Executor
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from journal import add_entry, read_entries
from scipy.optimize import minimize
from scipy.special import expit
from tqdm import tqdm

from streets_qt.engine import VARIANTS, Observation, Position
from streets_qt.engine.moves import HOME
from streets_qt.engine.text.house_rules import HOUSE
from streets_qt.solver.fair.calibration import COMMON_TERMS, Reading, calibration_terms
from streets_qt.solver.fair.chance import Estimator
from streets_qt.solver.fair.forecasts import forecasts
from streets_qt.solver.fair.plans import FAIR_NODES, plan_within
from training.learner import Array
from training.rules import any_deal, any_house_rules, any_rules

_MORE_GAMES: Final = {
    "streets": 1 / 3,
    "forty-thieves": 1 / 10,
    "klondike-by-threes": 1 / 10,
    HOUSE: 1 / 4,
}
"""A result is a noisy figure, so these rules get more games than the mix gives them.

Each has this share again from the deal, and as many after poor play. Streets has the most, since
fair hints outplay the quick player most there.
"""
_FROM_THE_DEAL: Final = "deal"
_AFTER_POOR_PLAY: Final = "poor"

_OPEN: Final = (0.03, 0.97)
_DECIDED: Final = (0.008, 0.99)
_SHARE_PLAYED_OUT: Final = 0.08
"""The other games start from an open position, and stop once they are as good as decided."""
_TRIES_FOR_AN_OPEN_POSITION: Final = 6

_HASTY_NODES: Final = 200
_MOST_RANDOM_MOVES: Final = 4
_TURNS_A_LOOK: Final = 3

_FORECASTS_A_GAME: Final = 8
"""The forecasts of one game share its result, so together they count for about so many.

Their weight goes by the cards that were unseen at the start. How many forecasts there turned out to
be depends on the result, so a weight by that would bend the fit.
"""
_COMMON_PULL: Final = 4.0
_RULES_PULL: Final = 70.0
_PRIOR: Final = (0.7, 0.6, 0.4)
"""The fit is pulled towards these first weights, and towards 0 for the others."""


class _Sample(NamedTuple):
    rollouts: float
    network: float
    is_unsolved: bool
    unseen: int
    result: float


class _Game(NamedTuple):
    """A game with no `rules` of its own has those of the mix, and starts after poor play."""

    rules: str
    start: str
    number: int

    def opening(self) -> tuple[Position, random.Random]:
        name = f"{self.rules} {self.start} {self.number}".strip()
        dice = random.Random(f"calibration {name}")
        choose = any_house_rules if self.rules == HOUSE else any_rules
        return any_deal(VARIANTS.get(self.rules) or choose(dice), dice), dice


def fit_calibration(mixed: int, journal: Path, pool: Executor) -> list[float]:
    """So many games have the mix of rules, and more follow. The journal has a line for each."""
    games = [_Game("", "", number) for number in range(mixed)] + [
        _Game(rules, start, number)
        for rules, share in _MORE_GAMES.items()
        for number in range(round(share * mixed))
        for start in (_FROM_THE_DEAL, _AFTER_POOR_PLAY)
    ]
    played = {_Game(*game): list(map(_Sample._make, rows)) for game, rows in read_entries(journal)}
    waiting = [game for game in games if game not in played]
    results = zip(waiting, pool.map(_play, waiting), strict=True)
    for game, samples in tqdm(
        results, "Calibration", len(games), initial=len(games) - len(waiting)
    ):
        played[game] = samples
        add_entry(journal, [game, samples])
    return _fit({game: played[game] for game in games})


def _play(game: _Game) -> list[_Sample]:
    opening, dice = game.opening()
    is_played_out = dice.random() < _SHARE_PLAYED_OUT
    for _ in range(_TRIES_FOR_AN_OPEN_POSITION):
        start = any_deal(opening.variant, dice)
        if game.start == _FROM_THE_DEAL:
            break
        start = _after_poor_play(start, dice)
        if is_played_out or _OPEN[0] < _glance(start) < _OPEN[1]:
            break

    def is_enough(chance: float) -> bool:
        return chance in (0, 1) or not (is_played_out or _DECIDED[0] < chance < _DECIDED[1])

    made, _ = forecasts(start, FAIR_NODES, is_enough)
    made = made[:-1] if is_enough(made[-1].chance) else made
    return [_Sample(*each.reading, each.unseen, each.result) for each in made if each.reading]


def _after_poor_play(position: Position, dice: random.Random) -> Position:
    """Fair hints alone seldom come to the positions that people ask about.

    So a hasty player, who may also be careless, plays for a random number of turns or until the
    chance has sunk to a random level.
    """
    carelessness, level = dice.choice((0, 0.3, 1)), dice.random()
    for turn in range(dice.randrange(len(Observation(position).position.unknown) + 10)):
        if position.is_won or (turn % _TURNS_A_LOOK == 0 and _glance(position) < level):
            break
        if dice.random() < carelessness:
            for _ in range(dice.randint(1, _MOST_RANDOM_MOVES)):
                moves = [move for move in position.legal_moves() if move.source != HOME]
                position = position.after(dice.choice(moves)) if moves else position
        elif Observation(position).position.unknown:
            position = position.after_line(plan_within(Observation(position), _HASTY_NODES))
    return position


def _glance(position: Position) -> float:
    return Estimator(_HASTY_NODES, None).static_chance(Observation(position).position)


def _fit(games: dict[_Game, list[_Sample]]) -> list[float]:
    """Logistic regression. A result that has had its luck taken out may lie outside 0 to 1."""
    rows, results, counts = [], [], []
    for game, samples in games.items():
        opening, _ = game.opening()
        rows += [calibration_terms(opening, Reading(*each[:3]), each.unseen) for each in samples]
        results += [each.result for each in samples]
        counts += [_FORECASTS_A_GAME / max(samples[0].unseen, _FORECASTS_A_GAME) for _ in samples]
    terms, won, weight = np.array(rows, float), np.array(results), np.array(counts)
    prior = np.pad(_PRIOR, (0, terms.shape[1] - len(_PRIOR)))
    pull = np.where(np.arange(len(prior)) < COMMON_TERMS, _COMMON_PULL, _RULES_PULL)

    def cost(weights: Array) -> tuple[float, Array]:
        log_odds, stray = terms @ weights, weights - prior
        surprise = weight @ (np.logaddexp(0, log_odds) - won * log_odds)
        slope = (weight * (expit(log_odds) - won)) @ terms
        return surprise + pull @ stray**2 / 2, slope + pull * stray

    return [round(float(each), 3) for each in minimize(cost, prior, jac=True).x]
