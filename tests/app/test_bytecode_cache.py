import builtins

import pytest

from streets_qt.app.bytecode_cache import keeping_bytecode


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives the module's `x`, and whether it had to be compiled."""
    compiled, original = [], compile
    monkeypatch.setattr(
        builtins, "compile", lambda *a, **k: compiled.append(a) or original(*a, **k)
    )

    def run(source):
        compiled.clear()
        with keeping_bytecode(tmp_path / "kept"):
            exec(compile(source, "module.py", "exec"), names := {})
        return names["x"], bool(compiled)

    return run


def test_module_is_compiled_once_for_as_long_as_it_stays_the_same(run):
    assert [run("x = 1"), run("x = 1"), run("x = 2")] == [(1, True), (1, False), (2, True)]


def test_damaged_file_only_costs_a_compilation(run, tmp_path):
    run("x = 'abc'")
    (tmp_path / "kept").write_bytes((tmp_path / "kept").read_bytes().replace(b"\3abc", b"\3abd"))
    assert [run("x = 'abc'"), run("x = 'abc'")] == [("abc", True), ("abc", False)]
