"""A deck in KDE's or Aisleriot's form: one SVG, with an element for each face and for the back."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer, QtSvg

from streets_qt.engine import words
from streets_qt.engine.cards import FACES, Face, Suit
from streets_qt.features.preferences.decks.plain_svg import DeckError, plain_svg
from streets_qt.translation import translate
from streets_qt.ui.art.deck_pictures import SIDES
from streets_qt.ui.art.drawing import blank_image, painting

_KDE: Final = "{rank}_{suit}"
_AISLERIOT: Final = "{suit}_{rank}"
_COURTS: Final = {11: "jack", 12: "queen", 13: "king"}
_ROWS: Final = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
_PLACE_OF_THE_BACK: Final = (2, 4)
"""Aisleriot lays a suit on each row of a sheet, and the back on a fifth row."""

_ASPECTS: Final = (0.5, 2)
_MOST_LISTED: Final = 4


class SvgDeck:
    """Reading one takes a while, and so does drawing it. Both raise DeckError."""

    def __init__(self, path: Path) -> None:
        self._renderer = QSvgRenderer()
        # Filters, masks and patterns are beyond SVG Tiny. They are slow, and no deck needs them.
        self._renderer.setOptions(QtSvg.Option.Tiny12FeaturesOnly)
        self._renderer.setAnimationEnabled(False)
        if not self._renderer.load(plain_svg(path)):
            raise DeckError(translate("Decks", "It is not SVG."))
        self._naming = min(_KDE, _AISLERIOT, key=lambda naming: len(self._missing(naming)))
        if missing := self._missing(self._naming):
            raise _incomplete(missing)
        frames = sorted(map(self._frame, SIDES), key=lambda each: each.height() / each.width())
        self._aspect = frames[len(frames) // 2].height() / frames[len(frames) // 2].width()
        if not _ASPECTS[0] <= self._aspect <= _ASPECTS[1]:
            raise DeckError(translate("Decks", "Its cards are too long or too wide for a table."))

    def _image(self, side: Face | None, width: int) -> QImage:
        image = blank_image(QSize(width, round(width * self._aspect)))
        with painting(image, self._frame(side)) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._renderer.render(painter, _id(side, self._naming), self._bounds(side))
        return image

    def pngs(self, sides: Iterable[Face | None], width: int) -> Iterator[bytes]:
        """Yield a picture of each. Two that come out alike would make the game unplayable."""
        drawn: dict[bytes, Face | None] = {}
        for side in sides:
            image, buffer = self._image(side, width), QBuffer()
            if image == blank_image(image.size()):
                raise _incomplete([side])
            image.save(buffer, "PNG")  # type: ignore[call-overload]
            png = bytes(buffer.data().data())
            if drawn.setdefault(png, side) != side:
                why = translate("Decks", "Two of its cards would look alike: {one} and {other}.")
                raise DeckError(why.format(one=_name(drawn[png]), other=_name(side)))
            yield png

    def _missing(self, naming: str) -> list[Face | None]:
        ids = ((side, _id(side, naming)) for side in SIDES)
        exists, bounds = self._renderer.elementExists, self._renderer.boundsOnElement
        return [side for side, each in ids if not exists(each) or bounds(each).isEmpty()]

    def _bounds(self, side: Face | None) -> QRectF:
        name = _id(side, self._naming)
        return self._renderer.transformForElement(name).mapRect(
            self._renderer.boundsOnElement(name)
        )

    def _frame(self, side: Face | None) -> QRectF:
        """On Aisleriot's sheet, whatever of a card reaches past its own place is cut off."""
        bounds, sheet = self._bounds(side), self._renderer.viewBoxF()
        column, row = (side.rank - 1, _ROWS.index(side.suit)) if side else _PLACE_OF_THE_BACK
        width, height = sheet.width() / 13, sheet.height() / 5
        place = QRectF(sheet.x() + column * width, sheet.y() + row * height, width, height)
        is_in_place = self._naming == _AISLERIOT and place.contains(bounds.center())
        frame = bounds.intersected(place) if is_in_place else bounds
        if frame.isEmpty():
            raise _incomplete([side])
        return frame


def _id(side: Face | None, naming: str) -> str:
    if side is None:
        return "back"
    return naming.format(rank=_COURTS.get(side.rank, side.rank), suit=side.suit.name.lower()[:-1])


def _name(side: Face | None) -> str:
    return words.card(side) if side else translate("Decks", "the back")


def _incomplete(missing: list[Face | None]) -> DeckError:
    if len(missing) >= len(FACES):
        return DeckError(translate("Decks", "It has no cards as KDE or Aisleriot name them."))
    listed = ", ".join(map(_name, missing[:_MOST_LISTED])) + "…" * (len(missing) > _MOST_LISTED)
    return DeckError(translate("Decks", "It is incomplete: it lacks {cards}.").format(cards=listed))
