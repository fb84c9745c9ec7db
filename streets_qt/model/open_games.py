"""Which game is on the table: the one owner of that rule, at launch and during play.

Each variant has one game, and there is one side game. Storage only keeps the list of open games.
"""

import random
from collections.abc import Sequence
from datetime import date
from typing import Final

from streets_qt.engine.deals import deal
from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord, Kind, Outcome
from streets_qt.engine.text.house_rules import has_title
from streets_qt.engine.variants import STREETS, Variant
from streets_qt.model.settings import Settings, auto_lift_key

# Nine digits are easy to pass on, and enough that a deal never comes twice.
_LAST_RANDOM_DEAL: Final = 999_999_999


def random_deal_number() -> int:
    return random.randint(1, _LAST_RANDOM_DEAL)


class OpenGames:
    """`current` is on the table. `variant` is its variant, or the one behind a side game.

    `games` has the one that was shown last at its end.
    """

    def __init__(self, settings: Settings, saved: Sequence[GameRecord], variant: Variant | None):
        """Take up the game of `variant` if one is named, or else the one that was shown last.

        `saved` has the oldest first. After a restore, or a launch at which the saved games were
        out of reach, it may have several of one variant. The latest in progress is then taken.
        Any other in progress stays open for a later launch, since the player has not given it up.
        """
        self._settings = settings
        self.games: dict[str, GameRecord] = {}
        self.side: GameRecord | None = None
        self._closed = [record.id for record in saved if record.outcome is Outcome.LOST]
        saved = [record for record in saved if record.outcome is not Outcome.LOST]
        for record in sorted(saved, key=lambda record: record.is_in_progress):
            self._put(record)
        variants = [record.variant for record in saved if not record.is_side_game]
        self.variant = variant or (variants[-1] if variants else STREETS)
        if self.side and saved[-1].is_side_game and not variant:
            self.variant = self.variant if variants else self.side.variant
            self.show(self.side)
        else:
            self.show(self.game_of(self.variant))

    def game_of(self, variant: Variant) -> GameRecord:
        """Give the variant's game, or any deal if it has none. House rules take their new title."""
        record = self.games.get(variant.name)
        if record is None:
            return self.lay_out(variant, random_deal_number())
        is_renamed = has_title(variant) and variant.title != record.variant.title
        return record.retitled(variant.title) if is_renamed else record

    def lay_out(
        self,
        variant: Variant,
        number: int,
        kind: Kind = Kind.ANY,
        difficulty: str = "",
        day: date | None = None,
    ) -> GameRecord:
        if (earlier := self.games.get(variant.name)) and not has_title(variant):
            variant = earlier.variant
        game = Game.begin(deal(variant, number), self._settings.get(auto_lift_key(variant)))
        return GameRecord.begin(game, str(number), kind, difficulty, day)

    def find(self, game_id: str) -> GameRecord | None:
        records = filter(None, (*self.games.values(), self.side))
        return next((record for record in records if record.id == game_id), None)

    def show(self, record: GameRecord) -> None:
        """Make `record` the current game, in place of its variant's or of the side game."""
        self.current = record
        self._put(record)
        if not record.is_side_game:
            self.games[record.variant.name] = self.games.pop(record.variant.name)
            self.variant = record.variant

    def update(self, record: GameRecord) -> None:
        """Keep a later state of an open game, or the loss that ends it."""
        if record.id == self.current.id:
            self.current = record
        self._put(record)

    def close(self, variant: Variant) -> None:
        """Close a game that is neither on the table nor in progress."""
        self._closed.append(self.games.pop(variant.name).id)

    def take_closed(self) -> list[str]:
        """Hand over the ids of the games that have made way for others since the last call."""
        closed, self._closed = self._closed, []
        return closed

    def _put(self, record: GameRecord) -> None:
        if record.is_side_game:
            earlier, self.side = self.side, record
        else:
            earlier = self.games.get(record.variant.name)
            self.games[record.variant.name] = record
        if (
            earlier
            and earlier.id != record.id
            and (earlier.is_side_game or not earlier.is_in_progress)
        ):
            self._closed.append(earlier.id)
