"""A quiet sound for each thing that happens on the table."""

from PySide6.QtCore import QObject

from streets_qt.engine.moves import DRAW, HOME
from streets_qt.model.game_model import Change, How
from streets_qt.ui.host import Host
from streets_qt.ui.preferences import SOUND
from streets_qt.ui.sounds import Sound, Sounds


class SoundEffects(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._settings = host.settings
        self._sounds = Sounds(self)
        host.model.changed.connect(self._on_change)
        host.table.refused.connect(self._on_refusal)
        host.settings.changed.connect(self._on_setting)
        self._on_setting(SOUND)

    def _on_setting(self, key: object) -> None:
        if key == SOUND:
            self._sounds.set_enabled(self._settings.get(SOUND))

    def _on_change(self, change: Change) -> None:
        if sound := sound_of(change):
            self._sounds.play(sound)

    def _on_refusal(self) -> None:
        self._sounds.play(Sound.REFUSE)


def sound_of(change: Change) -> Sound | None:
    turn = change.turn
    if change.how is How.DEAL:
        return Sound.DEAL
    if turn is None:
        return None
    if change.how is How.UNDO:
        return Sound.PLACE
    if turn.after.is_won:
        return Sound.WIN
    if any(move.target == HOME for move in turn.moves):
        return Sound.LIFT
    return Sound.DRAW if turn.action == DRAW else Sound.PLACE
