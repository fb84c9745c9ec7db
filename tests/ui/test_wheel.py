from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLineEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabBar,
    QVBoxLayout,
)


def turn_wheel_down(player, widget):
    """Through the window, so that Qt itself gives the focus and passes the event on."""
    window = widget.window()
    point = QPointF(widget.mapTo(window, widget.rect().center()))
    QTest.wheelEvent(window.windowHandle(), point, QPoint(0, -120))
    player.settle()


def test_wheel_over_a_house_rule_scrolls_the_dialog_and_changes_no_rule(player):
    player.choose("house-rules")
    player.dialog.resize(player.dialog.width(), 300)
    player.settle()
    area = next(a for a in player.dialog.findChildren(QScrollArea) if a.findChild(QComboBox))
    boxes = area.findChildren(QComboBox)
    before = [box.currentText() for box in boxes]
    turn_wheel_down(player, boxes[0])
    assert [box.currentText() for box in boxes] == before
    assert area.verticalScrollBar().value() > 0


def tab_bar():
    tabs = QTabBar()
    for name in "abc":
        tabs.addTab(name)
    return tabs, tabs.currentIndex


def combo_box():
    box = QComboBox()
    box.addItems(["a", "b", "c"])
    return box, box.currentIndex


def spin_box():
    return (box := QSpinBox(value=50)), box.value


def slider():
    return (bar := QSlider(value=50)), bar.value


def test_each_kind_of_control_takes_the_wheel_only_with_the_focus(player):
    dialog = QDialog(player.window)
    column = QVBoxLayout(dialog)
    controls = [make() for make in (tab_bar, combo_box, spin_box, slider)]
    for widget in (elsewhere := QLineEdit(), *(control for control, _ in controls)):
        column.addWidget(widget)
    dialog.show()
    player.settle()
    for control, value in controls:
        before = value()
        elsewhere.setFocus()
        turn_wheel_down(player, control)
        assert value() == before and elsewhere.hasFocus(), control
        control.setFocus()
        turn_wheel_down(player, control)
        assert value() != before, control
