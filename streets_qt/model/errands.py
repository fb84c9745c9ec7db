"""Work done in order on another thread, with the answers brought back to the GUI thread."""

from collections import deque
from collections.abc import Callable
from queue import Queue

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QThread, Signal

from streets_qt.storage.errors import StorageError, Trouble


class Answer(QObject):
    """What an errand will give. Pass methods of a QObject, and they are dropped if it dies first.

    Signals:
        ready(object): the result.
        failed(StorageError): why there is none.
    """

    ready = Signal(object)
    failed = Signal(object)

    def then(
        self, on_ready: Callable[..., object], on_failed: Callable[..., object] | None = None
    ) -> "Answer":
        self.ready.connect(on_ready)
        if on_failed:
            self.failed.connect(on_failed)
        return self


class Errands(QThread):
    """The thread that runs errands, one at a time, in the order in which they were sent."""

    _done = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: Queue[Callable[[], object] | None] = Queue()
        self._unanswered: deque[Answer] = deque()
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.start()

    def send(self, errand: Callable[[], object]) -> Answer:
        answer = Answer()
        if not self.isFinished():
            self._unanswered.append(answer)
            self._queue.put(errand)
        return answer

    def catch_up(self) -> None:
        """Block until every errand is done and answered, with any that the answers lead to."""
        while self._unanswered:
            self._queue.join()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def finish(self) -> None:
        """Run the errands that are waiting, drop their answers, and end the thread."""
        self._unanswered.clear()
        self._queue.put(None)
        self.wait()

    def run(self) -> None:
        while errand := self._queue.get():
            try:
                self._done.emit(errand(), None)
            except Exception as error:
                self._done.emit(None, error)
            self._queue.task_done()

    def _deliver(self, result: object, error: Exception | None) -> None:
        if not self._unanswered:
            return
        answer = self._unanswered.popleft()
        if error is None:
            answer.ready.emit(result)
        elif isinstance(error, StorageError):
            answer.failed.emit(error)
        else:
            # A fault of ours: raised here, it is logged and shown like any other.
            answer.failed.emit(StorageError(Trouble.UNREACHABLE, detail=repr(error)))
            raise error
