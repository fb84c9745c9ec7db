from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streets_qt.engine import STREETS, VARIANTS, deal, read_position
from streets_qt.engine.moves import DRAW, STOCK, WASTE, column
from streets_qt.engine.text.house_rules import read_rules_line
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table.geometry import Box, Screen
from streets_qt.ui.table.grids import LEGIBLE, ClassicGrid, SpreadGrid, StocklessGrid, fit_grid
from streets_qt.ui.table.layout import Grip, Layout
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
    columns, stock = [list(cards) for cards in position.columns], list(position.stock)
    for _ in range(extra):
        spare = stock or max((c for c in columns if c is not columns[slot]), key=len)
        columns[slot].append(spare.pop())
    position = replace(position, columns=tuple(map(tuple, columns)), stock=tuple(stock))
    return with_waste(position, draw(st.integers(0, len(stock))))


def with_waste(position, count):
    """The position with that many cards of its stock in the waste."""
    cards = position.stock[::-1]
    return replace(position, waste=cards[:count], stock=cards[count:][::-1])


def lay_out(position, screen=SMALLEST, look=None):
    return Layout(position, fit_grid(position, screen, look or Look()))


def boxes(layout, pile):
    return [layout.places[card].box for card in layout.position.cards(pile)]


@given(positions(), screens, looks)
def test_every_card_is_on_the_screen_and_no_two_piles_overlap(position, screen, look):
    layout, whole = lay_out(position, screen, look), Box(0, 0, screen.width, screen.height)
    assert all(place.box.share_over(whole) > 0.9999 for place in layout.places.values())
    for one, other in combinations(map(layout.pile_box, layout.piles), 2):
        assert one.share_over(other) == 0


@given(positions(), screens, looks)
def test_the_index_of_every_fanned_card_shows(position, screen, look):
    layout = lay_out(position, screen, look)
    width, height, deck = layout.grid.card_width, layout.grid.card_height, look.deck
    for pile in position.column_piles:
        for card, cover in pairwise(boxes(layout, pile)[position.face_down[pile.slot] :]):
            assert cover.y - card.y >= LEGIBLE * deck.column_strip * height - 1
    is_spread = isinstance(layout.grid, SpreadGrid) and not look.waste_top_only
    waste = boxes(layout, WASTE)[0 if is_spread else -position.variant.draw :]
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
        drawn = with_waste(dealt, len(dealt.stock))
        assert lay_out(dealt, screen).grid.card_width >= 72, variant.name
        assert lay_out(drawn, screen).grid.is_legible(drawn), variant.name


@pytest.mark.parametrize(
    "rules",
    [
        *("columns=1 depth=1", "decks=4 columns=16 depth=9", "decks=1"),
        *("columns=1 layout=steps draw=3", "decks=4 columns=16 layout=steps draw=2"),
    ],
)
def test_piles_of_the_smallest_and_largest_house_rules_lie_apart(rules):
    layout = lay_out(with_waste(deal(read_rules_line(rules), 1), 3))
    piles = [layout.pile_box(pile) for pile in layout.piles]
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


def test_klondike_has_the_stock_at_the_top_left_and_the_foundations_at_the_top_right():
    layout = lay_out(deal(VARIANTS["klondike"], 1))
    top_row = [layout.grid.slot(pile) for pile in (STOCK, WASTE, *layout.position.foundation_piles)]
    columns = [layout.pile_box(column(slot)) for slot in (0, 1, 3, 4, 5, 6)]
    assert [box.x for box in top_row] == [box.x for box in columns]
    assert max(box.bottom for box in top_row) < columns[0].y


@pytest.mark.parametrize("top_only", [False, True])
@pytest.mark.parametrize("draw", [1, 2, 3])
def test_classic_waste_fans_as_many_cards_as_a_draw_turns(draw, top_only):
    position = with_waste(deal(replace(VARIANTS["klondike"], draw=draw), 1), 7)
    layout = lay_out(position, look=Look(waste_top_only=top_only))
    assert layout.cards_in_sight(WASTE) == position.waste[-draw:]


def test_longest_column_of_klondike_is_read_without_smaller_cards():
    longest = "7: (2D) (3D) (4D) (5D) (6D) (7D) KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    position = table(longest, "klondike")
    grid = lay_out(position).grid
    assert grid.is_legible(position)
    assert grid.card_width == lay_out(deal(position.variant, 1)).grid.card_width >= 85


def test_game_with_no_stock_has_no_place_for_one():
    layout = lay_out(deal(VARIANTS["beleaguered-castle"], 1))
    assert {STOCK, WASTE}.isdisjoint(layout.piles)


def test_typed_stock_gets_a_place_even_where_the_deal_has_none():
    assert STOCK in lay_out(table("1: KS", "beleaguered-castle")).piles


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (ClassicGrid, "klondike boost westcliff big-forty pas-seul 8-x-8"),
        (SpreadGrid, "streets single-rail preference triple-line little-forty"),
        (StocklessGrid, "box-fan lightweight"),
    ],
)
def test_arrangement_follows_from_the_options(kind, names):
    assert {type(lay_out(deal(VARIANTS[name], 1)).grid) for name in names.split()} == {kind}
