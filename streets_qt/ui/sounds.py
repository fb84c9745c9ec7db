"""Quiet sounds. They need QtMultimedia, which only the `sound` extra installs."""

import logging
from enum import StrEnum
from importlib import import_module, resources, util
from typing import Final, Protocol

from PySide6.QtCore import QObject, QUrl

_MULTIMEDIA: Final = "PySide6.QtMultimedia"


class Sound(StrEnum):
    """Each value names a file in `resources/sounds`."""

    PLACE = "place"
    DRAW = "draw"
    LIFT = "lift"
    DEAL = "deal"
    REFUSE = "refuse"
    WIN = "win"


class _Effect(Protocol):
    def play(self) -> None: ...


def sounds_available() -> bool:
    """Whether the extra is installed. This loads nothing."""
    spec = util.find_spec(_MULTIMEDIA)
    return spec is not None and spec.origin is not None


class Sounds(QObject):
    """Plays the game's sounds once it is switched on, and is silent wherever it cannot."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._enabled = False
        self._effects: dict[Sound, _Effect] = {}

    def set_enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        if enabled and not self._effects:
            self._load()

    def play(self, sound: Sound) -> None:
        if self._enabled and sound in self._effects:
            self._effects[sound].play()

    def _load(self) -> None:
        try:
            multimedia = import_module(_MULTIMEDIA)
        except ImportError as error:
            # Besides the extra, it takes the system's sound libraries, which the error names.
            logging.getLogger(__name__).warning("Sounds cannot be played: %s", error)
            return
        folder = resources.files("streets_qt.resources") / "sounds"
        for sound in Sound:
            effect = multimedia.QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(str(folder / f"{sound}.wav")))
            self._effects[sound] = effect
