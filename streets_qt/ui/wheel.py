"""A control without the focus ignores the wheel, which then scrolls whatever holds it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QProxyStyle,
    QSlider,
    QTabBar,
    QWidget,
)


class WheelGuard(QProxyStyle):
    """The style that it is given, which also watches each control as Qt first shows it.

    A filter on the whole application would do as well, but would run Python at every event.
    """

    def polish(self, target: QWidget | QApplication | QPalette | QColor | Qt.GlobalColor) -> None:
        super().polish(target)
        if isinstance(target, QComboBox | QAbstractSpinBox | QSlider | QTabBar):
            target.installEventFilter(self)
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel and watched is not QApplication.focusWidget():
            event.ignore()
            return True
        return False
