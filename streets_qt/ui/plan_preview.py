"""Showing a plan on the table, move by move, without playing it."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut

from streets_qt.engine import words
from streets_qt.engine.actions import first_action
from streets_qt.engine.cards import Card
from streets_qt.engine.draws import drawn_to_by_several, leading_draws
from streets_qt.engine.game import Game, Turn
from streets_qt.engine.moves import Line, Move
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.position import Position
from streets_qt.model.game_model import ChangeKind
from streets_qt.ui.coach_panel import CoachPanel, Remark
from streets_qt.ui.table.highlights import Mark
from streets_qt.ui.table.view import TableView

_PAUSE_MS: Final = 1500


class _Stop(NamedTuple):
    """A position that is shown, with the `action` made there and the single `moves` to the next.

    Several draws that lead to a known card are one stop, which `draws_to` that card.
    """

    position: Position
    action: Move | None = None
    moves: Line = ()
    draws_to: Card | None = None


def _stops_of(position: Position, plan: Line) -> Iterator[_Stop]:
    start = position
    while plan:
        action, length = first_action(position, plan)
        card = drawn_to_by_several(position, plan)
        moves = plan[: leading_draws(plan) if card else length]
        yield _Stop(position, action, moves, card)
        position, plan = position.after_line(moves), plan[len(moves) :]
    if not shows_a_card(start, position):
        yield _Stop(position)


class PlanPreview(QObject):
    """The moves go by until the player steps through them. The card at the end is never shown.

    Only the table changes, and the game does not. Any other input brings the game back.
    """

    def __init__(self, table: TableView, panel: CoachPanel) -> None:
        super().__init__(table)
        self._table = table
        self._panel = panel
        self._stops: list[_Stop] = []
        self._at = 0
        self._held: frozenset[Card] = frozenset()
        self._afterwards: Callable[[], None] | None = None
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._go_on)
        self._keys: list[QShortcut] = []
        self._previous = self._stepper(self.tr("Previous"), "Left", -1)
        self._next = self._stepper(self.tr("Next"), "Right", 1)
        self._back = QAction(self.tr("Back to the Game"), self)
        self._back.triggered.connect(self.end)
        table.input_seen.connect(self.end)

    def show(self, game: Game, plan: Line, afterwards: Callable[[], None]) -> None:
        """`plan` starts from the game's position, and shows a new card only with its last move."""
        self.end()
        self._stops = list(_stops_of(game.position, plan))
        self._at, self._held, self._afterwards = 0, game.held, afterwards
        self._take_table(True)
        self._timer.start()
        self._speak()

    def end(self) -> None:
        """Bring the game back, and let whoever showed the plan speak again."""
        afterwards = self._afterwards
        self.drop()
        if afterwards:
            afterwards()

    def drop(self) -> None:
        """Bring the game back in silence."""
        if self._stops:
            start, self._stops, self._afterwards = self._stops[0].position, [], None
            self._timer.stop()
            self._panel.withdraw(self)
            self._take_table(False)
            if self._table.position != start:
                self._table.present(start, held=self._held)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The press that ends it moves no card, since the cards then lie elsewhere."""
        if event.type() is QEvent.Type.MouseButtonPress:
            self.end()
            return True
        return False

    def _stepper(self, text: str, key: str, step: int) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: self._step_by_hand(step))
        shortcut = QShortcut(QKeySequence(key), self._table)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setEnabled(False)
        shortcut.activated.connect(action.trigger)
        self._keys.append(shortcut)
        return action

    def _take_table(self, is_taken: bool) -> None:
        self._table.set_read_only(is_taken)
        for shortcut in self._keys:
            shortcut.setEnabled(is_taken)
        if is_taken:
            self._table.viewport().installEventFilter(self)
        else:
            self._table.viewport().removeEventFilter(self)

    def _step_by_hand(self, step: int) -> None:
        self._timer.stop()
        self._go_to(self._at + step)

    def _go_on(self) -> None:
        self._go_to(self._at + 1)
        if self._at == len(self._stops) - 1:
            self._timer.stop()

    def _go_to(self, index: int) -> None:
        if not 0 <= index < len(self._stops):
            return
        earlier = min(index, self._at)
        (before, action, moves, _), later = self._stops[earlier : earlier + 2]
        steps = Turn(before, later.position, action, moves, len(moves)).steps()
        how = ChangeKind.REDO if index > self._at else ChangeKind.UNDO
        self._at = index
        self._table.present(self._stops[index].position, steps, how=how)
        self._speak()

    def _speak(self) -> None:
        position, action, _, card = self._stops[self._at]
        is_last = self._at == len(self._stops) - 1
        self._previous.setEnabled(self._at > 0)
        self._next.setEnabled(not is_last)
        if action:
            self._table.mark(Mark(action))
            heading = self.tr("The plan, move {number} of {count}. Nothing is played").format(
                number=self._at + 1, count=sum(bool(stop.action) for stop in self._stops)
            )
            point = f"{words.draws_to(card) if card else words.action(position, action)}."
        else:
            heading, point = self.tr("The end of the plan. Nothing is played"), ""
        text = self.tr("What follows depends on the new card.") if is_last and action else ""
        offers = (self._previous, self._next, self._back)
        self._panel.say(self, Remark(heading, point, text, offers, dismiss=self.end))
