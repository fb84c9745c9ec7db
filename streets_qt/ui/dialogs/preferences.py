"""The Preferences dialog. Every change applies at once."""

from typing import Final

from PySide6.QtCore import QLocale, QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.model.preferences import WARN_OF_LOSS, auto_lift_key
from streets_qt.model.settings import Settings
from streets_qt.ui import preferences as keys
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.felts import Felt
from streets_qt.ui.art.theme import is_dark
from streets_qt.ui.dialogs.controls import drop_down, swatches, switch
from streets_qt.ui.dialogs.preview import Preview
from streets_qt.ui.launch.language import SOURCE_LANGUAGE, available_languages
from streets_qt.ui.sounds import sounds_available
from streets_qt.ui.table.look import Speed
from streets_qt.ui.words import auto_lift_name

_FELT_SWATCH: Final = QSize(52, 34)
_BACK_SWATCH_WIDTH: Final = 36


class PreferencesDialog(QDialog):
    def __init__(self, settings: Settings, variant: Variant, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Preferences"))
        self._settings = settings
        self._tabs = QTabWidget()
        self._fill_looks(self._add_page(self.tr("&Looks")))
        self._fill_general(self._add_page(self.tr("&General")), variant)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        layout.addWidget(buttons)

    def go_to_language(self) -> None:
        self._tabs.setCurrentIndex(self._tabs.count() - 1)
        self._language.setFocus()

    def _add_page(self, title: str) -> QFormLayout:
        page = QWidget()
        self._tabs.addTab(page, title)
        return QFormLayout(page)

    def _fill_looks(self, form: QFormLayout) -> None:
        settings, ratio = self._settings, self.devicePixelRatioF()
        felts = swatches(
            settings,
            keys.FELT,
            {felt: felt.title for felt in Felt},
            lambda felt: felt.surface(is_dark()).pixmap(_FELT_SWATCH, ratio),
        )
        backs = swatches(
            settings,
            keys.BACK,
            {back: back.title for back in Back},
            lambda back: CardArt(Deck(back=back), _BACK_SWATCH_WIDTH, ratio).back(),
        )
        schemes = {
            keys.Scheme.SYSTEM: self.tr("As the system has it"),
            keys.Scheme.LIGHT: self.tr("Light"),
            keys.Scheme.DARK: self.tr("Dark"),
        }
        form.addRow(Preview(settings))
        form.addRow(self.tr("&Table:"), felts)
        form.addRow(self.tr("Card &back:"), backs)
        form.addRow(self.tr("Cards:"), switch(settings, keys.LARGE_INDEX, self.tr("Large &index")))
        form.addRow("", switch(settings, keys.FOUR_COLOURS, self.tr("&Four colours")))
        form.addRow("", switch(settings, keys.HIGH_CONTRAST, self.tr("&High contrast")))
        form.addRow(self.tr("Light or &dark:"), drop_down(settings, keys.SCHEME, schemes))

    def _fill_general(self, form: QFormLayout, variant: Variant) -> None:
        settings = self._settings
        speeds = {
            Speed.SLOW: self.tr("Slow"),
            Speed.NORMAL: self.tr("Normal"),
            Speed.FAST: self.tr("Fast"),
            Speed.NONE: self.tr("None"),
        }
        lifts = {setting: auto_lift_name(setting) for setting in AutoLift}
        self._language = drop_down(settings, keys.LANGUAGE, self._language_names())
        form.setVerticalSpacing(10)
        form.addRow(self.tr("La&nguage:"), self._language)
        form.addRow(self.tr("&Animation:"), drop_down(settings, keys.SPEED, speeds))
        form.addRow(
            self.tr("A&uto-lift in {variant}:").format(variant=variant.title),
            drop_down(settings, auto_lift_key(variant), lifts),
        )
        for key, text in (
            (keys.LEFT_HANDED, self.tr("Left-&handed table")),
            (keys.WASTE_TOP_ONLY, self.tr("Show only the &top card of the waste")),
            (WARN_OF_LOSS, self.tr("&Warn before a new game records a loss")),
        ):
            form.addRow(switch(settings, key, text))
        sound = switch(settings, keys.SOUND, self.tr("Play &sounds"))
        form.addRow(sound)
        if not sounds_available():
            sound.setEnabled(False)
            note = self.tr("Sounds need the game to be installed with its “sound” extra.")
            form.addRow(QLabel(note, wordWrap=True, indent=22))

    def _language_names(self) -> dict[str, str]:
        names = {"": self.tr("As the system has it"), SOURCE_LANGUAGE: "English"}
        for code in available_languages():
            name = QLocale(code).nativeLanguageName().capitalize()
            names.setdefault(code, self.tr("{language} (model-translated)").format(language=name))
        return names
