"""A user who does anything at any moment, and never waits for an animation or a search."""

import random
from collections import Counter

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from streets_qt.app.instance import Launch
from streets_qt.engine import VARIANTS, Observation, deal, write_position
from streets_qt.engine.actions import actions_from
from streets_qt.engine.moves import DRAW, WASTE
from tests.driver import LEFT, RIGHT
from tests.tables import TUNED, UNUSUAL, table
from tests.ui.table import probe

TABLE_KEYS = [
    *"1234567890-=['WFRA",
    *["Left", "Right", "Up", "Down", "Home", "End", "Space", "Space", "Return", "Esc"],
]
DIALOG_KEYS = ["Up", "Down", "Left", "Right", "PgDown", "Home", "End", "7", "K", "Backspace"]
CONTROLS = (QAbstractItemView, QAbstractSlider, QComboBox, QLineEdit, QPlainTextEdit, QTabBar)
CLASSIC = [VARIANTS[name] for name in ("klondike", "klondike-by-threes", "castles-in-spain")]
NEARLY_WON = "foundations: KC KC KS JS KH JH KD 9D / 1: QS KS / 2: TD QH / waste: KH"


class RandomUser:
    """`done` counts each kind of action, and how many met an animation or a search."""

    def __init__(self, player, seed):
        self.done = Counter()
        self._player = player
        self._random = random.Random(seed)
        self._weights = {
            self.make_a_move: 300,
            self.press_a_table_key: 150,
            self.click_a_card: 100,
            self.undo_or_redo: 90,
            self.drag_anywhere: 70,
            self.ask_for_a_hint: 50,
            self.play_the_hint: 50,
            self.choose_from_a_menu: 45,
            self.grab_and_hold: 25,
            self.let_go: 25,
            self.use_a_control: 25,
            self.push_a_button: 20,
            self.wait_a_moment: 20,
            self.resize: 6,
            self.change_variant: 5,
            self.bring_a_position: 3,
            self.relaunch: 0.3,
        }

    def act(self):
        player = self._player
        self.done["during an animation"] += player.table.table_scene.animator.is_running
        self.done["during a search"] += not player.session.solver.is_idle
        if popup := QApplication.activePopupWidget():
            popup.close()
        action = self._in_a_dialog() if player.dialog else self._at_the_table()
        self.done[action.__name__] += 1
        player.is_hasty = True
        action()
        player.is_hasty = self._random.random() < 0.75
        player.settle()

    def _at_the_table(self):
        model = self._player.model
        if not model.is_playable and self._random.random() < 0.1:
            return self.return_to_the_game
        return self._random.choices(list(self._weights), self._weights.values())[0]

    def _in_a_dialog(self):
        # Files stay out of it, as do the links in a message box: both lead out of the program.
        if isinstance(self._player.dialog, QFileDialog):
            return self.close_the_dialog
        if isinstance(self._player.dialog, QMessageBox):
            return self._pick([self.push_a_button, self.push_a_button, self.close_the_dialog])
        return self._pick([self.push_a_button, self.use_a_control] * 2 + [self.close_the_dialog])

    def make_a_move(self):
        position = self._player.model.position
        sources = [(WASTE, 1)] + [
            (pile, self._random.randint(1, max(position.run_length(pile.slot), 1)))
            for pile in self._random.choices(position.column_piles, k=3)
        ]
        actions = [action for source in sources for action in actions_from(position, *source)]
        self._player.play(self._pick([*actions, DRAW]), shift=self._random.random() < 0.1)

    def press_a_table_key(self):
        shift = "Shift+" if self._random.random() < 0.1 else ""
        self._player.press(shift + self._pick(TABLE_KEYS))

    def click_a_card(self):
        click = self._pick([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        button = self._pick([LEFT, LEFT, RIGHT])
        click(self._player.table.viewport(), button, pos=self._a_card())

    def undo_or_redo(self):
        self._player.press(self._pick(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def drag_anywhere(self):
        view = self._player.table
        probe.drag(view, self._a_card(), self._pick([self._a_card(), self._a_point(view)]))

    def ask_for_a_hint(self):
        self._player.press(self._pick(["H", "H", "Shift+H", "Shift+H", "V", "O", "M"]))

    def play_the_hint(self):
        self._player.press("Return")

    def choose_from_a_menu(self):
        names = [
            action.objectName()
            for action in self._player.window.findChildren(QAction)
            if action.isEnabled() and action.isVisible() and action.objectName() not in ("", "quit")
            if any(isinstance(owner, QMenu) for owner in action.associatedObjects())
        ]
        self._player.choose(self._pick(names))

    def grab_and_hold(self):
        viewport = self._player.table.viewport()
        QTest.mousePress(viewport, LEFT, pos=self._a_card())
        QTest.mouseMove(viewport, self._a_point(viewport))

    def let_go(self):
        QTest.mouseRelease(self._player.table.viewport(), LEFT, pos=self._a_card())

    def use_a_control(self):
        within = self._player.dialog or self._player.window.centralWidget()
        controls = [
            widget
            for widget in within.findChildren(QWidget)
            if isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()
        ]
        if controls:
            control = self._pick(controls)
            surface = control.viewport() if hasattr(control, "viewport") else control
            if not isinstance(control, QComboBox):
                QTest.mouseClick(surface, LEFT, pos=self._a_point(surface))
            control.setFocus()
            self._player.press(self._pick(DIALOG_KEYS))

    def push_a_button(self):
        buttons = [button for button in self._player.buttons().values() if button.isEnabled()]
        # A button with a menu would not return until the menu closed.
        if buttons := [button for button in buttons if not getattr(button, "menu", bool)()]:
            button = self._pick(buttons)
            QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def close_the_dialog(self):
        self._player.press("Esc")

    def return_to_the_game(self):
        self._player.press("P" if self._player.model.is_paused else "Esc")
        if self._player.model.is_practising and self._random.random() < 0.3:
            self._player.model.stop_viewing()

    def wait_a_moment(self):
        QTest.qWait(self._random.randint(1, 20))

    def resize(self):
        self._player.window.resize(self._random.randint(640, 1000), self._random.randint(480, 700))

    def change_variant(self):
        self._player.press("Ctrl+L")
        for key in ("Home", *["Down"] * self._random.randrange(len(VARIANTS)), "Return"):
            self._player.press(key)

    def visit(self, name):
        self._player.app.relaunch(Launch(variant=name))

    def bring_a_position(self):
        """Chance alone would seldom come to a win, or to unknown cards."""
        dealt = deal(self._pick(TUNED + UNUSUAL + CLASSIC), self._random.randint(1, 1000))
        nearly_won = table(NEARLY_WON, self._pick(TUNED).name)
        position = self._pick([Observation(dealt).position, nearly_won])
        self._player.app.relaunch(Launch(position=write_position(position)))

    def relaunch(self):
        self._player.relaunch()

    def _pick(self, choices):
        return self._random.choice(choices)

    def _a_card(self):
        view = self._player.table
        return probe.card_point(view, self._pick(view.position.variant.cards))

    def _a_point(self, widget):
        x, y = (self._random.randint(1, max(n, 1)) for n in (widget.width(), widget.height()))
        return QPoint(x, y)
