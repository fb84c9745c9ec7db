"""The options of the rules, each described once: its values, its label and its words.

Files, position text, the form of house rules, the rules page, the chooser and the refusals all
take them from `OPTIONS`. The order here is the order in which they are written and shown.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Final, NamedTuple

from streets_qt.engine.cards import ACE, KING, MOST_DECKS, RANK_LETTERS, Card, Suit, rank_name
from streets_qt.translation import QT_TRANSLATE_NOOP, translate

MOST_COLUMNS: Final = 16
MOST_DEPTH: Final = 9
MOST_PASSES: Final = 9
MOST_DRAWN: Final = 3

ALTERNATE: Final = -1
"""The value of `face_down` that hides the second row, the fourth, and so on."""
ALL_COVERED: Final = -2
"""The value of `face_down` that hides every card but the last of each column."""
UNLIMITED: Final = 10**9
"""The value of `passes` that sets no limit."""
DEALT: Final = 0
"""The value of `base` that leaves the rank to a card which the deal turns up."""

DEPTH_LABEL_FOR_STEPS: Final = QT_TRANSLATE_NOOP("Rules", "Cards in th&e first:")

Written = int | str | bool
"""An option's value as files and text have it."""


class Building(Enum):
    """It says which suits a card may be built on."""

    SAME_SUIT = "same-suit"
    OTHER_COLOUR = "other-colour"
    OTHER_SUIT = "other-suit"
    ANY_SUIT = "any-suit"

    def allows(self, suit: Suit, onto: Suit) -> bool:
        if self is Building.SAME_SUIT:
            return suit == onto
        if self is Building.OTHER_COLOUR:
            return suit.is_red != onto.is_red
        return self is Building.ANY_SUIT or suit != onto


class Runs(Enum):
    """It says which runs move whole."""

    NONE = "none"
    ALL = "all"
    SAME_SUIT = "same-suit"

    def joins(self, card: Card, onto: Card) -> bool:
        """Say whether a card that builds on another moves with it."""
        return self is Runs.ALL or (self is Runs.SAME_SUIT and card.suit == onto.suit)


class Spaces(Enum):
    """It says what may fill an empty column. An automatic one is filled at once, from the waste."""

    ANY = "any"
    KINGS = "kings"
    WASTE = "waste"
    AUTOMATIC = "automatic"

    def take(self, card: Card, *, from_waste: bool) -> bool:
        """Say whether a card, with any run on it, may go to an empty column."""
        if self is Spaces.KINGS:
            return card.rank == KING
        return self is not Spaces.WASTE or from_waste


class Layout(Enum):
    """The shape of the deal. In steps, each column is one card longer than the one before."""

    ROWS = "rows"
    STEPS = "steps"


class Topic(Enum):
    """A section of the rules page. Its value is the heading."""

    AIM = QT_TRANSLATE_NOOP("Rules", "The aim")
    DEAL = QT_TRANSLATE_NOOP("Rules", "The deal")
    COLUMNS = QT_TRANSLATE_NOOP("Rules", "The columns")
    STOCK = QT_TRANSLATE_NOOP("Rules", "The stock and the waste")
    FOUNDATIONS = QT_TRANSLATE_NOOP("Rules", "The foundations")


class Words(NamedTuple):
    """What one value of an option means, in the player's language.

    `rule` is a short sentence that stands alone, and the rules page adds the `detail`. `name` is
    the entry in a list of the values, where that is not a number or a tick box.
    """

    rule: str
    detail: str = ""
    name: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    """`values` leads from each value as it is written to that value as a `Variant` holds it."""

    topic: Topic
    label: str
    values: Mapping[Written, object]
    words: Callable[[Any], Words]


def _counts(least: int, most: int) -> dict[Written, object]:
    return {count: count for count in range(least, most + 1)}


def _members(*members: Enum) -> dict[Written, object]:
    return {member.value: member for member in members}


_SWITCH: Final[dict[Written, object]] = {False: False, True: True}
_RANKS: Final[dict[Written, object]] = {name: rank for rank, name in enumerate(RANK_LETTERS, ACE)}


OPTIONS: Final[dict[str, Option]] = {}
"""Each option by its name, which is also that of its field in `Variant`."""


def _option(
    name: str, topic: Topic, label: str, values: Mapping[Written, object]
) -> Callable[[Callable[[Any], Words]], Option]:
    """Declare an option above the function that puts its values into words."""
    return lambda words: OPTIONS.setdefault(name, Option(topic, label, values, words))


@_option("decks", Topic.DEAL, QT_TRANSLATE_NOOP("Rules", "&Decks:"), _counts(1, MOST_DECKS))
def _decks(count: int) -> Words:
    return Words(translate("Rules", "It takes %n deck(s).", "", count))


@_option("columns", Topic.DEAL, QT_TRANSLATE_NOOP("Rules", "Co&lumns:"), _counts(1, MOST_COLUMNS))
def _columns(count: int) -> Words:
    return Words(translate("Rules", "It has %n column(s).", "", count))


@_option("depth", Topic.DEAL, QT_TRANSLATE_NOOP("Rules", "Cards in &each:"), _counts(1, MOST_DEPTH))
def _depth(count: int) -> Words:
    return Words(translate("Rules", "Each column gets %n card(s).", "", count))


@_option(
    "face_down",
    Topic.DEAL,
    QT_TRANSLATE_NOOP("Rules", "Face do&wn:"),
    _counts(0, MOST_DEPTH - 1) | {"alternate": ALTERNATE, "all": ALL_COVERED},
)
def _face_down(count: int) -> Words:
    if not count:
        return Words(translate("Rules", "Every card in the columns is face up."))
    detail = translate("Rules", "A card turns up when it is uncovered.")
    if count == ALL_COVERED:
        rule = translate("Rules", "Only the last card of each column is face up.")
        return Words(rule, detail, translate("Rules", "All but the last"))
    if count == ALTERNATE:
        rule = translate("Rules", "Every other row is face down, but never the last.")
        return Words(rule, detail, translate("Rules", "Every other row"))
    return Words(translate("Rules", "The deal lays %n row(s) face down.", "", count), detail)


@_option("building", Topic.COLUMNS, QT_TRANSLATE_NOOP("Rules", "&Build on:"), _members(*Building))
def _building(building: Building) -> Words:
    return {
        Building.SAME_SUIT: Words(
            translate("Rules", "Columns build down in the same suit."),
            translate("Rules", "A 9♥ goes on a 10♥."),
            translate("Rules", "The same suit"),
        ),
        Building.OTHER_COLOUR: Words(
            translate("Rules", "Columns build down in alternate colours."),
            translate("Rules", "A 9♥ goes on a 10♣ or a 10♠."),
            translate("Rules", "The other colour"),
        ),
        Building.OTHER_SUIT: Words(
            translate("Rules", "Columns build down in any other suit."),
            translate("Rules", "A 9♥ goes on any 10 but a 10♥."),
            translate("Rules", "Any other suit"),
        ),
        Building.ANY_SUIT: Words(
            translate("Rules", "Columns build down in any suit."),
            translate("Rules", "A 9♥ goes on any 10."),
            translate("Rules", "Any suit"),
        ),
    }[building]


@_option("wrap", Topic.COLUMNS, QT_TRANSLATE_NOOP("Rules", "A &king may go on an ace"), _SWITCH)
def _wrap(is_on: bool) -> Words:
    return Words(translate("Rules", "A king may go on an ace.") if is_on else "")


@_option("runs", Topic.COLUMNS, QT_TRANSLATE_NOOP("Rules", "&Runs that move:"), _members(*Runs))
def _runs(runs: Runs) -> Words:
    return {
        Runs.NONE: Words(
            translate("Rules", "Only one card moves at a time."), name=translate("Rules", "None")
        ),
        Runs.ALL: Words(
            translate("Rules", "Runs move whole."),
            translate("Rules", "A run is any number of cards that are built on one another."),
            name=translate("Rules", "All"),
        ),
        Runs.SAME_SUIT: Words(
            translate("Rules", "Only a run of one suit moves whole."),
            name=translate("Rules", "Those in one suit"),
        ),
    }[runs]


@_option(
    "spaces", Topic.COLUMNS, QT_TRANSLATE_NOOP("Rules", "E&mpty columns take:"), _members(*Spaces)
)
def _spaces(spaces: Spaces) -> Words:
    return {
        Spaces.ANY: Words(
            translate("Rules", "Any card may fill an empty column."),
            name=translate("Rules", "Any card"),
        ),
        Spaces.KINGS: Words(
            translate("Rules", "Only a king may fill an empty column."),
            name=translate("Rules", "Kings"),
        ),
        Spaces.WASTE: Words(
            translate("Rules", "Only the top waste card may fill an empty column."),
            name=translate("Rules", "The waste card"),
        ),
        Spaces.AUTOMATIC: Words(
            translate("Rules", "Empty columns fill at once from the waste, or else the stock."),
            translate("Rules", "When both are used up, any card may fill one."),
            name=translate("Rules", "The waste card, at once"),
        ),
    }[spaces]


@_option(
    "passes",
    Topic.STOCK,
    QT_TRANSLATE_NOOP("Rules", "P&asses:"),
    _counts(1, MOST_PASSES) | {"unlimited": UNLIMITED},
)
def _passes(count: int) -> Words:
    if count == 1:
        return Words(translate("Rules", "You go through the stock once."))
    detail = translate("Rules", "When it is empty, click its place to turn the waste over.")
    if count == UNLIMITED:
        rule = translate("Rules", "You may go through the stock as often as you like.")
        return Words(rule, detail, translate("Rules", "Unlimited"))
    return Words(translate("Rules", "You have %n pass(es) through the stock.", "", count), detail)


@_option(
    "base",
    Topic.AIM,
    QT_TRANSLATE_NOOP("Rules", "Fo&undations start at:"),
    _RANKS | {"dealt": DEALT},
)
def _base(rank: int) -> Words:
    detail = "" if rank == ACE else translate("Rules", "An ace follows a king there.")
    if rank == DEALT:
        rule = translate("Rules", "The deal says which rank starts the foundations.")
        return Words(rule, detail, translate("Rules", "A rank that is dealt"))
    first, last = rank_name(rank), rank_name((rank - 2) % KING + 1)
    rule = translate("Rules", "Foundations build up from {first} to {last}.")
    return Words(rule.format(first=first, last=last), detail, first.capitalize())


@_option(
    "bases_out",
    Topic.DEAL,
    QT_TRANSLATE_NOOP("Rules", "T&he foundations are started at the deal"),
    _SWITCH,
)
def _bases_out(is_on: bool) -> Words:
    return Words(translate("Rules", "The foundations are started for you.") if is_on else "")


@_option(
    "foundation_building",
    Topic.AIM,
    QT_TRANSLATE_NOOP("Rules", "Fou&ndations build on:"),
    _members(Building.SAME_SUIT, Building.OTHER_COLOUR),
)
def _foundation_building(building: Building) -> Words:
    name = _building.words(building).name
    if building is Building.SAME_SUIT:
        return Words(translate("Rules", "A foundation keeps to one suit."), name=name)
    return Words(translate("Rules", "Foundations alternate in colour."), name=name)


@_option(
    "take_back",
    Topic.FOUNDATIONS,
    QT_TRANSLATE_NOOP("Rules", "Cards ma&y come back from a foundation"),
    _SWITCH,
)
def _take_back(is_on: bool) -> Words:
    if not is_on:
        return Words(translate("Rules", "A card on a foundation stays there."))
    return Words(
        translate("Rules", "Cards can come back from a foundation."),
        translate(
            "Rules", "Such a card stays down until you move it, or another has been on it and left."
        ),
    )


@_option("layout", Topic.DEAL, QT_TRANSLATE_NOOP("Rules", "Dealt &in:"), _members(*Layout))
def _layout(layout: Layout) -> Words:
    """The words of `depth` tell of the layout too."""
    is_steps = layout is Layout.STEPS
    return Words(
        "", name=translate("Rules", "Steps") if is_steps else translate("Rules", "Even rows")
    )


@_option(
    "draw", Topic.STOCK, QT_TRANSLATE_NOOP("Rules", "&Cards in a draw:"), _counts(1, MOST_DRAWN)
)
def _draw(count: int) -> Words:
    rule = translate("Rules", "A draw turns %n card(s).", "", count)
    if count == 1:
        return Words(rule)
    return Words(rule, translate("Rules", "You see them all, and can play the last one turned."))


def words_for_steps(option: str, value: Any) -> Words | None:
    """Give an option's words where a deal in steps makes its usual ones untrue."""
    if option == "depth":
        return Words(
            translate(
                "Rules",
                "The first column gets %n card(s), and each next column one more.",
                "",
                value,
            )
        )
    if option == "face_down" and value > 0:
        rule = translate(
            "Rules", "A column has up to %n card(s) face down, but never its last.", "", value
        )
        return _face_down.words(value)._replace(rule=rule)
    return None


def words_without_stock(option: str, value: Any) -> Words | None:
    """Give an option's words where the lack of a stock makes its usual ones untrue."""
    if OPTIONS[option].topic is Topic.STOCK:
        return Words("")
    if value is Spaces.WASTE:
        return Words(translate("Rules", "An empty column stays empty."))
    return _spaces.words(Spaces.ANY) if value is Spaces.AUTOMATIC else None
