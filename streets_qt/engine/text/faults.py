"""What can be wrong with position text, and how that is said."""

from enum import Enum
from typing import Final, NamedTuple

from streets_qt.translation import QT_TRANSLATE_NOOP, translate

_LONGEST_QUOTE: Final = 30


class Flaw(Enum):
    """Each value is the wording, with a numbered place for each argument."""

    TOO_LARGE = QT_TRANSLATE_NOOP("Faults", "it is over 1 MB, far too large for a position")
    NOT_TEXT = QT_TRANSLATE_NOOP("Faults", "it is not UTF-8 text; save it again as UTF-8")
    NO_VARIANT = QT_TRANSLATE_NOOP(
        "Faults", "no line names the variant, such as 'variant: streets'"
    )
    BOARD_WITHOUT_VARIANT = QT_TRANSLATE_NOOP(
        "Faults",
        "this board from another program names no variant; "
        "put a line such as 'variant: forty-thieves' above it",
    )
    BAD_JSON = QT_TRANSLATE_NOOP("Faults", "the JSON breaks off or is faulty at character {0}")
    NOT_A_BOARD = QT_TRANSLATE_NOOP(
        "Faults", "each pile of Solvitaire’s JSON must be a list of cards, such as “10H”"
    )
    BAD_KPAT = QT_TRANSLATE_NOOP("Faults", "this game of KPat’s is damaged, or was cut short")
    OLD_KPAT = QT_TRANSLATE_NOOP(
        "Faults", "this game is in KPat’s old format; open it in KPat, and save it again"
    )
    KPAT_GAME = QT_TRANSLATE_NOOP("Faults", "it is KPat’s {0}, which this program does not play")
    KPAT_RULES = QT_TRANSLATE_NOOP(
        "Faults", "it is KPat’s {0}, with options that this program does not play"
    )
    KPAT_WITHOUT_RULES = QT_TRANSLATE_NOOP(
        "Faults",
        "KPat does not save the options of {0}; "
        "name your rules in a line above it, if they are here: {1}",
    )
    UNKNOWN_VARIANT = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a variant")
    BAD_RULES = "{0}"
    NO_RULES = QT_TRANSLATE_NOOP(
        "Faults", "house rules need a line such as 'rules: columns=9 runs=all'"
    )
    RULES_OF_A_VARIANT = QT_TRANSLATE_NOOP("Faults", "a line of rules needs 'variant: house'")
    NO_BASE = QT_TRANSLATE_NOOP("Faults", "no line names the rank of the base, such as 'base: 7'")
    BAD_BASE = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a rank that this variant starts from")
    UNKNOWN_LINE = QT_TRANSLATE_NOOP(
        "Faults", "'{0}' is not a pile; a line starts like 'waste:' or '3:'"
    )
    CARDS_IN_TITLE = QT_TRANSLATE_NOOP(
        "Faults",
        "'{0}' lists cards but names no pile; start it like 'waste:', or with '#' for a comment",
    )
    REPEATED_LINE = QT_TRANSLATE_NOOP("Faults", "a second line for '{0}'")
    NO_SUCH_COLUMN = QT_TRANSLATE_NOOP("Faults", "there is no column {0}; this variant has {1}")
    MISSING_COLUMN = QT_TRANSLATE_NOOP(
        "Faults", "no line for column {0}; write '{1}:' alone if it is empty"
    )
    BAD_PASS = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a pass; this variant has {1}")
    NOT_A_PASS = QT_TRANSLATE_NOOP("Faults", "'{0}' is not the number of a pass")
    NOT_A_CARD = QT_TRANSLATE_NOOP("Faults", "'{0}' is not a card")
    MISPLACED_UNKNOWN = QT_TRANSLATE_NOOP(
        "Faults", "'?' stands at the end of the stock, or as '(?)' in a column"
    )
    MISPLACED_FACE_DOWN = QT_TRANSLATE_NOOP(
        "Faults", "face-down cards lie at the start of a column, under a face-up card"
    )
    TOO_MANY_FACE_DOWN = QT_TRANSLATE_NOOP(
        "Faults", "too many cards are face down; the deal hides only {1} in column {0}"
    )
    NONE_FACE_DOWN = QT_TRANSLATE_NOOP("Faults", "the deal hides no card in column {0}")
    NOT_ALTERNATE = QT_TRANSLATE_NOOP(
        "Faults",
        "only every second card of a column is face down, and never the last",
    )
    SPARE_FOUNDATION = QT_TRANSLATE_NOOP(
        "Faults", "{0} would be one foundation too many of its suit"
    )
    SECOND_COPY = QT_TRANSLATE_NOOP("Faults", "a second {0}")
    THIRD_COPY = QT_TRANSLATE_NOOP("Faults", "a third {0}")
    FOURTH_COPY = QT_TRANSLATE_NOOP("Faults", "a fourth {0}")
    FIFTH_COPY = QT_TRANSLATE_NOOP("Faults", "a fifth {0}")
    MISSING_CARD = QT_TRANSLATE_NOOP("Faults", "{0} is missing")
    MISSING_CARDS = QT_TRANSLATE_NOOP("Faults", "{0} are missing")
    TOO_MANY_MISSING = QT_TRANSLATE_NOOP(
        "Faults",
        "too many cards are missing: {0} are not listed, and the stock can hold at most {1}",
    )
    UNMARKED_FACE_DOWN = QT_TRANSLATE_NOOP("Faults", "each face-down card needs its '(?)'")
    TOO_MANY_UNKNOWN = QT_TRANSLATE_NOOP(
        "Faults", "{0} cards are marked '(?)', but only {1} are not listed"
    )
    NOT_A_MOVE = QT_TRANSLATE_NOOP("Faults", "move {0}, '{1}', is not a move such as 3-7, w-f or d")
    ILLEGAL_MOVE = QT_TRANSLATE_NOOP("Faults", "move {0}, {1}")
    MOVE_SHOWS_UNKNOWN = QT_TRANSLATE_NOOP(
        "Faults", "move {0}, {1}, turns up a card that the text leaves unknown"
    )
    TOO_MANY_MOVES = QT_TRANSLATE_NOOP("Faults", "it has {0} moves, and a game may have {1}")


class Fault(NamedTuple):
    """A flaw in a text. `line` is 0 for one that lies on no single line."""

    flaw: Flaw
    arguments: tuple[str | int, ...] = ()
    line: int = 0

    def __str__(self) -> str:
        words = translate("Faults", self.flaw.value).format(*self.arguments)
        with_line = translate("Faults", "line {line}: {fault}")
        return with_line.format(line=self.line, fault=words) if self.line else words


class PositionError(ValueError):
    """Position text is faulty. The message names the faults, each with its line."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        shown = self.faults if len(self.faults) <= 4 else (*self.faults[:3], self.faults[-1])
        return "; ".join(map(str, shown))


def quote(text: str) -> str:
    """Give the start of a user's text, made printable, for a fault to show."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return shown + ("…" if len(text) > _LONGEST_QUOTE else "")
