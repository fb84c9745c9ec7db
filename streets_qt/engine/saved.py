"""A game as text for keeping: all 104 cards and every move, so no setting can alter it.

The text is JSON: `opening` is position text, `cursor` a count, and each of `turns` has its
spelled-out `moves`, and where they apply the player's `action`, how many of the moves are its
`own`, the places of the cards `held` after it, and the faces `named` in it. A move ends in `'`
when it uses the second foundation of its suit where the first would do. A place is a column's
number, or `w`, and an index from the bottom: `3.0`.
"""

import json
from dataclasses import replace
from typing import Any

from streets_qt.engine.cards import Card, Face, find_face
from streets_qt.engine.carrying import carry_refusal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import HOME, WASTE, Move, column
from streets_qt.engine.notation import write_position
from streets_qt.engine.position import Position
from streets_qt.engine.reader import read_position
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.turns import Turn, TurnInProgress


class DamagedGameError(ValueError):
    """Saved text does not replay as a game."""


def dump_game(game: Game) -> str:
    turns = [_dump_turn(turn) for turn in game.turns]
    saved = {"opening": write_position(game.opening), "cursor": game.cursor, "turns": turns}
    return json.dumps(saved, separators=(",", ":"))


def load_game(text: str) -> Game:
    """Replay saved text under the rules, whole. Raises DamagedGameError."""
    try:
        saved = json.loads(text)
        opening = position = read_position(saved["opening"])
        turns = []
        for entry in saved["turns"]:
            turns.append(_load_turn(position, entry))
            position = turns[-1].after
        return Game(opening, tuple(turns)).at(_whole_number(saved["cursor"]))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedGameError(f"the saved game is damaged: {error}") from error


def _dump_turn(turn: Turn) -> dict[str, object]:
    entry: dict[str, object] = {
        "action": str(turn.action or ""),
        "moves": " ".join(str(move) + "'" * bool(move.foundation) for move in turn.moves),
        "own": turn.own,
        "held": sorted(_place(turn.after, card) for card in turn.held),
        "named": [str(face) for face in turn.named],
    }
    return {key: value for key, value in entry.items() if value}


def _load_turn(position: Position, entry: dict[str, Any]) -> Turn:
    named = [_face(word) for word in entry.get("named", ())]
    turn = TurnInProgress(position, frozenset(), named)
    for word in entry["moves"].split():
        move = Move.parse(word.removesuffix("'"))
        if word.endswith("'") and HOME in (move.source, move.target):
            move = replace(move, foundation=2 * turn.position.moved_cards(move)[0].suit + 1)
        turn.make(move)
    turn.held = {_card_at(turn.position, place) for place in entry.get("held", ())}
    action = Move.parse(entry["action"]) if "action" in entry else None
    return _checked(turn.finish(action, _whole_number(entry.get("own", 0))))


def _checked(turn: Turn) -> Turn:
    """The moves have been replayed, but a review also shows the action and counts the lifts."""
    if not turn.moves or turn.own > len(turn.moves) or bool(turn.own) != bool(turn.action):
        raise ValueError("a turn's moves do not match its action")
    if turn.action and (refusal := carry_refusal(turn.before, turn.action)):
        raise IllegalMoveError(turn.action, refusal)
    return turn


def _place(position: Position, card: Card) -> str:
    pile, index = position.locate(card)
    return f"{'w' if pile == WASTE else pile.slot + 1}.{index}"


def _card_at(position: Position, place: str) -> Card:
    pile, index = place.split(".")
    return position.cards(WASTE if pile == "w" else column(int(pile) - 1))[int(index)]


def _face(word: str) -> Face:
    if face := find_face(word):
        return face
    raise ValueError(f"{word!r} is not a card")


def _whole_number(value: object) -> int:
    if isinstance(value, int) and value >= 0:
        return value
    raise ValueError(f"{value!r} is not a count")
