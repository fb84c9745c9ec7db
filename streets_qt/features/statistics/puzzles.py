"""The page of puzzles: the player's rating, and how it came about."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from streets_qt.coach.puzzles import rating_history
from streets_qt.features.statistics.charts import (
    Axis,
    Chart,
    Tick,
    games_axis,
    paint_line,
    round_step,
    worth_speaking,
)
from streets_qt.storage.practice import PuzzleResult
from streets_qt.ui.tile import Colours, Tile
from streets_qt.ui.widgets import side_by_side, stacked
from streets_qt.ui.words import number

_LEAST_PUZZLES: Final = 10
_MARGIN: Final = 50


class PuzzlesPage(QWidget):
    """There is one rating for all puzzles, so the filters do not apply to it."""

    def __init__(self) -> None:
        super().__init__()
        self.rating = Tile(
            self.tr("Puzzle rating"), self.tr("It is for all variants and all time.")
        )
        self.first_try = Tile(
            self.tr("Solved at the first try"), self.tr("Only the first try counts for the rating.")
        )
        self.solved = Tile(self.tr("Solved in the end"), self.tr("At any try, with hints or not."))
        self.chart = RatingChart()
        tiles = side_by_side(self.rating, self.first_try, self.solved)
        self.setLayout(stacked(tiles, self.chart, stretch=self.chart))
        self.show_results([])

    def show_results(self, results: Sequence[PuzzleResult]) -> None:
        ratings = rating_history((each.id, each.was_first_try) for each in results)
        best = self.tr("at best {rating}").format(rating=max(ratings))
        tried = self.tr("of %n puzzle(s)", "", len(results))
        self.rating.show_figure(str(ratings[-1]), best)
        self.first_try.show_figure(number(sum(each.was_first_try for each in results)), tried)
        self.solved.show_figure(number(sum(each.is_solved for each in results)), tried)
        self.chart.show_ratings(ratings)


class RatingChart(Chart):
    def __init__(self) -> None:
        super().__init__()
        self.ratings: Sequence[int] = ()

    def show_ratings(self, ratings: Sequence[int]) -> None:
        """The first is the rating before any puzzle."""
        self.ratings = ratings
        step = round_step(max(ratings) - min(ratings) + 2 * _MARGIN, 5)
        low, high = (min(ratings) - _MARGIN) // step, -((max(ratings) + _MARGIN) // -step)
        ticks = [Tick(n * step, str(n * step)) for n in range(low, high + 1)]
        across = games_axis(self.tr("Puzzles tried"), max(len(ratings) - 1, _LEAST_PUZZLES))
        spoken = " ".join(map(self.words_at, worth_speaking(range(len(ratings)))))
        up = Axis("", low * step, high * step, ticks)
        self.set_frame(self.tr("Rating after each puzzle"), across, up, spoken)

    def paint_marks(self, painter: QPainter, colours: Colours) -> None:
        paint_line(painter, colours, [self.point(*each) for each in enumerate(self.ratings)])

    def words_at(self, x: float) -> str:
        count = min(max(round(x), 0), len(self.ratings) - 1)
        text = self.tr("After %n puzzle(s): {rating}.", "", count)
        return text.format(rating=self.ratings[count])
