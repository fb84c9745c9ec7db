"""No position that can be won is ever called lost."""

from dataclasses import replace
from functools import partial
from itertools import chain

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, deal, read_position, write_position
from streets_qt.engine.cards import KING
from streets_qt.engine.moves import HOME
from streets_qt.engine.options import Runs, Spaces
from streets_qt.solver import Budget, Verdict, packing, pruning, solve
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.dead_end import DeadEnd
from streets_qt.solver.core.deadlock import Deadlock
from streets_qt.solver.core.depth_first import DepthFirstSearch
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.core.novelty import Novelty
from streets_qt.solver.core.search import WinSearch
from streets_qt.solver.rules import rules_of
from streets_qt.solver.searches import depth_first_search
from streets_qt.solver.weights import Weights, prices
from tests.engine.mixes import add_a_rule, each_share, small_mixes
from tests.engine.small_games import as_position, can_be_won, gets_further, reach, small_tables
from tests.shared_data import shared_rows
from tests.solver.examples import changed, each_variant, positions_along, wins
from tests.tables import moves, table

_PRICES = prices(Weights(), FORTY_THIEVES)


def is_dead_end(position):
    return DeadEnd(packing.new_board(position)).is_dead()


def is_deadlock(board):
    deadlock = Deadlock(board)
    deadlock.begin()
    return deadlock.is_dead()


def cards_in_columns(board):
    return sum(board.height[: board.columns])


def fewest_in_columns(tables):
    return min(sum(len(cards) for _, cards in each.columns) for each in tables)


def as_they_are(rules):
    return rules


def loaded_boards(variant, tables, fault):
    """Each small table with a board that it is set up on. `fault` changes its rules."""
    board = None
    for start in tables:
        position = as_position(variant, start)
        board = board or Board(fault(rules_of(position)), 4 * codes.JOURNAL)
        packing.load(board, position)
        yield start, board


def without_counts(fault):
    """A dead end or a deadlock stops a search that could still make progress, though no win."""
    return lambda rules: fault(changed(rules, prunes_dead_ends=False, prunes_deadlocks=False))


def progress_on(board):
    """The `Table.progress` of a board. A stock that can wait is left out of it."""
    if board.rules.prunes_stock:
        return (-cards_in_columns(board),)
    homes = (sorted(each[: board.copies]) for each in board.foundation[: board.suits])
    return (*chain(*homes), -board.height[codes.STOCK] - board.height[codes.WASTE])


def is_refuted(board, variant, start, progress):
    """Whether a plain search gets further than a search whose positions had this progress."""
    tables = reach(variant, start)[0]
    if board.rules.prunes_stock:
        return fewest_in_columns(tables) < -max(progress)[0]
    return gets_further(tables, progress)


def proofs_by_search(variant, how_many, fault=as_they_are):
    """Each table where the search runs out of positions, and whether a plain one gets further."""

    search, tables = None, small_tables(variant, how_many, cards=16)
    for start, board in loaded_boards(variant, tables, without_counts(fault)):
        search = search or WinSearch(Evaluation(board, _PRICES), Novelty(board, 0, 0, 0), 300)
        search.frontier.moves.complete = True
        board.lift_safe_cards()
        search.begin()
        search.run(10**6)
        if search.is_exhausted():
            tree, progress = search.frontier.tree, set()
            for node in range(tree.size):
                tree.restore(node)
                progress.add(progress_on(board))
            yield start, is_refuted(board, variant, start, progress)


def proofs_by_depth_first(variant, how_many, fault=as_they_are):
    tables = small_tables(variant, how_many, cards=18, stock=5)
    for start, board in loaded_boards(variant, tables, without_counts(fault)):
        search = DepthFirstSearch(board, 100)
        progress = {progress_on(board)}
        while not search.is_over():
            search.run(search.positions + 1)
            progress.add(progress_on(board))
        if search.is_exhausted():
            yield start, is_refuted(board, variant, start, progress)


def proofs_by_dead_end(variant, how_many, fault=as_they_are):
    """Each table that is called a dead end, and whether a plain search clears its waste."""
    tables = small_tables(variant, how_many, cards=14, waste=(10, 30))
    for start, board in loaded_boards(variant, tables, fault):
        if DeadEnd(board).is_dead():
            yield start, any(len(each.waste) <= 1 for each in reach(variant, start)[0])


def proofs_by_deadlock(variant, how_many, fault=as_they_are):
    """Each table that is called a deadlock, and whether a plain search sorts its columns."""

    def is_sorted(table):
        position = as_position(variant, table)
        return all(
            position.run_length(slot) == len(cards)
            and (variant.spaces is not Spaces.KINGS or cards[0].rank == KING)
            for slot, cards in enumerate(position.columns)
            if cards
        )

    tables = small_tables(variant, how_many, cards=14, to_kings=True, stock=2)
    for start, board in loaded_boards(variant, tables, fault):
        if is_deadlock(board):
            yield start, any(map(is_sorted, reach(variant, start)[0]))


def proofs_by_an_easier_game(variant, how_many, fault=as_they_are):
    """Each table whose easier game runs out of positions, and whether the real one gets further."""
    for start in small_tables(variant, how_many, cards=20, stock=9):
        for easier, closed in pruning.easier_games(as_position(variant, start)):
            board = Board(without_counts(fault)(rules_of(easier)), 4 * codes.JOURNAL)
            packing.load(board, easier)
            board.closed = closed
            search, left = DepthFirstSearch(board, 100), {cards_in_columns(board)}
            while not search.is_over():
                search.run(search.positions + 1)
                left.add(cards_in_columns(board))
            if search.is_exhausted():
                yield start, fewest_in_columns(reach(variant, start)[0]) < min(left)


CHECKS = {
    "all rules": (proofs_by_search, 120, {}),
    "skipped draws": (proofs_by_search, 100, {"passes": ("unlimited",)}),
    "take-backs": (
        proofs_by_search,
        100,
        {"where": pruning.take_backs_can_wait, "take_back": (True,)},
    ),
    "depth first": (proofs_by_depth_first, 100, {}),
    "shuffles": (
        proofs_by_depth_first,
        150,
        {"where": pruning.shuffles_can_wait, "runs": ("all",)},
    ),
    "a stock that waits": (
        proofs_by_depth_first,
        150,
        {"where": pruning.stock_can_wait, "passes": ("unlimited",), "draw": (1,)},
    ),
    "easier games": (
        proofs_by_an_easier_game,
        30,
        {"where": pruning.take_backs_can_wait, "draw": (2, 3)},
    ),
    "deadlocks": (proofs_by_deadlock, 100, {"where": pruning.deadlocks_are_lost}),
    "dead ends": (proofs_by_dead_end, 300, {"where": pruning.dead_ends_are_lost}),
}
"""How proofs are made, of how many tables for each mix, and what the mixes have in common."""


@each_share
@pytest.mark.parametrize("check", CHECKS)
def test_plain_search_refutes_no_proof(check, share):
    proofs, how_many, common = CHECKS[check]
    made = [(mix, *each) for mix in small_mixes(**common)[share] for each in proofs(mix, how_many)]
    assert len(made) > 30
    assert [(mix.name, start) for mix, start, refuted in made if refuted] == []


def with_rules(**changes):
    return lambda rules: changed(rules, **changes)


def lifting_a_rank_too_soon(rules):
    heights = [[max(height - 1, 0) for height in row] for row in rules.safe_height]
    return changed(rules, safe_height=heights)


_OWN_SUIT = range(codes.SUITS)
FAULTS = {
    "draws skipped at automatic spaces": (
        "skipped draws",
        {"spaces": "automatic"},
        with_rules(skips_draws=True),
    ),
    "a stock by threes waits": (
        "skipped draws",
        {"draw": 3},
        with_rules(prunes_stock=True),
    ),
    "the stock waits for hosts of one suit": (
        "a stock that waits",
        {"building": "other-colour"},
        with_rules(host_aces=[1 << codes.make_face(suit, 1) for suit in _OWN_SUIT]),
    ),
    "shuffles wait though hosts differ": (
        "depth first",
        {"building": "other-suit", "runs": "all"},
        with_rules(prunes_shuffles=True),
    ),
    "draws of three turn two": ("depth first", {"draw": 3}, with_rules(draw=2)),
    "take-backs wait for an ace that wraps": (
        "all rules",
        {"take_back": True, "wrap": True},
        with_rules(prunes_take_backs=True),
    ),
    "no take-backs": ("take-backs", {}, with_rules(takes_back=False)),
    "lifts a rank too soon": ("all rules", {}, lifting_a_rank_too_soon),
    "only short runs move": ("all rules", {"runs": "all"}, with_rules(longest_move=2)),
    "one pass too few": ("all rules", {"passes": 3}, with_rules(passes=2)),
    "an easier game has one pass": ("easier games", {}, with_rules(passes=1, is_endless=False)),
    "deadlocks for want of a host of one suit": (
        "deadlocks",
        {},
        with_rules(groups=_OWN_SUIT, guest_groups=_OWN_SUIT),
    ),
    "deadlocks for want of a king": ("deadlocks", {}, with_rules(spaces=codes.ONLY_KINGS)),
    "hosts of one suit": ("dead ends", {}, with_rules(groups=_OWN_SUIT, guests=_OWN_SUIT)),
    "no hosts at home": ("dead ends", {"take_back": True}, with_rules(takes_back=False)),
}
"""Each shortcut that loses wins, with the check that must notice, and the options it needs."""


@pytest.mark.parametrize("name", FAULTS)
def test_plain_search_refutes_a_shortcut_that_loses_wins(name):
    check, needed, fault = FAULTS[name]
    proofs, how_many, common = CHECKS[check]
    mixes = (mix for mix in small_mixes(**common) if needed.items() <= mix.options.items())
    assert any(refuted for mix in mixes for _, refuted in proofs(mix, how_many, fault))


@each_share
def test_verdict_is_that_of_a_plain_search(share):
    for mix in small_mixes()[share]:
        tables = {can_be_won(mix, each, 60): each for each in small_tables(mix, 12, to_kings=True)}
        for is_won, verdict in ((True, Verdict.WINNABLE), (False, Verdict.LOST)):
            if start := tables.get(is_won):
                analysis = solve(as_position(mix, start), Budget(nodes=20_000))
                assert analysis.verdict is verdict, (mix.name, start)


def test_position_with_no_move_is_lost_though_runs_that_wrap_move_whole():
    position = read_position("""
        variant: house
        rules: decks=1 columns=2 wrap=true runs=all
        foundations: TC TS KH KD
        stock:
        waste:
        1: JC QC KS
        2: JS QS KC
    """)
    assert position.legal_moves() == ()
    assert solve(position, Budget(nodes=100)).verdict is Verdict.LOST


def test_player_may_stop_at_a_card_with_no_place_and_empty_a_column_for_it():
    position = read_position("""
        variant: house
        rules: decks=1 columns=2 depth=3 spaces=automatic passes=unlimited
        pass: 2
        foundations: QC JS TH JD
        stock: KH
        waste: KS
        1: QS JH QH KD
        2: QD KC
    """)
    assert position.after_line(moves("2-f d 2-f w-2 1-f 1-2 1-f 1-f w-1 1-f 2-f 2-f")).is_won
    assert solve(position, Budget(nodes=20_000)).verdict is Verdict.WINNABLE


def test_two_cards_come_back_to_host_a_whole_run_whose_top_card_has_no_use_for_them():
    text = "foundations: 8C 8C 8S 8S KH 6H KD JD / 1: 7H 9S 8H / 2: JC / 3: QS"
    position = table(text, rest="1")
    variant = replace(STREETS, columns=3, runs=Runs.ALL)
    position = replace(position, variant=variant, columns=position.columns[:3], face_down=(0,) * 3)
    analysis = solve(position, Budget(nodes=20_000))
    assert analysis.moves[:3] == moves("JD-3 TD-2 1-2x2")


def test_pruning_stands_aside_for_a_rule_that_its_argument_does_not_cover(monkeypatch):
    def take_backs(position):
        listed = MoveList(packing.new_board(position)).moves()
        return [
            move
            for move in map(partial(packing.unpack_action, position), listed)
            if move.source == HOME
        ]

    def under_new_rule(position):
        return replace(position, variant=replace(position.variant, name="with-a-new-rule"))

    useless = table("foundations: 5H / 1: KC")
    dead = table("waste: AC AC AS AS AH AH AD AD 7C 7C 7S 7S 7H 7H 7D 7D", "forty-thieves")
    dead = dead.after_line(moves("d") * len(dead.stock))
    assert is_dead_end(dead) and not take_backs(useless)
    assert pruning.draws_can_be_skipped(VARIANTS["unlimited"])
    add_a_rule(monkeypatch)
    assert take_backs(under_new_rule(useless)) and not is_dead_end(under_new_rule(dead))
    assert not pruning.draws_can_be_skipped(VARIANTS["unlimited"])
    narrow = replace(FORTY_THIEVES, columns=2)
    tables = small_tables(narrow, 100, to_kings=True)
    lost = as_position(narrow, next(t for t in tables if can_be_won(narrow, t) is False))
    assert solve(under_new_rule(lost), Budget(nodes=20_000)).verdict is Verdict.UNKNOWN


@each_variant
def test_no_position_on_a_winning_line_is_called_lost(variant):
    positions = [each for win in wins(variant) for each in positions_along(*win)]
    assert len(positions) > 600
    assert not any(map(is_dead_end, positions))
    assert all(
        solve(each, Budget(nodes=500)).verdict is not Verdict.LOST for each in positions[::9]
    )


@pytest.mark.parametrize(
    "name", ["klondike", "klondike-by-threes", "chinaman", "eastcliff", "beleaguered-castle"]
)
def test_no_position_on_a_classic_winning_line_is_lost_in_any_easier_game(name):
    openings = (deal(VARIANTS[name], number) for number in range(1, 9))
    lines = ((each, solve(each, Budget(nodes=30_000)).moves) for each in openings)
    positions = [each for win in lines if win[1] for each in positions_along(*win)[::9]]
    assert len(positions) > 40
    for position in positions:
        for game, closed in ((position, codes.ALL_CLOSED), *pruning.easier_games(position)):
            search = depth_first_search(game, 5000, closed)
            search.run(5000)
            assert not search.is_exhausted(), write_position(position)


def test_card_that_covers_its_hosts_and_a_lower_card_of_its_suit_is_a_deadlock():
    def with_last_column(cards):
        return packing.new_board(table(f"7: {cards}", "klondike"))

    assert is_deadlock(with_last_column("(9S) (9C) (2H) 8H"))
    assert not is_deadlock(with_last_column("(9S) (9D) (2H) 8H"))
    assert not is_deadlock(with_last_column("(9S) (9C) (2D) 8H"))


def test_search_that_meets_mostly_deadlocks_does_not_fill_up_with_them():
    position = deal(VARIANTS["klondike-by-threes"], 901_183)
    assert solve(position, Budget(nodes=1_000_000)).verdict is not Verdict.UNKNOWN


def test_easier_game_proves_at_once_what_the_real_one_cannot():
    position = deal(VARIANTS["klondike-by-threes"], 10**12 + 696)
    search = depth_first_search(position, 10**6)
    search.run(10**6)
    assert not search.is_over()
    assert solve(position, Budget(nodes=200_000)).verdict is Verdict.LOST


@pytest.mark.slow
def test_no_klondike_verdict_differs_from_solvitaires():
    rows = [row for row in shared_rows("classic-verdicts.jsonl") if row["verdict"] != "unknown"]
    assert len(rows) > 150
    for row in rows:
        analysis = solve(deal(VARIANTS[row["variant"]], row["deal"]), Budget(nodes=2_000_000))
        assert analysis.verdict.value == row["verdict"], row


def test_loss_is_proven_without_a_search_when_the_waste_needs_too_many_columns():
    position = table("waste: AC AC AS AS AH AH AD AD 7C 7C 7S 7S 7H 7H 7D 7D", "forty-thieves")
    all_drawn = position.after_line(moves("d") * len(position.stock))
    assert solve(position, Budget(nodes=1)).verdict is Verdict.UNKNOWN
    assert solve(all_drawn, Budget(nodes=1)).verdict is Verdict.LOST


def test_each_position_from_solvitaire_gets_its_verdict():
    for row in shared_rows("verdicts.jsonl"):
        analysis = solve(read_position(row["position"]), Budget(nodes=1_000_000))
        assert analysis.verdict.value == row["verdict"], row["position"]
