"""Answers from other programs, kept outside the repository."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_text(name):
    """Skips the test where the folder is absent."""
    if not FOLDER.is_dir():
        pytest.skip("the conformance data, ../shared/data, is not beside this checkout")
    return (FOLDER / name).read_text("utf-8")


def shared_rows(*names):
    return [json.loads(line) for name in names for line in shared_text(name).splitlines()]
