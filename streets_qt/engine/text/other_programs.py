"""PySolFC's board text and Solvitaire's JSON, turned into the lines of position text."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any, Final, NamedTuple

from streets_qt.engine.cards import FACES, KING, RANK_LETTERS, Face, Suit, find_face
from streets_qt.engine.text.faults import Fault, Flaw, PositionError
from streets_qt.engine.text.house_rules import read_variant_lines, variant_lines
from streets_qt.engine.text.lines import UNKNOWN, Line, labelled_lines
from streets_qt.engine.variants import VARIANTS, Variant

_COLUMNS: Final = "tableau piles"
_PILES: Final = ("foundations", "stock", "waste")
_HIDDEN: Final = "##"
_HEADING: Final = re.compile(r"(?:(talon)|(founds)|fc|freecells) ?: ?", re.IGNORECASE)
_FIRST_COLUMN: Final = re.compile("^1:", re.MULTILINE)
_FIRST_CARD: Final = re.compile(r"<?(?:10|[2-9ATJQK])[CSHD]\b")


class _Shape(NamedTuple):
    """It holds what a board shows of its rules. Empty columns at the end may be left out."""

    cards: int
    columns: list[list[str]]
    has_stock: bool
    may_have_more_columns: bool = False


def board_lines(text: str, usual: Variant | None = None) -> list[Line] | None:
    """Give the lines that such a board stands for, or None for other text. Raises PositionError.

    A line `variant:` above the board names the rules. Without one they are those that fit the board
    best, and the `usual` ones where several do.
    """
    if (start := text.rfind("{", 0, text.find(f'"{_COLUMNS}"') + 1)) >= 0:
        return _from_solvitaire(text, start, usual)
    if _FIRST_COLUMN.search(text):
        return None
    lines = list(labelled_lines(text))
    has_heading = any(_HEADING.match(line.rest) for line in lines)
    has_piles = any(line.label in ("stock", "waste") for line in lines)
    bare_columns = sum(not line.label and bool(_FIRST_CARD.match(line.rest)) for line in lines)
    is_board = has_heading or (bare_columns > 1 and not has_piles)
    has_numbers = any(line.label.isdigit() for line in lines)
    return _from_pysol(lines, usual) if is_board and not has_numbers else None


def _variant(lines: list[Line], usual: Variant | None, shape: _Shape) -> tuple[Variant, list[Line]]:
    """Find the board's variant, and give its lines with that named in them."""
    by_label = {line.label: line for line in lines}
    if "variant" in by_label:
        return read_variant_lines(by_label), lines
    if usual is None:
        raise PositionError(Fault(Flaw.BOARD_WITHOUT_VARIANT))

    def fit(variant: Variant) -> tuple[bool, ...]:
        spare = variant.columns - len(shape.columns)
        return (
            round(shape.cards / len(FACES)) == variant.decks,
            spare == 0 or (spare > 0 and shape.may_have_more_columns),
            shape.has_stock == bool(variant.stock_size),
            spare == 0 and min(_misfit(variant, shape.columns[::way]) for way in (1, -1)) == (0, 0),
            variant == usual,
            variant.hides_cards or not any(map(_hidden, shape.columns)),
            spare == 0,
        )

    variant = max((usual, *VARIANTS.values()), key=fit)
    return variant, [*labelled_lines("\n".join(variant_lines(variant))), *lines]


def _misfit(variant: Variant, columns: list[list[str]]) -> tuple[int, int]:
    """Count the hidden cards that the deal cannot have hidden, and then all that differs."""
    impossible = different = 0
    for cards, depth in zip(columns, variant.depths, strict=False):
        extra = _hidden(cards) - len(variant.face_down_rows(depth))
        impossible += max(extra, 0)
        different += abs(extra) + abs(len(cards) - depth)
    return impossible, different


def _hidden(cards: list[str]) -> int:
    return sum(card.startswith("(") for card in cards)


def _from_pysol(typed: list[Line], usual: Variant | None) -> list[Line]:
    """Read PySolFC's text, in which each line without a heading is a column.

    Its Export writes no heading at all for a game with no stock and nothing home.
    """
    lines: list[Line] = []
    columns: dict[int, str] = {}
    headings = (each for each in typed if each.label in _PILES or _HEADING.match(each.rest))
    start = next(headings, None) or next(each for each in typed if _FIRST_CARD.match(each.rest))
    for number, label, rest in typed:
        heading = _HEADING.match(rest)
        cards = rest[heading.end() :] if heading else rest
        if label == "foundations" or (heading and heading[2]):
            # A foundation is written `H-5` or `5H`, and an empty one `H-0` or `-`.
            tops = re.sub(r"(?<!\S)(?:\w-0|-)(?!\S)", "", cards)
            lines.append(Line(number, "foundations", re.sub(r"(\w)-(\w+)", r"\2\1", tops)))
        elif heading and heading[1]:
            lines.append(Line(number, "stock", cards))
        elif label or heading or number < start.number:
            lines.append(Line(number, label, rest if label or cards.strip("- ") else ""))
        else:
            columns[number] = rest.replace("<", "(").replace(">", ")")
    taken = {line.number for line in lines}
    first = max((at for at in taken if at < min(columns, default=0)), default=0) + 1
    places = [at for at in range(first, max(columns, default=0) + 1) if at not in taken]
    is_double_spaced = len(places) >= 2 * len(columns) - 1
    shown = [columns.get(at, "") for at in (places if taken and not is_double_spaced else columns)]
    variant, lines = _variant(lines, usual, _pysol_shape(lines, shown))
    # A blank line is an empty column, unless that would make too many.
    places = places if len(places) <= variant.columns else list(columns)
    places += [0] * (variant.columns - len(places))
    lines += (Line(at, str(slot), columns.get(at, "")) for slot, at in enumerate(places, 1))
    return [line for line in lines if line.label or line.rest]


def _pysol_shape(lines: list[Line], columns: Iterable[str]) -> _Shape:
    """PySolFC writes each foundation as if it started from the ace."""
    piles = {line.label: line.words for line in lines}
    cards = [Line(0, "", column).words for column in columns]
    home = sum(top.rank for top in map(find_face, piles.get("foundations", ())) if top)
    count = home + sum(map(len, (piles.get("stock", ()), piles.get("waste", ()), *cards)))
    return _Shape(count, cards, has_stock="stock" in piles, may_have_more_columns=True)


def _from_solvitaire(text: str, start: int, usual: Variant | None) -> list[Line]:
    """Read Solvitaire's JSON, in which every pile has its top card last.

    Where cards are dealt face down, a small suit letter marks one, and `##` is an unknown one.
    Solvitaire prints each foundation as a pile, and reads them all as one list of cards. It
    prints steps with the longest column first, and reads them in any order.
    """
    try:
        board, end = json.JSONDecoder().raw_decode(text, start)
        has_stock = "stock" in board
        columns = list(map(_words, board.pop(_COLUMNS)))
        stock, waste = _words(board.pop("stock", "")), _words(board.pop("waste", ""))
        listed = board.pop("foundations", "")
        are_piles = any(isinstance(each, list) or each == "" for each in listed)
        home = list(map(_words, listed if are_piles else [listed]))
    except json.JSONDecodeError as error:
        raise PositionError(Fault(Flaw.BAD_JSON, (error.colno,), error.lineno)) from error
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise PositionError(Fault(Flaw.NOT_A_BOARD)) from error
    around = labelled_lines(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    count = sum(map(len, (stock, waste, *home, *columns)))
    marked = [[f"({w})" if w[-1].islower() else w for w in cards] for cards in columns]
    shape = _Shape(count, marked, has_stock)
    variant, lines = _variant([line for line in around if line.label], usual, shape)
    tops = [pile[-1] for pile in home if pile] if are_piles else home[0]
    if variant.bases_out and not listed:
        tops = [str(Face(suit, variant.base)) for suit in Suit] * variant.decks
    elif count == len(variant.cards) and not are_piles:
        tops = _uncovered(tops, variant.base)
    columns = marked if variant.face_down else columns
    if variant.is_in_steps:
        columns = min(columns, columns[::-1], key=partial(_misfit, variant))
    stock = ["?"] if set(stock) == {UNKNOWN} else stock[::-1]
    piles = {"foundations": tops, "stock": stock, "waste": waste}
    piles |= {str(slot): cards for slot, cards in enumerate(columns, 1)}
    lines += (Line(0, label, " ".join(cards)) for label, cards in piles.items())
    return lines + [Line(0, "", key) for key, cards in board.items() if cards]


def _words(cards: Any) -> list[str]:
    """Read the cards of a pile, which is "" when empty. A rank may be a number, from 1 to 13."""
    if not (isinstance(cards, list) or cards == "") or not all(
        re.fullmatch(rf"\w+|{_HIDDEN}", card) for card in cards
    ):
        raise TypeError
    words = (re.sub(r"^(1[0-3]?)(?=\D$)", lambda n: RANK_LETTERS[int(n[1]) - 1], c) for c in cards)
    return [word.replace(_HIDDEN, UNKNOWN) for word in words]


def _uncovered(words: list[str], base: int) -> list[str]:
    """Find the top cards of the foundations, given all their cards."""
    faces = Counter(filter(None, map(find_face, words)))
    upper = (face for face in faces.elements() if face.rank != base)
    covered = Counter(Face(face.suit, (face.rank - 2) % KING + 1) for face in upper)
    return [*map(str, (faces - covered).elements()), *(w for w in words if not find_face(w))]
