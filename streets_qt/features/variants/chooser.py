"""The dialog in which a player chooses a variant."""

from typing import Final

from PySide6.QtCore import (
    QEvent,
    QObject,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QWidget,
)

from streets_qt.engine.cards import MOST_DECKS
from streets_qt.engine.text.house_rules import is_house
from streets_qt.engine.variants import (
    BEST_KNOWN,
    VARIANTS,
    Variant,
    as_name,
)
from streets_qt.features.variants.difficulty import VariantDifficulty, rating
from streets_qt.features.variants.grid import Tile, VariantGrid
from streets_qt.features.variants.rules_page import RulesDialog
from streets_qt.features.variants.words import (
    Family,
    difference,
    family_of,
    how_hard,
    winnable_share,
)
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.storage import statistics
from streets_qt.storage.statistics import Report
from streets_qt.translation import translate
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.widgets import Paragraph, dialog_button, side_by_side, stacked

_LINES_ABOUT: Final = 3
_MOST_RECENT: Final = 5
_GRID_KEYS: Final = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def favourite_key(variant: Variant) -> Key[bool]:
    return Key(f"{variant.name}/favourite", False)


class VariantChooser(QDialog):
    """Shows the variants by family, and says of the chosen one how it differs and how hard it is.

    Signals:
        chosen(Variant): the player wants to play it.
        house_rules_wanted(Variant): the player wants house rules that start from it.
    """

    chosen = Signal(object)
    house_rules_wanted = Signal(object)

    def __init__(
        self, model: GameModel, settings: Settings, archive: Archive, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a Variant"))
        self.resize(QSize(1180, 860).boundedTo(parent.size() * 0.96))
        self._model = model
        self._settings = settings
        self._report: Report | None = None
        self._grid = VariantGrid(chosen_look(settings))
        self._about = Paragraph()
        self._about.setObjectName("about")
        self._about.setFixedHeight(_LINES_ABOUT * self.fontMetrics().lineSpacing())
        layout = stacked(self._make_filters(), self._grid, self._about, stretch=self._grid)
        self.setLayout(layout)
        self._add_buttons(layout)
        self._grid.currentRowChanged.connect(self._offer)
        self._grid.itemDoubleClicked.connect(self._choose)
        self._fill(model.variant_to_deal)
        archive.ask(statistics.report).then(self._show_records)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the grid while the search is typed.

        Left and Right do so only where they have no text to move through.
        """
        if isinstance(event, QKeyEvent):
            cursor, length = self._search.cursorPosition(), len(self._search.text())
            is_free = {Qt.Key.Key_Left.value: not length, Qt.Key.Key_Right.value: cursor == length}
            if event.key() in _GRID_KEYS or is_free.get(event.key()):
                return self._grid.event(event)
        return super().eventFilter(watched, event)

    def _make_filters(self) -> QBoxLayout:
        self._search = QLineEdit(placeholderText=self.tr("Search by name"), clearButtonEnabled=True)
        self._search.setAccessibleName(self._search.placeholderText())
        self._search.installEventFilter(self)
        self._search.textChanged.connect(self._filter)
        self._family = QComboBox()
        self._family.setAccessibleName(self.tr("Family"))
        self._family.addItem(self.tr("Any family"))
        for family in Family:
            self._family.addItem(translate("Families", family.value), family)
        self._decks = QComboBox()
        self._decks.setAccessibleName(self.tr("Decks"))
        self._decks.addItem(self.tr("Any decks"))
        for decks in range(1, MOST_DECKS + 1):
            self._decks.addItem(self.tr("%n deck(s)", "", decks), decks)
        self._difficulty = QComboBox()
        self._difficulty.setAccessibleName(self.tr("Hardness"))
        self._difficulty.addItem(self.tr("Any hardness"))
        for level in VariantDifficulty:
            self._difficulty.addItem(translate("Hardness", level.value), level)
        boxes = self._family, self._decks, self._difficulty
        for box in boxes:
            box.currentIndexChanged.connect(self._filter)
        return side_by_side(self._search, *boxes, stretch=self._search)

    def _add_buttons(self, layout: QBoxLayout) -> None:
        rules = dialog_button(self.tr("&Rules"), self._show_rules)
        self._favourite = dialog_button(self.tr("&Favourite"), self._mark_favourite)
        self._favourite.setCheckable(True)
        house = dialog_button(self.tr("&House Rules…"), self._ask_for_house_rules)
        self._remove = dialog_button(self.tr("Re&move"), self._forget)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        layout.addLayout(side_by_side(rules, self._favourite, house, self._remove, buttons))
        play = buttons.addButton(self.tr("&Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        play.setDefault(True)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._for_a_variant = (rules, self._favourite, house, play)

    def _groups(self) -> dict[str, list[Variant]]:
        """The player's own games come first. During a search, each game is listed only once."""
        opened = self._model.recent_variants
        house = list(filter(is_house, opened))
        by_title = sorted([*VARIANTS.values(), *house], key=lambda each: each.title)
        favourites = [each for each in by_title if self._settings.get(favourite_key(each))]
        own = list(dict.fromkeys([*BEST_KNOWN, *favourites, *opened[:_MOST_RECENT], *house]))
        is_filtered = not all(map(self._fits, by_title))
        groups = {self.tr("Your games"): house if is_filtered else own}
        for family in Family:
            members = (each for each in by_title if family_of(each) is family)
            groups[translate("Families", family.value)] = [m for m in members if not is_house(m)]
        return {name: list(filter(self._fits, members)) for name, members in groups.items()}

    def _fill(self, wanted: Variant | None) -> None:
        tiles = {name: list(map(self._tile, each)) for name, each in self._groups().items()}
        self._grid.fill(tiles, wanted)
        self._offer()

    def _tile(self, variant: Variant) -> Tile:
        figures = self._report.by_variant.get(variant.name) if self._report else None
        game = self._model.record_of(variant)
        is_in_progress = bool(game and game.is_in_progress)
        record, won = self.tr("In progress") if is_in_progress else "", ""
        if figures and figures.played:
            record = self.tr("Won {won} of {played}").format(won=figures.won, played=figures.played)
            won = self.tr("You have won {won} of %n game(s).", "", figures.played)
        others = self.tr("Also called: {names}.").format(names=", ".join(variant.also_called))
        sentences = (
            difference(variant),
            how_hard(rating(variant)),
            winnable_share(variant),
            won.format(won=figures.won) if figures else "",
            self.tr("A game is in progress.") if is_in_progress else "",
            others if variant.also_called else "",
        )
        is_favourite = self._settings.get(favourite_key(variant))
        return Tile(variant, is_favourite, record, " ".join(filter(None, sentences)))

    def _show_records(self, report: Report) -> None:
        self._report = report
        self._fill(self._grid.variant)

    def _fits(self, variant: Variant) -> bool:
        names = as_name(" ".join((variant.title, *variant.also_called)))
        rated = rating(variant)
        return (
            all(word in names for word in as_name(self._search.text()).split("-"))
            and self._family.currentData() in (None, family_of(variant))
            and self._decks.currentData() in (None, variant.decks)
            and self._difficulty.currentData() in (None, rated and rated.difficulty)
        )

    def _filter(self) -> None:
        typed = as_name(self._search.text())
        exact = (each for each in VARIANTS.values() if as_name(each.title) == typed)
        self._fill(next(exact, self._grid.variant))

    def _offer(self) -> None:
        tile = self._grid.tile
        for button in self._for_a_variant:
            button.setEnabled(tile is not None)
        self._about.setText(
            f"{tile.variant.title}. {tile.about}" if tile else self.tr("No variant fits.")
        )
        self._favourite.setChecked(bool(tile and tile.is_favourite))
        self._remove.setVisible(bool(tile and is_house(tile.variant)))
        self._remove.setEnabled(bool(tile and self._model.can_forget(tile.variant)))
        why = self.tr("House rules stay while they are on the table, or their game is in progress.")
        self._remove.setToolTip("" if self._remove.isEnabled() else why)

    def _mark_favourite(self) -> None:
        if variant := self._grid.variant:
            self._settings.set(favourite_key(variant), self._favourite.isChecked())
            self._fill(variant)

    def _forget(self) -> None:
        if variant := self._grid.variant:
            self._model.forget(variant)
            self._fill(None)

    def _choose(self) -> None:
        if variant := self._grid.variant:
            self.accept()
            self.chosen.emit(variant)

    def _ask_for_house_rules(self) -> None:
        self.accept()
        self.house_rules_wanted.emit(self._grid.variant)

    def _show_rules(self) -> None:
        if variant := self._grid.variant:
            open_dialog(RulesDialog(variant, self._settings, self))
