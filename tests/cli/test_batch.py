import itertools
import threading

from streets_qt.cli.batch import in_order


def test_answers_keep_their_order_when_the_first_is_the_last_to_be_ready():
    last_is_done = threading.Event()

    def work(task, _cancel):
        if task == 0:
            assert last_is_done.wait(30)
        if task == 9:
            last_is_done.set()
        return task

    with in_order(work, range(10), jobs=2) as answers:
        assert list(answers) == list(range(10))


def test_leaving_early_cancels_the_work_in_hand_though_the_tasks_are_endless():
    def work(task, cancel):
        while task and not cancel.is_set():
            threading.Event().wait(0.01)
        return task

    threads = set(threading.enumerate())
    with in_order(work, itertools.count(), jobs=2) as answers:
        assert next(answers) == 0
    assert set(threading.enumerate()) <= threads
