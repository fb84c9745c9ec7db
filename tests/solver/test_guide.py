"""An order of the relaxed game leads the search to a real win."""

import itertools

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, deal
from streets_qt.engine.moves import DRAW
from streets_qt.solver import Budget, Verdict, packing, solve
from streets_qt.solver.budget import Meter
from streets_qt.solver.prover.events import Detail
from streets_qt.solver.prover.guide import Guide, _wastes, first_moves
from streets_qt.solver.prover.prover import Prover
from streets_qt.solver.prover.relaxed_game import RelaxedGame
from streets_qt.solver.searches import run_search
from streets_qt.solver.solving import Method, Solving, solve_by
from tests.solver.examples import positions_along, wins
from tests.solver.weak_player import weak_position


def halfway():
    opening, line = wins(FORTY_THIEVES)[0]
    position = opening.after_line(line[: len(line) // 2])
    return position, first_moves(position, line[len(line) // 2 :])


def followed(position, order):
    guide = Guide(position, order, 50_000)
    lifts = run_search(guide.search, Meter(Budget(nodes=500_000), None))
    return packing.unpack_win(position, lifts + guide.search.winning_line())


def wastes_at_draws(position, line):
    steps = zip(positions_along(position, line), line, strict=False)
    return {len(each.stock): len(each.waste) for each, move in steps if move == DRAW}


def test_guided_search_keeps_in_the_waste_what_the_order_does():
    position, order = halfway()
    ordered = {stock: len(cards) for stock, cards in _wastes(position, order).items()}
    assert wastes_at_draws(position, followed(position, order)) == ordered


def test_guided_search_strays_from_an_order_that_cannot_be_kept():
    position, _ = halfway()
    each_card_at_once = [*reversed(position.waste), *reversed(position.stock)]
    assert any(wastes_at_draws(position, followed(position, each_card_at_once)).values())


def test_order_of_the_first_draws_ends_with_the_next_card_and_leads_to_a_win():
    position, _ = halfway()
    game = RelaxedGame(position, Detail.FIRST_DRAWS)
    prover, meter = Prover(game), Meter(Budget(nodes=10**8), None)
    while (order := prover.find_order(meter)) is None:
        assert not prover.is_spent
    assert order[-1] == game.events.later[0]
    assert position.after_line(followed(position, order)).is_won


def test_order_that_no_search_follows_is_turned_where_the_waste_went_wrong():
    position = deal(FORTY_THIEVES, 1)
    guide = Guide(position, position.stock[::-1], 5_000)
    run_search(guide.search, Meter(Budget(nodes=10**6), None))
    played, undrawn = guide.pairs_to_turn()[-1]
    assert position.stock.index(played) == position.stock.index(undrawn) + 1 > 32


def test_prover_gives_another_order_once_it_is_told_to_avoid_one():
    def next_order():
        while (order := prover.find_order(meter)) is None:
            assert not prover.is_spent
        return order

    meter = Meter(Budget(nodes=10**8), None)
    prover = Prover(RelaxedGame(halfway()[0], Detail.RUNS))
    first = next_order()
    prover.avoid(list(itertools.pairwise(first)))
    assert next_order() != first


def test_running_out_of_orders_to_try_is_no_proof():
    meter = Meter(Budget(nodes=10**8), None)
    prover = Prover(RelaxedGame(halfway()[0], Detail.RUNS))
    prover.avoid([])
    assert prover.find_order(meter) is None
    assert prover.is_spent and not prover.is_lost


def test_order_leads_to_a_win_that_small_searches_alone_miss(monkeypatch):
    monkeypatch.setattr("streets_qt.solver.solving._MOST_POSITIONS", 500)
    position, budget = weak_position(STREETS, 500_009, stock=32), Budget(nodes=900_000)
    assert position.after_line(solve_by(Method.BOTH, position, budget, None).moves).is_won
    assert solve_by(Method.SEARCH, position, budget, None).verdict is Verdict.UNKNOWN


def test_win_from_earlier_in_the_game_leads_to_one_that_a_fresh_search_misses():
    opening, budget = deal(FORTY_THIEVES, 500_249), Budget(nodes=100_000)
    line = solve(opening, Budget(nodes=10**7)).moves
    position, order = opening.after_line(line[:1]), first_moves(opening, line)
    assert position.after_line(Solving(position, order=order).run(budget).moves).is_won
    assert Solving(position).run(budget).verdict is Verdict.UNKNOWN


def test_order_guides_nothing_while_a_pass_is_to_come():
    assert Guide.applies(deal(STREETS, 1))
    assert not Guide.applies(deal(VARIANTS["forty-and-eight"], 1))
