"""Answers from other programs, kept outside the repository."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_rows(name):
    """The rows of a JSON lines file, or a skip where the folder is absent."""
    if not FOLDER.is_dir():
        pytest.skip("the conformance data, ../shared/data, is not beside this checkout")
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]
