import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from streets_qt.engine.moves import STOCK, column
from streets_qt.features.preferences.preview import Preview
from streets_qt.ui.theme import is_dark


@pytest.mark.parametrize(
    "choice", ["Blue", "Stars", "Large index", "Four colours", "High contrast"]
)
def test_look_applies_at_once_to_the_preview_and_the_table(player, choice):
    player.open_preferences("Looks")
    widgets = (player.dialog.findChild(Preview), player.table)
    before = [widget.grab().toImage() for widget in widgets]
    player.push(choice)
    player.table.table_scene.settle()
    assert all(w.grab().toImage() != image for w, image in zip(widgets, before, strict=True))


def test_table_mirrors_mid_game_and_stays_so(player):

    def stock_is_on_the_right():
        return player.point(STOCK).x() > player.table.width() / 2

    player.click(STOCK)
    assert not stock_is_on_the_right()
    player.open_preferences("Looks")
    player.push("Left-handed table")
    assert stock_is_on_the_right()
    player.relaunch()
    assert stock_is_on_the_right()
    player.drag(column(1), column(7))
    assert player.fact("moves") == "2 moves"


def test_dark_and_light_can_be_chosen(player):
    player.open_preferences("Looks")
    light_table = player.table.grab().toImage()
    player.select("look/scheme", "Dark")
    assert is_dark()
    assert player.table.grab().toImage() != light_table
    player.select("look/scheme", "As the system has it")
    assert not is_dark()


def test_table_swatches_follow_light_and_dark(player):
    def middle():
        return player.buttons()["Green"].icon().pixmap(52, 34).toImage().pixelColor(26, 17)

    player.open_preferences("Looks")
    by_day = middle()
    player.select("look/scheme", "Dark")
    assert middle().lightness() < by_day.lightness()


def test_window_follows_the_system_into_the_dark_and_back(player, monkeypatch):
    hints = QGuiApplication.styleHints()
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert is_dark() == (scheme == Qt.ColorScheme.Dark)


def test_auto_lift_here_is_the_one_in_the_menu(player):
    player.open_preferences("General")
    player.select("streets/auto-lift", "Safe Cards Only")
    assert player.action("auto-lift-safe").isChecked()
