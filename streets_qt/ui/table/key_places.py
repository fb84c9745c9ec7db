"""Keys by their place on the keyboard, whatever the layout prints on them."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

_COLUMN_KEYS: Final = tuple(b"1234567890-=[];'")
_OTHER_ALPHABETS: Final = range(0x370, 0x10000)

# What a US keyboard has at each code, from 0 on. A space stands for any other key.
_PC_SCAN_CODES: Final = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./"
_X11_SCAN_CODES: Final = " " * 8 + _PC_SCAN_CODES
_MAC_VIRTUAL_KEYS: Final = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K; ,/NM."
_BY_PLATFORM: Final = {
    "windows": _PC_SCAN_CODES,
    "xcb": _X11_SCAN_CODES,
    "wayland": _X11_SCAN_CODES,
    "cocoa": _MAC_VIRTUAL_KEYS,
}


def column_for(event: QKeyEvent) -> int | None:
    """Return the column, counted from 0, that a key stands for."""
    keys = (_us_key(event), event.key())
    return next((_COLUMN_KEYS.index(key) for key in keys if key in _COLUMN_KEYS), None)


def latin_key(event: QKeyEvent) -> Qt.Key:
    """Return the key, or for a letter of another alphabet the US key in its place."""
    return Qt.Key((event.key() in _OTHER_ALPHABETS and _us_key(event)) or event.key())


def _us_key(event: QKeyEvent) -> int | None:
    platform = QGuiApplication.platformName()
    code = event.nativeVirtualKey() if platform == "cocoa" else event.nativeScanCode()
    letter = _BY_PLATFORM.get(platform, "")[code : code + 1].strip()
    return ord(letter) if letter else None
