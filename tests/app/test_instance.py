import os
import pickle
import shutil
import socket
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from platformdirs import user_cache_path
from PySide6.QtCore import QCoreApplication

from streets_qt.app.instance import Instance, Launch, NotAnsweringError
from tests.mishaps import removes_an_open_file


@pytest.fixture
def open_window(qapp, monkeypatch):
    monkeypatch.setattr("streets_qt.app.instance._LOOK_MILLISECONDS", 10)
    opened = []

    def open_window(data_dir):
        opened.append(Instance(data_dir))
        assert opened[-1].claim(Launch(), patience=0)
        return opened[-1]

    yield open_window
    for instance in opened:
        instance.release()


OPENED, HANDED_OVER = 10, 11

# Says that it is ready, reads a launch and claims the directory. A window lasts until the next.
LAUNCH_ON_CUE = f"""
import pickle, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from streets_qt.app.instance import Instance

qt, instance = QCoreApplication(), Instance(Path(sys.argv[1]))
print(flush=True)
if not instance.claim(pickle.load(sys.stdin.buffer), patience=60):
    sys.exit({HANDED_OVER})
instance.launched.connect(qt.quit)
instance.listen()
qt.exec()
instance.release()
sys.exit({OPENED})
"""


@contextmanager
def launching(data_dir):
    command, pipe = [sys.executable, "-c", LAUNCH_ON_CUE, data_dir], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as process:
        try:
            process.stdout.readline()
            yield process
        finally:
            process.kill()


def assert_hands_over(qtbot, first, data_dir, launch):
    with launching(data_dir) as second:
        with qtbot.waitSignal(first.launched, timeout=60_000) as heard:
            second.stdin.write(pickle.dumps(launch))
        assert (heard.args, second.wait(60)) == ([launch], HANDED_OVER)


def make_old(path):
    os.utime(path, (10**9, 10**9))


def test_second_launch_hands_over_a_long_request_whatever_the_paths(
    open_window, qtbot, tmp_path, monkeypatch
):
    folder = tmp_path / ("ゲーム %1 'x' " + "long" * 20)
    for variable in ("XDG_CACHE_HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(folder))
    first = open_window(folder)
    first.listen()
    assert_hands_over(qtbot, first, folder, Launch("maria", 10**20, "1: 9♠\n" * 100_000))


def test_launch_that_was_told_of_no_answer_is_not_obeyed_later(open_window, qtbot, tmp_path):
    first, heard = open_window(tmp_path), []
    first.launched.connect(heard.append)
    with pytest.raises(NotAnsweringError):
        Instance(tmp_path).claim(Launch(deal=5), patience=0.05)
    QCoreApplication.processEvents()
    first.listen()
    assert_hands_over(qtbot, first, tmp_path, Launch(deal=6))
    assert heard == [Launch(deal=6)]


@pytest.mark.skipif(sys.platform == "win32", reason="there the socket is no file")
def test_socket_is_for_its_user_alone_and_never_has_the_same_name(open_window, tmp_path):
    paths = set()
    for _ in range(2):
        first = open_window(tmp_path)
        paths.add(path := Path((tmp_path / "window.address").read_text()))
        assert path.is_socket() and not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)
        first.release()
        assert not path.exists() and not list(tmp_path.iterdir())
    assert len(paths) == 2


@pytest.mark.parametrize(
    "left_behind",
    [
        "",
        "\0\0junk",
        "4194000\npython\nanother-machine\n",
        f"{os.getpid()}\n{Path(sys.executable).resolve().name}\n{socket.gethostname()}\n",
    ],
    ids=["empty", "damaged", "renamed host", "process number in use again"],
)
def test_lock_left_by_a_crash_blocks_nothing(open_window, tmp_path, left_behind):
    for name in ("window.lock", "window.address"):
        (tmp_path / name).write_text(left_behind)
        make_old(tmp_path / name)
    open_window(tmp_path)
    with pytest.raises(NotAnsweringError):
        Instance(tmp_path).claim(Launch(), patience=0)


def test_old_lock_of_a_living_window_binds_a_launch_with_another_cache(
    open_window, qtbot, tmp_path, monkeypatch
):
    first = open_window(tmp_path / "data")
    first.listen()
    make_old(tmp_path / "data" / "window.lock")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert_hands_over(qtbot, first, tmp_path / "data", Launch(deal=5))


@pytest.mark.qt_log_ignore("Not a directory")
def test_window_opens_where_no_lock_can_be_written(open_window, qtbot, tmp_path):
    (tmp_path / "file").touch()
    first = open_window(tmp_path / "file" / "data")
    first.listen()
    assert_hands_over(qtbot, first, tmp_path / "file" / "data", Launch(deal=5))


@removes_an_open_file
@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_second_window_opens_once_the_directory_is_deleted_or_replaced(
    open_window, qtbot, tmp_path, is_replaced
):
    data_dir = tmp_path / "data"
    first = open_window(data_dir)
    first.listen()
    copy = shutil.copytree(data_dir, tmp_path / "copy")
    shutil.rmtree(data_dir)
    if is_replaced:
        copy.rename(data_dir)
    with pytest.raises(NotAnsweringError):
        Instance(data_dir).claim(Launch(), patience=0)
    assert_hands_over(qtbot, first, data_dir, Launch(deal=5))


@removes_an_open_file
def test_locks_are_taken_again_after_both_are_deleted(open_window, qtbot, tmp_path):
    data_dir = tmp_path / "data"
    first = open_window(data_dir)
    first.listen()
    shutil.rmtree(user_cache_path("streets-qt", appauthor=False))
    shutil.rmtree(data_dir)
    data_dir.mkdir()
    qtbot.waitUntil((data_dir / "window.lock").exists)
    assert_hands_over(qtbot, first, data_dir, Launch(deal=5))


def test_two_launches_at_one_instant_open_one_window(tmp_path):
    with launching(tmp_path) as one, launching(tmp_path) as other:
        for process in (one, other):
            process.stdin.write(pickle.dumps(Launch()))
        assert {one.wait(60), other.wait(60)} == {OPENED, HANDED_OVER}
