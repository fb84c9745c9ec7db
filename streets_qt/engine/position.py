"""The table at one moment: the one authority on the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from streets_qt.engine.cards import ACE, KING, Card, Face, Suit
from streets_qt.engine.moves import DRAW, FOUNDATIONS, HOME, STOCK, WASTE, Move, Pile, Zone, column
from streets_qt.engine.options import UNLIMITED, Building, Spaces
from streets_qt.engine.refusals import IllegalMoveError, Refusal, Refused
from streets_qt.engine.variants import Variant

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable table. Get one from `deal` or `read_position`.

        position = position.after(position.legal_moves()[0])

    Every pile lists its top card last, the stock too. `face_down` counts each column's cards from
    the bottom as far as the last hidden one. The `unknown` cards lie, in some order that nobody has
    told us, in the places that they take up here. `base` is the rank that starts a foundation.
    """

    variant: Variant
    columns: tuple[Cards, ...]
    face_down: tuple[int, ...]
    stock: Cards
    waste: Cards
    foundations: tuple[Cards, ...]
    pass_number: int = 1
    unknown: frozenset[Card] = frozenset()
    base: int = ACE

    @property
    def is_won(self) -> bool:
        return self.cards_home == KING * len(self.foundations)

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def steps_left(self) -> int:
        """A card takes a step when it is turned up, leaves the waste for good, or goes home."""
        in_play = KING * len(self.foundations) - self.cards_home
        return len(self.stock) + len(self.waste) + sum(self.face_down) + in_play

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the bare rules allow."""
        return tuple(move for move in self._candidates() if self.refusal(move) is None)

    def after(self, move: Move) -> "Position":
        """The position that `move` leads to. Raises IllegalMoveError."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(move, refusal, self.variant)
        if move == DRAW and not self.stock:
            return replace(self, stock=self.waste[::-1], waste=(), pass_number=self.pass_number + 1)
        source, target = self.route(move)
        moved = self.moved_cards(move) if move == DRAW else self.cards(source)[-move.count :]
        return self._with(
            {source: self.cards(source)[: -len(moved)], target: self.cards(target) + moved}
        )

    def after_line(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.after(move)
        return position

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.pass_number < self.variant.passes))

    @property
    def draws_count(self) -> bool:
        """Whether a draw can be made, and does more than go round a stock that has been seen."""
        is_seen = self.pass_number > 1 and self.unknown.isdisjoint(self.stock)
        return self.can_draw and not (self.variant.passes == UNLIMITED and is_seen)

    @property
    def forced_move(self) -> Move | None:
        """The move that an automatic space calls for. Until it is made, no other is legal."""
        if self.variant.spaces is not Spaces.AUTOMATIC or () not in self.columns:
            return None
        if self.waste:
            return Move(WASTE, column(self.columns.index(())))
        return DRAW if self.stock else None

    @property
    def foundation_piles(self) -> tuple[Pile, ...]:
        return FOUNDATIONS[: len(self.foundations)]

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return tuple(map(column, range(len(self.columns))))

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (*self.foundation_piles, *self.column_piles, STOCK, WASTE)

    def cards(self, pile: Pile) -> Cards:
        if pile.zone is Zone.COLUMN:
            return self.columns[pile.slot]
        if pile.zone is Zone.FOUNDATION:
            return self.foundations[pile.slot]
        return self.stock if pile == STOCK else self.waste

    def locate(self, card: Card) -> tuple[Pile, int]:
        """The pile that holds `card`, and its index there."""
        pile = next(pile for pile in self.piles if card in self.cards(pile))
        return pile, self.cards(pile).index(card)

    def face_down_rows(self, slot: int) -> range:
        """The index of each hidden card of a column."""
        step = self.variant.face_down_step
        return range(step - 1, self.face_down[slot], step)

    def run_length(self, slot: int) -> int:
        """How many face-up cards at the end of a column build on one another."""
        cards = self.columns[slot][self.face_down[slot] :]
        for length, (card, onto) in enumerate(pairwise(reversed(cards)), 1):
            if not self.variant.builds(card, onto):
                return length
        return len(cards)

    def pieces(self, move: Move) -> list[int]:
        """The sizes of the parts of a move's run that move whole, from the top."""
        sizes, runs = [1], self.variant.runs
        for card, onto in pairwise(reversed(self.cards(move.source)[-move.count :])):
            if runs.joins(card, onto):
                sizes[-1] += 1
            else:
                sizes.append(1)
        return sizes

    def height_for(self, card: Card | Face) -> int:
        """How many cards lie beneath a card once it is home."""
        return (card.rank - self.base) % KING

    def home_suit(self, card: Card | Face) -> int:
        """A number that is equal for the cards that go to the same foundations.

        Foundations in alternate colours are of two kinds: 0 starts with a black card, 1 with a red.
        """
        if self.variant.foundation_building is Building.SAME_SUIT:
            return card.suit
        return (card.suit.is_red + self.height_for(card)) % 2

    @property
    def home_heights(self) -> list[list[int]]:
        """The height of each foundation, by its `home_suit`."""
        is_by_suit = self.variant.foundation_building is Building.SAME_SUIT
        heights, each = list(map(len, self.foundations)), self.variant.decks * (2 - is_by_suit)
        return [heights[first : first + each] for first in range(0, len(heights), each)]

    def foundation_for(self, card: Card, preferred: int | None = None) -> Pile | None:
        """The foundation that `card` would go to now, if any."""
        height = self.height_for(card)
        if self.variant.foundation_building is Building.SAME_SUIT or not height:
            return self._foundation_of_height(card.suit, height, preferred)
        fitting = (
            (cards[-1].suit, pile)
            for pile, cards in zip(FOUNDATIONS, self.foundations, strict=False)
            if len(cards) == height and cards[-1].suit.is_red != card.suit.is_red
        )
        return min(fitting, key=lambda each: each[0], default=(0, None))[1]

    def route(self, move: Move) -> tuple[Pile, Pile]:
        """The very piles that a legal move takes from and adds to."""
        source = self._source(move)
        if source is not None and move.target == HOME:
            target = self.foundation_for(self.cards(source)[-1], move.foundation)
        else:
            target = move.target
        if source is None or target is None:
            raise IllegalMoveError(move, Refusal(Refused.NO_SUCH_MOVE), self.variant)
        return source, target

    def moved_cards(self, move: Move) -> Cards:
        """The cards that a legal move takes, as they come to lie. Turning the waste takes none."""
        if move == DRAW:
            return self.stock[::-1][: self.variant.draw]
        return self.cards(self.route(move)[0])[-move.count :]

    def refusal(self, move: Move, *, carrying: bool = False) -> Refusal | None:
        """Why `move` is illegal, or None. With `carrying`, any run may move whole."""
        if not self._obeys_space(move):
            return Refusal(Refused.DOES_NOT_FILL)
        if move == DRAW:
            why = Refused.STOCK_EMPTY if self.waste else Refused.NOTHING_TO_DRAW
            return None if self.can_draw else Refusal(why)
        if not self._is_route(move):
            return Refusal(Refused.NO_SUCH_MOVE)
        if move.source == HOME and not self.variant.take_back:
            return Refusal(Refused.NO_TAKE_BACK)
        source = self._source(move)
        if source is None or not 1 <= move.count <= len(self.cards(source)):
            return Refusal(Refused.NO_CARD)
        card = self.cards(source)[-move.count]
        if move.count == 1:
            return self._landing_refusal(card, move)
        refusal = self._run_refusal(move, card) or self._landing_refusal(card, move)
        if refusal or carrying or self.pieces(move) == [move.count]:
            return refusal
        return Refusal(Refused.RUN_DOES_NOT_MOVE, card)

    def _obeys_space(self, move: Move) -> bool:
        if (forced := self.forced_move) is None or move == forced:
            return True
        spaces = [pile for pile in self.column_piles if not self.cards(pile)]
        return move.source == forced.source == WASTE and move.target in spaces

    def _is_route(self, move: Move) -> bool:
        def is_column(pile: Pile) -> bool:
            return pile.zone is Zone.COLUMN and 0 <= pile.slot < len(self.columns)

        return (
            move.source != move.target
            and (move.source in (WASTE, HOME) or is_column(move.source))
            and (move.target == HOME or is_column(move.target))
        )

    def _run_refusal(self, move: Move, card: Card) -> Refusal | None:
        slot = move.source.slot
        if move.source.zone is not Zone.COLUMN:
            return Refusal(Refused.COVERED, card)
        if len(self.columns[slot]) - move.count < self.face_down[slot]:
            return Refusal(Refused.FACE_DOWN)
        if move.count > self.run_length(slot):
            return Refusal(Refused.NOT_A_RUN, card)
        return Refusal(Refused.ONE_AT_A_TIME, card) if move.target == HOME else None

    def _landing_refusal(self, card: Card, move: Move) -> Refusal | None:
        if move.target == HOME:
            return None if self.foundation_for(card) else Refusal(Refused.NOT_NEXT_HOME, card)
        if cards := self.cards(move.target):
            fits = self.variant.builds(card, cards[-1])
            return None if fits else Refusal(Refused.DOES_NOT_BUILD, card, cards[-1])
        fills = self.variant.spaces.take(card, from_waste=move.source == WASTE)
        return None if fills else Refusal(Refused.DOES_NOT_FILL, card)

    def _source(self, move: Move) -> Pile | None:
        if move.source != HOME:
            return move.source
        if (face := move.face) is None:
            return None
        return self._foundation_of_height(face.suit, self.height_for(face) + 1, move.foundation)

    def _foundation_of_height(self, suit: int, height: int, preferred: int | None) -> Pile | None:
        slots = range(self.variant.decks * suit, self.variant.decks * (suit + 1))
        for slot in (preferred, *slots) if preferred is not None and preferred in slots else slots:
            if len(self.foundations[slot]) == height:
                return FOUNDATIONS[slot]
        return None

    def _candidates(self) -> Iterator[Move]:
        """The moves whose ranks fit, which are a cheap superset of the legal ones."""
        starts: list[tuple[Pile, int, Face | None, Card]] = [
            (column(slot), count, None, cards[-count])
            for slot, cards in enumerate(self.columns)
            for count in range(1, self.run_length(slot) + 1)
        ]
        starts += [(WASTE, 1, None, card) for card in self.waste[-1:]]
        tops = {cards[-1].face: cards[-1] for cards in self.foundations if cards}
        starts += [(HOME, 1, face, card) for face, card in tops.items()]
        for source, count, face, card in starts:
            if self.foundation_for(card):
                yield Move(source, HOME, count, face)
            for slot, cards in enumerate(self.columns):
                if not cards or cards[-1].rank == card.rank % KING + 1:
                    yield Move(source, column(slot), count, face)
        yield DRAW

    def _with(self, piles: dict[Pile, Cards]) -> "Position":
        columns, foundations = list(self.columns), list(self.foundations)
        face_down = list(self.face_down)
        for (zone, slot), cards in piles.items():
            if zone is Zone.COLUMN:
                columns[slot] = cards
                if face_down[slot] >= max(len(cards), 1):
                    face_down[slot] -= self.variant.face_down_step
            elif zone is Zone.FOUNDATION:
                foundations[slot] = cards
        return Position(
            self.variant,
            tuple(columns),
            tuple(face_down),
            piles.get(STOCK, self.stock),
            piles.get(WASTE, self.waste),
            tuple(foundations),
            self.pass_number,
            self.unknown,
            self.base,
        )


def foundations_of(variant: Variant, started: Iterable[Cards]) -> tuple[Cards, ...]:
    """Put each of these piles in a place of its first card's suit, and leave the others empty."""
    places: list[Cards] = [()] * (len(Suit) * variant.decks)
    for cards in started:
        places[places.index((), variant.decks * cards[0].suit)] = cards
    return tuple(places)
