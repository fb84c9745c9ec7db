"""Games of the quick player, and what the network should learn from the stops in them.

That is found by temporal differences: from what the network said of the later stops, and from how
the game ended.
"""

import random
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from streets_qt.engine import Variant
from streets_qt.solver import packing
from streets_qt.solver.core import codes
from streets_qt.solver.fair.networks import Layers, new_player, rule_inputs
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.searches import win_search
from streets_qt.solver.weights import load_weights
from training.learner import Batch, Example, Inputs
from training.rules import any_deal, any_rules

_RULES_A_ROUND: Final = 24
_NODES_FOR_RULES: Final = 80_000
_NODES_A_STOP: Final = 20
_EXAMPLES_A_BATCH: Final = 512

_PATIENCE: Final = 80
_CHOICES: Final = 4
_ENDGAME_NODES: Final = 8_000

_SHARE_CARELESS: Final = 0.5
"""So many games slip often, until a random turn or until the chance has sunk to a random level."""
_MOST_RANDOM_MOVES: Final = 5

_TRACE: Final = 0.88
"""How much of what a stop led to is taken from beyond the next stop."""


class _Stop(NamedTuple):
    """The network's chance and share home. A stop that is to be learned from has `inputs`."""

    chance: float
    home: float
    is_all_seen: bool
    inputs: Inputs | None = None


class SelfPlay:
    """Plays one variant by one state of the network. `wins` has the outcomes of careful games."""

    def __init__(self, variant: Variant, layers: Layers, dice: random.Random) -> None:
        self.wins: list[bool] = []
        self.examples: list[Example] = []
        self._dice = dice
        self._opening = opening = any_deal(variant, dice)
        self._rules = np.flatnonzero(rule_inputs(variant, opening.base))
        self._player = new_player(opening, fair_search(opening, _PATIENCE), layers, _CHOICES)
        self._search = win_search(opening, load_weights(variant, blind=False), _ENDGAME_NODES)
        self._start = packing.new_board(opening, blind=True)
        self._spent = 0

    def play(self, nodes: int) -> None:
        while self._player.nodes() + self._spent < nodes:
            opening = any_deal(self._opening.variant, self._dice)
            if opening.base == self._opening.base:
                packing.load(self._start, opening)
                self._player.set_up(self._start)
                self._player.arrange()
                is_careless = self._dice.random() < _SHARE_CARELESS
                if is_careless:
                    self._play_carelessly()
                is_won = self._play_on()
                self.wins += [is_won] * (not is_careless)

    def _play_carelessly(self) -> None:
        player, dice = self._player, self._dice
        rate, level = dice.choice((0.2, 0.5, 1)), dice.random() ** 2
        line: list[_Stop] = []
        for _ in range(dice.randrange(player.board.cards)):
            if player.is_over:
                break
            player.judge()
            if 0.02 < player.chance < level:
                break
            if dice.random() < rate:
                self._look_back(line)
                line = []
                self._slip()
            line.append(self._stop())
            player.play(1)
        player.judge()
        self._look_back(line)

    def _play_on(self) -> bool:
        """Fair hints search for a win once every card is seen, so the stops before learn of it."""
        player, line = self._player, []
        while not player.is_over:
            line.append(stop := self._stop())
            if stop.is_all_seen and not any(each.is_all_seen for each in line[-2:-1]):
                self._search.board.copy(player.board)
            player.play(1)
        player.judge()
        unseen = sum(not stop.is_all_seen for stop in line)
        is_saved = 0 < unseen < len(line) and (player.board.is_won() or self._search_wins())
        self._look_back(line, won_before=unseen * is_saved)
        return is_saved or player.board.is_won()

    def _search_wins(self) -> bool:
        self._search.board.lift_safe_cards()
        self._search.begin()
        self._search.run(_ENDGAME_NODES)
        self._spent += self._search.frontier.positions
        return self._search.is_won

    def _look_back(self, line: Sequence[_Stop], won_before: int = 0) -> None:
        """Makes examples of a line of stops that led to the one which was judged last."""
        chance, home = self._player.chance, self._player.home
        for turn, stop in reversed(list(enumerate(line))):
            if turn + 1 == won_before:
                chance = home = 1
            if stop.inputs:
                self.examples.append(Example(stop.inputs, chance, home))
            chance += (1 - _TRACE) * (stop.chance - chance)
            home += (1 - _TRACE) * (stop.home - home)

    def _stop(self) -> _Stop:
        """The stops of a game that is as good as decided teach least, so fewer are kept."""
        player = self._player
        player.judge()
        self._spent += _NODES_A_STOP
        stop = _Stop(player.chance, player.home, not player.board.has_unseen_cards())
        if self._dice.random() > 0.15 + 4 * player.chance * (1 - player.chance):
            return stop
        features, board = player.network.features, player.board
        ends = np.array(features.ends[: features.groups + 1])
        rows, kinds = (
            np.array(features.rows[: ends[-1]]),
            np.array(features.kinds[: features.groups]),
        )
        left = 1 - board.cards_home / board.cards
        inputs = Inputs(rows, ends, kinds, self._rules, features.cost, left)
        return stop._replace(inputs=inputs) if left else stop

    def _slip(self) -> None:
        """Takes any of the search's stops, or else makes a few random moves or none."""
        search, dice = self._player.search, self._dice
        if dice.random() < 0.4:
            search.go_to(dice.randrange(search.stops.size))
            return
        search.frontier.tree.restore(0)
        for _ in range(dice.randint(0, _MOST_RANDOM_MOVES)):
            moves = sorted(set(search.frontier.moves.moves()) - {codes.DRAW, codes.TURN_WASTE})
            if moves and not search.board.awaits_turn_up():
                search.board.play_and_lift(dice.choice(moves))
                search.board.played = 0


class Round(NamedTuple):
    batches: list[Batch]
    wins: dict[str, list[bool]]


def play_round(network: bytes, seed: str) -> Round:
    dice, layers = random.Random(seed), Layers(network)
    examples: list[Example] = []
    wins: dict[str, list[bool]] = {}
    for _ in range(_RULES_A_ROUND):
        self_play = SelfPlay(variant := any_rules(dice), layers, dice)
        self_play.play(_NODES_FOR_RULES)
        examples += self_play.examples
        wins.setdefault(variant.name, []).extend(self_play.wins)
    dice.shuffle(examples)
    count = max(len(examples) // _EXAMPLES_A_BATCH, 1)
    return Round([Batch.of(examples[first::count]) for first in range(count)], wins)
