"""The solver's board against the engine. Take-backs, which it prunes, are in test_proofs."""

import random
from functools import partial

from streets_qt.engine import Move
from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.moves import HOME
from streets_qt.engine.options import UNLIMITED, Runs
from streets_qt.solver import packing
from tests.engine.small_games import MIXES, as_position, each_of, moves, small_table
from tests.solver.examples import each_variant, positions_along, wins

DEPTH = 3


def outline(position):
    """A position without the order of its columns, or which twin is which."""
    *columns, waste, stock = map(tuple, packing.faces(position))
    pairs = zip(columns, position.face_down, strict=False)
    return tuple(sorted(pairs)), waste, stock, position.pass_number


def engine_count(position):
    met, edge = {outline(position)}, [position]
    for _ in range(DEPTH):
        following = (
            each.after(move) for each in edge for move in each.legal_moves() if move.source != HOME
        )
        new = {outline(each): each for each in following}
        edge = [each for key, each in new.items() if key not in met]
        met |= set(new)
    return len(met)


def solver_count(position):
    board = packing.new_board(position)
    move_list = packing.new_move_list(board, position)
    met = set()

    def visit(depth):
        board.update_key()
        met.add((board.key_a, board.key_b))
        for move in move_list.moves() if depth < DEPTH else ():
            action = packing.unpack_action(position, move)
            is_carried = position.variant.runs is Runs.NONE and action.count > 1
            if action.source != HOME and not is_carried:
                board.play(move)
                visit(depth + 1)
                board.rewind(depth)

    visit(0)
    return len(met)


@each_variant
def test_engine_and_solver_reach_as_many_positions(variant):
    for position in positions_along(*wins(variant)[0])[::70]:
        assert solver_count(position) == engine_count(position)


@each_variant
def test_solver_carries_exactly_the_runs_that_a_player_can(variant):
    carried = 0
    for position in positions_along(*wins(variant)[0])[::5]:
        listed = packing.new_move_list(packing.new_board(position), position).moves()
        ours = {
            move for move in map(partial(packing.unpack_action, position), listed) if move.count > 1
        }
        empties = [pile for pile in position.column_piles if not position.cards(pile)]
        carries = (
            Move(source, target, count)
            for source in position.column_piles
            for target in set(position.column_piles) - set(empties[1:])
            for count in range(2, position.run_length(source.slot) + 1)
            if position.cards(target) or count < len(position.cards(source))
        )
        assert ours == {carry for carry in carries if carry_refusal(position, carry) is None}
        carried += len(ours)
    assert carried


@each_of([mix for mix in MIXES if not mix.take_back])
def test_solver_reaches_and_tells_apart_the_tables_that_plain_rules_do(variant):
    def key(table=None):
        if table:
            packing.load(board, as_position(variant, table))
        board.update_key()
        return board.key_a, board.key_b

    dice = random.Random(variant.name)
    seen_stock = {"pass_number": 2} if variant.passes == UNLIMITED else {}
    for start in (small_table(variant, dice)._replace(**seen_stock) for _ in range(40)):
        position = as_position(variant, start)
        board = packing.new_board(position)
        following = {after for _, after in moves(variant, start)} - {start}
        expected = set(map(key, following))
        assert len(expected) == len(following)
        if start.pass_number < variant.passes < UNLIMITED:
            assert key(start._replace(pass_number=start.pass_number + 1)) != key(start)
        key(start)
        reached = set()
        for move in packing.new_move_list(board, position).moves():
            if variant.runs is not Runs.NONE or packing.unpack_action(position, move).count == 1:
                board.play(move)
                reached.add(key())
                board.rewind(0)
        assert reached - {key()} == expected, start


@each_of(MIXES)
def test_engine_reaches_the_tables_that_plain_rules_do(variant):
    dice = random.Random(variant.name)
    for start in (small_table(variant, dice) for _ in range(20)):
        position = as_position(variant, start)
        plain = (as_position(variant, after) for _, after in moves(variant, start))
        ours = map(position.after, position.legal_moves())
        assert {outline(each)[:3] for each in ours} - {outline(position)[:3]} == (
            {outline(each)[:3] for each in plain} - {outline(position)[:3]}
        ), start
