"""The solver's board against the engine. Take-backs, which it prunes, are in test_proofs."""

import random
from functools import partial
from itertools import product

import pytest

from streets_qt.engine import VARIANTS, Move, deal, read_position
from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.options import UNLIMITED, Runs
from streets_qt.solver import Budget, packing, solve
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.line_editor import Editor, Script
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.pruning import draws_can_be_skipped
from streets_qt.solver.rules import rules_of
from tests.engine.mixes import each_share, mixes, small_mixes
from tests.engine.small_games import as_position, moves, small_tables
from tests.solver.examples import changed, each_variant, positions_along, wins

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
    move_list = MoveList(board)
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
        listed = MoveList(packing.new_board(position)).moves()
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


def key(board, position=None):
    if position:
        packing.load(board, position)
    board.update_key()
    return board.key_a, board.key_b


def board_with_single_draws(position):
    return Board(changed(rules_of(position), skips_draws=False))


def keys_after_listed_moves(board, position):
    """Carried runs and take-backs are left out, and so is a move that changes nothing."""
    start, reached = key(board, position), set()
    for move in MoveList(board).moves():
        action = packing.unpack_action(position, move)
        if action.source != HOME and position.refusal(action) is None:
            board.play(move)
            reached.add(key(board))
            board.rewind(0)
    return reached - {start}


def keys_after_legal_moves(board, position):
    following = (position.after(move) for move in position.legal_moves() if move.source != HOME)
    return {key(board, each) for each in following} - {key(board, position)}


@each_share
def test_solver_lists_every_legal_move_of_a_dealt_game(share):
    for mix in mixes()[share]:
        dice, position = random.Random(mix.name), deal(mix, 1)
        board = board_with_single_draws(position)
        for _ in range(3):
            expected = keys_after_legal_moves(board, position)
            assert keys_after_listed_moves(board, position) == expected, mix.name
            for _ in range(10):
                if legal := position.legal_moves():
                    position = position.after(dice.choice(legal))


@each_share
def test_engine_and_solver_reach_and_tell_apart_the_tables_that_plain_rules_do(share):
    for mix in small_mixes()[share]:
        board = None
        for start in small_tables(mix, 10, cards=12):
            start = start._replace(pass_number=2) if mix.passes == UNLIMITED else start
            position = as_position(mix, start)
            board = board or board_with_single_draws(position)
            following = {after for _, after in moves(mix, start)} | {start}
            expected = {key(board, as_position(mix, each)) for each in following}
            assert len(expected) == len(following), (mix.name, start)
            reached = {key(board, position.after(move)) for move in position.legal_moves()}
            assert reached | {key(board, position)} == expected, (mix.name, start)
            listed = keys_after_listed_moves(board, position)
            assert listed == keys_after_legal_moves(board, position), (mix.name, start)
            if start.pass_number < mix.passes < UNLIMITED:
                later = as_position(mix, start._replace(pass_number=start.pass_number + 1))
                assert key(board, later) != key(board, position)


@each_share
def test_reaches_play_just_the_cards_that_draws_bring_up(share):
    """A safe card ends the list, so here none is. Each reach has the fewest passes that it can."""
    reached = 0
    for mix in small_mixes(draws_can_be_skipped)[share]:
        for start in small_tables(mix, 6, cards=16, stock=6):
            position = as_position(mix, start)
            never = [[codes.RANKS] * codes.SUITS] * codes.FACES
            board = Board(changed(rules_of(position), safe_height=never))
            board.skips_every_draw = True
            packing.load(board, position)
            ours = set()
            for move in filter(codes.is_reach, MoveList(board).moves()):
                packing.load(board, position)
                line = packing.unpack_line(position, board.spell_out(move))
                ours.add(outline(position.after_line(line)))
                spelled_out = key(board)
                packing.load(board, position)
                board.play_and_lift(move)
                assert key(board) == spelled_out
            assert ours == plays_from_the_waste(position), (mix.name, start)
            reached += len(ours)
    assert reached > 100


def plays_from_the_waste(position):
    heights, following = set(), set()
    for _ in range(2 * len(position.stock + position.waste) + 1):
        if len(position.waste) not in heights:
            heights.add(len(position.waste))
            plays = (move for move in position.legal_moves() if move.source == WASTE)
            following.update(outline(position.after(move)) for move in plays)
        position = position.after(DRAW) if position.can_draw else position
    return following


def test_key_that_ignores_shuffles_tells_apart_every_pass_and_foundation():
    opening = deal(VARIANTS["casino-klondike"], 1)
    board, keys = packing.new_board(opening), set()
    board.ignores_shuffles = True
    for pass_number, *heights in product((1, 2, 3), *[range(4)] * 4):
        board.load(packing.faces(opening), opening.face_down, list(zip(heights)), pass_number)
        keys.add(key(board))
    assert len(keys) == 3 * 4**4


def wrapping_clubs(rules, *columns):
    piles = "".join(f"{number}: {cards}\n" for number, cards in enumerate(columns, 1))
    return read_position(
        f"variant: house\nrules: columns={len(columns)} wrap=true {rules}\n"
        f"foundations: KS KS KH KH KD KD\nstock:\nwaste:\n{piles}"
    )


QUEEN_TO_TWO = "QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"


@pytest.mark.parametrize("runs", ["all", "same-suit"])
def test_run_that_wraps_moves_whole_however_long_it_is(runs):
    position = wrapping_clubs(f"runs={runs}", f"AC {QUEEN_TO_TWO} AC KC {QUEEN_TO_TWO}", "KC")
    board, move = packing.new_board(position), Move.parse("1-2x24")
    assert key(board, position.after(move)) in keys_after_listed_moves(board, position)
    assert position.after_line(solve(position, Budget(nodes=5000)).moves).is_won


def test_edited_line_never_lays_a_run_of_thirteen_on_its_own_last_card():
    def script(position):
        return Script(MoveList(packing.new_board(position)), packing.card_codes(position), 5000)

    before = wrapping_clubs("runs=all", f"AC {QUEEN_TO_TWO} AC KC", "KC", QUEEN_TO_TWO)
    steps = script(before).transcribe([packing.pack_action(before, Move.parse("1-2x13"))])
    with_host_covered = script(before.after(Move.parse("3-2x11")))
    with_host_covered.end_here()
    editor = Editor(with_host_covered)
    assert editor.adopt(steps) and editor.moves() == []
