"""The SAT solver, beside trying every order and every value."""

import random
from itertools import combinations, permutations, product

import pytest

from streets_qt.solver.core import codes
from streets_qt.solver.core.codes import has_happened, make_atom, negation, precedes
from streets_qt.solver.prover.formula import Formula, no


def solved(formula, preferred=()):
    solver = formula.solver()
    solver.begin(preferred)
    solver.run(1 << 62)
    assert solver.is_satisfied != solver.is_refuted
    return solver


def holds(literal, event, order, values):
    variable = literal // 2 - codes.FIRST_EVENT_VARIABLE
    if variable < len(order):
        return (order.index(variable) <= order.index(event)) != literal % 2
    return values[variable - len(order)] != literal % 2


def has_model(events, free, rules, clauses):
    """Each clause is of the order alone, so each event can choose its values by itself."""

    def suits(order, event):
        each = product((False, True), repeat=free)
        return any(all(any(holds(x, event, order, v) for x in r) for r in rules) for v in each)

    return any(
        all(any(order.index(a) < order.index(b) for a, b in clause) for clause in clauses)
        and all(suits(order, event) for event in order)
        for order in permutations(range(events))
    )


def test_answer_is_that_of_trying_everything():
    dice, answers = random.Random(1), []
    for _ in range(300):
        formula = Formula(events := 5)
        literals = [*map(has_happened, range(events)), formula.variable(), formula.variable()]
        rules = [[x ^ dice.randrange(2) for x in dice.sample(literals, 3)] for _ in range(11)]
        clauses = [[dice.sample(range(events), 2) for _ in range(2)] for _ in range(5)]
        for rule in rules:
            formula.require(*rule)
        for clause in clauses:
            formula.require_once(*(precedes(*pair) for pair in clause))
        answers.append(solved(formula).is_satisfied)
        assert answers[-1] == has_model(events, 2, rules, clauses)
    assert 75 < sum(answers) < 225


@pytest.mark.parametrize("seed", range(4))
def test_hard_formula_with_a_hidden_model_gets_a_true_one(seed):
    """It has several words of events, and takes enough conflicts for clauses to be dropped."""
    dice, formula = random.Random(seed), Formula(events := 70)
    hidden, triples = dice.sample(range(events), events), []
    for _ in range(330):
        first, middle, last = sorted(dice.sample(range(events), 3), key=hidden.index)
        triples.append((first, middle, last))
        formula.require_once(precedes(first, middle), precedes(last, middle))
        formula.require_once(precedes(middle, first), precedes(middle, last))
    solver = solved(formula)
    place = solver.assignment.place
    assert solver.is_satisfied and sorted(map(place, range(events))) == list(range(events))
    assert all((place(a) < place(b)) == (place(b) < place(c)) for a, b, c in triples)


@pytest.mark.parametrize("seed", range(4))
def test_model_is_whole_though_the_solver_focused_on_single_events(seed):
    """Each event has a hard formula of its own, which also bears on the order."""
    dice, formula = random.Random(seed), Formula(events := 70)
    order = dice.sample(range(events), events)
    values = [bool(dice.randrange(2)) for _ in range(80)]
    free, rules = [formula.variable() for _ in values], []
    while len(rules) < 450:
        literals = dice.sample(free, 3)
        if len(rules) % 3 == 0:
            literals[1:] = map(has_happened, dice.sample(range(events), 2))
        rule = [literal ^ dice.randrange(2) for literal in literals]
        if all(any(holds(x, event, order, values) for x in rule) for event in order):
            rules.append(rule)
            formula.require(*rule)
    solver, focuses = formula.solver(), set()
    solver.begin([])
    while not (solver.is_satisfied or solver.is_refuted):
        solver.run(solver.clauses.work + 500)
        focuses.add(solver.assignment.focus)
    model = solver.assignment
    assert solver.is_satisfied and len(focuses - {codes.NO_EVENT}) > 1
    assert sorted(map(model.place, range(events))) == list(range(events))
    assert all(any(model.holds(make_atom(x, e)) for x in rule) for rule in rules for e in order)


@pytest.mark.parametrize(("pigeons", "fits"), [(8, True), (9, False)])
def test_pigeons_need_a_hole_each(pigeons, fits):
    formula = Formula(holes := 8)
    sits = [formula.variable() for _ in range(pigeons)]
    for literal in sits:
        formula.require_once(*(make_atom(literal, hole) for hole in range(holes)))
    for one, other in combinations(sits, 2):
        formula.require(no(one), no(other))
    solver = solved(formula)
    assert solver.is_satisfied == fits
    assert fits or solver.conflicts > 2000


def test_preferred_atoms_hold_as_far_as_they_can():
    circle = [precedes(2, 1), precedes(1, 0), precedes(0, 2)]
    model = solved(Formula(3), circle).assignment
    assert [model.holds(atom) for atom in circle] == [True, True, False]
    assert model.holds(negation(circle[2]))
