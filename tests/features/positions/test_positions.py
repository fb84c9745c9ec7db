import pytest
from PySide6.QtGui import QGuiApplication

from streets_qt.engine import STREETS, VARIANTS, deal, write_position
from streets_qt.engine.record import Aid, Kind
from tests.engine.text.test_kpat import card_in, saved, with_step
from tests.engine.text.test_other_programs import as_pysol
from tests.tables import table

EMPEROR = VARIANTS["emperor"]
MARIA_TEXT = write_position(deal(VARIANTS["maria"], 3))


def clipboard():
    return QGuiApplication.clipboard()


def test_copy_leaves_out_the_hidden_cards_and_is_no_aid(player):
    player.deal(EMPEROR, 1)
    player.press("Ctrl+C")
    assert "stock: ?\n" in clipboard().text()
    assert "1: (?) (?) (?) " in clipboard().text()
    assert not player.model.record.aids


def test_copy_with_hidden_cards_is_an_aid_and_says_so(player):
    player.press("Ctrl+Shift+C")
    assert clipboard().text() == write_position(player.model.position)
    assert player.model.record.aids == {Aid.HIDDEN_CARDS}
    assert "counts as an aid" in player.status


def test_copying_is_no_aid_when_nothing_is_hidden(player):
    player.set_up(table("1: KS", rest="waste"))
    player.press("Ctrl+Shift+C")
    assert clipboard().text() == write_position(player.model.position)
    assert not player.model.record.aids


def test_a_paused_table_cannot_be_copied(player):
    clipboard().setText("as it was")
    player.press("P")
    player.press("Ctrl+C")
    assert clipboard().text() == "as it was"


def test_paste_plays_beside_the_game_of_that_variant(player):
    player.deal(VARIANTS["maria"], 1)
    player.press("D")
    mine = player.model.record
    clipboard().setText(MARIA_TEXT)
    player.press("Ctrl+V")
    assert player.model.record.kind is Kind.TYPED
    assert write_position(player.model.game.opening) == MARIA_TEXT
    assert player.model.record_of(mine.variant).game == mine.game
    assert player.model.record_of(mine.variant).is_in_progress


def test_faulty_pasted_text_opens_in_the_editor_at_its_fault(player):
    clipboard().setText(MARIA_TEXT.replace("waste:", "waste: <b>"))
    player.press("Ctrl+V")
    assert player.dialog.faults.item(0).text() == "Line 4: '<b>' is not a card."
    assert player.dialog.text.textCursor().blockNumber() == 3


def test_pasting_nothing_says_so(player):
    clipboard().setText(" ")
    player.press("Ctrl+V")
    assert (player.status, player.dialog) == ("There is no text to paste.", None)


def test_pasting_too_much_is_refused_at_once(player):
    clipboard().setText("x" * 1_000_001)
    player.press("Ctrl+V")
    assert "over 1 MB" in player.banner("position")


@pytest.mark.parametrize(
    ("keys", "aids"), [("Ctrl+S", set()), ("Ctrl+Shift+S", {Aid.HIDDEN_CARDS})]
)
def test_a_saved_position_opens_again(player, tmp_path, keys, aids):
    columns, path = player.model.position.columns, tmp_path / "mój stół.txt"
    player.press(keys)
    player.name_file(path)
    assert ("stock: ?" in path.read_text()) == (not aids)
    assert player.model.record.aids == aids

    player.press("Ctrl+O")
    player.name_file(path)
    assert player.model.is_side_game
    assert str(player.model.position.columns[0][-1]) == str(columns[0][-1])


def test_a_failed_save_names_the_file_and_is_no_aid(player, tmp_path):
    player.press("Ctrl+Shift+S")
    player.dialog.fileSelected.emit(str(tmp_path / "gone" / "game.txt"))
    assert player.banner("position").startswith("“game.txt” could not be saved.")
    assert not player.model.record.aids


def test_a_file_saved_as_utf_16_opens(player, tmp_path):
    (tmp_path / "notepad.txt").write_text(MARIA_TEXT, encoding="utf-16", newline="\r\n")
    player.press("Ctrl+O")
    player.name_file(tmp_path / "notepad.txt")
    assert write_position(player.model.game.opening) == MARIA_TEXT


@pytest.mark.parametrize(
    ("content", "why"), [(b"\x89PNG\0\0", "not UTF-8"), (b"x" * 1_000_001, "over 1 MB")], ids=len
)
def test_a_file_that_is_no_position_is_refused_by_name(player, tmp_path, content, why):
    (tmp_path / "photo.txt").write_bytes(content)
    player.press("Ctrl+O")
    player.name_file(tmp_path / "photo.txt")
    assert player.banner("position").startswith("“photo.txt” could not be opened.")
    assert why in player.banner("position")
    assert not player.model.is_side_game


def test_a_saved_game_opens_again_with_its_moves_and_can_be_reviewed(player, tmp_path):
    player.deal(EMPEROR, 1)
    for _ in range(3):
        player.press("D")
    mine = player.model.game
    player.choose("save-game")
    player.name_file(tmp_path / "game.txt")
    assert player.model.record.aids == {Aid.HIDDEN_CARDS}

    player.press("Ctrl+O")
    player.name_file(tmp_path / "game.txt")
    assert player.model.is_side_game
    assert write_position(player.model.position) == write_position(mine.position)
    player.press("Ctrl+Z")
    assert len(player.model.position.stock) == len(mine.position.stock) + 1
    player.press("Ctrl+E")
    assert player.model.is_viewing


def test_a_pasted_game_with_an_illegal_move_opens_in_the_editor(player):
    player.deal(VARIANTS["maria"], 3)
    player.press("D")
    player.choose("copy-game")
    clipboard().setText(clipboard().text() + "d 1-1\n")
    player.press("Ctrl+V")
    assert "1-1" in player.dialog.faults.item(0).text()


def test_another_programs_board_opens_in_the_editor_with_the_variant_on_the_table(player):
    dealt = deal(STREETS, 9)
    QGuiApplication.clipboard().setText(as_pysol(dealt))
    player.press("Ctrl+V")
    assert "variant: streets" in player.dialog.text.toPlainText()
    player.push("Play")
    assert write_position(player.model.game.opening) == write_position(dealt)


def open_from_kpat(player, tmp_path, name):
    (path := tmp_path / f"{name}.kpat").write_text(saved(name), encoding="utf-8")
    player.press("Ctrl+O")
    player.name_file(path)


def test_a_game_of_kpats_opens_with_moves_to_undo(player, tmp_path):
    open_from_kpat(player, tmp_path, "klondike")
    assert (player.fact("variant"), player.fact("home")) == ("Klondike", "12/52 home")
    assert player.model.can_undo
    assert player.banner("position") is None


def test_a_game_of_kpats_says_so_if_its_first_moves_are_left_out(player):
    text = saved("castles-in-spain")
    text = with_step(text, ("store0", 4, card_in(text, "spades", "ace")))
    QGuiApplication.clipboard().setText(f"variant: castles-in-spain\n{text}")
    player.press("Ctrl+V")
    assert player.fact("variant") == "Castles in Spain"
    assert "the game begins after it" in player.banner("position")


def test_a_game_of_kpats_that_does_not_tell_its_rules_asks_for_them(player, tmp_path):
    open_from_kpat(player, tmp_path, "portuguese-solitaire")
    assert "Baker’s Dozen" in player.banner("position")
    player.push("Portuguese Solitaire")
    assert (player.fact("variant"), player.banner("position")) == ("Portuguese Solitaire", None)


def test_another_game_of_kpats_is_refused_by_name_and_opens_no_editor(player, tmp_path):
    open_from_kpat(player, tmp_path, "spider")
    assert "KPat’s Spider" in player.banner("position")
    assert (player.dialog, player.fact("variant")) == (None, "Streets")
