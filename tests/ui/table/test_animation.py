import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from streets_qt.engine import STREETS, VARIANTS, Move, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, STOCK, column
from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import ChangeKind
from streets_qt.ui.table import celebration
from streets_qt.ui.table.animation import stages
from streets_qt.ui.table_settings import Speed
from tests.tables import faces
from tests.ui.table.probe import assert_shows, item_rect, play_by_mouse

ALL_BUT_A_KING = "foundations: KC KC KS KS KH KH KD QD / 1: KD"


@pytest.fixture
def seat(seat):
    seat.change_look(speed=Speed.NORMAL)
    return seat


def frames(seat, seconds=1 / 30):
    while seat.scene.animator.is_running:
        seat.scene.animator.advance(seconds)
        yield


def shows_its_face(seat, card):
    card_item = seat.scene.cards.items[card]
    return card_item.item.pixmap().cacheKey() != card_item.art.back().cacheKey()


def test_move_is_animated_by_the_clock_which_then_stops(seat, qtbot):
    seat.set_up("1: 8H / 6: 9S")
    start = item_rect(seat.view, seat.card("8H"))
    seat.play(Move.parse("1-6"))
    assert item_rect(seat.view, seat.card("8H")) == start
    qtbot.waitUntil(lambda: not seat.scene.animator.is_running)
    assert item_rect(seat.view, seat.card("8H")).x() == seat.scene.layout.top_box(column(5)).x


def test_no_animation_puts_the_cards_there_at_once(seat):
    seat.set_up(ALL_BUT_A_KING)
    seat.change_look(speed=Speed.NONE)
    seat.click(1)
    seat.view.celebrate()
    assert not seat.scene.animator.is_running
    assert not seat.scene.is_celebrating


def test_carried_run_is_shown_card_by_card_through_the_empty_column(seat):
    seat.set_up("1: 8H 7C / 6: 9S")
    lead, parked = seat.card("8H"), seat.card("7C")
    spare, target = (seat.scene.layout.top_box(column(slot)).x for slot in (1, 5))
    seat.drag("8H", 6)
    path = [
        tuple(
            abs(item_rect(seat.view, card).x() - x) < 9
            for card, x in ((parked, spare), (lead, target))
        )
        for _ in frames(seat)
    ]
    assert (True, False) in path[:8]
    assert path[-1] == (False, True)
    assert_shows(seat.view, seat.game.position)


def test_lifts_leave_one_after_another(seat):
    seat.set_up("1: 3S 2S AS 8H / 2: 9C", setting=AutoLift.ALL)
    cards = [seat.card(name) for name in ("AS", "2S", "3S")]
    starts = [item_rect(seat.view, card) for card in cards]
    seat.play(Move.parse("1-2"))
    gone = [
        sum(item_rect(seat.view, card) != start for card, start in zip(cards, starts, strict=True))
        for _ in frames(seat)
    ]
    assert list(dict.fromkeys(gone)) == [0, 1, 2, 3]


def test_move_and_its_lift_go_back_together(seat):
    seat.set_up("1: AS 8H / 2: 9C", setting=AutoLift.ALL)
    seat.drag("8H", 2)
    assert seat.pile("foundations") == "AS"
    seat.undo()
    assert_shows(seat.view, seat.game.opening)


def test_undone_draw_of_three_keeps_its_top_card_on_top_as_it_leaves(seat):
    seat.set_up("stock: 5C 6H 7S", "klondike-by-threes")
    seat.click(STOCK)
    seat.scene.settle()
    fan = [seat.scene.cards.items[card].item for card in seat.game.position.waste]
    seat.undo()
    assert fan[0].zValue() < fan[1].zValue() < fan[2].zValue()
    assert_shows(seat.view, seat.game.opening)


def test_uncovered_card_is_seen_to_turn_over(seat):
    seat.set_up("1: 9S / 3: (2D) (4C) 8H", "klondike")
    card = seat.game.position.columns[2][1]
    whole = item_rect(seat.view, card).width()
    seat.click("8H")
    seen = [(shows_its_face(seat, card), item_rect(seat.view, card).width()) for _ in frames(seat)]
    assert (seen[0][0], seen[-1]) == (False, (True, whole))
    assert min(width for _, width in seen) < whole / 2


def test_input_does_not_wait_for_a_deal(seat):
    seat.game = Game(deal(STREETS, 1))
    seat.view.present(seat.game.position, how=ChangeKind.DEAL)
    for _ in range(3):
        seat.click(STOCK)
        assert seat.scene.animator.is_running
    assert len(seat.game.position.waste) == 3
    assert_shows(seat.view, seat.game.position)


def test_deal_goes_row_by_row_and_then_lifts():
    game = Game.begin(deal(STREETS, 3), AutoLift.ALL)
    way = [s.position for s in stages(game.position, [*game.turns[0].steps()], ChangeKind.DEAL)]
    assert len(way[0].stock) == 104
    assert [len(cards) for cards in way[13].columns] == [2, 2, 2, 1, 1, 1, 1, 1, 1, 1]
    assert (way[40], way[-1]) == (game.opening, game.position)


def test_deal_never_shows_a_face_down_card(seat):
    seat.open(Game(deal(STREETS, 2)))
    position = deal(VARIANTS["emperor"], 1)
    seat.view.present(position, how=ChangeKind.DEAL)
    for _ in frames(seat, 0.1):
        assert not any(shows_its_face(seat, card) for card in unseen_cards(position))
    assert_shows(seat.view, position)


def test_cards_glide_within_a_game_but_not_into_the_hidden_places_of_another(seat):
    def is_in_place():
        places = seat.scene.layout.places.items()
        return all(item_rect(seat.view, card) == QRectF(*place.box) for card, place in places)

    one, other = (deal(VARIANTS["emperor"], number) for number in (1, 2))
    seat.open(Game(one.after_line([DRAW] * 9)))
    seat.view.present(one)
    assert not is_in_place()
    seat.view.present(other)
    assert is_in_place()


def test_named_card_appears_without_flying_out_of_its_stand_ins_place(seat):
    opening = Observation(deal(VARIANTS["emperor"], 1)).position
    seat.open(Game(opening))
    game = seat.game.play(DRAW, AutoLift.OFF, named=faces(str(opening.columns[4][0])))
    seat.view.present(game.position, game.turns[-1].steps(), how=ChangeKind.TURN)
    for card, place in seat.scene.layout.places.items():
        assert item_rect(seat.view, card) == QRectF(*place.box)


@pytest.mark.parametrize("name", ["streets", "number-ten", "forty-and-eight", "klondike-by-threes"])
def test_scene_equals_the_game_however_animations_are_interrupted(seat, name):
    chance, variant = random.Random(name), VARIANTS[name]
    seat.open(Game(deal(variant, 5)), AutoLift.ALL)
    for turn in range(90):
        moves = seat.game.position.legal_moves()
        if seat.game.can_undo and (not moves or chance.random() < 0.2):
            seat.undo()
        else:
            play_by_mouse(seat.view, action := chance.choice(moves))
            assert seat.game.turns[-1].action == action
        seat.scene.animator.advance(chance.random() / 5)
        if turn % 30 == 7:
            seat.view.resize(chance.randint(800, 900), chance.randint(510, 600))
        if turn % 10 == 9:
            assert_shows(seat.view, seat.game.position)


class TestWin:
    @pytest.fixture
    def seat(self, seat):
        seat.set_up(ALL_BUT_A_KING)
        seat.click(1)
        seat.view.celebrate()
        for seconds in (0.1, 1, 3):
            seat.scene.animator.advance(seconds)
        return seat

    def test_every_card_dances_and_goes_home(self, seat):
        places = seat.scene.layout.places
        assert all(item_rect(seat.view, card) != QRectF(*places[card].box) for card in places)
        seat.scene.animator.advance(celebration.SECONDS)
        assert not seat.scene.animator.is_running
        assert all(item_rect(seat.view, card) == QRectF(*places[card].box) for card in places)

    def test_click_ends_it_and_the_won_table_takes_no_more_moves(self, seat):
        seat.click("KC")
        assert not seat.scene.animator.is_running
        seat.click("KC")
        seat.press("Space")
        assert (seat.game.position.is_won, seat.refusals) == (True, [])

    def test_any_key_ends_it_wherever_the_focus_is_and_still_works_as_a_shortcut(self, seat, qtbot):
        button = QPushButton(seat.view)
        button.show()
        shortcut = QShortcut("X", seat.view)
        with qtbot.waitActive(seat.view):
            seat.view.activateWindow()
        with qtbot.waitSignal(shortcut.activated):
            QTest.keyClick(button, "x")
        assert not seat.scene.animator.is_running

    def test_undo_ends_it(self, seat):
        seat.undo()
        assert not seat.scene.is_celebrating
        assert_shows(seat.view, seat.game.opening)
