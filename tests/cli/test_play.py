"""The `play` command, as a real process."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from streets_qt.app import qt_loading
from streets_qt.cli import main
from streets_qt.engine import STREETS, deal, write_position
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.errors import StorageError
from streets_qt.storage.saved_games import resume
from tests.cli.commands import COMMAND, on_linux

# Runs the real command, with a player who draws a card, reports and leaves.
DRAW_AND_REPORT = """
import json, sys
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
from streets_qt.cli import main

def play(_):
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    QTest.qWaitForWindowActive(window)
    QTest.keyClick(window, Qt.Key.Key_D)
    # Saving fails on another thread. If that is never shown, the run's timeout fails the test.
    while not window.findChild(QLabel, "not-saved").isVisible():
        QTest.qWait(10)
    print(json.dumps([label.text() for label in window.findChildren(QLabel) if label.isVisible()]))
    return 0

QApplication.exec = play
sys.exit(main())
"""

TERMINATE_AT_THE_FIRST_SAVE = """
import signal, sys
from streets_qt.cli import main
from streets_qt.model.game_model import GameModel

save = GameModel.save
GameModel.save = lambda model: (signal.raise_signal(signal.SIGTERM), save(model))
sys.exit(main())
"""


def run(*arguments, command=COMMAND, **options):
    arguments = [*command, *map(str, arguments)]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=60, **options)


def wait_for_deal(data_dir, number):
    for _ in range(3000):
        try:
            with reading(database_path(data_dir)) as db:
                if (games := resume(db).games) and games[-1].deal == str(number):
                    return games[-1]
        except StorageError:
            pass
        time.sleep(0.02)
    raise AssertionError(f"deal {number} never came")


@pytest.fixture
def start():
    started = []

    def start(*arguments):
        started.append(subprocess.Popen([*COMMAND, *map(str, arguments)]))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@on_linux
def test_second_launch_goes_to_the_first_window_and_a_crash_blocks_no_third(start, tmp_path):
    data_dir = tmp_path / "мои игры"
    first = start("--deal", 5, "--data-dir", data_dir)
    wait_for_deal(data_dir, 5)
    assert run("play", "--variant", "maria", "--deal", 6, "--data-dir", data_dir).returncode == 0
    assert wait_for_deal(data_dir, 6).variant.name == "maria"
    assert first.poll() is None
    first.kill()
    first.wait()
    third = start("--deal", 7, "--data-dir", data_dir)
    wait_for_deal(data_dir, 7)
    third.terminate()
    assert third.wait(60) == 0
    assert not (data_dir / "window.lock").exists()


@on_linux
def test_a_request_to_terminate_before_the_launch_is_over_still_ends_in_order(tmp_path):
    command = [sys.executable, "-c", TERMINATE_AT_THE_FIRST_SAVE]
    assert run("--deal", 7, "--data-dir", tmp_path, command=command).returncode == 0
    assert wait_for_deal(tmp_path, 7) and not (tmp_path / "window.lock").exists()


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xev")), reason="needs Xvfb and xev")
def test_second_launch_on_x11_ends_its_startup_notification(start, tmp_path, monkeypatch):
    start("--deal", 5, "--data-dir", tmp_path)
    wait_for_deal(tmp_path, 5)
    with ExitStack() as running:

        def output_of(*command):
            process = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            running.callback(process.terminate)
            return process.stdout

        number = int(output_of("Xvfb", "-displayfd", "1", "-noreset").readline())
        monkeypatch.setenv("DISPLAY", f":{number}")
        messages = output_of("timeout", "30", "stdbuf", "-oL", "xev", "-root", "-event", "property")
        desktop = {"QT_QPA_PLATFORM": "xcb", "DESKTOP_STARTUP_ID": "menu_TIME1"}
        assert run("--data-dir", tmp_path, env=os.environ | desktop).returncode == 0
        assert any(b"_NET_STARTUP_INFO_BEGIN" in line for line in messages)


def obey_permissions():
    """Root may write anywhere, until it gives up that capability."""
    drop_capability, override_permissions = 24, 1
    ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


@on_linux
def test_read_only_data_directory_still_plays_and_says_so(tmp_path):
    data_dir = tmp_path / "data"
    data_dir.mkdir(0o555)
    command = [sys.executable, "-c", DRAW_AND_REPORT]
    done = run("--data-dir", data_dir, command=command, preexec_fn=obey_permissions)
    assert done.returncode == 0, done.stderr
    assert {"1 move", "Not being saved"} <= set(json.loads(done.stdout))
    assert not list(data_dir.iterdir())


@on_linux
@pytest.mark.parametrize(
    ("platform", "words"),
    [("", "neither DISPLAY nor WAYLAND_DISPLAY is set"), ("nonsense", "'nonsense'")],
)
def test_launch_that_cannot_show_a_window_says_why_in_one_line(platform, words):
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted}
    done = run(env=environment | ({"QT_QPA_PLATFORM": platform} if platform else {}))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr


def test_launch_without_qts_libraries_names_them_and_their_packages(tmp_path):
    (tmp_path / "PySide6.py").write_text(
        "raise ImportError('libEGL.so.1: cannot open shared object file: No such file')"
    )
    done = run(env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert all(words in done.stderr for words in ("libEGL.so.1", "apt install", "libegl1"))


@on_linux
def test_libraries_that_only_the_x11_plugin_needs_are_named(tmp_path, monkeypatch):
    (tmp_path / "ldd").write_text("#!/bin/sh\necho '\tlibxcb-cursor.so.0 => not found'\n")
    (tmp_path / "ldd").chmod(0o755)
    for name, value in (("PATH", tmp_path), ("DISPLAY", ":0"), ("QT_QPA_PLATFORM", "xcb")):
        monkeypatch.setenv(name, str(value))
    assert "missing: libxcb-cursor.so.0." in qt_loading.explain_failed_start()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["good.txt", "--deal", "3"], "not both"),
        (["good.txt", "--variant", "maria"], "a position of streets"),
        (["bad.txt"], "line 2"),
        (["absent.txt"], "absent.txt"),
        (["--data-dir", "good.txt"], "not a directory"),
    ],
)
def test_bad_input_is_refused_before_a_window_opens(
    arguments, words, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.txt").write_text(write_position(deal(STREETS, 1)))
    (tmp_path / "bad.txt").write_text("variant: streets\n1: XX")
    assert main(["play", *arguments]) == 2
    assert words in capsys.readouterr().err


@on_linux
@pytest.mark.parametrize(
    ("platform", "displays", "words"),
    [
        ("wayland", {"DISPLAY": ":7"}, "on: WAYLAND_DISPLAY is not set"),
        ("wayland", {"DISPLAY": ":7", "WAYLAND_DISPLAY": "w-9"}, "display 'w-9' (WAYLAND_DISPLAY)"),
        ("xcb", {"DISPLAY": ":7", "WAYLAND_DISPLAY": "w-9"}, "display ':7' (DISPLAY)"),
        ("", {"DISPLAY": ":7", "WAYLAND_DISPLAY": "w-9"}, "(DISPLAY) or 'w-9' (WAYLAND_DISPLAY)"),
    ],
)
def test_the_display_that_was_tried_is_the_one_named(monkeypatch, platform, displays, words):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    for name, value in {"QT_QPA_PLATFORM": platform, **displays}.items():
        monkeypatch.setenv(name, value)
    assert qt_loading.explain_failed_start().endswith(words)


# Says what was loaded as the table was first painted, and then fails to load the rest.
FAIL_AFTER_FIRST_FRAME = """
import sys
from streets_qt.cli import main
from streets_qt.ui.table.view import TableView

def paint(*_):
    print(*(name for name in sys.modules if name.startswith("streets_qt")))
    sys.modules["streets_qt.app.application"] = None

TableView.paintEvent = paint
sys.exit(main())
"""


def test_table_is_drawn_before_the_coach_is_loaded_and_a_failed_start_is_told():
    done = run(command=[sys.executable, "-c", FAIL_AFTER_FIRST_FRAME])
    assert "streets_qt.ui.main_window" in done.stdout
    assert not any(part in done.stdout for part in ("features", "coach.", "solver"))
    assert done.returncode == 1
    assert "the game could not start" in done.stderr.splitlines()[-1]
