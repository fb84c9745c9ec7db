"""Keys by their place on the keyboard, whatever the layout prints on them."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

_COLUMN_KEYS: Final = "1234567890-=[];'"
_SHIFTED_COLUMN_KEYS: Final = '!@#$%^&*()_+{}:"'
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
    """The column, counted from 0, that a key stands for."""
    keys = [*map(ord, _COLUMN_KEYS)]
    for key in (_us_key(event), event.key()):
        if key in keys:
            return keys.index(key)
    shifted = [*map(ord, _SHIFTED_COLUMN_KEYS)]
    has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    if has_shift and event.key() in shifted and QGuiApplication.platformName() not in _BY_PLATFORM:
        return shifted.index(event.key())
    return None


def latin_key(event: QKeyEvent) -> Qt.Key:
    """The key itself, or for a letter of another alphabet the one in its place on a US keyboard."""
    return Qt.Key((event.key() in _OTHER_ALPHABETS and _us_key(event)) or event.key())


def _us_key(event: QKeyEvent) -> int | None:
    platform = QGuiApplication.platformName()
    code = event.nativeVirtualKey() if platform == "cocoa" else event.nativeScanCode()
    letter = _BY_PLATFORM.get(platform, "")[code : code + 1].strip()
    return ord(letter) if letter else None
