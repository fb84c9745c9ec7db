"""A benchmark's results, kept as they come so that a run can be resumed."""

import json
from contextlib import suppress
from pathlib import Path

from streets_qt.lab.solver.trials import Kind, Result, Trial


class Journal:
    """One JSON line a trial. A line that an interruption cut short is passed over."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.results: dict[Trial, Result] = {}
        for line in path.read_text("utf-8").splitlines() if path and path.exists() else ():
            with suppress(json.JSONDecodeError):
                kind, variant, deal, result = json.loads(line)
                self.results[Trial(Kind(kind), variant, deal)] = result

    def add(self, trial: Trial, result: Result) -> None:
        self.results[trial] = result
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([*trial, result]))
