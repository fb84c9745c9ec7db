"""The moves worth trying in a position. `solver.pruning` says why no other is needed."""

from collections.abc import Sequence

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank


class MoveList:
    """Lists the board's moves, with a carried run as one move.

    Unless `complete`, a card leaves a foundation only if a whole run would build on it at once.
    That can lose a win, so a proof needs `complete`.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.carry_cost = board.rules.carry_cost
        self._set_breaks()
        self.complete = True
        self.move = blank(codes.MOST_MOVES)
        self.effort = blank(codes.MOST_MOVES)  # Single moves, other than draws and lifts.
        self.count = 0
        self._prunes_take_backs = board.rules.prunes_take_backs
        self._tops = blank(codes.PILES)
        self._first_ending_in = blank(codes.RANKS)  # A column, or -1.
        self._next_ending_alike = blank(codes.MOST_COLUMNS)
        self._is_useful = blank(codes.FACES)
        self._seeks_host = blank(codes.FACES)
        self._first_empty = self._empties = 0
        self.limit_waste(blank(codes.SLOTS), [codes.CARDS for _ in range(codes.SLOTS)])

    def _set_breaks(self) -> None:
        self._breaks = self.board.rules.breaks

    def pieces(self, pile: int, count: int) -> int:
        """Count the parts that a pile's top `count` cards move in, as far as one too many."""
        top = self.board.height[pile]
        pieces = 1
        for slot in range(top + 1 - count, top):
            pieces += self._breaks[self.board.face[pile][slot + 1]][self.board.face[pile][slot]]
        return min(pieces, codes.MOST_PIECES + 1)

    def limit_waste(self, least: Sequence[int], most: Sequence[int]) -> None:
        """Set, for each height of the stock, how low the waste may be played and how high it may
        stand at the next draw. That leaves out moves which may win, so it proves nothing."""
        self._least_waste = least
        self._most_waste = most

    def moves(self) -> list[int]:
        self.refresh()
        return [self.move[index] for index in range(self.count)]

    def refresh(self) -> None:
        self.count = 0
        forced = self.board.forced_move()
        if forced:
            self._add(forced, 0)
            return
        self._survey()
        for pile in range(self.board.columns):
            self._add_moves_from(pile)
        stock = self.board.height[codes.STOCK]
        if self.board.height[codes.WASTE] > self._least_waste[stock]:
            self._add_moves_from(codes.WASTE)
        if self.board.takes_back:
            self._add_take_backs()
        if self.board.can_draw() and self.board.height[codes.WASTE] <= self._most_waste[stock]:
            self._add(self.board.draw_move(), 0)

    def _survey(self) -> None:
        self._empties = 0
        for rank in range(codes.RANKS):
            self._first_ending_in[rank] = -1
        for pile in range(self.board.columns - 1, -1, -1):
            self._tops[pile] = self.board.top(pile)
            rank = codes.rank_of(self._tops[pile])
            self._next_ending_alike[pile] = self._first_ending_in[rank]
            self._first_ending_in[rank] = pile
            if self.board.height[pile] == 0:
                self._first_empty = pile
                self._empties += 1
        # A foundation's last card may build on its first.
        self._first_ending_in[codes.KING + 1] = self._first_ending_in[1]
        self._tops[codes.WASTE] = self.board.top(codes.WASTE)

    def _add_moves_from(self, pile: int) -> None:
        if self.board.can_lift(self._tops[pile]):
            self._add(codes.make_lift(pile, self._tops[pile]), 0)
        height = self.board.height[pile]
        pieces = face = 0
        for count in range(1, self.board.movable(pile) + 1):
            pieces += self._breaks[face][self.board.face[pile][height + 1 - count]]
            face = self.board.face[pile][height + 1 - count]
            effort = self.carry_cost[self._empties][pieces]
            if effort == 0:
                break
            self._add_builds(pile, count, face, effort)
            if self._empties and (count < height or pile == codes.WASTE):
                effort = self.carry_cost[self._empties - 1][pieces]
                if effort and self.board.may_fill(pile, face):
                    self._add(codes.make_move(pile, self._first_empty, count, 0), effort)

    def _add_builds(self, source: int, count: int, face: int, effort: int) -> None:
        named = face if source == codes.HOME else 0
        target = self._first_ending_in[codes.rank_of(face) + 1]
        while target >= 0:
            if self.board.builds[face][self._tops[target]]:
                self._add(codes.make_move(source, target, count, named), effort)
            target = self._next_ending_alike[target]

    def _add_take_backs(self) -> None:
        if self.complete:
            self._mark_useful_take_backs()
        for suit in range(codes.SUITS):
            last = 0
            for copy in range(self.board.copies):
                rank = self.board.foundation[suit][copy]
                if rank and rank != last:
                    self._add_take_backs_of(codes.make_face(suit, rank))
                last = rank

    def _add_take_backs_of(self, face: int) -> None:
        if self._is_worth_taking_back(face):
            self._add_builds(codes.HOME, 1, face, codes.TAKE_BACK_EFFORT)
            if self._empties and self.board.may_fill(codes.HOME, face):
                move = codes.make_move(codes.HOME, self._first_empty, 1, face)
                self._add(move, codes.TAKE_BACK_EFFORT)

    def _is_worth_taking_back(self, face: int) -> bool:
        if not self.complete:
            return self._hosts_a_run(face)
        return self._is_useful[face] != 0 or not self._prunes_take_backs

    def _mark_useful_take_backs(self) -> None:
        """A card at home is useful if a movable or a useful one builds on it, or lies under it."""
        for face in range(codes.FACES):
            self._is_useful[face] = self._seeks_host[face] = False
        for pile in range(self.board.columns):
            self._mark_movable_cards(pile)
        self._mark_movable_cards(codes.WASTE)
        for rank in range(2, codes.KING + 1):
            for suit in range(codes.SUITS):
                face = codes.make_face(suit, rank)
                if self.board.copies_home[face] and (
                    self._is_useful[face - 1] or self._is_sought(face)
                ):
                    self._is_useful[face] = self._seeks_host[face] = True

    def _mark_movable_cards(self, pile: int) -> None:
        """A carried run is single moves, so a covered card moves only in a whole one."""
        for depth in range(self.board.movable(pile)):
            if self.pieces(pile, depth + 1) == 1:
                self._seeks_host[self.board.face[pile][self.board.height[pile] - depth]] = True

    def _is_sought(self, host: int) -> bool:
        for suit in range(codes.SUITS):
            face = codes.make_face(suit, codes.rank_of(host) - 1)
            if self._seeks_host[face] and self.board.builds[face][host]:
                return True
        return False

    def _hosts_a_run(self, host: int) -> bool:
        for pile in range(self.board.columns):
            if self._tops[pile]:
                base = self.board.height[pile] + 1 - self.board.movable(pile)
                if self.board.builds[self.board.face[pile][base]][host]:
                    return True
        return self.board.builds[self._tops[codes.WASTE]][host] != 0

    def _add(self, move: int, effort: int) -> None:
        self.move[self.count] = move
        self.effort[self.count] = effort
        self.count += 1
