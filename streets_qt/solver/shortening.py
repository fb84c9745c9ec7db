"""From the line that a search stumbled on to one that a person would play."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.editor import Editor, Script
from streets_qt.solver.searches import run_search, win_search
from streets_qt.solver.weights import load_weights

_STEPS_A_SLICE: Final = 32 if IS_COMPILED else 1
_SPARE_STEPS: Final = 512

_MOST_SECONDS: Final = 0.2
_SECOND_LOOKS: Final = ((0, 80, 16_000), (0.25, 120, 12_000), (0.5, 200, 8_000))
"""The share of the line that is kept, what each single move costs, and the search's capacity."""


class _Line(NamedTuple):
    effort: int
    moves: list[int]


def new_script(position: Position, length: int, *, blind: bool = False) -> Script:
    """A script with room for a line of that many moves."""
    board = packing.new_board(position, blind=blind)
    rules = packing.new_move_list(board, position.variant)
    return Script(rules, packing.card_codes(position), length + _SPARE_STEPS)


def shorten(
    position: Position, moves: Sequence[int], stop: Callable[[], bool], *, blind: bool = False
) -> Sequence[int]:
    """A line to the same end, edited until no edit helps, or until told to stop."""
    return _edited(position, moves, stop, blind=blind).moves


def shorten_win(position: Position, moves: Sequence[int], meter: Meter) -> Sequence[int]:
    """Edit a win, then spend a little of what budget is left on searching for a shorter one."""
    weights = load_weights(position.variant, blind=False)
    best = _edited(position, moves, lambda: meter.is_cancelled)
    meter.hurry(_MOST_SECONDS)
    for share_kept, effort_weight, capacity in _SECOND_LOOKS:
        if not meter.allowance(1):
            break
        kept = best.moves[: int(share_kept * len(best.moves))]
        search = win_search(position, weights, capacity)
        search.frontier.effort_weight = effort_weight
        search.board.follow(kept)
        lifts = run_search(search, meter)
        if search.is_won:
            other = [*kept, *lifts, *search.winning_line()]
            best = min(best, _edited(position, other, lambda: meter.is_cancelled))
    return best.moves


def polish(editor: Editor, stop: Callable[[], bool]) -> None:
    effort = None
    while editor.effort != effort:
        effort = editor.effort
        for first in range(0, editor.count, _STEPS_A_SLICE):
            if stop():
                return
            editor.edit(first, first + _STEPS_A_SLICE)


def _edited(
    position: Position, moves: Sequence[int], stop: Callable[[], bool], *, blind: bool = False
) -> _Line:
    script = new_script(position, len(moves), blind=blind)
    editor = Editor(script)
    steps = script.transcribe(moves)
    script.end_here()
    if not editor.adopt(steps):
        return _Line(editor.effort, list(moves))
    polish(editor, stop)
    return _Line(editor.effort, editor.moves())
