"""Why a move is refused, and how that is said."""

from dataclasses import dataclass
from enum import Enum, auto

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import Move
from streets_qt.engine.variants import Building, Variant
from streets_qt.translation import translate


class Refused(Enum):
    NO_SUCH_MOVE = auto()
    NO_CARD = auto()
    STOCK_EMPTY = auto()
    COVERED = auto()
    FACE_DOWN = auto()
    NOT_A_RUN = auto()
    ONE_AT_A_TIME = auto()
    NOT_ONE_SUIT = auto()
    RUN_TOO_LONG = auto()
    DOES_NOT_BUILD = auto()
    NOT_NEXT_HOME = auto()
    NO_TAKE_BACK = auto()
    SPACE_FIRST = auto()
    SPACE_TAKES_KINGS = auto()
    SPACE_TAKES_WASTE = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    """A code with its arguments: `onto` for DOES_NOT_BUILD, and the rest for RUN_TOO_LONG."""

    code: Refused
    card: Card | None = None
    onto: Card | None = None
    empty_columns: int = 0
    capacity: int = 0
    is_into_space: bool = False

    def sentence(self, variant: Variant) -> str:
        if self.code is Refused.RUN_TOO_LONG:
            return _run_too_long(self)
        if self.code is Refused.DOES_NOT_BUILD:
            text = _does_not_build(variant.building)
        elif self.code is Refused.NO_SUCH_MOVE and self.card:
            text = translate("Words", "There is no place for the {card}.")
        else:
            text = _plain_refusal(self.code)
        card, onto = (each and each.face.label for each in (self.card, self.onto))
        return text.format(card=card, onto=onto, variant=variant.title)


class IllegalMoveError(ValueError):
    """The rules of `variant` forbid a move."""

    def __init__(self, move: Move, refusal: Refusal, variant: Variant) -> None:
        super().__init__(move, refusal, variant)
        self.move = move
        self.refusal = refusal
        self._variant = variant

    def __str__(self) -> str:
        why = self.refusal.sentence(self._variant).removesuffix(".")
        return f"{self.move}: {why[0].lower()}{why[1:]}"


def _run_too_long(why: Refusal) -> str:
    if why.is_into_space:
        text = translate(
            "Words",
            "That run is too long: without this space, only {cards} cards can be carried.",
        )
        if why.empty_columns == 0:
            text = translate(
                "Words", "A run needs a second empty column to be carried into this one."
            )
        return text.format(cards=why.capacity)
    if why.empty_columns == 0:
        return translate(
            "Words", "With no empty column to carry it through, a run moves one card at a time."
        )
    if why.empty_columns == 1:
        return translate("Words", "That run is too long: one empty column carries two cards.")
    text = translate("Words", "That run is too long: {columns} empty columns carry {cards} cards.")
    return text.format(columns=why.empty_columns, cards=why.capacity)


def _does_not_build(building: Building) -> str:
    return {
        Building.SAME_SUIT: translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in the same suit."
        ),
        Building.OTHER_COLOUR: translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in alternate colours."
        ),
        Building.OTHER_SUIT: translate(
            "Words", "The {card} cannot go on the {onto}: columns build down in any other suit."
        ),
        Building.ANY_SUIT: translate(
            "Words", "The {card} cannot go on the {onto}: columns build down by one rank."
        ),
    }[building]


def _plain_refusal(code: Refused) -> str:
    return {
        Refused.NO_SUCH_MOVE: translate("Words", "Cards cannot go there."),
        Refused.NO_CARD: translate("Words", "There is no card there."),
        Refused.STOCK_EMPTY: translate("Words", "The stock is empty, and no pass is left."),
        Refused.COVERED: translate(
            "Words", "The {card} is covered: only the top card of that pile can move."
        ),
        Refused.FACE_DOWN: translate("Words", "A face-down card cannot move."),
        Refused.NOT_A_RUN: translate(
            "Words", "The {card} cannot move: it and the cards on it are not a run."
        ),
        Refused.ONE_AT_A_TIME: translate("Words", "Only one card at a time can go there."),
        Refused.NOT_NEXT_HOME: translate("Words", "No foundation is ready for the {card}."),
        Refused.NO_TAKE_BACK: translate(
            "Words", "In {variant}, a card cannot come back from a foundation."
        ),
        Refused.NOT_ONE_SUIT: translate("Words", "Only a run of one suit moves whole."),
        Refused.SPACE_FIRST: translate(
            "Words", "An empty column must first be filled from the waste, or else the stock."
        ),
        Refused.SPACE_TAKES_KINGS: translate("Words", "Only a king can fill an empty column."),
        Refused.SPACE_TAKES_WASTE: translate(
            "Words", "Only the top card of the waste can fill an empty column."
        ),
    }[code]
