"""Quiet sounds. They need QtMultimedia, which only the `sound` extra installs."""

import logging
from collections.abc import Callable
from enum import StrEnum
from importlib import import_module, resources

from PySide6.QtCore import QUrl

from streets_qt.engine.moves import DRAW, HOME
from streets_qt.model.game_model import Change, ChangeKind
from streets_qt.model.settings import SOUND
from streets_qt.ui.feature import Feature


class Sound(StrEnum):
    """Each value names a file in `resources/sounds`."""

    PLACE = "place"
    DRAW = "draw"
    LIFT = "lift"
    DEAL = "deal"
    REFUSE = "refuse"
    WIN = "win"


class Sounds(Feature):
    """Plays a sound for each thing that happens on the table, and is silent wherever it cannot."""

    def set_up(self) -> None:
        self._players: dict[Sound, Callable[[], None]] = {}
        self.table.refused.connect(self._play_refusal)
        self.settings.changed.connect(self._load_if_switched_on)
        self._load_if_switched_on(SOUND)

    def follow(self, change: Change) -> None:
        if sound := _sound_of(change):
            self.play(sound)

    def play(self, sound: Sound) -> None:
        if self.settings.get(SOUND) and sound in self._players:
            self._players[sound]()

    def _play_refusal(self) -> None:
        self.play(Sound.REFUSE)

    def _load_if_switched_on(self, key: object) -> None:
        if key != SOUND or not self.settings.get(SOUND) or self._players:
            return
        try:
            multimedia = import_module("PySide6.QtMultimedia")
        except ImportError as error:
            # Besides the extra, it takes the system's sound libraries, which the error names.
            logging.getLogger(__name__).warning("Sounds cannot be played: %s", error)
            return
        folder = resources.files("streets_qt.resources") / "sounds"
        for sound in Sound:
            effect = multimedia.QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(str(folder / f"{sound}.wav")))
            self._players[sound] = effect.play


def _sound_of(change: Change) -> Sound | None:
    turn = change.turn
    if change.how is ChangeKind.DEAL:
        return Sound.DEAL
    if turn is None:
        return None
    if change.how is ChangeKind.UNDO:
        return Sound.PLACE
    if turn.after.is_won:
        return Sound.WIN
    if any(move.target == HOME for move in turn.moves):
        return Sound.LIFT
    return Sound.DRAW if turn.action == DRAW else Sound.PLACE
