"""Asks Solvitaire, by Charlie Blake and Ian Gent, about one of our deals."""

import json
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from streets_qt.engine import Position
from streets_qt.engine.cards import Card
from streets_qt.solver import Verdict

PRESETS: Final = {
    **{name: name for name in ("streets", "forty-thieves", "limited", "maria", "rank-and-file")},
    "klondike": "klondike-deal-1",
    "klondike-by-threes": "klondike",
    "castles-in-spain": "castles-of-spain",
    "spanish-patience-ii": "spanish-patience",
    **{name: name for name in ("beleaguered-castle", "fortunes-favor", "trigon")},
}
"""Its name for each game that both play. Its Streets and Trigon have no take-backs."""

_VERDICTS: Final = {
    "solved": Verdict.WINNABLE,
    "unsolvable": Verdict.LOST,
    "timed-out": Verdict.UNKNOWN,
    "memory-limit-reached": Verdict.UNKNOWN,
}


class Answer(NamedTuple):
    verdict: Verdict
    seconds: float


def ask_solvitaire(program: str, opening: Position, seconds: float) -> Answer:
    """It plays by its own preset of the game."""
    columns = [
        [_name(card, row in opening.face_down_rows(slot)) for row, card in enumerate(cards)]
        for slot, cards in enumerate(opening.columns)
    ]
    board = {"tableau piles": columns, "stock": [_name(card) for card in opening.stock]}
    preset = PRESETS[opening.variant.name]
    limit = f"{seconds * 1000:.0f}"
    options = ["--classify", "--streamliners", "smart-solvability", "--timeout", limit]
    with TemporaryDirectory() as folder:
        file = Path(folder) / "deal.json"
        file.write_text(json.dumps({key: pile for key, pile in board.items() if pile}), "utf-8")
        started = time.perf_counter()
        command = [program, "--type", preset, *options, str(file)]
        answer = subprocess.run(command, capture_output=True, text=True, check=True)
        taken = time.perf_counter() - started
    outcome = answer.stdout.rpartition(",")[2].strip()
    if outcome not in _VERDICTS:
        raise RuntimeError(f"Solvitaire gave no verdict: {answer.stdout} {answer.stderr}")
    return Answer(_VERDICTS[outcome], taken)


def _name(card: Card, is_face_down: bool = False) -> str:
    name = str(card).replace("T", "10")
    return name.lower() if is_face_down else name
