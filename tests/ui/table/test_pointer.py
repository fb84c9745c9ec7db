import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from streets_qt.engine.moves import FOUNDATIONS, STOCK, WASTE, column
from streets_qt.engine.variants import AutoLift
from streets_qt.ui.table_settings import Speed
from tests.ui.table.probe import LEFT, NO_KEYS, assert_shows, card_width, click, drag, item_rect

RIGHT = Qt.MouseButton.RightButton
SHIFT = Qt.KeyboardModifier.ShiftModifier
FULL = "4: KC / 5: KC / 6: KS / 7: KS / 8: KH / 9: KH / 10: KD"


def hold(seat, start, end):
    QTest.mousePress(seat.view.viewport(), LEFT, NO_KEYS, start)
    QTest.mouseMove(seat.view.viewport(), end)


def let_go(seat, point):
    QTest.mouseRelease(seat.view.viewport(), LEFT, NO_KEYS, point)


def double_click(seat, where, button=LEFT):
    """Through the window, so that Qt itself turns the second press into a double-click."""
    QTest.mouseDClick(seat.view.windowHandle(), button, NO_KEYS, seat.at(where))


def clicks(seat, point, count, apart, button=LEFT):
    """Click through the window, `apart` milliseconds from one press to the next.

    The times are only stamped on the events: QTest does not wait for them.
    """
    for _ in range(count):
        QTest.mousePress(seat.view.windowHandle(), button, NO_KEYS, point, apart - 10)
        QTest.mouseRelease(seat.view.windowHandle(), button, NO_KEYS, point, 10)


def test_drag_moves_a_card(seat):
    seat.set_up("1: 9S / 2: 4C 8H")
    seat.drag("8H", 1)
    assert (seat.pile(1), seat.pile(2)) == ("9S 8H", "4C")
    assert_shows(seat.view, seat.game.position)


@pytest.mark.parametrize("way", [(0.5, 0), (-0.5, 0), (0, 0.7), (0, -0.7)])
def test_card_grabbed_by_its_corner_does_not_jump_and_lands_half_over_the_target(seat, way):
    seat.set_up("1: 8H / 2: 9S / 3: 4D")
    card, width = seat.card("8H"), card_width(seat.view)
    before = item_rect(seat.view, card)
    corner = before.bottomLeft().toPoint() + QPoint(2, -2)
    travel = seat.at(2) - seat.at(1) + QPoint(round(way[0] * width), round(way[1] * width))
    hold(seat, corner, corner + travel)
    shift = item_rect(seat.view, card).topLeft() - before.topLeft() - travel.toPointF()
    assert shift.manhattanLength() <= 3
    let_go(seat, corner + travel)
    assert seat.pile(2) == "9S 8H"


def test_card_dropped_well_below_a_column_lands_on_it(seat):
    seat.set_up("1: 8H / 5: 9S")
    drag(seat.view, seat.at(1), seat.at(5) + QPoint(0, 150))
    assert seat.pile(5) == "9S 8H"


def test_card_dropped_on_any_foundation_finds_its_own(seat):
    seat.set_up("1: AD")
    seat.drag("AD", FOUNDATIONS[0])
    assert seat.pile("foundations") == "AD"


def test_drag_chooses_between_the_two_foundations_of_a_suit(seat):
    seat.set_up("1: AC")
    seat.drag("AC", FOUNDATIONS[1])
    assert [len(cards) for cards in seat.game.position.foundations[:2]] == [0, 1]


def test_card_put_back_beside_a_column_that_fits_stays(seat):
    seat.set_up("1: 8H / 2: 9S")
    hold(seat, seat.at(1), seat.at(2))
    let_go(seat, seat.at(1) + QPoint(14, 0))
    assert (seat.game.cursor, seat.refusals) == (0, [])
    assert_shows(seat.view, seat.game.position)


def test_targets_light_up_and_the_one_under_the_card_most(seat):
    seat.set_up(f"1: 8H / 2: 9S / 3: 9C / {FULL}")
    hold(seat, seat.at(1), seat.at(3))
    assert set(seat.scene.pointing.targets) == {column(1), column(2)}
    styles = {
        stroke.path.contains(seat.at(3).toPointF()): stroke.style
        for stroke in seat.scene.pointing_layer.strokes
    }
    assert styles == {True: Qt.PenStyle.SolidLine, False: Qt.PenStyle.DashLine}
    let_go(seat, seat.at(3))
    assert seat.scene.pointing_layer.strokes == []


def test_refused_card_glides_back_and_the_reason_is_given(seat):
    seat.set_up("1: 8H / 5: 9D")
    seat.change_look(speed=Speed.NORMAL)
    home = item_rect(seat.view, seat.card("8H"))
    seat.drag("8H", 5)
    seat.scene.animator.advance(0.05)
    assert home.x() < item_rect(seat.view, seat.card("8H")).x() < seat.at(5).x() - home.width()
    assert seat.refusals == ["The 8♥ cannot go on the 9♦. Columns build down in alternate colours."]
    assert_shows(seat.view, seat.game.opening)


def test_four_cards_with_one_empty_column_are_told_that_it_carries_two(seat):
    seat.set_up(f"1: 9H 8S 7H 6S / 2: TS / {FULL}")
    seat.drag("9H", 2)
    seat.click("9H")
    assert seat.refusals == ["That run is too long: one empty column carries two cards."] * 2


def test_carried_run_is_one_undo_and_then_each_card_drags_alone(seat):
    seat.set_up("1: 9H 8S 7H / 2: TS")
    seat.drag("9H", 2)
    assert seat.pile(2) == "TS 9H 8S 7H"
    seat.undo()
    assert_shows(seat.view, seat.game.opening)
    for number, name in enumerate(["7H", "8S", "9H"], 3):
        seat.drag(name, number)
        assert seat.pile(number) == name
        assert_shows(seat.view, seat.game.position)


@pytest.mark.parametrize("number", [1, 2])
def test_of_two_playable_twins_the_clicked_one_moves(seat, number):
    seat.set_up("1: AH / 2: AH")
    (card,) = seat.game.position.columns[number - 1]
    seat.click(number)
    assert seat.game.position.foundations[4] == (card,)
    assert (seat.pile(number), seat.pile(3 - number)) == ("", "AH")


def test_click_prefers_the_foundation_and_a_drag_can_choose_the_column(seat):
    seat.set_up("foundations: AH / 1: 2H / 2: 3S")
    seat.click("2H")
    assert seat.pile("foundations") == "2H"
    seat.undo()
    seat.drag("2H", 2)
    assert seat.pile(2) == "3S 2H"


def test_click_fills_no_empty_column_when_another_place_fits(seat):
    seat.set_up("1: KD 8H / 9: 9S")
    seat.click("8H")
    assert seat.pile(9) == "9S 8H"


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_double_click_does_not_move_the_card_beneath_too(seat, button):
    seat.set_up("1: AS AH")
    double_click(seat, "AH", button)
    assert (seat.pile(1), seat.pile("foundations")) == ("AS", "AH")


@pytest.mark.parametrize(("button", "two_clicks"), [(LEFT, False), (RIGHT, False), (LEFT, True)])
@pytest.mark.parametrize("count", [3, 4, 7])
def test_burst_of_clicks_moves_one_card(seat, button, two_clicks, count):
    seat.set_up("1: AC AD AS AH")
    seat.view.set_two_clicks(two_clicks)
    clicks(seat, seat.at("AH") - QPoint(0, 30), count, 150, button)
    assert seat.pile(1) == "AC AD AS"


def test_clicks_with_a_pause_or_on_another_spot_each_move_a_card(seat):
    seat.set_up("1: AD AS AH / 2: AC")
    clicks(seat, seat.at("AH") - QPoint(0, 30), 2, 600)
    clicks(seat, seat.at("AC"), 1, 150)
    assert (seat.pile(1), seat.pile(2)) == ("AD", "")


def test_each_quick_click_on_the_stock_draws(seat):
    seat.set_up("stock: 5C 6C 7C 8C 9C")
    clicks(seat, seat.at(STOCK), 5, 150)
    assert seat.pile("waste") == "5C 6C 7C 8C 9C"


def test_click_on_the_empty_stock_turns_the_waste_over_once(seat):
    seat.set_up("pass: 1", "forty-and-eight", rest="waste")
    seat.click(STOCK)
    assert (seat.game.position.pass_number, seat.pile("waste")) == (2, "")
    assert_shows(seat.view, seat.game.position)
    seat.set_up("pass: 2", "forty-and-eight", rest="waste")
    seat.click(STOCK)
    assert seat.refusals == ["The stock is empty, and no pass is left."]


def test_right_click_goes_to_a_foundation_or_nowhere(seat):
    seat.set_up("1: AH / 2: 8H / 3: 9S")
    seat.click("AH", RIGHT)
    seat.click("8H", RIGHT)
    assert (seat.pile("foundations"), seat.pile(2)) == ("AH", "8H")
    assert seat.refusals == ["No foundation is ready for the 8♥."]


@pytest.mark.parametrize(("modifiers", "left"), [(NO_KEYS, ""), (SHIFT, "4H")])
def test_shift_keeps_an_unsafe_lift_down(seat, modifiers, left):
    seat.set_up("foundations: 3H / 1: 4H 8D / 2: 9S", setting=AutoLift.ALL)
    seat.drag("8D", 2, modifiers)
    assert seat.pile(1) == left


def test_card_comes_back_from_a_foundation_and_wears_a_mark(seat):
    seat.set_up("foundations: 5S / 1: 6H", setting=AutoLift.ALL)
    seat.drag("5S", 1)
    seat.click(STOCK)
    assert seat.pile(1) == "6H 5S"
    for name, is_marked in (("5S", True), ("6H", False)):
        _, pin = seat.scene.cards.items[seat.card(name)].item.childItems()
        assert pin.isVisible() == is_marked


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("9S", "The 9♠ cannot move: it and the cards on it are not a run."),
        ("2D", "The 2♦ is covered: only the top card of that pile can move."),
        ("AC", "A card on a foundation stays there."),
    ],
)
def test_card_that_cannot_leave_is_not_picked_up(seat, name, reason):
    seat.set_up("foundations: AC / 1: 9S 4H / waste: 2D 7C", "number-ten")
    hold(seat, seat.at(name), seat.at(6))
    assert_shows(seat.view, seat.game.opening)
    let_go(seat, seat.at(6))
    assert seat.refusals == [reason]


def test_face_down_card_is_refused_without_being_named(seat):
    seat.set_up("1: (9S) 8H", "emperor")
    click(seat.view, item_rect(seat.view, seat.game.position.columns[0][0]).topLeft().toPoint())
    assert seat.refusals == ["A face-down card cannot move."]


def test_click_on_a_card_with_nowhere_to_go_says_so(seat):
    seat.set_up(f"1: 5H / 2: 2S / 3: 2C / {FULL}")
    seat.click("5H")
    assert seat.refusals == ["There is no place for the 5♥."]


def test_escape_or_another_button_cancels_a_drag(seat):
    seat.set_up("1: 8H / 2: 9S")
    for cancel in (lambda: seat.press("Esc"), lambda: seat.click(2, RIGHT)):
        hold(seat, seat.at(1), seat.at(2))
        cancel()
        let_go(seat, seat.at(2))
        assert_shows(seat.view, seat.game.opening)


def test_undo_in_the_middle_of_a_drag_drops_the_card(seat):
    seat.set_up("stock: 8H / 2: 9S")
    seat.click(STOCK)
    hold(seat, seat.at(WASTE), seat.at(2))
    seat.undo()
    let_go(seat, seat.at(2))
    assert_shows(seat.view, seat.game.opening)


def test_action_that_is_never_answered_leaves_the_cards_in_place(seat):
    seat.set_up("1: 8H / 2: 9S")
    seat.view.action_requested.disconnect(seat.play)
    seat.drag("8H", 2)
    assert_shows(seat.view, seat.game.opening)


def test_card_that_can_move_lifts_under_the_pointer(seat):
    seat.set_up("1: 4D 8H")
    resting = item_rect(seat.view, seat.card("8H")).y()
    seat.hover("8H")
    assert item_rect(seat.view, seat.card("8H")).y() < resting
    seat.hover("4D")
    assert item_rect(seat.view, seat.card("8H")).y() == resting
    assert seat.scene.pointing.lifted == ()


class TestTouch:
    @pytest.fixture
    def touch(self, seat):
        screen, window = QTest.createTouchDevice(), seat.view.windowHandle()

        def touch(first, *rest):
            QTest.touchEvent(window, screen).press(0, first, window).commit()
            for point in rest:
                QTest.touchEvent(window, screen).move(0, point, window).commit()
            QTest.touchEvent(window, screen).release(0, (first, *rest)[-1], window).commit()

        return touch

    def test_unsteady_tap_sends_a_card_to_its_best_place(self, seat, touch):
        seat.set_up("1: 4D 8H / 6: 9S")
        touch(seat.at("8H"), seat.at("8H") + QPoint(8, 7))
        assert seat.pile(6) == "9S 8H"
        assert seat.scene.pointing.lifted == ()

    def test_finger_drags_a_run(self, seat, touch):
        seat.set_up("1: 8H 7C / 6: 9S")
        touch(seat.at("8H"), seat.at(3), seat.at(8))
        assert seat.pile(8) == "8H 7C"
        assert_shows(seat.view, seat.game.position)

    def test_tap_draws(self, seat, touch):
        seat.set_up("stock: 5C")
        touch(seat.at(STOCK))
        assert seat.pile("waste") == "5C"


def test_only_the_top_card_of_the_fan_can_be_taken(seat):
    seat.set_up("waste: 8D 8H 5C / 1: 9S / 2: 6H", "klondike-by-threes")
    seat.click("8H")
    assert seat.refusals == ["The 8♥ is covered: only the top card of that pile can move."]
    seat.click("5C")
    assert (seat.pile(1), seat.pile(2)) == ("9S", "6H 5C")
