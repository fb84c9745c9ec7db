"""A game as the values of rows: its figures (an entry), its moves (a line), and changes to those.

A line is three lines of JSON, compressed with zlib: the clock's milliseconds at each turn; the game
as it is counted; and, only if the player has undone a win, the game as it lies on the table.

A change is JSON too. It says how many turns to `keep`, the `turns` that follow them, the new
`cursor` and, unless the game had ended, the `times` of those turns.

A game holds its rules, all its cards and every move, so no setting can alter it.
Its `opening` is position text, `cursor` a count, and each of `turns` has its
spelled-out `moves`, and where they apply the player's `action`, how many of the moves are its
`own`, the places of the cards `held` after it, and the faces `named` in it. A move ends in `'`
when it uses the second foundation of its suit where the first would do, in `''` for the third, and
so on. A place is a column's number, or `w`, and an index from the bottom: `3.0`.
"""

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from datetime import date, datetime
from enum import IntEnum
from itertools import count, takewhile
from typing import Any, Final, NamedTuple

from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.cards import ALL_CARDS, Card, Face, find_face
from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.game import Game, Turn, TurnInProgress
from streets_qt.engine.moves import HOME, WASTE, Move, column
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome, WinKind
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.scoring import points
from streets_qt.engine.text.positions import read_any_position, write_position
from streets_qt.storage.errors import DamageError

LONGEST_LINE: Final = 4 * 2**20
"""Unpacked, so many bytes hold about 80,000 turns."""
_LARGEST_COUNT: Final = 2**53
_LARGEST_SCORE: Final = 10**9


class Winnability(IntEnum):
    """What is known of whether a deal can be won. It only ever rises."""

    NOT_TRIED = 0
    NO_WIN_FOUND = 1
    WINNABLE = 2


class Entry(NamedTuple):
    """A game as the history lists it. The fields are the table's columns; `difficulty` is `grade`.

    `sequence` orders games by when they ended. It follows the clock, so that two histories merge
    well, but it never goes back with it, so that no change of clock reorders a streak.
    `points` and `dollars` are None for a game that was last saved before format 8.
    """

    id: str
    variant: str
    deal: str | None
    kind: Kind
    difficulty: str
    outcome: Outcome
    started_at: datetime | None
    ended_at: datetime | None
    sequence: int
    milliseconds: int
    moves: int
    undos: int
    aids: frozenset[Aid]
    cards_home: int
    analysis: Winnability
    day: date | None = None
    points: int | None = None
    dollars: int | None = None

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def is_finished(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def progress(self) -> tuple[bool, int, int, int]:
        """Of two states of one game, the later compares greater, whatever the date says."""
        return self.is_finished, self.undos, self.moves, self.milliseconds

    @property
    def win_kind(self) -> WinKind | None:
        return WinKind.of(self.undos, bool(self.aids)) if self.outcome is Outcome.WON else None

    def row(self) -> dict[str, object]:
        stored = {
            "kind": self.kind.value,
            "outcome": self.outcome.value,
            "started_at": self.started_at and self.started_at.isoformat(),
            "ended_at": self.ended_at and self.ended_at.isoformat(),
            "day": self.day and self.day.isoformat(),
            "aids": " ".join(sorted(aid.value for aid in self.aids)),
        }
        row = self._asdict() | stored
        row["grade"] = row.pop("difficulty")
        return row


def entry_of(record: GameRecord, sequence: int) -> Entry:
    return Entry(
        record.id,
        record.variant.name,
        record.deal,
        record.kind,
        record.difficulty,
        record.outcome,
        record.started_at,
        record.ended_at,
        sequence,
        round(record.seconds * 1000),
        record.moves,
        record.undos,
        record.aids,
        record.most_home,
        Winnability.WINNABLE if record.known_winnable else Winnability.NOT_TRIED,
        record.day,
        record.points,
        record.dollars,
    )


def read_entry(raw: Mapping[str, Any]) -> Entry:
    """Check a row whole, since it may come from any file. Raises DamageError.

    The variant may be one that only a later release knows.
    """
    try:
        entry = Entry(
            _word(raw["id"], "[0-9a-f]{32}"),
            _word(raw["variant"], r"\w.{0,300}"),
            None if raw["deal"] is None else str(read_deal_number(raw["deal"])),
            Kind(raw["kind"]),
            _word(raw["grade"], "[a-z]{0,20}"),
            Outcome(raw["outcome"]),
            _moment(raw["started_at"]),
            _moment(raw["ended_at"]),
            _count(raw["sequence"]),
            _count(raw["milliseconds"]),
            _count(raw["moves"]),
            _count(raw["undos"]),
            frozenset(map(Aid, raw["aids"].split())),
            _count(raw["cards_home"], len(ALL_CARDS)),
            Winnability(raw["analysis"]),
            None if raw.get("day") is None else date.fromisoformat(raw["day"]),
            _score(raw.get("points")),
            _score(raw.get("dollars")),
        )
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamageError from error
    if entry.is_finished and not (entry.started_at and entry.ended_at):
        raise DamageError("a finished game lacks its dates")
    return entry


def _word(text: str, pattern: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(f"not of the form {pattern}")
    return text


def _count(value: object, most: int = _LARGEST_COUNT) -> int:
    if not (isinstance(value, int) and 0 <= value <= most):
        raise ValueError(f"not a count up to {most}")
    return value


def _score(value: object) -> int | None:
    if value is None or (isinstance(value, int) and abs(value) <= _LARGEST_SCORE):
        return value
    raise ValueError("not a score")


def _moment(text: str | None) -> datetime | None:
    return None if text is None else datetime.fromisoformat(text)


def dump_game(game: Game) -> str:
    turns = [_dump_turn(turn) for turn in game.turns]
    saved = {"opening": write_position(game.opening), "cursor": game.cursor, "turns": turns}
    return _json(saved)


def load_game(text: str) -> Game:
    """Replay saved text under the rules, whole. Raises ValueError."""
    try:
        saved = json.loads(text)
        opening = position = read_any_position(saved["opening"])
        turns = []
        for entry in saved["turns"]:
            turns.append(_load_turn(position, entry))
            position = turns[-1].after
        return Game(opening, tuple(turns)).at(_count(saved["cursor"]))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError(f"the saved game is damaged: {error}") from error


def _dump_turn(turn: Turn) -> dict[str, object]:
    decks = turn.before.variant.decks
    entry: dict[str, object] = {
        "action": str(turn.action or ""),
        "moves": " ".join(
            str(move) + "'" * ((move.foundation or 0) % decks) for move in turn.moves
        ),
        "own": turn.own,
        "held": sorted(_place(turn.after, card) for card in turn.held),
        "named": [str(face) for face in turn.named],
    }
    return {key: value for key, value in entry.items() if value}


def _load_turn(position: Position, entry: dict[str, Any]) -> Turn:
    named = [_face(word) for word in entry.get("named", ())]
    turn = TurnInProgress(position, frozenset(), named)
    for word in entry["moves"].split():
        move = Move.parse(word.rstrip("'"))
        if word.endswith("'") and HOME in (move.source, move.target):
            first = position.variant.decks * turn.position.moved_cards(move)[0].suit
            move = replace(move, foundation=first + word.count("'"))
        turn.make(move)
    turn.held = {_card_at(turn.position, place) for place in entry.get("held", ())}
    action = Move.parse(entry["action"]) if "action" in entry else None
    return _checked(turn.finish(action, _count(entry.get("own", 0))))


def _checked(turn: Turn) -> Turn:
    """The moves have been replayed, but a review also shows the action and counts the lifts."""
    if not turn.moves or turn.own > len(turn.moves) or bool(turn.own) != bool(turn.action):
        raise ValueError("a turn's moves do not match its action")
    if turn.action and (refusal := carry_refusal(turn.before, turn.action)):
        raise IllegalMoveError(turn.action, refusal, turn.before.variant)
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


def pack(record: GameRecord) -> bytes:
    parts = [_json(_milliseconds(record.turn_seconds)), dump_game(record.line)]
    if record.game is not record.line:
        parts.append(dump_game(record.game))
    return zlib.compress("\n".join(parts).encode())


def change_between(earlier: GameRecord, later: GameRecord) -> str | None:
    """Write what turns one line into the other, if they differ. Both have the same outcome."""
    old, new = earlier.game, later.game
    # Later states of a game share the very turns that they have in common.
    keep = min(len(old.turns), len(new.turns))
    while keep and old.turns[keep - 1] is not new.turns[keep - 1]:
        keep -= 1
    if keep == len(old.turns) == len(new.turns) and old.cursor == new.cursor:
        return None
    change = {"keep": keep, "turns": list(map(_dump_turn, new.turns[keep:])), "cursor": new.cursor}
    if not later.is_finished:
        change["times"] = _milliseconds(later.turn_seconds[keep:])
    return _json(change)


def with_changes(line: bytes, changes: Mapping[int, str]) -> bytes:
    """Apply a line's changes, which are numbered from 1, as far as none of them is missing.

    It gives an empty line if they make no sense.
    """
    try:
        times, *games = map(json.loads, unpack(line))
        for number in takewhile(changes.__contains__, count(1)):
            change = json.loads(changes[number])
            if "times" in change:
                times[change["keep"] :] = change["times"]
            elif len(games) == 1:
                games.append(deepcopy(games[0]))
            games[-1]["turns"][change["keep"] :] = change["turns"]
            games[-1]["cursor"] = change["cursor"]
    except (ValueError, TypeError, LookupError, RecursionError):
        return b""
    return zlib.compress("\n".join(map(_json, [times, *games])).encode())


def unpack(line: bytes) -> list[str]:
    """Split a line into its parts, if its checksum holds. Raises ValueError."""
    unpacker = zlib.decompressobj()
    try:
        parts = unpacker.decompress(line, LONGEST_LINE).decode().split("\n", 3)
    except zlib.error as error:
        raise ValueError(str(error)) from error
    if not unpacker.eof or len(parts) not in (2, 3):
        raise ValueError("the moves are cut short, or too long")
    return parts


def is_intact(line: bytes) -> bool:
    try:
        return bool(unpack(line))
    except ValueError:
        return False


def read_record(entry: Entry, line: bytes) -> GameRecord:
    """Replay a stored game under the rules. Raises ValueError."""
    times, *texts = unpack(line)
    games = [load_game(text) for text in texts]
    is_won = entry.outcome is Outcome.WON
    if any(game.variant.name != entry.variant for game in games):
        raise ValueError("the moves are another variant's")
    if is_won and not games[0].position.is_won:
        raise ValueError("the moves do not win")
    return GameRecord(
        entry.id,
        games[-1],
        entry.deal,
        entry.kind,
        entry.difficulty,
        entry.outcome,
        entry.started_at,
        entry.ended_at,
        entry.seconds,
        _read_times(times),
        entry.undos,
        entry.aids,
        entry.cards_home,
        entry.analysis is Winnability.WINNABLE,
        games[0] if is_won else None,
        day=entry.day,
        points=points(games[0]),
    )


def _read_times(text: str) -> tuple[float, ...]:
    try:
        return tuple(int(milliseconds) / 1000 for milliseconds in json.loads(text))
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError("the times are not a list of numbers") from error


def _milliseconds(times: Iterable[float]) -> list[int]:
    return [round(seconds * 1000) for seconds in times]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
