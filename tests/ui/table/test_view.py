import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPalette

from streets_qt.engine import STREETS, VARIANTS, Move, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, FOUNDATIONS, STOCK, WASTE, column
from streets_qt.model.game_model import ChangeKind
from streets_qt.ui.art.cards import SlotMark
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.table_settings import Speed
from streets_qt.ui.theme import is_dark
from tests.ui.table.probe import assert_painted, assert_shows, card_width, item_rect


def picture(seat):
    seat.scene.settle()
    return seat.view.viewport().grab().toImage()


def framed(layer, point):
    return [stroke for stroke in layer.strokes if stroke.path.contains(QPointF(point))]


def captions(seat):
    return {
        item.text() for item in seat.scene.items() if hasattr(item, "text") and item.isVisible()
    }


def test_table_fills_any_size_without_scrolling(seat):
    seat.open(Game(deal(STREETS, 1)))
    small = card_width(seat.view)
    seat.view.resize(1280, 710)
    assert card_width(seat.view) > 1.3 * small
    assert seat.view.verticalScrollBar().maximum() == seat.view.horizontalScrollBar().maximum() == 0
    assert_shows(seat.view, seat.game.position)


def test_stock_shows_its_count_and_its_pass(seat):
    seat.open(Game(deal(STREETS, 1)))
    seat.click(STOCK)
    assert captions(seat) == {"63", *map(str, range(1, 11))}
    seat.set_up("pass: 2", "forty-and-eight")
    assert captions(seat) == {"104", "Last pass", *map(str, range(1, 9))}


@pytest.mark.parametrize(
    ("variant", "piles", "rest", "labels"),
    [
        ("casino-klondike", "pass: 2", "stock", "52 Pass 2/3"),
        ("casino-klondike", "pass: 1", "waste", "2 passes left"),
        ("casino-klondike", "pass: 3", "waste", "No pass left"),
        ("vegas-klondike", "1: KS", "waste", "No pass left"),
        ("klondike", "pass: 4", "stock", "52"),
    ],
)
def test_classic_stock_says_what_is_left_of_its_passes(seat, variant, piles, rest, labels):
    seat.set_up(piles, variant, rest)
    words = {word for caption in captions(seat) - set("1234567") for word in caption.split()}
    assert words == set(labels.split())


def test_label_that_is_wider_than_the_stock_takes_two_lines(seat):
    seat.set_up("pass: 2", "triple-line", rest="waste")
    assert {"No pass", "left"} < captions(seat)


def test_table_with_no_stock_has_no_words_about_one_even_while_it_is_dealt(seat):
    seat.change_look(speed=Speed.NORMAL)
    seat.view.present(deal(VARIANTS["beleaguered-castle"], 1), how=ChangeKind.DEAL)
    assert captions(seat) == set("12345678")


def test_table_mirrors_mid_game_and_stays_so(seat):
    seat.set_up("1: 8H / 2: 9S")
    piles = (STOCK, WASTE, column(0), FOUNDATIONS[0])
    mirrored = [seat.view.width() - seat.at(pile).x() for pile in piles]
    seat.change_look(left_handed=True)
    seat.drag("8H", 2)
    assert seat.pile(2) == "9S 8H"
    assert [seat.at(pile).x() for pile in piles] == pytest.approx(mirrored, abs=1)
    assert_shows(seat.view, seat.game.position)


def test_new_deck_reaches_every_card_by_itself(seat, qtbot):
    seat.open(Game(deal(STREETS, 1)))
    deck = Deck(four_colours=True)
    seat.change_look(deck=deck)
    qtbot.waitUntil(lambda: all(each.art.deck == deck for each in seat.scene.cards.items.values()))


def test_cloth_follows_a_dark_palette(seat):
    seat.set_up("1: 8H")
    by_day = picture(seat).pixelColor(400, 330)
    seat.view.setPalette(QPalette(QColor("#202020")))
    assert picture(seat).pixelColor(400, 330).lightness() < by_day.lightness() - 15


def test_hint_marks_the_cards_and_their_destination_until_the_position_changes(seat):
    seat.set_up("1: 8H 7C / 5: 9S")
    seat.view.mark(Mark(Move.parse("1-5x2")))
    layer = seat.scene.mark_layer
    assert all(framed(layer, seat.at(where)) for where in ("8H", "7C", "9S"))
    seat.view.mark(Mark(DRAW))
    assert framed(layer, seat.at(STOCK)) == layer.strokes != []
    seat.click(STOCK)
    assert layer.strokes == []


def test_played_move_differs_from_a_hint_by_more_than_colour(seat):
    seat.set_up("1: 8H / 5: 9S")
    seat.view.mark(Mark(DRAW), Mark(DRAW, style=MarkStyle.PLAYED))
    hint, played = seat.scene.mark_layer.strokes
    assert (hint.style, played.style) == (Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine)


def test_hint_marks_the_cards_that_it_keeps_down_if_they_are_in_sight(seat):
    seat.set_up("1: 8H / 5: 9S")
    seat.view.mark(Mark(DRAW))
    plain = picture(seat)
    seat.view.mark(Mark(DRAW, frozenset({seat.card("8H")})))
    assert picture(seat) != plain
    seat.view.mark(Mark(DRAW, frozenset(seat.game.position.stock)))
    assert picture(seat) == plain


def test_mark_for_another_position_is_left_out(seat):
    seat.set_up("1: 8H")
    seat.view.mark(Mark(Move.parse("w-f")))
    assert seat.scene.mark_layer.strokes == []


def test_hidden_table_looks_the_same_for_any_game_and_takes_no_move(seat, qtbot):
    seat.set_up("1: AH")
    playing = picture(seat)
    seat.view.set_hidden(True)
    hidden = picture(seat)
    with qtbot.waitSignal(seat.view.input_seen, timeout=0):
        seat.click(1)
    assert (captions(seat), seat.game.cursor) == ({"Paused"}, 0)
    seat.open(Game(deal(STREETS, 1)))
    seat.view.mark(Mark(DRAW))
    assert picture(seat) == hidden
    seat.set_up("1: AH")
    seat.view.set_hidden(False)
    assert picture(seat) == playing


def test_read_only_table_takes_no_move_until_input_takes_over(seat):
    seat.set_up("1: AH")
    seat.view.set_read_only(True)
    seat.click(1)
    seat.drag(1, 2)
    seat.press("1 F")
    assert seat.game.cursor == 0
    seat.view.input_seen.connect(lambda: seat.view.set_read_only(False))
    seat.click(1)
    assert seat.game.cursor == 1


class TestTwins:
    FULL = "4: KC / 5: KC / 6: KS / 7: KS / 8: KH / 9: KH / 10: KD"

    def test_pointing_shows_the_twin_and_where_the_card_could_go(self, seat):
        seat.set_up(f"1: 8H / 2: 8H 2C / 3: 9S / {self.FULL}")
        seat.hover(1)
        assert seat.scene.pointing_layer.strokes == []
        seat.view.set_twin_pointing(True)
        assert seat.scene.pointing.twins == seat.game.position.columns[1][:1]
        assert seat.scene.pointing.targets == (column(2),)
        assert len(seat.scene.pointing_layer.strokes) == 2

    def test_cursor_shows_the_twin_and_says_where_it_is(self, seat):
        seat.set_up("2: 8H / waste: 8H 2C")
        seat.view.set_twin_pointing(True)
        seat.press("Right")
        assert seat.heard[-1] == "Column 2: 8 of hearts. Its twin: Waste."

    @pytest.mark.parametrize("twin", ["stock: 8H", "2: (8H) 2C", "waste: 8H 2C"])
    def test_twin_that_is_out_of_sight_stays_so(self, seat, twin):
        seat.set_up(f"1: 8H / {twin}", "emperor")
        seat.change_look(waste_top_only=True)
        seat.view.set_twin_pointing(True)
        seat.hover(1)
        assert seat.scene.pointing.lifted == seat.game.position.columns[0]
        assert seat.scene.pointing.twins == ()

    def test_face_down_card_does_not_give_itself_away_by_its_twin(self, seat):
        seat.set_up("1: 8H / stock: 8H")
        seat.view.set_twin_pointing(True)
        seat.hover(STOCK)
        assert seat.scene.pointing_layer.strokes == []


SHARPNESS = """
import sys
from PySide6.QtWidgets import QApplication
from streets_qt.ui.table.view import TableView
from streets_qt.ui.table_settings import Look
from tests.tables import table

position = table("1: 2C 3C 4C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS / waste: 5D")
application, view = QApplication([]), TableView(position, Look())
view.resize(800, 510)
view.show()
view.table_scene.settle()
view.viewport().grab().save(f"{sys.argv[1]}/table.png")
for card in position.columns[0]:
    card_item, box = view.table_scene.cards.items[card], view.table_scene.layout.places[card].box
    card_item.item.pixmap().save(f"{sys.argv[1]}/{card}.png")
    print(card, round(2 * box.x), round(2 * box.y))
"""


def test_sixteen_card_column_is_sharp_and_readable_at_scale_factor_two(tmp_path):
    """Each card's index is on the screen pixel for pixel as it was painted."""
    placed = subprocess.run(
        [sys.executable, "-c", SHARPNESS, tmp_path],
        env={**os.environ, "QT_SCALE_FACTOR": "2"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    ).stdout.splitlines()
    screen = QImage(str(tmp_path / "table.png"))
    assert (screen.width(), len(placed)) == (1600, 16)
    for name, x, y in map(str.split, placed):
        card = QImage(str(tmp_path / f"{name}.png"))
        index = [
            (dx, dy) for dx in range(8, card.width() - 8) for dy in range(4, card.height() // 8)
        ]
        errors = [
            abs(
                screen.pixelColor(int(x) + dx, int(y) + dy).value()
                - card.pixelColor(dx, dy).value()
            )
            for dx, dy in index
        ]
        assert card.width() >= 120
        assert max(errors) < 40, name  # no more than the shadow of the next card


def test_card_painted_out_of_turn_leaves_no_piece_of_itself_behind(seat, qtbot):
    """A window that is uncovered has the table painted between two frames."""
    seat.set_up("1: 9H / 10: TS")
    qtbot.wait(20)
    seat.play(Move(column(0), column(9)))
    seat.view.viewport().repaint(item_rect(seat.view, seat.card("9H")).toRect())
    qtbot.wait(20)
    assert_painted(seat.view)


def test_space_that_only_a_waste_could_fill_is_crossed_out_where_there_is_none(seat):
    dealt = deal(VARIANTS["lucky-thirteen"], 1)
    first, second, *others = dealt.columns
    seat.open(Game(replace(dealt, columns=((), first + second, *others))))
    art, layout = seat.scene.cards.items[first[0]].art, seat.scene.layout
    slot = seat.scene.items(QPointF(*layout.top_box(column(0)).centre))[0]
    surface = seat.look.felt.surface(is_dark(seat.view.palette()))
    assert slot.pixmap().toImage() == art.slot(SlotMark.SPENT, surface).toImage()
