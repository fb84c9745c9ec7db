"""The table as the rest of the program sees it."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Step
from streets_qt.engine.moves import DRAW
from streets_qt.engine.position import Position
from streets_qt.model.game_model import ChangeKind
from streets_qt.ui.table import keyboard, screen_reader
from streets_qt.ui.table.animation import can_glide, stages
from streets_qt.ui.table.geometry import Screen
from streets_qt.ui.table.grids import has_stock
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.table.keyboard import Keyboard
from streets_qt.ui.table.pointer import Pointer
from streets_qt.ui.table.requests import Requests
from streets_qt.ui.table.scene import TableScene
from streets_qt.ui.table.screen_reader import ScreenReader
from streets_qt.ui.table_settings import Look
from streets_qt.ui.theme import is_dark

_COMMAND: Final = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_NEEDS_REFIT: Final = (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange)


class TableView(QGraphicsView):
    """Shows the position that it is given, and asks for actions. It never plays one itself.

    Signals:
        action_requested(Move, bool): a legal action, and whether to keep unsafe lifts down.
        refused(Refusal): why what the player tried cannot be done.
        hint_accepted(): Enter was pressed while a hint was marked.
        input_seen(): a press, tap or key, before it is acted on.
    """

    action_requested = Signal(object, bool)
    refused = Signal(object)
    hint_accepted = Signal()
    input_seen = Signal()

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__()
        self._look = look
        self.table_scene = TableScene(position, look, self)
        self._reader = ScreenReader(self)
        self._requests = Requests(self.table_scene, self.action_requested, self.refused)
        self._pointer = Pointer(self.table_scene, self._requests)
        self._keyboard = Keyboard(self.table_scene, self._requests, self._reader.announce)
        self.input_seen.connect(self._reader.interrupt)
        self._set_up_viewport()
        self.setAccessibleName(self.tr("Card table"))
        self.setAccessibleDescription(
            self.tr(
                "Arrows move, Space picks up and puts down, R reads a pile and A reads all. "
                "If those keys are silent, turn on “Speak to older screen readers” in Preferences."
            )
        )

    @property
    def position(self) -> Position:
        return self.table_scene.layout.position

    @property
    def is_holding_cards(self) -> bool:
        return self._keyboard.in_hand is not None or self._pointer.has_cards

    def present(
        self,
        position: Position,
        steps: Iterable[Step] = (),
        *,
        held: frozenset[Card] = frozenset(),
        how: ChangeKind = ChangeKind.JUMP,
        announce: bool = True,
    ) -> None:
        """Head for `position`, by way of the `steps` of the turn that was played or undone."""
        scene, steps = self.table_scene, tuple(steps)
        newly_held = held - scene.held
        cuts = not can_glide(self.position, position)
        way = stages(
            position, steps, ChangeKind.JUMP if cuts and how is not ChangeKind.DEAL else how
        )
        if self._pointer.has_cards:
            self._pointer.cancel()
        scene.play(way, held, at_once=cuts or how is ChangeKind.DEAL)
        self._keyboard.start_over(scene.layout)
        self._point_again()
        self._describe()
        if announce and not scene.is_hidden:
            self.announce(screen_reader.change(position, steps, how, newly_held))

    def mark(self, *marks: Mark) -> None:
        """Point out moves until the position changes. Any that it does not allow are left out."""
        legal = (mark for mark in marks if carry_refusal(self.position, mark.action) is None)
        self.table_scene.mark(tuple(legal))

    def mark_cards(self, cards: tuple[Card, ...]) -> None:
        """Point out those of the cards that are in sight, until the position changes."""
        self.table_scene.mark_cards(cards)

    def draw(self) -> None:
        """Ask for a draw, as a click on the stock does."""
        self.input_seen.emit()
        if self._requests.playable and has_stock(self.position):
            self._keyboard.leave_for_waste()
            self._requests.ask(DRAW)

    def announce(self, text: str) -> None:
        """Have a screen reader say `text`."""
        self._reader.announce(text)

    def celebrate(self) -> None:
        self.table_scene.celebrate()
        if self.table_scene.is_celebrating:
            _CelebrationStopper(self.table_scene)

    def set_look(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            self._fit()

    def set_read_only(self, read_only: bool) -> None:
        if read_only != self._requests.is_read_only:
            self._requests.is_read_only = read_only
            self._drop_everything()

    def set_hidden(self, hidden: bool) -> None:
        """Leave the bare cloth, for a pause. Screen readers are shown no piles either."""
        if hidden != self.table_scene.is_hidden:
            self._drop_everything()
            self.table_scene.set_hidden(hidden)
            self._describe()

    def set_two_clicks(self, enabled: bool) -> None:
        """Choose whether a click picks cards up, for a second click to put down."""
        if enabled != self._pointer.takes_two_clicks:
            self._pointer.takes_two_clicks = enabled
            self._pointer.cancel()

    def set_speaking_by_description(self, enabled: bool) -> None:
        self._reader.speaks_by_description = enabled

    def set_twin_pointing(self, enabled: bool) -> None:
        """Choose whether pointing at a card shows its twin, and where it could go."""
        self._requests.shows_twins = enabled
        self._point_again()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press that ends a pause does nothing more: the player could not see the cards."""
        was_hidden = self.table_scene.is_hidden
        self.table_scene.end_celebration()
        self._keyboard.hide()
        self.input_seen.emit()
        if not was_hidden and (layout := self._requests.playable):
            self._pointer.press(layout, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        scene = self.table_scene
        if not (scene.is_hidden or scene.is_celebrating or self._keyboard.in_hand):
            self._keyboard.hide()
            self._pointer.move(scene.layout, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if layout := self._requests.playable:
            self._pointer.release(layout, event)
            self._point_again()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.input_seen.emit()
        event.setAccepted(not event.modifiers() & _COMMAND and self._take_key(event))

    def leaveEvent(self, event: QEvent) -> None:
        if not self._pointer.has_cards:
            self._pointer.cancel()
            self._keyboard.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in _NEEDS_REFIT:
            self._fit()
        elif event.type() is QEvent.Type.WindowDeactivate and self._pointer.is_pressed:
            self._pointer.cancel()
        return super().event(event)

    def _set_up_viewport(self) -> None:
        # Given Qt's own, PySide would load every class of widget to find out which it is.
        self.setViewport(QWidget())
        self.setScene(self.table_scene)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        # A right-click plays a card, so it must not open the window's menu of toolbars.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def _fit(self) -> None:
        if not self.isVisible():
            return
        if self._pointer.is_pressed:
            self._pointer.cancel()
        size = self.viewport().size()
        screen = Screen(size.width(), size.height(), self.devicePixelRatioF())
        self.table_scene.fit(screen, self._look, dark=is_dark(self.palette()))
        self._describe()

    def _describe(self) -> None:
        scene = self.table_scene
        self._reader.describe(None if scene.is_hidden else scene.layout, scene.held)

    def _take_key(self, event: QKeyEvent) -> bool:
        scene, layout = self.table_scene, self._requests.playable
        if layout is None:
            return not scene.is_hidden and self._keyboard.read(scene.layout, event)
        if self._pointer.is_pressed:
            if event.key() == Qt.Key.Key_Escape:
                self._pointer.cancel()
            return True
        if self._pointer.has_cards and event.key() != Qt.Key.Key_Shift:
            self._pointer.cancel()
            if event.key() == Qt.Key.Key_Escape:
                return True
        shows_hint = any(mark.style is MarkStyle.HINT for mark in scene.marks)
        if event.key() in keyboard.ENTER and shows_hint and not self._keyboard.in_hand:
            self.hint_accepted.emit()
            return True
        return self._keyboard.press(layout, event)

    def _point_again(self) -> None:
        """The cards have changed under a pointer or a cursor that has not moved."""
        if self._keyboard.is_shown:
            self._keyboard.show()
        else:
            self._pointer.hover_again()

    def _drop_everything(self) -> None:
        self._keyboard.hide()
        self._pointer.cancel()


_KEYS: Final = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class _CelebrationStopper(QObject):
    """Ends the celebration at any key, which it lets through, and goes when the celebration does.

    It watches the whole application, since the focus may be elsewhere and shortcuts come first.
    """

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        if application := QCoreApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _KEYS:
            self._scene.end_celebration()
        if not self._scene.is_celebrating and (application := QCoreApplication.instance()):
            application.removeEventFilter(self)
            self.deleteLater()
        return False
