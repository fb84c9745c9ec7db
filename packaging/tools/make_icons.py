"""Writes the application's icon in the forms that desktops ask for.

Run from the top of a checkout: `python packaging/tools/make_icons.py`
"""

import struct
from pathlib import Path
from typing import Final

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter

from streets_qt.ui.art.icons import app_image

_SIDES: Final = (16, 22, 24, 32, 48, 64, 128, 256, 512)
_WINDOWS_SIDES: Final = (16, 24, 32, 48, 64, 256)
_MAC_KINDS: Final = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def _png(side: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(app_image(side))
    return bytes(buffer.data().data())


def _windows_icon(pngs: dict[int, bytes]) -> bytes:
    """A directory of sizes, then the pictures. Qt's own writer holds only one size."""
    directory = struct.pack("<3H", 0, 1, len(_WINDOWS_SIDES))
    offset = len(directory) + 16 * len(_WINDOWS_SIDES)
    for side in _WINDOWS_SIDES:
        length = len(pngs[side])
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, length, offset)
        offset += length
    return directory + b"".join(pngs[side] for side in _WINDOWS_SIDES)


def _mac_icon(pngs: dict[int, bytes]) -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, pngs[side]) for side, kind in _MAC_KINDS.items()))


def main() -> None:
    pngs = {side: _png(side) for side in _SIDES}
    for side, png in pngs.items():
        Path(f"packaging/desktop/icons/{side}x{side}.png").write_bytes(png)
    Path("packaging/bundle/icon.ico").write_bytes(_windows_icon(pngs))
    Path("packaging/bundle/icon.icns").write_bytes(_mac_icon(pngs))


if __name__ == "__main__":
    main()
