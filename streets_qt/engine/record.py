"""A game with all that is recorded about it, and the rules by which it is counted."""

import os
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import Enum
from typing import Final, NamedTuple

from streets_qt.engine import scoring
from streets_qt.engine.game import Game
from streets_qt.engine.variants import Variant


class Kind(Enum):
    """Where a game's cards came from."""

    ANY = "any"
    WINNABLE = "winnable"
    DAILY = "daily"
    REPLAYED = "replayed"
    TYPED = "typed"
    CONTINUED = "continued"


COUNTED_KINDS: Final = (Kind.ANY, Kind.WINNABLE, Kind.DAILY)
"""The games that enter win rates and streaks."""
SIDE_KINDS: Final = (Kind.TYPED, Kind.CONTINUED)
"""The games that are played beside a variant's game in progress, not in its place."""


class Difficulty(Enum):
    """A winnable deal is the easier, the more often a fallible player wins it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Aid(Enum):
    HINT = "hint"
    FAIR_HINT = "fair-hint"
    INDICATOR = "indicator"
    BACK_TO_WINNABLE = "back-to-winnable"
    SOLVER_PLAY = "solver-play"
    HIDDEN_CARDS = "hidden-cards"
    REVIEW = "review"
    CHANCE = "chance"
    TUTOR = "tutor"


class Outcome(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class WinKind(Enum):
    CLEAN = "clean"
    WITH_UNDO = "with-undo"
    AIDED = "aided"

    @staticmethod
    def of(undos: int, is_aided: bool) -> "WinKind":
        if is_aided:
            return WinKind.AIDED
        return WinKind.WITH_UNDO if undos else WinKind.CLEAN


class Proof(NamedTuple):
    """What was proven of the position at `cursor`: a line that wins it, or its text if it is lost.

    The player may have undone that position since, so the text must be checked against the game.
    """

    cursor: int
    text: str


class Proofs(NamedTuple):
    """The latest position that the solver has won, and the earliest that it has proven lost."""

    win: Proof | None = None
    loss: Proof | None = None


NO_PROOFS: Final = Proofs()


@dataclass(frozen=True, slots=True)
class GameRecord:
    """One game, from its deal to its end.

        record = GameRecord.begin(game, deal="1")
        record = record.timed(2.5).played(game.play(action, setting))

    `game` is what lies on the table. Once the game has ended nothing else changes: a player who
    undoes a win and plays on still has the win, its figures and its `line`. `turn_seconds` holds
    the clock's reading at each turn of that line. `day` is the one whose daily deal was asked for.
    `points` is the standard score of the line, kept here so that a turn need not add it all up.
    """

    id: str
    game: Game
    deal: str | None = None
    kind: Kind = Kind.ANY
    difficulty: str = ""
    outcome: Outcome = Outcome.UNFINISHED
    started_at: datetime | None = None
    ended_at: datetime | None = None
    seconds: float = 0.0
    turn_seconds: tuple[float, ...] = ()
    undos: int = 0
    aids: frozenset[Aid] = frozenset()
    most_home: int = 0
    known_winnable: bool = False
    first_win: Game | None = None
    proofs: Proofs = NO_PROOFS
    day: date | None = None
    points: int = 0

    @staticmethod
    def begin(
        game: Game,
        deal: str | None = None,
        kind: Kind = Kind.ANY,
        difficulty: str = "",
        day: date | None = None,
    ) -> "GameRecord":
        """Record a game that has been laid out. It starts at the player's first move."""
        return GameRecord(
            os.urandom(16).hex(),
            game,
            deal,
            kind,
            difficulty,
            turn_seconds=(0.0,) * len(game.turns),
            most_home=game.position.cards_home,
            known_winnable=kind in (Kind.WINNABLE, Kind.DAILY),
            day=day,
            points=scoring.points(game),
        )

    @property
    def variant(self) -> Variant:
        return self.game.variant

    def retitled(self, title: str) -> "GameRecord":
        game, win = self.game.retitled(title), self.first_win
        first_win = game if win is self.game else win and win.retitled(title)
        return replace(self, game=game, first_win=first_win)

    @property
    def line(self) -> Game:
        """Give the game as it is counted and reviewed."""
        return self.first_win or self.game

    @property
    def moves(self) -> int:
        return self.line.moves_made

    @property
    def dollars(self) -> int:
        return scoring.dollars(self.line.position)

    @property
    def is_started(self) -> bool:
        return self.started_at is not None

    @property
    def is_finished(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def is_in_progress(self) -> bool:
        return self.is_started and not self.is_finished

    @property
    def is_side_game(self) -> bool:
        return self.kind in SIDE_KINDS

    @property
    def is_counted(self) -> bool:
        return self.kind in COUNTED_KINDS

    @property
    def would_count_as_loss(self) -> bool:
        return self.is_in_progress and self.is_counted

    @property
    def win_kind(self) -> WinKind | None:
        return WinKind.of(self.undos, bool(self.aids)) if self.outcome is Outcome.WON else None

    def played(self, game: Game, now: datetime | None = None) -> "GameRecord":
        """Give the record after a turn. `game` is what `Game.play` gave."""
        if self.is_finished:
            return replace(self, game=game)
        times = (*self.turn_seconds[: game.cursor - 1], self.seconds)
        started = replace(self, started_at=self.started_at or _moment(now), turn_seconds=times)
        points = scoring.points_after(self.points, game.turns[-1])
        return replace(started, points=points)._showing(game, now)

    def moved_to(self, cursor: int) -> "GameRecord":
        """Give the record after an undo, a redo or a restart."""
        game = self.game.at(cursor)
        if self.is_finished:
            return replace(self, game=game)
        moved = replace(self, game=game, points=scoring.points(game))
        if not self.is_started:
            return moved
        return replace(moved, undos=self.undos + (cursor < self.game.cursor))._showing(game, None)

    def timed(self, seconds: float) -> "GameRecord":
        """Note the clock's latest reading. A game's time never goes back."""
        if not self.is_in_progress:
            return self
        return replace(self, seconds=max(self.seconds, round(seconds, 3)))

    def aided(self, aid: Aid) -> "GameRecord":
        return self if self.is_finished else replace(self, aids=self.aids | {aid})

    def given_up(self, now: datetime | None = None) -> "GameRecord":
        """End the game as lost, because the player has taken another deal in its place."""
        if not self.is_in_progress:
            return self
        return replace(self, outcome=Outcome.LOST, ended_at=_moment(now))

    def replayed(self) -> "GameRecord":
        """Note that the player has finished this deal before."""
        return replace(self, kind=Kind.REPLAYED) if self.is_counted else self

    def proved_winnable(self) -> "GameRecord":
        return replace(self, known_winnable=True)

    def _showing(self, game: Game, now: datetime | None) -> "GameRecord":
        record = replace(self, game=game, most_home=max(self.most_home, game.position.cards_home))
        if not game.position.is_won:
            return record
        return replace(
            record, outcome=Outcome.WON, ended_at=_moment(now), first_win=game, known_winnable=True
        )


def clock_text(seconds: float) -> str:
    """Write a game's time as the clock shows it: `4:07` or `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _moment(now: datetime | None) -> datetime:
    """The local time comes with its offset, so a game keeps its date in any later time zone."""
    return (now or datetime.now().astimezone()).replace(microsecond=0)
