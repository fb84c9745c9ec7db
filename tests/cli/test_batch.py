import io
import itertools
import sys
import threading
from argparse import Namespace

import pytest

from streets_qt.cli import batch
from streets_qt.cli.batch import Answer, print_answers

TWO_JOBS = Namespace(jobs=2, json=False)


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.has_bar = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "1/2" in text:
            self.has_bar.set()
        return super().write(text)

    @property
    def screen(self):
        """What is left to see, once each carriage return has let text be overwritten."""
        lines = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            lines.append(shown.rstrip())
        return lines


def test_answers_keep_their_order_when_the_first_is_the_last_to_be_ready(capsys):
    last_is_done = threading.Event()

    def work(task, _cancel):
        if task == 0:
            assert last_is_done.wait(30)
        if task == 9:
            last_is_done.set()
        return Answer(str(task), {}, "odd" if task % 2 else "even")

    assert print_answers(TWO_JOBS, work, range(10), 10) == {"odd": 5, "even": 5}
    assert capsys.readouterr() == ("".join(f"{n}\n" for n in range(10)), "")


def test_failure_cancels_the_work_in_hand_though_the_tasks_are_endless():
    def work(task, cancel):
        while task and not cancel.is_set():
            threading.Event().wait(0.01)
        raise MemoryError

    threads = set(threading.enumerate())
    with pytest.raises(MemoryError):
        print_answers(TWO_JOBS, work, itertools.count(), 10**20)
    assert set(threading.enumerate()) <= threads


def test_long_run_on_a_terminal_gets_a_bar_that_leaves_no_trace(monkeypatch):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(batch, "_SECONDS_WITHOUT_A_BAR", 0.01)

    def work(word, _cancel):
        assert word == "one" or terminal.has_bar.wait(30)
        return Answer(word, {})

    print_answers(TWO_JOBS, work, ["one", "two"], 2)
    assert terminal.screen == ["one", "two", ""]
