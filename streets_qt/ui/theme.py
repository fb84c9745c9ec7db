"""Light and dark, as the system has it or as the player chooses, and the desktop's font."""

from enum import Enum
from typing import Final

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from streets_qt.model.settings import Key, Settings
from streets_qt.ui.wheel import WheelGuard


class Scheme(Enum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


SCHEME: Final = Key("look/scheme", Scheme.SYSTEM)
_QT_SCHEMES: Final = {
    Scheme.SYSTEM: Qt.ColorScheme.Unknown,
    Scheme.LIGHT: Qt.ColorScheme.Light,
    Scheme.DARK: Qt.ColorScheme.Dark,
}


class Theme(QObject):
    """Asks Qt for the scheme, and supplies a palette on desktops where asking has no effect."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._has_own_palette = False
        if not isinstance(style := QApplication.style(), WheelGuard):
            # The style of Windows 10 paints its controls light whatever the palette.
            name = "Fusion" if style.name() == "windowsvista" else style.name()
            QApplication.setStyle(WheelGuard(name))
        settings.changed.connect(self._on_setting)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._match_palette)
        self._on_setting(SCHEME)

    def _on_setting(self, key: object) -> None:
        if key == SCHEME:
            QGuiApplication.styleHints().setColorScheme(_QT_SCHEMES[self._settings.get(SCHEME)])
            self._match_palette()

    def _match_palette(self) -> None:
        self.restore_palette()
        wanted = _QT_SCHEMES[self._settings.get(SCHEME)]
        if wanted == Qt.ColorScheme.Unknown:
            wanted = QGuiApplication.styleHints().colorScheme()
        dark = wanted == Qt.ColorScheme.Dark
        if wanted != Qt.ColorScheme.Unknown and dark != is_dark():
            self._has_own_palette = True
            QApplication.setPalette(_dark_palette() if dark else QPalette(QColor("#efefef")))
            for name in ("QCheckBox", "QMenu") if dark else ():
                # PySide6 takes a str here, and not the bytes that its stubs name.
                QApplication.setPalette(_check_box_palette(), name)  # type: ignore[arg-type]

    def restore_palette(self) -> None:
        if self._has_own_palette:
            self._has_own_palette = False
            QApplication.setPalette(QPalette())


def _dark_palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor("#2e3136"), QColor("#26282c"))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), "#e9eaec"),
        ((role.Base, role.ToolTipBase), "#161719"),
        ((role.AlternateBase,), "#202225"),
        ((role.Highlight, role.Accent), "#2f74b5"),
        ((role.HighlightedText,), "#ffffff"),
        ((role.PlaceholderText,), "#9a9ea6"),
        ((role.Link, role.LinkVisited), "#7db8f0"),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#7d8189"))
    return palette


def _check_box_palette() -> QPalette:
    """Qt draws the edge of a box in a darker shade of the window's colour, which would not show."""
    palette = _dark_palette()
    palette.setColor(QPalette.ColorRole.Window, QColor("#c4c8d0"))
    return palette


def is_dark(palette: QPalette | None = None) -> bool:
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
