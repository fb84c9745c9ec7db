"""A mutable table that plays moves and takes them back."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank, blank_rows, zeros
from streets_qt.solver.rules import Rules

_ALL_BITS: Final = 0xFFFFFFFFFFFFFFFF
_MIX_A: Final = 0x9E3779B97F4A7C15
_MIX_B: Final = 0xD6E8FEB86659FD93
_MIX_SHIFT: Final = 29

# What goes into a key besides the faces. Any other numbers would do, but would give the searches
# other noise, and so deals other grades.
_CARD_TAG: Final = 256
_WASTE_TAG: Final = 12
_TAG_BITS: Final = 8
_TAG_MASK: Final = (1 << _TAG_BITS) - 1
_LARGEST_TAG: Final = (1 << 48) - 59


class Board:
    """The position under search. Twins are not told apart, nor are a suit's foundations.

    The cards of a pile count from 1 at the bottom. Beside each card are sums of the pile as far as
    that card, so that a move costs only the cards that it moves.

    On a `blind` board a face-down card stays so when uncovered, until `turn_card`. A search that
    wants only a win may set `ignores_shuffles` and `skips_every_draw`, which `solver.pruning`
    explains. The journal has room for `longest_line` moves.

    The talon is the waste and the stock together, in the order of the draws. Those of its cards
    that come after the first `closed` are open: they are always within reach.
    """

    def __init__(self, rules: Rules, longest_line: int = codes.JOURNAL) -> None:
        self.rules = rules
        self.columns = rules.columns
        self.decks = rules.decks
        self.suits = rules.suits
        self.copies = rules.decks * codes.SUITS // rules.suits
        self.home_mask = rules.suits * codes.RANKS - 1  # Makes a face that of its home suit.
        self.passes = rules.passes
        self.draw = rules.draw
        self._whole_draws = [cards % rules.draw == 0 for cards in range(codes.SLOTS)]
        self.is_endless = rules.is_endless
        self._may_skip_draws = rules.skips_draws
        self.takes_back = rules.takes_back
        self.spaces = rules.spaces
        self.king = rules.king
        self.face_down_step = rules.face_down_step
        self.builds = rules.builds
        self._longest_move = rules.longest_move
        self._set_safe_heights()
        self.blind = self.ignores_shuffles = self.skips_every_draw = False
        self.closed = codes.ALL_CLOSED
        # The open card of the last move, if nothing followed.
        self.just_laid = self.just_lifted = 0

        self.face = blank_rows(codes.PILES, codes.SLOTS)
        self.run = blank_rows(codes.PILES, codes.SLOTS)  # The length of the run that ends here.
        self.runs = blank_rows(codes.PILES, codes.SLOTS)  # How many runs the pile has, this far.
        self.hash_a = blank_rows(codes.PILES, codes.SLOTS)
        self.hash_b = blank_rows(codes.PILES, codes.SLOTS)
        self.height = blank(codes.PILES)
        self.face_down = blank(codes.PILES)
        self.copies_home = blank(codes.FACES)
        self.foundation = blank_rows(codes.SUITS, codes.COPIES)  # The higher first.
        self.cards_home = self.cards = 0
        self.pass_number = 1

        self.longest_line = longest_line
        self._journal = zeros("i", longest_line)
        self._undo = zeros("i", longest_line)  # What else it takes to undo each move.
        self.played = 0
        self.key_a = self.key_b = 0

    def _set_safe_heights(self) -> None:
        self._safe_height = self.rules.safe_height

    def load(
        self,
        piles: Sequence[Sequence[int]],
        face_down: Sequence[int],
        foundations: Sequence[Sequence[int]],
        pass_number: int,
    ) -> None:
        """Set up a position. `piles` lists all `codes.PILES`, each from the bottom."""
        for pile in range(codes.PILES):
            self.height[pile] = 0
            for face in piles[pile]:
                self.push(pile, face)
        for pile in range(self.columns):
            self.face_down[pile] = face_down[pile]
        for suit in range(self.suits):
            self.copies_home[codes.make_face(suit, 0)] = self.copies  # So that aces can go.
            for copy in range(self.copies):
                self.set_foundation(suit, copy, foundations[suit][copy])
        self.cards = self.cards_home + sum(map(len, piles))
        self.pass_number = pass_number
        self.played = self.just_laid = self.just_lifted = 0

    def copy(self, other: "Board") -> None:
        """Set up the position of another board, of the same variant."""
        for pile in range(codes.PILES):
            self.height[pile] = 0
            self.face_down[pile] = other.face_down[pile]
            for slot in range(1, other.height[pile] + 1):
                self.push(pile, other.face[pile][slot])
        for suit in range(self.suits):
            for copy in range(self.copies):
                self.set_foundation(suit, copy, other.foundation[suit][copy])
        self.pass_number = other.pass_number
        self.played = self.just_laid = self.just_lifted = 0

    def moves_played(self) -> list[int]:
        return [self._journal[index] for index in range(self.played)]

    def is_won(self) -> bool:
        return self.cards_home == self.cards

    def top(self, pile: int) -> int:
        """The playable card of a pile, or 0."""
        if self.face_down[pile] == self.height[pile]:
            return 0
        return self.face[pile][self.height[pile]]

    def movable(self, pile: int) -> int:
        """How many cards at the top of a column or the waste form a face-up run that may move."""
        run = 1 if pile == codes.WASTE else self.run[pile][self.height[pile]]
        return min(run, self.height[pile] - self.face_down[pile], self._longest_move)

    def can_lift(self, face: int) -> bool:
        face &= self.home_mask
        return face != 0 and self.copies_home[face] < self.copies_home[face - 1]

    def next_lift(self, first: int) -> int:
        """The first pile from this one on whose top card can go home, or else the stock."""
        for pile in range(first, self.columns):
            if self.can_lift(self.top(pile)):
                return pile
        if first <= codes.WASTE and self.can_lift(self.top(codes.WASTE)):
            return codes.WASTE
        return codes.STOCK

    def is_safe_card(self, face: int) -> bool:
        """Whether no win needs a card that can go home in a column, as `engine.lifts` argues."""
        for suit in range(self.suits):
            if self.foundation[suit][self.copies - 1] < self._safe_height[face][suit]:
                return False
        return True

    def is_safe_lift(self, pile: int, face: int) -> bool:
        if not self.is_safe_card(face):
            return False
        if pile == codes.WASTE and self.draw > 1 and self.pass_number < self.passes:
            return False
        return not (self._refills() and (pile == codes.WASTE or self.height[pile] == 1))

    def may_fill(self, source: int, face: int) -> bool:
        """Whether a card, with any run on it, may go to an empty column."""
        if self.spaces == codes.ONLY_KINGS:
            return codes.rank_of(face) == self.king
        return self.spaces != codes.ONLY_THE_WASTE or source in (codes.WASTE, codes.STOCK)

    def forced_move(self) -> int:
        """What an automatic space calls for, or 0."""
        if self._refills():
            for pile in range(self.columns):
                if self.height[pile] == 0:
                    if self.height[codes.WASTE]:
                        return codes.make_move(codes.WASTE, pile, 1, 0)
                    return codes.DRAW
        return 0

    def goes_round(self) -> bool:
        """Whether the stock is known and can be gone through for ever, at no cost."""
        return self.is_endless and (self.pass_number > 1 or not self.blind)

    def skips_draws(self) -> bool:
        """Whether each card that draws can bring up is played by one move, a reach."""
        return self._may_skip_draws and (self.skips_every_draw or self.goes_round())

    def talon_size(self) -> int:
        return self.height[codes.WASTE] + self.height[codes.STOCK]

    def talon_face(self, place: int) -> int:
        """The card that is on top when the waste has that many."""
        if place <= self.height[codes.WASTE]:
            return self.face[codes.WASTE][place]
        return self.face[codes.STOCK][self.talon_size() + 1 - place]

    def shows_in_this_pass(self, place: int) -> bool:
        ahead = place - self.height[codes.WASTE]
        return ahead >= 0 and (self._is_whole_draws(ahead) or place == self.talon_size())

    def shows_in_next_pass(self, place: int) -> bool:
        return self.pass_number < self.passes and self._is_whole_draws(place)

    def is_within_reach(self, place: int) -> bool:
        return self.shows_in_next_pass(place) or self.shows_in_this_pass(place)

    def is_blind_draw(self, move: int) -> bool:
        return move == codes.DRAW and self.blind and self.pass_number == 1

    def can_draw(self) -> bool:
        if self.height[codes.STOCK]:
            return True
        return self.pass_number < self.passes and self.height[codes.WASTE] > 0

    def draw_move(self) -> int:
        return codes.DRAW if self.height[codes.STOCK] else codes.TURN_WASTE

    def awaits_turn_up(self) -> bool:
        for pile in range(self.columns):
            if self.height[pile] and self.face_down[pile] == self.height[pile]:
                return True
        return False

    def has_unseen_cards(self) -> bool:
        for pile in range(self.columns):
            if self.face_down[pile]:
                return True
        return self._unseen(codes.STOCK) > 0

    def is_unseen(self, pile: int, slot: int) -> bool:
        if slot > self._unseen(pile):
            return False
        return pile == codes.STOCK or slot % self.face_down_step == 0

    def shuffle_unseen(self, seed: int, cut: int) -> None:
        """Deal the unseen cards afresh, from a shuffled pack that is cut after so many cards.

        Boards that hide the same cards alike get the same deal.
        """
        count = 0
        for pile in range(codes.PILES):
            for slot in range(1, self._unseen(pile) + 1):
                if self.is_unseen(pile, slot):
                    seed = _mix(seed + _MIX_B & _ALL_BITS, _MIX_A)
                    other = (seed >> _MIX_SHIFT) % (count + 1)
                    self._journal[count] = self._journal[other]
                    self._journal[other] = self.face[pile][slot]
                    count += 1
        for pile in range(codes.PILES):
            height = self.height[pile]
            for slot in range(1, self._unseen(pile) + 1):
                if self.is_unseen(pile, slot):
                    cut = cut + 1 if cut + 1 < count else 0
                    self.face[pile][slot] = self._journal[cut]
            self.height[pile] = 0
            for slot in range(1, height + 1):
                self.push(pile, self.face[pile][slot])
        self.played = 0

    def turn_card(self) -> None:
        """Turn up the card that awaits it, or else draw if that can be done."""
        self.played = 0
        if self.awaits_turn_up():
            for pile in range(self.columns):
                self._turn_up(pile)
        elif self.can_draw() and not self.goes_round():
            self.play(self.draw_move())

    def play(self, move: int) -> None:
        """Make a legal move. A run goes in one piece, however the variant would carry it."""
        source = codes.move_source(move)
        if move == codes.TURN_WASTE:
            self._draw_to(0, move)
        elif move == codes.DRAW:
            self._draw_to(min(self.height[codes.WASTE] + self.draw, self.talon_size()), move)
        else:
            self._transfer(source, codes.move_target(move), move)
            self._note(move, source < codes.WASTE and not self.blind and self._turn_up(source))

    def play_and_lift(self, move: int) -> None:
        """Make a listed move and all that follows by itself. No safe lift may be waiting."""
        source, cards_home = codes.move_source(move), self.cards_home
        self.just_laid = self.just_lifted = 0
        if codes.is_reach(move):
            self._play_reach(codes.reach_place(move), codes.move_target(move))
        elif self._splits_a_run(move):
            self.play(move)
            self.play(codes.make_lift(source, self.top(source)))
        else:
            self.play(move)
        is_due = self.cards_home != cards_home or self.spaces == codes.THE_WASTE_AT_ONCE
        if is_due or self.can_lift(self.top(min(source, codes.WASTE))):
            self.lift_safe_cards()

    def spell_out(self, move: int) -> list[int]:
        """Make a listed move for good, and give all its single moves and draws."""
        self.played = 0
        if codes.is_reach(move):
            while self.height[codes.WASTE] != codes.reach_place(move):
                self.play(self.draw_move())
            move = self._from_the_waste(codes.move_target(move))
        self.play_and_lift(move)
        return self.moves_played()

    def follow(self, moves: Sequence[int]) -> None:
        """Make a line of moves that will not be taken back."""
        for move in moves:
            self.play(move)
            self.played = 0

    def lift_safe_cards(self) -> None:
        """Make the safe lifts and fill automatic spaces, but draw no unseen card if blind."""
        move = self.forced_move() or self._safe_lift()
        while move and not self.is_blind_draw(move):
            self.just_laid = self.just_lifted = 0
            self.play(move)
            move = self.forced_move() or self._safe_lift()

    def rewind(self, played: int) -> None:
        """Take moves back until only `played` are left in the journal."""
        while self.played > played:
            self.played -= 1
            move = self._journal[self.played]
            undo = self._undo[self.played]
            if codes.is_draw(move):
                self.closed = undo >> 2 * _TAG_BITS
                self._set_waste_height(undo >> _TAG_BITS & _TAG_MASK)
                self.pass_number = undo & _TAG_MASK
            else:
                self._transfer(codes.move_target(move), codes.move_source(move), move)
                if undo:
                    self.face_down[codes.move_source(move)] += self.face_down_step

    def update_key(self) -> None:
        """Work out a key of 128 bits that ignores the order of the columns.

        The foundations hold all the other cards, unless the loose ones are left out too.
        """
        home = self._foundations_tag() if self.ignores_shuffles else 0
        self.key_a = _mix(_mix(home, _MIX_B), _MIX_A)
        self.key_b = _mix(_mix(home, _MIX_A), _MIX_B)
        for pile in range(self.columns):
            if self.ignores_shuffles:
                self._add_unshuffled_to_key(pile)
            else:
                self._add_to_key(pile, self.height[pile], self.face_down[pile])
        self._add_talon_to_key(0)

    def update_colour_key(self) -> None:
        """Work out a key that also ignores the suits of loose cards, where games build by colour.

        A run's lowest card and its length give every rank and colour in it.
        """
        self.key_a = self.key_b = 0
        for pile in range(self.columns):
            fixed = self.fixed(pile)
            tag = self.height[pile] << codes.TALLY_BITS | self.face_down[pile]
            if self.height[pile] and not fixed:
                base = self.face[pile][1]
                tag = tag << codes.TALLY_BITS | min(base, codes.lookalike(base))
            self._add_to_key(pile, fixed, tag << _TAG_BITS)
        self._add_talon_to_key(self._foundations_tag() % _LARGEST_TAG << _TAG_BITS)

    def fixed(self, pile: int) -> int:
        """How many cards of a column are not loose.

        A loose card is in the top run, and lies on a card of that run or on the floor.
        """
        base = self.height[pile] + 1 - self.movable(pile)
        return base if base > 1 else 0

    def push(self, pile: int, face: int) -> None:
        below = self.height[pile]
        slot = below + 1
        builds = self.builds[face][self.face[pile][below]]
        self.height[pile] = slot
        self.face[pile][slot] = face
        self.run[pile][slot] = self.run[pile][below] * builds + 1
        self.runs[pile][slot] = self.runs[pile][below] + 1 - builds
        self.hash_a[pile][slot] = _mix(self.hash_a[pile][below] + face + _CARD_TAG, _MIX_A)
        self.hash_b[pile][slot] = _mix(self.hash_b[pile][below] + face + _CARD_TAG, _MIX_B)

    def set_foundation(self, suit: int, copy: int, rank: int) -> None:
        old = self.foundation[suit][copy]
        for changed in range(min(old, rank) + 1, max(old, rank) + 1):
            self.copies_home[codes.make_face(suit, changed)] += 1 if rank > old else -1
        self.foundation[suit][copy] = rank
        self.cards_home += rank - old

    def _safe_lift(self) -> int:
        pile = self.next_lift(0)
        while pile != codes.STOCK:
            if self.is_safe_lift(pile, self.top(pile)):
                return codes.make_lift(pile, self.top(pile))
            pile = self.next_lift(pile + 1)
        return 0

    def _refills(self) -> bool:
        if self.spaces != codes.THE_WASTE_AT_ONCE:
            return False
        return self.talon_size() > 0

    def _is_whole_draws(self, cards: int) -> bool:
        return self._whole_draws[cards] != 0

    def _from_the_waste(self, target: int) -> int:
        face = self.top(codes.WASTE) if target == codes.HOME else 0
        return codes.make_move(codes.WASTE, target, 1, face)

    def _play_reach(self, place: int, target: int) -> None:
        drawn, face = self.height[codes.WASTE], self.talon_face(place)
        self._draw_to(place, codes.DRAW)
        self.play(self._from_the_waste(target))
        if place <= self.closed:
            self.closed -= self.closed != codes.ALL_CLOSED
            return
        if self.closed:  # An open card leaves the others within the same reach.
            self._draw_to(min(drawn, self.closed), codes.DRAW)
        if target != codes.HOME:
            self.just_laid = face
        elif not self.is_safe_card(face):
            self.just_lifted = face

    def _splits_a_run(self, move: int) -> bool:
        """Where shuffles are ignored, that is listed only to lift the card that it uncovers."""
        source = codes.move_source(move)
        if not self.ignores_shuffles or max(source, codes.move_target(move)) >= codes.WASTE:
            return False
        return codes.move_count(move) < self.movable(source)

    def _unseen(self, pile: int) -> int:
        if pile == codes.STOCK:
            return self.height[pile] if self.pass_number == 1 else 0
        return self.face_down[pile]

    def _add_talon_to_key(self, tag: int) -> None:
        if self.goes_round() and self._may_skip_draws:
            self._add_round_to_key(tag)
            return
        tag += _WASTE_TAG + 2 * self.pass_number
        self._add_to_key(codes.WASTE, self.height[codes.WASTE], tag)
        self._add_to_key(codes.STOCK, self.height[codes.STOCK], tag + 1)

    def _add_round_to_key(self, tag: int) -> None:
        """How far the stock is drawn counts only if that puts other cards within reach."""
        drawn = self.height[codes.WASTE]
        a, b = self.hash_a[codes.WASTE][drawn], self.hash_b[codes.WASTE][drawn]
        for slot in range(self.height[codes.STOCK], 0, -1):
            a = _mix(a + self.face[codes.STOCK][slot] + _CARD_TAG, _MIX_A)
            b = _mix(b + self.face[codes.STOCK][slot] + _CARD_TAG, _MIX_B)
        if self._is_whole_draws(drawn) or drawn >= min(self.closed, self.talon_size()):
            drawn = 0
        state = (self.just_laid << codes.FACE_BITS | self.just_lifted) << _TAG_BITS | self.closed
        state = state << _TAG_BITS | drawn
        self.key_a = self.key_a + _mix(_mix(a + state, _MIX_A) + tag, _MIX_B) & _ALL_BITS
        self.key_b = self.key_b + _mix(_mix(b + state, _MIX_B) + tag, _MIX_A) & _ALL_BITS

    def _add_unshuffled_to_key(self, pile: int) -> None:
        """Of the top run only its lowest card counts, and not even that if it could come back."""
        base = self.height[pile] + 1 - max(self.movable(pile), 1)
        if base == 1 and self.may_fill(pile, self.face[pile][1]):
            self._add_to_key(pile, 0, 1)
        else:
            self._add_to_key(pile, base, self.face_down[pile])

    def _foundations_tag(self) -> int:
        tag = 0
        for suit in range(self.suits):
            for copy in range(self.copies):
                tag = tag << codes.RANK_BITS | self.foundation[suit][copy]
        return tag

    def _add_to_key(self, pile: int, top: int, tag: int) -> None:
        self.key_a = self.key_a + _mix(self.hash_a[pile][top] + tag, _MIX_B) & _ALL_BITS
        self.key_b = self.key_b + _mix(self.hash_b[pile][top] + tag, _MIX_A) & _ALL_BITS

    def _transfer(self, source: int, target: int, move: int) -> None:
        """Take the cards of a move from one pile to another, whichever way round."""
        face = codes.move_face(move)
        if target == codes.HOME:
            face &= self.home_mask
            self.height[source] -= 1
            self.foundation[codes.suit_of(face)][self.copies_home[face]] += 1
            self.copies_home[face] += 1
            self.cards_home += 1
        elif source == codes.HOME:
            self.push(target, face)
            face &= self.home_mask
            self.copies_home[face] -= 1
            self.foundation[codes.suit_of(face)][self.copies_home[face]] -= 1
            self.cards_home -= 1
        else:
            top = self.height[source]
            self.height[source] -= codes.move_count(move)
            for slot in range(self.height[source] + 1, top + 1):
                self.push(target, self.face[source][slot])

    def _note(self, move: int, undo: int) -> None:
        self._journal[self.played] = move
        self._undo[self.played] = undo
        self.played += 1

    def _draw_to(self, place: int, move: int) -> None:
        undo = self.closed << _TAG_BITS | self.height[codes.WASTE]
        self._note(move, undo << _TAG_BITS | self.pass_number)
        if not (self.goes_round() or self.shows_in_this_pass(place)):
            self.pass_number += 1
        self._set_waste_height(place)

    def _set_waste_height(self, height: int) -> None:
        is_lower = height < self.height[codes.WASTE]
        source = codes.WASTE if is_lower else codes.STOCK
        target = codes.STOCK if is_lower else codes.WASTE
        while self.height[codes.WASTE] != height:
            self.push(target, self.face[source][self.height[source]])
            self.height[source] -= 1

    def _turn_up(self, pile: int) -> bool:
        if self.height[pile] == 0 or self.face_down[pile] < self.height[pile]:
            return False
        self.face_down[pile] -= self.face_down_step
        return True


def _mix(value: int, factor: int) -> int:
    value = value * factor & _ALL_BITS
    return value ^ value >> _MIX_SHIFT
