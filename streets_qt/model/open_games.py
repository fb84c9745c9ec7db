"""The games that are laid out: one for each variant, and a side game."""

import random
from typing import Final

from streets_qt.engine.deals import deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord, Kind
from streets_qt.engine.variants import STREETS, Variant
from streets_qt.model.settings import Settings, auto_lift_key
from streets_qt.storage.saved_games import Resumed

# Nine digits are easy to pass on, and enough that a deal never comes twice.
_LAST_RANDOM_DEAL: Final = 999_999_999


def random_deal_number() -> int:
    return random.randint(1, _LAST_RANDOM_DEAL)


class Seats:
    """Knows which game is `current`, and which variant's game waits behind a side game."""

    def __init__(self, settings: Settings, resumed: Resumed, variant: Variant | None) -> None:
        """Take up the game of `variant` if one is named, or else the one that was shown last."""
        self._settings = settings
        self.games = dict(resumed.games)
        self.side = resumed.side
        last = resumed.last
        self.variant = variant or (last.variant if last else STREETS)
        self.current = last if last and not variant else self.game_of(self.variant)
        if self.current.is_side_game and resumed.games:
            self.variant = list(resumed.games.values())[-1].variant
        self.take(self.current)

    def game_of(self, variant: Variant) -> GameRecord:
        """The variant's game, or any deal if it has none yet."""
        return self.games.get(variant.name) or self.lay_out(variant, random_deal_number())

    def lay_out(
        self, variant: Variant, number: int, kind: Kind = Kind.ANY, grade: str = ""
    ) -> GameRecord:
        game = Game.begin(deal(variant, number), self._settings.get(auto_lift_key(variant)))
        return GameRecord.begin(game, str(number), kind, grade)

    def take(self, record: GameRecord) -> None:
        """Make `record` the current game, in place of whatever had its seat."""
        self.current = record
        self.update(record)
        if not record.is_side_game:
            self.variant = record.variant

    def update(self, record: GameRecord) -> None:
        """Put a later state of a game in its seat."""
        if record.id == self.current.id:
            self.current = record
        if record.is_side_game:
            self.side = record
        else:
            self.games[record.variant.name] = record
