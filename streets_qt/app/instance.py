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
from PySide6.QtCore import QCryptographicHash, QDeadlineTimer, QLockFile, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from streets_qt.engine.text.house_rules import variant_named
from streets_qt.engine.variants import Variant
from streets_qt.model.file_watch import FileWatch

_PATIENCE: Final = 8.0
_LOOK_MILLISECONDS: Final = 2000
_STALE_MILLISECONDS: Final = 1000
_ANY_PROCESS: Final = -1
# A socket's path holds only about 100 bytes, so it cannot lie in a folder that the player names.
_SOCKET_PREFIX: Final = "streets-qt-" if sys.platform == "win32" else "/tmp/streets-qt-"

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
    """Holds the data directory, and hears of later launches through a socket for its user alone.

    There are two locks. The one in the directory binds every user. The other lies outside, so
    that it still holds when the directory is deleted or replaced. The socket has a random name,
    so nobody can take that first, and the name is written beside each lock.

    Signals:
        launched(Launch): the program was started again on the same data directory.
    """

    launched = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._data_dir = data_dir
        cache = user_cache_path("streets-qt", appauthor=False)
        # Qt's hash, since loading hashlib would lengthen the launch.
        path, sha = os.fsencode(os.path.realpath(data_dir)), QCryptographicHash.Algorithm.Sha256
        name = bytes(QCryptographicHash.hash(path, sha).data()).hex()[:16]
        self._locks = (_Lock(cache / f"{name}.lock"), _Lock(data_dir / "window.lock"))
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._watch = FileWatch((data_dir, data_dir.parent, cache), _LOOK_MILLISECONDS, self)
        self._watch.due.connect(self._renew_locks)

    def claim(self, launch: Launch, patience: float = _PATIENCE) -> bool:
        """Say whether this process is to open the window. If not, the other one has `launch` now.

        Raises NotAnsweringError.
        """
        deadline = QDeadlineTimer(round(1000 * patience))
        while held := next((lock for lock in self._locks if not lock.take()), None):
            for lock in self._locks:
                lock.release()
            _step_aside()
            if _hand_over(launch, held.socket_name(), deadline):
                return False
            if deadline.hasExpired():
                raise NotAnsweringError
            time.sleep(0.05)
        self._server.listen(_SOCKET_PREFIX + os.urandom(16).hex())
        for lock in self._locks:
            lock.name_socket(self._server.serverName())
        return True

    def listen(self) -> None:
        """Start to answer later launches, and any that are waiting."""
        self._server.newConnection.connect(self._greet)
        self._greet()
        self._watch.look_soon()

    def release(self) -> None:
        self._watch.close()
        for lock in reversed(self._locks):
            lock.release()
        self._server.close()

    def _renew_locks(self) -> None:
        """Lock a directory that has been made anew. A missing one is left for storage to make."""
        if not os.path.isdir(self._data_dir):  # noqa: PTH112
            self._watch.look_soon()
            return
        for lock in self._locks:
            if not lock.is_in_place():
                lock.release()
                if lock.take():
                    lock.name_socket(self._server.serverName())

    def _greet(self) -> None:
        """A launch speaks only when it is greeted, so one that has given up is never obeyed."""
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(lambda socket=socket: self._read_request(socket))
            socket.disconnected.connect(socket.deleteLater)
            socket.write(b"\n")

    def _read_request(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            launch = Launch(**json.loads(bytes(socket.readLine().data())))
            socket.disconnectFromServer()
            self.launched.emit(launch)


def _hand_over(launch: Launch, socket_name: str, deadline: QDeadlineTimer) -> bool:
    """Send the request, and say whether the window took it, which it shows by hanging up."""
    socket = QLocalSocket()
    socket.connectToServer(socket_name)
    if not socket.waitForReadyRead(deadline.remainingTime()):
        return False
    socket.write(json.dumps(asdict(launch)).encode() + b"\n")
    return socket.waitForDisconnected(deadline.remainingTime())


def _step_aside() -> None:
    """Tell the desktop that this launch opens no window, and that another may come forward."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    elif QGuiApplication.platformName() == "xcb":
        # Qt ends the startup notification, and so the busy cursor, only as it shows a window.
        unseen = QWindow(flags=Qt.WindowType.ToolTip)
        unseen.setGeometry(-1, -1, 1, 1)
        unseen.show()
        unseen.destroy()


class _Lock:
    """A lock file that a crash never leaves in the way, and the name of its holder's socket."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._name_path = path.with_suffix(".address")
        self._file = QLockFile(str(path))
        # Qt tries to remove an older lock, which the system refuses for as long as its owner lives.
        self._file.setStaleLockTime(_STALE_MILLISECONDS)
        self._taken: os.stat_result | None = None

    def take(self) -> bool:
        """Fail only if a living process has the lock. Where none can be written, play goes on."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._file.tryLock(0):
                self._taken = self._path.stat()
                return True
        is_held = self._file.error() == QLockFile.LockError.LockFailedError
        return not (is_held and os.access(self._path.parent, os.W_OK))

    def is_in_place(self) -> bool:
        with suppress(OSError):
            return self._taken is not None and os.path.samestat(self._taken, self._path.stat())
        return False

    def name_socket(self, name: str) -> None:
        with suppress(OSError):
            self._name_path.write_text(name, "ascii")

    def socket_name(self) -> str:
        with suppress(OSError):
            return self._name_path.read_text("ascii", "replace")
        return ""

    def release(self) -> None:
        if self._taken:
            with suppress(OSError):
                self._name_path.unlink(missing_ok=True)
                # Qt removes the file by its name, and warns if there is none.
                if not self._path.exists():
                    self._path.touch()
        self._file.unlock()
        self._taken = None
