"""Editing a line: shortening it to one that a person would play, and rejoining it."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from streets_qt.engine.actions import actions
from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.core.line_editor import Editor, Script
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.searches import run_search, win_search
from streets_qt.solver.weights import load_weights

_STEPS_A_SLICE: Final = 32 if IS_COMPILED else 1
_SPARE_STEPS: Final = 4096

_MOST_SECONDS: Final = 0.2
_SECOND_LOOKS: Final = ((0, 80, 16_000), (0.25, 120, 12_000), (0.5, 200, 8_000))
"""The share of the line that is kept, what each single move costs, and the search's capacity."""


class _Line(NamedTuple):
    effort: int
    moves: list[int]


def _new_script(position: Position, length: int, *, blind: bool = False) -> Script:
    """A script with room for a line of that many moves."""
    move_list = MoveList(packing.new_board(position, blind=blind))
    return Script(move_list, packing.card_codes(position), length + _SPARE_STEPS)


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
        search.frontier.moves.counts_draws = True
        search.board.closed = codes.ALL_CLOSED  # A card that waits costs another round.
        search.board.follow(kept)
        lifts = run_search(search, meter)
        if search.is_won:
            other = [*kept, *lifts, *search.winning_line()]
            best = min(best, _edited(position, other, lambda: meter.is_cancelled))
    return best.moves


def _polish(editor: Editor, stop: Callable[[], bool]) -> None:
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
    script = _new_script(position, len(moves), blind=blind)
    editor = Editor(script)
    steps = script.transcribe(moves)
    script.end_here()
    if not editor.adopt(steps):
        return _Line(editor.effort, list(moves))
    _polish(editor, stop)
    return _Line(editor.effort, editor.moves())


def rejoin(
    position: Position,
    old_position: Position,
    old_line: Sequence[Move],
    cancel: Cancel | None = None,
) -> tuple[Move, ...] | None:
    """A replayed win from `position` that follows the old line, at once or after one move."""
    if position.unknown or (position.variant, position.base) != (
        old_position.variant,
        old_position.base,
    ):
        return None
    old_moves = [packing.pack_action(*each) for each in actions(old_position, old_line)]
    old_steps = _new_script(old_position, len(old_moves)).transcribe(old_moves)
    editor = Editor(_new_script(position, len(old_moves)))
    stop = (cancel or Cancel()).is_set
    first_moves = MoveList(packing.new_board(position)).moves()
    for first in ([], *([move] for move in first_moves)):
        if stop():
            break
        if editor.adopt(_new_script(position, 1).transcribe(first) + old_steps):
            _polish(editor, stop)
            return packing.unpack_win(position, editor.moves())
    return None
