"""One window to a data directory: a second launch hands its request to the first."""

import json
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

_PATIENCE: Final = 8.0


@dataclass(frozen=True, slots=True)
class Launch:
    """What a launch asks for: a variant's name, a deal number, position text, or nothing."""

    variant: str | None = None
    deal: int | None = None
    position: str | None = None


class NotAnsweringError(RuntimeError):
    """Another process holds the data directory, and does not take a request."""


class Instance(QObject):
    """Holds the data directory's lock, and hears of later launches through files beside it.

    Signals:
        launched(Launch): the program was started again on the same data directory.
    """

    launched = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._requests = data_dir / "launches"
        self._lock = QLockFile(str(data_dir / "window.lock"))
        self._lock.setStaleLockTime(0)

    def claim(self, launch: Launch, patience: float = _PATIENCE) -> bool:
        """Whether this process is to open the window. If not, the other one has `launch` now.

        Raises NotAnsweringError.
        """
        with suppress(OSError):
            self._requests.mkdir(parents=True, exist_ok=True)
        return self._take_lock() or not self._hand_over(launch, patience)

    def listen(self) -> None:
        """Start to answer later launches, and any that are waiting."""
        if self._lock.isLocked() and self._requests.is_dir():
            watcher = QFileSystemWatcher([str(self._requests)], self)
            watcher.directoryChanged.connect(self._read_requests)
            self._read_requests()

    def release(self) -> None:
        self._lock.unlock()

    def _take_lock(self) -> bool:
        """False only if a living process has it: where no lock can be written, play goes on."""
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt judges a lock by the process number in it, which may be missing or in use again. But
        # the system refuses this removal for exactly as long as the owner lives.
        if self._lock.removeStaleLockFile():
            return (
                self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
            )
        return not os.access(self._requests.parent, os.W_OK)

    def _hand_over(self, launch: Launch, patience: float) -> bool:
        """Whether the other window took the request. False if it went away in the meantime."""
        draft = self._requests / f"{os.getpid()}.draft"
        request = draft.with_suffix(".json")
        deadline = time.monotonic() + patience
        try:
            draft.write_text(json.dumps(asdict(launch)), encoding="utf-8")
            draft.replace(request)
            while time.monotonic() < deadline:
                if not request.exists():
                    return True
                if self._take_lock():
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
