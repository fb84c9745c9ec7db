import logging
import sys
import threading

import pytest
from PySide6.QtCore import QThread, QTimer

from streets_qt.engine.moves import STOCK


@pytest.fixture
def guarded(player, monkeypatch):
    """The player, with the hooks of a real launch."""
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    player.session.error_log.install()
    return player


def fail():
    raise RuntimeError("<b>boom</b>")


def in_a_slot():
    QTimer.singleShot(0, fail)


def in_a_python_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


def in_a_qt_thread():
    class Failing(QThread):
        def run(self):
            fail()

    thread = Failing()
    thread.start()
    thread.wait()


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("cause", [in_a_slot, in_a_python_thread, in_a_qt_thread])
def test_exception_anywhere_is_logged_and_shown_and_the_game_goes_on(guarded, cause):
    guarded.click(STOCK)
    cause()
    guarded.wait_until(lambda: guarded.banner("failure"))
    log = guarded.session.error_log.log_path
    assert "RuntimeError: <b>boom</b>" in guarded.banner("failure")
    assert str(log) in guarded.banner("failure")
    assert "in fail" in log.read_text()
    guarded.click(STOCK)
    assert guarded.fact("moves") == "2 moves"


@pytest.mark.qt_no_exception_capture
def test_repeated_exception_is_logged_once(guarded):
    for _ in range(3):
        in_a_python_thread()
    assert guarded.session.error_log.log_path.read_text().count("Traceback") == 1


@pytest.mark.qt_no_exception_capture
def test_exception_is_shown_even_if_the_log_cannot_be_written(guarded, capsys):
    guarded.session.error_log.log_path.parent.touch()
    in_a_python_thread()
    guarded.wait_until(lambda: guarded.banner("failure"))
    assert "boom" in capsys.readouterr().err
