"""What all the commands share: help, bad input, and the ways that a run is cut short."""

import ctypes
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from streets_qt import complaint
from streets_qt.cli import main
from streets_qt.solver import build
from tests.cli.commands import COMMAND, WINNABLE, on_linux, save

ENDLESS = [*COMMAND, "solve", "--variant", "streets", "--deal", f"1-{10**20}", "--nodes", "200"]

EVERY_COMMAND_BUT_PLAY = """
import sys
from streets_qt.cli import main, selfplay
from streets_qt.engine import read_position

selfplay.deal = lambda *_: read_position(open("winnable").read())
for words in sys.argv[1:]:
    assert main(words.split()) == 0
assert not [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))]
"""

INTERRUPTED_IMPORT = """
import signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == sys.argv[1]:
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
from streets_qt.cli import main
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("shuffle", "'shuffle' is not a command; choose from play, variants, deal"),
        ("--colour", "--colour"),
        ("deal --variant streets", "--deal"),
        ("deal --variant spider --deal 1", "'spider' is not a variant or a .toml file"),
        ("deal --var streets --deal 1", "--var"),
        ("deal --variant streets --deal 0", "from 1 to 10^20"),
        ("deal --variant streets --deal 1-2", "from 1 to 10^20"),
        (f"solve --variant streets --deal 1-{10**20 + 1}", "from 1 to 10^20"),
        (f"selfplay --variant streets --deal 1-{'9' * 5000}", "from 1 to 10^20"),
        ("solve --variant streets --deal 9-1", "runs backwards"),
        ("solve --variant streets --deal 5-", "a range such as 1-100"),
        ("solve --variant streets --deal -5", "a range such as 1-100"),
        ("solve", "give FILE, or --variant with --deal"),
        ("solve --deal 1", "give FILE, or --variant with --deal"),
        ("solve won --variant streets --deal 1", "not both"),
        *((f"solve won --seconds {bad}", "positive number") for bad in ("nan", "inf", 0, -1, "1s")),
        *((f"hint won --nodes {bad}", "whole number") for bad in (0, 1.5, "²", "9" * 5000)),
        ("solve won --seconds 1 --nodes 1", "not allowed with"),
        ("solve won --jobs 0", "whole number"),
        ("selfplay --variant streets --deal 1 --jobs 9999", "at most 256"),
        ("deal --variant streets --deal '#ms32000'", "'ms' deals from 32000 up"),
        ("solve won --seconds 0,5", "such as 10 or 0.5"),
        *(
            pytest.param(f"{command} --data-dir ~nobody-here/x", "no home direc", marks=on_linux)
            for command in ("stats", "play")
        ),
        ("stats --data-dir ''", "name is empty"),
        ("hint", "FILE"),
        ("hint won absent", "absent: No such file" if os.name == "posix" else "absent: "),
        ("hint 'two\nlines'", "two lines: "),
        ("hint ''", "name is empty"),
        ("solve .", ".: "),
        ("solve -", "standard input: no line names the variant"),
    ],
    ids=lambda text: text[:50],
)
def test_bad_input_gets_one_short_line_that_names_the_cause(cli, words, cause):
    line = cli(words).complaint
    assert line.startswith("streets-qt: ") and len(line) < 200
    assert cause in line


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"variant: streets\n1: XX", "line 2: 'XX' is not a card"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8"),
        (b"#" * 1_000_001, "over 1 MB"),
    ],
    ids=["typo", "picture", "large"],
)
def test_faulty_text_is_named_from_a_file_and_from_standard_input(cli, tmp_path, data, cause):
    (tmp_path / "bad").write_bytes(data)
    assert cause in cli("solve won bad --json").complaint
    assert cause in cli("hint -", stdin=data).complaint


def test_numbers_are_read_as_people_write_them(cli):
    words = "solve --variant streets --deal '#ms123' --nodes 1,000 --json"
    [typed], [plain] = cli(words).rows, cli(words.replace("#ms", "").replace(",", "")).rows
    assert (typed["deal"], typed["nodes"]) == ("123", plain["nodes"])


@pytest.mark.parametrize("words", ["solve winnable", "selfplay --variant maria --deal 1"])
def test_system_that_starts_no_thread_gets_one_line(cli, monkeypatch, words):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    assert cli(words) == (1, "", "streets-qt: the system would not start another thread\n")


@on_linux
@pytest.mark.parametrize(
    ("command", "module"),
    [("deal", "argparse"), ("solve", "streets_qt.solver"), ("play", "PySide6.QtGui")],
)
def test_ctrl_c_while_the_program_loads_stops_it_quietly(command, module):
    script = [sys.executable, "-c", INTERRUPTED_IMPORT, module, command]
    done = subprocess.run(script, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    "command", ["play", "deal", "solve", "hint", "chance", "review", "selfplay", "stats"]
)
def test_help_lists_each_command_and_gives_it_an_example(cli, command):
    assert f"\n    {command} " in cli("--help").out
    status, out, _ = cli(f"{command} --help")
    assert (status, out.splitlines()[-1].split()[:2]) == (0, ["streets-qt", command])


@pytest.mark.parametrize(("is_compiled", "words"), [(True, "(compiled"), (False, "the slow one")])
def test_version_says_which_solver_is_running(cli, monkeypatch, is_compiled, words):
    monkeypatch.setattr(build, "IS_COMPILED", is_compiled)
    status, out, _ = cli("--version")
    assert status == 0 and out.startswith("streets-qt ") and words in out


def test_only_play_loads_qt_and_an_ascii_console_stops_nothing(tmp_path):
    save(tmp_path, winnable=WINNABLE)
    dealt = [f"{command} --variant maria --deal 1" for command in ("deal", "selfplay")]
    commands = [*dealt, "--version", "solve winnable", "hint winnable", "stats"]
    subprocess.run(
        [sys.executable, "-c", EVERY_COMMAND_BUT_PLAY, *commands],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        check=True,
    )


def test_window_is_loaded_without_the_progress_bar():
    modules = "streets_qt.cli.commands, streets_qt.cli.play, streets_qt.app.application"
    code = f"import sys, {modules}; assert 'tqdm' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@on_linux
def test_endless_range_starts_at_once_and_stops_quietly_at_ctrl_c():
    with subprocess.Popen(
        [*ENDLESS, "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            assert run.stdout.readline().startswith(b"deal 1: ")
            run.send_signal(signal.SIGINT)
            assert (run.wait(60), run.stderr.read()) == (130, b"")
        finally:
            run.kill()


@on_linux
@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("deal --variant streets --deal 1 > /dev/full", 1, "No space left"),
        ("hint - <&-", 2, "standard input: it is closed"),
    ],
)
def test_unusable_stream_gets_one_line(words, status, cause):
    done = subprocess.run(["sh", "-c", f'"$@" {words}', "sh", *COMMAND], capture_output=True)
    [line] = done.stderr.decode().splitlines()
    assert done.returncode == status and cause in line


def test_suit_signs_come_whole_through_a_pipe(tmp_path):
    save(tmp_path, winnable=WINNABLE)
    assert "♦" in subprocess.check_output([*COMMAND, "hint", tmp_path / "winnable"]).decode()


def test_reader_that_goes_ends_the_run_quietly():
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        try:
            assert run.stdout.readline().startswith(b"deal 1: ")
            run.stdout.close()
            assert (run.wait(60), run.stderr.read()) == (141, b"")
        finally:
            run.kill()


def test_windowed_program_on_windows_complains_in_a_box(monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda _, text, *rest: boxes.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(complaint, "sys", SimpleNamespace(platform="win32", stderr=None))
    assert main(["shuffle"]) == 2
    assert "'shuffle' is not a command" in boxes[0]
