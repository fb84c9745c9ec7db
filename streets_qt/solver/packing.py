"""Between the engine's positions and moves and the integers that the search uses."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from streets_qt.engine.actions import carry_cost, spell_out
from streets_qt.engine.cards import FACES, Card, Face, Suit
from streets_qt.engine.lifts import safe_margin
from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Move, column
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.moves import MoveList, take_backs_can_wait

_PILES: Final = (*map(column, range(codes.MOST_COLUMNS)), WASTE, STOCK, HOME)


def face_code(card: Card | Face) -> int:
    return codes.make_face(card.suit, card.rank)


def _board_piles(position: Position) -> tuple[Cards, ...]:
    unused = [()] * (codes.MOST_COLUMNS - len(position.columns))
    return (*position.columns, *unused, position.waste, position.stock)


def faces(position: Position) -> list[list[int]]:
    """The cards in each of the board's piles."""
    return [list(map(face_code, cards)) for cards in _board_piles(position)]


def card_codes(position: Position) -> list[list[int]]:
    """The same, with twins told apart."""
    piles = _board_piles(position)
    return [[codes.make_card(face_code(card), card.deck) for card in cards] for cards in piles]


def new_board(position: Position, *, blind: bool = False) -> Board:
    variant = position.variant
    board = Board(
        variant.columns,
        variant.passes,
        variant.takes_back,
        variant.runs_move_whole,
        _builds(variant),
        [[safe_margin(variant, suit, other) for other in Suit] for suit in Suit],
    )
    board.blind = blind
    load(board, position)
    return board


def load(board: Board, position: Position) -> None:
    heights = [len(cards) for cards in position.foundations]
    by_suit = [sorted(heights[codes.COPIES * suit :][: codes.COPIES])[::-1] for suit in Suit]
    board.load(faces(position), position.face_down, by_suit, position.pass_number)


def new_move_list(board: Board, variant: Variant) -> MoveList:
    return MoveList(board, _carry_costs(variant.runs_move_whole), take_backs_can_wait(variant))


def pack_action(position: Position, action: Move) -> int:
    if action == DRAW:
        return codes.DRAW if position.stock else codes.TURN_WASTE
    source, target = action.source, action.target
    face = face_code(position.moved_cards(action)[0]) if HOME in (source, target) else 0
    return codes.make_move(_PILES.index(source), _PILES.index(target), action.count, face)


def unpack_action(move: int) -> Move:
    source, target = _PILES[codes.move_source(move)], _PILES[codes.move_target(move)]
    if STOCK in (source, target):
        return DRAW
    code = codes.move_face(move)
    face = Face(Suit(codes.suit_of(code)), codes.rank_of(code)) if source == HOME else None
    return Move(source, target, codes.move_count(move), face)


def unpack_line(position: Position, moves: Iterable[int]) -> tuple[Move, ...]:
    """Spell out the search's moves, replaying each under the engine's rules."""
    return _replay(position, moves)[0]


def unpack_win(position: Position, moves: Iterable[int]) -> tuple[Move, ...]:
    """The same for a line that claims to win, so that no bug in the search can mislead anyone."""
    line, end = _replay(position, moves)
    if not end.is_won:
        raise RuntimeError("the solver's line does not win")
    return line


def _replay(position: Position, moves: Iterable[int]) -> tuple[tuple[Move, ...], Position]:
    """Where one carry starts by undoing the end of another, both moves are left out."""
    line: list[Move] = []
    passed = [position]
    for action in map(unpack_action, moves):
        for move in spell_out(position, action) if action.count > 1 else (action,):
            position = position.after(move)
            if line and position == passed[-2]:
                del line[-1], passed[-1]
            else:
                line.append(move)
                passed.append(position)
    return tuple(line), position


@cache
def _builds(variant: Variant) -> list[list[int]]:
    table = [[0] * codes.FACES for _ in range(codes.FACES)]
    cards = [Card(*face, 0) for face in FACES]
    for card in cards:
        for onto in cards:
            if variant.builds(card, onto):
                table[face_code(card)][face_code(onto)] = 1
    return table


@cache
def _carry_costs(runs_move_whole: bool) -> list[list[int]]:
    def cost(count: int, spare: int) -> int:
        if runs_move_whole:
            return 1
        return carry_cost(count, spare) if 1 <= count <= 2**spare else 0

    counts = range(codes.KING + 1)
    return [[cost(count, spare) for count in counts] for spare in range(codes.MOST_COLUMNS + 1)]
