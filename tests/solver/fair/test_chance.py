from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.cards import ACE
from streets_qt.engine.moves import DRAW
from streets_qt.engine.observation import shows_a_card, until_unseen
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variants import RulesError
from streets_qt.solver import Cancel, packing
from streets_qt.solver.fair import networks
from streets_qt.solver.fair.calibration import Reading, calibrated
from streets_qt.solver.fair.chance import Estimator, assess
from streets_qt.solver.fair.forecasts import forecasts
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.fair.plans import fair_game, plan_within
from streets_qt.solver.winnable_deals import opening_chances
from tests.cli.commands import LOST
from tests.engine.mixes import mixes
from tests.solver.examples import each_variant, positions_along, wins
from tests.solver.weak_player import weak_position
from tests.tables import moves, table, with_unseen_cards_shuffled

NODES = 12_000


@each_variant
def test_best_plans_differ_come_best_first_and_never_depend_on_the_unseen_cards(variant):
    position = positions_along(*wins(variant)[0])[30]
    seen = Observation(position)
    assessment = assess(seen, nodes=NODES)
    assert assessment == assess(Observation(with_unseen_cards_shuffled(position, 1)), nodes=NODES)
    plans, chances = zip(*assessment.plans, strict=True)
    assert plans[0] == plan_within(seen, NODES)
    assert len(set(plans)) == len(plans)
    assert 1 > assessment.chance == chances[0] and chances[-1] > 0
    assert list(chances) == sorted(chances, reverse=True)
    for plan in plans:
        assert until_unseen(position, plan) == plan
        assert shows_a_card(position, position.after_line(plan))


@each_variant
def test_chance_is_higher_on_the_way_to_a_win_than_after_drawing_blindly(variant):
    opening, line = wins(variant)[0]
    good = next(each for each in positions_along(opening, line) if len(each.stock) == 8)
    bad = opening.after_line(moves("d") * (len(opening.stock) - 8))
    high, low = (assess(Observation(each), nodes=NODES).chance for each in (good, bad))
    assert high > low


def test_only_a_replayed_win_and_a_proof_are_certain():
    ending = next(each for each in positions_along(*wins(FORTY_THIEVES)[0]) if not each.stock)
    won, lost = assess(Observation(ending)), assess(Observation(LOST))
    assert (won.chance, lost.chance, lost.plans) == (1, 0, ())
    assert ending.after_line(won.plans[0].moves).is_won


def test_calibration_rises_with_the_quick_players_chance_at_every_stage_under_any_rules():
    for variant in (*VARIANTS.values(), *mixes()):
        seen = deal(variant, 1)
        for unseen in (100, 30, 8, 1):
            readings = (Reading(chance, chance) for chance in (0.02, 0.1, 0.3, 0.6))
            chances = [calibrated(seen, reading, unseen) for reading in readings]
            assert chances == sorted(set(chances)), variant.name


def test_rollouts_that_all_lose_outweigh_a_network_that_sees_no_danger():
    """With one card to come, the search for a win still saves about one such game in ten."""
    for unseen, most in ((60, 0.02), (8, 0.05), (1, 0.15)):
        assert calibrated(deal(FORTY_THIEVES, 1), Reading(0, 0.99), unseen) < most


def test_chance_follows_how_hard_rules_are_that_no_variant_has():
    def chance(columns):
        rules = house_rules({"columns": columns, "depth": 2})
        return fmean(islice(opening_chances(rules, NODES), 3))

    assert chance(3) < 0.05 < chance(9) < chance(16) > 0.9


def test_network_is_told_every_option_that_the_table_does_not_show():
    told = set()
    for variant in mixes():
        for name in OPTIONS.keys() - told:
            for value in OPTIONS[name].values:
                with suppress(RulesError):
                    other = house_rules(variant.options | {name: value})
                    if networks.rule_inputs(other, ACE) != networks.rule_inputs(variant, ACE):
                        told.add(name)
    assert OPTIONS.keys() - told == {"depth", "layout", "face_down", "base", "bases_out"}


def test_luck_is_taken_out_of_a_games_result_and_only_luck():
    opening = deal(VARIANTS["vegas-klondike"], 3)
    made, end = forecasts(opening, 1000)
    plans = list(fair_game(opening, nodes=1000))
    assert end == opening.after_line(move for plan in plans for move in plan)
    assert made[-1].result == end.is_won != made[0].result


def test_mean_chance_over_the_next_card_is_that_of_the_cards_that_may_come():
    position = weak_position(FORTY_THIEVES, 4, stock=60)
    late = next(each for each in positions_along(*wins(FORTY_THIEVES)[0]) if len(each.stock) == 9)
    for each in (position, late):
        estimator, stock = Estimator(NODES, None), each.stock
        cuts = (replace(each, stock=stock[n:] + stock[:n]).after(DRAW) for n in range(len(stock)))
        after = [estimator.static_chance(Observation(cut).position) for cut in cuts]
        mean = estimator.next_static_chance(Observation(each).position, (DRAW,))
        assert mean == pytest.approx(fmean(after), abs=0.15 * (max(after) - min(after)))


def test_the_fair_plan_gives_nothing_away():
    for stock in range(40, 46):
        seen = Observation(weak_position(STREETS, 1, stock))
        loss, _ = Estimator(NODES, None).compare(seen.position, plan_within(seen, NODES))
        assert loss.cost == 0


def test_cancelled_before_it_starts_it_still_gives_a_chance():
    cancel = Cancel()
    cancel.set()
    assert 0 < assess(Observation(deal(STREETS, 1)), cancel=cancel).chance < 1


@each_variant
def test_network_gives_one_answer_for_every_shuffle_of_the_unseen_cards(variant):
    position = positions_along(*wins(variant)[0])[40]
    player = networks.new_player(position, fair_search(position, 10), networks.trained_layers(), 1)

    def answer():
        player.judge()
        return player.chance, player.home

    answers = {answer()}
    for seed in range(3):
        player.board.shuffle_unseen(Random(seed).getrandbits(60), seed)
        answers.add(answer())
    packing.load(player.board, deal(variant, 1))
    assert len(answers) == 1 and answer() not in answers


def test_network_of_another_size_is_refused():
    with pytest.raises(ValueError, match="other features"):
        networks.Layers(bytes(100))


def test_chance_stays_as_it_is_while_the_stock_goes_round():
    position = deal(VARIANTS["klondike-by-threes"], 4).after_line(moves("d") * 8)
    along = positions_along(position, moves("d") * 10)[::2]
    assert len({assess(Observation(each), plans=0, nodes=2000).chance for each in along}) == 1


def test_with_no_card_left_that_can_be_turned_up_the_chance_is_next_to_none():
    text = "foundations: KC KS KH 9D / 7: (TD) JD / stock: KD QD / pass: 2"
    position = table(text, "klondike").after_line(moves("d w-2"))
    assert 0 < assess(Observation(position), nodes=NODES).chance < 0.01


def test_plan_replays_where_a_stock_that_goes_round_also_fills_the_spaces():
    rules = {"decks": 1, "depth": 2, "columns": 7, "face_down": 1, "building": "any-suit"}
    variant = house_rules(rules | {"spaces": "automatic", "passes": "unlimited", "draw": 3})
    position = Observation(deal(variant, 1).after_line(moves("d") * 16)).position
    for _ in range(8):
        plan = Estimator(300, None).plan(position)
        position = Observation(position.after_line(plan)).position
    assert len(position.unknown) < 7
