import threading
from dataclasses import replace

import pytest

from streets_qt.coach.hints import Basis
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid, Kind, Outcome, WinKind
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, solve
from streets_qt.storage.statistics import report
from tests.coach.games import LIFT_TRAP, broken_search, endless_search, second_pass, vain_search
from tests.features.coach_steps import (
    answer,
    ask,
    draw_into_trap,
    listen,
    marks,
    rest,
    set_auto_lift,
    solve_with,
)
from tests.tables import moves, pile_text, table


def follow_hints(player, keys="H"):
    """Play each hint until there is none, and never see a position twice."""
    seen = set()
    while not player.model.position.is_won and ask(player, keys).hint:
        assert player.model.position not in seen
        seen.add(player.model.position)
        player.press("Return")


def quickly_won_deal(setting):
    def is_won(number):
        return solve(
            Game.begin(deal(STREETS, number), setting).position, Budget(nodes=20_000)
        ).moves

    return next(filter(is_won, range(1, 100)))


@pytest.mark.parametrize(
    "setting", [AutoLift.ALL, AutoLift.SAFE, pytest.param(AutoLift.OFF, marks=pytest.mark.slow)]
)
def test_hints_alone_win_a_deal_after_one_search(player, monkeypatch, setting):
    set_auto_lift(player, STREETS, setting)
    player.deal(STREETS, quickly_won_deal(setting))
    assert ask(player).basis is Basis.WINNING_LINE
    solve_with(monkeypatch, broken_search)
    player.is_hasty = setting is not AutoLift.SAFE
    follow_hints(player)
    player.is_hasty = False
    player.assert_table_shows_model()
    player.relaunch()
    assert answer(player, player.app.archive.ask(report)).overall.won == 1


@pytest.mark.parametrize("setting", AutoLift)
def test_hints_win_where_a_lift_would_lose(player, setting):
    set_auto_lift(player, STREETS, setting)
    player.set_up(LIFT_TRAP)
    follow_hints(player)
    record = player.model.record
    assert (record.outcome, record.win_kind) == (Outcome.WON, WinKind.AIDED)
    assert record.aids == {Aid.HINT}


def test_a_hint_is_marked_worded_and_announced(player, monkeypatch):
    draw_into_trap(player, 0)
    heard = listen(player, monkeypatch)
    ask(player)
    assert marks(player) == [("HINT", "d")]
    assert player.coach_says.startswith("Winning hint (sees the stock): Draw a card. ")
    assert heard[-1] == player.coach_says


def test_a_hinted_move_made_by_hand_keeps_the_hints_cards_down(player):
    player.set_up(LIFT_TRAP)
    hint = ask(player).hint
    assert ", and keep the 6♥ down." in player.coach_says
    player.play(hint.action)
    assert "6H" in pile_text(player.model.position, 1)


def test_after_the_players_own_move_the_old_line_is_rejoined(player, monkeypatch):
    draw_into_trap(player, 0)
    ask(player)
    solve_with(monkeypatch, broken_search)
    player.press("D")
    player.press("D")
    assert ask(player).basis is Basis.WINNING_LINE


def test_with_no_win_found_it_says_so_and_gives_the_fair_hint(player, monkeypatch):
    solve_with(monkeypatch, vain_search)
    fair = ask(player, "Shift+H").hint
    player.press("H")
    rest(player)
    assert player.coach_says.startswith("No win was found. Fair hint: ")
    assert marks(player) == [("HINT", str(fair.action))]


def test_after_an_undo_a_hint_searches_in_full_again(player, monkeypatch):
    draw_into_trap(player, 1)
    with monkeypatch.context() as patch:
        solve_with(patch, vain_search)
        assert ask(player).basis is Basis.NO_WIN_FOUND
    player.press("D")
    player.press("Ctrl+Z")
    assert ask(player).basis is Basis.WINNING_LINE


def test_what_a_review_proves_serves_the_hints(player, monkeypatch):
    draw_into_trap(player, 6)
    player.review.open(player.model.record)
    rest(player)
    player.push("Close Review")
    solve_with(monkeypatch, broken_search)
    player.press("Ctrl+Z")
    assert ask(player).basis is Basis.PROVEN_LOST
    player.press("Ctrl+Z")
    assert ask(player).basis is Basis.WINNING_LINE


def test_lost_is_said_on_a_proof(player):
    draw_into_trap(player, 5)
    ask(player)
    assert (player.coach_says or player.status).startswith("This position is lost")


def test_a_fair_hint_ignores_the_stock_even_after_a_winning_hint(player):
    position, said = deal(STREETS, 2), []
    for stock in (position.stock, position.stock[::-1]):
        player.set_up(replace(position, stock=stock))
        ask(player)
        ask(player, "Shift+H")
        said.append(player.coach_says)
    assert said[0] == said[1]
    assert said[0].startswith("Fair hint: ")


def test_a_fair_hint_is_its_own_aid_and_never_searches_the_real_cards(player, monkeypatch):
    solve_with(monkeypatch, broken_search)
    ask(player, "Shift+H")
    assert player.model.record.aids == {Aid.FAIR_HINT}
    assert player.banner("failure") is None


def test_fair_hints_come_to_an_end_without_going_in_circles(player):
    player.set_up(LIFT_TRAP)
    follow_hints(player, "Shift+H")
    assert player.model.game.moves_made > 0


def test_where_the_hints_end_a_banner_offers_the_ways_on(player, monkeypatch):
    monkeypatch.setattr("streets_qt.features.hints.hint_search.fair_plan", lambda seen, cancel: ())
    player.press("D")
    assert ask(player, "Shift+H").hint is None
    assert player.banner("stuck").startswith("The hints end here.")
    assert not player.model.record.aids
    assert {"Restart", "New Game", "Back to Winnable"} <= set(player.buttons())
    player.push("Undo")
    assert player.banner("stuck") is None


def test_a_position_with_unknown_cards_gets_fair_hints(player):
    position = Observation(deal(FORTY_THIEVES, 1)).position
    player.model.open_side_game(Game(position), Kind.TYPED)
    while not player.dialog:
        assert ask(player).hint
        assert player.coach_says.startswith("Some cards are unknown. Fair hint: ")
        player.press("Return")
    assert player.dialog.windowTitle() == "Which card was drawn?"


@pytest.mark.parametrize("keys", ["D", "Ctrl+Z", "Ctrl+N", "P"])
def test_a_change_mid_search_cancels_it_and_counts_no_aid(player, monkeypatch, keys):
    player.set_up(deal(VARIANTS["maria"], 1))
    if keys == "Ctrl+Z":
        player.press("D")
    solve_with(monkeypatch, endless_search)
    player.press("H")
    assert player.status == "Looking for a win…"
    player.press(keys)
    rest(player)
    assert "Looking" not in player.status
    assert (marks(player), player.banner("failure")) == ([], None)
    assert not player.model.record.aids


def test_closing_mid_search_ends_the_thread(player, monkeypatch, caplog):
    solve_with(monkeypatch, endless_search)
    player.press("H")
    assert not player.session.solver.is_idle
    player.window.close()
    player.relaunch()
    assert "never cancelled" not in caplog.text


def test_a_fair_hint_does_not_wait_for_the_search(player, monkeypatch):
    solve_with(monkeypatch, endless_search)
    player.press("H")
    assert ask(player, "Shift+H").basis is Basis.ASKED_FAIR


def test_enter_before_the_answer_plays_it_when_it_comes(player, monkeypatch):
    may_answer = threading.Event()

    def slow_search(*arguments, **options):
        may_answer.wait(20)
        return solve(*arguments, **options)

    solve_with(monkeypatch, slow_search)
    draw_into_trap(player, 0)
    player.press("H")
    player.press("Return")
    may_answer.set()
    rest(player)
    assert player.model.game.moves_made == 1
    ask(player)
    assert player.model.game.moves_made == 1


def test_a_change_of_auto_lift_withdraws_the_hint(player):
    player.set_up(LIFT_TRAP)
    ask(player)
    set_auto_lift(player, STREETS, AutoLift.OFF)
    assert marks(player) == []
    assert not player.action("play-hint").isEnabled()


def test_a_failure_in_the_solver_is_shown_and_survived(player, monkeypatch):
    draw_into_trap(player, 1)
    with monkeypatch.context() as patch:
        solve_with(patch, broken_search)
        player.press("H")
        rest(player)
    assert "MemoryError: no room for the search" in player.banner("failure")
    assert ask(player).basis is Basis.WINNING_LINE


@pytest.mark.parametrize(
    "name", ["fortunes-favor", pytest.param("quadrangle", marks=pytest.mark.slow)]
)
def test_hints_win_where_spaces_fill_by_themselves(player, name):
    variant, budget = VARIANTS[name], Budget(nodes=20_000)
    openings = (Game.begin(deal(variant, n), AutoLift.SAFE).position for n in range(1, 50))
    player.deal(variant, next(n for n, p in enumerate(openings, 1) if solve(p, budget).moves))
    player.is_hasty = True
    follow_hints(player)
    assert player.model.position.is_won


@pytest.mark.parametrize("keys", ["H", "Shift+H"])
def test_a_hint_followed_into_another_empty_column_goes_on(player, monkeypatch, keys):
    position = table("foundations: KC KC KS KS KH KH KD 9D / 1: TD QD JD KD")
    set_auto_lift(player, STREETS, AutoLift.OFF)
    player.set_up(position)
    hinted = ask(player, keys).hint.action
    other = next(p for p in position.column_piles[::-1] if p != hinted.target)
    solve_with(monkeypatch, broken_search)
    monkeypatch.setattr("streets_qt.features.hints.hint_search.fair_plan", broken_search)
    player.play(replace(hinted, target=other))
    follow_hints(player, keys)
    assert player.model.position.is_won


def test_hint_to_draw_until_a_card_makes_every_draw_and_the_plan_goes_on(player):
    player.set_up(second_pass("2C 3C 4C 2S 3S 4S 2H 3H 7H"))
    player.session.plan_chosen.emit(moves("d d d w-2 7-2"))
    assert "Draw until the 7♥ is on top" in str(player.hints.advice)
    player.press("V")
    assert "move 1 of 3" in player.coach_says and "Draw until the 7♥" in player.coach_says
    player.press("Right")
    assert "Move the 7♥ from the waste" in player.coach_says
    player.window.plan_preview.end()
    player.press("Return")
    assert (pile_text(player.model.position, "waste")[-2:], player.hints.advice) == ("7H", None)
    assert ask(player, "Shift+H").hint.line == moves("w-2 7-2")
