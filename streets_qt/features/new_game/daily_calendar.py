"""What became of each daily deal of a variant. It is worked out from the games of those deals."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import Enum, auto
from itertools import groupby
from sqlite3 import Connection
from typing import Final

from streets_qt.engine.daily import FIRST_DAY, daily_deals
from streets_qt.engine.record import SIDE_KINDS, Outcome
from streets_qt.engine.variants import Variant
from streets_qt.storage.rows import Entry
from streets_qt.storage.saved_games import find_entries

_DAY: Final = timedelta(1)
_MOST_AHEAD: Final = timedelta(2)
"""Time zones are up to 26 hours apart. A day beyond that came from a clock that was wrong."""


class DayStatus(Enum):
    WON = auto()
    TRIED = auto()
    MISSED = auto()
    OPEN = auto()
    """The day is not over, and its deal has had no move."""
    UNAVAILABLE = auto()


class DailyCalendar:
    """A daily deal counts for the day that it was dealt for.

    A game with no day, such as one dealt by its number, counts for the latest day, up to that of
    its start, that had its deal. `last_day` is today, or a later day that was played further east.
    """

    def __init__(self, variant: Variant, games: Iterable[Entry], today: date) -> None:
        self.variant = variant
        self.today = today
        self._games: dict[date, list[Entry]] = {}
        deals = daily_deals(variant)
        places = {str(number): place for place, number in enumerate(deals)}
        for game in games:
            if game.started_at and game.deal in places and game.kind not in SIDE_KINDS:
                started = game.started_at.date()
                late = ((started - FIRST_DAY).days - places[game.deal]) % len(deals)
                if (day := game.day or started - late * _DAY) >= FIRST_DAY:
                    self._games.setdefault(day, []).append(game)
        self.last_day = max([today, *(day for day in self._games if day <= today + _MOST_AHEAD)])

    @staticmethod
    def read(db: Connection, variant: Variant, today: date) -> "DailyCalendar":
        deals = map(str, daily_deals(variant))
        games = (game for n in deals for game in find_entries(db, variant=variant.name, deal=n))
        return DailyCalendar(variant, games, today)

    def status(self, day: date) -> DayStatus:
        if not FIRST_DAY <= day <= self.last_day:
            return DayStatus.UNAVAILABLE
        if game := self.best_game(day):
            return DayStatus.WON if game.outcome is Outcome.WON else DayStatus.TRIED
        return DayStatus.OPEN if day >= self.today else DayStatus.MISSED

    def best_game(self, day: date) -> Entry | None:
        """Give the first win, or else the game that sent most cards home."""
        games = self._games.get(day, ())
        return max(games, key=lambda game: (game.cards_home, -game.sequence), default=None)

    def tries(self, day: date) -> int:
        """Count the games of that day, as far as the first win."""
        games, best = self._games.get(day, []), self.best_game(day)
        if best and best.outcome is Outcome.WON:
            return sum(game.sequence <= best.sequence for game in games)
        return len(games)

    def is_made_up(self, day: date) -> bool:
        """Say whether the day's best game was begun on a later day."""
        game = self.best_game(day)
        return bool(game and game.started_at and game.started_at.date() > day)

    def streak_to(self, day: date) -> int:
        """Count the days won in a row that end with this one. Days that were made up count."""
        length = 0
        while self.status(day - length * _DAY) is DayStatus.WON:
            length += 1
        return length

    @property
    def streak(self) -> int:
        """A day does not break the streak until it is over."""
        return max(map(self.streak_to, (self.last_day, self.today, self.today - _DAY)))

    @property
    def days_won(self) -> list[date]:
        return sorted(day for day in self._games if self.status(day) is DayStatus.WON)

    @property
    def best_streak(self) -> int:
        runs = groupby(day - place * _DAY for place, day in enumerate(self.days_won))
        return max((len(list(days)) for _, days in runs), default=0)
