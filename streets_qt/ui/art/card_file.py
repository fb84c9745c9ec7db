"""The cards that were last on the table, kept on disk so that a launch need not paint them.

The file is a checksum, then the pixels of each face and of the back. The sum also covers all that
they were painted from, so a file that is damaged, or is for other cards, is passed over.
"""

import zlib
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Final

from platformdirs import user_cache_path
from PySide6.QtCore import qVersion
from PySide6.QtGui import QImage, QPixmap

from streets_qt.engine.cards import FACES
from streets_qt.ui.art.cards import CardArt

_FORMAT: Final = QImage.Format.Format_ARGB32_Premultiplied
_SUM_BYTES: Final = 4
_PICTURES: Final = len(FACES) + 1


def card_file() -> Path:
    return user_cache_path("streets-qt", appauthor=False) / "cards.bin"


def load_pictures(art: CardArt) -> bool:
    """Give `art` its faces and its back, and say whether the file had them."""
    width, height = art.pixels.width(), art.pixels.height()
    size = 4 * width * height
    try:
        with card_file().open("rb") as file:
            stored_sum, pixels = file.read(_SUM_BYTES), file.read(size * _PICTURES)
    except OSError:
        return False
    if len(pixels) != size * _PICTURES or stored_sum != _checksum(art, pixels):
        return False
    starts = range(0, len(pixels), size)
    images = [QImage(memoryview(pixels)[at:], width, height, _FORMAT).copy() for at in starts]
    for image in images:
        image.setDevicePixelRatio(art.ratio)
    art.adopt(map(QPixmap.fromImage, images))
    return True


def store_pictures(art: CardArt) -> None:
    images = [picture.toImage().convertToFormat(_FORMAT) for picture in art.pictures()]
    pixels = b"".join(image.constBits() for image in images)
    with suppress(OSError):
        card_file().parent.mkdir(parents=True, exist_ok=True)
        card_file().write_bytes(_checksum(art, pixels) + pixels)


def _checksum(art: CardArt, pixels: bytes) -> bytes:
    """A bundle has no source files, but each of its builds gives the drawings a new time."""
    root = Path(str(resources.files("streets_qt.resources")))
    drawings = [*root.glob("cards/**/*.svg"), root / "backs" / f"{art.deck.back.value}.svg"]
    sources = sorted([*drawings, *Path(__file__).parent.glob("*.py")])
    origin = [art.deck, art.pixels.width(), qVersion()]
    origin += [(str(file), file.stat().st_mtime_ns) for file in sources]
    return zlib.crc32(pixels, zlib.crc32(ascii(origin).encode())).to_bytes(_SUM_BYTES)
