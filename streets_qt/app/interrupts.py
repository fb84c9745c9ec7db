"""Ending in order at a signal."""

import signal
import socket

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication


class QuitOnInterrupt(QSocketNotifier):
    """Ctrl+C and a request to terminate end the event loop, so the game is put away in order.

    Python runs signal handlers only between its own instructions, and at rest it runs none. So
    the signal also writes to a pair of sockets, which wakes Qt without any polling.
    """

    def __init__(self, parent: QObject) -> None:
        self._ends = reader, writer = socket.socketpair()
        super().__init__(reader.fileno(), QSocketNotifier.Type.Read, parent)
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        self.activated.connect(lambda: QApplication.exit(0))
