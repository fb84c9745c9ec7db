"""A move that the player has made on the table, before anything has been played."""

from typing import NamedTuple

from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import GameModel


class Attempt(NamedTuple):
    """A legal action. For Send All Home, `action` is the first of its lifts."""

    action: Move
    hold_unsafe: bool = False
    sends_all_home: bool = False

    def cards(self, position: Position) -> Cards | None:
        """The cards that it would take up there, or None if it is not legal. A draw takes none."""
        if carry_refusal(position, self.action):
            return None
        return () if self.action == DRAW else position.moved_cards(self.action)

    def moves(self, game: Game, setting: AutoLift) -> Line:
        """Its single moves and the lifts that would follow, as far as a card that they show."""
        any_faces = sorted(card.face for card in game.position.unknown)
        if self.sends_all_home:
            after = game.send_all_home(any_faces)
        else:
            after = game.play(self.action, setting, hold_unsafe=self.hold_unsafe, named=any_faces)
        return until_unseen(game.position, after.turns[-1].moves)

    def play(self, model: GameModel) -> bool:
        """Take the turn, and say whether it was taken."""
        if self.sends_all_home:
            return model.send_all_home()
        return model.play(self.action, hold_unsafe=self.hold_unsafe)
