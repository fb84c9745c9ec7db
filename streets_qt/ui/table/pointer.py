"""Play by mouse and by touch, which Qt delivers as a mouse."""

from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent

from streets_qt.engine.moves import STOCK, WASTE, Pile, Zone
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import Refusal
from streets_qt.ui.table import intents
from streets_qt.ui.table.highlights import Pointing
from streets_qt.ui.table.layout import Grip, Layout
from streets_qt.ui.table.requests import Requests
from streets_qt.ui.table.scene import TableScene

_FINGER_WOBBLE: Final = 2


@dataclass(slots=True)
class _Press:
    """A button held down on cards. `targets` is None if they cannot be picked up."""

    grip: Grip
    start: QPointF
    targets: tuple[Pile, ...] | None
    may_click: bool
    is_drag: bool = False


class Pointer:
    """Hovering, clicking and dragging. Each handler is given the layout that input reads.

    If it `takes_two_clicks`, the first chooses cards and the second their place.
    """

    def __init__(self, scene: TableScene, requests: Requests) -> None:
        self.takes_two_clicks = False
        self._scene = scene
        self._requests = requests
        self._press: _Press | None = None
        self._chosen: Grip | None = None
        self._hovering_at: tuple[float, float] | None = None
        self._last_click: tuple[int, QPointF] | None = None

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    @property
    def has_cards(self) -> bool:
        return self.is_pressed or self._chosen is not None

    def press(self, layout: Layout, event: QMouseEvent) -> None:
        """The first of a burst of clicks has moved the card, so the others spare the next.

        On the stock, where quick clicks are meant, each one draws. Another button cancels a drag.
        """
        is_left, is_repeat = event.button() is Qt.MouseButton.LeftButton, self._repeats(event)
        self._last_click = event.timestamp(), event.position()
        if self._press:
            self.cancel()
            if not is_left:
                return
        grip = layout.grip_at(*_coordinates(event))
        if grip is None:
            self.cancel()
            return
        position = layout.position
        may_click = grip.pile == STOCK or not is_repeat or self._chosen is not None
        if is_left:
            can_move = grip.pile != STOCK and not intents.grip_refusal(position, grip)
            targets = tuple(intents.destinations(position, grip)) if can_move else None
            self._press = _Press(grip, event.position(), targets, may_click)
            self._point_at(layout, grip)
        elif event.button() is Qt.MouseButton.RightButton and may_click and _could_go_home(grip):
            self._requests.ask(intents.home_intent(position, grip), grip, event.modifiers())

    def move(self, layout: Layout, event: QMouseEvent) -> None:
        press = self._press
        if press is None:
            self._hovering_at = None if _is_touch(event) else _coordinates(event)
            self.hover_again()
            return
        travel = event.position() - press.start
        press.is_drag = press.is_drag or travel.manhattanLength() > _slack(event)
        if press.targets is not None:
            self._scene.hurry()
            self._scene.cards.carry(press.grip.cards(layout.position), travel.x(), travel.y())
            if press.is_drag:
                target = _landing(layout, press, event)
                self._scene.point(Pointing(targets=press.targets, target=target))
        elif press.is_drag and (refusal := _stuck(layout, press.grip)):
            self._press = None
            self._requests.ask(refusal, press.grip)

    def release(self, layout: Layout, event: QMouseEvent) -> None:
        if self._press is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        press, self._press = self._press, None
        self._hovering_at = None if _is_touch(event) else _coordinates(event)
        position, grip = layout.position, press.grip
        self._scene.point(Pointing())
        if press.is_drag and grip.pile != STOCK:
            self._chosen = self._last_click = None
            if target := _drop_target(layout, press, event):
                action = intents.action_to(position, grip, target)
                self._requests.ask(action, None, event.modifiers())
        elif press.may_click:
            self._scene.cards.put_back(grip.cards(position))
            self._click(position, grip, event.modifiers())
        self._scene.release()

    def cancel(self) -> None:
        """Put back any dragged cards, and point at nothing."""
        self._press = self._hovering_at = self._chosen = None
        self.hover_again()
        self._scene.release()

    def hover_again(self) -> None:
        """Point at whatever now lies under the pointer."""
        if self._press is None:
            layout = self._scene.layout
            grip = layout.grip_at(*self._hovering_at) if self._hovering_at else None
            self._point_at(layout, grip)

    def _repeats(self, event: QMouseEvent) -> bool:
        """Say whether a press continues a burst, of which Qt marks only every second press."""
        is_double = event.type() is QEvent.Type.MouseButtonDblClick
        if is_double or self._last_click is None:
            return is_double
        then, there = self._last_click
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        is_near = (event.position() - there).manhattanLength() <= _slack(event)
        return is_near and 0 <= event.timestamp() - then < interval

    def _point_at(self, layout: Layout, grip: Grip | None) -> None:
        if self._chosen:
            targets = tuple(intents.destinations(layout.position, self._chosen))
            target = grip.pile if grip else None
            self._scene.point(Pointing(targets=targets, target=target, picked_up=self._chosen))
        else:
            self._scene.point(self._requests.point_at(layout, grip))

    def _click(self, position: Position, grip: Grip, modifiers: Qt.KeyboardModifier) -> None:
        """A second click on the chosen cards sends them to their best place."""
        chosen, self._chosen = self._chosen, None
        if chosen and grip.pile not in (chosen.pile, STOCK, WASTE):
            self._requests.ask(intents.action_to(position, chosen, grip.pile), chosen, modifiers)
        elif self.takes_two_clicks and grip not in (chosen, Grip(STOCK)) and grip.cards(position):
            if refusal := intents.grip_refusal(position, grip):
                self._requests.ask(refusal, grip)
            else:
                self._chosen = grip
        elif grip.cards(position) or grip.pile == STOCK:
            self._requests.ask(intents.click_intent(position, grip), grip, modifiers)


def _coordinates(event: QMouseEvent) -> tuple[float, float]:
    return event.position().x(), event.position().y()


def _is_touch(event: QMouseEvent) -> bool:
    return event.deviceType() is QInputDevice.DeviceType.TouchScreen


def _slack(event: QMouseEvent) -> int:
    """Say how far a press may wander and still be a click."""
    distance = QGuiApplication.styleHints().startDragDistance()
    return distance * _FINGER_WOBBLE if _is_touch(event) else distance


def _could_go_home(grip: Grip) -> bool:
    return grip.pile.zone in (Zone.COLUMN, Zone.WASTE)


def _stuck(layout: Layout, grip: Grip) -> Refusal | None:
    """Say why a drag cannot start. One from the stock or an empty slot has no refusal."""
    has_cards = grip.pile != STOCK and grip.cards(layout.position)
    return intents.grip_refusal(layout.position, grip) if has_cards else None


def _drop_target(layout: Layout, press: _Press, event: QMouseEvent) -> Pile | None:
    if press.targets is None:
        return None
    travel = event.position() - press.start
    card = layout.places[press.grip.cards(layout.position)[0]].box.moved(travel.x(), travel.y())
    return intents.drop_target(layout, press.grip, card, _coordinates(event))


def _landing(layout: Layout, press: _Press, event: QMouseEvent) -> Pile | None:
    """Return the pile to light up. Over any foundation, it is the one that takes the card."""
    target = _drop_target(layout, press, event)
    if target and target.zone is Zone.FOUNDATION and press.targets and target not in press.targets:
        return next((pile for pile in press.targets if pile.zone is Zone.FOUNDATION), None)
    return target
