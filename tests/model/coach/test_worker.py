import threading
import time

import pytest

from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.worker import Urgency, Worker


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    worker.close()


def inquiry(worker, urgency=Urgency.ASKED, on_failure=pytest.fail):
    return Inquiry(worker, urgency, on_failure)


class Slow:
    """The first attempt runs until it is cancelled, and any later one answers at once."""

    def __init__(self):
        self.attempts = 0

    def __call__(self, cancel):
        self.attempts += 1
        while self.attempts == 1 and not cancel.is_set():
            time.sleep(0.001)
        return f"attempt {self.attempts}"


def test_searches_run_off_the_gui_thread_and_answers_arrive_on_it(qtbot, worker):
    threads = []
    inquiry(worker).start(
        lambda _: threading.get_ident(), lambda ran: threads.extend([ran, threading.get_ident()])
    )
    qtbot.waitUntil(lambda: worker.is_idle)
    assert threads[0] != threads[1] == threading.get_ident()


def test_a_hint_interrupts_background_work_which_then_starts_again(qtbot, worker):
    answers, slow = [], Slow()
    inquiry(worker, Urgency.NEXT_DEAL).start(slow, answers.append)
    qtbot.waitUntil(lambda: slow.attempts == 1)
    inquiry(worker, Urgency.HINT).start(lambda _: "hint", answers.append)
    qtbot.waitUntil(lambda: worker.is_idle)
    assert answers == ["hint", "attempt 2"]


def test_a_second_search_cancels_the_first(qtbot, worker):
    answers, asker = [], inquiry(worker)
    asker.start(Slow(), answers.append)
    asker.start(lambda _: "second", answers.append)
    qtbot.waitUntil(lambda: worker.is_idle)
    assert answers == ["second"]


def test_an_answer_already_on_its_way_is_dropped_by_a_cancel(qtbot, worker):
    answers, sent, asker = [], threading.Event(), inquiry(worker)

    def search(cancel):
        yield "stale"
        sent.set()

    asker.follow(search, answers.append, lambda: answers.append("done"))
    assert sent.wait(10)
    asker.cancel()
    qtbot.waitUntil(lambda: worker.is_idle)
    assert answers == []


def test_a_failure_is_logged_and_the_thread_carries_on(qtbot, worker, caplog):
    events = []
    worker.failed.connect(events.append)
    inquiry(worker, on_failure=lambda: events.append("told")).start(lambda _: 1 / 0, events.append)
    inquiry(worker).start(lambda _: "next", events.append)
    qtbot.waitUntil(lambda: worker.is_idle)
    assert events == ["told", "ZeroDivisionError: division by zero", "next"]
    assert "Traceback" in caplog.text


def test_nothing_is_answered_after_a_close(qtbot, worker):
    answers, slow = [], Slow()
    inquiry(worker).start(slow, answers.append)
    inquiry(worker).start(lambda _: "waiting", answers.append)
    worker.close()
    qtbot.waitUntil(lambda: worker.is_idle)
    assert (answers, slow.attempts) == ([], 1)
