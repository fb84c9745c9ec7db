"""Running Solvitaire, the solver by Charlie Blake and Ian Gent, on one of our deals."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from streets_qt.engine import Position
from streets_qt.engine.position import Cards


def wins(program: str, position: Position, seconds: float) -> bool:
    """By its own preset of the variant's name, with the streamliners that make it quickest."""
    piles = {
        "tableau piles": [_names(cards) for cards in position.columns],
        "stock": _names(position.stock),
    }
    with TemporaryDirectory() as folder:
        file = Path(folder) / "deal.json"
        file.write_text(json.dumps(piles), "utf-8")
        options = ["--classify", "--streamliners", "both", "--timeout", f"{seconds * 1000:.0f}"]
        command = [program, "--type", position.variant.name, *options, str(file)]
        answer = subprocess.run(command, capture_output=True, text=True, check=True)
    outcome = answer.stdout.rpartition(",")[2].strip()
    if outcome not in ("solved", "unsolvable", "timed-out", "memory-limit-reached"):
        raise RuntimeError(f"Solvitaire gave no verdict: {answer.stdout} {answer.stderr}")
    return outcome == "solved"


def _names(cards: Cards) -> list[str]:
    return [str(card).replace("T", "10") for card in cards]
