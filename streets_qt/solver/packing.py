"""Between the engine's positions and moves and the integers that the search uses."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from streets_qt.engine.actions import carry_cost, spell_out
from streets_qt.engine.cards import FACES, Card, Face, Suit
from streets_qt.engine.lifts import safe_margin
from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Move, column
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.crowding import Crowding
from streets_qt.solver.core.dead_end import DeadEnd
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.movelist import MoveList
from streets_qt.solver.prices import prices
from streets_qt.solver.weights import Weights

_COLUMNS: Final = 12
_PILES: Final = (*map(column, range(_COLUMNS)), WASTE, STOCK, HOME)
WASTE_PILE: Final = _PILES.index(WASTE)


def face_code(card: Card | Face) -> int:
    return 16 * card.suit + card.rank


def card_codes(position: Position) -> list[list[int]]:
    """The board's fourteen piles, with twins told apart by the lowest bit."""
    unused = [()] * (_COLUMNS - len(position.columns))
    piles = (*position.columns, *unused, position.waste, position.stock)
    return [[2 * face_code(card) + card.deck for card in cards] for cards in piles]


def new_board(position: Position, *, blind: bool = False) -> Board:
    variant = position.variant
    margins = [safe_margin(variant.building, suit, other) for suit in Suit for other in Suit]
    board = Board(
        variant.columns,
        variant.passes,
        variant.takes_back,
        variant.runs_move_whole,
        _builds(variant),
        margins,
    )
    board.blind = blind
    load(board, position)
    return board


def faces(position: Position) -> list[list[int]]:
    return [[card >> 1 for card in cards] for cards in card_codes(position)]


def unknown_slots(position: Position) -> list[tuple[int, int]]:
    """The pile and the index of each unknown card, as `faces` lists them."""
    return [
        (_PILES.index(pile), index)
        for pile in (*position.column_piles, STOCK)
        for index, card in enumerate(position.cards(pile))
        if card in position.unknown
    ]


def load(board: Board, position: Position, piles: Sequence[Sequence[int]] | None = None) -> None:
    """Set up a position, with other `piles` than its own faces if they are given."""
    unused = _COLUMNS - len(position.columns)
    heights = [len(cards) for cards in position.foundations]
    board.load(
        piles or faces(position),
        (*position.face_down, *[0] * (unused + 2)),
        [height for suit in Suit for height in sorted(heights[2 * suit :][:2], reverse=True)],
        position.pass_number,
    )


def new_move_list(board: Board, variant: Variant) -> MoveList:
    return MoveList(board, _carry_costs(variant.runs_move_whole))


def new_evaluation(board: Board, variant: Variant, weights: Weights) -> Evaluation:
    hosts = [host for suits in _host_suits(variant) for host in (suits * 3)[:3]]
    crowding = Crowding(board, *_suit_groups(variant))
    return Evaluation(crowding, hosts, prices(weights, variant))


def new_dead_end(board: Board, variant: Variant) -> DeadEnd:
    return DeadEnd(board, *_suit_groups(variant))


def pack_action(position: Position, action: Move) -> int:
    turns_waste = action == DRAW and not position.stock
    source, target = (WASTE, STOCK) if turns_waste else (action.source, action.target)
    face = face_code(position.moved_cards(action)[0]) if HOME in (source, target) else 0
    return _PILES.index(source) | _PILES.index(target) << 4 | action.count << 8 | face << 12


def unpack_action(code: int) -> Move:
    source, target = _PILES[code & 15], _PILES[code >> 4 & 15]
    if STOCK in (source, target):
        return DRAW
    face = Face(Suit(code >> 16), code >> 12 & 15) if source == HOME else None
    return Move(source, target, code >> 8 & 15, face)


def unpack_line(position: Position, codes: Iterable[int]) -> tuple[Move, ...]:
    """Spell out the search's moves, replaying each under the engine's rules."""
    return _replay(position, codes)[0]


def unpack_win(position: Position, codes: Iterable[int]) -> tuple[Move, ...]:
    """The same for a line that claims to win, so that no bug in the search can mislead anyone."""
    line, end = _replay(position, codes)
    if not end.is_won:
        raise RuntimeError("the solver's line does not win")
    return line


def _replay(position: Position, codes: Iterable[int]) -> tuple[tuple[Move, ...], Position]:
    """Where one carry starts by undoing the end of another, both moves are left out."""
    line: list[Move] = []
    passed = [position]
    for action in map(unpack_action, codes):
        for move in spell_out(position, action) if action.count > 1 else (action,):
            position = position.after(move)
            if line and position == passed[-2]:
                del line[-1], passed[-1]
            else:
                line.append(move)
                passed.append(position)
    return tuple(line), position


def _host_suits(variant: Variant) -> list[tuple[Suit, ...]]:
    return [tuple(host for host in Suit if variant.building.allows(suit, host)) for suit in Suit]


def _suit_groups(variant: Variant) -> tuple[Sequence[int], Sequence[int]]:
    """Each suit's group, named by its first host, and the group that each suit hosts.

    Where hosts are only partly shared, all suits are one group.
    """
    hosts = _host_suits(variant)
    if sum(map(len, set(hosts))) > len(Suit):
        return [0] * len(Suit), [0] * len(Suit)
    guests = [next(suits[0] for suits in hosts if suit in suits) for suit in Suit]
    return [suits[0] for suits in hosts], guests


@cache
def _builds(variant: Variant) -> bytes:
    table = bytearray(64 * 64)
    cards = [Card(*face, 0) for face in FACES]
    for card in cards:
        for onto in cards:
            table[face_code(card) * 64 + face_code(onto)] = variant.builds(card, onto)
    return bytes(table)


@cache
def _carry_costs(runs_move_whole: bool) -> tuple[int, ...]:
    def cost(count: int, spare: int) -> int:
        if runs_move_whole:
            return 1
        return carry_cost(count, spare) if 1 <= count <= 2**spare else 0

    return tuple(cost(count, spare) for spare in range(_COLUMNS + 1) for count in range(16))
