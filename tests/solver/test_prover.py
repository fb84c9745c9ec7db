"""The prover's formula holds for every real win, and these checks notice when it is too tight."""

import random
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import pairwise, product, starmap

import pytest
from pysat.solvers import Gluecard3

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, deal
from streets_qt.engine.cards import ACE
from streets_qt.engine.options import Building, Runs
from streets_qt.engine.text.house_rules import read_rules_line
from streets_qt.solver.budget import Budget, Meter
from streets_qt.solver.prover import relaxed_game
from streets_qt.solver.prover.formula import FALSE, TRUE, Formula
from streets_qt.solver.prover.process import _Proof
from streets_qt.solver.prover.prover import Prover, formulas
from streets_qt.solver.prover.relaxed_game import RelaxedGame
from tests.engine.mixes import add_a_rule, each_share, small_mixes
from tests.engine.small_games import as_position, can_be_won, hard_tables
from tests.solver.examples import each_variant, positions_along, wins
from tests.solver.orders import admits, first_moves, has_order
from tests.solver.weak_player import weak_game
from tests.tables import TUNED

_PARTS_PLAYED = (0.75, 0.7, 0.65, 0.6, 0.45, 0)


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
        admits(position, order, by_card=by_card, game=game)
        for position, order in real_wins(variant)
        for by_card in formulas(position)[: 1 if len(order) > 60 else 2]
    )


def is_refused(variant, table, game=RelaxedGame):
    position = as_position(variant, table)
    return not all(has_order(position, by_card=each, game=game) for each in formulas(position))


def wins_refused_by(game, variant, how_many):
    """Small games that a plain search wins, and that a formula which is too tight calls lost."""

    def is_hard(table):
        return can_be_won(variant, table, most=60) and is_refused(variant, table, game)

    return hard_tables(variant, random.Random(variant.name), is_hard, how_many)


@each_variant
def test_order_of_a_real_win_satisfies_the_formula(variant):
    assert not refuses_a_real_win(variant)


@each_share
def test_small_win_with_no_room_to_spare_has_an_order(share):
    for mix in small_mixes(relaxed_game.applies)[share]:
        tight = wins_refused_by(WithAColumnFewer, mix, how_many=6)
        assert not any(is_refused(mix, table) for table in tight), mix.name


def under_rules(**changes):
    """A formula that assumes stricter rules than the game has."""

    def game(position, solver, *, by_card):
        variant = replace(position.variant, **changes)
        pass_number = min(position.pass_number, variant.passes)
        stricter = replace(position, variant=variant, pass_number=pass_number)
        return RelaxedGame(stricter, solver, by_card=by_card)

    return game


class WithAColumnFewer(RelaxedGame):
    def require_room(self):
        limit = self.formula.limit
        self.formula.limit = lambda literals, most, when: limit(literals, most - 1, when)
        super().require_room()


class WithoutHostsThatHaveNotLeft(RelaxedGame):
    def _lacking(self, face):
        a, b = (copy._replace(can_host=copy.has_left) for copy in face[:2])
        return super()._lacking(face._replace(a=a, b=b))


class WithoutTheTwinOfTheMovingCard(RelaxedGame):
    def _lacking(self, face):
        if face.a.is_moving or face.b.is_moving:
            face = face._replace(
                a=face.a._replace(can_host=FALSE), b=face.b._replace(can_host=FALSE)
            )
        return super()._lacking(face)


class WithEveryCardLifted(RelaxedGame):
    def _at_home(self, suit, rank, a, b, below):
        one, both = super()._at_home(suit, rank, a, b, below)
        self.formula.require(one, -a.has_left, -below.one_home)
        self.formula.require(one, -b.has_left, -below.one_home)
        return one, both


class WithTheStockInOrder(RelaxedGame):
    def _keep_waste_a_stack(self):
        super()._keep_waste_a_stack()
        for event in self._drawn[len(self._position.waste) : -1]:
            self.formula.require(self.before[event][event + 1])


TOO_TIGHT = {
    "a column fewer": (WithAColumnFewer, "forty-thieves", "building=same-suit"),
    "no host in its place": (WithoutHostsThatHaveNotLeft, "forty-thieves", "building=same-suit"),
    "no twin as host": (WithoutTheTwinOfTheMovingCard, "forty-thieves", "building=same-suit"),
    "the stock in order": (WithTheStockInOrder, "forty-thieves", None),
    "every card lifted": (WithEveryCardLifted, "maria", None),
    "hosts of one suit": (
        under_rules(building=Building.SAME_SUIT),
        "streets",
        "building=other-colour",
    ),
    "hosts of one colour": (under_rules(building=Building.OTHER_COLOUR), "indian", None),
    "no whole runs": (under_rules(runs=Runs.NONE), "josephine", "runs=all"),
    "one pass": (under_rules(passes=1), "forty-and-eight", "passes=2"),
    "no take-backs": (under_rules(take_back=False), None, "building=other-colour take_back=true"),
}
"""Each fault, with a variant and the rules of small games that soon show it."""


@pytest.mark.parametrize("fault", [fault for fault, row in TOO_TIGHT.items() if row[1]])
def test_rule_that_is_too_tight_refuses_a_real_win(fault):
    game, variant, _ = TOO_TIGHT[fault]
    assert refuses_a_real_win(VARIANTS[variant], game)


@pytest.mark.parametrize("fault", [fault for fault, row in TOO_TIGHT.items() if row[2]])
def test_small_wins_that_a_tighter_rule_refuses_have_an_order(fault):
    game, _, rules = TOO_TIGHT[fault]
    variant = read_rules_line(f"columns=2 {rules}")
    assert not any(is_refused(variant, table) for table in wins_refused_by(game, variant, 3))


@pytest.mark.parametrize("most", range(-1, 5))
def test_limit_counts_each_literal_as_often_as_it_is_listed(most):
    with Gluecard3() as solver:
        formula = Formula(solver)
        a, b, switch = (formula.variable() for _ in range(3))
        listed = [a, a, -a, b, TRUE, FALSE]
        formula.limit(listed, most, switch)
        formula.limit(listed, most + 1)
        for chosen in product((a, -a), (b, -b), (switch, -switch)):
            count = sum(literal in (*chosen, TRUE) for literal in listed)
            assert solver.solve(chosen) == (count <= most + (-switch in chosen))


@each_variant
def test_no_card_of_a_winnable_position_is_called_a_bottleneck(variant):
    position, order = real_wins(variant)[3]
    with Gluecard3() as solver:
        game = RelaxedGame(position, solver)
        switches = game.require_room_by_switches()
        held = [card for card in order if card in game.events and card.rank != ACE]
        assert solver.solve([*switches, *starmap(game.precedes, pairwise(held))])


def test_card_that_real_play_frees_in_a_lost_game_can_leave_its_place():
    game = weak_game(FORTY_THIEVES, 500_008)
    start = next(n for n, turn in enumerate(game.turns) if len(turn.before.stock) == 32)
    position = game.position_at(start)
    freed = first_moves(position, [move for turn in game.turns[start:] for move in turn.moves])
    with Gluecard3() as solver:
        switches = RelaxedGame(position, solver).require_room_by_switches()
        assert solver.solve([switch for switch, card in switches.items() if card in freed])
        assert not solver.solve(list(switches))


def test_prover_stands_aside_for_a_rule_that_its_argument_does_not_cover(monkeypatch):
    assert all(map(relaxed_game.applies, TUNED))
    assert formulas(deal(VARIANTS["deuces"], 1)) == []
    add_a_rule(monkeypatch)
    assert formulas(deal(FORTY_THIEVES, 1)) == []


def test_three_passes_leave_the_order_of_the_stock_free():
    opening, line = wins(STREETS)[0]
    position = positions_along(opening, line)[len(line) // 2]
    lenient = replace(position, variant=replace(STREETS, passes=3))
    assert admits(lenient, first_moves(position, line[len(line) // 2 :]))


@each_variant
def test_order_that_the_prover_gives_has_room_at_every_event(variant):
    position, _ = real_wins(variant)[3]
    with closing(Prover(position, by_card=False)) as prover:
        meter = Meter(Budget(nodes=10**8), None)
        while (order := prover.find_order(meter)) is None:
            assert not prover.is_spent
    assert has_order(position, order=order)


def test_prover_stops_though_the_sat_library_misreads_its_budget(monkeypatch):
    monkeypatch.setattr(Gluecard3, "prop_budget", lambda *_: None)
    assert _Proof(deal(FORTY_THIEVES, 1), by_card=False, explains=False).find_order(1) is None
