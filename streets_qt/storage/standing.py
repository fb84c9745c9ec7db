"""How a game that ends stands against the player's other games of its variant."""

from enum import Enum, auto
from sqlite3 import Connection
from typing import NamedTuple

from streets_qt.engine.record import GameRecord, WinKind
from streets_qt.engine.scoring import score
from streets_qt.engine.variants import Scoring
from streets_qt.storage.history import Selection
from streets_qt.storage.scores import scores
from streets_qt.storage.statistics import Figures, report


class Best(Enum):
    """A record that a win can set."""

    TIME = auto()
    MOVES = auto()
    SCORE = auto()
    STREAK = auto()


class Standing(NamedTuple):
    """The figures of the `others`: the variant's counted games, but for the one in question."""

    others: Figures
    scoring: Scoring
    best_score: int | None

    @property
    def streak_with_a_win(self) -> int:
        return self.others.current_streak + 1

    @property
    def most_home_in_a_loss(self) -> int | None:
        return max(self.others.home_in_losses, default=None)

    @property
    def mean_home_in_a_loss(self) -> float:
        total = sum(cards * games for cards, games in self.others.home_in_losses.items())
        return total / max(self.others.lost, 1)

    def records_set(self, win: GameRecord) -> set[Best]:
        """A record needs an earlier one to beat, and a tie on the clock's face is none.

        In time and moves a win must beat those that had no more help than it, so that a win by
        hints never stands in the way of a clean one.
        """
        if not (win.is_counted and win.win_kind and self.others.won):
            return set()
        kinds = list(WinKind)[: list(WinKind).index(win.win_kind) + 1]
        rivals = [self.others.wins_by_kind[kind] for kind in kinds]
        times = [each.best_seconds for each in rivals if each.best_seconds is not None]
        moves = [each.fewest_moves for each in rivals if each.fewest_moves is not None]
        best = self.best_score
        beaten = {
            Best.TIME: bool(times) and int(win.seconds) < int(min(times)),
            Best.MOVES: bool(moves) and win.moves < min(moves),
            Best.SCORE: best is not None and score(win.line, self.scoring) > best,
            Best.STREAK: self.streak_with_a_win > self.others.best_streak,
        }
        return {each for each, is_beaten in beaten.items() if is_beaten}


def standing(db: Connection, game_id: str, variant: str, scoring: Scoring) -> Standing:
    others = Selection(variant, but_for=game_id)
    scored = scores(db, others, {variant: scoring}).get(variant)
    return Standing(report(db, others).overall, scoring, scored.best if scored else None)
