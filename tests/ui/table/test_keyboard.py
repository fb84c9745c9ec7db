import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from streets_qt.engine import VARIANTS, Move, deal
from streets_qt.engine.actions import actions_from
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, FOUNDATIONS, STOCK, WASTE, column
from streets_qt.engine.variants import AutoLift
from streets_qt.ui.table import key_places
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.table.layout import Grip
from tests.ui.table.probe import assert_shows, keys_for

ONE_EMPTY = "4: KC / 5: KC / 6: KS / 7: KS / 8: KH / 9: KH / 10: KD"


def test_cursor_shows_from_the_first_key_until_the_mouse_is_used(seat):
    seat.set_up("1: 9S / 2: 8H")
    assert seat.scene.pointing_layer.strokes == []
    seat.press("Right")
    (brackets,) = seat.scene.pointing_layer.strokes
    assert brackets.path.boundingRect().contains(QRectF(*seat.scene.layout.top_box(column(1))))
    seat.click(STOCK)
    assert seat.scene.pointing_layer.strokes == []


@pytest.mark.parametrize(
    ("pressed", "cursor"),
    [
        ("Left", Grip(column(9))),
        ("End Home", Grip(column(0))),
        ("Up", Grip(column(0), 2)),
        ("Up Up", Grip(FOUNDATIONS[0])),
        ("Up Up Up", Grip(FOUNDATIONS[0])),
        ("Up Down", Grip(column(0))),
        ("Down", Grip(STOCK)),
        ("Down Right", Grip(WASTE)),
    ],
)
def test_arrows_move_the_cursor_through_runs_and_rows(seat, pressed, cursor):
    seat.set_up("1: 2C 9S 8H")
    seat.press(pressed)
    assert seat.scene.pointing.cursor == cursor


def test_arrows_follow_the_eye_on_a_left_handed_table(seat):
    seat.set_up("1: 9S")
    seat.change_look(left_handed=True)
    seat.press("Left")
    assert seat.scene.pointing.cursor == Grip(column(1))


@pytest.mark.parametrize(
    ("pressed", "carried"),
    [
        ("1 2", "9H 8S 7H"),
        ("1 Down 2", "8S 7H"),
        ("1 Down Down Up 2", "8S 7H"),
        ("Space Right Space", "7H"),
        ("Up Space Right Return", "8S 7H"),
        ("Space Up Up Right Space", "9H 8S 7H"),
    ],
)
def test_player_chooses_how_much_of_a_run_goes_to_an_empty_column(seat, pressed, carried):
    seat.set_up("1: 2C 9H 8S 7H")
    seat.press(pressed)
    assert seat.pile(2) == carried


def test_column_keys_carry_the_part_of_the_run_that_fits(seat):
    seat.set_up("1: 9H 8S 7H / 2: 9D")
    seat.press("1 2")
    assert seat.pile(2) == "9D 8S 7H"


def test_column_keys_carry_as_much_as_the_empty_columns_allow(seat):
    seat.set_up(f"1: 9H 8S 7H / {ONE_EMPTY}")
    seat.press("Up Up Space 2")
    assert seat.refusals == [
        "That run is too long: without this space, only 2 cards can be carried."
    ]
    seat.press("1 2")
    assert seat.pile(2) == "8S 7H"


def test_last_keys_of_the_number_row_reach_columns_ten_to_twelve(seat):
    seat.set_up("10: 7H / 11: 8H / 12: 9H", "limited")
    seat.press("- = 0 =")
    assert seat.pile(12) == "9H 8H 7H"


def native_key(monkeypatch, platform, key, code):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    scan_code, virtual_key = (0, code) if platform == "cocoa" else (code, 0)
    none = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(QEvent.Type.KeyPress, ord(key), none, scan_code, virtual_key, 0)


@pytest.mark.parametrize(
    ("platform", "key", "code", "slot"),
    [
        ("xcb", "&", 10, 0),
        ("xcb", "Ü", 34, 12),
        ("windows", "Ä", 0x28, 15),
        ("wayland", "ß", 20, 10),
        ("xcb", "-", 61, 10),
        ("windows", "É", 0x03, 1),
        ("cocoa", "(", 0x17, 4),
        ("cocoa", "§", 0x16, 5),
        ("cocoa", "À", 0x1D, 9),
        ("cocoa", "A", 0x0C, None),
    ],
)
def test_number_row_goes_by_place_on_any_layout(monkeypatch, platform, key, code, slot):
    assert key_places.column_for(native_key(monkeypatch, platform, key, code)) == slot


@pytest.mark.parametrize(
    ("platform", "key", "code", "latin"),
    [
        ("windows", "Ц", 0x11, "W"),
        ("xcb", "Я", 52, "Z"),
        ("cocoa", "Ф", 0x00, "A"),
        ("cocoa", "Й", 0x0C, "Q"),
        ("cocoa", "Z", 0x0D, "Z"),
    ],
)
def test_letters_of_other_alphabets_go_by_place(monkeypatch, platform, key, code, latin):
    assert key_places.latin_key(native_key(monkeypatch, platform, key, code)) == ord(latin)


def test_waste_and_foundation_have_keys(seat):
    seat.set_up("1: 9S / 2: AC / waste: 8H AD")
    seat.press("W F 2 W 1 2 F")
    assert (seat.pile(1), seat.pile("foundations")) == ("9S 8H", "AC AD")


def test_card_is_taken_back_by_arrows(seat):
    seat.set_up("foundations: 5C / 3: 6H")
    seat.press("Up Space 3")
    assert seat.pile(3) == "6H 5C"


def test_shift_keeps_an_unsafe_lift_down(seat):
    seat.set_up("foundations: 3H / 1: 4H 8D / 2: 9S", setting=AutoLift.ALL)
    seat.press("1 Shift+2")
    assert (seat.pile(1), seat.pile(2)) == ("4H", "9S 8D")


@pytest.mark.parametrize("pressed", ["1 Esc", "1 1", "1 4"])
def test_hand_is_emptied_by_escape_by_the_same_key_and_by_a_refusal(seat, pressed):
    seat.set_up("1: 8H / 2: 9S / 4: KC")
    seat.press(f"{pressed} 2")
    assert seat.game.cursor == 0
    assert seat.scene.pointing.picked_up == Grip(column(1))


def test_enter_plays_a_hint_and_otherwise_is_a_click(seat, qtbot):
    seat.set_up("1: AH / 2: 8H / 3: 9S")
    seat.view.mark(Mark(Move.parse("2-3")))
    with qtbot.waitSignal(seat.view.hint_accepted, timeout=0):
        seat.press("Return")
    seat.view.mark(Mark(Move.parse("2-3"), style=MarkStyle.PLAYED))
    seat.press("Home Return")
    assert seat.pile("foundations") == "AH"


def test_enter_moves_nothing_while_the_cursor_is_hidden(seat):
    seat.set_up("1: AH / 2: 8H / 3: 9S")
    seat.press("Return Return")
    assert seat.pile(1) == "AH"


@pytest.mark.parametrize(
    ("key", "modifiers"),
    [
        (Qt.Key.Key_D, Qt.KeyboardModifier.NoModifier),
        (Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier),
        (Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier),
        (0x1E9E, Qt.KeyboardModifier.NoModifier),
    ],
)
def test_other_keys_are_left_to_the_window(seat, key, modifiers):
    seat.set_up("waste: 5C")
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers)
    QGuiApplication.sendEvent(seat.view, event)
    assert not event.isAccepted()


@pytest.mark.parametrize("name", ["streets", "limited", "rank-and-file"])
def test_every_action_of_a_position_can_be_keyed_and_is_announced(seat, name):
    game = Game(deal(VARIANTS[name], 3)).play(DRAW, AutoLift.OFF)
    for _ in range(14):
        position = game.position
        grips = [(WASTE, 1)] + [(pile, n) for pile in position.column_piles for n in (1, 2, 3)]
        actions = [DRAW, *(action for grip in grips for action in actions_from(position, *grip))]
        for action in actions[-4:]:
            seat.open(game)
            seat.press(keys_for(position, action))
            assert seat.game.turns[-1].action == action
            assert seat.heard[-1].startswith(("Drawn", "Moved", "To the foundations"))
        game = seat.game.play(DRAW, AutoLift.OFF)
    assert_shows(seat.view, seat.game.position)


@pytest.mark.parametrize("keys", ["1 F", "1 Return"])
def test_cursor_goes_with_the_winning_move(seat, keys):
    seat.set_up("foundations: KC KC KS KS KH KH KD QD / 1: KD")
    seat.press(keys)
    assert seat.game.position.is_won
    assert seat.scene.pointing_layer.strokes == []


@pytest.mark.parametrize(
    ("pressed", "cursor"),
    [
        ("Up", Grip(STOCK)),
        ("Up Right", Grip(WASTE)),
        ("Up Right Right", Grip(FOUNDATIONS[0])),
        ("End Up", Grip(FOUNDATIONS[3])),
        ("W Esc Down", Grip(column(1))),
        ("Down", Grip(column(0))),
    ],
)
def test_arrows_follow_the_rows_of_klondikes_table(seat, pressed, cursor):
    seat.open(Game(deal(VARIANTS["klondike"], 1)))
    seat.press(pressed)
    assert seat.scene.pointing.cursor == cursor


def test_cursor_never_lands_on_a_stock_or_a_waste_that_is_not_there(seat):
    seat.set_up("waste: 5C")
    seat.press("W")
    seat.open(Game(deal(VARIANTS["beleaguered-castle"], 1)))
    seat.view.draw()
    for key in ("Down", "W", "Down"):
        seat.press(key)
        assert seat.scene.pointing.cursor == Grip(column(7))
    assert seat.refusals == []
