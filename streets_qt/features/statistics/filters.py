"""The row that chooses which games the statistics are about."""

from collections.abc import Mapping
from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from streets_qt.engine.record import Difficulty, Kind
from streets_qt.engine.variants import Variant
from streets_qt.model.clock import Today, local_date
from streets_qt.storage.history import Selection
from streets_qt.storage.statistics import distinct_titles


class Filters(QWidget):
    """Variant, period and kind of deal, and whether only unaided or favourite games count.

    It offers only the variant that it starts with, and those that have been played.

    Signals:
        changed(): other games are selected.
    """

    changed = Signal()

    def __init__(self, variant: Variant | None) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.variants: dict[str, Variant] = {}
        self.titles: dict[str, str] = {}
        self.variant = self._add(self.tr("Variant"), {"": self.tr("All variants")})
        self.period = self._add(self.tr("Period"), self._periods())
        self.kind = self._add(self.tr("Deals"), self._kinds())
        self._row.addSpacing(6)
        self.unaided = QCheckBox(self.tr("&Unaided"))
        self.favourites = QCheckBox(self.tr("&Favourites"))
        for box in (self.unaided, self.favourites):
            box.toggled.connect(self.changed)
            self._row.addWidget(box)
        self._row.addStretch()
        self.variant.setMaxVisibleItems(20)
        # It takes the room that its longest title needs, as far as the window has it.
        self.variant.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.variant.setMinimumWidth(14 * self.fontMetrics().averageCharWidth())
        if variant:
            self.offer({variant.name: variant})
            self.choose_variant(variant.name)
        Today(self).changed.connect(self.changed)

    def offer(self, played: Mapping[str, Variant]) -> None:
        """Add these variants to the list."""
        self.variants |= played
        self.titles = distinct_titles(self.variants)
        for row, (name, title) in enumerate(self.titles.items(), 1):
            if row == self.variant.count():
                self.variant.addItem(title, name)
            self.variant.setItemText(row, title)

    def selection(self, unfiltered_kinds: tuple[Kind, ...]) -> Selection:
        """Say what is chosen. `unfiltered_kinds` stands for all deals."""
        days = self.period.currentData()
        kind, _, difficulty = self.kind.currentData().partition(" ")
        return Selection(
            self.variant.currentData() or None,
            (Kind(kind),) if kind else unfiltered_kinds,
            local_date() - timedelta(days - 1) if days else None,
            difficulty,
            self.unaided.isChecked(),
            self.favourites.isChecked(),
        )

    def choose_variant(self, variant: str | None) -> None:
        self.variant.setCurrentIndex(self.variant.findData(variant or ""))

    def clear(self) -> None:
        for box in self.variant, self.period, self.kind:
            box.setCurrentIndex(0)
        self.unaided.setChecked(False)
        self.favourites.setChecked(False)

    def _periods(self) -> dict[int, str]:
        recent = {days: self.tr("Last %n day(s)", "", days) for days in (7, 30, 365)}
        return {0: self.tr("All time"), 1: self.tr("Today"), **recent}

    def _kinds(self) -> dict[str, str]:
        winnable = Kind.WINNABLE.value
        return {
            "": self.tr("All deals"),
            Kind.ANY.value: self.tr("Random deals"),
            winnable: self.tr("Winnable deals"),
            f"{winnable} {Difficulty.EASY.value}": self.tr("Easy deals"),
            f"{winnable} {Difficulty.MEDIUM.value}": self.tr("Medium deals"),
            f"{winnable} {Difficulty.HARD.value}": self.tr("Hard deals"),
            Kind.DAILY.value: self.tr("Daily deals"),
            Kind.REPLAYED.value: self.tr("Replayed deals"),
        }

    def _add(self, name: str, choices: dict[str, str] | dict[int, str]) -> QComboBox:
        box = QComboBox(maxVisibleItems=len(choices))
        box.setAccessibleName(name)
        for value, text in choices.items():
            box.addItem(text, value)
        box.currentIndexChanged.connect(self.changed)
        self._row.addWidget(box)
        return box
