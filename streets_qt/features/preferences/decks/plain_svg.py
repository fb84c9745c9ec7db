"""A stranger's SVG, rewritten so that Qt can draw it, without reading another file.

Qt sees only what is written here: the elements of SVG, with links that stay within the document.
"""

import base64
import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from stat import S_ISREG
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from streets_qt.translation import translate

MOST_BYTES: Final = 25_000_000
"""A deck may have so many once it is unpacked. The largest of KDE's has 11 million."""
MOST_PIXELS: Final = 50_000_000

_SVG: Final = "http://www.w3.org/2000/svg"
_XLINK: Final = "http://www.w3.org/1999/xlink"
_LINK: Final = "xlink:href"
_GZIP: Final = b"\x1f\x8b"
_PICTURE_KINDS: Final = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}
_NUMBER: Final = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class DeckError(Exception):
    """The file is no deck that can be used. The message is a sentence that says why."""


def plain_svg(path: Path) -> bytes:
    """Read a file of SVG, which may be compressed. Raises DeckError."""
    try:
        root = _plain(ElementTree.XML(_unpacked(path), ElementTree.XMLParser(target=_Builder())))
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError) as error:
        why = translate("Decks", "It is not SVG, or it is damaged ({error}).")
        raise DeckError(why.format(error=error)) from error
    if root.tag != "svg":
        raise DeckError(translate("Decks", "It is not SVG."))
    _check_links(root)
    _spell_out_symbols(root)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return bytes(ElementTree.tostring(root))


def _unpacked(path: Path) -> bytes:
    try:
        if not S_ISREG(path.stat().st_mode):
            raise DeckError(translate("Decks", "It is not an ordinary file."))
        with path.open("rb") as file:
            is_packed = file.peek().startswith(_GZIP)
            data = (gzip.GzipFile(fileobj=file) if is_packed else file).read(MOST_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise DeckError(translate("Decks", "It is damaged, or was cut short.")) from error
    except OSError as error:
        raise DeckError(f"{error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise _too_large()
    return data


def _too_large() -> DeckError:
    why = translate("Decks", "It is too large: a deck may have {count} MB when unpacked.")
    return DeckError(why.format(count=MOST_BYTES // 10**6))


class _Builder(ElementTree.TreeBuilder):
    """It holds the limit on size against XML's entities, which unpack too."""

    _size = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._count(sum(map(len, attributes.values())) + 1)
        return super().start(tag, attributes)

    def data(self, text: str, /) -> None:
        self._count(len(text))
        super().data(text)

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > MOST_BYTES:
            raise _too_large()


def _plain(element: Element) -> Element:
    """Copy an element without namespaces, and without what editors add in their own."""
    own = {name: value for name, value in element.items() if "{" not in name and name != "href"}
    if link := element.get("href") or element.get(f"{{{_XLINK}}}href"):
        own[_LINK] = link.strip()
    copy = Element(element.tag.removeprefix(f"{{{_SVG}}}"), own)
    copy.text, copy.tail = element.text, element.tail
    copy.extend([child for child in map(_plain, element) if "{" not in child.tag])
    return copy


def _check_links(root: Element) -> None:
    pixels = 0
    for element in root.iter():
        link = element.get(_LINK, "")
        if element.tag == "a":
            element.attrib.pop(_LINK, None)
        elif element.tag == "image" and link.startswith("data:"):
            pixels += _embedded_pixels(element)
        elif link and (element.tag == "image" or not link.startswith("#")):
            raise DeckError(translate("Decks", "It refers to another file, which a deck may not."))
    if pixels > MOST_PIXELS:
        why = translate("Decks", "It is too large: its pictures may have {count} million pixels.")
        raise DeckError(why.format(count=MOST_PIXELS // 10**6))


def _embedded_pixels(image: Element) -> int:
    """Qt goes by a picture's bytes and not by its label, and one of SVG could refer to a file."""
    text = image.attrib[_LINK].partition("base64,")[2]
    data = bytes(QByteArray.fromBase64(text.encode()).data())
    kind = next((kind for start, kind in _PICTURE_KINDS.items() if data.startswith(start)), "")
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    if not kind or (size := QImageReader(buffer, kind.encode()).size()).isEmpty():
        raise DeckError(translate("Decks", "It has a picture that is not sound PNG or JPEG."))
    image.set(_LINK, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return size.width() * size.height()


def _spell_out_symbols(root: Element) -> None:
    """Qt does not fit a symbol to the box that a `use` gives it, so each becomes a plain group."""
    symbols = {f"#{each.get('id')}": each for each in root.iter("symbol")}
    for use in root.iter("use"):
        if (symbol := symbols.get(use.get(_LINK, ""))) is not None:
            use.set("transform", " ".join((use.get("transform", ""), *_fitting(symbol, use))))
    for symbol in symbols.values():
        group = Element("g", symbol.attrib)
        group.extend(symbol)
        symbol.clear()
        symbol.tag = "defs"
        symbol.append(group)


def _fitting(symbol: Element, use: Element) -> Iterator[str]:
    """Yield the transforms that take a symbol's view box to the box of its use."""
    view = _numbers(symbol.get("viewBox", ""))
    size = _numbers(f"{use.get('width', '')} {use.get('height', '')}")
    if len(view) != 4 or len(size) != 2 or min(view[2:]) <= 0:
        return
    yield f"translate({use.attrib.pop('x', 0)} {use.attrib.pop('y', 0)})"
    across, down = size[0] / view[2], size[1] / view[3]
    if (alignment := symbol.get("preserveAspectRatio", "")) != "none":
        across = down = min(across, down)
        x, y = (0 if f"{a}Min" in alignment else 1 if f"{a}Max" in alignment else 0.5 for a in "xY")
        yield f"translate({x * (size[0] - across * view[2])} {y * (size[1] - down * view[3])})"
    yield f"scale({across} {down}) translate({-view[0]} {-view[1]})"


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))
