"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from streets_qt.storage.errors import named_errors


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write. It takes the place of `path` only once it is safely on disk."""
    draft = path.with_name(f".{path.name}.part")
    with named_errors(path):
        draft.write_bytes(b"")
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def remove_drafts(folder: Path) -> None:
    """Clear away what a kill left half written, in a folder of our own."""
    for draft in folder.glob(".*.part*"):
        draft.unlink()
