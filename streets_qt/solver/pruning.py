"""What a search may leave out and still prove a loss: why no win is lost, and under which rules.

Each function names the options that its argument covers, so it stands aside for any that is added
later. Safe lifts are argued in `engine.lifts`, and the prover's formula in `prover.relaxed_game`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from streets_qt.engine.options import UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant

_CLOSED_DRAWS: Final = (0, 2, 3, 4)


def lists_every_way(variant: Variant) -> bool:
    """Whether a search that runs out of the board's moves has proven a loss.

    It tries one empty column for all, and never moves a whole column to one. No rule that is named
    here tells one column from another, so positions that differ only in the order of their columns
    are won or lost together. The board's key relies on that too.
    """
    rules = ("decks", "building", "wrap", "runs", "base", "foundation_building", "take_back")
    return variant.uses_only(*rules, "spaces", "passes", "draw")


def draws_can_be_skipped(variant: Variant) -> bool:
    """Whether draws need be made only to play the card that they bring up, all as one move.

    The columns play alike whichever card tops the waste, so each draw can wait until just before
    the next card leaves the waste. The cards within reach are listed afresh in each position, as
    each one that is taken regroups the later draws. Each is taken at its first showing, since the
    same position with more passes left is no worse. All that fails for an automatic space, which
    takes whichever card is on top at that moment.
    """
    rules = ("decks", "building", "wrap", "runs", "base", "foundation_building", "take_back")
    is_covered = variant.uses_only(*rules, "spaces", "passes", "draw")
    return is_covered and variant.spaces is not Spaces.AUTOMATIC


def take_backs_can_wait(variant: Variant) -> bool:
    """Whether a proof may leave out each take-back that no card could use at once.

    Until something lands on a card that has come back, it only covers its host or fills a column,
    and blocks no draw and no lift. So its take-back can wait until a card or a whole run lands on
    it, or on one that it let down from its foundation. One that frees a spot for its twin does no
    more than moving the twin would. All this needs foundations that are built by suit, and empty
    columns that may stay empty. Where draws are skipped, any card within reach may be the one.
    """
    rules = ("decks", "building", "runs", "spaces", "passes", "take_back", "draw")
    return variant.uses_only(*rules) and variant.spaces is not Spaces.AUTOMATIC


def stock_can_wait(variant: Variant) -> bool:
    """Whether a card of the stock or the waste need be played only once it has a use.

    Drawn one at a time and for ever, each is always within reach and in nobody's way. So it can
    stay until something lands on it, as a take-back can, and go home only when it is safe or leads
    up to a card in a column. So the move after it is always that use. Once the columns are empty,
    the lowest card is safe.
    """
    return variant.passes == UNLIMITED and variant.draw == 1 and take_backs_can_wait(variant)


def shuffles_can_wait(variant: Variant) -> bool:
    """Whether a run need be split only to lift the card that this uncovers, as Blake and Gent show.

    If all runs move whole, and cards that share one host share all, a part of a run can always go
    back where it came from. A card that could take its place could as well take the one that it
    went to. So it matters only how many hosts of each kind are free, and not which run lies on
    which: positions that differ only in that are one, and one host is tried for all. A run that
    could go back to an empty column leaves it at once. With `wrap`, a run could be its own host,
    and a space that takes only the waste card is a place that no part of a run can go to.
    """
    rules = ("decks", "building", "runs", "spaces", "passes", "take_back", "draw")
    shares_hosts = variant.building is not Building.OTHER_SUIT
    moves_freely = variant.runs is Runs.ALL and variant.spaces in (Spaces.ANY, Spaces.KINGS)
    return variant.uses_only(*rules) and shares_hosts and moves_freely


def dead_ends_are_lost(variant: Variant) -> bool:
    """Whether a position is lost if `core.dead_end` counts too few columns for its waste.

    The count asks where cards lie and not how they got there, so whole runs and the rule for spaces
    change nothing, and a face-down card is like any other. It waits for the last pass, and with
    take-backs it counts the cards at home as hosts. It needs foundations that are built by suit
    from the ace, and kings that lie on nothing.
    """
    return variant.uses_only("decks", "building", "runs", "spaces", "passes", "take_back")


def deadlocks_are_lost(variant: Variant) -> bool:
    """Whether a position is lost if `core.deadlock` finds no order in which to clear its columns.

    It asks only where cards could lie, and takes the stock as open, so the rules for runs, passes
    and draws change nothing. It lets a space take whatever the waste could put there. It needs
    foundations that are built by suit from the ace, and kings that lie on nothing.
    """
    return variant.uses_only("decks", "building", "runs", "spaces", "passes", "take_back", "draw")


def easier_games(position: Position) -> Iterator[tuple[Position, int]]:
    """Ever less easy games, each with how many cards of its talon are closed.

    Their stock goes round for ever, and all but its first cards are always within reach. Which of
    the first can be reached depends on no later card, if the last of them always can. So each real
    win is a win there too, and a loss there is a loss. That is often proven far sooner, since the
    open cards can wait.
    """
    variant, talon = position.variant, len(position.stock) + len(position.waste)
    opened = replace(variant, passes=UNLIMITED, draw=1)
    if opened != variant and stock_can_wait(opened):
        endless = replace(position, variant=replace(variant, passes=UNLIMITED))
        for draws in _CLOSED_DRAWS if variant.draw > 1 else (0,):
            if draws * variant.draw < talon:
                yield endless, draws * variant.draw
