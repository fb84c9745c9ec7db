"""Measures of colour, as the web's accessibility guidelines define them."""

from PySide6.QtGui import QColor


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def colours(image):
    return [image.pixelColor(x, y) for y in range(image.height()) for x in range(image.width())]


def pixel_bytes(image):
    return bytes(image.constBits())
