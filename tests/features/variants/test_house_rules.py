import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QListWidget

from streets_qt.engine import VARIANTS
from streets_qt.engine.moves import STOCK
from streets_qt.engine.text.house_rules import house_rules, open_rules_file

THURSDAY = house_rules({"columns": 11, "passes": 2}, "Thursday Thieves")


def field(player, label):
    labels = player.dialog.findChildren(QLabel)
    return next(each for each in labels if each.text().replace("&", "") == label).buddy()


def pick(player, label, text):
    box = field(player, label)
    assert isinstance(box, QComboBox) and box.findText(text) >= 0
    box.setCurrentText(text)


def words(player):
    return " ".join(each.text() for each in player.dialog.findChildren(QLabel) if each.isVisible())


def make_thursday(player, title=THURSDAY.title):
    player.choose("house-rules")
    player.type(title)
    start = field(player, "Start from:")
    start.setFocus()
    player.type("Forty Thieves")
    pick(player, "Columns:", "11")
    pick(player, "Passes:", "2")


def test_house_rules_keep_their_game_their_title_and_their_own_record(player):
    make_thursday(player)
    player.push("Play")
    assert (player.model.variant, player.fact("variant")) == (THURSDAY, THURSDAY.title)
    player.click(STOCK)
    player.press("Ctrl+N")
    player.push("Give Up")
    player.click(STOCK)
    player.relaunch()
    assert (player.fact("variant"), player.fact("moves")) == (THURSDAY.title, "1 move")
    assert (player.record_of(THURSDAY.name), player.record_of("forty-thieves")) == ((0, 1), (0, 0))
    player.press("F1")
    assert "It has 11 column" in player.dialog.page.toPlainText()


def test_dialog_says_how_hard_the_rules_are_and_knows_those_of_a_variant(player):
    player.choose("house-rules")
    assert "These are the rules of Streets. Easy" in words(player)
    pick(player, "Columns:", "2")
    player.wait_until(lambda: "Very hard: fair hints hardly ever win." in words(player))
    pick(player, "Columns:", "16")
    player.wait_until(lambda: "Easy: fair hints win" in words(player))


def test_options_that_do_not_go_together_are_explained_and_cannot_be_played(player):
    player.choose("house-rules")
    pick(player, "Decks:", "1")
    pick(player, "Cards in each:", "6")
    assert "too few cards" in words(player)
    assert not (player.buttons()["Play"].isEnabled() or player.buttons()["Save…"].isEnabled())
    pick(player, "Columns:", "8")
    assert "too few cards" not in words(player) and player.buttons()["Play"].isEnabled()


def test_rules_are_shared_as_a_file_and_the_game_outlasts_it(player, tmp_path):
    path = tmp_path / "thursday.toml"
    make_thursday(player)
    player.push("Save…")
    player.name_file(path)
    assert (open_rules_file(path), open_rules_file(path).title) == (THURSDAY, THURSDAY.title)
    player.push("Cancel")
    player.choose("house-rules")
    player.push("Open…")
    player.name_file(path)
    player.push("Play")
    player.click(STOCK)
    path.unlink()
    player.relaunch()
    assert (player.model.variant, player.fact("variant")) == (THURSDAY, THURSDAY.title)


def test_bad_file_is_refused_by_name_and_the_options_stay(player, tmp_path):
    (tmp_path / "bad.toml").write_text("colums = 9")
    make_thursday(player)
    player.push("Open…")
    player.name_file(tmp_path / "bad.toml")
    assert "“bad.toml” could not be opened. 'colums' is not an option" in words(player)
    assert field(player, "Columns:").currentText() == "11"


def test_title_stays_text_in_every_label(player):
    title = "<b>Ann & {0}</b> %1"

    def as_shown(label):
        """Qt takes a label's text for HTML unless told not to, and `&` for a buddy's key."""
        text = label.text()
        if label.textFormat() != Qt.TextFormat.PlainText:
            text = QTextDocumentFragment.fromHtml(text).toPlainText()
        return re.sub("&(.)", r"\1", text) if label.buddy() else text

    make_thursday(player, title)
    player.push("Play")
    player.click(STOCK)
    assert player.fact("variant") == title
    names = ("calendar", "deal-number", "new-any", "statistics", "preferences", "variants")
    for name in (*names, "house-rules", "type", "rules"):
        player.choose(name)
        player.app.archive.wait()
        labels = [each for each in player.window.findChildren(QLabel) if "Ann" in each.text()]
        assert labels and all(title in as_shown(each) for each in labels), name
        buttons = player.window.findChildren(QAbstractButton)
        assert not any("Ann & " in each.text() for each in buttons), name
        pages = [each.toPlainText() for each in player.dialog.findChildren(QTextDocument)]
        player.press("Esc")
    assert any(text.startswith(title) for text in pages)


def test_chooser_lists_house_rules_until_they_are_removed(player):
    def titles():
        listing = player.dialog.findChild(QListWidget)
        return [listing.item(row).text().split("\n")[0] for row in range(listing.count())]

    make_thursday(player)
    player.push("Play")
    player.choose("variants")
    assert titles()[5] == THURSDAY.title and not player.buttons()["Remove"].isEnabled()
    player.type("streets")
    player.press("Return")
    player.choose("variants")
    player.type("thursday")
    player.push("Remove")
    player.relaunch()
    player.choose("variants")
    assert THURSDAY.title not in titles()


def test_klondike_is_made_from_its_options_and_depth_is_labelled_for_steps(player):
    player.choose("house-rules")
    pick(player, "Dealt in:", "Steps")
    assert "Cards in each" not in words(player).replace("&", "")
    pick(player, "Cards in the first:", "1")
    pick(player, "Face down:", "All but the last")
    for label, text in (
        ("Columns:", "7"),
        ("Decks:", "1"),
        ("Runs that move:", "All"),
        ("Empty columns take:", "Kings"),
        ("Passes:", "Unlimited"),
        ("Cards in a draw:", "3"),
    ):
        pick(player, label, text)
    assert "Like Klondike. A draw" in words(player)
    player.push("Play")
    assert player.model.variant.options == VARIANTS["klondike-by-threes"].options
