"""Why a move is refused, and how that is said."""

from dataclasses import dataclass
from enum import Enum

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import Move
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.variants import Variant
from streets_qt.translation import QT_TRANSLATE_NOOP, translate


class Refused(Enum):
    """Each value is the wording. An option's name in braces stands for the variant's rule on it."""

    NO_SUCH_MOVE = QT_TRANSLATE_NOOP("Words", "Cards cannot go there.")
    NO_PLACE = QT_TRANSLATE_NOOP("Words", "There is no place for the {card}.")
    NO_CARD = QT_TRANSLATE_NOOP("Words", "There is no card there.")
    STOCK_EMPTY = QT_TRANSLATE_NOOP("Words", "The stock is empty, and no pass is left.")
    NOTHING_TO_DRAW = QT_TRANSLATE_NOOP("Words", "There is no card to draw.")
    COVERED = QT_TRANSLATE_NOOP(
        "Words", "The {card} is covered: only the top card of that pile can move."
    )
    FACE_DOWN = QT_TRANSLATE_NOOP("Words", "A face-down card cannot move.")
    NOT_A_RUN = QT_TRANSLATE_NOOP(
        "Words", "The {card} cannot move: it and the cards on it are not a run."
    )
    ONE_AT_A_TIME = QT_TRANSLATE_NOOP("Words", "Only one card at a time can go there.")
    NOT_NEXT_HOME = QT_TRANSLATE_NOOP("Words", "No foundation is ready for the {card}.")
    DOES_NOT_BUILD = QT_TRANSLATE_NOOP("Words", "The {card} cannot go on the {onto}. {building}")
    RUN_DOES_NOT_MOVE = "{runs}"
    DOES_NOT_FILL = "{spaces}"
    NO_TAKE_BACK = "{take_back}"
    RUN_TOO_LONG = ""  # Its wording depends on the empty columns.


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
        card, onto = (each and each.face.label for each in (self.card, self.onto))
        rules = {option: variant.words(option).rule for option in OPTIONS}
        return translate("Words", self.code.value).format(card=card, onto=onto, **rules)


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
