"""The fields with which a player sets the options of house rules."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel

from streets_qt.engine.options import DEPTH_LABEL_FOR_STEPS, OPTIONS, Layout, Written
from streets_qt.translation import translate


class OptionFields(QObject):
    """Adds a field for each option to a form: the lists by topic, and then the tick boxes.

    Signals:
        changed()
    """

    changed = Signal()

    def __init__(self, form: QFormLayout) -> None:
        super().__init__()
        self._lists: dict[str, QComboBox] = {}
        self._ticks: dict[str, QCheckBox] = {}
        self._labels: dict[str, QLabel] = {}
        topics = [option.topic for option in OPTIONS.values()]
        for name, option in sorted(OPTIONS.items(), key=lambda each: topics.index(each[1].topic)):
            label = translate("Rules", option.label)
            if all(isinstance(written, bool) for written in option.values):
                self._ticks[name] = QCheckBox(label)
                continue
            box = self._lists[name] = QComboBox()
            for written, value in option.values.items():
                box.addItem(option.words(value).name or str(written), written)
            box.currentIndexChanged.connect(self.changed)
            self._labels[name] = QLabel(label)
            self._labels[name].setBuddy(box)
            form.addRow(self._labels[name], box)
        self._lists["layout"].currentIndexChanged.connect(self._label_depth)
        for tick in self._ticks.values():
            tick.toggled.connect(self.changed)
            form.addRow(tick)

    def values(self) -> dict[str, Written]:
        chosen = {name: box.currentData() for name, box in self._lists.items()}
        return chosen | {name: tick.isChecked() for name, tick in self._ticks.items()}

    def show(self, values: Mapping[str, Written]) -> None:
        with QSignalBlocker(self):
            for name, box in self._lists.items():
                box.setCurrentIndex(list(OPTIONS[name].values).index(values[name]))
            for name, tick in self._ticks.items():
                tick.setChecked(bool(values[name]))

    def _label_depth(self) -> None:
        is_steps = self._lists["layout"].currentData() == Layout.STEPS.value
        label = DEPTH_LABEL_FOR_STEPS if is_steps else OPTIONS["depth"].label
        self._labels["depth"].setText(translate("Rules", label))
