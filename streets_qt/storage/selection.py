"""Which games a question is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Final

from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.records import COUNTED_KINDS, Kind

_HAS_SOUND_FIGURES: Final = (
    "typeof(milliseconds) = 'integer' AND typeof(moves) = 'integer'"
    " AND typeof(cards_home) = 'integer' AND (milliseconds | moves | cards_home) >= 0"
)


@dataclass(frozen=True, slots=True)
class Selection:
    """Started games of one variant or all, of some kinds, from a day on or ever.

    A game belongs to the local day on which it ended, or else on which it started.
    """

    variant: str | None = None
    kinds: tuple[Kind, ...] = COUNTED_KINDS
    since: date | None = None

    def where(self) -> tuple[str, list[str]]:
        """A condition on the `games` table, and its parameters."""
        variants = [self.variant] if self.variant else list(VARIANTS)
        kinds = [kind.value for kind in self.kinds]
        # The plus sign keeps SQLite from choosing an index that would scatter its reads.
        condition = (
            f"+variant IN ({_marks(variants)}) AND kind IN ({_marks(kinds)})"
            f" AND coalesce(ended_at, started_at) >= ? AND {_HAS_SOUND_FIGURES}"
        )
        return condition, [*variants, *kinds, (self.since or date.min).isoformat()]


ALL_COUNTED: Final = Selection()
EVERY_KIND: Final = tuple(Kind)


def _marks(values: Iterable[str]) -> str:
    return ", ".join("?" for _ in values)
