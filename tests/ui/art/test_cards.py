from itertools import combinations, product

import pytest
from PySide6.QtCore import QSize

from streets_qt.engine.cards import FACES, Face, Suit
from streets_qt.ui.art.cards import CardArt, SlotMark
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.felts import Felt
from tests.ui.art.pixels import colours, contrast, luminance, pixel_bytes

pytestmark = pytest.mark.usefixtures("qapp")

RED_AND_BLACK = list(product((Suit.HEARTS, Suit.DIAMONDS), (Suit.CLUBS, Suit.SPADES)))
both_index_sizes = pytest.mark.parametrize("deck", [Deck(), Deck(large_index=True)])


def part(art, face, left=0.0, top=0.0, right=1.0, bottom=1.0):
    """A part of a face, given in shares of its width and height."""
    image = art.face(face).toImage()
    x, y = round(left * image.width()), round(top * image.height())
    return image.copy(x, y, round(right * image.width()) - x, round(bottom * image.height()) - y)


def inked(image):
    """The shape printed on an image, whatever its colour."""
    return frozenset(
        index
        for index, colour in enumerate(colours(image))
        if colour.alpha() == 255 and colour.green() < 128
    )


def least_difference(shapes):
    return min(len(one ^ other) for one, other in combinations(shapes, 2))


@both_index_sizes
def test_every_card_of_a_squeezed_column_differs_in_shape(deck):
    """The strip is what a 16-card column leaves in the smallest window."""
    art = CardArt(deck, 66, 2)
    strip = 0.85 * deck.column_strip
    ranks = [part(art, Face(Suit.SPADES, n), right=0.32, bottom=strip) for n in range(1, 14)]
    suits = [part(art, Face(suit, 5), left=0.68, bottom=strip) for suit in Suit]
    assert least_difference(map(inked, ranks)) >= 30
    assert least_difference(map(inked, suits)) >= 30


@both_index_sizes
def test_every_card_of_a_fanned_waste_differs_in_shape(deck):
    art = CardArt(deck, 66, 2)
    strips = [part(art, f, right=deck.waste_strip, bottom=deck.waste_row_strip) for f in FACES]
    assert least_difference(map(inked, strips)) >= 30


@both_index_sizes
def test_the_strips_hold_the_whole_index(deck):
    art = CardArt(deck, 200, 1)
    for face in (Face(Suit.CLUBS, 10), Face(Suit.HEARTS, 2)):
        below_rank = deck.column_strip - 0.004, deck.column_strip
        below_suit = deck.waste_row_strip - 0.004, deck.waste_row_strip
        beside = deck.waste_strip - 0.005, deck.waste_strip
        assert not inked(part(art, face, 0.02, below_rank[0], 0.98, below_rank[1]))
        assert not inked(part(art, face, 0.02, below_suit[0], 0.2, below_suit[1]))
        assert not inked(part(art, face, beside[0], 0.02, beside[1], deck.column_strip))


def count_blots(image):
    """The number of separate printed shapes."""
    left, blots = set(inked(image)), 0
    while left:
        blots += 1
        edge = {left.pop()}
        while edge:
            edge = {
                at + step for at in edge for step in (1, -1, image.width(), -image.width())
            } & left
            left -= edge
    return blots


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_that_many_pips_and_none_touch(suit):
    art = CardArt(Deck(), 133, 1)
    fields = [part(art, Face(suit, rank), 0.22, 0.15, 0.78, 0.85) for rank in range(2, 11)]
    assert list(map(count_blots, fields)) == list(range(2, 11))


def test_the_twelve_court_figures_are_distinct_and_double_headed():
    art = CardArt(Deck(), 100, 1)
    courts = [face for face in FACES if face.rank > 10]
    heads = [part(art, face, 0.3, 0.05, 0.7, 0.35) for face in courts]
    assert least_difference(map(inked, heads)) >= 100
    for face, head in zip(courts, heads, strict=True):
        lower_head = inked(part(art, face, 0.3, 0.65, 0.7, 0.95))
        last = head.width() * head.height() - 1
        assert len(inked(head) ^ {last - index for index in lower_head}) < 15


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize(("red", "black"), RED_AND_BLACK)
def test_four_colours_keep_red_and_black_apart_in_greyscale(red, black, high_contrast):
    """Both the ink and the paper of a red suit are lighter."""
    art = CardArt(Deck(four_colours=True, high_contrast=high_contrast), 100, 1)
    red_card, black_card = (art.face(Face(suit, 3)).toImage() for suit in (red, black))
    for (x, y), at_least in (((50, 70), 2.2), ((50, 10), 1.2)):
        lighter, darker = red_card.pixelColor(x, y), black_card.pixelColor(x, y)
        assert luminance(lighter) > luminance(darker)
        assert contrast(lighter, darker) >= at_least


@pytest.mark.parametrize(
    ("deck", "inks", "at_least"),
    [(Deck(), 2, 4.5), (Deck(four_colours=True), 4, 3), (Deck(high_contrast=True), 2, 5.5)],
)
def test_ink_stands_out_from_the_paper(deck, inks, at_least):
    cards = [CardArt(deck, 100, 1).face(Face(suit, 3)).toImage() for suit in Suit]
    assert len({card.pixel(50, 70) for card in cards}) == inks
    assert all(contrast(c.pixelColor(50, 70), c.pixelColor(50, 10)) >= at_least for c in cards)


@pytest.mark.parametrize(("ratio", "pixels"), [(1, (66, 92)), (1.25, (82, 115)), (2, (132, 185))])
def test_cards_are_painted_at_the_screens_own_resolution(ratio, pixels):
    art = CardArt(Deck(), 66, ratio)
    slot = art.slot(SlotMark.PLAIN, Felt.GREEN.surface(dark=False))
    for pixmap in (art.face(FACES[-1]), art.back(), slot):
        assert pixmap.size() == QSize(*pixels)
        assert pixmap.deviceIndependentSize() == art.size
        assert pixmap.toImage().pixelColor(0, 0).alpha() == 0


@both_index_sizes
@pytest.mark.parametrize("width", [0, 1, 7])
def test_the_tiniest_cards_still_paint(deck, width):
    art = CardArt(deck, width, 1)
    assert not any(art.face(face).isNull() for face in FACES[:13])


def test_a_face_is_painted_once():
    art = CardArt(Deck(), 66, 1)
    assert art.face(FACES[0]).cacheKey() == art.face(FACES[0]).cacheKey()


def test_each_back_and_each_empty_place_looks_different():
    art, surface = CardArt(Deck(), 66, 1), Felt.GREEN.surface(dark=False)
    pixmaps = [CardArt(Deck(back=back), 66, 1).back() for back in Back]
    pixmaps += [art.slot(mark, surface) for mark in (*SlotMark, *FACES)]
    assert len({pixel_bytes(pixmap.toImage()) for pixmap in pixmaps}) == len(pixmaps)
    assert len({back.title for back in Back}) == len(Back)


@pytest.mark.parametrize("lifted", [False, True])
def test_a_shadow_shows_below_its_card_and_fades_out_within_its_margin(lifted):
    art = CardArt(Deck(), 96, 1)
    shadow, margin = art.shadow(lifted).toImage(), int(art.shadow_margin)
    assert shadow.size() == art.size.toSize() + QSize(2 * margin, 2 * margin)
    middle, bottom = shadow.width() // 2, shadow.height() - 1
    assert shadow.pixelColor(middle, bottom - margin + 1).alpha() > 20
    assert shadow.pixelColor(middle, bottom).alpha() < 5
