"""Boards as other programs write them, turned into position text.

PySolFC's board text and Solvitaire's JSON are read. Neither names a variant.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from streets_qt.engine.cards import ACE, RANK_LETTERS, Face, find_face
from streets_qt.engine.text.faults import Fault, Flaw, PositionError
from streets_qt.engine.text.lines import Line, labelled_lines, quote
from streets_qt.engine.variants import FORTY_THIEVES, VARIANTS, Variant, find_variant

_COLUMNS: Final = "tableau piles"
_HEADING: Final = re.compile(r"(talon|founds|fc|freecells) ?: ?", re.IGNORECASE)
_LABELS: Final = {"talon": "stock", "founds": "foundation", "fc": "cells", "freecells": "cells"}


class Translation(NamedTuple):
    """If it `keeps_lines`, each pile has the line that it had below a line `variant:`."""

    text: str
    keeps_lines: bool


def as_position_text(text: str, usual: Variant | None = None) -> Translation | None:
    """None for any text that is not such a board. Raises PositionError.

    A line `variant:` above the board names the rules. Without one they are the `usual` ones, or
    the first that have as many columns.
    """
    if f'"{_COLUMNS}"' in text and "{" in text:
        return Translation(_from_solvitaire(text, usual), keeps_lines=False)
    if not re.search("talon|founds", text, re.IGNORECASE):
        return None
    lines = list(labelled_lines(text))
    has_numbers = any(line.label.isdigit() and line.has_colon for line in lines)
    if has_numbers or not any(_HEADING.match(line.rest) for line in lines):
        return None
    return Translation(_from_pysol(lines, usual), keeps_lines=True)


def _variant(lines: list[Line], usual: Variant | None, columns: int) -> Variant:
    if named := next((line for line in lines if line.label == "variant"), None):
        if variant := find_variant(named.rest):
            return variant
        raise PositionError([Fault(Flaw.UNKNOWN_VARIANT, (quote(named.rest),), named.number)])
    if usual is None:
        raise PositionError([Fault(Flaw.BOARD_WITHOUT_VARIANT)])
    choices = (VARIANTS.get(usual.name, FORTY_THIEVES), *VARIANTS.values())
    return next((each for each in choices if each.columns == columns), choices[0])


def _from_pysol(lines: list[Line], usual: Variant | None) -> str:
    """The talon has its next card first, and each line without a heading is a column."""
    piles: dict[int, str] = {}
    columns: dict[int, str] = {}
    for line in lines:
        heading = None if line.label else _HEADING.match(line.rest)
        label = _LABELS[heading[1].lower()] if heading else line.label
        rest = line.rest[heading.end() if heading else 0 :]
        if label == "foundation":
            piles[line.number] = f"foundations: {' '.join(_tops(rest))}"
        elif label == "cells":
            piles[line.number] = line.rest if rest.strip("- ") else ""
        elif label and label != "variant" and line.has_colon | bool(heading):
            piles[line.number] = f"{label}: {rest}"
        elif label != "variant" and piles:
            columns[line.number] = f"{label} {rest}".replace("<", "(").replace(">", ")")
        elif label != "variant":
            piles[line.number] = line.rest
    # An empty column leaves no trace, so too few say nothing of the variant.
    variant = _variant(lines, usual, max(len(columns), usual.columns if usual else 0))
    last = max([*piles, *columns])
    numbers = _with_empty_columns(columns, piles, variant.columns)
    numbers += range(last + 1, last + 1 + variant.columns - len(numbers))
    piles |= {at: f"{slot}: {columns.get(at, '').strip()}" for slot, at in enumerate(numbers, 1)}
    named = next((line.number for line in lines if line.label == "variant"), 0)
    piles[named] = f"variant: {variant.name}"
    return "".join(piles.get(number, "") + "\n" for number in range(min(named, 1), max(piles) + 1))


def _tops(rest: str) -> Iterator[str]:
    """A foundation is written `H-5` or `5H`, and an empty one `H-0` or `-`."""
    for word in rest.split():
        if not re.fullmatch("-|[cshd]-0", word, re.IGNORECASE):
            yield re.sub(r"^(\w)-(\w+)$", r"\2\1", word)


def _with_empty_columns(columns: dict[int, str], piles: dict[int, str], most: int) -> list[int]:
    """The lines of the columns. A blank line is an empty one, unless that would make too many."""
    first = max((at for at in piles if at < min(columns, default=0)), default=0) + 1
    spanned = [at for at in range(first, max(columns, default=0) + 1) if at not in piles]
    return spanned if len(spanned) <= most else list(columns)


def _from_solvitaire(text: str, usual: Variant | None) -> str:
    """Every pile has its top card last. Where cards are dealt face down, a small suit marks one."""
    start = text.index("{")
    try:
        board, _ = json.JSONDecoder().raw_decode(text, start)
        columns = [_words(cards) for cards in board[_COLUMNS]]
        stock, waste, home = (
            _words(board.get(key, [])) for key in ("stock", "waste", "foundations")
        )
    except json.JSONDecodeError as error:
        raise PositionError([Fault(Flaw.BAD_JSON, (error.colno,), error.lineno)]) from error
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise PositionError([Fault(Flaw.NOT_A_BOARD)]) from error
    variant = _variant(list(labelled_lines(text[:start])), usual, len(columns))
    if sum(map(len, (stock, waste, home, *columns))) == len(variant.cards) and variant.base == ACE:
        home = _tops_of_whole_piles(home)
    if variant.face_down:
        columns = [[f"({w})" if w[-1:].islower() else w for w in cards] for cards in columns]
    piles = {"foundations": home, "stock": stock[::-1], "waste": waste}
    piles |= {str(slot): cards for slot, cards in enumerate(columns, 1)}
    rows = (f"{label}: {' '.join(cards)}\n" for label, cards in piles.items())
    return f"variant: {variant.name}\n{''.join(rows)}"


def _words(cards: Any) -> list[str]:
    """A rank may be a number, from 1 to 13."""
    if not (isinstance(cards, list) and all(re.fullmatch(r"\w+", card) for card in cards)):
        raise TypeError
    return [re.sub(r"^(1[0-3]?)(?=\D$)", lambda n: RANK_LETTERS[int(n[1]) - 1], c) for c in cards]


def _tops_of_whole_piles(words: list[str]) -> list[str]:
    """Every card of the foundations is listed, and not only the top ones."""
    faces = Counter(filter(None, map(find_face, words)))
    covered = Counter({Face(face.suit, face.rank - 1): count for face, count in faces.items()})
    return [*map(str, (faces - covered).elements()), *(w for w in words if not find_face(w))]
