"""Best-first search with a queue for each stage of the game."""

from typing import Final

import cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.movelist import MoveList
from streets_qt.solver.core.network import Network
from streets_qt.solver.core.queues import Queues
from streets_qt.solver.core.seen import Seen
from streets_qt.solver.core.tree import Tree

_SPARE: Final = 512
_WORST: Final = (1 << 18) - 1
_DECK: Final = 104


class Search:
    def __init__(self, moves: MoveList, network: Network, capacity: int) -> None:
        self.board: Board = moves.board
        self.moves = moves
        self.network = network
        self.capacity = capacity
        self.tree = Tree(self.board, capacity + _SPARE)
        self._seen = Seen(capacity + _SPARE)
        self._queues = Queues(capacity + _SPARE)
        self.one_step = False
        self.effort_weight = 0
        self.noise = 0
        self.salt = 0
        self.burst = 1
        self.end_shift = 2
        self.positions = 0

    def begin(self) -> None:
        if self.positions:
            self._seen.clear()
            self._queues.clear()
        self.tree.size = 0
        self.positions = 1
        self._level = self._stay = 0
        self.network.features.forget()
        self.board.played = 0
        self.board.update_key()
        self._seen.add(self.board.key_a, self.board.key_b)
        self._root_progress = self._progress()
        self.is_won = self.board.cards_home == _DECK
        self._best_node = self._best_move = 0
        self._best_score = _WORST + 1
        if self.is_won or self.board.can_draw() or self.board.awaits_turn_up():
            self._best_score = self._score(0)
        self.tree.add(0, 0, 0)
        if not self.board.awaits_turn_up():
            self._expand(0)

    def run(self, positions: int) -> None:
        with cython.nogil:
            while self.positions < positions and not self.is_over():
                self._step()

    def is_exhausted(self) -> bool:
        return self._queues.waiting == 0 and not self.is_won

    def is_over(self) -> bool:
        if self.is_won or self._queues.waiting == 0:
            return True
        return self._queues.added >= self.capacity or self.tree.is_full()

    def has_best(self) -> bool:
        return self._best_score <= _WORST

    def play_best(self) -> list[int]:
        """Set the board to the best position found, and give the moves from the root to it."""
        self.tree.restore(0)
        moves: list[int] = []
        for move in [*self.tree.path(self._best_node), self._best_move] if self._best_move else []:
            self.board.played = 0
            self.board.play(move)
            self.board.lift_safe_cards()
            moves += self.board.moves_played()
        return moves

    def _step(self) -> None:
        self._stay -= 1
        if (self._stay <= 0 and not self.one_step) or self._queues.is_empty(self._level):
            self._level = self._queues.next_level(self._level)
            self._stay = self.burst
        entry = self._queues.pop(self._level)
        move = entry & codes.MOVE_MASK
        parent = entry >> 24 & 0x3FFFFF
        effort = self.tree.effort[parent] + (entry >> 18 & 63)
        self.tree.restore(parent)
        self.board.play(move)
        self.board.lift_safe_cards()
        self._expand(self.tree.add(parent, move, effort))

    def _expand(self, node: int) -> None:
        self.board.played = 0
        self.moves.refresh()
        for index in range(self.moves.count):
            move = self.moves.move[index]
            if self.is_won or (self.one_step and (move == codes.DRAW or move == codes.TURN_WASTE)):
                break
            self.positions += 1
            self.board.play(move)
            self.board.lift_safe_cards()
            self.board.update_key()
            if self._seen.add(self.board.key_a, self.board.key_b):
                self._meet(node, move, min(self.moves.effort[index], 63))
            self.board.rewind(0)

    def _meet(self, parent: int, move: int, effort: int) -> None:
        if self.board.cards_home == _DECK:
            self.is_won = True
            self._keep_as_best(parent, move, 0)
            return
        score = self._score(self.tree.effort[parent] + effort)
        level = 0
        if self.one_step:
            turns_up = self.board.awaits_turn_up()
            if score < self._best_score and (
                turns_up or self.board.can_draw() or self._progress() > self._root_progress
            ):
                self._keep_as_best(parent, move, score)
            if turns_up:
                return
        else:
            level = self._stage()
        entry = score
        entry = (entry << 22 | parent) << 24 | effort << 18 | move
        self._queues.push(level, entry)

    def _keep_as_best(self, node: int, move: int, score: int) -> None:
        self._best_node = node
        self._best_move = move
        self._best_score = score

    def _score(self, effort: int) -> int:
        score = (1 << 16) - self.network.value() + self.effort_weight * effort
        jitter = (self.board.key_a >> self.salt) & 255
        return min(max(score + (jitter * self.noise >> 8), 0), _WORST)

    def _progress(self) -> int:
        return self.board.cards_home - _DECK * self.board.height[codes.WASTE]

    def _stage(self) -> int:
        if self.board.can_draw():
            return self.board.pass_number * _DECK - self.board.height[codes.STOCK]
        return 256 + (
            (self.board.cards_home + _DECK - self.board.height[codes.WASTE]) >> self.end_shift
        )
