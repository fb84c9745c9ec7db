"""Positions for tests, written as position text that may leave cards out."""

import random
from dataclasses import replace

import pytest

from streets_qt.engine import VARIANTS, Move
from streets_qt.engine.cards import find_face
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.text.positions import read_any_position, write_position

TUNED = list(VARIANTS.values())[:10]
"""The variants that have weights of their own."""

UNUSUAL = [
    VARIANTS[name]
    for name in (
        *("fortunes-favor", "carnation", "deuces", "quadrangle", "zebra", "unlimited"),
        *("little-napoleon", "napoleons-shoulder"),
    )
]
"""Between them, they have each option that the tuned variants lack."""

_ALIKE = ("limited", "maria", "number-ten", "emperor")
"""These have no option that the other tuned variants lack."""


def case(variant, *values, name=None, is_slow=False):
    """The parameters of one run of a test, with a variant first."""
    marks = [pytest.mark.slow] if is_slow or variant.name in _ALIKE else []
    return pytest.param(variant, *values, id=name or variant.name, marks=marks)


each_kind_of_variant = pytest.mark.parametrize("variant", list(map(case, TUNED + UNUSUAL)))

KINGS = "3: KC / 4: KC / 5: KS / 6: KS / 7: KH / 8: KH / 9: KD / 10: KD"
"""They leave no empty column but the first two, and a place only for a queen."""

ONE_FROM_HOME = "foundations: KC KC KS KS KH KH KD QD / stock: KD"

LATE_GAME = """\
variant: streets
foundations: 9C 2C 8S 9H 4H 7D
stock:
waste: TD 3C KS 9S TH KD 4D 3S KC QD QH JC QS KS QC QS QD 2S 4C 6D TC AD JD
1: JH TS 9H 8C 7D 6C 5D
2: KH
3: JS TH 9C 8D 7S
4: 5S
5: 2D AS
6: JH TS 9D
7: KH
8: 8D JC 8S 7H 6S 5H 4S 3D
9: KD QC JD TC 9D
10: KC QH JS TD 9S 8H 7C 6H 5C
"""


def table(text, variant="streets", rest="stock"):
    """Read the piles given. Columns left out are empty; cards left out go under `rest`.

    table("1: 9S 8H / 2: TD / waste: 5C")
    """
    lines = dict(
        map(str.strip, part.split(":")) for part in text.replace("/", "\n").strip().split("\n")
    )
    columns = {str(slot + 1): "" for slot in range(VARIANTS[variant].columns)}
    lines = {"variant": variant, **columns, "stock": "", "waste": "", **lines}
    partial = {**lines, "stock": "?", "waste": f"{lines['waste']} {lines['stock']}"}
    left = " ".join(map(str, sorted(_read(partial).unknown, key=lambda card: -card.rank)))
    lines[rest] = f"{lines[rest]} {left}" if rest == "stock" else f"{left} {lines[rest]}"
    return _read(lines)


def _read(lines):
    return read_any_position("\n".join(f"{label}: {cards}" for label, cards in lines.items()))


def moves(text):
    return tuple(map(Move.parse, text.split()))


def pile_text(position, label):
    """One line of the position's text, without its label."""
    lines = dict(line.split(":") for line in write_position(position).splitlines())
    return lines[str(label)].strip()


def faces(text):
    return tuple(map(find_face, text.split()))


def holds_every_card_once(position):
    return sorted(card for pile in position.piles for card in position.cards(pile)) == sorted(
        position.variant.cards
    )


def with_unseen_cards_shuffled(position, seed):
    unseen = unseen_cards(position)
    others = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    stock, *columns = (
        tuple(others.get(card, card) for card in pile)
        for pile in (position.stock, *position.columns)
    )
    return replace(position, stock=stock, columns=tuple(columns))


def play(game, line, setting, **options):
    """The game after each action of `line`, a turn each."""
    for action in moves(line):
        game = game.play(action, setting, **options)
    return game
