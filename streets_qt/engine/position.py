"""The table at one moment: the one authority on the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from streets_qt.engine.cards import ALL_CARDS, Card, Face, Suit
from streets_qt.engine.moves import DRAW, FOUNDATIONS, HOME, STOCK, WASTE, Move, Pile, Zone, column
from streets_qt.engine.refusals import IllegalMoveError, Refusal, Refused
from streets_qt.engine.variants import Variant

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable table. Get one from `deal` or `read_position`.

        position = position.after(position.legal_moves()[0])

    Every pile lists its top card last, the stock too. `face_down` counts the hidden cards at the
    bottom of each column. The `unknown` cards lie, in some order that nobody has told us, in the
    places that they take up here.
    """

    variant: Variant
    columns: tuple[Cards, ...]
    face_down: tuple[int, ...]
    stock: Cards
    waste: Cards = ()
    foundations: tuple[Cards, ...] = ((),) * len(FOUNDATIONS)
    pass_number: int = 1
    unknown: frozenset[Card] = frozenset()

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(ALL_CARDS)

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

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
        cards = self.cards(source)
        return self._with(
            {source: cards[: -move.count], target: self.cards(target) + cards[-move.count :]}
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
    def column_piles(self) -> tuple[Pile, ...]:
        return tuple(map(column, range(len(self.columns))))

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (*FOUNDATIONS, *self.column_piles, STOCK, WASTE)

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

    def run_length(self, slot: int) -> int:
        """How many face-up cards at the end of a column build on one another."""
        cards = self.columns[slot][self.face_down[slot] :]
        for length, (card, onto) in enumerate(pairwise(reversed(cards)), 1):
            if not self.variant.builds(card, onto):
                return length
        return len(cards)

    def foundation_for(self, card: Card, preferred: int | None = None) -> Pile | None:
        """The foundation that `card` would go to now, if any."""
        return self._foundation_of_height(card.suit, card.rank - 1, preferred)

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
        """The cards that a legal move takes; none when it turns the waste over."""
        return self.cards(self.route(move)[0])[-move.count :]

    def refusal(self, move: Move, *, carrying: bool = False) -> Refusal | None:
        """Why `move` is illegal, or None. `carrying` waives the rule of one card at a time."""
        if move == DRAW:
            return None if self.can_draw else Refusal(Refused.STOCK_EMPTY)
        if not self._is_route(move):
            return Refusal(Refused.NO_SUCH_MOVE)
        if move.source == HOME and not self.variant.takes_back:
            return Refusal(Refused.NO_TAKE_BACK)
        source = self._source(move)
        if source is None or not 1 <= move.count <= len(self.cards(source)):
            return Refusal(Refused.NO_CARD)
        card = self.cards(source)[-move.count]
        if move.count > 1 and (refusal := self._run_refusal(move, card)):
            return refusal
        if refusal := self._landing_refusal(card, move.target):
            return refusal
        if move.count > 1 and not (self.variant.runs_move_whole or carrying):
            return Refusal(Refused.ONE_AT_A_TIME, card)
        return None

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
        if move.count > len(self.columns[slot]) - self.face_down[slot]:
            return Refusal(Refused.FACE_DOWN)
        if move.count > self.run_length(slot):
            return Refusal(Refused.NOT_A_RUN, card)
        return Refusal(Refused.ONE_AT_A_TIME, card) if move.target == HOME else None

    def _landing_refusal(self, card: Card, target: Pile) -> Refusal | None:
        if target == HOME:
            return None if self.foundation_for(card) else Refusal(Refused.NOT_NEXT_HOME, card)
        cards = self.cards(target)
        if cards and not self.variant.builds(card, cards[-1]):
            return Refusal(Refused.DOES_NOT_BUILD, card, cards[-1])
        return None

    def _source(self, move: Move) -> Pile | None:
        if move.source != HOME:
            return move.source
        if move.face is None:
            return None
        return self._foundation_of_height(*move.face, move.foundation)

    def _foundation_of_height(self, suit: Suit, height: int, preferred: int | None) -> Pile | None:
        first = 2 * suit
        for slot in (first + 1, first) if preferred == first + 1 else (first, first + 1):
            if len(self.foundations[slot]) == height:
                return FOUNDATIONS[slot]
        return None

    def _candidates(self) -> Iterator[Move]:
        """Moves whose ranks fit: a cheap superset of the legal ones."""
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
                if not cards or cards[-1].rank == card.rank + 1:
                    yield Move(source, column(slot), count, face)
        yield DRAW

    def _with(self, piles: dict[Pile, Cards]) -> "Position":
        columns, foundations = list(self.columns), list(self.foundations)
        face_down = list(self.face_down)
        for (zone, slot), cards in piles.items():
            if zone is Zone.COLUMN:
                columns[slot] = cards
                face_down[slot] = min(face_down[slot], max(len(cards) - 1, 0))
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
        )
