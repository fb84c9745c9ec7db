"""Best-first search with a queue for each stage of the game."""

from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.dead_end import DeadEnd
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.movelist import MoveList
from streets_qt.solver.core.queues import Queues
from streets_qt.solver.core.seen import Seen
from streets_qt.solver.core.shortlist import Shortlist
from streets_qt.solver.core.tree import Tree

_SPARE: Final = 512  # The last position expanded may overshoot the capacity.
_WORST: Final = (1 << 18) - 1


class Search:
    """Searches from the board's position, taking `burst` positions from each queue in turn.

    Positions with more cards drawn look worse, so a single queue would starve them. An entry is
    `score << 46 | parent << 24 | effort << 18 | move`: its position is only made when it is taken.

    With `one_step` the search goes no further than the next card to turn up, and keeps a shortlist
    of the best places to stop. With no card left to turn, a stop must have gained something: a
    shorter waste, or more cards home. So play by such steps cannot cycle.
    """

    def __init__(
        self, moves: MoveList, evaluation: Evaluation, dead_end: DeadEnd, capacity: int
    ) -> None:
        self.board: Board = moves.board
        self.moves = moves
        self.evaluation = evaluation
        self.capacity = capacity
        self.tree = Tree(self.board, capacity + _SPARE)
        self._dead_end = dead_end
        self._seen = Seen(capacity + _SPARE)
        self._queues = Queues(capacity + _SPARE)
        self.shortlist = Shortlist(self.board)
        self.one_step = False
        self.patience = capacity  # With `one_step`, positions to go on for without a better stop.
        self.burst = 1
        self.effort_weight = 0  # For each single move on the way.
        self.noise = 0  # The most that a position is misjudged by,
        self.salt = 0  # in one of 56 ways.
        self.positions = 0
        self.furthest = 0  # The latest stage that it has reached.

    def begin(self) -> None:
        if self.positions:
            self._seen.clear()
            self._queues.clear()
        self.tree.size = self.shortlist.size = self.furthest = self._level = self._stay = 0
        self.positions = self._improved = 1
        self.evaluation.forget()
        self.board.played = 0
        self.board.update_key()
        self._seen.add(self.board.key_a, self.board.key_b)
        self._root_progress = self._progress()
        self.is_won = self.board.is_won()
        if self.is_won or self.board.can_draw() or self.board.awaits_turn_up():
            self._consider(self._entry(0, 0, 0))
        self.tree.add(0, 0, 0)
        if not self.board.awaits_turn_up() and not self._is_dead():
            self._expand(0)

    def run(self, positions: int) -> None:
        """Go on, with the GIL released, until that many positions have been made in all."""
        with cython.nogil:
            self.advance(positions)

    def advance(self, positions: int) -> None:
        while self.positions < positions and not self.is_over():
            self._step()

    def is_exhausted(self) -> bool:
        return self._queues.waiting == 0 and not self.is_won

    def is_over(self) -> bool:
        if self.is_won or self._queues.waiting == 0:
            return True
        if self.one_step and self.positions > self._improved + self.patience:
            return True
        return self._queues.added >= self.capacity or self.tree.is_full()

    def score(self, choice: int) -> int:
        return self.shortlist.entries[choice] >> 46

    def go_to(self, choice: int) -> None:
        """Set the board to a position on the shortlist. A win comes first there."""
        self.tree.restore(self.shortlist.entries[choice] >> 24 & 0x3FFFFF)
        if self.shortlist.entries[choice] & codes.MOVE_MASK:
            self.board.play_and_lift(self.shortlist.entries[choice] & codes.MOVE_MASK)

    def line_to(self, choice: int) -> list[int]:
        """The same, giving the moves that lead there."""
        last = self.shortlist.entries[choice] & codes.MOVE_MASK
        path = (
            [*self.tree.path(self.shortlist.entries[choice] >> 24 & 0x3FFFFF), last] if last else []
        )
        self.tree.restore(0)
        line: list[int] = []
        for move in path:
            self.board.played = 0
            self.board.play_and_lift(move)
            line += self.board.moves_played()
        return line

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
        self.board.play_and_lift(move)
        # The count costs as much as several positions, so it waits for every second draw.
        if move != codes.DRAW or self.board.height[codes.STOCK] & 1 or not self._is_dead():
            self._expand(self.tree.add(parent, move, effort))

    def _expand(self, node: int) -> None:
        self.board.played = 0
        self.moves.refresh()
        for index in range(self.moves.count):
            move = self.moves.move[index]
            if self.is_won or (self.one_step and (move == codes.DRAW or move == codes.TURN_WASTE)):
                break
            self.positions += 1
            self.board.play_and_lift(move)
            self.board.update_key()
            if self._seen.add(self.board.key_a, self.board.key_b):
                self._meet(self._entry(node, move, min(self.moves.effort[index], 63)))
            self.board.rewind(0)

    def _meet(self, entry: int) -> None:
        if self.board.is_won():
            self.is_won = True
            self._consider(entry)
        elif not self.one_step:
            stage = self._stage()
            self.furthest = max(self.furthest, stage)
            self._queues.push(stage, entry)
        elif self.board.awaits_turn_up():
            self._consider(entry)
        else:
            if self.board.can_draw() or self._progress() > self._root_progress:
                self._consider(entry)
            self._queues.push(0, entry)

    def _entry(self, parent: int, move: int, effort: int) -> int:
        score = 0
        if not self.board.is_won():
            score = (1 << 15) + self.evaluation.cost()
            score += self.effort_weight * (self.tree.effort[parent] + effort)
            jitter = self.board.key_a >> self.salt & 255
            score = min(max(score + (jitter * self.noise >> 8), 1), _WORST)
        entry = score
        return (entry << 22 | parent) << 24 | effort << 18 | move

    def _consider(self, entry: int) -> None:
        if self.shortlist.add(entry):
            self._improved = self.positions

    def _is_dead(self) -> bool:
        """A blind search must not ask, since the answer depends on the stock's order."""
        return not self.one_step and self._dead_end.is_newly_dead()

    def _progress(self) -> int:
        return self.board.cards_home - codes.DECK * self.board.height[codes.WASTE]

    def _stage(self) -> int:
        """The draws made; after the last, the cards gone home or out of the waste, by twos."""
        if self.board.can_draw():
            return self.board.pass_number * codes.DECK - self.board.height[codes.STOCK]
        return 256 + ((self.board.cards_home + codes.DECK - self.board.height[codes.WASTE]) >> 1)
