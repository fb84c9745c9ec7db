"""What About My Move, and the tutor."""

from streets_qt.coach import grading
from streets_qt.coach.grades import Grade, Judgement
from streets_qt.engine import STREETS
from streets_qt.engine.moves import DRAW, STOCK
from streets_qt.engine.record import Aid
from streets_qt.engine.variants import AutoLift
from streets_qt.model.attempt import Attempt
from tests.coach.games import LIFT_TRAP, broken_search
from tests.features.coach_steps import ask, draw_into_trap, marks, rest, set_auto_lift
from tests.tables import moves, table


def blunder_before_the_tutor(player):
    draw_into_trap(player, 4)
    player.choose("tutor")
    player.click(STOCK)
    rest(player)


def test_a_move_asked_about_is_compared_with_the_best_and_not_played(player):
    draw_into_trap(player, 4)
    player.press("M")
    player.click(STOCK)
    rest(player)
    assert player.coach_says.startswith("Draw a card: Blunder. Drawing so soon takes the chance ")
    assert marks(player) == [("PLAYED", "d"), ("HINT", "w-f")]
    assert (player.model.game.moves_made, player.model.record.aids) == (4, {Aid.FAIR_HINT})

    player.push("Show the Better Plan")
    player.push("Back to the Game")
    player.play(moves("w-f")[0])
    rest(player)
    assert ": Best. " in player.coach_says
    player.assert_table_shows_model()
    player.push("Play My Move")
    assert (player.model.game.moves_made, player.coach_says) == (5, "")


def test_a_question_that_is_closed_is_no_aid_and_moves_are_played_again(player):
    player.press("M")
    player.press("Esc")
    player.press("D")
    assert (player.model.game.moves_made, player.model.record.aids) == (1, set())


def test_the_tutor_speaks_before_the_next_card_is_shown(player):
    blunder_before_the_tutor(player)
    assert player.coach_says.startswith("Tutor: That is a blunder. Drawing so soon")
    assert (len(player.table.position.stock), player.model.record.aids) == (2, {Aid.TUTOR})
    player.push("Take It Back")
    assert (player.model.game.moves_made, marks(player)) == (4, [("HINT", "w-f")])


def test_the_player_may_insist_by_button_or_by_the_same_move(player):
    blunder_before_the_tutor(player)
    player.push("Play On")
    assert (player.model.game.moves_made, player.coach_says) == (5, "")
    player.press("Ctrl+Z")
    player.press("D")
    rest(player)
    assert player.coach_says.startswith("Tutor")
    player.press("D")
    assert player.model.game.moves_made == 5


def test_sound_draws_go_through_however_quickly_they_come(player):
    draw_into_trap(player, 0)
    player.choose("tutor")
    player.is_hasty = True
    for _ in range(3):
        player.press("D")
    player.wait_until(lambda: player.model.game.moves_made == 3)
    assert player.coach_says == ""


def test_with_every_card_seen_it_speaks_after_the_move_and_undoes_it(player):
    set_auto_lift(player, STREETS, AutoLift.ALL)
    player.set_up(LIFT_TRAP)
    player.choose("tutor")
    player.play(moves("1-f")[0])
    rest(player)
    assert "Sending the 6♥ home so soon takes the chance from 100% to 0%." in player.coach_says
    player.push("Take It Back")
    assert player.model.position == LIFT_TRAP
    assert "keep the 6♥ down" in player.coach_says


def test_a_hint_that_is_followed_is_never_held_up(player, monkeypatch):
    draw_into_trap(player, 0)
    player.choose("tutor")
    monkeypatch.setattr("streets_qt.coach.grading.judge", broken_search)
    player.play(ask(player).hint.action)
    assert player.model.game.moves_made == 1


def test_a_failure_in_the_tutor_does_not_swallow_the_move(player, monkeypatch):
    draw_into_trap(player, 0)
    player.choose("tutor")
    monkeypatch.setattr("streets_qt.coach.grading.judge", broken_search)
    player.press("D")
    rest(player)
    assert player.model.game.moves_made == 1


def test_a_move_made_while_a_draw_is_judged_waits_behind_it(player):
    player.set_up(table("1: KC 9S / 2: TD / waste: KH"))
    player.choose("tutor")
    for action in moves("d 1-2 w-3"):
        player.session.attempted.emit(Attempt(action))
    rest(player)
    assert [str(turn.action) for turn in player.model.game.turns] == ["d", "1-2"]


def test_the_tutor_judges_only_what_followed_the_last_hinted_move(player, monkeypatch):
    player.set_up(table("1: KC 9S / 2: TD"))
    player.choose("tutor")
    player.hints.choose(moves("1-2 d"))
    player.press("Return")
    judged = []
    monkeypatch.setattr(
        grading, "judge", lambda _, line, **__: judged.append(line) or Judgement(0.5)
    )
    player.press("D")
    rest(player)
    assert judged == [moves("d")]


def test_a_second_question_takes_the_first_answer_away_at_once(player):
    draw_into_trap(player, 4)
    player.press("M")
    player.play(moves("w-f")[0])
    rest(player)
    player.session.attempted.emit(Attempt(DRAW))
    assert player.coach_says == "Draw a card: Judging…"


def test_send_all_home_is_judged_before_it_shows_a_card(player, monkeypatch):
    judged = []

    def blunder(observation, played, **_):
        judged.append(" ".join(map(str, played)))
        return Judgement(0.5, 0.4, Grade.BLUNDER, (DRAW,))

    monkeypatch.setattr(grading, "judge", blunder)
    position = table("stock: 9C 8C / 1: (KD) (QD) 2S AS", variant="number-ten")
    set_auto_lift(player, position.variant, AutoLift.OFF)
    player.set_up(position)
    player.choose("tutor")
    player.press("S")
    rest(player)
    assert (judged, player.model.position) == (["1-f 1-f"], position)
    player.push("Play On")
    assert player.model.position.cards_home >= position.cards_home + 2
    assert player.model.game.moves_made == 1
