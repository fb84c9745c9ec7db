"""No position that can be won is ever called lost."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

from streets_qt.engine import FORTY_THIEVES, STREETS, read_position
from streets_qt.engine.moves import HOME
from streets_qt.engine.options import UNLIMITED, Runs
from streets_qt.solver import Budget, Verdict, packing, solve
from streets_qt.solver.budget import Meter
from streets_qt.solver.pruning import dead_ends_are_lost
from streets_qt.solver.search_runner import new_dead_end, run_search, win_search
from streets_qt.solver.weights import Weights
from tests.engine.small_games import (
    MIXES,
    add_a_rule,
    as_position,
    can_be_won,
    each_of,
    hard_tables,
    small_table,
)
from tests.shared_data import shared_rows
from tests.solver.examples import each_variant, positions_along, wins
from tests.tables import moves, table


def is_dead_end(position):
    return new_dead_end(packing.new_board(position), position).is_dead()


class FullSearch:
    """The search that proves losses, set up once for many small games. Those need no kings."""

    def __init__(self, variant):
        self._variant = variant
        self._searches = {}

    def load(self, table):
        position = as_position(self._variant, table)
        if position.variant not in self._searches:
            search = win_search(position, Weights(), capacity=2000)
            search.frontier.moves.complete = True
            self._searches[position.variant] = search, new_dead_end(search.board, position)
        search, dead_end = self._searches[position.variant]
        packing.load(search.board, position)
        return search, dead_end

    def is_dead_end(self, table):
        return self.load(table)[1].is_dead()

    def is_lost(self, table):
        search, _ = self.load(table)
        run_search(search, Meter(Budget(nodes=2000), None))
        return search.is_exhausted()


def won_though(is_called_lost, variant):
    """Among thirty small games that are called lost and that a plain search settles, those won."""

    def is_settled_claim(table):
        return is_called_lost(table) and can_be_won(variant, table) is not None

    claims = hard_tables(variant, random.Random(variant.name), is_settled_claim, how_many=30)
    return [table for table in claims if can_be_won(variant, table)]


@each_of([mix for mix in MIXES if dead_ends_are_lost(mix) and mix.passes != UNLIMITED])
def test_dead_end_is_never_found_where_a_plain_search_wins(variant):
    assert won_though(FullSearch(variant).is_dead_end, variant) == []


@each_of(MIXES)
def test_search_never_runs_out_of_positions_where_a_plain_search_wins(variant):
    assert won_though(FullSearch(variant).is_lost, variant) == []


@each_of(MIXES)
def test_verdict_is_that_of_a_plain_search(variant):
    dice, verdicts = random.Random(variant.name), Counter()
    while min(verdicts[True], verdicts[False]) < 4:
        start = small_table(variant, dice, to_kings=True)
        if (is_won := can_be_won(variant, start)) is not None and verdicts[is_won] < 8:
            verdict = solve(as_position(variant, start), Budget(nodes=20_000)).verdict
            assert verdict is (Verdict.WINNABLE if is_won else Verdict.LOST), start
            verdicts[is_won] += 1


@each_of([mix for mix in MIXES if mix.take_back])
def test_take_backs_that_are_left_out_lose_no_win(variant):
    without = replace(variant, take_back=False)

    def needs_a_take_back(table):
        return can_be_won(without, table, most=30) is False and can_be_won(variant, table, most=80)

    tables = hard_tables(variant, random.Random(variant.name), needs_a_take_back, how_many=25)
    assert not any(map(FullSearch(variant).is_lost, tables))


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
        listed = packing.new_move_list(packing.new_board(position), position).moves()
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
    add_a_rule(monkeypatch)
    assert take_backs(under_new_rule(useless)) and not is_dead_end(under_new_rule(dead))
    dice = random.Random(1)
    tables = (small_table(FORTY_THIEVES, dice, to_kings=True) for _ in range(100))
    lost = as_position(
        FORTY_THIEVES, next(t for t in tables if can_be_won(FORTY_THIEVES, t) is False)
    )
    assert solve(under_new_rule(lost), Budget(nodes=20_000)).verdict is Verdict.UNKNOWN


@each_variant
def test_no_position_on_a_winning_line_is_called_lost(variant):
    positions = [each for win in wins(variant) for each in positions_along(*win)]
    assert len(positions) > 600
    assert not any(map(is_dead_end, positions))
    assert all(
        solve(each, Budget(nodes=500)).verdict is not Verdict.LOST for each in positions[::9]
    )


def test_loss_is_proven_without_a_search_when_the_waste_needs_too_many_columns():
    position = table("waste: AC AC AS AS AH AH AD AD 7C 7C 7S 7S 7H 7H 7D 7D", "forty-thieves")
    all_drawn = position.after_line(moves("d") * len(position.stock))
    assert solve(position, Budget(nodes=1)).verdict is Verdict.UNKNOWN
    assert solve(all_drawn, Budget(nodes=1)).verdict is Verdict.LOST


def test_each_position_from_solvitaire_gets_its_verdict():
    for row in shared_rows("verdicts.jsonl"):
        analysis = solve(read_position(row["position"]), Budget(nodes=1_000_000))
        assert analysis.verdict.value == row["verdict"], row["position"]
