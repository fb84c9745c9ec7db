"""What a position costs: the lower, the nearer a win."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, zeros
from streets_qt.solver.weights import Prices

_ONE: Final = 1  # Compiled, it has 64 bits.
_NO_KEY: Final = 1
_DROPPED_BITS: Final = 2  # A cost is coarser than a price, to fit in a search's entry.


class Crowding:
    """How many columns the bottom of the waste will tie up.

    `runs[n]` is the fewest runs left on the table when only `n` cards are still in the waste. That
    supposes the stock drawn and every card home that can be, so it needs no unseen card.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.runs = blank(codes.SLOTS)
        self._groups = board.rules.groups
        self._guests = board.rules.guests
        self._cached_key = blank(codes.CACHED_WASTES)
        self._cached_runs = blank(codes.CACHED_WASTES)
        self._out = blank(codes.FACES)
        self._spare = blank(codes.FACES)

    def refresh(self) -> None:
        for face in range(codes.FACES):
            self._out[face] = self.board.copies
        for height in range(1, self.board.height[codes.WASTE] + 1):
            self._out[self.board.face[codes.WASTE][height] & self.board.home_mask] -= 1
            key = self.board.hash_a[codes.WASTE][height]
            cached = key & (codes.CACHED_WASTES - 1)
            if self._cached_key[cached] != key:
                self._cached_key[cached] = key
                self._cached_runs[cached] = self._count_runs()
            self.runs[height] = self._cached_runs[cached]

    def _count_runs(self) -> int:
        for kind in range(codes.FACES):
            self._spare[kind] = 0
        for suit in range(self.board.suits):
            faces = codes.make_face(suit, 0)
            group = codes.make_face(self._groups[suit], 0)
            guests = codes.make_face(self._guests[suit], 0)
            home = self.board.copies
            for rank in range(1, codes.KING + 1):
                out = self._out[faces + rank]
                home = min(home, out)
                self._spare[group + rank] -= out - home
                self._spare[guests + rank - 1] += out - home
        runs = 0
        for kind in range(codes.FACES):
            runs -= min(self._spare[kind], 0)
        return min(runs, codes.MOST_TIED_COLUMNS)


class Evaluation:
    """Adds up the tables of `weights.Prices`, which says what each means.

    On a blind board no cost depends on a face-down card, nor on the order of an unseen stock.
    """

    def __init__(self, board: Board, prices: Prices) -> None:
        self.board = board
        self.crowding = Crowding(board)
        self._host_suits = board.rules.host_suits
        self.spot = blank(codes.COPY_CODES)  # Of twins, the nearest counts as the first.
        self._host_spot = blank(codes.FACES)
        self._spots = max(self.board.copies, 2) * codes.FACES  # As many as are in use.
        self._talon_key = blank(codes.SLOTS)  # These three are by the height of the waste.
        self._cached_talon_cost = blank(codes.SLOTS)
        self._talon_spots = zeros("i", codes.SLOTS * self._spots)
        self._cached_column_cost = blank(codes.CACHED_COLUMNS)
        self._stage = 0
        # With more decks the weights are those of a waste, and priced by reach they win far less.
        self._prices_reach = board.is_endless and board.decks == 1
        self._cards_a_stage = codes.CARDS_A_STAGE * self.board.decks
        self.set_prices(prices)

    def set_prices(self, prices: Prices) -> None:
        self._set_card_prices(prices)
        self._set_needs(prices)
        self._crowded = prices.crowded
        self._shape = prices.shape
        self._room = prices.room
        self._column_key = blank(codes.CACHED_COLUMNS)
        self.forget()

    def _set_card_prices(self, prices: Prices) -> None:
        self._lying = prices.lying
        self._wasted = prices.wasted
        self._out_of_reach = prices.out_of_reach

    def _set_needs(self, prices: Prices) -> None:
        self.column_spot = prices.column_spot
        self.waste_spot = prices.waste_spot
        self._stock_spot = prices.stock_spot
        self._unseen_spot = prices.unseen_spot
        self._lag = prices.lag
        self._scarcity = prices.scarcity
        self._needed = prices.needed

    def forget(self) -> None:
        """Call after anything but a search has changed the board."""
        for height in range(self.board.cards + 1):
            self._talon_key[height] = _NO_KEY

    def cost(self) -> int:
        self._stage = self._find_stage()
        total = self._talon_cost()
        empties = 0
        for pile in range(self.board.columns):
            if self.board.height[pile]:
                self._place_column(pile)
                total += self._column_cost(pile)
            else:
                empties += 1
        for suit in range(self.board.suits):
            self._find_hosts(suit)
            for copy in range(self.board.copies):
                total += self._foundation_cost(suit, copy)
        return (total + self._room[self._stage][empties]) >> _DROPPED_BITS

    def _find_stage(self) -> int:
        stock = self.board.height[codes.STOCK]
        if self.board.goes_round():
            stock += self.board.height[codes.WASTE]
        stage = (stock + self._cards_a_stage - 1) // self._cards_a_stage
        stage = min(stage, codes.STOCK_STAGES - 1)
        return stage + codes.STOCK_STAGES if self.board.pass_number < self.board.passes else stage

    def _talon_cost(self) -> int:
        """The cost of the stock and the waste is cached, as most moves leave them alone."""
        height = self.board.height[codes.WASTE]
        key = self.board.hash_a[codes.STOCK][self.board.height[codes.STOCK]]
        key ^= self.board.hash_b[codes.WASTE][height] ^ 2 * self._stage
        first = height * self._spots
        if self._talon_key[height] == key:
            for card in range(self._spots):
                self.spot[card] = self._talon_spots[first + card]
        else:
            self._place_hidden_cards()
            self._talon_key[height] = key
            if self._prices_reach:
                self._cached_talon_cost[height] = self._round_cost()
            else:
                self._cached_talon_cost[height] = self._waste_cost() + self._crowding_cost()
            for card in range(self._spots):
                self._talon_spots[first + card] = self.spot[card]
        return self._cached_talon_cost[height]

    def _place_hidden_cards(self) -> None:
        for card in range(self._spots):
            self.spot[card] = codes.NO_SPOT
        height = self.board.height[codes.STOCK]
        for ahead in range(0 if self._prices_reach and self.board.goes_round() else height):
            spot = self._stock_spot[ahead]
            if self.board.blind and self.board.pass_number == 1:
                spot = self._unseen_spot
            self._place(self.board.face[codes.STOCK][height - ahead], spot)
        for pile in range(self.board.columns):
            for slot in range(1, self._hidden(pile) + 1):
                self._place(self.board.face[pile][slot], self._unseen_spot)

    def _round_cost(self) -> int:
        """With endless passes, a known card is only as deep as the cards of its own draw make it.

        So it makes no difference how far the stock is drawn while the same cards are in reach.
        """
        drawn, last = self.board.height[codes.WASTE], self.board.talon_size()
        total = 0
        for place in range(1, (last if self.board.goes_round() else drawn) + 1):
            depth = 0
            while not self.board.is_within_reach(place + depth):
                depth += 1
            face = self.board.talon_face(place)
            self._place(face, self.waste_spot[depth])
            total += self._wasted[self._stage][codes.UNRELATED][codes.rank_of(face)]
            total += self._out_of_reach[depth][codes.rank_of(face)]
        return total

    def _waste_cost(self) -> int:
        height = self.board.height[codes.WASTE]
        total = 0
        for depth in range(height):
            face = self.board.face[codes.WASTE][height - depth]
            below = self.board.face[codes.WASTE][height - depth - 1]
            self._place(face, self.waste_spot[depth])
            pairing = codes.HOSTS_NEXT if self.board.builds[below][face] else codes.UNRELATED
            if below & self.board.home_mask == (face & self.board.home_mask) + 1:
                pairing = codes.PRECEDES_NEXT
            total += self._wasted[self._stage][pairing][codes.rank_of(face)]
        return total

    def _crowding_cost(self) -> int:
        self.crowding.refresh()
        total = most = runs = 0
        for height in range(1, self.board.height[codes.WASTE] + 1):
            runs = self.crowding.runs[height]
            most = max(most, runs)
            total += self._crowded[self._stage][codes.AT_EACH_HEIGHT][runs]
        total += self._crowded[self._stage][codes.AT_WORST][most]
        return total + self._crowded[self._stage][codes.AT_TOP][runs]

    def _place_column(self, pile: int) -> None:
        """A card is buried by each card above it, and once more by each run above its own."""
        top = self.board.height[pile]
        first = self._hidden(pile) + 1
        depth = top + self.board.runs[pile][top]
        footing = codes.ON_FLOOR if first == 1 else codes.ON_OTHER_CARD
        for slot in range(first, top + 1):
            if slot > first:
                footing = codes.IN_RUN if self.board.run[pile][slot] > 1 else codes.ON_OTHER_CARD
            burial = depth - slot - self.board.runs[pile][slot]
            self._place(self.board.face[pile][slot], self.column_spot[burial] + footing)

    def _column_cost(self, pile: int) -> int:
        """Most moves leave most columns alone, so their costs are cached."""
        key = self.board.hash_a[pile][self.board.height[pile]]
        key ^= self.board.face_down[pile] * codes.STAGES + self._stage
        cached = key & (codes.CACHED_COLUMNS - 1)
        if self._column_key[cached] != key:
            self._column_key[cached] = key
            self._cached_column_cost[cached] = self._add_up_column(pile)
        return self._cached_column_cost[cached]

    def _add_up_column(self, pile: int) -> int:
        total = faces_beneath = ranks_beneath = below = runs = 0
        for slot in range(self._hidden(pile) + 1, self.board.height[pile] + 1):
            face = self.board.face[pile][slot]
            rank = codes.rank_of(face)
            footing = codes.IN_RUN
            if not self.board.builds[face][below]:
                footing = codes.ON_FLOOR if slot == 1 else codes.ON_OTHER_CARD
                runs += 1
            covers = 1 if ranks_beneath & ((1 << rank) - 1) else 0
            home = face & self.board.home_mask
            covers += 1 if faces_beneath & ((_ONE << home) - (_ONE << (home - rank))) else 0
            total += self._lying[self._stage][footing][covers][rank]
            faces_beneath |= _ONE << home
            ranks_beneath |= 1 << rank
            below = face
        return total + self._shape_cost(pile, runs)

    def _shape_cost(self, pile: int, runs: int) -> int:
        """A face-down card that only awaits turning up does not count as one."""
        face_down = min(self.board.face_down[pile], self.board.height[pile] - 1)
        rows = (face_down + self.board.face_down_step - 1) // self.board.face_down_step
        face_down = min(rows, codes.MOST_PRICED_FACE_DOWN)
        return self._shape[face_down][min(runs, codes.MOST_PRICED_RUNS)]

    def _hidden(self, pile: int) -> int:
        return self.board.face_down[pile] if self.board.blind else 0

    def _foundation_cost(self, suit: int, copy: int) -> int:
        """Walk the cards that a foundation still needs. The highest gets the nearer twins."""
        first = codes.make_face(suit, self.board.foundation[suit][copy] + 1)
        total = deepest = 0
        is_lower = min(copy, 1)
        due = ready = codes.WHOLE
        for face in range(first, codes.make_face(suit, codes.KING) + 1):
            spot = self.spot[face + codes.FACES * (copy - self.board.copies_home[face])]
            host = self._host_spot[face]
            scarcity = self._scarcity[codes.spot_place(host)][1 if host < spot else 0]
            depth = codes.spot_waste_depth(spot)
            deepest = max(deepest, depth)
            need = self._needed[self._stage][is_lower][codes.spot_place(spot)]
            total += need[codes.IF_DUE] * due + need[codes.IF_READY] * ready
            total += need[codes.IF_LAGGING] * self._lag[deepest - depth]
            hostless = codes.IF_HOSTLESS_AND_LAGGING if depth < deepest else codes.IF_HOSTLESS
            total += need[hostless] * scarcity
            due = due * need[codes.NEXT_IS_DUE] >> codes.PRICE_BITS
            ready = ready * need[codes.NEXT_IS_READY] >> codes.PRICE_BITS
        return total >> codes.PRICE_BITS

    def _find_hosts(self, suit: int) -> None:
        """The loop takes in the spare ranks, so that the compiler can do several at once."""
        faces = codes.make_face(suit, 0)
        hosts_a = codes.make_face(self._host_suits[suit][0], 1)
        hosts_b = codes.make_face(self._host_suits[suit][1], 1)
        hosts_c = codes.make_face(self._host_suits[suit][2], 1)
        for rank in range(codes.RANKS):
            host = min(self.spot[hosts_a + rank], self.spot[hosts_b + rank])
            self._host_spot[faces + rank] = min(host, self.spot[hosts_c + rank])

    def _place(self, face: int, spot: int) -> None:
        """Two decks are the usual case, and are spared the loop."""
        card = face & self.board.home_mask
        further = max(self.spot[card], spot)
        self.spot[card] = min(self.spot[card], spot)
        card += codes.FACES
        while card + codes.FACES < self._spots:
            spot = max(self.spot[card], further)
            self.spot[card] = min(self.spot[card], further)
            further = spot
            card += codes.FACES
        self.spot[card] = min(self.spot[card], further)
