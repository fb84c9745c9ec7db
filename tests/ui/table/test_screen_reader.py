from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible

from streets_qt.engine import STREETS, VARIANTS, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import STOCK, column
from streets_qt.engine.variants import AutoLift
from streets_qt.engine.words import spoken
from streets_qt.model.game_model import ChangeKind


def accessible_piles(view):
    """The named objects beneath the table, found as a screen reader finds them."""

    def beneath(interface):
        for child in map(interface.child, range(interface.childCount())):
            yield child
            yield from beneath(child)

    objects = beneath(QAccessible.queryAccessibleInterface(view))
    return {name: each for each in objects if (name := each.text(QAccessible.Text.Name))}


def test_table_has_a_name_and_says_how_to_play_it(seat):
    interface = QAccessible.queryAccessibleInterface(seat.view)
    assert interface.text(QAccessible.Text.Name) == "Card table"
    assert "Space picks up" in interface.text(QAccessible.Text.Description)


def test_every_pile_can_be_read_where_it_lies_without_giving_away_hidden_cards(seat):
    seat.set_up("foundations: 2H / 1: (3D) (AS) QD JC / waste: 5C TH", "emperor")
    piles = accessible_piles(seat.view)
    first = "Column 1: jack of clubs, queen of diamonds, 2 cards face down."
    assert len(piles) == 20
    assert {
        first,
        "Column 2: empty.",
        "Foundation 1 of hearts: 2 of hearts.",
        "Foundation 2 of hearts: empty.",
        "Stock: 96 cards.",
        "Waste: 10 of hearts, 5 of clubs.",
    } <= set(piles)
    assert piles[first].rect().contains(seat.view.mapToGlobal(seat.at(1)))


def test_piles_follow_the_game_and_the_variant(seat):
    seat.open(Game(deal(VARIANTS["limited"], 1)))
    assert len(accessible_piles(seat.view)) == 22
    seat.set_up("pass: 2 / stock: 5C", "forty-and-eight")
    seat.click(STOCK)
    piles = accessible_piles(seat.view)
    assert len(piles) == 18
    assert {"Waste: 5 of clubs.", "Stock: 103 cards, pass 2 of 2."} <= set(piles)


def test_squared_waste_reads_as_its_top_card(seat):
    seat.set_up("waste: 5C TH")
    seat.change_look(waste_top_only=True)
    assert "Waste: 10 of hearts." in accessible_piles(seat.view)


def test_hidden_table_cannot_be_read(seat):
    seat.set_up("1: 9S")
    seat.view.set_hidden(True)
    seat.heard.clear()
    seat.press("A")
    assert (accessible_piles(seat.view), seat.heard) == ({}, [])
    seat.view.set_hidden(False)
    assert "Column 1: 9 of spades." in accessible_piles(seat.view)


def test_carried_run_its_lift_and_its_undo_are_heard(seat):
    seat.set_up("1: KD AS 8H 7C / 2: 9S", setting=AutoLift.ALL)
    seat.heard.clear()
    seat.press("1 2")
    seat.undo()
    turn = (
        "Moved to column 2: 2 cards, 8 of hearts to 7 of clubs. To the foundations: ace of spades."
    )
    assert seat.heard[0].startswith("Picked up: 2 cards, 8 of hearts to 7 of clubs. Fits: Column 2")
    assert seat.heard[1:] == [f"{turn} Column 1: king of diamonds.", f"Undone. {turn}"]


def test_draw_cursor_and_hint_are_heard(seat):
    seat.set_up("1: 8H / 2: 9D / stock: QC")
    seat.heard.clear()
    seat.click(STOCK)
    seat.press("Right")
    seat.view.announce("Move the 10♥ and keep the K♠ down")
    assert seat.heard == [
        "Drawn: queen of clubs.",
        "Column 2: 9 of diamonds.",
        "Move the 10 of hearts and keep the king of spades down",
    ]


def test_card_that_is_kept_down_is_heard(seat):
    seat.set_up("foundations: 5S / 1: 6H", setting=AutoLift.ALL)
    seat.drag("5S", 1)
    assert seat.heard[-1] == "Moved to column 1: 5 of spades. The 5 of spades is kept down."
    assert "Column 1: 5 of spades (kept down), 6 of hearts." in accessible_piles(seat.view)


def test_deal_is_heard_with_its_lifts(seat):
    game = Game.begin(deal(STREETS, 3), AutoLift.ALL)
    seat.view.present(game.position, game.turns[0].steps(), how=ChangeKind.DEAL)
    assert seat.heard[-1].startswith("New deal of Streets. To the foundations: ace of ")


def test_keys_read_one_pile_or_all_even_on_a_read_only_table(seat):
    seat.set_up("1: 4D 9S")
    seat.view.set_read_only(True)
    seat.press("R A")
    assert seat.heard[-2] == "Column 1: 9 of spades, 4 of diamonds."
    assert seat.heard[-1] == " ".join(accessible_piles(seat.view))


def test_table_has_a_role_that_readers_stop_at_and_its_boxes_can_be_found(player):
    player.press("Shift+H")
    player.wait_until(lambda: player.coach_says)
    player.window.messages.notify("news", "The Q♥ is buried.")
    assert QAccessible.queryAccessibleInterface(player.table).role() is QAccessible.Role.Canvas
    names = set(accessible_piles(player.table))
    coach = player.window.coach_panel
    names |= {coach.accessibleName(), coach.words.accessibleName()}
    assert {"Coach", "The queen of hearts is buried.", spoken(player.coach_says)} <= names
    assert not any(sign in name for name in names for sign in "♣♠♥♦")


def test_reader_that_hears_no_announcements_gets_a_new_description_each_time(seat):
    seat.set_up("1: 9S")
    seat.view.set_speaking_by_description(True)
    seat.heard.clear()
    descriptions = []
    for _ in range(2):
        seat.press("R")
        descriptions.append(seat.view.accessibleDescription())
    assert (descriptions, seat.heard) == (["Column 1: 9 of spades.", "Column 1: 9 of spades. "], [])


def test_empty_column_shows_and_says_what_it_takes(seat):
    def first_column(variant, text, rest="stock"):
        seat.set_up(text, variant, rest)
        [name] = (name for name in accessible_piles(seat.view) if name.startswith("Column 1:"))
        box = seat.scene.layout.top_box(column(0))
        picture = seat.view.grab(QRectF(*box).toRect()).toImage()
        # A mark is far lighter than the cloth, and an empty slot has none at its middle.
        x, ys = picture.width() // 2, range(picture.height() // 5, 4 * picture.height() // 5)
        return name, any(picture.pixelColor(x, y).red() > 70 for y in ys)

    assert first_column("streets", "2: 5C") == ("Column 1: empty.", False)
    for variant, words in (
        ("interchange", "Only a king"),
        ("napoleons-shoulder", "waste card"),
        ("congress", "at once"),
    ):
        name, is_marked = first_column(variant, "2: 5C")
        assert name.startswith("Column 1: empty. ") and words in name and is_marked
    nothing_to_fill_it = "foundations: KC KC KS KS KH KH KD QD / 2: KD"
    assert first_column("congress", nothing_to_fill_it) == ("Column 1: empty.", False)


def test_every_card_of_a_draw_is_heard_and_the_fan_can_be_read(seat):
    seat.set_up("waste: 9C / stock: 5C 6H 7S", "klondike-by-threes")
    seat.click(STOCK)
    assert seat.heard[-1] == "Drawn: 7 of spades, on top of 6 of hearts, 5 of clubs."
    assert {
        "Waste: 7 of spades, 6 of hearts, 5 of clubs.",
        "Foundation of hearts: empty.",
        "Column 1: empty. Only a king may fill an empty column.",
    } <= set(accessible_piles(seat.view))


def test_empty_stock_says_whether_a_pass_is_left(seat):
    seat.set_up("pass: 2", "casino-klondike", rest="waste")
    assert "Stock: empty, the waste can be turned over, pass 2 of 3." in accessible_piles(seat.view)
    seat.set_up("pass: 3", "casino-klondike", rest="waste")
    assert "Stock: empty, no pass left." in accessible_piles(seat.view)


def test_game_with_no_stock_is_read_without_one(seat):
    seat.open(Game(deal(VARIANTS["beleaguered-castle"], 1)))
    seat.press("A")
    assert len(accessible_piles(seat.view)) == 12
    assert not any("Stock" in text or "Waste" in text for text in seat.heard[-2:])


def test_draws_of_a_finish_are_not_heard_as_the_players_move(seat):
    seat.set_up("foundations: KC QS KH 9D / 2: (KD) QD / 3: KS / stock: JD TD", "klondike")
    seat.drag("QD", 3)
    assert seat.heard[-1].startswith("Moved to column 3: queen of diamonds. To the foundations: 10")
