"""What can be wrong with position text, as codes with arguments."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum


class Flaw(Enum):
    """Each value is the English wording, with a `{}` for each argument."""

    TOO_LARGE = "it is over 1 MB, far too large for a position"
    NOT_TEXT = "it is not text in UTF-8, or in UTF-16 with a byte order mark"
    NO_VARIANT = "no line names the variant, such as 'variant: streets'"
    UNKNOWN_VARIANT = "'{}' is not a variant"
    UNKNOWN_LINE = "'{}' is not a pile; a line starts like 'waste:' or '3:'"
    REPEATED_LINE = "a second line for '{}'"
    NO_SUCH_COLUMN = "there is no column {}; this variant has {}"
    MISSING_COLUMN = "no line for column {}; write '{}:' alone if it is empty"
    BAD_PASS = "'{}' is not a pass; this variant has {}"
    NOT_A_CARD = "'{}' is not a card"
    MISPLACED_UNKNOWN = "'?' stands alone for the whole stock, or as '(?)' in a column"
    MISPLACED_FACE_DOWN = "face-down cards lie at the start of a column, under a face-up card"
    TOO_MANY_FACE_DOWN = "a column of this variant has at most {} face-down cards"
    THIRD_FOUNDATION = "{} would be a third foundation of its suit"
    THIRD_COPY = "a third {}"
    MISSING_CARD = "{} is missing"
    MISSING_CARDS = "{} are missing"
    TOO_MANY_UNKNOWN = "{} cards are marked '(?)', but only {} are not listed"


@dataclass(frozen=True, slots=True)
class Fault:
    flaw: Flaw
    arguments: tuple[str | int, ...] = ()
    line: int | None = None

    def __str__(self) -> str:
        words = self.flaw.value.format(*self.arguments)
        return words if self.line is None else f"line {self.line}: {words}"


class PositionError(ValueError):
    """Position text is faulty. The message names the faults, each with its line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        shown = self.faults if len(self.faults) <= 4 else (*self.faults[:3], self.faults[-1])
        super().__init__("; ".join(map(str, shown)))

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error come back from a worker process."""
        return type(self), (self.faults,)
