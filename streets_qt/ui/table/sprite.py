"""One card in the scene."""

from typing import Final, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from streets_qt.engine.cards import Card
from streets_qt.ui.art.card_art import CardArt

_RISE: Final = 0.03  # of a card's width, when it is lifted
_EDGE_ON: Final = 0.04


class Pose(NamedTuple):
    """How a card lies. `turned` runs from 0, face down, to 1, and `lift` from 0, at rest, to 1."""

    x: float = 0
    y: float = 0
    width: float = 1
    turned: float = 0
    lift: float = 0
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            *(here + (there - here) * share for here, there in zip(self, other, strict=True))
        )


def pixmap_item(parent: QGraphicsItem | None = None) -> QGraphicsPixmapItem:
    """An item that Qt paints without calling into Python, and without working out a mask."""
    item = QGraphicsPixmapItem(parent)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    return item


class Sprite:
    """A card's picture and its shadow. It shows nothing until it is dressed."""

    def __init__(self, card: Card, scene: QGraphicsScene) -> None:
        self.card = card
        self.pose = Pose()
        self.art: CardArt | None = None
        self.item = pixmap_item()
        self._shadow = pixmap_item(self.item)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._pin = pixmap_item(self.item)
        self._showing: tuple[bool, bool] | None = None
        scene.addItem(self.item)

    def dress(self, art: CardArt) -> None:
        """Take pictures from `art`. Until then, those of another size are scaled to fit."""
        self.art = art
        self._showing = None
        self._shadow.setOffset(-art.shadow_margin, -art.shadow_margin)
        self.strike(self.pose)

    def strike(self, pose: Pose) -> None:
        self.pose = pose
        if self.art is None:
            return
        face_up, lifted = showing = (pose.turned > 0.5, pose.lift > 0.3)
        if showing != self._showing:
            self._showing = showing
            self.item.setPixmap(self.art.face(self.card.face) if face_up else self.art.back())
            self._shadow.setPixmap(self.art.shadow(lifted))
        self.item.setTransform(_transform(pose, self.art))

    def rest(self, level: float, *, casts_shadow: bool = True, is_painted: bool = True) -> None:
        """Lie above every card of a lower `level`."""
        self.item.setOpacity(is_painted)
        self.item.setZValue(level)
        self._shadow.setVisible(casts_shadow)

    def pin(self, mark: QPixmap | None) -> None:
        """Wear a small mark between rank and suit, where it shows on a covered card too."""
        self._pin.setVisible(mark is not None)
        if mark is not None:
            self._pin.setPixmap(mark)


def _transform(pose: Pose, art: CardArt) -> QTransform:
    """A card that lies flat is only moved, by whole device pixels, so it is sharp and quick."""
    size, ratio = art.size, art.ratio
    scale = pose.width / size.width()
    y = pose.y - pose.lift * _RISE * pose.width
    if pose.turned in (0, 1) and pose.angle == 0 and abs(scale - 1) < 1e-6:
        return QTransform.fromTranslate(round(pose.x * ratio) / ratio, round(y * ratio) / ratio)
    transform = QTransform.fromTranslate(pose.x + pose.width / 2, y + scale * size.height() / 2)
    transform.rotate(pose.angle)
    transform.scale(scale * max(abs(2 * pose.turned - 1), _EDGE_ON), scale)
    return transform.translate(-size.width() / 2, -size.height() / 2)
