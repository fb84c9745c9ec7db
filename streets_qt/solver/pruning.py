"""What a search may leave out and still prove a loss: why no win is lost, and under which rules.

Each function names the options that its argument covers, so it stands aside for any that is added
later. Safe lifts are argued in `engine.lifts`, and the prover's formula in `prover.relaxed_game`.
"""

from streets_qt.engine.options import UNLIMITED, Spaces
from streets_qt.engine.variants import Variant


def lists_every_way(variant: Variant) -> bool:
    """Whether a search that runs out of the board's moves has proven a loss.

    It tries one empty column for all, and never moves a whole column to one. No rule that is named
    here tells one column from another, so positions that differ only in the order of their columns
    are won or lost together. The board's key relies on that too.
    """
    rules = ("decks", "building", "wrap", "runs", "base", "foundation_building", "take_back")
    return variant.uses_only(*rules, "spaces", "passes", "draw")


def draws_can_be_skipped(variant: Variant) -> bool:
    """Whether, in a stock that goes round for ever, a draw may go on to a card that has a place.

    Every card comes round again, and the columns play alike whichever card tops the waste. So a
    player who would stop at a card and make a place for it can make the place first. That fails
    for an automatic space, which takes whichever card is on top at that moment.
    """
    rules = ("decks", "building", "wrap", "runs", "base", "foundation_building", "take_back")
    is_covered = variant.uses_only(*rules, "spaces", "passes")
    return is_covered and variant.passes == UNLIMITED and variant.spaces is not Spaces.AUTOMATIC


def take_backs_can_wait(variant: Variant) -> bool:
    """Whether a proof may leave out each take-back that no card could use at once.

    Until something lands on a card that has come back, it only covers its host or fills a column,
    and blocks no draw and no lift. So its take-back can wait until a card or a whole run lands on
    it, or on one that it let down from its foundation. One that frees a spot for its twin does no
    more than moving the twin would. All this needs foundations that are built by suit, and empty
    columns that may stay empty. Where draws are skipped, a host must be down before its card shows.
    """
    is_covered = variant.uses_only("decks", "building", "runs", "passes", "take_back")
    return is_covered and not draws_can_be_skipped(variant)


def dead_ends_are_lost(variant: Variant) -> bool:
    """Whether a position is lost if `core.dead_end` counts too few columns for its waste.

    The count asks where cards lie and not how they got there, so whole runs and the rule for spaces
    change nothing, and a face-down card is like any other. It waits for the last pass, and with
    take-backs it counts the cards at home as hosts. It needs foundations that are built by suit
    from the ace, and kings that lie on nothing.
    """
    return variant.uses_only("decks", "building", "runs", "spaces", "passes", "take_back")
