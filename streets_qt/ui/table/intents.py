"""What a click, a drop or a key asks for. The engine decides whether it may happen."""

from typing import Final

from streets_qt.engine.actions import action_between, actions_from, best_action, carry_refusal
from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Move, Pile, Zone, column
from streets_qt.engine.options import Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import Refusal, Refused
from streets_qt.ui.table.geometry import Box
from streets_qt.ui.table.layout import Grip, Layout

_CANNOT_LEAVE: Final = frozenset(
    {Refused.NO_CARD, Refused.COVERED, Refused.FACE_DOWN, Refused.NOT_A_RUN, Refused.NO_TAKE_BACK}
)

# In shares of the dragged card.
_GRAZE: Final = 0.15
_POINTER_BONUS: Final = 0.25
_SOURCE_HANDICAP: Final = 0.6


def action_to(position: Position, grip: Grip, target: Pile) -> Move:
    """Return the action, legal or not, that takes the gripped cards to `target`."""
    return action_between(position, grip.pile, grip.size, target)


def grip_refusal(position: Position, grip: Grip) -> Refusal | None:
    """Say why these cards cannot be picked up, wherever they might be going, or None."""
    elsewhere = column(1 if grip.pile == column(0) else 0)
    refusal = carry_refusal(position, action_to(position, grip, elsewhere))
    return refusal if refusal and refusal.code in _CANNOT_LEAVE else None


def space_rule(position: Position) -> Spaces:
    """Say what an empty column takes now. Once nothing is left to fill it by itself, any card."""
    spaces = position.variant.spaces
    has_run_out = spaces is Spaces.AUTOMATIC and not (position.stock or position.waste)
    return Spaces.ANY if has_run_out else spaces


def longest_grip(position: Position, pile: Pile) -> Grip:
    """Return a column's whole run, or the top card of any other pile."""
    return Grip(pile, max(position.run_length(pile.slot), 1) if pile.zone is Zone.COLUMN else 1)


def destinations(position: Position, grip: Grip) -> list[Pile]:
    """Return every pile that would take these cards, with each foundation that would."""
    actions = actions_from(position, grip.pile, grip.size)
    if actions and actions[0].target == HOME:
        actions += [action_to(position, grip, pile) for pile in position.foundation_piles]
    return list(dict.fromkeys(position.route(action)[1] for action in actions))


def click_intent(position: Position, grip: Grip) -> Move | Refusal:
    """A click draws from the stock, and sends any other card to its best place."""
    if grip.pile == STOCK:
        return DRAW
    if refusal := grip_refusal(position, grip):
        return refusal
    if action := best_action(position, grip.pile, grip.size):
        return action
    actions = [action_to(position, grip, pile) for pile in position.column_piles]
    too_long = _too_long_to_carry(position, actions)
    return too_long or Refusal(Refused.NO_PLACE, grip.cards(position)[0])


def home_intent(position: Position, grip: Grip) -> Move | Refusal:
    """A right-click sends a card to a foundation."""
    return grip_refusal(position, grip) or action_to(position, grip, HOME)


def keyed_intent(position: Position, grip: Grip, target: Pile, *, chosen: bool) -> Move:
    """Return the action of cards put down by key. Only an empty column leaves a choice of size.

    There a size that the player has `chosen` stands, and any other gives as many as can go.
    """
    if target.zone is Zone.COLUMN and not position.cards(target):
        sizes = [grip.size] if chosen else list(range(grip.size, 0, -1))
    else:
        sizes = list(range(1, longest_grip(position, grip.pile).size + 1))
    actions = [action_to(position, Grip(grip.pile, size), target) for size in sizes]
    legal = (action for action in actions if carry_refusal(position, action) is None)
    fitting = (action for action in actions if _too_long_to_carry(position, [action]))
    meant = grip._replace(size=1) if target.zone is Zone.FOUNDATION else grip
    return next(legal, None) or next(fitting, None) or action_to(position, meant, target)


def drop_target(layout: Layout, grip: Grip, card: Box, pointer: tuple[float, float]) -> Pile | None:
    """Return the pile that a dragged `card` is meant for, or None if it is being put back.

    A pile that would take the card need only be grazed, and beats any that would not.
    """
    position = layout.position

    def pull(box: Box) -> float:
        return card.share_over(box) + _POINTER_BONUS * box.contains(*pointer)

    origin = layout.top_box(WASTE) if grip.pile == WASTE else layout.catch_box(grip.pile)
    pulls = {pile: pull(layout.catch_box(pile)) for pile in layout.piles if pile != grip.pile}
    near = sorted((pile for pile in pulls if pulls[pile] >= _GRAZE), key=lambda pile: -pulls[pile])
    for pile in near:
        takes_it = carry_refusal(position, action_to(position, grip, pile)) is None
        if takes_it and pulls[pile] >= _SOURCE_HANDICAP * pull(origin):
            return pile
    return near[0] if near and pulls[near[0]] > pull(origin) else None


def _too_long_to_carry(position: Position, actions: list[Move]) -> Refusal | None:
    """Return the refusal of the action that lacks only empty columns, and lacks the fewest."""
    refusals = (carry_refusal(position, action) for action in actions)
    too_long = [each for each in refusals if each and each.code is Refused.RUN_TOO_LONG]
    return max(too_long, key=lambda refusal: refusal.capacity, default=None)
