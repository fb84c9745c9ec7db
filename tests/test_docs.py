"""The examples in the README and the manual run, and their links lead somewhere.

A page's fenced blocks run in order, in a folder of its own and with one set of Python names:

- `console`: each `$ ` line runs in a shell, and must print the lines below it, errors included.
- `pycon`: a doctest. `python`: a script, which must not raise.
- `text title="NAME"`: saved as that file.

`...` in expected output stands for any text. Other blocks, such as `sh`, are not run.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from streets_qt import engine, solver

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+)")?\n((?:.*\n)*?)```$', re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_console(block):
    if sys.platform == "win32":
        pytest.skip("the examples are written for a POSIX shell")
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    assert examples, f"no command starts with '$ ' in:\n{block}"
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for command, expected in examples:
        printed = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        ).stdout
        assert "Traceback" not in printed
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {command}\n{printed}"


def run_doctest(block, names, page):
    test = doctest.DocTestParser().get_doctest(block, {}, page.name, str(page), 0)
    test.globs = names
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False)
    assert tried and not failed


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_examples_do_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).write_text(block, encoding="utf-8")
        elif kind == "console":
            run_console(block)
        elif kind == "pycon":
            run_doctest(block, names, page)
        elif kind == "python":
            exec(block, names)


@each_page
def test_relative_links_resolve(page):
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")(?!\w+:)([^\s)"]+)', prose(page))
    assert [link for link in links if not resolves(link, page)] == []


@pytest.mark.parametrize("package", [engine, solver], ids=["engine", "solver"])
def test_python_page_lists_exactly_the_public_names(package):
    section = prose(ROOT / "docs" / "python.md").split(f"\n## {package.__name__}\n")[1]
    first_cells = re.findall(r"^\| (`.*?) \|", section.split("\n## ")[0], re.MULTILINE)
    assert set(re.findall(r"(?:^| )`(\w+)", "\n".join(first_cells), re.MULTILINE)) == set(
        package.__all__
    )
