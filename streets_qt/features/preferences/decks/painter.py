"""Drawing decks in another process.

Qt holds the GIL while it reads or draws an SVG, and a stranger's file may keep it busy for ever.
"""

import multiprocessing
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import monotonic
from typing import Final, Self

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from streets_qt.engine.cards import Face
from streets_qt.features.preferences.decks.plain_svg import DeckError
from streets_qt.features.preferences.decks.svg_deck import SvgDeck
from streets_qt.solver import Cancel
from streets_qt.translation import translate
from streets_qt.ui.language import Language

_SECONDS_A_CARD: Final = 15
_SECONDS_BETWEEN_LOOKS: Final = 0.02


class DeckPainter:
    """A context that starts a process when one is needed. It words errors in `language`."""

    def __init__(self, language: str, cancel: Cancel) -> None:
        self._language = language
        self._cancel = cancel
        self._running: tuple[BaseProcess, Connection] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def pngs(self, path: Path, sides: Sequence[Face | None], width: int) -> list[bytes]:
        """Draw these sides of a deck's cards. Raises DeckError, also if it is cancelled."""
        _, pipe = self._running = self._running or self._start()
        try:
            pipe.send((path, sides, width))
            return [self._next_png(pipe) for _ in sides]
        except (EOFError, OSError) as error:
            self._stop()
            raise DeckError(translate("Decks", "It is too intricate to draw.")) from error

    def _next_png(self, pipe: Connection) -> bytes:
        deadline = monotonic() + _SECONDS_A_CARD
        while not pipe.poll(_SECONDS_BETWEEN_LOOKS):
            if self._cancel.is_set() or monotonic() > deadline:
                raise TimeoutError
        if isinstance(answer := pipe.recv(), DeckError):
            raise answer
        return bytes(answer)

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._language), daemon=True)
        with theirs:
            process.start()
        return process, ours

    def _stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


def _serve(pipe: Connection, language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    qInstallMessageHandler(lambda *_: None)
    QGuiApplication.setDesktopSettingsAware(False)
    # Text in a deck needs fonts, which only Linux has without a screen.
    _application = QGuiApplication(["", *["-platform", "offscreen"] * (sys.platform == "linux")])
    (words := Language()).apply(language)
    with suppress(EOFError, OSError):
        while True:
            path, sides, width = pipe.recv()
            try:
                for png in SvgDeck(path).pngs(sides, width):
                    pipe.send(png)
            except DeckError as error:
                pipe.send(error)
    words.remove()
