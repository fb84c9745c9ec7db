"""The prover's formula holds for every real win, and these checks notice when it is too tight."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from unittest.mock import patch

import pytest

from streets_qt.engine import FORTY_THIEVES, VARIANTS, deal
from streets_qt.engine.options import Building, Runs, Spaces
from streets_qt.engine.text.house_rules import read_rules_line
from streets_qt.solver import Verdict, solve
from streets_qt.solver.budget import Budget, Meter
from streets_qt.solver.core import codes
from streets_qt.solver.prover import relaxed_game
from streets_qt.solver.prover.events import Detail
from streets_qt.solver.prover.formula import FALSE, TRUE, Formula, at_least, no
from streets_qt.solver.prover.guide import first_moves
from streets_qt.solver.prover.prover import Prover, find_stuck_card, formulas
from streets_qt.solver.prover.relaxed_game import RelaxedGame
from streets_qt.solver.prover.room import Room
from tests.engine.mixes import add_a_rule, each_share, small_mixes
from tests.engine.small_games import as_position, can_be_won, hard_tables, small_tables
from tests.solver.examples import each_variant, wins
from tests.solver.orders import admits, every_formula, has_order, is_satisfiable
from tests.solver.weak_player import weak_game
from tests.tables import TUNED, table

OTHER_RULES = [
    "decks=1 columns=8 depth=3",
    "decks=3 columns=13 depth=3 building=other-colour",
    "decks=4 columns=13 depth=2 building=any-suit runs=all",
    "depth=3 base=dealt wrap=true",
    "depth=3 base=2 wrap=true building=other-colour take_back=true",
    "depth=3 base=7 building=other-suit runs=same-suit",
    "depth=2 wrap=true spaces=kings passes=2 building=other-colour",
    "depth=2 spaces=waste passes=3",
]
_PARTS_PLAYED = (0.75, 0.7, 0.65, 0.6, 0.45, 0)


def slow_after(quick, cases):
    return [*cases[:quick], *(pytest.param(each, marks=pytest.mark.slow) for each in cases[quick:])]


@cache
def real_wins(variant):
    """Positions ever earlier on winning lines, each with the order of its win."""
    found = []
    for (opening, line), part in zip(wins(variant) * 2, _PARTS_PLAYED, strict=False):
        position = opening.after_line(line[: (played := int(part * len(line)))])
        found.append((position, first_moves(position, line[played:])))
    return found


def refuses_a_real_win(variant, game=RelaxedGame):
    return not all(
        admits(position, order, detail=detail, game=game)
        for position, order in real_wins(variant)
        for detail in every_formula(position)
    )


def is_refused(variant, table, game=RelaxedGame):
    position = as_position(variant, table)
    return not all(has_order(position, each, game=game) for each in every_formula(position))


def wins_refused_by(game, variant, how_many):
    """Small games that a plain search wins, and that a formula which is too tight calls lost."""

    def is_hard(table):
        return can_be_won(variant, table, most=60) and is_refused(variant, table, game)

    return hard_tables(variant, random.Random(variant.name), is_hard, how_many)


@each_variant
def test_order_of_a_real_win_satisfies_the_formula(variant):
    assert not refuses_a_real_win(variant)


@pytest.mark.parametrize("rules", slow_after(1, OTHER_RULES))
def test_so_does_that_of_a_win_with_other_decks_bases_and_spaces(rules):
    variant = read_rules_line(rules)
    assert relaxed_game.applies(variant) and not refuses_a_real_win(variant)


@each_share
def test_small_win_with_no_room_to_spare_has_an_order(share):
    for mix in small_mixes(relaxed_game.applies)[share]:
        tight = wins_refused_by(with_room(WithAColumnFewer), mix, how_many=6)
        assert not any(is_refused(mix, table) for table in tight), mix.name


def under_rules(**changes):
    """A formula that assumes stricter rules than the game has."""

    def game(position, detail):
        variant = replace(position.variant, **changes)
        pass_number = min(position.pass_number, variant.passes)
        stricter = replace(position, variant=variant, pass_number=pass_number)
        return RelaxedGame(stricter, detail=detail)

    return game


def with_room(room):
    def game(position, detail):
        with patch.object(relaxed_game, "Room", room):
            return RelaxedGame(position, detail=detail)

    return game


class WithAColumnFewer(Room):
    def require(self, is_excused):
        self._columns -= 1
        super().require(is_excused)


class WithoutHostsThatHaveNotLeft(Room):
    def _follow_cards(self):
        super()._follow_cards()
        self._are_open = self._have_left


class WithoutTheTwinOfTheMovingCard(Room):
    def _lacking(self, face):
        departs = self._formula.during(self._events.departures[face])
        return self._formula.add(super()._lacking(face), [departs], most=self._decks)


class WithEveryCardLifted(Room):
    def _at_home(self, face, left):
        self._is_needless[face] = TRUE
        return super()._at_home(face, left)


class WithTheStockInOrder(RelaxedGame):
    def _keep_waste_a_stack(self):
        for pair in combinations(self.events.drawn[len(self._position.waste) :], 2):
            self.formula.require_once(self.precedes(*pair))


class WithRoomInTheColumnsAfterTheCut(RelaxedGame):
    def _cut_off_later_draws(self, cut):
        super()._cut_off_later_draws(cut)
        self._excuses.clear()


def always_singly(position, detail):
    return RelaxedGame(position, detail=Detail.STAYS)


SUIT, COLOUR = "building=same-suit", "building=other-colour"
TOO_TIGHT = {
    "a column fewer": (with_room(WithAColumnFewer), "forty-thieves", SUIT),
    "no host in its place": (with_room(WithoutHostsThatHaveNotLeft), "forty-thieves", SUIT),
    "no twin as host": (with_room(WithoutTheTwinOfTheMovingCard), "forty-thieves", SUIT),
    "every card lifted": (with_room(WithEveryCardLifted), "maria", None),
    "the stock in order": (WithTheStockInOrder, "forty-thieves", None),
    "later cards in order": (WithRoomInTheColumnsAfterTheCut, "forty-thieves", None),
    "hosts of one suit": (under_rules(building=Building.SAME_SUIT), "streets", COLOUR),
    "hosts of one colour": (under_rules(building=Building.OTHER_COLOUR), "indian", None),
    "no whole runs": (under_rules(runs=Runs.NONE), "josephine", "runs=all"),
    "whole runs charged for": (always_singly, "josephine", None),
    "one pass": (under_rules(passes=1), "forty-and-eight", "passes=2"),
    "no take-backs": (under_rules(take_back=False), None, f"{COLOUR} take_back=true"),
    "no wrap": (under_rules(wrap=False), None, "building=any-suit base=dealt wrap=true"),
    "spaces for kings": (under_rules(spaces=Spaces.KINGS), "streets", COLOUR),
}
"""Each fault, with a variant and the rules of small games that soon show it."""


@pytest.mark.parametrize("fault", slow_after(3, [f for f, row in TOO_TIGHT.items() if row[1]]))
def test_rule_that_is_too_tight_refuses_a_real_win(fault):
    game, variant, _ = TOO_TIGHT[fault]
    assert refuses_a_real_win(VARIANTS[variant], game)


@pytest.mark.parametrize("fault", slow_after(3, [f for f, row in TOO_TIGHT.items() if row[2]]))
def test_small_wins_that_a_tighter_rule_refuses_have_an_order(fault):
    game, _, rules = TOO_TIGHT[fault]
    variant = read_rules_line(f"columns=2 {rules}")
    assert not any(is_refused(variant, table) for table in wins_refused_by(game, variant, 3))


def can_be(formula_of, values, least, is_reached):
    """Whether a number made of literals with these values can be at least so much, or less."""
    formula = Formula(1)
    literals = [formula.variable() for _ in values]
    for literal, value in zip(literals, values, strict=True):
        formula.require(literal if value else no(literal))
    reaches = at_least(formula_of(formula, [*literals, TRUE, FALSE]), least)
    formula.require(reaches if is_reached else no(reaches))
    return is_satisfiable(formula)


@pytest.mark.parametrize("least", range(6))
def test_count_is_exact_and_a_sum_is_never_too_low(least):
    def total(formula, literals):
        return formula.sum([[each] for each in literals])

    for values in product((0, 1), repeat=3):
        reached = sum(values) + 1 >= least
        assert can_be(Formula.count, values, least, reached)
        assert not can_be(Formula.count, values, least, not reached)
        assert can_be(total, values, least, False) == (not reached)


@pytest.mark.parametrize("rules", [SUIT, pytest.param(COLOUR, marks=pytest.mark.slow)])
def test_small_game_that_only_the_charge_for_carrying_refuses_is_lost(rules):
    def needs_the_charge(table):
        position = as_position(variant, table)
        return has_order(position, Detail.CARDS) and not has_order(position, detail=Detail.STAYS)

    variant = read_rules_line(f"columns=2 {rules}")
    tables = hard_tables(variant, random.Random(rules), needs_the_charge, 3)
    assert all(can_be_won(variant, table, most=5000) is False for table in tables)


@each_variant
def test_no_card_of_a_winnable_position_is_called_stuck(variant):
    assert find_stuck_card(real_wins(variant)[3][0], Budget(nodes=300_000)) is None


def test_card_that_real_play_frees_in_a_lost_game_is_not_called_stuck():
    game = weak_game(FORTY_THIEVES, 500_008)
    start = next(n for n, turn in enumerate(game.turns) if len(turn.before.stock) == 32)
    position = game.position_at(start)
    freed = first_moves(position, [move for turn in game.turns[start:] for move in turn.moves])
    prover, meter = (
        Prover(RelaxedGame(position, Detail.RUNS, may_stop=True)),
        Meter(Budget(nodes=10**8), None),
    )
    stuck = {card for card in position.variant.cards if prover.is_stuck(card, meter)}
    assert freed and stuck and stuck.isdisjoint(freed)


@each_share
def test_card_that_random_play_moves_in_a_small_game_is_not_called_stuck(share):
    dice, meter, stuck = random.Random(1), Meter(Budget(nodes=10**9), None), 0
    for mix in small_mixes(relaxed_game.applies)[share]:
        for position in (as_position(mix, each) for each in small_tables(mix, 4, cards=10)):
            moved = {card for _ in range(5) for card in randomly_moved(position, dice)}
            for detail in every_formula(position):
                prover = Prover(RelaxedGame(position, detail, may_stop=True))
                found = {card for card in mix.cards if prover.is_stuck(card, meter)}
                assert found.isdisjoint(moved), mix.name
                stuck += len(found)
    assert stuck > 20


def randomly_moved(position, dice):
    line, reached = [], position
    while len(line) < 15 and (moves := list(reached.legal_moves())):
        line.append(dice.choice(moves))
        reached = reached.after(line[-1])
    return first_moves(position, line)


def test_stuck_card_is_the_one_with_the_fewest_on_it_and_never_a_hidden_one():
    def stuck_card(face_down):
        position = table("1: QS QS KS 2C / 2: AC", rest="waste")
        variant = replace(FORTY_THIEVES, columns=1, face_down=face_down)
        position = replace(
            position,
            variant=variant,
            columns=position.columns[:1],
            face_down=(face_down,),
            waste=(),
            stock=(*position.waste, *position.columns[1]),
        )
        return find_stuck_card(position, Budget(nodes=10**7))

    assert str(stuck_card(face_down=0)) == "KS"
    assert stuck_card(face_down=3) is None


def test_first_draws_alone_prove_a_deal_of_four_decks_lost():
    position = deal(VARIANTS["eighty-thieves"], 10**12 + 17)
    assert formulas(position) == [Detail.FIRST_DRAWS, Detail.RUNS]
    assert solve(position, Budget(nodes=2_500_000)).verdict is Verdict.LOST


@pytest.mark.parametrize("rules", ["decks=4 passes=2", "decks=4 draw=3"])
def test_later_draws_are_cut_off_only_in_a_last_pass_by_ones(rules):
    position = deal(read_rules_line(rules), 1)
    assert Detail.FIRST_DRAWS not in formulas(position)
    with pytest.raises(ValueError, match="last pass by ones"):
        RelaxedGame(position, Detail.FIRST_DRAWS)


def test_prover_stands_aside_for_a_rule_that_its_argument_does_not_cover(monkeypatch):
    assert all(map(relaxed_game.applies, TUNED))
    assert formulas(deal(VARIANTS["zebra"], 1)) == []
    add_a_rule(monkeypatch)
    assert formulas(deal(FORTY_THIEVES, 1)) == []


@pytest.mark.parametrize("building", Building)
@pytest.mark.parametrize("passes", [1, 2])
def test_formula_of_the_most_cards_fits_the_sat_solver(building, passes):
    rules = f"decks=4 columns=13 depth=8 passes={passes} wrap=true base=dealt take_back=true"
    position = deal(read_rules_line(f"{rules} building={building.value}"), 1)
    for detail in formulas(position):
        solver = RelaxedGame(position, detail, may_stop=True).formula.solver()
        assert 2 * solver.assignment.variables <= codes.LITERALS


@each_variant
def test_order_that_the_prover_gives_has_room_at_every_event(variant):
    position, _ = real_wins(variant)[3]
    prover, meter = Prover(RelaxedGame(position, Detail.RUNS)), Meter(Budget(nodes=10**8), None)
    while (order := prover.find_order(meter)) is None:
        assert not prover.is_spent
    assert has_order(position, order=order)
