"""What every feature shares."""

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import Budgets
from streets_qt.model.archive import Archive
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.game_model import GameModel
from streets_qt.model.grade_store import GradeStore
from streets_qt.model.idle_grading import IdleGrading
from streets_qt.model.settings import Settings
from streets_qt.model.solver_thread import SolverThread
from streets_qt.model.verdict_store import VerdictStore


class Session(QObject):
    """It lasts from the launch to the end, while a change of language replaces the window.

    No feature imports another, so one that wants another's work asks for it by a signal here.

    Signals:
        attempted(Attempt): the player has made this move.
        plan_chosen(Line): fair hints are to follow this plan from the position on the table.
        hints_ended(): moves are left, but none of them helps.
        deal_wanted(Variant, str): play the deal with this number.
        review_wanted(GameRecord): review this game.
        practice_wanted(Variant | None, Principle): practise this principle.
    """

    attempted = Signal(object)
    plan_chosen = Signal(object)
    hints_ended = Signal()
    deal_wanted = Signal(object, str)
    review_wanted = Signal(object)
    practice_wanted = Signal(object, object)

    def __init__(
        self,
        settings: Settings,
        archive: Archive,
        model: GameModel,
        error_log: ErrorLog,
        budgets: Budgets,
    ) -> None:
        super().__init__()
        self.settings = settings
        self.archive = archive
        self.model = model
        self.error_log = error_log
        self.budgets = budgets
        self.solver = SolverThread(self)
        self.verdicts = VerdictStore(model, budgets)
        self.grades = GradeStore(archive, self.solver, budgets)
        self.idle_grading = IdleGrading(settings, archive, self.solver, self.grades)

    def close(self) -> None:
        """Stop the searches, and keep what they have found."""
        self.idle_grading.close()
        self.grades.stop()
        self.solver.close()
