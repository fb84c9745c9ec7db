"""The two best-first searches: for a win, and for a plan as far as the next unseen card."""

from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import KeySet, Queues, blank
from streets_qt.solver.core.dead_end import DeadEnd
from streets_qt.solver.core.deadlock import Deadlock
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.core.novelty import Novelty
from streets_qt.solver.core.schedule import Schedule
from streets_qt.solver.core.tree import Tree

_SPARE: Final = 512  # The last position expanded may overshoot the capacity by all its moves.
_BURST: Final = 12
_SQUARES_BITS: Final = 16  # Room in an outline for a sum of squared faces.


def _make_entry(score: int, node: int, effort: int, move: int) -> int:
    return (
        (score << codes.NODE_BITS | node) << codes.EFFORT_BITS | effort
    ) << codes.MOVE_BITS | move


def _with_cost(entry: int, cost: int) -> int:
    room = (1 << codes.SCORE_BITS) - 1 - (entry >> codes.SCORE_SHIFT)
    return entry + (min(cost, room) << codes.SCORE_SHIFT)


def _entry_node(entry: int) -> int:
    return entry >> codes.NODE_SHIFT & ((1 << codes.NODE_BITS) - 1)


def _entry_effort(entry: int) -> int:
    return entry >> codes.MOVE_BITS & ((1 << codes.EFFORT_BITS) - 1)


def _entry_move(entry: int) -> int:
    return entry & ((1 << codes.MOVE_BITS) - 1)


def _draws_count(board: Board) -> bool:
    """Whether a draw can be made, and is a step that cannot be undone."""
    return board.can_draw() and not board.goes_round()


def _draws_are_free(board: Board) -> bool:
    """Whether the next new card can be had without giving up any move that there is now."""
    if not board.is_endless or board.forced_move():
        return False
    if not _draws_count(board) or board.height[codes.STOCK] == 0:
        return True
    return board.shows_in_next_pass(board.height[codes.WASTE])


class Frontier:
    """What any best-first search keeps: the positions met, expanded, and waiting in its queues.

    One that waits is only an entry (see `codes`), and is made again when it is taken.
    """

    def __init__(self, evaluation: Evaluation, queues: int, capacity: int) -> None:
        if capacity + _SPARE > 1 << codes.NODE_BITS:
            raise ValueError("an entry has no room for the numbers of so many positions")
        self.board: Board = evaluation.board
        self.moves = MoveList(self.board)
        self.moves.complete = not self.board.takes_back
        self.evaluation = evaluation
        self.capacity = capacity
        self.tree = Tree(self.board, capacity + _SPARE)
        self.queues = Queues(queues, capacity + _SPARE)
        self._seen = KeySet(capacity + _SPARE)
        self.effort_weight = 0  # For each single move on the way.
        self.baseline = 0  # The cost that scores are counted from.
        self.noise = 0  # The most that a position is misjudged by,
        self.salt = 0  # in one of `codes.SALTS` ways.
        self.ignores_suits = False  # Of loose cards. That may drop a win, so it proves nothing.
        self.positions = 0

    def begin(self) -> None:
        """Start afresh, with the board's position as the root."""
        if self.positions:
            self._seen.clear()
            self.queues.clear()
        self.positions = 1
        self.tree.size = 0
        self.tree.add(0, 0, 0)
        self.evaluation.forget()
        self._is_new()

    def is_spent(self) -> bool:
        if self.queues.waiting == 0 or self.queues.added >= self.capacity:
            return True
        # A position that ends a plan is met, but never waits.
        return self.tree.is_full() or self._seen.free <= _SPARE

    def go_to(self, entry: int) -> None:
        self.tree.restore(_entry_node(entry))
        if _entry_move(entry):
            self.board.play_and_lift(_entry_move(entry))

    def line_to(self, entry: int) -> list[int]:
        """Go to an entry's position, and give the moves that lead there."""
        last = _entry_move(entry)
        self.tree.restore(0)
        line: list[int] = []
        for move in [*self.tree.path(_entry_node(entry)), last] if last else []:
            line += self.board.spell_out(move)
        return line

    def add_node(self, entry: int) -> int:
        """Put the entry's position, which is on the board, in the tree."""
        parent = _entry_node(entry)
        effort = self.tree.effort[parent] + _entry_effort(entry)
        return self.tree.add(parent, _entry_move(entry), effort)

    def list_moves(self) -> int:
        self.board.played = 0
        self.moves.refresh()
        return self.moves.count

    def play(self, index: int) -> None:
        self.positions += 1
        self.board.play_and_lift(self.moves.move[index])

    def admit(self, node: int, index: int) -> int:
        """Gives the entry of the position that a move has made, or 0 if that was met before."""
        if not self._is_new():
            return 0
        effort = min(self.moves.effort[index], (1 << codes.EFFORT_BITS) - 1)
        return self.entry(node, self.moves.move[index], effort)

    def entry(self, node: int, move: int, effort: int) -> int:
        return _make_entry(self._score(self.tree.effort[node] + effort), node, effort, move)

    def _score(self, effort: int) -> int:
        """Only a win scores 0."""
        if self.board.is_won():
            return 0
        score = codes.SCORE_OF_NO_COST + self.evaluation.cost() - self.baseline
        score += self.effort_weight * effort
        jitter = self.board.key_a >> self.salt & ((1 << codes.NOISE_BITS) - 1)
        score += jitter * self.noise >> codes.NOISE_BITS
        return min(max(score, 1), (1 << codes.SCORE_BITS) - 1)

    def _is_new(self) -> bool:
        if self.ignores_suits:
            self.board.update_colour_key()
        else:
            self.board.update_key()
        return self._seen.add(self.board.key_a, self.board.key_b)


class WinSearch:
    """Looks for a win with every card known, taking a burst from each stage's queue in turn.

    Positions with more cards drawn look worse, so a single queue would starve them. Under a
    `schedule`, each turn of that is a further stage.
    """

    def __init__(self, evaluation: Evaluation, novelty: Novelty, capacity: int) -> None:
        self.board: Board = evaluation.board
        cards = self.board.decks * codes.SUITS * codes.KING
        self._first_late_stage = self.board.passes * cards + 1
        self.frontier = Frontier(evaluation, self._first_late_stage + 2 * cards + 1, capacity)
        self.frontier.moves.keep_to_wins()
        self._dead_end = DeadEnd(self.board)
        self._deadlock = Deadlock(self.board)
        self._novelty = novelty
        self.schedule: Schedule | None = None

    def begin(self) -> None:
        self.frontier.begin()
        self.is_won = self.board.is_won()
        self.furthest = 0  # How many stages it has come since the last draw.
        self._win = self._queue = self._burst_left = 0
        self._deadlock.begin()
        if not (self.is_won or self._dead_end.is_newly_dead() or self._deadlock.is_dead()):
            self._expand(0)

    def run(self, positions: int) -> None:
        """Go on, with the GIL released, until that many positions have been made in all."""
        with cython.nogil:
            while self.frontier.positions < positions and not self.is_over():
                self._step()

    def is_over(self) -> bool:
        return self.is_won or self.frontier.is_spent()

    def is_exhausted(self) -> bool:
        return self.frontier.queues.waiting == 0 and not self.is_won

    def winning_line(self) -> list[int]:
        return self.frontier.line_to(self._win)

    def _step(self) -> None:
        self._burst_left -= 1
        if self._burst_left <= 0 or self.frontier.queues.is_empty(self._queue):
            self._queue = self.frontier.queues.next_in_use(self._queue)
            self._burst_left = _BURST
        entry = self.frontier.queues.pop(self._queue)
        self.frontier.go_to(entry)
        if not self._is_dead_after(_entry_move(entry)):
            self._expand(self.frontier.add_node(entry))

    def _is_dead_after(self, move: int) -> bool:
        """The count costs as much as several positions, so it waits for every second draw."""
        if move != codes.DRAW or self.board.height[codes.STOCK] & 1:
            return False
        return self._dead_end.is_newly_dead()

    def _expand(self, node: int) -> None:
        for index in range(self.frontier.list_moves()):
            self.frontier.play(index)
            entry = 0 if self._deadlock.is_dead() else self.frontier.admit(node, index)
            if self.board.is_won():
                self.is_won = True
                self._win = entry
                return
            if entry:
                self._queue_up(entry)
            self.board.rewind(0)

    def _queue_up(self, entry: int) -> None:
        stage, cost = self._stage(), self._novelty.visit()
        self.furthest = max(self.furthest, stage - self._first_late_stage)
        if self.schedule is not None:
            cost += self.schedule.visit()
            stage += self.schedule.turn
        self.frontier.queues.push(stage, _with_cost(entry, cost))

    def _stage(self) -> int:
        """The draws made; after the last, the cards gone home or out of the waste, by twos."""
        if _draws_count(self.board):
            return self.board.pass_number * self.board.cards - self.board.height[codes.STOCK]
        cleared = self.board.cards_home + self.board.cards - self.board.talon_size()
        return self._first_late_stage + cleared // 2


class Shortlist:
    """The best few entries, lowest first. Each has another outline, so that they really differ."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.entries = blank(codes.SHORTLIST)
        self.size = 0
        self._outlines = blank(codes.SHORTLIST)

    def add(self, entry: int) -> bool:
        """Offer the entry for the board's position. True if it is the best so far."""
        if self.size == codes.SHORTLIST and entry > self.entries[codes.SHORTLIST - 1]:
            return False
        outline = self._outline()
        at = 0
        while at < self.size and self._outlines[at] != outline:
            at += 1
        if at < self.size and entry > self.entries[at]:
            return False
        at = min(at, codes.SHORTLIST - 1)
        self.size = max(self.size, at + 1)
        while at and entry < self.entries[at - 1]:
            self.entries[at] = self.entries[at - 1]
            self._outlines[at] = self._outlines[at - 1]
            at -= 1
        self.entries[at] = entry
        self._outlines[at] = outline
        return at == 0

    def _outline(self) -> int:
        """A digest of the cards in the waste and at home, and those that the runs start from."""
        counts = self._board.height[codes.WASTE] << codes.TALLY_BITS | self._board.cards_home
        outline = counts << _SQUARES_BITS
        for pile in range(self._board.columns):
            first = self._board.face_down[pile] + 1
            for slot in range(first, self._board.height[pile] + 1):
                if slot == first or self._board.run[pile][slot] == 1:
                    outline += self._board.face[pile][slot] * self._board.face[pile][slot]
        return outline


class PlanSearch:
    """Lists the best places to stop before the next card turns up, on a blind board.

    With no card left to turn, or a stock that only goes round, a stop must have gained something:
    fewer cards in the waste and the stock, or more at home. So play by such plans cannot go in
    circles. It gives up after `patience` positions that bring no better stop, or `persistence`
    while it has none. It never asks for dead ends, which depend on the order of the stock.

    While draws cost nothing, any move can wait until it helps to turn a card up. So a stop that
    shows no new card is then a last resort: for when the search gives up before it has seen all, or
    when no card can be turned up but some can still go home. And where a card that is taken would
    regroup the draws, the waste waits until the whole stock has been seen.
    """

    def __init__(self, evaluation: Evaluation, patience: int, capacity: int) -> None:
        self.board: Board = evaluation.board
        self.frontier = Frontier(evaluation, 1, capacity)
        self.stops = Shortlist(self.board)
        self._patience = self.persistence = patience

    def begin(self) -> None:
        self.frontier.begin()
        self.frontier.baseline = self.frontier.evaluation.cost()  # Or a huge one would overflow.
        self.stops.size = 0
        self._last_improved = 1
        self._root_progress = self._progress()
        self._root_cards_home = self._most_cards_home = self.board.cards_home
        self._is_won = self.board.is_won()
        self._moves_can_wait = _draws_are_free(self.board) and self.board.has_unseen_cards()
        self._has_last_resorts = self._moves_can_wait and not _draws_count(self.board)
        self._waste_waits = (
            self._moves_can_wait and not self._has_last_resorts and self.board.draw > 1
        )
        if self._is_won or _draws_count(self.board) or self.board.awaits_turn_up():
            self._drop_last_resorts()
            self._offer(self.frontier.entry(0, 0, 0))
        if not self._is_won and not self.board.awaits_turn_up():
            self._expand(0)

    def run(self, positions: int) -> None:
        """Go on, with the GIL released, until that many positions have been made in all."""
        with cython.nogil:
            self.advance(positions)

    def advance(self, positions: int) -> None:
        while self.frontier.positions < positions and not self.is_over():
            entry = self.frontier.queues.pop(0)
            self.frontier.go_to(entry)
            self._expand(self.frontier.add_node(entry))

    def is_over(self) -> bool:
        has_stop = self.stops.size > 0 and not self._has_last_resorts
        patience = self._patience if has_stop else self.persistence
        if self._is_won or self.frontier.positions > self._last_improved + patience:
            return True
        return self.frontier.is_spent()

    def effort(self, choice: int) -> int:
        entry = self.stops.entries[choice]
        return self.frontier.tree.effort[_entry_node(entry)] + _entry_effort(entry)

    def score(self, choice: int) -> int:
        """Gives what the search made of a stop: its cost and its moves, less the root's cost."""
        score = self.stops.entries[choice] >> codes.SCORE_SHIFT
        return score - codes.SCORE_OF_NO_COST

    def go_to(self, choice: int) -> None:
        self.frontier.go_to(self.stops.entries[choice])

    def line_to(self, choice: int) -> list[int]:
        return self.frontier.line_to(self.stops.entries[choice])

    def _expand(self, node: int) -> None:
        count = self.frontier.list_moves()
        if _draws_count(self.board):
            count -= 1  # The draw is listed last, and is where a plan ends.
        for index in range(count):
            if (
                self._waste_waits
                and codes.move_source(self.frontier.moves.move[index]) == codes.WASTE
            ):
                continue
            self.frontier.play(index)
            entry = self.frontier.admit(node, index)
            if entry:
                self._meet(entry)
            if self._is_won:
                return
            self.board.rewind(0)
        if self.frontier.queues.waiting == 0 and self._most_cards_home == self._root_cards_home:
            self._drop_last_resorts()

    def _meet(self, entry: int) -> None:
        self._is_won = self.board.is_won()
        if self._is_won or self.board.awaits_turn_up():
            self._drop_last_resorts()
            self._offer(entry)
            return
        self._most_cards_home = max(self._most_cards_home, self.board.cards_home)
        is_stop = _draws_count(self.board) or self._progress() > self._root_progress
        if is_stop and (self._has_last_resorts or not self._moves_can_wait):
            self._offer(entry)
        self.frontier.queues.push(0, entry)

    def _drop_last_resorts(self) -> None:
        if self._has_last_resorts:
            self._has_last_resorts = False
            self.stops.size = 0

    def _offer(self, entry: int) -> None:
        if self.stops.add(entry):
            self._last_improved = self.frontier.positions

    def _progress(self) -> int:
        return self.board.cards_home - codes.CARDS * self.board.talon_size()


class QuickPlayer:
    """Takes the best stop that a search for plans finds, turns the next card, and so on."""

    def __init__(self, search: PlanSearch) -> None:
        self.search = search
        self.board: Board = search.board
        self.positions = 0

    def play(self, draws: int) -> bool:
        """Make that many draws, arranging after every card shown. False once the game is over."""
        with cython.nogil:
            return self._play(draws)

    def play_turn(self) -> list[int]:
        """Arrange and draw, on a board that is not blind. Gives the moves, or none if stuck."""
        self.board.played = 0
        self.board.lift_safe_cards()
        line = self.board.moves_played()
        with cython.nogil:
            self._find_stops()
        if self.search.stops.size == 0:
            return []
        line += self.search.line_to(0)
        self.board.turn_card()
        return line + self.board.moves_played()

    def arrange(self) -> bool:
        """Make the best moves short of turning a card. False once the game is over."""
        self.board.played = 0
        self.board.lift_safe_cards()
        self._find_stops()
        if self.search.stops.size == 0:
            self.search.frontier.tree.restore(0)
            return False
        self.search.frontier.go_to(self.search.stops.entries[0])
        return not self.board.is_won()

    def _find_stops(self) -> None:
        self.search.begin()
        self.search.advance(2 * self.search.frontier.capacity)
        self.positions += self.search.frontier.positions

    def _play(self, draws: int) -> bool:
        while draws or self.board.awaits_turn_up():
            if not self.board.awaits_turn_up():
                draws -= 1
            self.board.turn_card()
            if not self.arrange():
                return False
        return True
