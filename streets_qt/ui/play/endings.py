"""The banners at the end of a game: won, or out of moves."""

from PySide6.QtCore import QObject

from streets_qt.engine.actions import is_stuck
from streets_qt.engine.record import WinKind, clock_text
from streets_qt.ui.host import Ending, Host


class Endings(QObject):
    """Built after every feature that offers a button at an ending."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        host.model.changed.connect(self._refresh)
        host.model.paused_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        reached = self._ending()
        for ending in Ending:
            if ending is not reached:
                self._host.withdraw(ending.value)
        if reached:
            text = self._won() if reached is Ending.WON else self._stuck()
            self._host.show_ending(reached, text)

    def _ending(self) -> Ending | None:
        model = self._host.model
        if not model.is_playable:
            return None
        if model.position.is_won:
            return Ending.WON
        return Ending.STUCK if is_stuck(model.position) else None

    def _won(self) -> str:
        record = self._host.model.record
        if record.win_kind is None:
            return self.tr("Every card is home.")
        moves = record.moves
        texts = {
            WinKind.CLEAN: self.tr("You won in %n move(s) and {time}. A clean win!", "", moves),
            WinKind.WITH_UNDO: self.tr("You won in %n move(s) and {time}, with undo.", "", moves),
            WinKind.AIDED: self.tr("You won in %n move(s) and {time}, with aid.", "", moves),
        }
        return texts[record.win_kind].format(time=clock_text(record.seconds))

    def _stuck(self) -> str:
        if self._host.model.position.legal_moves():
            return self.tr("The only moves left go in circles.")
        return self.tr("No move is left.")
