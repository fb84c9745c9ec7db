from PySide6.QtCore import QSize

from streets_qt.ui.play.window_menu import GEOMETRY


def test_size_is_remembered(player):
    player.window.resize(700, 560)
    player.press("Ctrl+Q")
    assert not player.window.isVisible()
    player.relaunch()
    assert player.window.size() == QSize(700, 560)


def test_damaged_size_gives_the_usual_one(newcomer):
    newcomer.launch()
    usual = newcomer.window.size()
    newcomer.window.close()
    newcomer.settings.set(GEOMETRY, "nonsense ü")
    newcomer.relaunch()
    assert newcomer.window.size() == usual


def test_full_screen_goes_on_and_off_and_is_remembered(player):
    player.press("F11")
    player.relaunch()
    assert player.window.isFullScreen()
    assert player.action("full-screen").isChecked()
    player.press("F11")
    assert not player.window.isFullScreen()
