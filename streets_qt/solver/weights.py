"""What the solver cares about, and how much in each variant."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any

from streets_qt.engine.variants import Variant


def _cost(start: float, step: float) -> Any:
    """A weight, with where the tuner starts it and how far it strays in a trial."""
    return field(default=start, metadata={"step": step, "is_share": False})


def _share(start: float, step: float = 0.1) -> Any:
    """The same for a weight between 0 and 1."""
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


def file_name(variant: Variant) -> str:
    return f"{variant.name}.json"


@cache
def load_weights(variant: Variant, *, blind: bool) -> Weights:
    """The tuner's weights for fair play, which is `blind`, or for a search that sees every card."""
    file = resources.files("streets_qt.resources") / "solver" / file_name(variant)
    return Weights(**json.loads(file.read_bytes())["fair" if blind else "open"])
