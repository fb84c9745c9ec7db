from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streets_qt.engine import STREETS, VARIANTS, deal, read_position
from streets_qt.engine.moves import DRAW, STOCK, WASTE, column
from streets_qt.engine.text.house_rules import read_rules_line
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table.geometry import LEGIBLE, Box, Grip, Layout, Screen, fit_grid
from streets_qt.ui.table_settings import Look
from tests.tables import LATE_GAME, TUNED, table

BARS = 90  # the height of the menu, the toolbar and the status bar together
SMALLEST = Screen(800, 600 - BARS)

screens = st.builds(
    Screen, st.integers(800, 3840), st.integers(510, 2160), st.sampled_from([1, 1.25, 1.5, 2])
)
looks = st.builds(
    Look,
    deck=st.builds(Deck, large_index=st.booleans()),
    left_handed=st.booleans(),
    waste_top_only=st.booleans(),
)


@st.composite
def positions(draw):
    """Any variant, with one column as long as play can make it, and any length of waste."""
    position = deal(draw(st.sampled_from(list(VARIANTS.values()))), 1)
    slot, extra = draw(st.integers(0, len(position.columns) - 1)), draw(st.integers(0, 12))
    columns = list(position.columns)
    columns[slot] += position.stock[:extra]
    position = replace(position, columns=tuple(columns), stock=position.stock[extra:])
    return position.after_line([DRAW] * draw(st.integers(0, len(position.stock))))


def lay_out(position, screen=SMALLEST, look=None):
    return Layout(position, fit_grid(position, screen, look or Look()))


def boxes(layout, pile):
    return [layout.places[card].box for card in layout.position.cards(pile)]


@given(positions(), screens, looks)
def test_every_card_is_on_the_screen_and_no_two_piles_overlap(position, screen, look):
    layout, whole = lay_out(position, screen, look), Box(0, 0, screen.width, screen.height)
    assert all(place.box.share_over(whole) > 0.9999 for place in layout.places.values())
    for one, other in combinations(map(layout.pile_box, position.piles), 2):
        assert one.share_over(other) == 0


@given(positions(), screens, looks)
def test_the_index_of_every_fanned_card_shows(position, screen, look):
    layout = lay_out(position, screen, look)
    width, height, deck = layout.grid.card_width, layout.grid.card_height, look.deck
    for pile in position.column_piles:
        for card, cover in pairwise(boxes(layout, pile)[position.face_down[pile.slot] :]):
            assert cover.y - card.y >= LEGIBLE * deck.column_strip * height - 1
    waste = [] if look.waste_top_only else boxes(layout, WASTE)
    for card, cover in combinations(waste, 2):
        is_beside = cover.x - card.x >= LEGIBLE * deck.waste_strip * width - 1
        assert is_beside or cover.y - card.y >= deck.waste_row_strip * height - 1


@given(positions(), screens, looks)
def test_cards_lie_on_whole_device_pixels(position, screen, look):
    for place in lay_out(position, screen, look).places.values():
        pixels = [length * screen.ratio for length in place.box]
        assert pixels == pytest.approx([round(length) for length in pixels])


@pytest.mark.parametrize("variant", TUNED, ids=lambda variant: variant.name)
@pytest.mark.parametrize(("width", "height", "least"), [(1280, 800, 96), (1920, 1080, 133)])
def test_cards_are_large_even_with_the_whole_stock_in_the_waste(variant, width, height, least):
    dealt = deal(variant, 1)
    drawn = dealt.after_line([DRAW] * len(dealt.stock))
    for position in (dealt, drawn):
        assert lay_out(position, Screen(width, height - BARS)).grid.card_width >= least


def test_cards_of_every_variant_can_be_read_at_1280_by_800():
    for variant in VARIANTS.values():
        dealt, screen = deal(variant, 1), Screen(1280, 800 - BARS)
        drawn = dealt.after_line([DRAW] * len(dealt.stock))
        assert lay_out(dealt, screen).grid.card_width >= 72, variant.name
        assert lay_out(drawn, screen).grid.is_legible(drawn), variant.name


@pytest.mark.parametrize("rules", ["columns=1 depth=1", "decks=4 columns=16 depth=9", "decks=1"])
def test_piles_of_the_smallest_and_largest_house_rules_lie_apart(rules):
    layout = lay_out(deal(read_rules_line(rules), 1))
    piles = [layout.pile_box(pile) for pile in layout.position.piles]
    assert all(box.share_over(Box(0, 0, *SMALLEST[:2])) > 0.9999 for box in piles)
    assert not any(one.share_over(other) for one, other in combinations(piles, 2))


def test_foundations_are_paired_above_the_columns_and_the_stock_is_below():
    layout = lay_out(deal(STREETS, 1))
    slots = [layout.top_box(pile) for pile in layout.position.foundation_piles]
    gaps = [right.x - left.right for left, right in pairwise(slots)]
    assert 3 * max(gaps[::2]) < min(gaps[1::2])
    assert slots[0].bottom < layout.pile_box(column(0)).y < layout.top_box(STOCK).y


def test_waste_takes_a_second_row_only_when_it_must():
    dealt = deal(STREETS, 1)
    short, full = (boxes(lay_out(dealt.after_line([DRAW] * n)), WASTE) for n in (30, 64))
    assert len({box.y for box in short}) == 1
    assert len({box.y for box in full}) == 2
    assert full[-1].x == max(box.x for box in full)


def test_waste_can_show_its_top_card_only():
    position = deal(STREETS, 1).after_line([DRAW] * 30)
    assert len(set(boxes(lay_out(position, look=Look(waste_top_only=True)), WASTE))) == 1


def test_long_column_squeezes_before_the_cards_shrink():
    dealt = lay_out(deal(STREETS, 1))
    long = lay_out(table("1: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H / 2: 9C 8D"))
    squeezed, roomy = (boxes(long, column(slot)) for slot in (0, 1))
    assert long.grid.card_width == dealt.grid.card_width
    assert squeezed[1].y < roomy[1].y


def test_face_down_cards_take_less_room():
    layout = lay_out(table("1: (3D) (AS) 7D 6S", "emperor"))
    steps = [cover.y - card.y for card, cover in pairwise(boxes(layout, column(0)))]
    assert steps[0] < steps[2] / 2


def test_point_finds_the_card_that_shows_there():
    layout = lay_out(table("1: 9S 8H 7C / waste: 2D 3D"))
    first, second, _ = boxes(layout, column(0))
    assert layout.grip_at(first.x + 5, second.y - 1) == Grip(column(0), 3)
    assert layout.grip_at(first.x + 5, second.y) == Grip(column(0), 2)
    assert layout.grip_at(*layout.top_box(WASTE).centre) == Grip(WASTE)
    assert layout.grip_at(*layout.top_box(column(4)).centre) == Grip(column(4))
    assert layout.grip_at(1, 1) is None


@pytest.mark.parametrize("screen", [Screen(0, 0), Screen(40, 900), Screen(900, 20)])
def test_absurd_screen_still_gives_a_layout(screen):
    position = deal(STREETS, 1).after_line([DRAW] * 64)
    assert len(lay_out(position, screen).places) == 104


def test_a_tall_window_spreads_the_columns_and_the_waste_over_its_height():
    position = read_position(LATE_GAME)
    wide, tall = (
        Layout(position, fit_grid(position, Screen(700, height), Look())) for height in (500, 1100)
    )
    assert tall.pile_box(column(9)).height > 1.5 * wide.pile_box(column(9)).height
    assert tall.pile_box(WASTE).height > wide.pile_box(WASTE).height
    assert tall.pile_box(column(9)).bottom < tall.pile_box(WASTE).y
