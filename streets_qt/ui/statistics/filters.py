"""The three choices that say which games the dialog is about."""

from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from streets_qt.engine.record import Kind
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.deals import local_date
from streets_qt.storage.history import Selection


class Filters(QWidget):
    """Variant, period and kind of deal.

    Signals:
        changed(): other games are selected.
    """

    changed = Signal()

    def __init__(self, variant: str | None) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        titles = {name: row.title for name, row in VARIANTS.items()}
        self.variant = self._add(self.tr("Varia&nt:"), {"": self.tr("All variants"), **titles})
        self.period = self._add(self.tr("&Period:"), self._periods())
        self.kind = self._add(self.tr("&Deals:"), self._kinds())
        self._row.addStretch()
        self.choose_variant(variant)

    def selection(self, unfiltered_kinds: tuple[Kind, ...]) -> Selection:
        """What is chosen. `unfiltered_kinds` stands for all deals."""
        days, kind = self.period.currentData(), self.kind.currentData()
        return Selection(
            self.variant.currentData() or None,
            (Kind(kind),) if kind else unfiltered_kinds,
            local_date() - timedelta(days - 1) if days else None,
        )

    def choose_variant(self, variant: str | None) -> None:
        self.variant.setCurrentIndex(self.variant.findData(variant or ""))

    def clear(self) -> None:
        for box in self.variant, self.period, self.kind:
            box.setCurrentIndex(0)

    def _periods(self) -> dict[int, str]:
        recent = {days: self.tr("Last %n day(s)", "", days) for days in (7, 30, 365)}
        return {0: self.tr("All time"), 1: self.tr("Today"), **recent}

    def _kinds(self) -> dict[str, str]:
        return {
            "": self.tr("All kinds"),
            Kind.ANY.value: self.tr("Any deal"),
            Kind.WINNABLE.value: self.tr("Winnable only"),
            Kind.DAILY.value: self.tr("Daily"),
            Kind.REPLAYED.value: self.tr("Replayed"),
        }

    def _add(self, title: str, choices: dict[str, str] | dict[int, str]) -> QComboBox:
        box, label = QComboBox(maxVisibleItems=len(choices)), QLabel(title)
        for value, text in choices.items():
            box.addItem(text, value)
        box.currentIndexChanged.connect(self.changed)
        label.setBuddy(box)
        self._row.addWidget(label)
        self._row.addWidget(box)
        self._row.addSpacing(12)
        return box
