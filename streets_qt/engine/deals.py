"""Numbered deals, card for card the same as PySolFC's."""

import operator
import random
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.options import DEALT
from streets_qt.engine.position import Position, foundations_of
from streets_qt.engine.variants import Variant
from streets_qt.translation import translate

LAST_DEAL: Final = 10**20
_FIRST_MERSENNE_DEAL: Final = 32000


def deal(variant: Variant, number: int) -> Position:
    """The position as dealt, before any lift: `deal(STREETS, 1)`."""
    number = operator.index(number)
    if not 1 <= number <= LAST_DEAL:
        raise _out_of_range()
    cards = _shuffled(variant, number)
    bases = [card for card in cards if variant.bases_out and card.rank == variant.base]
    cards = [card for card in cards if card not in bases]
    left = len(cards) - sum(variant.depths)
    stock, dealt = cards[:left], cards[left:][::-1]
    if variant.base == DEALT:
        bases.append(stock.pop(-2))
    columns: list[list[Card]] = [[] for _ in variant.depths]
    for slot, card in zip(_dealing_order(variant), dealt, strict=True):
        columns[slot].append(card)
    hidden = map(variant.face_down_rows, variant.depths)
    return Position(
        variant,
        tuple(map(tuple, columns)),
        tuple(rows[-1] + 1 if rows else 0 for rows in hidden),
        tuple(stock),
        (),
        foundations_of(variant, [(card,) for card in bases]),
        base=variant.base or bases[0].rank,
    )


@lru_cache
def layout_of(variant: Variant) -> Position:
    """The variant's first deal, which shows how long each column is and what lies face down."""
    return deal(variant, 1)


def _dealing_order(variant: Variant) -> list[int]:
    """The column that each card goes to. Steps are dealt from the right, their last cards last."""
    slots, depths = list(range(variant.columns)), variant.depths
    if not variant.is_in_steps:
        return slots * variant.depth
    covered = [slot for row in range(1, depths[-1]) for slot in slots[::-1] if row < depths[slot]]
    return covered + slots[::-1]


def _shuffled(variant: Variant, number: int) -> list[Card]:
    cards, pick = list(variant.cards), _picker(number)
    if variant.decks == 1 and number < _FIRST_MERSENNE_DEAL:
        cards.sort(key=lambda card: (card.rank, card.suit.name))  # As FreeCell's numbers start.
    for last in range(len(cards) - 1, 0, -1):
        other = pick(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def read_deal_number(text: str) -> int:
    """Read a typed deal number, such as `1,234` or PySolFC's `#ms123`. Raises ValueError."""
    typed = text.strip().removeprefix("#").strip().lower()
    number = read_whole_number(typed.removeprefix("ms"))
    if number is None or not 1 <= number <= LAST_DEAL:
        raise _out_of_range()
    if typed.startswith("ms") and number >= _FIRST_MERSENNE_DEAL:
        raise ValueError(
            translate(
                "Deals", "PySolFC's 'ms' deals from 32000 up use a shuffle that this game lacks"
            )
        )
    return number


def read_whole_number(text: str) -> int | None:
    """Read a number of up to 21 digits, which may be grouped in threes."""
    digits = re.fullmatch(r"[0-9]{1,21}|[0-9]{1,3}([,.'’\s_][0-9]{3}){1,6}", text.strip())
    return int(re.sub(r"\D", "", text)) if digits else None


def _out_of_range() -> ValueError:
    return ValueError(translate("Deals", "a deal number is a whole number from 1 to 10^20"))


def _picker(number: int) -> Callable[[int], int]:
    if number >= _FIRST_MERSENNE_DEAL:
        twister = random.Random(number)
        return lambda choices: int(twister.random() * choices)
    state = number

    def congruential(choices: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        return ((state >> 16) & 0x7FFF) % choices

    return congruential
