"""Lines that leave a game, and places in it, which a player keeps with it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import NamedTuple

from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.moves import Line
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.text.games import game_of, wrap_line, write_game


class KeptLine(NamedTuple):
    """A variation, or the way to a bookmark.

    Its `moves` start from the opening, so it stays what it is if the game is taken another way.
    """

    moves: Line
    is_bookmark: bool = False

    @staticmethod
    def to_cursor(game: Game, *, is_bookmark: bool = False) -> "KeptLine":
        return KeptLine(game.moves_played, is_bookmark)

    def goes_on_from(self, other: "KeptLine") -> bool:
        """Say whether both are variations, and this one has all the moves of the other."""
        are_variations = not (self.is_bookmark or other.is_bookmark)
        return are_variations and self.moves[: len(other.moves)] == other.moves


class Branch(NamedTuple):
    """A kept `line` as a `game`, which leaves the one it is kept with at the cursor `fork`."""

    line: KeptLine
    fork: int
    game: Game

    @property
    def has_left(self) -> bool:
        return self.game.cursor > self.fork


def branch_of(game: Game, line: KeptLine) -> Branch | None:
    """Lay a line along a game. One that cannot be played there gives None."""

    def is_followed(cursor: int) -> bool:
        start, moves = starts[cursor], game.turns[cursor].moves
        return line.moves[start : start + len(moves)] == moves

    starts = [0, *accumulate(len(turn.moves) for turn in game.turns)]
    fork = len(list(takewhile(is_followed, range(len(game.turns)))))
    try:
        rest = game_of(game.position_at(fork), line.moves[starts[fork] :], after_deal=True).turns
    except (IllegalMoveError, CardNeededError):
        return None
    turns = (*game.turns[:fork], *rest)
    return Branch(line, fork, replace(game, turns=turns, cursor=len(turns)))


def write_with_branches(game: Game, branches: Iterable[Branch]) -> str | None:
    """Write a whole game as game text, and after it each variation and bookmark as a comment."""
    if (text := write_game(game.at(len(game.turns)))) is None:
        return None
    for line, fork, _ in branches:
        made = game.moves_before(fork)
        kind = "Bookmark" if line.is_bookmark else "Variation"
        words = wrap_line(line.moves[made:], f"{kind} after {made} moves: ").removesuffix(":")
        text += "".join(f"# {row}\n" for row in words.splitlines())
    return text
