"""Which sound goes with what happens on the table."""

from enum import StrEnum

from streets_qt.engine.moves import DRAW, HOME
from streets_qt.features.play.speaker import Speaker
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
    """It has a speaker only while sounds are switched on."""

    def set_up(self) -> None:
        self._speaker: Speaker | None = None
        self.table.refused.connect(self._play_refusal)
        self.settings.changed.connect(self._follow_setting)
        self.destroyed.connect(lambda: self._switch_off())
        if self.settings.get(SOUND):
            self._speaker = Speaker()

    def follow(self, change: Change) -> None:
        if self._speaker and (sound := _sound_of(change)):
            self._speaker.play(sound)

    def _play_refusal(self) -> None:
        if self._speaker:
            self._speaker.play(Sound.REFUSE)

    def _follow_setting(self, key: object) -> None:
        """Switching sounds on plays one, so that the player hears that they work."""
        if key == SOUND:
            self._switch_off()
            if self.settings.get(SOUND):
                self._speaker = Speaker()
                self._speaker.play(Sound.LIFT)

    def _switch_off(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None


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
