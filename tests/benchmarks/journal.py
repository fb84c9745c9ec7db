"""Running a benchmark's trials so that it can be stopped and go on, and printing its tables."""

import json
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from streets_qt.storage.statistics import wilson_interval

Result = dict[str, Any]
Trial = TypeVar("Trial", bound=tuple)


def results_of(
    trials: Sequence[Trial], run: Callable[[Trial], Result], journal: Path | None, jobs: int
) -> dict[Trial, Result]:
    """The journal has a JSON line a trial. One that an interruption cut short is passed over."""
    results = {}
    for line in journal.read_text("utf-8").splitlines() if journal and journal.exists() else ():
        with suppress(json.JSONDecodeError):
            *trial, result = json.loads(line)
            results[tuple(trial)] = result
    waiting = [trial for trial in trials if trial not in results]
    with ProcessPoolExecutor(jobs) as pool:
        for trial, result in zip(tqdm(waiting, disable=None), pool.map(run, waiting), strict=True):
            results[trial] = result
            if journal:
                with journal.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps([*trial, result]))
    return {trial: results[trial] for trial in trials}


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def share(outcomes: Iterable[bool]) -> str:
    """Gives the share that holds, with its 95% interval."""
    if not (each := list(outcomes)):
        return ""
    low, high = wilson_interval(sum(each), len(each))
    return f"{round(100 * sum(each) / len(each), 1):g}% ({100 * low:.0f}–{100 * high:.0f})"
