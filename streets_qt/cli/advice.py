"""A hint in English, for the command line."""

from dataclasses import dataclass
from typing import Final

from streets_qt.cli.output import wrap_line
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.solver import Budget, Verdict, fair_plan, solve
from streets_qt.solver.hints import Why, explain, first_action, until_unseen

_REASONS: Final = {
    Why.DRAWS: "Turns up the next card",
    Why.TURNS_WASTE: "Starts the second pass",
    Why.SENDS_HOME: "Sends a card home",
    Why.EMPTIES_COLUMN: "Empties {pile}",
    Why.TURNS_UP: "Turns up a card in {pile}",
    Why.UNCOVERS: "Uncovers the {card}",
    Why.PLACE_FOR_WASTE: "Makes a place for the {card} in the waste",
    Why.PLACE_FOR: "Makes a place for the {card}",
    Why.CLEARS_WASTE: "Takes a card off the waste",
    Why.BUILDS_RUN: "Builds on the {card}",
    Why.USES_EMPTY_COLUMN: "Uses an empty column",
}
_LOST: Final = "This position cannot be won."
_BASIS: Final = {
    Verdict.WINNABLE: "This follows a winning line, found with every card known.",
    Verdict.LOST: f"{_LOST} This is the fair hint.",
    Verdict.UNKNOWN: "No win was found in time. This is the fair hint.",
    None: "This is a fair hint: it sees only what you see.",
}


@dataclass(frozen=True, slots=True)
class Advice:
    """`verdict` is None when no search looked at the hidden cards."""

    position: Position
    line: tuple[Move, ...]
    verdict: Verdict | None

    @property
    def plan(self) -> tuple[Move, ...]:
        return until_unseen(self.position, self.line)

    @property
    def reason(self) -> str:
        if not self.line:
            return "The game is won" if self.position.is_won else "No move that helps was found"
        why = explain(self.position, self.line)
        card, pile = why.card and why.card.face.label, why.pile and _pile(why.pile)
        return _REASONS[why.code].format(card=card, pile=pile)

    def __str__(self) -> str:
        if not self.line:
            return f"{self.reason}." + (f" {_LOST}" if self.verdict is Verdict.LOST else "")
        plan = wrap_line(self.plan, "Plan: ")
        return f"{self._action()}. {self.reason}.\n{plan}\n{_BASIS[self.verdict]}"

    def _action(self) -> str:
        action, _ = first_action(self.position, self.line)
        if action == DRAW:
            return "Draw" if self.position.stock else "Turn the waste over"
        card = self.position.moved_cards(action)[0].face.label
        cards = (
            f"the run of {action.count} headed by the {card}" if action.count > 1 else f"the {card}"
        )
        return f"Move {cards} from {_pile(action.source)} to {_pile(action.target)}"


def advise(position: Position, budget: Budget | None) -> Advice:
    """A winning line if there is a budget to look for one, and otherwise the fair plan."""
    analysis = solve(position, budget) if budget and not position.unknown else None
    line = analysis.moves if analysis and analysis.moves else fair_plan(Observation(position))
    return Advice(position, line, analysis.verdict if analysis else None)


def _pile(pile: Pile) -> str:
    return {WASTE: "the waste", HOME: "a foundation"}.get(pile, f"column {pile.slot + 1}")
