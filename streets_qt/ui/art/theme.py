"""What the window takes from the desktop's palette and font."""

from PySide6.QtGui import QFont, QGuiApplication, QPalette


def is_dark(palette: QPalette | None = None) -> bool:
    """Whether a palette is a dark one: by default, the application's."""
    palette = QGuiApplication.palette() if palette is None else palette
    return palette.window().color().lightnessF() < 0.5


def scaled_font(font: QFont, scale: float, *, bold: bool = False) -> QFont:
    scaled = QFont(font)
    if font.pointSizeF() > 0:
        scaled.setPointSizeF(font.pointSizeF() * scale)
    else:
        scaled.setPixelSize(round(font.pixelSize() * scale))
    scaled.setBold(bold)
    return scaled
