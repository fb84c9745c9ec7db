"""Keeping the bytecode of modules that have no file, and so no `__pycache__`."""

import builtins
import marshal
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any, Final

_SUM_BYTES: Final = 4

_Compiled = dict[tuple[str, str | bytes], CodeType]
"""By the module's name and its whole source, so that no entry can be stale."""


@contextmanager
def keeping_bytecode(path: Path) -> Iterator[None]:
    """Within it, `compile` looks in that file first for a module. A damaged file is passed over."""
    kept, compile_afresh = _read(path), builtins.compile
    used: _Compiled = {}

    def compile_once(source: Any, name: Any, *arguments: Any, **options: Any) -> Any:
        if arguments != ("exec",) or options or not isinstance(source, str | bytes):
            return compile_afresh(source, name, *arguments, **options)
        used[name, source] = kept.get((name, source)) or compile_afresh(source, name, "exec")
        return used[name, source]

    builtins.compile = compile_once  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.compile = compile_afresh
    if used.keys() - kept.keys():
        data = marshal.dumps(used)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_checksum(data) + data)


def _read(path: Path) -> _Compiled:
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:_SUM_BYTES] == _checksum(data := stored[_SUM_BYTES:]):
            return dict(marshal.loads(data))
    return {}


def _checksum(data: bytes) -> bytes:
    """Bytecode of another release of Python fails it."""
    return zlib.crc32(MAGIC_NUMBER + data).to_bytes(_SUM_BYTES)
