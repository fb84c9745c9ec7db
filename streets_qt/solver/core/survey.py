"""Where each card lies as a player sees it, and how it stands with the cards that it builds on.

A card's *hosts* are the cards that it may lie on, and its *guests* those that may lie on it. Its
*rivals* are the guests of its hosts. A card is *loose* unless it lies on a host.
"""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, blank_rows

_HOST_GRADES: Final = (codes.NO_HOST, 0, 0, 3, 3, 2, 5, 5, 5, 1, 4, 6, 6, 4, 6)
"""By zone, how soon a card could be built on: from 0 for now. Unseen hosts are counted apart."""

_UNSEEN_BURIAL: Final = 8
"""An unseen card is taken to be as hard to get at as one that lies so deep."""


class Survey:
    """After `refresh`, the tables by face tell of the cards that are not home.

    `location[face + codes.FACES * n]` is where the nearest but `n` of a face lies. All unseen cards
    have one location, so nothing depends on where they really are.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._hosts = board.rules.hosts
        self._guests = board.rules.guest_faces
        self._host_grades = list(_HOST_GRADES)
        self.zone = blank_rows(codes.PILES, codes.SLOTS)
        self.location = blank(codes.COPY_CODES)
        self._placed = blank(codes.FACES)
        self._grade = blank(codes.FACES)
        self._unseen = blank(codes.FACES)
        self._loose = blank(codes.FACES)
        self.best_host = blank(codes.FACES)
        self.unseen_hosts = blank(codes.FACES)
        self.unseen_guests = blank(codes.FACES)
        self.loose_guests = blank(codes.FACES)  # Of those that are seen.
        self.face_down = self.known_talon = self.empty_columns = 0

    def refresh(self) -> None:
        for face in range(codes.FACES):
            self._placed[face] = self._unseen[face] = self._loose[face] = 0
            self._grade[face] = codes.NO_HOST
        self.face_down = self.empty_columns = 0
        for pile in range(self.board.columns):
            self._place_column(pile)
        self._place_talon()
        for suit in range(self.board.suits):
            lowest = self.board.foundation[suit][self.board.copies - 1] + 1
            for rank in range(lowest, codes.KING + 1):
                self._relate(codes.make_face(suit, rank))

    def rivals(self, face: int) -> int:
        """Counts the loose and the unseen cards that want the same hosts as a loose one."""
        host = self._hosts[face][0]
        if self.board.copies_home[host] == self.board.copies:
            return 0
        return max(self.loose_guests[host] + self.unseen_guests[host] - 1, 0)

    def lies_on_a_host(self, pile: int, slot: int) -> bool:
        return self.board.run[pile][slot] > 1 and not self.board.is_unseen(pile, slot - 1)

    def draws_depth(self, place: int) -> int:
        """Counts the cards of its own draw that lie on a card of the talon."""
        depth = 0
        while depth < self.board.draw - 1 and not self.board.is_within_reach(place + depth):
            depth += 1
        return depth

    def _place_column(self, pile: int) -> None:
        top = self.board.height[pile]
        self.empty_columns += top == 0
        above = is_covered = 0
        for slot in range(top, 0, -1):
            face = self.board.face[pile][slot]
            if slot <= self.board.face_down[pile] and self.board.is_unseen(pile, slot):
                self._place_unseen(face)
                self.face_down += 1
                above += 1
                continue
            is_in_run = 1 if self.lies_on_a_host(pile, slot) else 0
            zone = codes.TOP_RUN + 2 * is_covered + is_in_run
            if above:
                zone = codes.SECOND_RUN + is_covered if above == 1 else codes.DEEP_RUN + (above > 2)
            self._place(pile, slot, zone, top - slot + above)
            self._loose[face & self.board.home_mask] += 1 - is_in_run
            above += 1 - is_in_run
            is_covered = is_in_run

    def _place_talon(self) -> None:
        """With endless passes, a known card is only as deep as its own draw makes it."""
        drawn, stock = self.board.height[codes.WASTE], self.board.height[codes.STOCK]
        self.known_talon = drawn + stock if self.board.pass_number > 1 else drawn
        for slot in range(1, drawn + stock - self.known_talon + 1):
            self._place_unseen(self.board.face[codes.STOCK][slot])
        for place in range(1, self.known_talon + 1):
            pile = codes.WASTE if place <= drawn else codes.STOCK
            slot = place if place <= drawn else drawn + stock + 1 - place
            depth = self.board.height[pile] - slot
            if self.board.is_endless:
                depth = self.draws_depth(place)
                zone = codes.WASTE_ZONE + depth
            elif pile == codes.WASTE:
                zone = codes.WASTE_ZONE + (depth > 0) + (depth > 2) + (depth > 7)
            else:
                zone = codes.STOCK_ZONE + (depth > 3)
            self._place(pile, slot, zone, 2 * depth + 1)
            self._loose[self.board.face[pile][slot] & self.board.home_mask] += 1

    def _place(self, pile: int, slot: int, zone: int, burial: int) -> None:
        face = self.board.face[pile][slot] & self.board.home_mask
        self.zone[pile][slot] = zone
        self._grade[face] = min(self._grade[face], self._host_grades[zone])
        self._add_location(face, codes.make_location(burial, pile, slot))

    def _place_unseen(self, face: int) -> None:
        face &= self.board.home_mask
        self._unseen[face] += 1
        self._add_location(face, codes.make_location(_UNSEEN_BURIAL, codes.STOCK, 0))

    def _add_location(self, face: int, location: int) -> None:
        last = face + codes.FACES * self._placed[face]
        self._placed[face] += 1
        while face < last:
            further = max(self.location[face], location)
            self.location[face] = min(self.location[face], location)
            location = further
            face += codes.FACES
        self.location[last] = location

    def _relate(self, face: int) -> None:
        best = codes.NO_HOST
        unseen_hosts = unseen_guests = loose_guests = 0
        for suit in range(codes.SUITS):
            host, guest = self._hosts[face][suit], self._guests[face][suit]
            best = min(best, self._grade[host])
            unseen_hosts += self._unseen[host]
            unseen_guests += self._unseen[guest]
            loose_guests += self._loose[guest]
        self.best_host[face] = best
        self.unseen_hosts[face] = unseen_hosts
        self.unseen_guests[face] = unseen_guests
        self.loose_guests[face] = loose_guests
