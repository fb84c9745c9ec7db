from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from streets_qt.engine import VARIANTS, deal
from tests.coach.games import second_pass
from tests.tables import table


def panel(player):
    return player.window.findChild(QWidget, "seen-stock")


def cells(player):
    grid = panel(player).grid
    places = ((row, at) for row in range(grid.rowCount()) for at in range(grid.columnCount()))
    return [cell for place in places if (cell := grid.item(*place))]


def listed(player):
    return [cell.text() for cell in cells(player)]


def test_first_pass_shows_only_the_cards_that_have_been_drawn(player):
    player.set_up(opening := deal(VARIANTS["klondike"], 2))
    player.press("K")
    assert listed(player) == ["24 not yet seen"]
    player.press("D")
    player.press("D")
    drawn = [card.face.label for card in opening.stock[:-3:-1]]
    assert listed(player) == ["22 not yet seen", "In the next pass", *drawn]
    assert not player.model.record.aids


def test_seen_stock_is_listed_in_the_order_of_the_draws_with_each_last_card_bold(player):
    player.set_up(second_pass("2C 3C 4C 2S 3S 7H"))
    player.press("K")
    assert listed(player)[:7] == ["In this pass", "2♣", "3♣", "4♣", "2♠", "3♠", "7♥"]
    assert [cell.text() for cell in cells(player) if cell.font().bold()][:2] == ["4♣", "7♥"]
    player.press("D")
    assert listed(player)[:2] == ["In this pass", "2♠"]
    assert listed(player)[listed(player).index("In the next pass") + 1] == "2♣"


def test_last_pass_has_no_next_one(player):
    player.set_up(table("pass: 2 / 1: 5C / waste: 9H", variant="forty-and-eight"))
    player.press("K")
    assert "In this pass" in listed(player) and "In the next pass" not in listed(player)


def test_a_screen_reader_hears_each_card(player):
    player.set_up(second_pass("7H"))
    player.press("K")
    grid = QAccessible.queryAccessibleInterface(panel(player).grid)
    names = [grid.child(n).text(QAccessible.Text.Name) for n in range(grid.childCount())]
    assert "7 of hearts" in names


def test_panel_is_remembered_but_stays_away_from_a_game_of_one_pass(player):
    player.set_up(deal(VARIANTS["klondike"], 1))
    player.press("K")
    player.relaunch()
    assert panel(player).isVisible()
    player.set_up(deal(VARIANTS["forty-thieves"], 1))
    assert not panel(player).isVisible()
