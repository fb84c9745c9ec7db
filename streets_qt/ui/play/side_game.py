"""The way back from a side game to the game in progress, and back again."""

from PySide6.QtCore import QObject

from streets_qt.ui.host import Host, Menu


class SideGameSwitch(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        model = host.model
        self._leave = host.add_action(
            Menu.GAME,
            self.tr("&Back to My Game"),
            model.close_side_game,
            name="close-side-game",
            group=45,
        )
        self._resume = host.add_action(
            Menu.GAME,
            self.tr("Back to the Si&de Game"),
            model.resume_side_game,
            name="resume-side-game",
            group=45,
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model, side = self._host.model, self._host.model.side_record
        self._leave.setVisible(model.is_side_game)
        self._resume.setVisible(bool(side and not side.is_finished and not model.is_side_game))
        if not model.is_side_game or model.is_viewing:
            self._host.withdraw("side-game")
        elif not self._host.window.banners.get("side-game"):
            text = self.tr("This is a side game, outside your win rates. Your own game is waiting.")
            self._host.notify("side-game", text, [self._leave], closable=False)
