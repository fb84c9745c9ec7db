import base64
import gzip
from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from streets_qt.features.preferences.decks import plain_svg
from streets_qt.features.preferences.decks.plain_svg import MOST_BYTES, DeckError
from streets_qt.features.preferences.decks.svg_deck import SvgDeck
from streets_qt.ui.art.deck_pictures import SIDES
from tests.features.preferences.decks.svg_decks import BACK, colour_of, deck_text, written

GREEN = "#00ff00"
ENTITY = f'<!DOCTYPE svg [<!ENTITY x "{0:0{MOST_BYTES // 25}}">]>'
INSTALLED = [
    *sorted(Path("/usr/share/carddecks").glob("*/*.svgz")),
    *sorted(Path("/usr/share/aisleriot/cards").glob("*.svgz")),
]


@pytest.fixture
def drawn(qapp, tmp_path):
    def draw(text, sides=SIDES, name="deck.svg"):
        pngs = SvgDeck(written(tmp_path / name, text)).pngs(sides, 20)
        return [QImage.fromData(png) for png in pngs]

    return draw


def middle(image):
    return image.pixelColor(image.rect().center()).name()


def green_picture(kind="PNG"):
    image, buffer = QImage(8, 8, QImage.Format.Format_RGB32), QBuffer()
    image.fill(GREEN)
    image.save(buffer, kind)
    return bytes(buffer.data().data())


def embedded(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


def on_the_back(link, attribute="xlink:href"):
    return deck_text(within={"back": f'<image width="100" height="150" {attribute}="{link}"/>'})


@pytest.mark.parametrize(
    ("naming", "name"), [("{rank}_{suit}", "kde.svgz"), ("{suit}_{rank}", "aisleriot.svg")]
)
def test_each_card_is_found_under_either_naming_and_keeps_its_shape(drawn, naming, name):
    images = drawn(deck_text(naming, height=160), name=name)
    assert list(map(middle, images)) == list(map(colour_of, SIDES))
    assert {image.size().toTuple() for image in images} == {(20, 32)}


def test_what_reaches_past_a_cards_place_on_aisleriots_sheet_is_cut_off(drawn):
    stray = {"back": '<path d="M-40 75h180" stroke="white" stroke-width="0.1"/>'}
    [back] = drawn(deck_text("{suit}_{rank}", within=stray), [None])
    assert back.pixelColor(0, 0).name() == BACK


def test_a_symbol_is_fitted_to_the_box_of_its_use(drawn):
    pip = (
        f'<symbol id="pip" viewBox="-500 -500 1000 1000"><circle r="500" fill="{GREEN}"/></symbol>'
    )
    use = {"back": '<use href="#pip" x="25" y="25" width="50" height="100"/>'}
    [back] = drawn(deck_text(within=use, extra=pip), [None])
    assert [back.pixelColor(10, y).name() for y in (7, 15, 22)] == [BACK, GREEN, BACK]


def test_a_picture_within_the_file_is_drawn(drawn):
    assert middle(*drawn(on_the_back(embedded(green_picture())), [None])) == GREEN


@pytest.mark.parametrize("attribute", ["xlink:href", "href"])
@pytest.mark.parametrize("link", ["{path}", "file://{path}", "green.png", "data.png", "#green.png"])
def test_a_deck_that_refers_to_another_file_is_refused(drawn, tmp_path, link, attribute):
    (path := tmp_path / "green.png").write_bytes(green_picture())
    with pytest.raises(DeckError, match="refers to another file"):
        drawn(on_the_back(link.format(path=path), attribute))


def test_svg_that_is_embedded_as_a_picture_is_refused(drawn):
    with pytest.raises(DeckError, match="not sound PNG or JPEG"):
        drawn(on_the_back(embedded(on_the_back("green.png").encode())))


def test_neither_a_style_sheet_nor_an_entity_is_fetched(drawn, tmp_path):
    (sheet := tmp_path / "green.css").write_text(f"rect {{ fill: {GREEN} }}")
    linked = f'<?xml-stylesheet type="text/css" href="{sheet}"?>'
    assert middle(*drawn(linked + deck_text(), [None])) == BACK
    entity = f'<!DOCTYPE svg [<!ENTITY green SYSTEM "{sheet}">]>'
    with pytest.raises(DeckError, match="damaged"):
        drawn(entity + deck_text(extra="<style>&green;</style>"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not SVG, or it is damaged"),
        (deck_text()[:-40], "not SVG, or it is damaged"),
        ("<svg>" + "<g>" * 5000 + "</g>" * 5000 + "</svg>", "not SVG, or it is damaged"),
        ("<html/>", r"It is not SVG\.$"),
        ('<svg xmlns="http://www.w3.org/2000/svg"/>', "no cards"),
        (deck_text(without=["queen_heart", "back"]), r"lacks Q♥, the back\.$"),
        (deck_text(height=900), "too long or too wide"),
        (deck_text().replace("#c80400", "#c80000"), "alike: A♣ and 2♣"),
        (deck_text(extra=" " * MOST_BYTES), "25 MB"),
        (ENTITY + deck_text(extra="<desc>" + "&x;" * 30 + "</desc>"), "25 MB"),
        (deck_text().replace(BACK, "none"), "lacks the back"),
        (on_the_back("data:image/png;base64,AAAAA"), "not sound PNG"),
    ],
    ids=range(12),
)
def test_a_bad_deck_is_refused_for_its_cause(drawn, text, cause):
    with pytest.raises(DeckError, match=cause):
        drawn(text, name="deck.svgz")


def test_pictures_with_too_many_pixels_are_refused(drawn, monkeypatch):
    monkeypatch.setattr(plain_svg, "MOST_PIXELS", 63)
    with pytest.raises(DeckError, match="million pixels"):
        drawn(on_the_back(embedded(green_picture())))


def test_a_file_that_is_cut_short_or_is_none_is_refused(qapp, tmp_path):
    (tmp_path / "short.svgz").write_bytes(gzip.compress(deck_text().encode())[:-30])
    causes = {"short.svgz": "cut short", ".": "ordinary file", "gone": "No such|not f(ou|i)nd"}
    for name, cause in causes.items():
        with pytest.raises(DeckError, match=cause):
            SvgDeck(tmp_path / name)


@pytest.mark.slow
@pytest.mark.qt_log_ignore("is undefined", extend=True)
@pytest.mark.parametrize("path", INSTALLED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_the_decks_of_debians_packages_are_drawn(qapp, path):
    """Tango Nuevo shapes its pips by clipping, which Qt lacks."""
    if path.stem == "tango_nuevo":
        with pytest.raises(DeckError, match="alike"):
            list(SvgDeck(path).pngs(SIDES, 60))
    else:
        images = map(QImage.fromData, SvgDeck(path).pngs(SIDES, 60))
        assert [image.pixelColor(30, image.height() - 9).alpha() > 200 for image in images] == [
            True
        ] * 53
