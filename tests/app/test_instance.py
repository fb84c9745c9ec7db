import os
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from streets_qt.app.instance import Instance, Launch, NotAnsweringError
from tests.mishaps import removes_an_open_file


@pytest.fixture
def first(qapp, tmp_path):
    instance = Instance(tmp_path)
    assert instance.claim(Launch())
    yield instance
    instance.release()


def test_second_launch_hands_its_request_to_the_first(first, tmp_path, qtbot):
    first.listen()
    launch = Launch("maria", 10**20)
    with ThreadPoolExecutor() as other, qtbot.waitSignal(first.launched) as heard:
        opens_a_window = other.submit(lambda: Instance(tmp_path).claim(launch))
        heard.wait()
    assert (heard.args, opens_a_window.result()) == ([launch], False)


def test_window_that_does_not_answer_is_reported_and_no_request_is_left(first, tmp_path):
    with pytest.raises(NotAnsweringError):
        Instance(tmp_path).claim(Launch(deal=5), patience=0.05)
    assert not list((tmp_path / "launches").iterdir())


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
def test_lock_left_by_a_crash_blocks_nothing(qapp, tmp_path, left_behind):
    (tmp_path / "window.lock").write_text(left_behind)
    instance = Instance(tmp_path)
    assert instance.claim(Launch(), patience=0)
    with pytest.raises(NotAnsweringError):
        Instance(tmp_path).claim(Launch(), patience=0)


@pytest.mark.qt_log_ignore("unexpected locking error")
def test_window_opens_where_no_lock_can_be_written(qapp, tmp_path):
    (tmp_path / "file").touch()
    instance = Instance(tmp_path / "file" / "data")
    assert instance.claim(Launch(), patience=0)
    instance.listen()


@removes_an_open_file
@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_second_window_opens_once_the_directory_is_deleted_or_replaced(
    qapp, qtbot, tmp_path, monkeypatch, is_replaced
):
    monkeypatch.setattr("streets_qt.app.instance._LOOK_MILLISECONDS", 10)
    data_dir = tmp_path / "data"
    first = Instance(data_dir)
    assert first.claim(Launch())
    first.listen()
    copy = shutil.copytree(data_dir, tmp_path / "copy")
    shutil.rmtree(data_dir)
    if is_replaced:
        copy.rename(data_dir)
    with pytest.raises(NotAnsweringError):
        Instance(data_dir).claim(Launch(), patience=0)
    with ThreadPoolExecutor() as other, qtbot.waitSignal(first.launched):
        opens_a_window = other.submit(lambda: Instance(data_dir).claim(Launch()))
    assert not opens_a_window.result()
    qtbot.waitUntil((data_dir / "window.lock").exists)
    first.release()
