"""Joins the model to the table: changes go one way, and the player's actions the other."""

from typing import Final

from PySide6.QtCore import QObject

from streets_qt.engine.moves import Move
from streets_qt.engine.refusals import Refusal
from streets_qt.model.game_model import Change, How
from streets_qt.ui.host import Host
from streets_qt.ui.preferences import chosen_look
from streets_qt.ui.table import staging, words

_STAGINGS: Final = {
    How.DEAL: staging.Change.DEAL,
    How.TURN: staging.Change.TURN,
    How.REDO: staging.Change.TURN,
    How.UNDO: staging.Change.UNDO,
    How.JUMP: staging.Change.JUMP,
}


class TableLink(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._look = chosen_look(host.settings)
        host.table.set_look(self._look)
        host.table.action_requested.connect(self._play)
        host.table.refused.connect(self._explain_quietly)
        host.model.changed.connect(self._present)
        host.model.refused.connect(self._explain)
        host.settings.changed.connect(self._dress)
        host.window.activation_changed.connect(host.model.set_attended)
        self._present(Change(host.model.revision, How.JUMP))

    def _present(self, change: Change) -> None:
        model, table = self._host.model, self._host.table
        steps = change.turn.steps() if change.turn else ()
        table.set_read_only(model.is_viewing)
        table.present(model.position, steps, held=model.game.held, how=_STAGINGS[change.how])
        if change.how is How.TURN and model.position.is_won:
            table.celebrate()

    def _play(self, action: Move, hold_unsafe: bool) -> None:
        self._host.model.play(action, hold_unsafe=hold_unsafe)

    def _explain(self, refusal: Refusal) -> None:
        self._host.say(words.refusal(refusal, self._host.model.variant))

    def _explain_quietly(self, refusal: Refusal) -> None:
        """The table has told screen readers already."""
        self._host.say(words.refusal(refusal, self._host.model.variant), announce=False)

    def _dress(self) -> None:
        if (look := chosen_look(self._host.settings)) != self._look:
            self._look = look
            self._host.table.set_look(look)
