import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from streets_qt.engine import STREETS, VARIANTS, Observation, deal, write_position
from streets_qt.engine.text.faults import Fault, Flaw
from streets_qt.engine.text.positions import read_any_position
from streets_qt.engine.variants import AutoLift
from streets_qt.features.positions.editor import DRAFT, blank_position
from streets_qt.model.settings import auto_lift_key
from streets_qt.translation import as_sentence
from tests.engine.text.test_other_programs import as_solvitaire
from tests.tables import faces, pile_text


def open_with_first_column_blank(player):
    """The other nine columns hold 38 of the 40 cards that are out of the stock."""
    seen = write_position(Observation(deal(STREETS, 2)).position)
    first = re.search(r"(?m)^1: (.*) .. ..$", seen)
    player.settings.set(DRAFT, f"{seen.replace(first[0], '1: ').strip()} {first[1]}")
    player.press("Ctrl+T")


def listed(player):
    faults = player.dialog.faults
    return [faults.item(row).text() for row in range(faults.count())]


def test_faults_show_by_line_while_typing_and_go_when_mended(player):
    open_with_first_column_blank(player)
    assert listed(player)[0].startswith("Too many cards are missing: 66 are not listed")
    player.type("8h 9x")
    player.wait_until(lambda: listed(player) == ["Line 5: '9x' is not a card."])
    assert player.dialog.text.marked_lines == {5}
    assert not player.buttons()["Play"].isEnabled()

    player.press("Backspace")
    player.type("d")
    player.wait_until(lambda: listed(player)[0].startswith("No faults. The stock has 64 card"))
    assert not player.dialog.text.marked_lines


def test_keyboard_alone_types_and_plays_a_position_beside_the_game(player):
    player.press("D")
    mine = player.model.record
    open_with_first_column_blank(player)
    player.type("10h, 9s")
    player.press("Ctrl+Return")
    player.wait_until(lambda: player.model.is_side_game)
    assert pile_text(player.model.position, 1) == "TH 9S"

    player.push("Back to My Game")
    assert (player.model.record.id, player.model.game) == (mine.id, mine.game)
    assert player.model.record.is_in_progress


def test_a_fault_typed_at_the_last_moment_is_not_played(player):
    player.press("Ctrl+T")
    player.type("1x")
    player.push("Play")
    assert listed(player) == ["Line 5: '1x' is not a card."]
    assert not player.model.is_side_game


def test_clicking_a_fault_goes_to_its_line(player):
    player.press("Ctrl+T")
    player.type("zz")
    player.press("Ctrl+End")
    player.wait_until(lambda: "zz" in listed(player)[0])
    faults = player.dialog.faults
    spot = faults.visualItemRect(faults.item(0)).center()
    QTest.mouseClick(faults.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert player.dialog.text.textCursor().block().text() == "1: zz"


def test_cancelled_text_is_there_again_after_a_relaunch(player):
    player.press("Ctrl+T")
    player.type("KD QS")
    player.press("Esc")
    player.relaunch()
    player.press("Ctrl+T")
    assert "1: KD QS" in player.dialog.text.toPlainText()


def test_a_blank_form_says_where_to_begin(player):
    player.press("Ctrl+T")
    assert player.dialog.faults.item(0).text().startswith("Click or type each column’s cards")


def test_a_blank_form_replaces_the_text_and_can_be_undone(player):
    player.press("Ctrl+T")
    player.type("KD")
    forms = player.dialog.findChild(QMenu)
    next(action for action in forms.actions() if action.text() == "Emperor").trigger()
    assert "1: (?) (?) (?)" in player.dialog.text.toPlainText()
    player.press("Ctrl+Z")
    assert "1: KD" in player.dialog.text.toPlainText()


@pytest.mark.parametrize("name", ["streets", "limited", "forty-and-eight"])
def test_a_blank_form_has_the_lines_that_the_program_writes(name):
    form = blank_position(VARIANTS[name])
    assert write_position(read_any_position(form)).split() == form.split()


@pytest.mark.parametrize("flaw", Flaw)
def test_every_fault_is_worded_with_its_argument_and_line(qapp, flaw):
    arguments = ("@",) * flaw.value.count("{")
    text = as_sentence(Fault(flaw, arguments, line=7))
    assert text.startswith("Line 7: ")
    assert text.count("@") == len(arguments)


def test_the_key_of_the_play_button_types_no_letter_and_plays_a_sound_position(player):
    player.press("Ctrl+T")
    form = player.dialog.text.toPlainText()
    player.press("Alt+P")
    assert player.dialog.text.toPlainText() == form
    player.dialog.text.replace_text(write_position(deal(STREETS, 2)))
    player.press("Alt+P")
    player.wait_until(lambda: player.model.is_side_game)


def click_cards(editor, text):
    for face in faces(text):
        QTest.mouseClick(editor.cards.buttons[face], Qt.MouseButton.LeftButton)


def click_pile(editor, label):
    centre = editor.picture.areas()[label].center().toPoint()
    QTest.mouseClick(editor.picture, Qt.MouseButton.LeftButton, pos=centre)


def test_a_deal_from_a_real_table_takes_one_click_a_card(player):
    dealt = deal(STREETS, 7)
    player.press("Ctrl+T")
    click_cards(player.dialog, " ".join(str(card) for cards in dealt.columns for card in cards))
    player.settings.set(auto_lift_key(STREETS), AutoLift.OFF)
    player.push("Play")
    assert write_position(player.model.position) == write_position(Observation(dealt).position)


def test_only_the_cards_that_are_left_can_be_clicked_and_the_picture_follows(player):
    player.press("Ctrl+T")
    editor = player.dialog
    player.type("9h ")
    click_pile(editor, "foundations")
    click_cards(editor, "2C 2C")
    click_pile(editor, "waste")
    click_cards(editor, "9H 9H AC")
    gone = {face for face, card in editor.cards.buttons.items() if not card.isEnabled()}
    assert gone == set(faces("9H AC 2C"))
    assert [pile_text(editor.picture.position, label) for label in (1, "waste")] == ["9H", "9H"]
    player.push("Undo")
    assert editor.picture.position.waste == ()


def test_a_click_adds_a_missing_line_and_keeps_a_comment(player):
    player.press("Ctrl+T")
    editor = player.dialog
    editor.text.setPlainText("variant: maria\n1: 5C # dug out")
    for label in ("1", "waste"):
        click_pile(editor, label)
        click_cards(editor, "KD")
    assert editor.text.toPlainText() == "variant: maria\n1: 5C KD # dug out\nwaste: KD "


def test_a_foundation_can_be_clicked_upwards_and_shift_enter_shifts_no_pile(player):
    player.press("Ctrl+T")
    editor = player.dialog
    click_pile(editor, "foundations")
    click_cards(editor, "AH 2H 3H AH")
    player.press("Shift+Return")
    click_pile(editor, "3")
    click_cards(editor, "9H")
    assert {"foundations: 3H AH ", "3: 9H "} <= set(editor.text.toPlainText().splitlines())


def test_a_board_pasted_into_the_editor_becomes_position_text(player):
    player.press("Ctrl+T")
    QGuiApplication.clipboard().setText(as_solvitaire(deal(STREETS, 3)))
    player.press("Ctrl+A")
    player.press("Ctrl+V")
    assert write_position(player.dialog.picture.position) == write_position(deal(STREETS, 3))


def test_clicked_cards_leave_room_for_the_face_down_rows_between_them(player):
    player.press("Ctrl+T")
    editor = player.dialog
    editor.text.setPlainText(blank_position(VARIANTS["alternation"]))
    click_pile(editor, "1")
    click_cards(editor, "KD QS JD TS 9H")
    lines = set(editor.text.toPlainText().splitlines())
    assert {"1: KD (?) QS (?) JD (?) TS ", "2: 9H (?) "} <= lines


@pytest.mark.parametrize("name", ["klondike", "castles-in-spain"])
def test_a_deal_in_steps_or_with_no_stock_takes_one_click_for_each_card_that_shows(player, name):
    player.deal(VARIANTS[name], 1)
    seen = Observation(deal(VARIANTS[name], 1)).position
    player.press("Ctrl+T")
    click_cards(player.dialog, " ".join(str(cards[-1]) for cards in seen.columns))
    text = player.dialog.text.toPlainText()
    assert write_position(read_any_position(text)) == write_position(seen)
    assert ("stock" in text or "waste" in text) == bool(seen.stock)
