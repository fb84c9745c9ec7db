"""The review as an analysis board: hints, undo, the wheel, and the lines that a player keeps."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from streets_qt.engine.text.games import read_game
from tests.features.coach_steps import answer, marks, rest
from tests.features.review.test_review import panel, review_trap, rows, sheet
from tests.tables import moves


def try_moves(player, line):
    for action in moves(line):
        player.play(action)
    rest(player)


def turn_wheel(widget, angle):
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, angle), *still, False)
    QApplication.sendEvent(widget, event)


def test_peeking_hints_lead_from_any_position_to_the_win_and_change_no_game(player):
    review_trap(player)
    reviewed = player.review.record.game
    for _ in range(60):
        if not player.model.position.is_won:
            player.press("H")
            rest(player)
            assert player.coach_says.startswith("Winning hint")
            player.press("Return")
    assert player.model.position.is_won and player.review.record.game == reviewed


def test_a_fair_hint_is_marked_and_esc_takes_only_that_away(player):
    review_trap(player)
    player.press("Shift+H")
    rest(player)
    assert player.coach_says.startswith("Fair hint: ") and marks(player) == [("HINT", "w-f")]
    player.press("Esc")
    assert player.coach_says.startswith("Blunder: ")


def test_undo_goes_back_through_a_variation_into_the_game_and_redo_comes_again(player):
    review_trap(player)
    try_moves(player, "w-f")
    tried = player.model.position
    for _ in range(2):
        player.press("Ctrl+Z")
    assert (player.review.fork, panel(player).timeline.value()) == (None, 3)
    for _ in range(2):
        player.press("Ctrl+Y")
    assert (player.review.fork, player.table.position) == (4, tried)


@pytest.mark.parametrize("is_on_table", [True, False])
def test_the_wheel_steps_once_for_each_notch_however_finely_it_turns(player, is_on_table):
    review_trap(player)
    widget, cursors = player.table.viewport() if is_on_table else panel(player).timeline, []
    for angle in (120, 240, -60, -60):
        turn_wheel(widget, angle)
        cursors.append(player.model.game.cursor)
    assert cursors == [3, 1, 1, 2]


def test_variations_and_bookmarks_are_kept_with_the_game_and_can_be_removed(player):
    review_trap(player)
    game_id = player.review.record.id
    try_moves(player, "w-f w-f")
    tried = player.model.position
    player.press("Home")
    player.press("Ctrl+B")
    player.relaunch()
    player.review.open(answer(player, player.app.archive.game(game_id)))
    rest(player)
    kept = sheet(player).kept
    assert rows(kept) == ["Move 1: Bookmark", "Move 5: A♠ home"]
    sheet(player).setCurrentWidget(kept)
    kept.setFocus()
    kept.setCurrentRow(1)
    player.review.step(2)
    assert player.table.position == tried
    kept.setCurrentRow(0)
    assert player.action("bookmark").isChecked()
    player.press("Delete")
    assert rows(kept) == ["Move 5: A♠ home"] and not player.action("bookmark").isChecked()


def test_the_export_is_the_game_with_its_lines_as_comments(player, tmp_path):
    review_trap(player)
    try_moves(player, "w-f")
    player.press("Ctrl+B")
    player.press("Ctrl+Shift+X")
    player.name_file(file := tmp_path / "review.txt")
    text = file.read_text("utf-8")
    assert text.endswith("# Variation after 4 moves: w-f\n# Bookmark after 4 moves: w-f\n")
    assert len(read_game(text).turns) == len(player.review.record.line.turns)
