"""A file with a line of JSON for each result, from which a run that was stopped goes on."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_entries(journal: Path) -> Iterator[Any]:
    """A line that an interruption cut short is passed over."""
    for line in journal.read_text("utf-8").splitlines() if journal.exists() else ():
        with suppress(json.JSONDecodeError):
            yield json.loads(line)


def add_entry(journal: Path, entry: object) -> None:
    with journal.open("a", encoding="utf-8") as file:
        file.write("\n" + json.dumps(entry))
