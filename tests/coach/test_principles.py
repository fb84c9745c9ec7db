from dataclasses import replace

import pytest

from streets_qt.coach.claims import Plan
from streets_qt.coach.other_plans import parting_of
from streets_qt.coach.principles import advantage, case_for, scores
from streets_qt.coach.puzzles import all_lessons, all_puzzles
from streets_qt.engine import FORTY_THIEVES, Observation
from streets_qt.engine.skill import Principle
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variants import KLONDIKE
from tests.benchmarks.principles import principled_game
from tests.coach import reader
from tests.coach.test_reasons import FULL_COLUMNS
from tests.solver.weak_player import weak_game
from tests.tables import moves, table


def ends(position, *lines):
    return [Plan(Observation(position).position, moves(line)).end for line in lines]


def test_the_case_of_every_lesson_and_puzzle_is_its_principles_and_is_true():
    for problem in (*all_lessons(), *all_puzzles()):
        seen = Observation(problem.position).position
        lines = problem.solution, problem.trap
        case = case_for(*(Plan(seen, line).end for line in lines))
        assert case.principle is problem.principle, problem.text
        read_ends = (reader.Followed(seen, line).end for line in lines)
        maxim, words = map(str, case.claims("The solution"))
        assert reader.read_case(maxim, words, seen, *read_ends)[1], (words, problem.text)


def test_no_principle_is_cited_for_a_plan_that_they_would_turn_down_all_told():
    keeping, filling = ends(table(f"{FULL_COLUMNS} / waste: 9H"), "d", "w-1 d")
    assert case_for(keeping, filling).principle is Principle.EMPTY_COLUMN
    assert advantage(filling, keeping).principle is Principle.WASTE
    assert case_for(filling, keeping) is None
    assert (case_for(keeping, keeping), advantage(keeping, keeping)) == (None, None)


def test_a_low_card_in_the_waste_weighs_more_than_a_high_one():
    low, high = (Observation(table(f"waste: {card}")).position for card in ("2H", "QH"))
    assert scores(low)[Principle.WASTE] < scores(high)[Principle.WASTE] < 0


def test_an_empty_column_counts_only_while_a_card_could_use_it():
    def points(position, **rules):
        return scores(replace(position, variant=house_rules(rules)))[Principle.EMPTY_COLUMN]

    kings_placed = table(FULL_COLUMNS.replace("5D", "KC"))
    assert points(kings_placed, spaces="any") > 0 == points(kings_placed, spaces="kings")
    assert points(table(FULL_COLUMNS), spaces="kings") > 0


def test_the_longer_hidden_pile_is_turned_up_first():
    position = table("1: 7S / 2: (KS) 6H / 4: (KC) (QC) (JC) 6D", "klondike")
    case = case_for(*ends(position, "4-1", "2-1"))
    assert str(case.claims("This plan")[1]) == (
        "This plan turns up a card in column 4, which hides 3, and not in one that hides 1."
    )


def test_other_plans_are_shown_from_where_they_part_each_with_what_it_gains():
    position = table(f"{FULL_COLUMNS} / 2: 5D AS / waste: 9H")
    start, (first, second) = parting_of(position, [moves("2-f d"), moves("2-f w-1 d")])
    assert (start, first.moves, second.moves) == (
        "All begin with: A♠ home.",
        "Draw.",
        "9♥ to a space, draw.",
    )
    assert first.gain == "This plan leaves column 1 empty, ready for any card."
    assert second.gain == "This plan gets the 9♥ off the waste."


@pytest.mark.slow
@pytest.mark.parametrize("variant", [FORTY_THIEVES, KLONDIKE], ids=lambda each: each.name)
def test_a_player_who_knows_only_the_principles_gets_more_cards_home_than_the_weak_one(variant):
    deals = range(1, 13)
    principled = sum(principled_game(variant, number).cards_home for number in deals)
    assert principled > 1.15 * sum(weak_game(variant, n).position.cards_home for n in deals)
