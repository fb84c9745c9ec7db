"""A row of the `lines` table: a game's cards, moves and times.

It is three lines of JSON, compressed with zlib, whose checksum shows up any damage: the clock's
milliseconds at each turn; the game as it is counted (see `engine.saved`); and, only if the player
has undone a win, the game as it lies on the table.
"""

import json
import zlib
from typing import Final

from streets_qt.engine.saved import dump_game, load_game
from streets_qt.storage.entries import Analysis, Entry
from streets_qt.storage.records import GameRecord, Outcome

LONGEST_LINE: Final = 4 * 2**20
"""In bytes, unpacked: about 80,000 turns."""


def pack(record: GameRecord) -> bytes:
    times = [round(seconds * 1000) for seconds in record.turn_seconds]
    parts = [json.dumps(times, separators=(",", ":")), dump_game(record.line)]
    if record.game is not record.line:
        parts.append(dump_game(record.game))
    return zlib.compress("\n".join(parts).encode())


def unpack(line: bytes) -> list[str]:
    """The parts of a line whose checksum holds. Raises ValueError."""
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
        entry.grade,
        entry.outcome,
        entry.started_at,
        entry.ended_at,
        entry.seconds,
        _read_times(times),
        entry.undos,
        entry.aids,
        entry.cards_home,
        entry.analysis is Analysis.WINNABLE,
        games[0] if is_won else None,
    )


def _read_times(text: str) -> tuple[float, ...]:
    try:
        return tuple(int(milliseconds) / 1000 for milliseconds in json.loads(text))
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError("the times are not a list of numbers") from error
