"""The facts in the status bar: variant, deal, score, cards home, moves and time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from streets_qt.engine.record import clock_text
from streets_qt.engine.scoring import score
from streets_qt.engine.variants import Scoring
from streets_qt.model.settings import SHOW_CLOCK, scoring_key
from streets_qt.storage.scores import balance
from streets_qt.ui.feature import Feature
from streets_qt.ui.words import deal_name, money, score_text


class Status(Feature):
    def set_up(self) -> None:
        self._variant = self._add_label("variant")
        self._deal = self._add_label("deal")
        self._deal.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._deal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._balance = self._add_label("balance")
        self._score = self._add_label("score", widest=self.tr("Score {score}").format(score=888))
        self._home = self._add_label("home", widest=self._cards_home(888, 888))
        self._moves = self._add_label("moves", widest=self.tr("%n move(s)", "", 888))
        self._time = self._add_label("time", widest="88:88")
        self._balance_asked: tuple[str, str] | None = None
        self._other_games: int | None = None
        self.session.archive.history_changed.connect(self._follow_history)
        self.model.found_replayed.connect(self.refresh)
        self.model.clock.ticked.connect(self._show_time)
        self.settings.changed.connect(self.refresh)

    def _add_label(self, name: str, widest: str = "") -> QLabel:
        """Room for the `widest` usual text keeps the others still as the digits change."""
        label = QLabel(textFormat=Qt.TextFormat.PlainText)
        label.setObjectName(f"status-{name}")
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        label.setContentsMargins(5, 0, 5, 0)
        if widest:
            label.setMinimumWidth(label.fontMetrics().horizontalAdvance(widest) + 12)
        self.window.status_bar.add_fact(label, yields=not widest, is_last=True)
        return label

    def refresh(self) -> None:
        model = self.model
        self.window.setWindowTitle(model.variant.title)
        self._variant.setText(model.variant.title)
        viewed = self.tr("Practice") if model.is_practising else self.tr("Review")
        self._deal.setText(viewed if model.is_viewing else deal_name(model.record))
        self._home.setText(self._cards_home(model.position.cards_home, len(model.variant.cards)))
        self._moves.setText(self.tr("%n move(s)", "", model.game.moves_made))
        self._moves.setVisible(not model.is_viewing)
        self._time.setVisible(self.settings.get(SHOW_CLOCK) and not model.is_viewing)
        self._show_time()
        self._show_score()
        self._ask_for_balance()
        self._show_balance()

    def _cards_home(self, home: int, count: int) -> str:
        return self.tr("{home}/{count} home").format(home=home, count=count)

    def _show_score(self) -> None:
        scoring = self.settings.get(scoring_key(self.model.variant))
        is_shown = scoring is not Scoring.NONE and not self.model.is_practising
        self._score.setVisible(is_shown)
        if is_shown:
            text = score_text(score(self.model.game, scoring), scoring)
            self._score.setText(self.tr("Score {score}").format(score=text))

    def _follow_history(self) -> None:
        self._balance_asked = None
        self._ask_for_balance()

    def _ask_for_balance(self) -> None:
        """The archive sums the other games, so that a move changes the balance with no query."""
        record = self.model.record
        wanted = record.variant.name, "" if record.is_finished else record.id
        if self.settings.get(scoring_key(record.variant)) is not Scoring.VEGAS:
            self._balance_asked = self._other_games = None
        elif wanted != self._balance_asked:
            self._balance_asked, self._other_games = wanted, None
            read = partial(balance, variant=wanted[0], but_for=wanted[1])
            self.session.archive.ask(lambda db: (wanted, read(db))).then(self._take_balance)

    def _take_balance(self, answer: tuple[tuple[str, str], int]) -> None:
        asked, dollars = answer
        if asked == self._balance_asked:
            self._other_games = dollars
            self._show_balance()

    def _show_balance(self) -> None:
        record, text = self.model.record, ""
        if self._other_games is not None and not self.model.is_viewing:
            dollars = self._other_games + record.dollars * record.would_count_as_loss
            text = self.tr("Balance {dollars}").format(dollars=money(dollars))
        self._balance.setText(text)
        self.window.status_bar.withhold(self._balance, not text)

    def _show_time(self) -> None:
        self._time.setText(clock_text(self.model.seconds))
