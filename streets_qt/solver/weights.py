"""What the solver cares about: each variant's weights, and the tables of prices made of them."""

import json
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from importlib import resources
from importlib.resources.abc import Traversable
from math import comb, sqrt
from operator import mul
from typing import Any, Final, NamedTuple

from streets_qt.engine.cards import Suit
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.variants import VARIANTS, Variant
from streets_qt.solver.core import codes


def _cost(start: float, step: float) -> Any:
    """Declare a weight, with where the tuner starts it and how far it strays in a trial."""
    return field(default=start, metadata={"step": step, "is_share": False})


def _share(start: float, step: float = 0.1) -> Any:
    """Declare a weight that stays between 0 and 1."""
    return field(default=start, metadata={"step": step, "is_share": True})


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """Costs, so lower is better. An `early_` weight is added in step with the stock's size."""

    # Each card in the waste.
    waste_card: float = _cost(3.6, 0.5)
    early_waste_card: float = _cost(0, 0.7)
    low_waste_card: float = _cost(0.5, 0.5)
    middling_waste_card: float = _cost(0, 0.5)
    waste_king: float = _cost(0, 0.7)
    hosts_the_next_waste_card: float = _cost(-0.5, 0.6)
    precedes_the_next_waste_card: float = _cost(-0.5, 0.6)
    waste_before_last_pass: float = _share(0.6)

    # Each card of a stock that goes round which no draw brings to the top.
    out_of_reach: float = _cost(0, 0.4)
    far_out_of_reach: float = _cost(0, 0.4)
    low_card_out_of_reach: float = _cost(0, 0.4)
    king_out_of_reach: float = _cost(0, 0.6)

    # Each card in a column.
    column_card: float = _cost(0.7, 0.3)
    early_column_card: float = _cost(0, 0.4)
    high_column_card: float = _cost(0, 0.3)
    middling_column_card: float = _cost(0, 0.3)
    out_of_sequence: float = _cost(1.2, 0.4)
    king_on_a_card: float = _cost(0.6, 0.6)
    low_card_on_the_floor: float = _cost(0.3, 0.5)
    above_a_lower_card: float = _cost(0.5, 0.3)
    above_a_lower_card_in_a_run: float = _cost(0.3, 0.2)
    above_its_own_suit: float = _cost(0.4, 0.3)
    low_card_out_of_sequence: float = _cost(0, 0.4)

    # Whole columns.
    empty_column: float = _cost(-3, 0.8)
    early_empty_column: float = _cost(-1, 1)
    first_empty_column: float = _cost(-3, 1)
    second_empty_column: float = _cost(-1, 0.8)
    single_run_column: float = _cost(0, 0.3)
    third_empty_column: float = _cost(0, 0.6)
    two_run_column: float = _cost(0, 0.3)
    face_down_card: float = _cost(2, 1)
    deep_face_down_card: float = _cost(0, 1)
    pair_of_face_down_cards: float = _cost(0, 0.3)
    column_with_face_down_cards: float = _cost(0, 0.6)
    run_above_face_down_cards: float = _cost(0, 0.6)
    face_down_card_to_turn_up: float = _cost(0, 1)

    # A card that a foundation needs, by how deep it lies and how soon it is due.
    due_in_a_column: float = _cost(0.6, 0.2)
    due_in_the_waste: float = _cost(0.8, 0.3)
    due_in_the_stock: float = _cost(0.5, 0.5)
    due_after_a_card: float = _share(0.65)
    due_after_the_waste: float = _share(0.6)
    due_after_the_stock: float = _share(0.4)

    # A card that is ready to go home, as those before it are easy to reach.
    ready_in_a_run: float = _cost(-0.3, 0.4)
    ready_run_base: float = _cost(-0.6, 0.5)
    ready_in_the_waste: float = _cost(-1, 0.7)
    ready_in_the_stock: float = _cost(-0.5, 0.5)
    ease_of_digging: float = _share(0.7)
    ease_of_the_waste: float = _share(0.7)
    ease_of_the_stock: float = _share(0.5)

    # A card that waits for one that lies deeper in the waste.
    stranded_in_a_run: float = _cost(0.05, 0.08)
    stranded_run_base: float = _cost(0.15, 0.15)
    stranded_in_the_waste: float = _cost(0.3, 0.2)
    stranded_in_the_stock: float = _cost(0.1, 0.08)

    # A card with no host at hand to build on.
    hostless_run_base: float = _cost(0.3, 0.3)
    hostless_in_the_waste: float = _cost(0.3, 0.5)
    hostless_in_the_stock: float = _cost(0.2, 0.2)
    hostless_and_stranded: float = _cost(0.7, 0.6)
    want_of_a_buried_host: float = _share(0.4, 0.15)
    want_of_a_host_in_the_waste: float = _share(0.7, 0.15)
    want_of_a_host_in_the_stock: float = _share(0.7, 0.15)

    # A column that the waste will tie up: at each height as it shrinks, at the worst, and now.
    tied_column: float = _cost(0, 0.08)
    tied_column_of_many: float = _cost(0, 0.025)
    tied_column_at_worst: float = _cost(0, 0.6)
    tied_column_of_many_at_worst: float = _cost(0, 0.15)
    tied_column_now: float = _cost(0, 0.6)
    tied_column_of_many_now: float = _cost(0, 0.15)

    # Factors on the groups above, less one: with a full stock, and for a suit's lower foundation.
    early_disorder: float = _cost(0, 0.3)
    early_due: float = _cost(0, 0.3)
    early_ready: float = _cost(0, 0.35)
    early_stranded: float = _cost(0, 0.3)
    early_crowding: float = _cost(0, 0.3)
    lower_due: float = _cost(0, 0.25)
    lower_ready: float = _cost(0, 0.3)
    lower_stranded: float = _cost(0, 0.3)

    # A twin in the stock is nearer than one this deep in the waste, as a share of twenty cards.
    remoteness_of_the_stock: float = _share(0.5, 0.15)


def within_bounds(values: Mapping[str, float]) -> Weights:
    """Makes weights of any values, by keeping each share clear of 0 and of 1."""
    shares = (each.name for each in fields(Weights) if each.metadata["is_share"])
    return Weights(**{**values, **{name: min(max(values[name], 0.03), 0.97) for name in shares}})


def file_name(variant: Variant) -> str:
    return f"{variant.name}.json"


@cache
def load_weights(variant: Variant, *, blind: bool) -> Weights:
    """Loads the weights for fair play, which is `blind`, or for a search that sees every card.

    A variant that has none borrows those of the nearest one that has.
    """
    tuned = json.loads(_tuned_file(variant).read_bytes())
    return Weights(**tuned["fair" if blind else "open"])


@cache
def borrows_weights(variant: Variant) -> bool:
    return _tuned_file(variant).name != file_name(variant)


def _tuned_file(variant: Variant) -> Traversable:
    """Gives the file of the nearest variant that has weights."""
    folder = resources.files("streets_qt.resources") / "solver"
    nearest_first = sorted(VARIANTS.values(), key=lambda other: _differences(variant, other))
    files = (folder / file_name(each) for each in (variant, *nearest_first))
    return next(file for file in files if file.is_file())


def _differences(variant: Variant, other: Variant) -> tuple[int, ...]:
    """Tells how two variants differ, in the order in which that matters to the weights."""
    return (
        variant.layout != other.layout,
        (variant.passes == UNLIMITED) != (other.passes == UNLIMITED),
        abs(_hosts(variant) - _hosts(other)),
        bool(variant.face_down) != bool(other.face_down),
        (variant.passes > 1) != (other.passes > 1),
        variant.draw != other.draw,
        variant.runs != other.runs,
        abs(variant.columns - other.columns),
    )


def _hosts(variant: Variant) -> int:
    return sum(variant.building.allows(Suit.CLUBS, onto) for onto in Suit)


_FOOTINGS: Final = range(codes.FOOTINGS)
_BURIALS: Final = range(codes.COLUMN_BURIALS)
_WASTE_DEPTHS: Final = (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32)
_STOCK_DEPTHS: Final = (0, 1, 2, 4, 7, 12, 20, 32)
_UNSEEN_DEPTH: Final = 12  # An unseen card counts as one this far down the stock.
_SHALLOW_FACE_DOWN: Final = 3  # A column's further face-down cards are deep.

_EARLINESS: Final = (0, 0.2, 0.55, 1)
"""A stage for each twenty cards of stock. Four more follow, for a pass that is not the last."""


_Row = Sequence[int]
_Table = Sequence[_Row]


class Prices(NamedTuple):
    """Weights laid out as the integer tables that `core.evaluation` adds up, in 256ths.

    The evaluation walks each foundation's remaining cards from low to high. Two shares fade along
    the way: how soon a card is *due*, and how *ready* it is, which is how easily those before it
    are reached. A card's *lag* is how much deeper in the waste one of those lies. Its *place* is a
    row of `needed`, which prices these.
    """

    column_spot: _Row  # [burial], to which the footing is added.
    waste_spot: _Row  # [depth]
    stock_spot: _Row  # [depth]
    unseen_spot: int
    lag: _Row  # [lag]
    scarcity: _Table  # [the nearest host's place][it is nearer than the card]
    needed: Sequence[Sequence[_Table]]  # [stage][foundation, higher first][place][field of _Need]
    lying: Sequence[Sequence[_Table]]  # [stage][footing][covering][rank]
    wasted: Sequence[_Table]  # [stage][pairing][rank]
    out_of_reach: _Table  # [cards on it in its draw][rank]
    crowded: Sequence[_Table]  # [stage][when they are counted][tied columns]
    shape: _Table  # [face-down cards][runs]
    room: _Table  # [stage][empty columns]


class _Need(NamedTuple):
    if_due: float = 0
    if_ready: float = 0
    if_lagging: float = 0
    if_hostless: float = 0
    if_hostless_and_lagging: float = 0
    next_is_due: float = 0
    next_is_ready: float = 0


@lru_cache(maxsize=8)
def prices(weights: Weights, variant: Variant) -> Prices:
    w = weights
    waste_shares = (1, w.waste_before_last_pass)[: variant.passes]
    stages = [(early, share) for share in waste_shares for early in _EARLINESS]
    repeats = codes.STAGES // len(stages)  # With one pass the later stages are never read.
    needs = {share: list(_needs(w, share)) for share in waste_shares}
    needed = [
        [_needed(w, needs[share], early, lower) for lower in (False, True)]
        for early, share in stages
    ]
    depths = range(codes.SLOTS)
    return Prices(
        column_spot=[_column_spot(burial) for burial in range(codes.BURIALS)],
        waste_spot=[_waste_spot(depth) for depth in depths],
        stock_spot=[
            _stock_spot(w, n, _place(codes.FIRST_IN_STOCK, _STOCK_DEPTHS, n)) for n in depths
        ],
        unseen_spot=_stock_spot(w, _UNSEEN_DEPTH, codes.UNSEEN),
        lag=_row(map(sqrt, depths)),
        scarcity=_for_every_place([_row(pair) for pair in _scarcity(w)]),
        needed=needed * repeats,
        lying=[list(_lying(w, early)) for early, _ in stages] * repeats,
        wasted=[list(_wasted(w, *stage)) for stage in stages] * repeats,
        out_of_reach=[_row(_out_of_reach(w, depth)) for depth in range(codes.MOST_DRAWN)],
        crowded=[list(_crowded(w, *stage, variant.columns // 2)) for stage in stages] * repeats,
        shape=[_row(_shapes(w, count)) for count in range(codes.MOST_PRICED_FACE_DOWN + 1)],
        room=[_row(_room(w, early)) for early, _ in stages] * repeats,
    )


def _column_spot(burial: int) -> int:
    place = codes.FIRST_IN_COLUMN + min(burial, _BURIALS[-1]) * len(_FOOTINGS)
    return codes.make_spot(burial, 0, place)


def _waste_spot(depth: int) -> int:
    return codes.make_spot(
        2 * depth + 1, depth + 1, _place(codes.FIRST_IN_WASTE, _WASTE_DEPTHS, depth)
    )


def _stock_spot(w: Weights, depth: int, place: int) -> int:
    burial = 4 * codes.CARDS_A_STAGE * w.remoteness_of_the_stock
    return codes.make_spot(round(burial * sqrt((depth + 1) / (_UNSEEN_DEPTH + 1))), 0, place)


def _needed(w: Weights, needs: Sequence[_Need], early: float, lower: bool) -> _Table:
    due = codes.WHOLE * (1 + w.early_due * early) * (1 + w.lower_due * lower)
    ready = codes.WHOLE * (1 + w.early_ready * early) * (1 + w.lower_ready * lower)
    lagging = codes.WHOLE * (1 + w.early_stranded * early) * (1 + w.lower_stranded * lower)
    scales = _Need(due, ready, lagging, *[codes.WHOLE] * 4)
    return _for_every_place([list(map(round, map(mul, need, scales))) for need in needs])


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
    is_base = footing != codes.IN_RUN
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


def _scarcity(w: Weights) -> Iterable[tuple[float, float]]:
    yield 1, 1
    yield w.want_of_a_host_in_the_stock, w.want_of_a_host_in_the_stock
    for burial in _BURIALS:
        want = 1 - _fade(1 - w.want_of_a_buried_host, burial / 2)
        yield from [(want, want)] * len(_FOOTINGS)
    for _ in _WASTE_DEPTHS:
        yield (1 + w.want_of_a_host_in_the_waste) / 2, w.want_of_a_host_in_the_waste
    for depth in _STOCK_DEPTHS:
        want = 1 - _fade(1 - w.want_of_a_host_in_the_stock, (depth + 2) / (_UNSEEN_DEPTH + 2))
        yield (1 + want) / 2, want


def _lying(w: Weights, early: float) -> Iterable[_Table]:
    card = w.column_card + w.early_column_card * early
    ranks = _by_rank(card, low=-w.high_column_card, middling=w.middling_column_card)
    footings = {
        codes.ON_FLOOR: _by_rank(w.low_card_on_the_floor / 2, low=w.low_card_on_the_floor / 2),
        codes.IN_RUN: _by_rank(0),
        codes.ON_OTHER_CARD: _by_rank(
            w.out_of_sequence, w.low_card_out_of_sequence, king=w.king_on_a_card
        ),
    }
    for footing, extras in footings.items():
        lower = w.above_a_lower_card_in_a_run if footing == codes.IN_RUN else w.above_a_lower_card
        coverings = (0, lower, lower + w.above_its_own_suit)
        disorder = 1 + w.early_disorder * early
        bare = [price + extra for price, extra in zip(ranks, extras, strict=True)]
        yield [_row(price + covering * disorder for price in bare) for covering in coverings]


def _wasted(w: Weights, early: float, waste_share: float) -> Iterable[_Row]:
    card = w.waste_card + w.early_waste_card * early
    ranks = _by_rank(card, w.low_waste_card, w.middling_waste_card, w.waste_king)
    for pairing in (0, w.hosts_the_next_waste_card, w.precedes_the_next_waste_card):
        yield _row((price + pairing) * waste_share for price in ranks)


def _out_of_reach(w: Weights, depth: int) -> list[float]:
    if not depth:
        return _by_rank(0)
    card = w.out_of_reach + w.far_out_of_reach * (depth - 1)
    return _by_rank(card, low=w.low_card_out_of_reach, king=w.king_out_of_reach)


def _crowded(w: Weights, early: float, waste_share: float, few: int) -> Iterable[_Row]:
    share = waste_share * (1 + w.early_crowding * early)
    for each, beyond in (
        (w.tied_column, w.tied_column_of_many),
        (w.tied_column_at_worst, w.tied_column_of_many_at_worst),
        (w.tied_column_now, w.tied_column_of_many_now),
    ):
        counts = [(runs, max(runs - few, 0)) for runs in range(codes.MOST_TIED_COLUMNS + 1)]
        yield _row(share * (each * runs + beyond * many * many) for runs, many in counts)


def _by_rank(base: float, low: float = 0, middling: float = 0, king: float = 0) -> list[float]:
    slopes = [(7 - rank) / 6 for rank in range(codes.RANKS)]
    costs = [base + low * slope + middling * (0.6 - slope * slope) for slope in slopes]
    costs[codes.KING] += king
    return costs


def _shapes(w: Weights, face_down: int) -> Iterable[float]:
    for runs in range(codes.MOST_PRICED_RUNS + 1):
        if face_down:
            shallow = min(face_down, _SHALLOW_FACE_DOWN)
            price = w.column_with_face_down_cards + w.face_down_card * shallow
            price += w.deep_face_down_card * (face_down - shallow)
            price += w.pair_of_face_down_cards * comb(face_down, 2)
            price += w.run_above_face_down_cards * runs
        else:
            price = w.single_run_column * (runs == 1) + w.two_run_column * (runs == 2)
        yield price + w.face_down_card_to_turn_up * (runs == 0)


def _room(w: Weights, early: float) -> Iterable[float]:
    each = w.empty_column + w.early_empty_column * early
    extras = (w.first_empty_column, w.second_empty_column, w.third_empty_column)
    return (each * empties + sum(extras[:empties]) for empties in range(codes.MOST_COLUMNS + 1))


def _fade(share: float, distance: float) -> float:
    """Fall from 1 to `share` at distance 1. Unlike a power, it rounds alike on every machine."""
    return share / (share + (1 - share) * distance) if distance else 1


def _row(values: Iterable[float]) -> _Row:
    return [round(codes.WHOLE * value) for value in values]


def _for_every_place(rows: list[_Row]) -> _Table:
    return rows + [[0] * len(rows[0])] * (codes.PLACES - len(rows))


def _place(first: int, depths: Sequence[int], depth: int) -> int:
    return first + bisect_right(depths, depth) - 1
