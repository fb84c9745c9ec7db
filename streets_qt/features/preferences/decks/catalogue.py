"""Which decks there are: those that KDE and Aisleriot have installed, and the player's own."""

import configparser
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QLocale, QStandardPaths

from streets_qt.ui.art.deck_pictures import saved_title

INSTALLED: Final = "installed-"
ADDED: Final = "added-"
"""The name of a deck's saved pictures starts with one of these."""

_MOST_BYTES: Final = 64_000


class Entry(NamedTuple):
    """A deck, with the `name` of its saved pictures. One that is installed has an `svg`."""

    name: str
    title: str
    maker: str = ""
    svg: Path | None = None

    @property
    def is_added(self) -> bool:
        return self.name.startswith(ADDED)


def added_decks(folder: Path) -> list[Entry]:
    added = (Entry(path.name, saved_title(path)) for path in folder.glob(f"{ADDED}*.zip"))
    return sorted(added, key=_by_title)


def installed_decks() -> list[Entry]:
    return sorted(_installed(), key=_by_title)


def title_of(svg: Path) -> str:
    """KDE names a deck in a file beside it. Aisleriot's are called after their own files."""
    index, title = configparser.ConfigParser(interpolation=None, strict=False), ""
    with suppress(OSError, configparser.Error, KeyError, ValueError):
        if (path := svg.with_name("index.desktop")).is_file() and path.stat().st_size < _MOST_BYTES:
            index.read(path, encoding="utf-8-sig")
        if (deck := index["KDE Backdeck"])["SVG"] == svg.name:
            title = deck.get(f"Name[{QLocale().name().partition('_')[0]}]") or deck["Name"]
    stem = svg.stem.encode(errors="replace").decode()
    return title or stem.replace("_", " ").replace("-", " ").title()


def _installed() -> Iterator[Entry]:
    places = (("KDE", "carddecks/*"), ("Aisleriot", "aisleriot/cards"))
    roots = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    for maker, place in places:
        found = (svg for root in reversed(roots) for svg in Path(root).glob(f"{place}/*.svg*"))
        for key, svg in {f"{svg.parent.name}/{svg.name}": svg for svg in found}.items():
            name = f"{INSTALLED}{zlib.crc32(ascii(key).encode()):08x}.zip"
            yield Entry(name, title_of(svg), maker, svg)


def _by_title(entry: Entry) -> tuple[str, str]:
    return entry.title.casefold(), entry.maker
