"""The tutor, who stops the player after a blunder."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from streets_qt.coach.annotations import better_line
from streets_qt.coach.grade_words import cards_meant, judgement_sentences
from streets_qt.coach.grades import Grade, Judged, decisions_of
from streets_qt.engine.game import Game, Turn
from streets_qt.engine.moves import Line
from streets_qt.engine.observation import shows_a_card, unseen_cards
from streets_qt.engine.position import Cards
from streets_qt.engine.record import Aid
from streets_qt.features.tutor.what_about import WhatAbout
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change, ChangeKind
from streets_qt.model.settings import Key
from streets_qt.model.solver_thread import Priority
from streets_qt.solver import Cancel
from streets_qt.ui.coach_panel import Remark
from streets_qt.ui.feature import Feature

TUTOR: Final = Key("coach/tutor", False)


class TutorFeature(Feature):
    """While it is on, a move that would show a card waits until its decision has been judged.

    Moves that come meanwhile wait behind it. With every card seen nothing waits, and a blunder is
    told just after it is made. Moves that followed a hint are never judged.
    """

    def set_up(self) -> None:
        self._what_about = WhatAbout(self.window, self.session)
        self._client = self.solver_client(Priority.HINT, self._play_on)
        self._warning: Judged | None = None
        self._waiting: Attempt | None = None
        self._behind: list[tuple[Attempt, Cards | None]] = []
        self._first_unjudged: int | None = None
        self._hinted: tuple[Turn, ...] = ()
        self._offers = (
            self.offer(self.tr("Take It Back"), self._take_back),
            self.offer(self.tr("Play On"), self._play_on),
        )
        text, is_on = self.tr("T&utor: Stop Me after a Blunder"), self.settings.get(TUTOR)
        switch = self.menus.tutor.add_switch("tutor", text, self._switch, "Ctrl+U", is_on=is_on)
        switch.setIconText(self.tr("Tutor"))

    def take(self, attempt: Attempt) -> bool:
        """To repeat the move that was warned of is to insist on it."""
        model = self.model
        is_hinted = model.expects(attempt.action) and not attempt.sends_all_home
        if not self._is_watching or self._what_about.is_asked or is_hinted:
            return False
        if self._waiting and self._client.is_busy:
            self._behind.append((attempt, attempt.cards(model.position)))
            return True
        if self._warning and attempt == self._waiting:
            return False
        model.note_aid(Aid.TUTOR)
        game, moves = model.game.without_redo(), attempt.moves(model.game, model.auto_lift)
        if not shows_a_card(game.position, game.position.after_line(moves)):
            return False
        self.interrupt()
        self._waiting = attempt
        hinted = len(self._hinted) * (game.turns[: len(self._hinted)] == self._hinted)
        least = game.moves_before(hinted)
        self._judge(game, moves, lambda: max(least, *(each.at for each in decisions_of(game))))
        return True

    def follow(self, change: Change) -> None:
        first, game = self._first_unjudged, self.model.game
        self.interrupt()
        if change.is_hinted:
            self._hinted = game.turns
        elif self._is_watching and change.how is ChangeKind.TURN:
            first = game.cursor - 1 if first is None else first
            if not unseen_cards(game.position_at(first)):
                self.model.note_aid(Aid.TUTOR)
                self._first_unjudged = first
                self._judge(game, (), lambda: game.moves_before(first))

    def interrupt(self) -> None:
        self._client.cancel()
        self._warning, self._waiting, self._behind, self._first_unjudged = None, None, [], None
        self.panel.withdraw(self)

    @property
    def _is_watching(self) -> bool:
        return self.settings.get(TUTOR) and self.model.is_in_play

    def _switch(self, is_on: bool) -> None:
        self.settings.set(TUTOR, is_on)
        self.interrupt()
        text = self.tr("The tutor will stop you after a blunder. A win counts as aided.")
        self.messages.say(text if is_on else "")

    def _judge(self, game: Game, further: Line, first_move: Callable[[], int]) -> None:
        """Judge the game's moves from that one on, and the `further` ones."""
        grades, game_id = self.session.grades, self.model.record.id

        def search(cancel: Cancel) -> Judged:
            steps, at = game.move_by_move(), first_move()
            moves = (*(turn.moves[0] for turn in steps.turns[at:]), *further)
            return grades.judge(game_id, steps.position_at(at), moves, at, cancel)

        self.panel.claim(self.interrupt)
        self._client.start(search, self._warn_or_play)

    def _warn_or_play(self, answer: Judged) -> None:
        if answer.judgement.grade is not Grade.BLUNDER:
            self._play_on()
            return
        self._warning, self._behind, self._first_unjudged = answer, [], None
        point, text = self.tr("That is a blunder."), judgement_sentences(*answer)
        remark = Remark(self.tr("Tutor"), point, text, self._offers, dismiss=self.interrupt)
        self.panel.say(self, replace(remark, cards=cards_meant(*answer, self.model.position)))

    def _play_on(self) -> None:
        """A move that waited behind is left out if it would now take other cards."""
        attempt, behind = self._waiting, self._behind
        self.interrupt()
        if attempt and attempt.play(self.model):
            for later, cards in behind:
                if later.cards(self.model.position) == cards:
                    self.session.attempted.emit(later)

    def _take_back(self) -> None:
        """Undo to where the better plan leaves the game."""
        if warning := self._warning:
            cursor, better = better_line(self.model.game.without_redo(), *warning)
            self.interrupt()
            self.model.go_to(cursor)
            if better:
                self.session.plan_chosen.emit(better)
