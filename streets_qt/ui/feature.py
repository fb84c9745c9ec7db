"""The base of each part of a feature."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change
from streets_qt.model.session import Session
from streets_qt.model.solver_thread import Priority, SolverClient
from streets_qt.ui.main_window import MainWindow


class Feature(QObject):
    """A subclass has `set_up`, and whichever of the application's calls it needs.

    It belongs to the window, since a change of language builds both anew. So it connects outside
    signals only to its own methods, which are disconnected when it dies.
    """

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window)
        self.window = window
        self.table = window.table
        self.menus = window.menus
        self.messages = window.messages
        self.panel = window.coach_panel
        self.session = session
        self.model = session.model
        self.settings = session.settings
        self.set_up()

    def set_up(self) -> None:
        """Add its commands, and build its widgets and any other parts."""

    def take(self, attempt: Attempt) -> bool:
        """Say whether it takes the player's move for itself. A move that none takes is played."""
        return False

    def follow(self, change: Change) -> None:
        """The game has changed, and the table is about to show that."""

    def refresh(self) -> None:
        """Show the present state. The table shows it already."""

    def interrupt(self) -> None:
        """Drop whatever the player has asked for, since the game is paused or the window closes."""

    def offer(self, text: str, slot: Callable[[], object]) -> QAction:
        """Make a command that is in no menu, for a button of a banner or of the coach."""
        action = QAction(text, self)
        action.triggered.connect(lambda: slot())
        return action

    def solver_client(self, priority: Priority, on_failure: Callable[[], None]) -> SolverClient:
        """Make a client whose search ends when the window does."""
        client = SolverClient(self.session.solver, priority, on_failure)
        self.destroyed.connect(lambda: client.cancel())
        return client
