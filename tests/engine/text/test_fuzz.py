"""Every input gives a whole position or a named fault.

For a long run: STREETS_FUZZ_INPUTS=200000 pytest tests/engine/text/test_fuzz.py
"""

import os
import random

import pytest

from streets_qt.engine import (
    VARIANTS,
    Observation,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.text.lines import SIZE_LIMIT, labelled_lines
from streets_qt.engine.text.reader import Reader
from streets_qt.ui.table.geometry import Screen
from streets_qt.ui.table.grids import fit_grid
from streets_qt.ui.table.layout import Layout
from streets_qt.ui.table_settings import Look
from tests.tables import LATE_GAME, holds_every_card_once

DEALS = [deal(variant, 1) for variant in VARIANTS.values()]
SEEDS = [LATE_GAME, *map(write_position, DEALS + [Observation(p).position for p in DEALS])]
PIECES = [
    *'()?:#,;-=."` \t\r\n\0\x1b0129TAKCH♠²ſ\u0131\u0663\ufeff\ud800\u0301\u2028',
    *("(?)", "10", "KH ", " AS", "empty", "\nstock: ?", "\npass: 2", "\n11:", "\n0:", "\nwaste:"),
    *("\nfoundations: KC", "\nvariant: indian", "column ", "??", "> ", "**", "|"),
]


def mutant(dice):
    text = dice.choice(SEEDS)
    for _ in range(dice.choice((1, 1, 2, 3, 8))):
        at, source = dice.randrange(len(text) + 1), dice.choice(SEEDS)
        start = dice.randrange(len(source))
        piece = dice.choice(("", dice.choice(PIECES), source[start : start + dice.randrange(30)]))
        text = text[:at] + piece + text[at + dice.choice((0, 0, 1, 3, 20)) :]
    if dice.random() < 0.7:
        return text
    data = bytearray(text.encode(dice.choice(("utf-8", "utf-16")), "surrogatepass"))
    data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data[: dice.choice((None, -1))])


def is_read(text):
    try:
        position = read_position(text)
    except PositionError as error:
        assert error.faults and str(error).isprintable()
        return False
    assert holds_every_card_once(position)
    assert write_position(read_position(write_position(position))) == write_position(position)
    return True


def test_mangled_position_can_be_laid_out_as_the_editor_shows_it():
    dice, look = random.Random(2), Look()
    for text in (mutant(dice) for _ in range(300)):
        if isinstance(text, str):
            draft = Reader(labelled_lines(text)).draft
            layout = Layout(draft, fit_grid(draft, Screen(400, 250), look))
            assert len(layout.places) == sum(len(draft.cards(pile)) for pile in draft.piles)


def test_mangled_position_is_read_whole_or_refused_by_name():
    dice, count = random.Random(1), int(os.environ.get("STREETS_FUZZ_INPUTS", 1500))
    assert {is_read(mutant(dice)) for _ in range(count)} == {True, False}


@pytest.mark.parametrize(
    "piece",
    ["\r", "\u0301\u0316", "> ", "\x1b[1"]
    + [pytest.param(piece, marks=pytest.mark.slow) for piece in ("(", "AS ", "AS", "?")],
)
def test_one_piece_repeated_to_the_limit_is_refused(piece):
    """A reader that takes quadratic time on one of these runs for many minutes."""
    assert not is_read("variant: streets\n1: a" + piece * (SIZE_LIMIT // len(piece) - 30))
