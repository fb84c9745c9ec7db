"""Choosing a hint and putting it into words, and saying why a position is lost."""

from dataclasses import dataclass
from enum import Enum, auto

from streets_qt.coach.next_turn import Hint, next_hint
from streets_qt.engine import words
from streets_qt.engine.actions import first_action
from streets_qt.engine.cards import Card
from streets_qt.engine.draws import goes_round
from streets_qt.engine.game import Game
from streets_qt.engine.moves import WASTE, Line, Move
from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.position import Position
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, Cancel, Verdict, fair_plan, solve
from streets_qt.translation import translate


class Basis(Enum):
    """What a hint comes from: a winning line, or else a fair plan for one of four reasons."""

    WINNING_LINE = auto()
    ASKED_FAIR = auto()
    NO_WIN_FOUND = auto()
    PROVEN_LOST = auto()
    CARDS_UNKNOWN = auto()

    @staticmethod
    def of(position: Position, verdict: Verdict | None) -> "Basis":
        """Chooses by what is known of a win. With no verdict, a fair hint was asked for."""
        if verdict is None:
            return Basis.ASKED_FAIR
        if position.unknown:
            return Basis.CARDS_UNKNOWN
        return next(basis for basis in Basis if basis.verdict is verdict)

    @property
    def verdict(self) -> Verdict | None:
        """What the search for a win found, or None if there was no search."""
        return {
            Basis.WINNING_LINE: Verdict.WINNABLE,
            Basis.NO_WIN_FOUND: Verdict.UNKNOWN,
            Basis.PROVEN_LOST: Verdict.LOST,
        }.get(self)


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer to a request for a hint in `position`. `hint` is None if no move helps."""

    position: Position
    basis: Basis
    hint: Hint | None

    def __str__(self) -> str:
        if self.hint is None:
            return self.reason
        return " ".join((self.in_brief, *self.hint.reason.sentences[1:]))

    @property
    def in_brief(self) -> str:
        """The advice with only the first sentence of its reason, for where there is little room."""
        if self.hint is None:
            return self.reason
        move = move_sentence(self.position, self.hint)
        return " ".join((f"{self.heading}: {move}", *self.hint.reason.sentences[:1]))

    @property
    def reason(self) -> str:
        """Why the move is made, or why there is none. An obvious move stands for itself."""
        if self.hint:
            return str(self.hint.reason) or move_sentence(self.position, self.hint)
        if self.position.is_won:
            return translate("Hints", "The game is won.")
        if self.basis is Basis.PROVEN_LOST:
            return translate("Hints", "This position is lost, and no move helps.")
        if self.basis is Basis.NO_WIN_FOUND:
            return translate("Hints", "No win was found, nor any move that helps.")
        if goes_round(self.position):
            return translate("Hints", "No move that helps was found, with any card of the stock.")
        return translate("Hints", "No move that helps was found.")

    @property
    def is_one_action(self) -> bool:
        """Whether the hint is the whole of its plan."""
        plan = self.hint.plan if self.hint else ()
        return bool(plan) and first_action(self.position, plan)[1] == len(plan)

    @property
    def heading(self) -> str:
        """What kind of hint it is."""
        if self.basis is not Basis.WINNING_LINE:
            return {
                Basis.ASKED_FAIR: translate("Hints", "Fair hint"),
                Basis.NO_WIN_FOUND: translate("Hints", "No win was found. Fair hint"),
                Basis.PROVEN_LOST: translate("Hints", "This position is lost. Fair hint"),
                Basis.CARDS_UNKNOWN: translate("Hints", "Some cards are unknown. Fair hint"),
            }[self.basis]
        if any(self.position.face_down):
            return translate("Hints", "Winning hint (sees the hidden cards)")
        if unseen_cards(self.position):
            return translate("Hints", "Winning hint (sees the stock)")
        return translate("Hints", "Winning hint")


def advise(position: Position, budget: Budget | None, cancel: Cancel | None = None) -> Advice:
    """Hints from a win that is found within the budget, and otherwise from the fair plan.

    With no budget it never looks at a hidden card. Every lift is left to the player.
    """
    verdict, win = Verdict.UNKNOWN if budget else None, tuple[Move, ...]()
    if budget and not position.unknown:
        analysis = solve(position, budget, cancel=cancel)
        verdict, win = analysis.verdict, analysis.moves
    line = win or fair_plan(Observation(position), cancel=cancel)
    return advice_along(Game(position), Basis.of(position, verdict), line, AutoLift.OFF)


def advice_along(game: Game, basis: Basis, line: Line, setting: AutoLift) -> Advice:
    """Hints the first turn of the line that the basis calls for. An empty line gives no hint."""
    hint = next_hint(game.position, game.held, line, setting) if line else None
    return Advice(game.position, basis, hint)


def move_sentence(position: Position, hint: Hint) -> str:
    """Words the action, and the cards to keep down."""
    action = words.action(position, hint.action)
    if card := hint.draws_to:
        action = words.draws_to(card)
    if not hint.hold:
        return f"{action}."
    if hint.hold == set(hint.cards) and len(hint.cards) == 1:
        return translate("Hints", "{action}, and keep it down.").format(action=action)
    *held, last = (_held_name(card, hint) for card in sorted(hint.hold))
    if held:
        text = translate("Hints", "{action}, and keep the {cards} and {last} down.")
    else:
        text = translate("Hints", "{action}, and keep the {last} down.")
    return text.format(action=action, cards=", ".join(held), last=last)


def _held_name(card: Card, hint: Hint) -> str:
    is_twin = any(map(card.is_twin_of, hint.cards))
    return (translate("Hints", "other {card}") if is_twin else "{card}").format(
        card=words.card(card)
    )


def why_lost(position: Position, stuck: Card | None) -> str:
    """Says why a position is lost, given any card that is proven never to move."""
    if stuck is None:
        return translate("Hints", "No simple cause was found.")
    pile, _ = position.locate(stuck)
    in_waste = translate("Hints", "{card} in the waste")
    place = in_waste if pile == WASTE else translate("Hints", "{card} in column {column}")
    text = translate("Hints", "However you play, you run out of room before the {card} can move.")
    return text.format(card=place.format(card=words.card(stuck), column=pile.slot + 1))
