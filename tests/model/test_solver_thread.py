import threading
import time

import pytest

from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread


@pytest.fixture
def thread(qapp):
    thread = SolverThread()
    yield thread
    thread.close()


def client(thread, priority=Priority.ASKED, on_failure=pytest.fail):
    return SolverClient(thread, priority, on_failure)


class Slow:
    """The first attempt runs until it is cancelled, and any later one answers at once."""

    def __init__(self):
        self.attempts = 0

    def __call__(self, cancel):
        self.attempts += 1
        while self.attempts == 1 and not cancel.is_set():
            time.sleep(0.001)
        return f"attempt {self.attempts}"


def test_searches_run_off_the_gui_thread_and_answers_arrive_on_it(qtbot, thread):
    threads = []
    client(thread).start(
        lambda _: threading.get_ident(), lambda ran: threads.extend([ran, threading.get_ident()])
    )
    qtbot.waitUntil(lambda: thread.is_idle)
    assert threads[0] != threads[1] == threading.get_ident()


def test_a_hint_interrupts_background_work_which_then_starts_again(qtbot, thread):
    answers, slow = [], Slow()
    client(thread, Priority.NEXT_DEAL).start(slow, answers.append)
    qtbot.waitUntil(lambda: slow.attempts == 1)
    client(thread, Priority.HINT).start(lambda _: "hint", answers.append)
    qtbot.waitUntil(lambda: thread.is_idle)
    assert answers == ["hint", "attempt 2"]


def test_a_second_search_cancels_the_first(qtbot, thread):
    answers, asker = [], client(thread)
    asker.start(Slow(), answers.append)
    asker.start(lambda _: "second", answers.append)
    qtbot.waitUntil(lambda: thread.is_idle)
    assert answers == ["second"]


def test_an_answer_already_on_its_way_is_dropped_by_a_cancel(qtbot, thread):
    answers, sent, asker = [], threading.Event(), client(thread)

    def search(cancel):
        yield "stale"
        sent.set()

    asker.stream(search, answers.append, lambda: answers.append("done"))
    assert sent.wait(10)
    asker.cancel()
    qtbot.waitUntil(lambda: thread.is_idle)
    assert answers == []


def test_a_failure_is_logged_and_the_thread_carries_on(qtbot, thread, caplog):
    events = []
    thread.failed.connect(events.append)
    client(thread, on_failure=lambda: events.append("told")).start(lambda _: 1 / 0, events.append)
    client(thread).start(lambda _: "next", events.append)
    qtbot.waitUntil(lambda: thread.is_idle)
    assert events == ["told", "ZeroDivisionError: division by zero", "next"]
    assert "Traceback" in caplog.text


def test_nothing_is_answered_after_a_close(qtbot, thread):
    answers, slow = [], Slow()
    client(thread).start(slow, answers.append)
    client(thread).start(lambda _: "waiting", answers.append)
    thread.close()
    qtbot.waitUntil(lambda: thread.is_idle)
    assert (answers, slow.attempts) == ([], 1)


def test_a_search_whose_priority_falls_gives_way_to_one_that_was_waiting(qtbot, thread):
    answers, slow, finder = [], Slow(), client(thread, Priority.AWAITED_DEAL)
    finder.start(slow, answers.append)
    qtbot.waitUntil(lambda: slow.attempts == 1)
    client(thread, Priority.INDICATOR).start(lambda _: "indicator", answers.append)
    finder.set_priority(Priority.NEXT_DEAL)
    qtbot.waitUntil(lambda: thread.is_idle)
    assert answers == ["indicator", "attempt 2"]
