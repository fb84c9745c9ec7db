"""Widgets that each show one setting, and change it at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from streets_qt.model.settings import Key, Settings
from streets_qt.ui.dialogs.swatch import Swatch

T = TypeVar("T")


def switch(settings: Settings, key: Key[bool], text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(key.name)
    box.setChecked(settings.get(key))
    box.toggled.connect(partial(settings.set, key))
    return box


def drop_down(settings: Settings, key: Key[T], names: Mapping[T, str]) -> QComboBox:
    values = list(names)
    box = QComboBox()
    box.setObjectName(key.name)
    box.addItems(list(names.values()))
    box.setCurrentIndex(values.index(settings.get(key)) if settings.get(key) in values else 0)
    box.currentIndexChanged.connect(lambda index: settings.set(key, values[index]))
    return box


def swatches(
    settings: Settings, key: Key[T], names: Mapping[T, str], picture: Callable[[T], QPixmap]
) -> QWidget:
    """A row of named pictures, of which one is pressed."""
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for value, name in names.items():
        button = Swatch(name, partial(picture, value))
        button.setObjectName(f"{key.name}/{value}")
        button.setChecked(value == settings.get(key))
        button.toggled.connect(partial(_set_if_pressed, settings, key, value))
        layout.addWidget(button)
        if button.isChecked():
            row.setFocusProxy(button)
    return row


def _set_if_pressed(settings: Settings, key: Key[T], value: T, pressed: bool) -> None:
    if pressed:
        settings.set(key, value)
