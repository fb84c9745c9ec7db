"""The cloth on the table, and the colours that read well on it."""

import random
from dataclasses import dataclass
from enum import Enum
from typing import Final

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient

from streets_qt.translation import translate

_TILE: Final = 192
_NEARLY_BLACK: Final = 24


@dataclass(frozen=True, slots=True)
class Surface:
    """One cloth, from its lit centre to its edge, and the colours of the marks made on it."""

    centre: str
    edge: str
    ink: str = "#ffffff"
    target: str = "#b8ffd0"
    hint: str = "#ffd23f"
    played: str = "#ffb3cb"
    cursor: str = "#6fdcff"

    def pixmap(self, size: QSize, ratio: float) -> QPixmap:
        """Return the cloth for a whole table. A cloth of one colour has no nap either."""
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.fill(QColor(self.edge))
        if self.centre != self.edge and not image.isNull():
            with QPainter(image) as painter:
                painter.fillRect(image.rect(), self._lamplight())
                painter.fillRect(image.rect(), _nap())
        image.setDevicePixelRatio(ratio)
        return QPixmap.fromImage(image)

    def _lamplight(self) -> QRadialGradient:
        light = QRadialGradient(QPointF(0.5, 0.4), 0.8)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setColorAt(0.15, QColor(self.centre))
        light.setColorAt(1, QColor(self.edge))
        return light


def _nap() -> QBrush:
    """Make a tile of faint light and dark specks, which also hides the bands of the gradient."""
    specks = random.Random(0).randbytes(_TILE * _TILE)
    tile = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Indexed8)
    light = [QColor(255, 255, 255, speck // 20).rgba() for speck in range(128)]
    dark = [QColor(0, 0, 0, speck // 11).rgba() for speck in range(128)]
    tile.setColorTable(light + dark)
    return QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _pale(centre: str, edge: str) -> Surface:
    return Surface(centre, edge, "#241c10", "#08522a", "#7f2900", "#761476", "#093f9e")


class Felt(Enum):
    """The tables to choose from. Each has a light and a dark form."""

    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    SLATE = "slate"
    SAND = "sand"

    @property
    def title(self) -> str:
        return {
            Felt.GREEN: translate("Felt", "Green"),
            Felt.BLUE: translate("Felt", "Blue"),
            Felt.WINE: translate("Felt", "Wine"),
            Felt.SLATE: translate("Felt", "Slate"),
            Felt.SAND: translate("Felt", "Sand"),
        }[self]

    def surface(self, dark: bool, high_contrast: bool = False) -> Surface:
        """With high contrast the cloth is plain and nearly black, against the white cards."""
        by_day, by_night = _SURFACES[self]
        if high_contrast:
            edge = QColor(by_night.edge)
            plain = QColor.fromHsv(edge.hue(), edge.saturation(), _NEARLY_BLACK).name()
            return Surface(plain, plain)
        return by_night if dark else by_day


_SURFACES: Final = {
    Felt.GREEN: (Surface("#25794b", "#114a2e"), Surface("#17492f", "#092217")),
    Felt.BLUE: (Surface("#2d6ca3", "#173e69"), Surface("#1b3a5c", "#0b1a2e")),
    Felt.WINE: (Surface("#933449", "#571a2b"), Surface("#521d2b", "#260b14")),
    Felt.SLATE: (Surface("#5d6b7a", "#37414d"), Surface("#2f353e", "#15181d")),
    Felt.SAND: (_pale("#e3d3b0", "#c4ad82"), _pale("#c6b48d", "#ad986d")),
}
