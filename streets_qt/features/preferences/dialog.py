"""The Preferences dialog. Every change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, TypeVar

from PySide6.QtCore import QEvent, QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QTabWidget,
    QToolButton,
    QWidget,
)

from streets_qt.engine.variants import AutoLift, Scoring, Variant
from streets_qt.features.preferences.decks.library import DeckLibrary
from streets_qt.features.preferences.decks.page import DecksPage
from streets_qt.features.preferences.preview import Preview
from streets_qt.model.settings import (
    GRADE_WHEN_IDLE,
    SHOW_CLOCK,
    SOUND,
    WARN_OF_LOSS,
    Key,
    Settings,
    auto_lift_key,
    scoring_key,
)
from streets_qt.ui import table_settings
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.felts import Felt
from streets_qt.ui.dialogs import label_naming
from streets_qt.ui.language import LANGUAGE, SOURCE_LANGUAGE, available_languages
from streets_qt.ui.table_settings import Speed, chosen_pictures
from streets_qt.ui.theme import SCHEME, Scheme, is_dark
from streets_qt.ui.widgets import scrolling, side_by_side, stacked, switch
from streets_qt.ui.words import auto_lift_name

T = TypeVar("T")

_SIZE: Final = QSize(600, 620)
_FELT_SWATCH: Final = QSize(52, 34)
_BACK_SWATCH_WIDTH: Final = 36


class PreferencesDialog(QDialog):
    def __init__(
        self, settings: Settings, variant: Variant, decks: DeckLibrary, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Preferences"))
        self._settings = settings
        self._tabs = QTabWidget()
        self._fill_looks(self._add_page(self.tr("&Looks")))
        self._tabs.addTab(DecksPage(decks), self.tr("D&ecks"))
        self._fill_general(self._add_page(self.tr("&General")), variant)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(stacked(self._tabs, buttons))
        self.resize(_SIZE.boundedTo(parent.size() * 0.94))

    def go_to_language(self) -> None:
        self._tabs.setCurrentIndex(self._tabs.count() - 1)
        self._language.setFocus()

    def _add_page(self, title: str) -> QFormLayout:
        page = QWidget()
        self._tabs.addTab(scrolling(page), title)
        return QFormLayout(page)

    def _fill_looks(self, form: QFormLayout) -> None:
        settings, ratio = self._settings, self.devicePixelRatioF()
        felts = swatches(
            settings,
            table_settings.FELT,
            {felt: felt.title for felt in Felt},
            lambda felt: felt.surface(is_dark()).pixmap(_FELT_SWATCH, ratio),
        )
        backs = swatches(
            settings,
            table_settings.BACK,
            {back: back.title for back in Back},
            lambda back: CardArt(Deck(back=back), _BACK_SWATCH_WIDTH, ratio).back(),
        )
        schemes = {
            Scheme.SYSTEM: self.tr("As the system has it"),
            Scheme.LIGHT: self.tr("Light"),
            Scheme.DARK: self.tr("Dark"),
        }
        speeds = {
            Speed.SLOW: self.tr("Slow"),
            Speed.NORMAL: self.tr("Normal"),
            Speed.FAST: self.tr("Fast"),
            Speed.NONE: self.tr("None"),
        }
        form.addRow(Preview(settings))
        form.addRow(self.tr("&Table:"), felts)
        form.addRow(self.tr("Card &back:"), backs)
        large = switch(settings, table_settings.LARGE_INDEX, self.tr("Large &index"))
        colours = switch(settings, table_settings.FOUR_COLOURS, self.tr("&Four colours"))
        contrast = switch(settings, table_settings.HIGH_CONTRAST, self.tr("&High contrast"))
        form.addRow(self.tr("Cards:"), side_by_side(large, colours, contrast))
        form.addRow(self.tr("Light or &dark:"), drop_down(settings, SCHEME, schemes))
        form.addRow(self.tr("&Animation:"), drop_down(settings, table_settings.SPEED, speeds))
        for key, text in (
            (table_settings.LEFT_HANDED, self.tr("Left-ha&nded table")),
            (table_settings.WASTE_TOP_ONLY, self.tr("Show only the top card of the &waste")),
        ):
            form.addRow(switch(settings, key, text))
        self._of_the_built_in_deck = backs, large, colours
        settings.changed.connect(self._follow_deck)
        self._follow_deck()

    def _follow_deck(self) -> None:
        is_built_in = not chosen_pictures(self._settings)
        why = self.tr("The backs, the large index and four colours are for the built-in deck.")
        for widget in self._of_the_built_in_deck:
            widget.setEnabled(is_built_in)
            widget.setToolTip("" if is_built_in else why)

    def _fill_general(self, form: QFormLayout, variant: Variant) -> None:
        settings = self._settings
        lifts = {setting: auto_lift_name(setting) for setting in AutoLift}
        scorings = {
            Scoring.NONE: self.tr("No score"),
            Scoring.STANDARD: self.tr("Standard points"),
            Scoring.VEGAS: self.tr("Vegas dollars"),
        }
        self._language = drop_down(settings, LANGUAGE, self._language_names())
        form.setVerticalSpacing(7)
        form.addRow(self.tr("La&nguage:"), self._language)
        lifting = drop_down(settings, auto_lift_key(variant), lifts)
        text = self.tr("Sent home a&utomatically in {variant}:")
        form.addRow(label_naming(text, variant, lifting), lifting)
        scoring = drop_down(settings, scoring_key(variant), scorings)
        form.addRow(label_naming(self.tr("Scor&ing in {variant}:"), variant, scoring), scoring)
        for key, text in (
            (SOUND, self.tr("Play &sounds")),
            (table_settings.TWO_CLICKS, self.tr("Cli&ck a card, and then its place")),
            (SHOW_CLOCK, self.tr("Show the cl&ock")),
            (WARN_OF_LOSS, self.tr("&Warn before a new game records a loss")),
            (GRADE_WHEN_IDLE, self.tr("G&rade finished games while the computer is idle")),
            (table_settings.SPEAK_BY_DESCRIPTION, self.tr("S&peak to older screen readers")),
        ):
            form.addRow(switch(settings, key, text))

    def _language_names(self) -> dict[str, str]:
        names = {"": self.tr("As the system has it"), SOURCE_LANGUAGE: "English"}
        for code in available_languages():
            name = QLocale(code).nativeLanguageName().capitalize()
            names.setdefault(code, self.tr("{language} (model-translated)").format(language=name))
        return names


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
    """Make a row of named pictures, of which one is pressed."""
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


_LEAST_WIDTH: Final = 70


class Swatch(QToolButton):
    """A named picture that follows light and dark, and is framed while it is the choice."""

    def __init__(self, name: str, picture: Callable[[], QPixmap]) -> None:
        super().__init__(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._picture = picture
        self.setText(name)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self._show_picture()
        self.setMinimumWidth(max(_LEAST_WIDTH, self.sizeHint().width()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._show_picture()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A pressed button alone can hardly be told from the others in the dark."""
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self.palette().highlight(), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)

    def _show_picture(self) -> None:
        picture = self._picture()
        self.setIcon(QIcon(picture))
        self.setIconSize(picture.deviceIndependentSize().toSize())
