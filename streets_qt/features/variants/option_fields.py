"""The fields with which a player sets the options of house rules."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from streets_qt.engine.variants import OPTIONS, RulesError, Written
from streets_qt.engine.words import rank
from streets_qt.translation import as_sentence


class OptionFields(QObject):
    """A field for each option.

    Signals:
        changed()
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fields: dict[str, QCheckBox | QComboBox] = {}
        for option, values in OPTIONS.items():
            if set(map(type, values)) == {bool}:
                field = self._fields[option] = QCheckBox(self._labels()[option])
                field.toggled.connect(self.changed)
                continue
            box = self._fields[option] = QComboBox()
            for value in values:
                box.addItem(self._word(option, value), value)
            box.currentIndexChanged.connect(self.changed)

    def add_to(self, form: QFormLayout) -> None:
        """The lists, and then the tick boxes."""
        for option, field in self._fields.items():
            if isinstance(field, QComboBox):
                form.addRow(self._labels()[option], field)
        for field in self._fields.values():
            if isinstance(field, QCheckBox):
                form.addRow(field)

    def values(self) -> dict[str, Written]:
        return {
            option: field.isChecked() if isinstance(field, QCheckBox) else field.currentData()
            for option, field in self._fields.items()
        }

    def show(self, values: Mapping[str, Written]) -> None:
        with QSignalBlocker(self):
            for option, field in self._fields.items():
                if isinstance(field, QCheckBox):
                    field.setChecked(bool(values[option]))
                else:
                    field.setCurrentIndex(list(OPTIONS[option]).index(values[option]))

    def in_own_words(self, error: RulesError) -> str:
        """The engine names options as a file does."""
        return {
            "depth": self.tr("There are too few cards for that deal."),
            "face_down": self.tr("The last card of each column must be face up."),
            "bases_out": self.tr("The foundations cannot be started before their rank is dealt."),
            "take_back": self.tr("Cards cannot come back from foundations of mixed colours."),
        }.get(error.option, as_sentence(error))

    def _labels(self) -> dict[str, str]:
        return {
            "decks": self.tr("&Decks:"),
            "columns": self.tr("Co&lumns:"),
            "depth": self.tr("Cards in &each:"),
            "face_down": self.tr("Face do&wn:"),
            "building": self.tr("&Build on:"),
            "wrap": self.tr("A &king may go on an ace"),
            "runs": self.tr("&Runs that move:"),
            "spaces": self.tr("E&mpty columns take:"),
            "passes": self.tr("P&asses:"),
            "base": self.tr("Fo&undations start at:"),
            "bases_out": self.tr("T&he foundations are started at the deal"),
            "foundation_building": self.tr("Fou&ndations build on:"),
            "take_back": self.tr("Cards ma&y come back from a foundation"),
        }

    def _word(self, option: str, value: Written) -> str:
        words: dict[Written, str] = {
            "alternate": self.tr("Every other row"),
            "same-suit": self.tr("Those in one suit")
            if option == "runs"
            else self.tr("The same suit"),
            "other-colour": self.tr("The other colour"),
            "other-suit": self.tr("Any other suit"),
            "any-suit": self.tr("Any suit"),
            "none": self.tr("None"),
            "all": self.tr("All"),
            "any": self.tr("Any card"),
            "kings": self.tr("Kings"),
            "waste": self.tr("The waste card"),
            "automatic": self.tr("The waste card, at once"),
            "unlimited": self.tr("Unlimited"),
            "dealt": self.tr("A rank that is dealt"),
        }
        if option == "base" and value not in words:
            return rank(list(OPTIONS[option]).index(value) + 1).capitalize()
        return words.get(value, str(value))
