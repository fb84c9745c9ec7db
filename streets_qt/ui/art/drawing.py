"""The SVG files in `resources/`, and the pixmaps that they are painted on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import resources
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from streets_qt.ui.art.deck import ASPECT, CORNER

CARD: Final = QRectF(0, 0, 100, 100 * ASPECT)
"""A card, in the units in which all its art is drawn."""

CARD_RADIUS: Final = CARD.width() * CORNER


def paint_svg(painter: QPainter, name: str) -> None:
    """Paint a whole file, at its own coordinates."""
    renderer = _renderer(name, "black")
    renderer.render(painter, renderer.viewBoxF())


def paint_part(painter: QPainter, name: str, part: str, ink: QColor | None = None) -> None:
    """Paint the element with the id `part`, at its own coordinates, with `ink` as currentColor."""
    renderer = _renderer(name, "black" if ink is None else ink.name())
    renderer.render(painter, part, renderer.boundsOnElement(part))


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    text = resources.files("streets_qt.resources").joinpath(f"{name}.svg").read_bytes()
    return QSvgRenderer(text.replace(b"currentColor", colour.encode()))


def blank_image(pixels: QSize) -> QImage:
    image = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def painting(image: QImage, units: QRectF) -> Iterator[QPainter]:
    """Give a smooth painter, with no pen, for which `units` is the whole image."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(image.width() / units.width(), image.height() / units.height())
        painter.translate(-units.topLeft())
        yield painter


@contextmanager
def placed(painter: QPainter, x: float, y: float, scale: float = 1) -> Iterator[None]:
    """Move the origin to (x, y) for a while. A negative scale turns things upside down."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    yield
    painter.restore()


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)
