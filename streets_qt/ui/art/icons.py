"""Icons for actions, in the colour of the text beside them, and the application's own icon."""

from enum import StrEnum
from typing import Final

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QImage, QPainter, QPalette, QPixmap

from streets_qt.ui.art.drawing import blank_image, paint_part, paint_svg, painting

APP_ID: Final = "org.streets_qt.StreetsQt"

_ACTION_BOX: Final = QRectF(0, 0, 24, 24)
_APP_BOX: Final = QRectF(0, 0, 128, 128)
_SMALL_APP_ICON: Final = 24


class Icon(StrEnum):
    """Each value is the id of a drawing in `icons/actions.svg`."""

    NEW_GAME = "new-game"
    VARIANT = "variant"
    RESTART = "restart"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    FAIR_HINT = "fair-hint"
    STATISTICS = "statistics"
    RULES = "rules"
    PLAY = "play"
    PAUSE = "pause"
    STEP_FORWARD = "step-forward"
    STEP_BACK = "step-back"
    TO_START = "to-start"
    TO_END = "to-end"
    CLOSE = "close"
    REVIEW = "review"
    PUZZLE = "puzzle"
    BOOKMARK = "bookmark"
    EXPORT = "export"
    PREFERENCES = "preferences"
    WARNING = "warning"
    CALENDAR = "calendar"
    LEFT = "left"
    RIGHT = "right"
    UP = "up"


class _PaletteIcon(QIconEngine):
    """Takes its ink from the palette whenever it is drawn, so it follows light and dark."""

    def __init__(self, name: Icon) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _PaletteIcon(self._name)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        side = min(size.width(), size.height())
        if side <= 0:
            return QPixmap()
        selected = mode is QIcon.Mode.Selected
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.WindowText
        ink = QGuiApplication.palette().color(role)
        image = blank_image(QSize(side, side))
        with painting(image, _ACTION_BOX) as painter:
            painter.setOpacity(0.3 if mode is QIcon.Mode.Disabled else 0.82)
            paint_part(painter, "icons/actions", self._name, ink)
        return QPixmap.fromImage(image)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        ratio = painter.device().devicePixelRatio()
        painter.drawPixmap(rect, self.pixmap(rect.size() * ratio, mode, state))


def icon(name: Icon) -> QIcon:
    return QIcon(_PaletteIcon(name))


def app_image(side: int) -> QImage:
    """Return the application's icon. The smallest sizes have a plainer drawing of their own."""
    image = blank_image(QSize(side, side))
    with painting(image, _APP_BOX) as painter:
        paint_svg(painter, "icons/app-small" if side <= _SMALL_APP_ICON else "icons/app")
    return image


def app_icon() -> QIcon:
    """Qt scales the sizes between these, which spares the launch from painting them."""
    sizes = QIcon()
    for side in (16, 32, 128):
        sizes.addPixmap(QPixmap.fromImage(app_image(side)))
    return sizes
