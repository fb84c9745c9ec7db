"""One window to a data directory: a second launch hands its request to the first."""

import json
import os
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Final

from platformdirs import user_cache_path
from PySide6.QtCore import (
    QCryptographicHash,
    QFileSystemWatcher,
    QLockFile,
    QObject,
    Signal,
)

from streets_qt.engine.text.house_rules import variant_named
from streets_qt.engine.variants import Variant
from streets_qt.model.file_watch import FileWatch

_PATIENCE: Final = 8.0
_LOOK_MILLISECONDS: Final = 2000
_ANY_PROCESS: Final = -1

TOKEN_VARIABLE: Final = "XDG_ACTIVATION_TOKEN"


@dataclass(frozen=True, slots=True)
class Launch:
    """What a launch asks for: a variant's name, a deal number, position text, or nothing.

    House rules also have a `title`. On Wayland, the desktop's `activation_token` lets a window
    come to the front.
    """

    variant: str | None = None
    deal: int | None = None
    position: str | None = None
    activation_token: str | None = None
    title: str | None = None

    @property
    def rules(self) -> Variant | None:
        variant = variant_named(self.variant or "")
        return replace(variant, title=self.title) if variant and self.title else variant


class NotAnsweringError(RuntimeError):
    """Another process holds the data directory, and does not take a request."""


class Instance(QObject):
    """Holds the data directory, and hears of later launches through files in it.

    There are two locks. The one in the directory binds every user and release. The other lies
    outside, so that it still holds when the directory is deleted or replaced.

    Signals:
        launched(Launch): the program was started again on the same data directory.
    """

    launched = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._requests = data_dir / "launches"
        # Qt's hash, since loading hashlib would lengthen the launch.
        path, sha = os.fsencode(os.path.realpath(data_dir)), QCryptographicHash.Algorithm.Sha256
        name = bytes(QCryptographicHash.hash(path, sha).data()).hex()[:16]
        self._outer = _Lock(user_cache_path("streets-qt", appauthor=False) / f"{name}.lock")
        self._inner = _Lock(data_dir / "window.lock")
        self._watcher: QFileSystemWatcher | None = None
        self._watch = FileWatch((data_dir, data_dir.parent), _LOOK_MILLISECONDS, self)
        self._watch.due.connect(self._hold_on)

    def claim(self, launch: Launch, patience: float = _PATIENCE) -> bool:
        """Whether this process is to open the window. If not, the other one has `launch` now.

        Raises NotAnsweringError.
        """
        with suppress(OSError):
            self._requests.mkdir(parents=True, exist_ok=True)
        return self._take_locks() or not self._hand_over(launch, patience)

    def listen(self) -> None:
        """Start to answer later launches, and any that are waiting."""
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._read_requests)
        self._watch.look_soon()
        self._hold_on()

    def release(self) -> None:
        self._watch.close()
        self._inner.release()
        self._outer.release()

    def _take_locks(self) -> bool:
        if self._outer.take() and self._inner.take():
            return True
        self._outer.release()
        return False

    def _hold_on(self) -> None:
        """A new directory has neither our lock nor our watch. A missing one is left to storage."""
        if self._watcher is None or not os.path.isdir(self._requests.parent):  # noqa: PTH112
            self._watch.look_soon()
            return
        if not self._inner.is_in_place():
            self._inner.release()
            self._inner.take()
            if self._watcher.directories():
                self._watcher.removePath(str(self._requests))
        with suppress(OSError):
            if not self._watcher.directories():
                self._requests.mkdir(exist_ok=True)
                self._watcher.addPath(str(self._requests))
            self._read_requests()

    def _hand_over(self, launch: Launch, patience: float) -> bool:
        """Whether the other window took the request. False if it went away in the meantime."""
        draft = self._requests / f"{os.getpid()}.draft"
        request = draft.with_suffix(".json")
        deadline = time.monotonic() + patience
        # The window may be an earlier release's, which refuses a field that it does not know.
        fields = {name: value for name, value in asdict(launch).items() if value is not None}
        _let_another_window_come_forward()
        try:
            draft.write_text(json.dumps(fields), encoding="utf-8")
            draft.replace(request)
            while time.monotonic() < deadline:
                if not request.exists():
                    return True
                if self._take_locks():
                    return False
                time.sleep(0.02)
        except OSError as error:
            raise NotAnsweringError from error
        finally:
            for file in (draft, request):
                with suppress(OSError):
                    file.unlink()
        raise NotAnsweringError

    def _read_requests(self) -> None:
        for request in sorted(self._requests.glob("*.json")):
            try:
                text = request.read_bytes()
                request.unlink()
                launch = Launch(**json.loads(text))
            except (OSError, ValueError, TypeError):
                continue
            self.launched.emit(launch)


def _let_another_window_come_forward() -> None:
    """Windows gives that right to the process that the player has just started."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


class _Lock:
    """A lock file that a crash never leaves in the way."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = QLockFile(str(path))
        self._file.setStaleLockTime(0)
        self._taken: os.stat_result | None = None

    def take(self) -> bool:
        """False only if a living process has it: where no lock can be written, play goes on."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._try():
            return True
        # Qt judges a lock by the process number in it, which may be missing or in use again. But
        # the system refuses this removal for exactly as long as the owner lives.
        if self._file.removeStaleLockFile():
            return self._try()
        return not os.access(self._path.parent, os.W_OK)

    def is_in_place(self) -> bool:
        with suppress(OSError):
            return self._taken is not None and os.path.samestat(self._taken, self._path.stat())
        return False

    def release(self) -> None:
        if self._taken:
            # Qt removes the file by its name, and warns if there is none.
            with suppress(OSError):
                if not self._path.exists():
                    self._path.touch()
        self._file.unlock()
        self._taken = None

    def _try(self) -> bool:
        if self._file.tryLock(0):
            with suppress(OSError):
                self._taken = self._path.stat()
            return True
        return self._file.error() != QLockFile.LockError.LockFailedError
