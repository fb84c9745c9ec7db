from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.skill import Skill
from streets_qt.features.statistics.history import COLUMNS
from streets_qt.storage.history import Mark, Order, put_mark
from streets_qt.storage.skills import put_skill
from tests.mishaps import forge, no_room
from tests.records import dealt, keep, lost, play, won


@pytest.fixture
def history(statistics, settle):
    def history(*records):
        dialog = statistics(*records)
        dialog.tabs.setCurrentWidget(dialog.history)
        settle()
        return dialog.history

    return history


def column(page, order):
    rows = range(page.model.rowCount())
    return [page.model.index(row, COLUMNS.index(order)).data() for row in rows]


def test_a_click_on_a_heading_sorts_and_keeps_the_chosen_game(history, settle):
    page = history(lost(number=30), lost(number=10**20), lost(number=4))
    assert column(page, Order.DEAL) == ["4", str(10**20), "30"]
    page.table.selectRow(1)
    header = page.table.horizontalHeader()
    heading = QPoint(header.sectionPosition(COLUMNS.index(Order.DEAL)) + 15, 8)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=heading)
    settle()
    assert column(page, Order.DEAL) == ["4", "30", str(10**20)]
    assert page.table.currentIndex().row() == 2


def test_rows_far_down_are_fetched_when_they_come_into_view(history, settle):
    page = history(*(lost(number=number, known_winnable=True) for number in range(2, 132)))
    assert page.model.game(129) is None
    page.table.scrollToBottom()
    settle()
    assert page.model.game(129).entry.deal == "2"


def test_news_of_a_winnable_loss_leaves_the_list_where_it_was(player, history, settle):
    record = lost(deal=None)
    page = history(record, *(won() for _ in range(40)))
    page.table.scrollToBottom()
    place = page.table.verticalScrollBar().value()
    player.app.archive.note_winnable(record.id)
    settle()
    assert column(page, Order.RESULT)[-1] == "Lost, winnable"
    assert page.table.verticalScrollBar().value() == place > 0


def test_an_aided_win_says_by_what(history):
    page = history(won(aids=frozenset({Aid.SOLVER_PLAY})))
    assert column(page, Order.RESULT) == ["Aided win"]
    assert page.details.text().startswith("Aids used: the solver’s play.")


def test_review_shows_the_winning_line_even_after_other_play(player, history, settle):
    history(play(won().moved_to(0), "KC-1"))
    player.push("Review")
    settle()
    assert player.dialog is None and player.model.is_viewing
    assert player.model.game.turns[-1].after.is_won


def test_a_deal_played_again_is_the_same_deal_and_is_not_counted(player, history, settle):
    history(lost(number=10**20))
    player.push("Play Deal Again")
    settle()
    assert (player.model.record.deal, player.model.record.kind) == (str(10**20), Kind.REPLAYED)


def test_a_typed_position_has_no_deal_to_play_again(player, history):
    page = history(lost(kind=Kind.TYPED, deal=None))
    assert not player.buttons()["Play Deal Again"].isEnabled()
    assert "stays out of win rates" in page.details.text()


def test_a_game_whose_moves_are_lost_says_so_and_hides_no_other(player, history, settle):
    bad_moves = won()
    player.quit()
    path = keep(player.data_dir, won(), bad_moves, dealt())
    forge(path, "UPDATE lines SET line = x'' WHERE id = ?", bad_moves.id)
    player.launch()
    assert column(history(), Order.RESULT) == ["Clean win", "Clean win"]
    player.push("Review")
    settle()
    assert "The moves of this game are damaged." in player.dialog.message.text()


def test_a_favourite_and_its_note_are_kept_as_typed_and_can_be_filtered(player, history, settle):
    page = history(lost(number=5), won(number=6))
    page.table.selectRow(1)
    player.push("★ Favourite")
    page.note.setFocus()
    player.type("<b>so</b> close")
    player.app.archive.history_changed.emit()
    settle()
    player.type(" ")
    player.relaunch()
    page = history()
    assert column(page, Order.FAVOURITE) == ["", "★"]
    player.push("Favourites")
    settle()
    assert (column(page, Order.DEAL), page.note.text()) == (["5"], "<b>so</b> close")


def test_a_new_order_does_not_disturb_the_typing_of_a_note(player, history, settle):
    page = history(lost(number=5))
    page.note.setFocus()
    player.type("so ")
    player.app.archive.save(won(number=6))
    settle()
    player.type("close")
    settle()
    assert column(page, Order.NOTE) == ["", "so close"]


def test_a_game_that_waits_for_its_grades_is_told_from_one_without_an_accuracy(
    player, history, settle
):
    page = history(short := lost(), graded := lost(), lost())
    for record, skill in (short, Skill()), (graded, Skill(71.6)):
        player.app.archive.write(
            partial(put_skill, game_id=record.id, skill=skill), is_counted=True
        )
    settle()
    assert column(page, Order.ACCURACY) == ["Not yet", "72", "–"]
    assert "not been graded yet" in page.details.text()


def test_a_star_does_not_erase_a_note_that_has_just_been_restored(player, history, settle):
    page = history(record := lost())
    restored = partial(put_mark, game_id=record.id, mark=Mark(note="so close"))
    player.app.archive.write(restored, is_counted=True)
    settle()
    player.push("★ Favourite")
    settle()
    assert page.model.game(0).mark == Mark(True, "so close")


def test_a_note_typed_on_a_full_disk_is_saved_once_there_is_room(player, history, settle):
    page = history(lost())
    page.note.setFocus()
    with no_room():
        player.type("so close")
        settle()
        assert player.app.archive.has_unsaved_turns
    player.relaunch()
    assert column(history(), Order.NOTE) == ["so close"]
