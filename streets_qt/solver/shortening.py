"""From the line that a search stumbled on to one that a person would play."""

from collections.abc import Callable, Sequence
from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.editor import Editor
from streets_qt.solver.core.script import Script

_STEPS_A_SLICE: Final = 32 if IS_COMPILED else 1


def new_script(position: Position, length: int, *, blind: bool = False) -> Script:
    """A script with room for a line of that many moves."""
    board = packing.new_board(position, blind=blind)
    script = Script(packing.new_move_list(board, position.variant), length + 512)
    script.name_cards(packing.card_codes(position))
    return script


def shorten(
    position: Position, moves: Sequence[int], stop: Callable[[], bool], *, blind: bool = False
) -> Sequence[int]:
    """A line to the same end, edited until no edit helps, or until told to stop."""
    script = new_script(position, len(moves), blind=blind)
    editor = Editor(script)
    steps = script.transcribe(moves)
    script.end_here()
    if not editor.adopt(steps):
        return moves
    polish(editor, stop)
    return editor.moves()


def polish(editor: Editor, stop: Callable[[], bool]) -> None:
    effort = None
    while editor.effort != effort:
        effort = editor.effort
        for first in range(0, editor.count, _STEPS_A_SLICE):
            if stop():
                return
            editor.edit(first, first + _STEPS_A_SLICE)
