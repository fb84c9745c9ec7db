from itertools import groupby, islice

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import lifts_safely
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Cancel, fair_plan
from streets_qt.solver.fair.plans import fair_game, plan_within
from tests.solver.examples import (
    VARIANTS_AND_SETTINGS,
    each_variant,
    follow_hint,
    positions_along,
    wins,
)
from tests.tables import moves, table, with_unseen_cards_shuffled

NODES = 3000


@each_variant
def test_order_of_the_unseen_cards_never_changes_the_plan(variant):
    for seed, position in enumerate(positions_along(*wins(variant)[0])[:100:25]):
        shuffled = with_unseen_cards_shuffled(position, seed)
        assert shuffled != position or seed
        assert fair_plan(Observation(shuffled)) == fair_plan(Observation(position))


@each_variant
def test_plan_ends_at_the_first_card_that_it_shows(variant):
    position = deal(variant, 1)
    for plan in islice(fair_game(position, nodes=NODES), 30):
        *before, after = (len(unseen_cards(each)) for each in positions_along(position, plan))
        assert set(before) == {after + 1}
        position = position.after_line(plan)


@pytest.mark.parametrize(("variant", "setting"), VARIANTS_AND_SETTINGS)
def test_following_fair_hints_comes_to_an_end_without_a_circle(variant, setting):
    game, plan, met = Game.begin(deal(variant, 2), setting), (), set()
    while not game.position.is_won and (
        plan := plan or plan_within(Observation(game.position), NODES)
    ):
        assert game.position not in met
        met.add(game.position)
        game, plan = follow_hint(game, plan, setting)
    assert not game.position.can_draw or variant.passes == UNLIMITED


def test_fair_hints_hold_no_ace_down_in_the_middle_of_a_carried_run():
    game, plan = Game.begin(deal(FORTY_THIEVES, 9), AutoLift.SAFE), ()
    while game.moves_made < 60:
        game, plan = follow_hint(game, plan or fair_plan(Observation(game.position)), AutoLift.SAFE)
        assert not game.held


def test_plan_does_not_end_on_a_lift_that_the_next_would_take_back():
    position, lifted, late_plans = Game.begin(deal(STREETS, 6), AutoLift.ALL).position, set(), 0
    for plan in fair_game(position, nodes=1500):
        assert not lifted & {move.face for move in plan if move.source == HOME}
        if not position.can_draw:
            steps = zip(positions_along(position, plan), plan, strict=False)
            lifted = {each.moved_cards(move)[0].face for each, move in steps if move.target == HOME}
            late_plans += 1
        position = position.after_line(plan)
    assert late_plans


def test_fair_hints_win_many_games_of_streets():
    def is_won(position):
        plans = fair_game(position, nodes=NODES)
        return position.after_line(move for plan in plans for move in plan).is_won

    assert sum(is_won(deal(STREETS, number)) for number in range(1, 7)) >= 2


def test_with_every_card_seen_the_plan_is_a_win():
    position = next(each for each in positions_along(*wins(FORTY_THIEVES)[0]) if not each.stock)
    assert position.after_line(fair_plan(Observation(position))).is_won


def test_with_nothing_else_to_do_the_plan_is_to_draw():
    columns = "1: KC / 2: KC / 3: KS / 4: KS / 5: KH / 6: KH / 7: KD / 8: KD / 9: 5C / 10: 5S"
    assert fair_plan(Observation(table(columns))) == moves("d")


def test_cancelled_game_has_no_plans():
    cancel = Cancel()
    cancel.set()
    assert list(fair_game(deal(STREETS, 1), cancel=cancel)) == []


KLONDIKES = pytest.mark.parametrize("name", ["klondike", "klondike-by-threes"])


@KLONDIKES
def test_plan_in_a_stock_that_goes_round_is_the_same_however_the_hidden_cards_lie(name):
    for position in positions_along(*wins(VARIANTS[name], 1)[0])[:60:12]:
        plans = {
            plan_within(Observation(with_unseen_cards_shuffled(position, seed)), 500)
            for seed in range(2)
        }
        assert len(plans) == 1


@KLONDIKES
def test_fair_hints_win_games_of_klondike_and_never_come_back_to_a_table(name):
    ends = []
    for number in range(1, 9):
        position = deal(VARIANTS[name], number)
        tables = [(position.columns, position.foundations)]
        for plan in fair_game(position, nodes=500):
            position = position.after_line(plan)
            tables.append((position.columns, position.foundations))
        assert len(set(tables)) == len(list(groupby(tables)))
        ends.append(position)
    assert 2 <= sum(end.is_won for end in ends) < len(ends)


def test_while_draws_are_free_a_plan_that_turns_up_no_card_makes_only_safe_lifts():
    position, passed_over = deal(VARIANTS["klondike"], 3), 0
    while position.stock:
        plan = plan_within(Observation(position), 500)
        *along, last, position = positions_along(position, plan)
        if plan[-1] == DRAW:
            assert all(map(lifts_safely, along, plan))
            passed_over += any(move.source == WASTE for move in last.legal_moves())
    assert passed_over
