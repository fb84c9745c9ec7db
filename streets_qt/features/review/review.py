"""Going back over a game, on the table: its grades, its hindsight, and trying other moves."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grades import Judged, Report
from streets_qt.coach.hints import Basis
from streets_qt.coach.moments import Moment, key_moments
from streets_qt.coach.time_limits import LONGER, PROOF
from streets_qt.coach.turning_point import Hindsight, find_turning_point
from streets_qt.coach.verdicts import Searcher
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.moves import Line, Move
from streets_qt.engine.observation import shows_a_card, until_unseen
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.engine.text.games import game_of
from streets_qt.engine.text.positions import write_position
from streets_qt.engine.variations import Branch
from streets_qt.features.review.hints import ReviewHints
from streets_qt.features.review.notebook import Notebook
from streets_qt.model.game_model import ChangeKind
from streets_qt.model.session import Session
from streets_qt.model.solver_thread import Priority, SolverClient


class Review(QObject):
    """Holds the game under review, which the model views, and what is found as that fills in.

    The table may leave the game for a *variation*: the better plan, or moves that the player
    tries. `fork` is then the cursor at which it left, and `tried` judges the latest try. A review
    `is_at_summary` from its opening until the table first changes.

    Signals:
        changed(): a review has opened or closed, or anything that it holds is different.
    """

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.record: GameRecord | None = None
        self.annotations = Annotations(session.model.game, Report(()))
        self.hindsight: Hindsight | None = None
        self.notebook: Notebook | None = None
        self.hints = ReviewHints(session, self.changed.emit)
        self.is_at_summary = False
        self.tried: Judged | None = None
        self.last_ended: GameRecord | None = None
        self.is_grading = False
        self._model = session.model
        self._archive = session.archive
        self._verdicts = session.verdicts
        self._grades = session.grades
        self._client = SolverClient(session.solver, Priority.ASKED, self.changed.emit)
        self._judge = SolverClient(session.solver, Priority.HINT, self.changed.emit)
        self._fork: int | None = None
        session.review_wanted.connect(self.open)
        self._model.recorded.connect(self._note_ended_games)
        self._grades.reported.connect(self._learn_grades)
        self._grades.ended.connect(self._end_grading)
        self._grades.failed.connect(self._end_grading)

    @property
    def report(self) -> Report:
        return self.annotations.report

    @property
    def is_analysing(self) -> bool:
        return self.is_grading or self._client.is_busy

    @property
    def is_judging(self) -> bool:
        return self._judge.is_busy

    @property
    def progress(self) -> float:
        """It runs from 0 to 1 for the grades, and again for the turning point."""
        if self.report.is_complete and self.hindsight:
            return self.hindsight.progress
        return len(self.report.judgements) / max(len(self.report.decisions), 1)

    @property
    def fork(self) -> int | None:
        """Undo may go back past the start of a variation, and the table then shows the game."""
        is_past = self._fork is not None and self._model.game.cursor >= self._fork
        return self._fork if is_past else None

    @property
    def moments(self) -> list[Moment]:
        return key_moments(self.annotations, self.hindsight) if self.hindsight else []

    @property
    def better_plan(self) -> Line:
        note = self.annotations.notes.get(self.cursor)
        is_shown = self.record and self.fork is None and not self.is_at_summary
        return note.better if note and is_shown else ()

    @property
    def has_bookmark(self) -> bool:
        return bool(self.notebook and self.notebook.has_bookmark(self._model.game))

    @property
    def cursor(self) -> int:
        """This is the place in the game itself, even while a variation is shown."""
        return self._model.game.cursor if self.fork is None else self.fork

    def would_be_first_aid(self, record: GameRecord) -> bool:
        """Say whether a review of `record` would turn an unaided game into an aided one."""
        return any(not game.aids for game in self._games_aided_by(record))

    def open(self, record: GameRecord) -> None:
        for aided in self._games_aided_by(record):
            self._model.note_aid(Aid.REVIEW, aided)
        self._stop_searches()
        game = record.line
        self.record, self.notebook = record, Notebook(record, self._archive, self.changed.emit)
        self.annotations = Annotations(game, Report(()))
        self.hindsight = Hindsight(self._verdicts.recall(game, record.proofs))
        self._show(game.at(len(game.turns)))
        self.is_at_summary = True
        self.analyse()

    def open_last_ended(self) -> None:
        if self.last_ended:
            self.open(self.last_ended)

    def close(self) -> None:
        self._model.stop_viewing()

    def analyse(self) -> None:
        """Start the analysis, or go on from what it has found: for longer, if it had finished.

        The grades come first, since they take less time.
        """
        if self.record and self.report.is_complete:
            self._look_for_turning_point()
        elif self.record:
            self.is_grading = True
            self._grades.grade(self.record)
        self.changed.emit()

    def stop_analysing(self) -> None:
        self._stop_searches()
        self.changed.emit()

    def show_summary(self) -> None:
        self.return_to_game()
        self.is_at_summary = True
        self.hints.withdraw()
        self.changed.emit()

    def go_to(self, cursor: int) -> None:
        """Show a position of the game."""
        if self.record:
            game = self.record.line
            cursor = min(max(cursor, 0), len(game.turns))
            if self._fork is None and cursor != self._model.game.cursor:
                self._model.go_to(cursor)
            else:
                self._show(game.at(cursor))

    def step(self, turns: int) -> None:
        """Step through the variation if there is one. Back from its start leads into the game."""
        cursor = self._model.game.cursor + turns
        if self.fork is None or cursor < self.fork:
            self.go_to(cursor)
        else:
            self._model.go_to(min(cursor, len(self._model.game.turns)))

    def go_to_first_moment(self) -> None:
        for moment in self.moments[:1]:
            self.go_to(moment.cursor)

    def go_to_next_mistake(self) -> None:
        """After the last comes the first again."""
        if mistakes := self.annotations.mistakes:
            self.go_to(next((cursor for cursor in mistakes if cursor > self.cursor), mistakes[0]))

    def follow_the_mark(self) -> None:
        """Play the hint that stands, or else lay out the better plan."""
        if (advice := self.hints.advice) and advice.hint:
            self.try_action(advice.hint.action, hold_unsafe=False)
        elif self.better_plan:
            self._follow_line(self.better_plan)

    def follow_last_win(self) -> None:
        if self.hindsight and self.hindsight.has_win_to_show:
            verdicts = self.hindsight.verdicts
            self.go_to(verdicts.last_win)
            self._follow_line(verdicts.line_from(verdicts.last_win))

    def try_action(self, action: Move, hold_unsafe: bool) -> bool:
        """Play it in a variation, which is kept, and judge it. False if it shows an unknown card.

        The move that comes next anyway is only stepped over.
        """
        before, game_id = self._model.game, self.record.id if self.record else ""
        advice = self.hints.advice
        hint = advice.hint if advice and advice.hint and advice.hint.action == action else None
        hold, setting = hint.hold if hint else frozenset(), self._model.auto_lift
        try:
            game = before.play(action, setting, hold=hold, hold_unsafe=hold_unsafe)
        except CardNeededError:
            return False
        if advice and hint:
            self.hints.go_on_after(advice, game.position)
        if before.can_redo and before.turns[before.cursor].moves == game.turns[-1].moves:
            self._model.go_to(game.cursor)
            return True
        self._leave_for(game, ChangeKind.TURN)
        if self.notebook:
            self.notebook.keep_variation(game)
        if not (advice and hint and advice.basis is Basis.WINNING_LINE):
            judge = partial(self._grades.judge, game_id, before.position, game.turns[-1].moves, 0)
            self._judge.start(judge, self._learn_try)
        self.changed.emit()
        return True

    def switch_bookmark(self) -> None:
        if self.notebook:
            self.notebook.switch_bookmark(self._model.game)

    def open_branch(self, branch: Branch) -> None:
        """Show a bookmark's position, or a variation from where it leaves the game."""
        self.go_to(branch.fork)
        if branch.has_left:
            game = branch.game if branch.line.is_bookmark else branch.game.at(branch.fork)
            self._leave_for(game, ChangeKind.JUMP)

    def drop(self, branch: Branch) -> None:
        if self.notebook:
            self.notebook.drop(branch.line)

    def return_to_game(self) -> None:
        if self.fork is not None:
            self.go_to(self.fork)

    def back_out(self) -> None:
        """Leave the hint or the variation, or else the review."""
        if self.hints.advice or self.hints.is_searching:
            self.hints.withdraw()
            self.changed.emit()
        elif self.fork is None:
            self.close()
        else:
            self.return_to_game()

    def play_on(self) -> None:
        """Play from the position shown: in the game itself if that is still going on."""
        record, game, playing = self.record, self._model.game, self._model.record
        if record is None:
            return
        if record.id == playing.id and not playing.is_finished and self.fork is None:
            self.close()
            self._model.go_to(min(game.cursor, len(playing.game.turns)))
        else:
            self._model.open_side_game(game.without_redo(), Kind.CONTINUED, record.deal)

    def follow(self) -> None:
        """The review is over once the table shows a game that is being played, or an exercise."""
        self._judge.cancel()
        self.hints.withdraw()
        self.tried, self.is_at_summary = None, False
        if self.hindsight and (self._model.is_practising or not self._model.is_viewing):
            self._stop_searches()
            self.record = self.hindsight = self.notebook = self._fork = None
            self.changed.emit()

    def _show(self, game: Game) -> None:
        self._fork = None
        self._model.view(game)

    def _follow_line(self, line: Line) -> None:
        """Leave the game for a line from the position shown, to be stepped through.

        It stops short of an unknown card.
        """
        game = self._model.game.without_redo()
        if game.position.unknown and shows_a_card(game.position, game.position.after_line(line)):
            line = until_unseen(game.position, line)[:-1]
        turns = (*game.turns, *game_of(game.position, line, after_deal=True).turns)
        self._leave_for(replace(game, turns=turns), ChangeKind.JUMP)

    def _leave_for(self, variation: Game, how: ChangeKind) -> None:
        self._fork = self.cursor
        self._model.view(variation, how)

    def _games_aided_by(self, record: GameRecord) -> list[GameRecord]:
        """List the unfinished games with the same cards, which a review shows how to win."""
        cards = write_position(record.line.opening)
        return [
            other
            for other in (self._model.record_of(record.variant), self._model.side_record)
            if other and not other.is_finished and write_position(other.game.opening) == cards
        ]

    def _note_ended_games(self, records: tuple[GameRecord, ...]) -> None:
        for record in records:
            if record.is_finished:
                self.last_ended = record

    def _stop_searches(self) -> None:
        """Once every grade is there, the store goes on to pick out the game's mistakes."""
        self._client.cancel()
        if self.is_grading and not self.report.is_complete:
            self._grades.stop()
        self.is_grading = False

    def _learn_grades(self, record: GameRecord, report: Report) -> None:
        if record is self.record:
            self.annotations = Annotations(self.annotations.game, report)
            self.changed.emit()

    def _end_grading(self, record: GameRecord) -> None:
        # If the store has the game in hand again, this is the end of an earlier review of it.
        if self.is_grading and record is self.record and record is not self._grades.record:
            self.is_grading = False
            self._look_for_turning_point()
            self.changed.emit()

    def _look_for_turning_point(self) -> None:
        if (start := self.hindsight) is None:
            return
        budgets, limit = self._verdicts.budgets, PROOF
        if start.progress == 1:
            limit, self.hindsight = LONGER, (start := replace(start, progress=0.0))
        # A search that has given way to a hint goes on from what it had found.
        self._client.stream(
            lambda cancel: find_turning_point(
                Searcher(budgets, cancel), self.hindsight or start, limit
            ),
            self._learn,
            self.changed.emit,
        )

    def _learn_try(self, tried: Judged) -> None:
        self.tried = tried
        self.changed.emit()

    def _learn(self, hindsight: Hindsight) -> None:
        self.hindsight = hindsight
        self._verdicts.learn(hindsight.verdicts)
        proofs = hindsight.verdicts.proofs
        if self.record and self.record.is_finished and proofs != self.record.proofs:
            self.record = replace(self.record, proofs=proofs)
            self._archive.note_proofs(self.record.id, proofs)
        if self.record and hindsight.verdicts.lines and not self.record.known_winnable:
            self.record = self.record.proved_winnable()
            self._archive.note_winnable(self.record.id)
        self.changed.emit()
