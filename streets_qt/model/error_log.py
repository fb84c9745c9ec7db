"""Catching what nobody expected: it is logged, the player is told, and the game goes on."""

import logging
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Final

from PySide6.QtCore import QObject, Signal

_MOST_LOG_BYTES: Final = 1_000_000
_ECHO_SECONDS: Final = 5


class ErrorLog(QObject):
    """Hears of every uncaught exception, in any thread.

    Signals:
        failed(str): an exception was logged. The text is its last line.
    """

    failed = Signal(str)

    def __init__(self, log_dir: Path) -> None:
        super().__init__()
        self.log_path = log_dir / "streets-qt.log"
        self._last_report = ""
        self._last_time = 0.0

    def install(self) -> None:
        """Take over the process's log and its hooks for uncaught exceptions."""
        from logging.handlers import RotatingFileHandler  # noqa: PLC0415

        with suppress(OSError):
            self.log_path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            self.log_path,
            maxBytes=_MOST_LOG_BYTES,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(threadName)s %(name)s: %(message)s"))
        logging.getLogger().addHandler(handler)
        sys.excepthook = self._report
        threading.excepthook = lambda hook: self._report(
            hook.exc_type, hook.exc_value, hook.exc_traceback
        )

    def _report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes again at each frame, and showing it would cause more frames.
        is_echo = report == self._last_report and time.monotonic() - self._last_time < _ECHO_SECONDS
        self._last_report, self._last_time = report, time.monotonic()
        if not is_echo:
            if sys.stderr:
                print(report, end="", file=sys.stderr)
            logging.getLogger(__name__).error("unexpected exception\n%s", report)
            self.failed.emit(f"{kind.__name__}: {error}".splitlines()[0])
