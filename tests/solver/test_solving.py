import math
from dataclasses import replace

import pytest

from streets_qt.engine import (
    FORTY_THIEVES,
    STREETS,
    VARIANTS,
    Observation,
    deal,
    options,
    read_position,
)
from streets_qt.solver import Budget, Cancel, Verdict, fair_plan, packing, solve, solving
from streets_qt.solver.budget import Meter
from streets_qt.solver.core import codes
from streets_qt.solver.fair.plans import plan_within
from streets_qt.solver.searches import NoveltyPrices, run_search, win_search
from streets_qt.solver.solving import Method, Solving, solve_by
from streets_qt.solver.weights import load_weights
from tests.solver.examples import BUDGET, each_variant, wins
from tests.solver.weak_player import weak_position
from tests.tables import table


@each_variant
def test_line_wins_under_the_bare_rules(variant):
    assert all(opening.after_line(line).is_won for opening, line in wins(variant))


def test_node_budget_always_gives_the_same_answer():
    opening, line = wins(STREETS)[0]
    assert solve(opening, BUDGET).moves == line


def test_search_that_runs_out_claims_nothing():
    analysis = solve(deal(FORTY_THIEVES, 1), Budget(nodes=50))
    assert (analysis.verdict, analysis.moves) == (Verdict.UNKNOWN, ())
    assert 50 <= analysis.nodes < 100


def test_search_that_runs_out_of_room_starts_again_and_claims_nothing(monkeypatch):
    opening = wins(STREETS)[0][0]
    monkeypatch.setattr(solving, "_FIRST_CAPACITY", 20)
    monkeypatch.setattr(solving, "_MOST_POSITIONS", 40)
    analysis = solve(opening, Budget(nodes=2000))
    assert analysis.verdict is Verdict.UNKNOWN and analysis.nodes >= 2000


def test_cancelled_search_stops_at_once():
    cancel = Cancel()
    cancel.set()
    analysis = solve(deal(STREETS, 1), Budget(seconds=3600), cancel=cancel)
    assert analysis.verdict is Verdict.UNKNOWN and analysis.nodes < 50


def test_won_position_needs_no_moves():
    opening, line = wins(STREETS)[0]
    analysis = solve(opening.after_line(line), BUDGET)
    assert (analysis.verdict, analysis.moves) == (Verdict.WINNABLE, ())


def test_threads_race_to_a_win():
    opening, _ = wins(STREETS)[0]
    assert opening.after_line(solve(opening, Budget(nodes=10**8), threads=2).moves).is_won


def test_line_that_does_not_win_is_never_shown():
    with pytest.raises(RuntimeError, match="does not win"):
        packing.unpack_win(deal(STREETS, 1), [])


def test_unknown_cards_are_refused():
    with pytest.raises(ValueError, match="unknown cards"):
        solve(Observation(deal(STREETS, 1)).position, BUDGET)


@pytest.mark.parametrize("limits", [{}, {"nodes": 0}, {"seconds": -1}, {"seconds": math.nan}])
def test_budget_needs_a_positive_limit(limits):
    with pytest.raises(ValueError, match="positive"):
        Budget(**limits)


@each_variant
@pytest.mark.parametrize("pile", ["stock", "waste", "column", "face down"])
def test_all_cards_may_lie_in_one_pile(variant, pile):
    position = table("waste:", variant.name, rest="waste" if pile == "waste" else "stock")
    if pile in ("column", "face down"):
        hidden = 103 if pile == "face down" else 0
        position = replace(
            position,
            columns=(position.stock, *position.columns[1:]),
            face_down=(hidden, *position.face_down[1:]),
            stock=(),
        )
    for extreme in (position, upside_down(position)):
        analysis = solve(extreme, Budget(nodes=3000))
        assert extreme.after_line(analysis.moves).is_won == (analysis.verdict is Verdict.WINNABLE)
        extreme.after_line(fair_plan(Observation(extreme)))


def upside_down(position):
    columns = tuple(cards[::-1] for cards in position.columns)
    return replace(
        position, columns=columns, stock=position.stock[::-1], waste=position.waste[::-1]
    )


def test_solver_has_room_for_whatever_a_variant_may_have():
    assert (codes.MOST_COLUMNS, codes.MOST_PASSES) == (options.MOST_COLUMNS, options.MOST_PASSES)


@pytest.mark.parametrize("columns", range(1, options.MOST_COLUMNS + 1))
def test_any_number_of_columns_can_be_solved_and_hinted(columns):
    depth = min(options.MOST_DEPTH, 48 // columns)
    changes = {"columns": columns, "depth": depth, "face_down": (depth - 1) * (columns % 2)}
    opening = deal(replace(STREETS, name="untuned", passes=options.MOST_PASSES, **changes), 1)
    analysis = solve(opening, Budget(nodes=40_000))
    assert opening.after_line(analysis.moves).is_won or columns < 10
    assert opening.after_line(plan_within(Observation(opening), 500)) != opening


@pytest.mark.parametrize(("passes", "verdict"), [(2, Verdict.LOST), (3, Verdict.WINNABLE)])
def test_win_may_take_more_than_two_passes(passes, verdict):
    piles = "stock: 5D 6D 4D 7D 3D / 1: KD QD JD TD 9D 8D"
    position = table(f"foundations: KC KC KS KS KH KH KD 2D / {piles}")
    variant = replace(VARIANTS["maria"], columns=1, passes=passes)
    position = replace(position, variant=variant, columns=position.columns[:1], face_down=(0,))
    assert solve(position, BUDGET).verdict is verdict


def test_variant_without_weights_borrows_those_of_the_nearest():
    untuned = replace(VARIANTS["indian"], name="untuned", columns=14)
    assert load_weights(untuned, blind=True) == load_weights(VARIANTS["indian"], blind=True)


def test_search_that_pays_for_repeats_wins_where_shuffling_swamps_a_plain_one():
    def is_won(novelty):
        opening = deal(FORTY_THIEVES, 500_203)
        search = win_search(opening, load_weights(FORTY_THIEVES, blind=False), 50_000, novelty)
        run_search(search, Meter(Budget(nodes=50_000), None))
        return search.is_won

    assert is_won(NoveltyPrices(columns=300, table=200)) and not is_won(NoveltyPrices())


def test_colour_key_ignores_the_suits_of_loose_cards_alone():
    def key(piles):
        board = packing.new_board(table(piles, "streets", rest="waste"))
        board.update_colour_key()
        return board.key_a, board.key_b

    first = key("1: KC 9S 8H 7C / 2: 9C 8D / 3: 8H")
    assert key("1: KC 9S 8D 7C / 2: 9C 8H / 3: 8H") == first
    assert key("1: KC 9S 8H 7C / 2: 8D / 3: 9C 8H") == first
    assert key("1: KC 9C 8H 7C / 2: 9S 8D / 3: 8H") != first
    assert key("1: KC 9S 8H / 2: 9C 8D 7C / 3: 8H") != first


def test_ending_is_won_by_taking_a_foundation_apart_to_host_its_last_card():
    position = read_position(
        "variant: house\n"
        "rules: decks=4 columns=2 depth=9 building=any-suit wrap=true runs=same-suit spaces=kings"
        " passes=6 base=T take_back=true draw=2\n"
        "foundations: 9C 9C 9C 9C 9S 9S 9S 6S 9H 9H 9H 6H 9D 9D 9D 5D\n"
        "pass: 6\nstock:\nwaste: 8S 7S 8D\n1: 9S 7D 9H 6D 8H\n2: 7H 9D\n"
    )
    assert position.after_line(solve(position, Budget(nodes=1_000_000)).moves).is_won


def test_search_that_ignores_suits_is_never_taken_for_a_proof(monkeypatch):
    next_search = solving._Searches._next_search

    def ignoring_suits(searches):
        search = next_search(searches)
        search.frontier.ignores_suits = True
        return search

    stuck = table("1: 2C KS / 2: 2S KS / 3: 2H KC / 4: 2D KC", "maria", rest="waste")
    stuck = replace(stuck, variant=replace(stuck.variant, columns=4), columns=stuck.columns[:4])
    assert solve_by(Method.SEARCH, stuck, Budget(nodes=50), None).verdict is Verdict.LOST
    monkeypatch.setattr(solving._Searches, "_next_search", ignoring_suits)
    monkeypatch.setattr(solving._DepthFirst, "is_due", lambda *_: False)
    assert solve_by(Method.SEARCH, stuck, Budget(nodes=50), None).verdict is Verdict.UNKNOWN


def lost_by_proof():
    """A position that no small search can settle, since its cards can be shuffled about so."""
    return weak_position(FORTY_THIEVES, 500_005, stock=32)


@pytest.mark.parametrize(
    ("method", "verdict"),
    [(Method.BOTH, Verdict.LOST), (Method.PROOF, Verdict.LOST), (Method.SEARCH, Verdict.UNKNOWN)],
)
def test_prover_settles_what_the_search_cannot(method, verdict):
    assert solve_by(method, lost_by_proof(), Budget(nodes=900_000), None).verdict is verdict


def test_prover_alone_says_nothing_of_a_position_with_an_order():
    opening, line = wins(FORTY_THIEVES)[0]
    late = opening.after_line(line[: 2 * len(line) // 3])
    assert solve_by(Method.PROOF, late, Budget(nodes=10**9), None).verdict is Verdict.UNKNOWN


def test_node_budget_gives_the_same_proof_every_time():
    first, second = (solve(lost_by_proof(), Budget(nodes=900_000)) for _ in range(2))
    assert (first.verdict, first.nodes) == (second.verdict, second.nodes)


def test_work_goes_on_where_it_stopped():
    position = deal(FORTY_THIEVES, 16)
    whole = solve_by(Method.PROOF, position, Budget(nodes=10**7), None)
    work = Solving(position, Method.PROOF)
    parts = [work.run(Budget(nodes=50_000))]
    while parts[-1].verdict is Verdict.UNKNOWN:
        parts.append(work.run(Budget(nodes=50_000)))
    assert len(parts) > 1 and sum(part.nodes for part in parts) < 2 * whole.nodes


def test_cancel_ends_the_proof_at_once():
    class AfterAFewLooks(Cancel):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks > 5

    budget = Budget(nodes=10**9)
    analysis = solve_by(Method.PROOF, deal(FORTY_THIEVES, 1), budget, AfterAFewLooks())
    assert analysis.verdict is Verdict.UNKNOWN and 0 < analysis.nodes < 50_000
