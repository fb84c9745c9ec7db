"""The pictures of a deck that is not built in, and the zip file that keeps them.

A deck's SVG is drawn only once, when it is chosen. So no deck can slow a launch or a frame.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Final
from zipfile import BadZipFile, ZipFile

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, qGray

from streets_qt.engine.cards import FACES, Face, Suit
from streets_qt.storage.errors import named_errors
from streets_qt.storage.files import replacing

DECKS_FOLDER: Final = "decks"
"""The zip files lie in this folder of the data directory."""

SIDES: Final = (*FACES, None)
"""A deck has a picture of each face, and one of the back, for which None stands."""

_GLIMPSE: Final = QSize(50, 70)
_CORNER: Final = 12
_UNREADABLE: Final = (OSError, BadZipFile, EOFError, KeyError, ValueError, RuntimeError, zlib.error)


@dataclass(frozen=True)
class DeckPictures:
    """`pngs` has one picture for each of the `SIDES`, and all are of one size."""

    title: str
    pngs: Sequence[bytes] = field(repr=False, compare=False)
    checksum: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "checksum", zlib.crc32(b"".join(self.pngs)))

    @cached_property
    def aspect(self) -> float:
        back = QImage.fromData(self.pngs[-1])
        return back.height() / back.width()

    @cached_property
    def has_index_only_at_right(self) -> bool:
        """A two and a three have their pips in the middle, so their corners differ by the index."""
        two, three = (self.image(Face(Suit.CLUBS, rank), _GLIMPSE) for rank in (2, 3))

        def difference(across: range) -> int:
            corner = product(across, range(_CORNER))
            return sum(abs(qGray(two.pixel(*at)) - qGray(three.pixel(*at))) for at in corner)

        left, right = range(_CORNER), range(_GLIMPSE.width() - _CORNER, _GLIMPSE.width())
        return difference(right) > 4 * difference(left)

    def image(self, side: Face | None, pixels: QSize) -> QImage:
        image = QImage.fromData(self.pngs[SIDES.index(side)])
        return image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)

    def save(self, path: Path) -> None:
        """Raises StorageError."""
        with named_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, ZipFile(draft, "w") as archive:
            archive.writestr("title", self.title)
            for side, png in zip(SIDES, self.pngs, strict=True):
                archive.writestr(_name(side), png)
        saved_pictures.cache_clear()


def read_pictures(path: Path) -> DeckPictures | None:
    """Give None for a file that is gone or damaged."""
    with suppress(*_UNREADABLE), ZipFile(path) as archive:
        pngs = [archive.read(_name(side)) for side in SIDES]
        return DeckPictures(archive.read("title").decode(), pngs)
    return None


saved_pictures: Final = lru_cache(1)(read_pictures)


def saved_title(path: Path) -> str:
    with suppress(*_UNREADABLE), ZipFile(path) as archive:
        return archive.read("title").decode()
    return path.name


def _name(side: Face | None) -> str:
    return f"{side or 'back'}.png"
