"""Getting back onto a winning line after a move that left it."""

from collections.abc import Sequence

from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel
from streets_qt.solver.core.editor import Editor
from streets_qt.solver.hints import actions
from streets_qt.solver.shortening import new_script, polish


def rejoin(
    position: Position,
    old_position: Position,
    old_line: Sequence[Move],
    cancel: Cancel | None = None,
) -> tuple[Move, ...] | None:
    """A replayed win from `position` that follows the old line, at once or after one move."""
    if position.unknown or position.variant != old_position.variant:
        return None
    old_moves = [packing.pack_action(*each) for each in actions(old_position, old_line)]
    old_steps = new_script(old_position, len(old_moves)).transcribe(old_moves)
    editor = Editor(new_script(position, len(old_moves)))
    stop = (cancel or Cancel()).is_set
    first_moves = packing.new_move_list(packing.new_board(position), position.variant).moves()
    for first in ([], *([move] for move in first_moves)):
        if stop():
            break
        if editor.adopt(new_script(position, 1).transcribe(first) + old_steps):
            polish(editor, stop)
            return packing.unpack_win(position, editor.moves())
    return None
