"""What draws do in a stock that comes round again."""

from collections.abc import Sequence
from itertools import accumulate

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, WASTE, Line, Move
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.options import UNLIMITED, Spaces
from streets_qt.engine.position import Position


def goes_round(position: Position) -> bool:
    """Tells whether the stock has been seen, and can be gone through for ever."""
    return position.can_draw and not position.draws_count


def is_free_draw(position: Position) -> bool:
    """Tells whether a draw can lose nothing, because further draws bring this position back.

    Where a draw turns several cards, they do so only if the next pass will stop at this card too.
    """
    variant = position.variant
    comes_back = not position.stock or len(position.waste) % variant.draw == 0
    is_endless = variant.passes == UNLIMITED and position.can_draw
    return is_endless and comes_back and not position.forced_move


def leading_draws(line: Sequence[Move]) -> int:
    return next((count for count, move in enumerate(line) if move != DRAW), len(line))


def drawn_to(position: Position, line: Sequence[Move]) -> Card | None:
    """Gives the card that a line begins by drawing to, and then plays.

    There is none if a draw shows a new card, or if a card of that face is on top any sooner.
    """
    draws = leading_draws(line)
    if not 0 < draws < len(line) or line[draws].source != WASTE:
        return None
    *passed, reached = accumulate(line[:draws], Position.after, initial=position)
    card = reached.waste[-1]
    is_early = any(each.waste and each.waste[-1].face == card.face for each in passed)
    return None if is_early or shows_a_card(position, reached) else card


def drawn_to_by_several(position: Position, line: Sequence[Move]) -> Card | None:
    """Gives that card only if it takes more than one draw, so that the draws are told as one."""
    return drawn_to(position, line) if leading_draws(line) > 1 else None


def draws_to_the_start(seen: Position) -> Line:
    """Gives the free draws that put a stock which has been seen back at its start, if any do.

    An automatic space takes whichever card is on top, so with those the stock stays as it is.
    """
    draws: Line = ()
    if seen.variant.spaces is Spaces.AUTOMATIC:
        return draws
    while seen.waste and is_free_draw(seen) and seen.unknown.isdisjoint(seen.stock):
        seen, draws = seen.after(DRAW), (*draws, DRAW)
    return draws


def with_fewest_draws(position: Position, line: Line) -> Line:
    """Rewrites how a line gets to its first card from the waste, in a stock that goes round.

    The draws wait until that card is wanted, and do not pass it. With no such card they are left
    out. It is not for rules with automatic spaces.
    """
    first = next((at for at, move in enumerate(line) if move.source == WASTE), len(line))
    start = tuple(move for move in line[:first] if move != DRAW)
    wanted, position = position.after_line(line[:first]).waste, position.after_line(start)
    while line[first:] and position.waste != wanted:
        position, start = position.after(DRAW), (*start, DRAW)
    return start + line[first:]
