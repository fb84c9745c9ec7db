"""Weights laid out as the integer tables that `core.evaluation` adds up, in 256ths.

The evaluation walks each foundation's remaining cards from low to high. Two shares fade along the
way: how soon a card is *due*, and how *ready* it is, which is how easily those before it are
reached. A card's *lag* is how much deeper in the waste one of those lies. Its *place* is a row of
`needed`, which prices these.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from streets_qt.engine.variants import Variant
from streets_qt.solver.weights import Weights

_FLOOR, _IN_RUN, _ON_OTHER_CARD = _FOOTINGS = range(3)
_KING: Final = 13

# Places come in this order: out of play, unseen, in a column, in the waste, in the stock.
_BURIALS: Final = range(12)
_WASTE_DEPTHS: Final = (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32)
_STOCK_DEPTHS: Final = (0, 1, 2, 4, 7, 12, 20, 32)
_UNSEEN_DEPTH: Final = 12  # An unseen card counts as one this far down the stock.
_UNSEEN: Final = 1
_FIRST_IN_COLUMN: Final = 2
_FIRST_IN_WASTE: Final = _FIRST_IN_COLUMN + len(_BURIALS) * len(_FOOTINGS)
_FIRST_IN_STOCK: Final = _FIRST_IN_WASTE + len(_WASTE_DEPTHS)
_PLACES: Final = 64

_EARLINESS: Final = (0, 0.2, 0.55, 1)
"""A stage for each twenty cards of stock. Four more follow, for a pass that is not the last."""


class Prices(NamedTuple):
    column_spot: Sequence[int]  # [burial], to which the footing is added.
    waste_spot: Sequence[int]  # [depth]
    stock_spot: Sequence[int]  # [depth]
    unseen_spot: int
    lag: Sequence[int]  # [128 + lag]
    scarcity: Sequence[int]  # [the nearest host's place][it is nearer than the card]
    needed: Sequence[int]  # [stage][the higher foundation or the lower][place][a field of _Need]
    lying: Sequence[int]  # [stage][footing][covers no lower card, one, one of its suit][rank]
    wasted: Sequence[int]  # [stage][the next card is unrelated, builds on it, follows it][rank]
    crowded: Sequence[int]  # [stage][at each height of the waste, at most, at its top][runs]
    shape: Sequence[int]  # [stage][face-down cards][runs]
    room: Sequence[int]  # [stage][empty columns]


class _Need(NamedTuple):
    if_due: float = 0
    if_ready: float = 0
    if_lagging: float = 0
    if_hostless: float = 0
    if_hostless_and_lagging: float = 0
    next_is_due: float = 0
    next_is_ready: float = 0


@lru_cache(maxsize=32)
def prices(weights: Weights, variant: Variant) -> Prices:
    w = weights
    waste_shares = (1, w.waste_before_last_pass)[: variant.passes]
    stages = [(early, share) for share in waste_shares for early in _EARLINESS]
    few = variant.columns // 2
    needs = {share: list(_needs(w, share)) for share in waste_shares}
    needed = [
        price
        for early, share in stages
        for lower in (False, True)
        for price in _needed(w, needs[share], early, lower)
    ]
    return Prices(
        _COLUMN_SPOTS,
        _WASTE_SPOTS,
        [
            _stock_spot(w, depth, _place(_FIRST_IN_STOCK, _STOCK_DEPTHS, depth))
            for depth in range(128)
        ],
        _stock_spot(w, _UNSEEN_DEPTH, _UNSEEN),
        _LAG,
        _table(_scarcity(w), _PLACES * 2),
        _padded(needed, 16 * _PLACES * 8),
        _table((price for early, _ in stages for price in _lying(w, early)), 8 * 9 * 16),
        _table((price for stage in stages for price in _wasted(w, *stage)), 8 * 4 * 16),
        _table((price for stage in stages for price in _crowded(w, *stage, few)), 8 * 3 * 16),
        _table(_shapes(w), 32) * 8,
        _table((price for early, _ in stages for price in _room(w, early)), 8 * 16),
    )


def _stock_spot(w: Weights, depth: int, place: int) -> int:
    burial = 40 * w.remoteness_of_the_stock * sqrt((depth + 1) / (_UNSEEN_DEPTH + 1))
    return round(burial) << 16 | place


def _needed(w: Weights, needs: Sequence[_Need], early: float, lower: bool) -> list[int]:
    due = 256 * (1 + w.early_due * early) * (1 + w.lower_due * lower)
    ready = 256 * (1 + w.early_ready * early) * (1 + w.lower_ready * lower)
    lagging = 256 * (1 + w.early_stranded * early) * (1 + w.lower_stranded * lower)
    table = [0] * _PLACES * 8
    for field, scale in enumerate((due, ready, lagging, 256, 256, 256, 256)):
        table[field : 8 * len(needs) : 8] = [round(need[field] * scale) for need in needs]
    return table


def _needs(w: Weights, waste_share: float) -> Iterable[_Need]:
    yield _Need()
    yield _in_stock(w, _UNSEEN_DEPTH)
    for burial in _BURIALS:
        for footing in _FOOTINGS:
            yield _in_column(w, burial, footing, waste_share)
    for depth in _WASTE_DEPTHS:
        yield _in_waste(w, depth, waste_share)
    for depth in _STOCK_DEPTHS:
        yield _in_stock(w, depth)


def _in_column(w: Weights, burial: int, footing: int, waste_share: float) -> _Need:
    is_base = footing != _IN_RUN
    return _Need(
        if_due=w.due_in_a_column * sqrt(burial),
        if_ready=(w.ready_run_base if is_base else w.ready_in_a_run) * _fade(0.9, burial),
        if_lagging=(w.stranded_run_base if is_base else w.stranded_in_a_run) * waste_share,
        if_hostless=w.hostless_run_base * is_base,
        if_hostless_and_lagging=w.hostless_run_base * is_base,
        next_is_due=w.due_after_a_card,
        next_is_ready=_fade(w.ease_of_digging, burial / 2),
    )


def _in_waste(w: Weights, depth: int, waste_share: float) -> _Need:
    nearness = _fade(0.85, depth)
    return _Need(
        if_due=w.due_in_the_waste * sqrt(depth + 1) * waste_share,
        if_ready=w.ready_in_the_waste * (1 + nearness) / 2,
        if_lagging=w.stranded_in_the_waste * waste_share,
        if_hostless=w.hostless_in_the_waste * nearness,
        if_hostless_and_lagging=w.hostless_in_the_waste * nearness + w.hostless_and_stranded,
        next_is_due=w.due_after_the_waste,
        next_is_ready=_fade(w.ease_of_the_waste, depth + 1),
    )


def _in_stock(w: Weights, depth: int) -> _Need:
    nearness = _fade(0.85, depth) / _fade(0.85, _UNSEEN_DEPTH)
    return _Need(
        if_due=w.due_in_the_stock * sqrt((depth + 1) / (_UNSEEN_DEPTH + 1)),
        if_ready=w.ready_in_the_stock * nearness,
        if_lagging=w.stranded_in_the_stock,
        if_hostless=w.hostless_in_the_stock * nearness,
        if_hostless_and_lagging=w.hostless_in_the_stock * nearness,
        next_is_due=_fade(w.due_after_the_stock, (depth + 4) / (_UNSEEN_DEPTH + 4)),
        next_is_ready=_fade(w.ease_of_the_stock, (depth + 1) / (_UNSEEN_DEPTH + 1)),
    )


def _scarcity(w: Weights) -> Iterable[float]:
    yield from (1, 1)
    yield from [w.want_of_a_host_in_the_stock] * 2
    for burial in _BURIALS:
        yield from [1 - _fade(1 - w.want_of_a_buried_host, burial / 2)] * 2 * len(_FOOTINGS)
    for _ in _WASTE_DEPTHS:
        yield from ((1 + w.want_of_a_host_in_the_waste) / 2, w.want_of_a_host_in_the_waste)
    for depth in _STOCK_DEPTHS:
        want = 1 - _fade(1 - w.want_of_a_host_in_the_stock, (depth + 2) / (_UNSEEN_DEPTH + 2))
        yield from ((1 + want) / 2, want)


def _lying(w: Weights, early: float) -> Iterable[float]:
    card = w.column_card + w.early_column_card * early
    ranks = _by_rank(card, low=-w.high_column_card, middling=w.middling_column_card)
    footings = {
        _FLOOR: _by_rank(w.low_card_on_the_floor / 2, low=w.low_card_on_the_floor / 2),
        _IN_RUN: _by_rank(0),
        _ON_OTHER_CARD: _by_rank(
            w.out_of_sequence, w.low_card_out_of_sequence, king=w.king_on_a_card
        ),
    }
    for footing, extras in footings.items():
        lower = w.above_a_lower_card_in_a_run if footing == _IN_RUN else w.above_a_lower_card
        for covering in (0, lower, lower + w.above_its_own_suit):
            covering *= 1 + w.early_disorder * early
            yield from (
                price + extra + covering for price, extra in zip(ranks, extras, strict=True)
            )


def _wasted(w: Weights, early: float, waste_share: float) -> Iterable[float]:
    card = w.waste_card + w.early_waste_card * early
    ranks = _by_rank(card, w.low_waste_card, w.middling_waste_card, w.waste_king)
    for pairing in (0, w.hosts_the_next_waste_card, w.precedes_the_next_waste_card, 0):
        yield from ((price + pairing) * waste_share for price in ranks)


def _crowded(w: Weights, early: float, waste_share: float, few: int) -> Iterable[float]:
    share = waste_share * (1 + w.early_crowding * early)
    for each, beyond in (
        (w.tied_column, w.tied_column_of_many),
        (w.tied_column_at_worst, w.tied_column_of_many_at_worst),
        (w.tied_column_now, w.tied_column_of_many_now),
    ):
        for runs in range(16):
            many = max(runs - few, 0)
            yield share * (each * runs + beyond * many * many)


def _by_rank(base: float, low: float = 0, middling: float = 0, king: float = 0) -> list[float]:
    slopes = [(7 - rank) / 6 for rank in range(16)]
    costs = [base + low * slope + middling * (0.6 - slope * slope) for slope in slopes]
    costs[_KING] += king
    return costs


def _shapes(w: Weights) -> Iterable[float]:
    for face_down in range(4):
        for runs in range(8):
            if face_down:
                price = w.column_with_face_down_cards + w.face_down_card * face_down
                price += w.run_above_face_down_cards * runs
            else:
                price = w.single_run_column * (runs == 1) + w.two_run_column * (runs == 2)
            yield price + w.face_down_card_to_turn_up * (runs == 0)


def _room(w: Weights, early: float) -> Iterable[float]:
    each = w.empty_column + w.early_empty_column * early
    extras = (w.first_empty_column, w.second_empty_column, w.third_empty_column)
    return (each * empties + sum(extras[:empties]) for empties in range(16))


def _fade(share: float, distance: float) -> float:
    """1 at no distance and `share` at 1. Unlike a power, it rounds alike on every machine."""
    return share / (share + (1 - share) * distance) if distance else 1


def _table(values: Iterable[float], size: int) -> list[int]:
    return _padded([round(256 * value) for value in values], size)


def _padded(values: list[int], size: int) -> list[int]:
    return values + [0] * (size - len(values))


def _place(first: int, depths: Sequence[int], depth: int) -> int:
    return first + bisect_right(depths, depth) - 1


_LAG: Final = _table((sqrt(max(lag, 0)) for lag in range(-128, 128)), 256)
_COLUMN_SPOTS: Final = [
    burial << 16 | _FIRST_IN_COLUMN + min(burial, _BURIALS[-1]) * len(_FOOTINGS)
    for burial in range(256)
]
_WASTE_SPOTS: Final = [
    (2 * depth + 1) << 16 | (depth + 1) << 8 | _place(_FIRST_IN_WASTE, _WASTE_DEPTHS, depth)
    for depth in range(128)
]
