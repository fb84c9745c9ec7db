from PySide6.QtGui import QGuiApplication

from streets_qt.engine import FORTY_THIEVES, VARIANTS, Observation, deal, write_position
from streets_qt.engine.moves import column
from streets_qt.ui.table_settings import FOUR_COLOURS
from tests.tables import pile_text, table

REAL_TABLE = write_position(Observation(deal(FORTY_THIEVES, 1)).position)


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def emperor(first_column):
    courts = zip(range(3, 11), "CSHDCSHD", strict=True)
    others = "".join(f"{slot}: (?) (?) (?) J{suit} Q{suit}\n" for slot, suit in courts)
    return f"variant: emperor\nstock: ?\n1: {first_column}\n2: 9S\n{others}"


def test_two_keys_name_a_drawn_card(player):
    paste(player, REAL_TABLE)
    player.press("D")
    assert player.dialog.windowTitle() == "Which card was drawn?"
    player.type("9h")
    assert player.dialog is None
    assert pile_text(player.model.position, "waste") == "9H"
    player.assert_table_shows_model()


def test_the_picker_shows_the_players_own_deck(player):
    def shown_diamond():
        player.press("D")
        picture = player.buttons()["ace of diamonds"].icon().pixmap(40, 56).toImage()
        player.press("Esc")
        return picture

    paste(player, REAL_TABLE)
    in_two_colours = shown_diamond()
    player.settings.set(FOUR_COLOURS, True)
    assert shown_diamond() != in_two_colours


def test_one_click_names_a_drawn_card(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.push("queen of spades")
    assert pile_text(player.model.position, "waste") == "QS"


def test_a_card_seen_twice_is_refused_with_the_reason(player):
    paste(player, REAL_TABLE)
    player.press("D")
    assert not player.buttons()["8 of clubs"].isEnabled()
    player.type("8c")
    assert player.dialog.note.text() == "Every 8♣ has been seen."
    player.type("10h")
    assert pile_text(player.model.position, "waste") == "TH"


def test_enter_on_half_a_card_explains_and_keeps_asking(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.type("9")
    player.press("Return")
    assert player.dialog.note.text() == "Type a rank, then C, S, H or D."


def test_a_stray_key_is_typed_over(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.type("x9h")
    assert pile_text(player.model.position, "waste") == "9H"


def test_dismissing_the_question_plays_nothing(player):
    paste(player, REAL_TABLE)
    before = player.model.game
    player.press("D")
    player.press("Esc")
    assert player.model.game == before
    player.assert_table_shows_model()


def test_the_question_goes_when_the_table_changes_under_it(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.choose("close-side-game")
    assert player.dialog is None
    assert player.table.hasFocus()


def test_a_named_card_is_stored_with_its_turn(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.type("9h")
    player.press("Ctrl+Z")
    player.relaunch()
    player.press("Ctrl+Shift+Z")
    assert player.dialog is None
    assert pile_text(player.model.position, "waste") == "9H"


def test_a_named_card_that_lifts_leads_to_the_next_question(player):
    paste(player, emperor("(?) (?) 8H"))
    player.drag(column(0), column(1))
    assert player.dialog.windowTitle() == "Which card was turned up in column 1?"
    player.type("as")
    player.type("kd")
    assert pile_text(player.model.position, 1) == "KD"
    assert (player.model.position.cards_home, player.model.game.moves_made) == (1, 1)


def test_the_opening_lifts_ask_for_what_they_uncover(player):
    paste(player, emperor("(?) (?) AH"))
    player.type("ac")
    player.type("7d")
    assert pile_text(player.model.position, 1) == "7D"
    assert (player.model.position.cards_home, player.model.game.moves_made) == (2, 0)


def test_the_last_unknown_card_is_not_asked_for(player):
    position = table("1: 5S KD / stock: 9C", variant="forty-thieves", rest="waste")
    paste(player, write_position(Observation(position).position))
    player.press("D")
    assert player.dialog is None
    assert pile_text(player.model.position, "waste").endswith("9C")


def test_the_picker_and_the_editor_fit_a_small_screen(player):
    paste(player, REAL_TABLE)
    player.press("D")
    player.window.resize(800, 600)
    player.settle()
    assert player.dialog.size() == player.window.centralWidget().size()
    assert player.dialog.sheet.size() == player.dialog.sheet.sizeHint()
    player.press("Esc")
    player.press("Ctrl+T")
    assert player.dialog.width() <= 780 and player.dialog.height() <= 560


def test_a_draw_of_three_asks_for_each_card_in_turn_and_the_game_can_be_copied(player):
    text = write_position(Observation(deal(VARIANTS["klondike-by-threes"], 617)).position)
    paste(player, text)
    player.press("D")
    for card, words in ("8s", "1 of 3: which was drawn first"), ("7h", "2 of 3"), ("4d", "on top"):
        assert words in player.dialog.windowTitle()
        player.type(card)
    assert pile_text(player.model.position, "waste") == "8S 7H 4D"
    player.choose("copy-game")
    copied = QGuiApplication.clipboard().text()
    assert copied == text.replace("stock: ?", "stock: 8S 7H 4D ?") + "moves: d\n"


def test_a_last_draw_of_two_cards_says_so_and_leaves_nothing_named_if_it_is_dismissed(player):
    position = table("7: (2C) (3C) 5S / stock: 9C 9D", "klondike-by-threes", rest="1")
    paste(player, write_position(Observation(position).position))
    player.press("D")
    player.type("9c")
    assert player.dialog.windowTitle().startswith("Card 2 of 2: which was drawn last")
    player.press("Esc")
    assert (player.model.position.waste, len(player.model.position.unknown)) == ((), 4)
