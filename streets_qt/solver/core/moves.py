"""The moves worth trying in a position. `solver.pruning` says why no other is needed.

A set of faces is an integer, with a bit for each.
"""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank

_ONE: Final = 1  # Compiled, it has 64 bits.
_EVERY_FACE: Final = 0xFFFFFFFFFFFFFFFF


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
        self.splits_for_a_purpose = False
        self.has_skipped_a_split = False  # That may drop a win, so nothing is proven after it.
        self.counts_draws = False  # Whether those of a reach add to its effort.
        self.move = blank(codes.MOST_MOVES)
        self.effort = blank(codes.MOST_MOVES)  # Single moves, other than draws and lifts.
        self.count = 0
        self._take_backs_wait = board.rules.prunes_take_backs
        self._host_aces = board.rules.host_aces
        self._hostless = blank(codes.SUITS)  # A bit for each rank.
        self._tops = blank(codes.PILES)
        self._first_ending_in = blank(codes.RANKS)  # A column, or -1.
        self._next_ending_alike = blank(codes.MOST_COLUMNS)
        self._places = blank(codes.SLOTS)  # Those within reach, in the order of the draws.
        self._first_empty = self._empties = self._reaches = 0

    def _set_breaks(self) -> None:
        self._breaks = self.board.rules.breaks

    def keep_to_wins(self) -> None:
        """Also leave out the moves that can wait, though a plan might end with one of them."""
        if self.board.rules.prunes_stock:
            self.board.closed = 0
        self.board.ignores_shuffles = self.board.rules.prunes_shuffles

    def pieces(self, pile: int, count: int) -> int:
        """Count the parts that a pile's top `count` cards move in, as far as one too many."""
        top = self.board.height[pile]
        pieces = 1
        for slot in range(top + 1 - count, top):
            pieces += self._breaks[self.board.face[pile][slot + 1]][self.board.face[pile][slot]]
        return min(pieces, codes.MOST_PIECES + 1)

    def moves(self) -> list[int]:
        self.refresh()
        return [self.move[index] for index in range(self.count)]

    def refresh(self) -> None:
        self.count = 0
        self._sure_move = self.board.forced_move()
        if not self._sure_move:
            self._add_every_move()
        if self._sure_move:
            self.count = 0
            self._add(self._sure_move, 0)
        elif self.board.just_laid or self.board.just_lifted:
            self._keep_what_builds_on_the_last_card()

    def _add_every_move(self) -> None:
        self._survey()
        for pile in range(self.board.columns):
            if self.board.ignores_shuffles:
                self._add_moves_but_shuffles(pile)
            else:
                self._add_moves_from(pile)
        skips_draws = self.board.skips_draws()
        if skips_draws:
            self._find_places_within_reach()
        else:
            self._add_moves_from(codes.WASTE)
        self._find_useful_cards()
        if skips_draws:
            self._add_reaches()
            self._add_open_cards()
        if self.board.takes_back:
            self._add_take_backs()
        if not skips_draws and self.board.can_draw():
            self._add(self.board.draw_move(), 0)

    def _survey(self) -> None:
        self._empties = 0
        self._seekers = self._movable = self._covered = self._in_reach = self._open = self._ends = 0
        for rank in range(codes.RANKS):
            self._first_ending_in[rank] = -1
        for pile in range(self.board.columns - 1, -1, -1):
            self._tops[pile] = self.board.top(pile)
            self._ends |= _ONE << self._tops[pile]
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
        run = self.board.movable(pile)
        fewest = self._fewest_worth_moving(pile, run) if self.splits_for_a_purpose else 1
        for count in range(1, run + 1):
            pieces += self._breaks[face][self.board.face[pile][height + 1 - count]]
            face = self.board.face[pile][height + 1 - count]
            effort = self.carry_cost[self._empties][pieces]
            if effort == 0:
                break
            if pieces == 1:  # A carried run is single moves, so only a whole one seeks a host.
                self._seekers |= _ONE << face
                self._movable |= _ONE << face
            if count < fewest:
                self.has_skipped_a_split = True
                continue
            may_fill = self._empties and (count < height or pile == codes.WASTE)
            into_space = self.carry_cost[self._empties - 1][pieces] if may_fill else 0
            self._add_landings(codes.make_move(pile, 0, count, 0), face, effort, into_space)

    def _fewest_worth_moving(self, pile: int, run: int) -> int:
        """A run is split only to lift one of its cards, or if it has a place but is too long."""
        height, spare = self.board.height[pile], self._empties - 1
        if run < 2:
            return 1
        for count in range(1, run):
            if self.board.can_lift(self.board.face[pile][height - count]):
                fits_a_space = spare >= 0 and self.carry_cost[spare][self.pieces(pile, count)] > 0
                return count if fits_a_space else 1
        base, pieces = self.board.face[pile][height + 1 - run], self.pieces(pile, run)
        if self._has_host(base):
            return run if self.carry_cost[self._empties][pieces] else 1
        return 1 if spare >= 0 and run < height and not self.carry_cost[spare][pieces] else run

    def _has_host(self, face: int) -> bool:
        target = self._first_ending_in[codes.rank_of(face) + 1]
        while target >= 0 and not self.board.builds[face][self._tops[target]]:
            target = self._next_ending_alike[target]
        return target >= 0

    def _add_moves_but_shuffles(self, pile: int) -> None:
        """A run moves whole, or else just so far that the card which it uncovers can go home."""
        height, run = self.board.height[pile], self.board.movable(pile)
        if run == 0:
            return
        above = 0
        for count in range(run):
            face = self.board.face[pile][height - count]
            self._movable |= _ONE << face
            if count:
                self._covered |= _ONE << face
            if self.board.can_lift(face):
                self._add_lift_from_a_run(pile, count, face, above)
            above = face
        self._seekers |= _ONE << above
        if run == 1 and height > 1 and self._goes_home_first(above):
            return
        whole_run = codes.make_move(pile, 0, run, 0)
        has_place = self._add_landings(whole_run, above, 1, run < height)
        if has_place and run == height and self.board.may_fill(pile, above):
            self._sure_move = self.move[self.count - 1]  # It can go back at any time.

    def _add_lift_from_a_run(self, pile: int, depth: int, face: int, above: int) -> None:
        if depth == 0:
            self._add(codes.make_lift(pile, face), 0)
            return
        self._seekers |= _ONE << above
        has_place = self._add_landings(codes.make_move(pile, 0, depth, 0), above, 1, 1)
        if has_place and self.board.is_safe_lift(pile, face):
            self._sure_move = self.move[self.count - 1]

    def _find_places_within_reach(self) -> None:
        self._reaches = 0
        last = min(self.board.closed, self.board.talon_size())
        place = self.board.height[codes.WASTE]
        while place < last:
            if place:
                self._note_place(place)
            place += self.board.draw
        if last:
            self._note_place(last)
        place = self.board.draw
        while place < last and self.board.shows_in_next_pass(place):
            if not self.board.shows_in_this_pass(place):
                self._note_place(place)
            place += self.board.draw
        for place in range(last + 1, self.board.talon_size() + 1):
            self._open |= _ONE << self.board.talon_face(place)

    def _note_place(self, place: int) -> None:
        self._places[self._reaches] = place
        self._reaches += 1
        self._in_reach |= _ONE << self.board.talon_face(place)

    def _add_reaches(self) -> None:
        """Draws stop at a safe card, since to pass it is no better than to lift it."""
        for index in range(self._reaches):
            place = self._places[index]
            drawing = index if self.counts_draws else 0
            face = self.board.talon_face(place)
            if self.board.can_lift(face):
                lift = codes.make_reach(place, codes.HOME)
                self._add(lift, drawing)
                if self.board.is_safe_lift(codes.WASTE, face):
                    return
            if not self._goes_home_first(face):
                self._add_landings(codes.make_reach(place, 0), face, drawing + 1, drawing + 1)

    def _add_open_cards(self) -> None:
        for place in range(self.board.closed + 1, self.board.talon_size() + 1):
            face = self.board.talon_face(place)
            if self.board.can_lift(face):
                if self.board.is_safe_card(face):
                    self._sure_move = codes.make_reach(place, codes.HOME)
                elif self._wanted_home >> face & 1:
                    self._add(codes.make_reach(place, codes.HOME), 0)
            if self._wanted_down >> face & 1:
                self._add_landings(codes.make_reach(place, 0), face, 1, 1)

    def _goes_home_first(self, face: int) -> bool:
        """A card that can go home need not go to a column, if it can come back when wanted."""
        comes_back = self.board.takes_back and self.complete and self.board.ignores_shuffles
        return comes_back and self.board.can_lift(face)

    def _add_take_backs(self) -> None:
        for suit in range(codes.SUITS):
            last = 0
            for copy in range(self.board.copies):
                rank = self.board.foundation[suit][copy]
                face = codes.make_face(suit, rank)
                if rank and rank != last and self._is_worth_taking_back(face):
                    move, effort = codes.make_move(codes.HOME, 0, 1, face), codes.TAKE_BACK_EFFORT
                    self._add_landings(move, face, effort, effort)
                last = rank

    def _is_worth_taking_back(self, face: int) -> bool:
        if not self.complete:
            return self._hosts_a_run(face)
        return not self._take_backs_wait or self._wanted_down >> face & 1 != 0

    def _find_useful_cards(self) -> None:
        """Find which cards of the foundations, and of a stock that can wait, have a use now.

        One is wanted in a column if a card could build on it, or if it lies at home on such a one.
        One is wanted at home if it leads up to a card in a column.
        """
        self._wanted_home = self._wanted_down = 0
        waiting, home = self._open, 0
        wanted = (self._movable | self._in_reach) >> 1 & waiting
        while wanted:
            self._wanted_home |= wanted
            wanted = wanted >> 1 & waiting
        if self.board.takes_back and self.complete:
            for suit in range(codes.SUITS):
                ace = _ONE << codes.make_face(suit, 1)
                home |= (ace << self.board.foundation[suit][0]) - ace
        if waiting | home == 0:
            return
        self._find_hostless_ranks()
        wanted = self._hosts_of(self._seekers | self._in_reach) & (waiting | home)
        while wanted:
            self._wanted_down |= wanted
            wanted = self._hosts_of(wanted) & (waiting | home) | (wanted & home) << 1 & home
            wanted &= ~self._wanted_down

    def _hosts_of(self, faces: int) -> int:
        """Where one host is as good as the next, a card that has a free one wants no other."""
        hosts = 0
        for suit in range(codes.SUITS):
            ranks = faces >> codes.make_face(suit, 0) & ((1 << codes.KING) - 1)
            hosts |= (ranks & self._hostless[suit]) * self._host_aces[suit]
        return hosts

    def _find_hostless_ranks(self) -> None:
        for suit in range(codes.SUITS):
            self._hostless[suit] = _EVERY_FACE
            for host in range(codes.SUITS):
                ace = codes.make_face(host, 1)
                if self.board.ignores_shuffles and self._host_aces[suit] >> ace & 1:
                    self._hostless[suit] &= ~(self._ends >> ace)

    def _keep_what_builds_on_the_last_card(self) -> None:
        """An open card waits until it has a use, so the next move is that use."""
        if self.board.just_lifted and self._covered >> self.board.just_lifted + 1 & 1:
            return  # The next card may first need a host for the run on it.
        listed, self.count = self.count, 0
        for index in range(listed):
            if self._builds_on_the_last_card(self.move[index]):
                self._add(self.move[index], self.effort[index])

    def _builds_on_the_last_card(self, move: int) -> bool:
        if codes.move_target(move) != codes.HOME:
            return 0 < self.board.just_laid == self._tops[codes.move_target(move)]
        face = codes.move_face(move)
        if codes.is_reach(move):
            face = self.board.talon_face(codes.reach_place(move))
        return 0 < self.board.just_lifted == face - 1

    def _hosts_a_run(self, host: int) -> bool:
        for pile in range(self.board.columns):
            if self._tops[pile]:
                base = self.board.height[pile] + 1 - self.board.movable(pile)
                if self.board.builds[self.board.face[pile][base]][host]:
                    return True
        return self.board.builds[self._tops[codes.WASTE]][host] != 0

    def _add_landings(self, move: int, face: int, onto_card: int, into_space: int) -> bool:
        """Add a move that has no target yet for each column that takes it, at those efforts.

        Where shuffles are ignored, one column is as good as the next. True if that was found.
        """
        target = self._first_ending_in[codes.rank_of(face) + 1]
        while target >= 0:
            if self.board.builds[face][self._tops[target]]:
                self._add(move | target << codes.PILE_BITS, onto_card)
                if self.board.ignores_shuffles:
                    return True
            target = self._next_ending_alike[target]
        if self._empties and into_space and self.board.may_fill(codes.move_source(move), face):
            self._add(move | self._first_empty << codes.PILE_BITS, into_space)
            return True
        return False

    def _add(self, move: int, effort: int) -> None:
        self.move[self.count] = move
        self.effort[self.count] = effort
        self.count += 1
