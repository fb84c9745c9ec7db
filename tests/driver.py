"""A player at the real application, who uses only the mouse and the keyboard."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
)

from streets_qt.app.application import Application
from streets_qt.app.first_frame import FirstFrame
from streets_qt.app.instance import Launch
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord
from streets_qt.features.hints.feature import HintsFeature
from streets_qt.features.practice.feature import PracticeFeature
from streets_qt.features.review.feature import ReviewFeature
from streets_qt.model.error_log import ErrorLog
from streets_qt.storage.saved_games import Resumed
from streets_qt.storage.statistics import report
from tests.ui.table import probe

LEFT = Qt.MouseButton.LeftButton
RIGHT = Qt.MouseButton.RightButton
BUDGETS = Budgets(20_000, seed=1, fair_nodes=20_000)


class Player:
    """With `is_hasty`, one input follows another before the table has had time to paint."""

    def __init__(self, qtbot, data_dir):
        self.data_dir = data_dir
        self.app = None
        self.is_hasty = False
        self._qtbot = qtbot

    def launch(self, **request):
        failures = ErrorLog(self.data_dir.parent / "log")
        launch = Launch(**request)
        self.app = Application(FirstFrame(self.data_dir, launch), failures, launch, BUDGETS)
        self.settle()

    def quit(self):
        if self.app:
            self.app.close()
            self.app.deleteLater()
            self.app = None
            self.settle()

    def relaunch(self, **request):
        self.quit()
        self.launch(**request)

    @property
    def session(self):
        return self.app.session

    @property
    def hints(self):
        return self.app.feature(HintsFeature).hints

    @property
    def review(self):
        return self.app.feature(ReviewFeature).review

    @property
    def practice(self):
        return self.app.feature(PracticeFeature)

    @property
    def model(self):
        return self.app.model

    @property
    def settings(self):
        return self.app.settings

    @property
    def window(self):
        return self.app.window

    @property
    def table(self):
        return self.app.window.table

    @property
    def status(self):
        return self.window.status_bar.message

    @property
    def coach_says(self):
        """The words in the coach's panel, or nothing while it rests."""
        return str(self.window.coach_panel.remark or "")

    @property
    def dialog(self):
        """The topmost open dialog, or None."""
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return QApplication.activeModalWidget() or (shown[-1] if shown else None)

    def fact(self, name):
        """The status bar's "variant", "deal", "moves" or "time"."""
        return self.window.findChild(QLabel, f"status-{name}").text()

    def banner(self, name):
        banner = self.window.messages.banners.get(name)
        return banner and str(banner)

    def action(self, name):
        return self.window.findChild(QAction, name)

    def set_up(self, position, deal="1"):
        """Make `position`, with nothing lifted, its variant's game, counted like any other."""
        record = GameRecord.begin(Game(position), deal)
        others = map(self.model.record_of, reversed(self.model.recent_variants))
        kept = (other for other in others if other.variant != position.variant)
        self.model.adopt(Resumed((*kept, record)))
        self.settle()

    def deal(self, variant, number):
        self.model.deal(variant, number)
        self.settle()

    def point(self, pile, count=1):
        """A visible point on the card that is `count` from the top, or on the empty pile."""
        cards = self.model.position.cards(pile)
        if not cards:
            return probe.pile_point(self.table, pile)
        return probe.card_point(self.table, cards[-count])

    def click(self, pile, count=1, button=LEFT):
        probe.click(self.table, self.point(pile, count), button)
        self.settle()

    def drag(self, source, target, count=1, shift=False):
        start = self.point(source, count)
        card = probe.item_rect(self.table, self.model.position.cards(source)[-count])
        offset = QPoint(start - card.center().toPoint())
        probe.drag(self.table, start, self.point(target) + offset, _modifiers(shift))
        self.settle()

    def play(self, action, shift=False):
        """Make a legal action with the mouse."""
        probe.play_by_mouse(self.table, action, _modifiers(shift))
        self.settle()

    def press(self, keys):
        """Press a key, such as "Ctrl+Z", in whichever widget has the focus."""
        key = QKeySequence(keys)[0]
        QTest.keyClick(self._focus(), key.key(), key.keyboardModifiers())
        self.settle()

    def type(self, text):
        QTest.keyClicks(self._focus(), text)
        self.settle()

    def choose(self, name):
        """Click the menu item with that name."""
        action = self.action(name)
        assert action.isEnabled() and action.isVisible(), f"{name} cannot be chosen"
        menu = next(each for each in action.associatedObjects() if isinstance(each, QMenu))
        menu.popup(self.window.mapToGlobal(QPoint(0, 0)))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def buttons(self):
        """The buttons of the topmost dialog, or else of the banners and panels, by their text."""
        within = [self.dialog] if self.dialog else [self.window.centre, self.window.status_bar]
        found = (button for each in within for button in each.findChildren(QAbstractButton))
        shown = (button for button in found if button.isVisible())
        return {button.text().replace("&", ""): button for button in shown}

    def push(self, text):
        button = self.buttons()[text]
        assert button.isEnabled(), f"{text} is disabled"
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        self.settle()

    def select(self, name, text):
        """Pick an entry of the drop-down list with that name, by the arrow keys."""
        box = (self.dialog or self.window).findChild(QComboBox, name)
        steps = box.findText(text, Qt.MatchFlag.MatchStartsWith) - box.currentIndex()
        for _ in range(abs(steps)):
            QTest.keyClick(box, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        assert box.currentText().startswith(text)
        self.settle()

    def name_file(self, path):
        """Answer the file dialog."""
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.press("Return")

    def open_preferences(self, page):
        self.choose("preferences")
        tabs = self.dialog.findChild(QTabBar)
        index = [tabs.tabText(n).replace("&", "") for n in range(tabs.count())].index(page)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
        self.settle()

    def record_of(self, variant):
        """The games won and lost in the variant with that name, as the statistics have them."""
        reports = []
        self.app.archive.ask(report).then(reports.append)
        self.app.archive.wait()
        figures = reports[0].by_variant[variant]
        return figures.won, figures.lost

    def wait_until(self, condition, timeout=20_000):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=timeout)

    def assert_table_shows_model(self):
        probe.assert_shows(self.table, self.model.position)

    def settle(self):
        """Deliver what is pending, and do a window manager's job of activating the top window."""
        if self.is_hasty and self.app and self.window.isActiveWindow() and not self.dialog:
            return
        for _ in range(2):
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.app and not (top := self.dialog or self.window).isActiveWindow():
            top.activateWindow()
            QCoreApplication.processEvents()

    def _focus(self):
        top = QApplication.activePopupWidget() or self.dialog or self.window
        return top.focusWidget() or top


def _modifiers(shift):
    return Qt.KeyboardModifier.ShiftModifier if shift else Qt.KeyboardModifier.NoModifier
