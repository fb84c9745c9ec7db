"""A table with just enough of a game behind it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeySequence
from PySide6.QtTest import QTest

from streets_qt.engine.game import Game
from streets_qt.engine.moves import column
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import ChangeKind
from streets_qt.ui.table.view import TableView
from streets_qt.ui.table_settings import Look, Speed
from tests.tables import faces, pile_text, table
from tests.ui.table import probe


class Seat:
    """Plays what the table asks for, and keeps what it refuses and says."""

    def __init__(self, view, heard):
        self.view, self.scene, self.heard = view, view.table_scene, heard
        self.look = Look(speed=Speed.NONE)
        self.game, self.setting, self.refusals = None, AutoLift.OFF, []
        view.action_requested.connect(self.play)
        view.refused.connect(self._note_refusal)

    def set_up(self, text, variant="streets", rest="stock", setting=AutoLift.OFF):
        self.open(Game(table(text, variant, rest)), setting)

    def open(self, game, setting=AutoLift.OFF):
        self.game, self.setting = game, setting
        self.view.present(game.position, held=game.held)
        self.scene.settle()

    def change_look(self, **choices):
        self.look = replace(self.look, **choices)
        self.view.set_look(self.look)

    def play(self, action, hold_unsafe=False):
        self.game = self.game.play(action, self.setting, hold_unsafe=hold_unsafe)
        self._present(self.game.turns[-1], ChangeKind.TURN)

    def undo(self):
        self.game = self.game.at(self.game.cursor - 1)
        self._present(self.game.turns[self.game.cursor], ChangeKind.UNDO)

    def pile(self, label):
        return pile_text(self.game.position, label)

    def card(self, name):
        """The card of that name which is in sight, the one further left if both are."""
        places = self.scene.layout.places
        twins = [card for card in places if (card.face,) == faces(name)]
        return min(twins, key=lambda card: (not places[card].face_up, places[card].box.x))

    def at(self, where):
        """The point of a card by its name, of a column by its number, or of any pile."""
        if isinstance(where, str):
            return probe.card_point(self.view, self.card(where))
        return probe.pile_point(self.view, column(where - 1) if isinstance(where, int) else where)

    def click(self, where, *how):
        probe.click(self.view, self.at(where), *how)

    def drag(self, start, end, *modifiers):
        probe.drag(self.view, self.at(start), self.at(end), *modifiers)

    def hover(self, where):
        for point in (QPoint(1, 1), self.at(where)):
            QTest.mouseMove(self.view.windowHandle(), point)

    def press(self, names):
        for name in names.split():
            keys = QKeySequence(name)[0]
            QTest.keyClick(self.view, keys.key(), keys.keyboardModifiers())

    def _present(self, turn, how):
        self.view.present(self.game.position, turn.steps(), held=self.game.held, how=how)

    def _note_refusal(self, refusal):
        self.refusals.append(refusal.sentence(self.game.variant))


@pytest.fixture
def heard(monkeypatch):
    """The text of each announcement that is handed to Qt's accessibility layer."""
    messages, pass_on = [], QAccessible.updateAccessibility

    def listen(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            messages.append(event.message())
        pass_on(event)

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return messages


@pytest.fixture
def seat(qtbot, heard):
    view = TableView(table("1: KS"), Look(speed=Speed.NONE))
    qtbot.addWidget(view)
    view.resize(800, 520)
    with qtbot.waitExposed(view):
        view.show()
    # Qt keeps an earlier test's held button, and would take its last click for half a double one.
    QTest.mouseRelease(view.windowHandle(), probe.LEFT, pos=QPoint(1, 1), delay=1000)
    return Seat(view, heard)
