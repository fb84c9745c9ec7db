"""The panel, the plan on the table, and the other plans."""

import re

import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from streets_qt.coach.grade_words import percent
from streets_qt.engine import FORTY_THIEVES, STREETS, Observation
from streets_qt.engine.moves import STOCK
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.record import Aid
from streets_qt.features.hints.chance import Chance
from streets_qt.solver.fair.chance import assess
from streets_qt.ui.card_text import red_ink
from streets_qt.ui.coach_panel import Remark
from tests.coach.test_reasons import FULL_COLUMNS
from tests.driver import LEFT
from tests.features.coach_steps import ask, draw_into_trap, marks, rest
from tests.solver.weak_player import weak_position
from tests.tables import moves, table


def chance(player):
    label = player.window.findChild(QLabel, "status-chance")
    return label.text() if label.isVisible() else None


def long_plan(player):
    draw_into_trap(player, 4)
    hint = ask(player, "Shift+H").hint
    assert len(hint.plan) > 3
    return hint


def test_the_coach_tells_a_newcomer_nothing_unasked(player):
    player.press("D")
    assert (player.coach_says, chance(player), player.model.record.aids) == ("", None, set())
    assert not player.action("tutor").isChecked()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
@pytest.mark.parametrize("stock", [60, 32, 4])
def test_the_panel_moves_no_card_hides_none_and_cuts_no_word(player, size, stock):
    player.window.resize(*size)
    player.set_up(weak_position(FORTY_THIEVES, 1, stock))
    scene, panel = player.table.table_scene, player.window.coach_panel
    places = scene.layout.places
    ask(player, "Shift+H")
    player.settle()
    assert (scene.layout.places, player.window.size().toTuple()) == (places, size)
    assert not player.table.geometry().intersects(panel.geometry())
    assert panel.is_beside == (size[0] > 800)
    assert panel.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_card_that_is_named_has_its_colour_and_is_marked_but_not_its_twin(player):
    player.set_up(table(f"{FULL_COLUMNS} / foundations: AH / 2: 3H 2H 9S / 3: 2H KC"))
    player.hints.choose(moves("2-1 2-f 2-f d"))
    assert "This plan gets the 2♥ and 3♥ home." in player.coach_says
    assert set(player.table.table_scene.marked_cards) == set(player.model.position.columns[1][:2])
    red = red_ink(player.window.palette()).name()
    coloured = re.findall(f"{red}[^>]*>([^<]*)", player.window.coach_panel.words.text())
    assert set(coloured) == {"2♥", "3♥"}


def test_what_the_coach_says_stays_text(player):
    player.window.coach_panel.say(player, Remark("", text="<b>Mine</b> & 9♥"))
    document = QTextDocument()
    document.setHtml(player.window.coach_panel.words.text())
    assert document.toPlainText() == "<b>Mine</b> & 9♥"


def test_a_panel_that_is_switched_off_comes_only_to_speak(player):
    player.choose("coach")
    player.relaunch()
    assert (panel := player.window.coach_panel).isHidden()
    ask(player, "Shift+H")
    assert panel.isVisible()
    player.press("Esc")
    assert panel.isHidden()


def test_a_click_on_the_panel_plays_nothing_and_esc_closes_it_with_its_marks(player):
    ask(player, "Shift+H")
    QTest.mouseClick(player.window.coach_panel.words, LEFT)
    assert player.coach_says and player.table.hasFocus()
    player.press("Esc")
    assert (player.coach_says, marks(player), player.model.game.moves_made) == ("", [], 0)


def test_the_panels_button_plays_the_hint(player):
    hint = ask(player, "Shift+H").hint
    player.push("Play It")
    assert (player.model.game.turns[-1].action, player.coach_says) == (hint.action, "")


@pytest.mark.parametrize("variant", ["streets", "emperor"])
def test_the_whole_plan_is_shown_without_playing_it_or_showing_a_new_card(player, variant):
    is_emperor = variant == "emperor"
    player.set_up(table(f"1: {'(KC)' if is_emperor else 'KC'} 5D 9S / 2: TD / 3: 6S", variant))
    player.hints.choose(moves("1-2 1-3" if is_emperor else "1-2 1-3 d"))
    hint, record = player.hints.advice.hint, player.model.record
    player.press("V")
    shown = [player.table.position]
    while player.buttons()["Next"].isEnabled():
        player.press("Right")
        shown.append(player.table.position)
    assert len(shown) > 1 and shown[-1] == record.game.position.after_line(hint.plan[:-1])
    assert {len(unseen_cards(each)) for each in shown} == {len(unseen_cards(shown[0]))}
    player.push("Previous")
    assert player.table.position == shown[-2]
    player.push("Back to the Game")
    assert (player.model.record, marks(player)) == (record, [("HINT", str(hint.action))])
    player.assert_table_shows_model()


def test_the_plan_goes_by_unasked(player):
    long_plan(player)
    player.press("V")
    player.wait_until(lambda: player.table.position != player.model.position)
    assert player.coach_says.startswith("The plan, move 2 of ")


@pytest.mark.parametrize("keys", ["Esc", "Return", "D", "Ctrl+Z", "P", "H", "M", "O", "Ctrl+N"])
def test_any_other_key_brings_the_game_back(player, keys):
    long_plan(player)
    player.press("V")
    player.press("Right")
    player.press(keys)
    rest(player)
    assert player.table.position == player.model.position
    assert not player.coach_says.startswith("The plan, ")


def test_the_click_that_ends_a_preview_moves_no_card(player):
    long_plan(player)
    player.press("V")
    player.press("Right")
    player.click(STOCK)
    assert player.model.game.moves_made == 4
    player.click(STOCK)
    assert player.model.game.moves_made == 5


def test_another_plan_can_be_chosen_and_hints_then_follow_it(player):
    player.deal(STREETS, 5)
    player.press("O")
    player.wait_until(lambda: player.coach_says)
    options = player.window.coach_panel.remark.options
    assessment = assess(Observation(player.model.position), nodes=player.session.budgets.fair_nodes)
    assert len({option.point for option in options}) == len(options) > 1 and all(
        option.figure.endswith("%") for option in options
    )
    assert player.model.record.aids == {Aid.FAIR_HINT}
    player.push(options[-1].figure)
    assert player.hints.advice.hint.plan == assessment.plans[-1].moves


def test_the_chance_follows_the_game_and_is_an_aid(player):
    draw_into_trap(player, 4)
    player.choose("chance")
    rest(player)
    assert chance(player).endswith("over 99%")
    assert player.model.record.aids == {Aid.CHANCE}
    player.press("D")
    rest(player)
    assert player.app.feature(Chance).chance < 0.15
    assert chance(player) == f"Chance {percent(player.app.feature(Chance).chance)}"
    player.relaunch()
    assert chance(player)
    player.choose("chance")
    assert chance(player) is None
