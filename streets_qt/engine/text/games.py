"""Game text: the position text of a game's opening, and then its moves."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from streets_qt.engine.actions import first_action
from streets_qt.engine.game import Game, Turn, TurnInProgress
from streets_qt.engine.lifts import lifts_safely
from streets_qt.engine.moves import Move
from streets_qt.engine.observation import name_card, turned_unknown_card
from streets_qt.engine.position import Position
from streets_qt.engine.text.positions import read_opening_and_line, write_position

_LINE_WIDTH: Final = 79


def write_game(game: Game) -> str | None:
    """Write a game as far as its cursor.

    The result is None if a card was named during the game and another is still unknown. The text
    cannot say that, since a stock is either listed or unknown.
    """
    game = game.without_redo()
    try:
        opening = _with_named_cards(game)
    except ValueError:
        return None
    if opening.unknown and opening != game.opening:
        return None
    line = [move for turn in game.turns for move in turn.moves]
    return write_position(opening) + wrap_line(line, "moves: ") + "\n"


def wrap_line(moves: Iterable[Move], lead: str = "") -> str:
    return textwrap.fill(lead + " ".join(map(str, moves)), _LINE_WIDTH, break_on_hyphens=False)


def read_game(text: str | bytes) -> Game:
    """Read game text, or a position as a game with no moves. Raises PositionError."""
    return game_of(*read_opening_and_line(text))


def game_of(opening: Position, line: Sequence[Move], *, after_deal: bool = False) -> Game:
    """Group a legal line into turns. A carried run is one action, and safe lifts go with it.

    Lifts that come first are the lifts at the deal, unless the line starts `after_deal`.
    """
    turns: list[Turn] = []
    position, made = opening, 0
    while made < len(line):
        turn, action, own = TurnInProgress(position, frozenset(), ()), None, 0
        if turns or after_deal or not _comes_by_itself(position, line[0]):
            action, own = first_action(position, line[made:])
        end = made + own
        while made < end or (made < len(line) and _comes_by_itself(turn.position, line[made])):
            turn.make(line[made])
            made += 1
        turns.append(replace(turn.finish(action, own), held=frozenset()))
        position = turn.position
    return Game(opening, tuple(turns), len(turns))


def _comes_by_itself(position: Position, move: Move) -> bool:
    return position.forced_move is not None or lifts_safely(position, move)


def _with_named_cards(game: Game) -> Position:
    """The opening, with each card that was named later in its place."""
    opening = game.opening
    for turn in game.turns:
        before, names = turn.before, iter(turn.named)
        for step in turn.steps() if turn.named else ():
            if stand_in := turned_unknown_card(before.after(step.move)):
                opening = name_card(opening, stand_in, next(names))
            before = step.after
    return opening
