from PySide6.QtWidgets import QLabel, QMainWindow

from streets_qt.ui.status_bar import StatusBar


def test_fact_that_yields_never_widens_the_window(qtbot):
    window, bar, fact = QMainWindow(), StatusBar(), QLabel("A long name of house rules " * 4)
    qtbot.addWidget(window)
    window.setStatusBar(bar)
    bar.add_fact(fact, yields=True)
    window.resize(300, 200)
    window.show()
    for message in ("A message that needs the whole of both lines to be read. " * 2, ""):
        bar.say(message)
        window.layout().activate()
        assert (window.width(), fact.isVisible()) == (300, not message)
