"""The tutorial and the retries, through the window."""

from datetime import timedelta

import pytest

from streets_qt.engine import FORTY_THIEVES, Observation, write_position
from streets_qt.engine.moves import DRAW
from streets_qt.engine.skill import Mistake, MistakeKind, Principle, Skill
from streets_qt.features.practice.tutorial import STEPS, step_texts, topic_title
from streets_qt.model.clock import local_date
from streets_qt.storage.skills import put_skill
from streets_qt.ui.language import LANGUAGE
from tests.coach.games import DRAW_TRAP, second_pass
from tests.features.coach_steps import marks, rest
from tests.records import entries_in, lost
from tests.tables import moves, table

# The second ace is on the waste. The next draw buries it, and that loses.
AT_THE_ACE = DRAW_TRAP.after_line(moves("d d d d"))


def said(player):
    return player.window.coach_panel.remark


def begin(player, name):
    player.choose(name)
    player.app.archive.wait()
    player.settle()
    return player.practice.exercise


def act(player, action):
    player.play(action)
    rest(player)
    player.settle()


def add_mistakes(player, *mistakes):
    """Each is a position, the moves that were played there, and their loss."""
    for position, played, loss in mistakes:
        record, seen = lost(position.variant.name), Observation(position).position
        mistake = Mistake(3, MistakeKind.DRAW, loss, write_position(seen), played, Principle.HOME)
        player.app.archive.save(record)
        player.app.archive.write(
            lambda db, r=record, m=mistake: put_skill(db, r.id, Skill(50.0, mistakes=(m,)))
        )


def test_the_tutorial_is_played_to_its_end_by_its_marks(player):
    begin(player, "tutorial")
    assert len(step_texts()) == len(STEPS) + 1
    for step, text in zip(STEPS, step_texts(), strict=False):
        assert (said(player).text, marks(player)) == (text, [("HINT", str(step.action))])
        player.play(step.action)
        player.assert_table_shows_model()
    assert said(player).point == "That is the whole game."
    assert (player.model.position.cards_home, player.dialog) == (7, None)


def test_the_tutorial_takes_no_other_move_and_can_be_undone(player):
    begin(player, "tutorial")
    player.press("D")
    assert said(player).text.startswith("That is allowed, but follow the mark")
    player.press("Return")
    assert player.model.position.cards_home == 1
    player.press("Ctrl+Z")
    assert said(player).text == step_texts()[0]


@pytest.mark.parametrize("name", ["tutorial", "retry", "puzzles", "lesson-waste"])
def test_practice_leaves_the_game_in_progress_and_the_history_alone(player, name):
    add_mistakes(player, (AT_THE_ACE, "d", 0.5))
    player.press("D")
    begin(player, name)
    player.app.archive.wait()
    record, entries = player.model.record, entries_in(player.data_dir)
    assert (player.fact("deal"), player.model.clock.is_running) == ("Practice", False)
    player.press("H")
    rest(player)
    player.press("Return")
    rest(player)
    assert player.model.game.cursor == 1
    player.app.archive.wait()
    assert (player.model.record, entries_in(player.data_dir)) == (record, entries)
    player.push("Back to My Game")
    assert (player.table.position, said(player)) == (record.game.position, None)


def test_a_review_and_an_exercise_take_each_others_place(player):
    player.press("D")
    begin(player, "tutorial")
    player.review.open(player.model.record)
    assert player.practice.exercise is None
    assert begin(player, "tutorial") and player.review.record is None


def test_with_no_mistake_it_says_where_they_come_from(player):
    assert begin(player, "retry") is None
    assert "come from finished games" in player.banner("retries")


def test_a_good_plan_is_accepted_and_the_position_is_not_asked_again(player):
    add_mistakes(player, (DRAW_TRAP, "d", 0.1), (AT_THE_ACE, "d", 0.5))
    retries = begin(player, "retry")
    assert (len(player.model.position.waste), marks(player)) == (4, [("PLAYED", "d")])
    assert "you played: draw." in said(player).text
    while not retries.answer:
        player.press("D" if player.model.position.cards_home > 78 else "W")
        player.press("F")
        rest(player)
    assert said(player).text == "Your plan is about as good as the best."
    assert (player.dialog, retries.comes_back) == (None, False)
    assert len(begin(player, "retry").waiting) == 0
    assert player.model.position.waste == ()


def test_one_that_is_missed_comes_back_in_the_sitting_and_on_the_next_day(player, monkeypatch):
    add_mistakes(player, (AT_THE_ACE, "d", 0.5))
    retries = begin(player, "retry")
    act(player, DRAW)
    assert said(player).point == "Blunder. This one will come back."
    assert "Better:" in said(player).text
    player.press("D")
    assert said(player).text.startswith("This try is over. ")
    player.push("Next Position")
    assert (retries.answer, player.model.game.cursor, len(retries.waiting)) == (None, 0, 0)
    player.push("Back to My Game")
    assert begin(player, "retry") is None
    tomorrow = local_date() + timedelta(1)
    monkeypatch.setattr("streets_qt.features.practice.feature.local_date", lambda: tomorrow)
    assert begin(player, "retry").retry == retries.retry


def test_a_costly_principle_in_the_statistics_leads_to_its_mistakes_and_then_to_its_lesson(player):
    def practise():
        player.choose("statistics")
        player.dialog.filters.clear()
        player.press("Alt+K")
        player.app.archive.wait()
        player.settle()
        player.push("Practise")
        player.app.archive.wait()
        player.app.archive.wait()
        return player.practice.exercise

    add_mistakes(player, (AT_THE_ACE, "d", 0.5))
    assert practise().retry.played == (DRAW,)
    player.settle()
    act(player, DRAW)
    assert practise().problem.principle is Principle.HOME


def test_a_new_game_ends_the_practice_and_is_of_the_players_own_variant(player):
    player.model.switch_variant(FORTY_THIEVES)
    begin(player, "tutorial")
    player.press("Ctrl+N")
    assert (player.fact("variant"), said(player)) == ("Forty Thieves", None)


def test_with_every_card_seen_a_retry_is_not_passed_while_the_old_move_is_still_there(player):
    position = table(
        "foundations: KC KC KS KS KH KH 9D 9D / 1: JD TD / 2: TD KD / 3: JD QD / waste: QD KD"
    )
    add_mistakes(player, (position, "w-4", 1.0))
    retries = begin(player, "retry")
    act(player, *moves("1-f"))
    assert retries.answer is None
    act(player, *moves("2-4"))
    while retries.answer is None:
        player.press("H")
        rest(player)
        player.press("Return")
        rest(player)
    assert said(player).text == "Your plan keeps the win."


def test_an_exercise_goes_on_through_a_change_of_language(player):
    begin(player, "tutorial")
    player.press("Return")
    player.settings.set(LANGUAGE, "de")
    player.settle()
    player.press("Return")
    assert player.model.position.cards_home == 2
    assert said(player).point == f"{topic_title(STEPS[2].topic)}." != "Building."


def test_retry_in_a_stock_that_goes_round_lasts_until_a_card_turns_up(player):
    add_mistakes(player, (second_pass("AC 7H", variant="klondike"), "d", 0.2))
    retries = begin(player, "retry")
    for action in moves("d d w-2"):
        act(player, action)
    assert (retries.answer, retries.game.position.cards_home) == (None, 1)
    act(player, moves("7-2")[0])
    assert retries.is_passed
