import io
import shlex
import sys

import pytest

from streets_qt.cli import main
from tests.cli.commands import LOST, WINNABLE, WON, Result, save


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the files `winnable`, `won` and `lost`."""
    save(tmp_path, winnable=WINNABLE, won=WON, lost=LOST)
    monkeypatch.chdir(tmp_path)

    def cli(words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(shlex.split(words))
        except SystemExit as leaving:
            status = leaving.code
        return Result(status, *capsys.readouterr())

    return cli
