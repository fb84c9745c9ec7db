"""Answering many questions on several threads, and printing the answers in input order."""

import json
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import islice
from typing import Final, NamedTuple, TypeVar

from tqdm import tqdm

from streets_qt.cli.arguments import file_title, load_files, seconds, whole_number
from streets_qt.solver.budget import Budget, Cancel

_Task = TypeVar("_Task")

_AHEAD: Final = 64
"""Each job has so many tasks in hand, so that one slow answer leaves no thread idle."""

_WAKE_SECONDS: Final = 0.2
_SECONDS_WITHOUT_A_BAR: Final = 0.5


class Answer(NamedTuple):
    """`text` is for people, `fields` are for `--json`, and the `outcome` is counted."""

    text: str
    fields: dict[str, object]
    outcome: str = ""


def print_answers(
    arguments: Namespace,
    work: Callable[[_Task, Cancel], Answer],
    tasks: Iterable[_Task],
    total: int,
) -> Counter[str]:
    """Prints each answer in its turn, heeding `--jobs` and `--json`, and counts the outcomes.

    Tasks are taken as needed, so a range of any size starts at once.
    """
    cancel, pool, outcomes = Cancel(), ThreadPoolExecutor(arguments.jobs), Counter[str]()
    futures = (pool.submit(work, task, cancel) for task in tasks)
    has_bar = not arguments.json and sys.stderr and sys.stderr.isatty()
    tqdm.set_lock(threading.RLock())  # Its own lock would start a process on macOS.
    tqdm.monitor_interval = 0  # The loop below redraws the bar, so it needs no thread.
    bar = tqdm(
        total=total,
        disable=not has_bar,
        delay=_SECONDS_WITHOUT_A_BAR,
        leave=False,
        mininterval=0,
        miniters=0,
        smoothing=0,
    )
    try:
        waiting = deque(islice(futures, _AHEAD * arguments.jobs))
        while waiting:
            # On Windows, Ctrl-C is not heard during an endless wait.
            if wait([waiting[0]], _WAKE_SECONDS).done:
                answer = waiting.popleft().result()
                bar.clear()
                print(json.dumps(answer.fields) if arguments.json else answer.text, flush=True)
                outcomes[answer.outcome] += 1
                waiting.extend(islice(futures, 1))
            bar.update(outcomes.total() - bar.n)
    finally:
        cancel.set()
        bar.close()
        pool.shutdown(cancel_futures=True)
    return outcomes


def answer_files(
    arguments: Namespace, read: Callable[[bytes], _Task], work: Callable[[_Task, Cancel], Answer]
) -> None:
    """Prints an answer for each of the files named. Of several, each stands under its name."""
    names = arguments.files

    def answer(file: tuple[str, _Task], cancel: Cancel) -> Answer:
        name, (text, fields, _) = file[0], work(file[1], cancel)
        headed = f"{file_title(name)}:\n{text}\n" if names[1:] else text
        return Answer(headed, {"file": name, **fields})

    print_answers(arguments, answer, zip(names, load_files(names, read), strict=True), len(names))


def add_budget(parser: ArgumentParser, default_seconds: float) -> None:
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument(
        "--seconds",
        type=seconds,
        default=default_seconds,
        metavar="S",
        help="seconds to search each position (default: %(default)s)",
    )
    limit.add_argument(
        "--nodes",
        type=whole_number,
        metavar="N",
        help="nodes to search instead, which gives the same answer every time",
    )


def budget_of(arguments: Namespace) -> Budget:
    if arguments.nodes:
        return Budget(nodes=arguments.nodes)
    return Budget(seconds=arguments.seconds)
