from dataclasses import replace
from random import Random

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.observation import shows_a_card, until_unseen
from streets_qt.engine.options import Layout
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.solver import Cancel, packing
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.fair import networks
from streets_qt.solver.fair.calibration import calibrated, is_calibrated
from streets_qt.solver.fair.chance import Estimator, assess
from streets_qt.solver.fair.odds_shift import shifted
from streets_qt.solver.fair.plans import plan_within
from tests.cli.commands import LOST
from tests.solver.examples import each_variant, positions_along, wins, with_unseen_cards_shuffled
from tests.solver.weak_player import weak_position
from tests.tables import moves, table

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


@each_variant
def test_calibration_rises_with_the_value_of_rollouts_at_every_stage(variant):
    opening = deal(variant, 1)
    for draws in (0, 30, len(opening.stock) - 1):
        seen = Observation(opening.after_line(moves("d") * draws)).position
        chances = [calibrated(seen, value) for value in (0.05, 0.3, 0.6, 0.9)]
        assert chances == sorted(set(chances))


def test_variant_without_a_network_borrows_one_and_is_rough():
    variant = replace(VARIANTS["maria"], name="house", columns=11)
    assert (is_calibrated(variant), is_calibrated(FORTY_THIEVES)) == (False, IS_COMPILED)
    assert 0 < assess(Observation(deal(variant, 1)), nodes=2000).chance < 1


def test_borrowed_chance_is_shifted_to_how_hard_the_rules_are():
    def chance(columns):
        seen = Observation(deal(house_rules({"columns": columns, "depth": 2}), 1)).position
        return shifted(seen, 0.5, NODES, None)

    assert chance(3) < 0.4 and chance(16) > 0.5
    assert shifted(Observation(deal(STREETS, 1)).position, 0.5, NODES, None) == 0.5


def test_the_fair_plan_gives_nothing_away():
    for stock in range(40, 46):
        seen = Observation(weak_position(STREETS, 1, stock))
        assert Estimator(NODES, None).compare(seen.position, plan_within(seen, NODES)).loss == 0


def test_cancelled_before_it_starts_it_still_gives_a_chance():
    cancel = Cancel()
    cancel.set()
    assert 0 < assess(Observation(deal(STREETS, 1)), cancel=cancel).chance < 1


@each_variant
def test_network_gives_one_answer_for_every_shuffle_of_the_unseen_cards(variant):
    position = positions_along(*wins(variant)[0])[40]
    player = networks.new_player(position, networks.load_layers(variant), 10, 1)
    answers = {player.log_odds()}
    for seed in range(3):
        player.board.shuffle_unseen(Random(seed).getrandbits(60))
        answers.add(player.log_odds())
    packing.load(player.board, deal(variant, 1))
    assert len(answers) == 1 and player.log_odds() not in answers


def test_network_of_another_size_is_refused():
    with pytest.raises(ValueError, match="other features"):
        networks.read_layers(bytes(100))


def test_chance_stays_as_it_is_while_the_stock_goes_round():
    position = deal(VARIANTS["klondike-by-threes"], 4).after_line(moves("d") * 8)
    along = positions_along(position, moves("d") * 10)[::2]
    assert len({assess(Observation(each), plans=1, nodes=2000).chance for each in along}) == 1


def test_with_no_card_left_that_can_be_turned_up_the_chance_is_next_to_none():
    text = "foundations: KC KS KH 9D / 7: (TD) JD / stock: KD QD / pass: 2"
    position = table(text, "klondike").after_line(moves("d w-2"))
    assert 0 < assess(Observation(position), nodes=NODES).chance < 0.01


def test_variant_that_is_dealt_in_rows_borrows_nothing_from_klondike():
    for variant in VARIANTS.values():
        assert networks.has_network(variant) == (variant.layout is Layout.ROWS)


def test_plan_replays_where_a_stock_that_goes_round_also_fills_the_spaces():
    rules = {"decks": 1, "depth": 2, "columns": 7, "face_down": 1, "building": "any-suit"}
    variant = house_rules(rules | {"spaces": "automatic", "passes": "unlimited", "draw": 3})
    position = Observation(deal(variant, 1).after_line(moves("d") * 16)).position
    for _ in range(8):
        plan = Estimator(300, None).plan(position)
        position = Observation(position.after_line(plan)).position
    assert len(position.unknown) < 7
