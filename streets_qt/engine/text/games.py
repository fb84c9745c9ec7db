"""Game text: the position text of a game's opening, and then its moves."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from streets_qt.engine.actions import first_action
from streets_qt.engine.finish import finishing_line
from streets_qt.engine.game import Game, Turn, TurnInProgress
from streets_qt.engine.lifts import lifts_safely
from streets_qt.engine.moves import DRAW, Move, Zone
from streets_qt.engine.observation import name_card, turned_unknown_card
from streets_qt.engine.position import Position
from streets_qt.engine.text.positions import read_opening_and_line, write_position

_LINE_WIDTH: Final = 79


def write_game(game: Game) -> str | None:
    """Write a game as far as its cursor.

    Each card that the player has named stands in its place in the opening. The result is None if no
    opening fits them, which can happen only where foundations alternate in colour.
    """
    game = game.without_redo()
    try:
        opening = _with_named_cards(game)
    except ValueError:
        return None
    return write_position(opening) + wrap_line(game.moves_played, "moves: ") + "\n"


def wrap_line(moves: Iterable[Move], lead: str = "") -> str:
    return textwrap.fill(lead + " ".join(map(str, moves)), _LINE_WIDTH, break_on_hyphens=False)


def read_game(text: str | bytes) -> Game:
    """Read game text, or a position as a game with no moves. Raises PositionError."""
    return game_of(*read_opening_and_line(text))


def game_of(opening: Position, line: Sequence[Move], *, after_deal: bool = False) -> Game:
    """Group a legal line into turns. A carried run is one action, and safe lifts go with it.

    So does the finish, if the line ends as the game would have played it out by itself. Lifts
    that come first are the lifts at the deal, unless the line starts `after_deal`.
    """
    turns: list[Turn] = []
    position, made = opening, 0
    builds = (at for at, move in enumerate(line) if move.target.zone is Zone.COLUMN)
    last_build = max(builds, default=-1)
    while made < len(line):
        turn, action, own = TurnInProgress(position, frozenset(), ()), None, 0
        if turns or after_deal or not _comes_by_itself(position, line[0]):
            action, own = first_action(position, line[made:])
        end = made + own
        while made < len(line):
            if made >= max(end, last_build + 1) and _is_finish(turn.position, line[made:]):
                end = len(line)
            if made >= end and not _comes_by_itself(turn.position, line[made]):
                break
            turn.make(line[made])
            made += 1
        turns.append(replace(turn.finish(action, own), held=frozenset()))
        position = turn.position
    return Game(opening, tuple(turns), len(turns))


def _comes_by_itself(position: Position, move: Move) -> bool:
    return position.forced_move is not None or lifts_safely(position, move)


def _is_finish(position: Position, rest: Sequence[Move]) -> bool:
    is_all_lifted = position.cards_home + len(rest) - rest.count(DRAW) == len(
        position.variant.cards
    )
    return is_all_lifted and tuple(rest) == finishing_line(position)


def _with_named_cards(game: Game) -> Position:
    """Give the opening, with each card that was named later in its place."""
    opening = game.opening
    for turn in game.turns:
        before, names = turn.before, iter(turn.named)
        for step in turn.steps() if turn.named else ():
            after = before.after(step.move)
            while stand_in := turned_unknown_card(after):
                face = next(names)
                opening, after = (name_card(each, stand_in, face) for each in (opening, after))
            before = step.after
    return opening
