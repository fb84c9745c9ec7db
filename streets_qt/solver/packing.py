"""Converts between the engine's positions and moves and the integers that the search uses."""

from collections.abc import Iterable
from typing import Final

from streets_qt.engine.actions import spell_out
from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Move, column
from streets_qt.engine.position import Cards, Position
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.rules import rules_of

_PILES: Final = (*map(column, range(codes.MOST_COLUMNS)), WASTE, STOCK, HOME)


def _board_piles(position: Position) -> tuple[Cards, ...]:
    unused = [()] * (codes.MOST_COLUMNS - len(position.columns))
    return (*position.columns, *unused, position.waste, position.stock)


def faces(position: Position) -> list[list[int]]:
    """The cards in each of the board's piles."""
    code = rules_of(position).code
    return [[code[card.face] for card in cards] for cards in _board_piles(position)]


def card_codes(position: Position) -> list[list[int]]:
    """The cards in each of the board's piles, with twins told apart."""
    code, piles = rules_of(position).code, _board_piles(position)
    return [[codes.make_card(code[card.face], card.deck) for card in cards] for cards in piles]


def new_board(
    position: Position, *, blind: bool = False, longest_line: int = codes.JOURNAL
) -> Board:
    board = Board(rules_of(position), longest_line)
    board.blind = blind
    load(board, position)
    return board


def load(board: Board, position: Position) -> None:
    """Set a position up on a board that was made for the same variant and base."""
    heights = [sorted(each, reverse=True) for each in position.home_heights]
    pass_number = min(position.pass_number, board.passes - board.is_endless)
    if board.is_endless and not board.blind:
        pass_number = 2  # With every card known, the first pass is like any other.
    board.load(faces(position), position.face_down, heights, pass_number)


def pack_action(position: Position, action: Move) -> int:
    if action == DRAW:
        return codes.DRAW if position.stock else codes.TURN_WASTE
    source, target = action.source, action.target
    face = 0
    if HOME in (source, target):
        face = rules_of(position).code[position.moved_cards(action)[0].face]
    return codes.make_move(_PILES.index(source), _PILES.index(target), action.count, face)


def unpack_action(position: Position, move: int) -> Move:
    source, target = _PILES[codes.move_source(move)], _PILES[codes.move_target(move)]
    if STOCK in (source, target):
        return DRAW
    face = rules_of(position).faces[codes.move_face(move)] if source == HOME else None
    return Move(source, target, codes.move_count(move), face)


def unpack_line(position: Position, moves: Iterable[int]) -> tuple[Move, ...]:
    """Spell out the search's moves, replaying each under the engine's rules."""
    return _replay(position, moves)[0]


def unpack_win(position: Position, moves: Iterable[int]) -> tuple[Move, ...]:
    """Spell out a win, and check it, so that no bug in the search can mislead anyone."""
    line, end = _replay(position, moves)
    if not end.is_won:
        raise RuntimeError("the solver's line does not win")
    return line


def _replay(position: Position, moves: Iterable[int]) -> tuple[tuple[Move, ...], Position]:
    """Where one carry starts by undoing the end of another, both moves are left out."""
    line: list[Move] = []
    passed = [position]
    for packed in moves:
        action = unpack_action(position, packed)
        for move in spell_out(position, action) if action.count > 1 else (action,):
            position = position.after(move)
            if line and position == passed[-2]:
                del line[-1], passed[-1]
            else:
                line.append(move)
                passed.append(position)
    return tuple(line), position
