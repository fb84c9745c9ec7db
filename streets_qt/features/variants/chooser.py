"""The dialog in which a player chooses a variant."""

from collections.abc import Callable
from functools import cache
from typing import Final

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.cards import MOST_DECKS
from streets_qt.engine.deals import layout_of
from streets_qt.engine.text.house_rules import is_house
from streets_qt.engine.variants import (
    BEST_KNOWN,
    FORTY_THIEVES,
    KLONDIKE,
    VARIANTS,
    Variant,
    as_name,
)
from streets_qt.features.variants.difficulty import VariantDifficulty, rating
from streets_qt.features.variants.rules_page import RulesDialog
from streets_qt.features.variants.words import difference, family_of, how_hard, winnable_share
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.storage import statistics
from streets_qt.storage.statistics import Report
from streets_qt.translation import translate
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.table.pictures import TablePictures
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.widgets import side_by_side, stacked

_PICTURE: Final = QSize(150, 90)
_PADDING: Final = 6
_MOST_RECENT: Final = 5
_LIST_KEYS: Final = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def favourite_key(variant: Variant) -> Key[bool]:
    return Key(f"{variant.name}/favourite", False)


class VariantChooser(QDialog):
    """Lists each variant with its layout, how it differs, how hard it is and the player's record.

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
        self.resize(QSize(760, 720).boundedTo(parent.size() * 0.94))
        self._model = model
        self._settings = settings
        self._report: Report | None = None
        self._variants = self._in_order()
        layout = stacked(self._make_filters(), self._make_list())
        self.setLayout(layout)
        self._add_buttons(layout)
        self._list.currentRowChanged.connect(self._offer)
        self._list.setCurrentRow(self._variants.index(model.variant_to_deal))
        archive.ask(statistics.report).then(self._show_records)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the list while the search is typed."""
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return self._list.event(event)
        return super().eventFilter(watched, event)

    def _in_order(self) -> list[Variant]:
        opened = self._model.recent_variants
        by_title = sorted([*VARIANTS.values(), *filter(is_house, opened)], key=lambda v: v.title)
        favourites = [each for each in by_title if self._settings.get(favourite_key(each))]
        recent = [*opened[:_MOST_RECENT], *filter(is_house, opened)]
        return list(dict.fromkeys([*BEST_KNOWN, *favourites, *recent, *by_title]))

    def _make_filters(self) -> QBoxLayout:
        self._search = QLineEdit(placeholderText=self.tr("Search by name"), clearButtonEnabled=True)
        self._search.setAccessibleName(self._search.placeholderText())
        self._search.installEventFilter(self)
        self._search.textChanged.connect(self._filter)
        self._family = QComboBox()
        self._family.setAccessibleName(self.tr("Family"))
        self._family.addItem(self.tr("Any family"))
        for head in FORTY_THIEVES, KLONDIKE:
            self._family.addItem(self.tr("Like {variant}").format(variant=head.title), head)
        self._family.addItem(self.tr("No stock"), None)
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

    def _make_list(self) -> QListWidget:
        self._list = QListWidget()
        self._list.setAlternatingRowColors(True)
        self._list.setAccessibleName(self.tr("Variants"))
        pictures = TablePictures(chosen_look(self._settings), _PICTURE, self.devicePixelRatioF())
        picture_of = cache(pictures.of)
        painter = _RowPainter(lambda row: picture_of(layout_of(self._variants[row])), self._list)
        self._list.setItemDelegate(painter)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setWordWrap(True)
        self._list.addItems(list(map(self._describe, self._variants)))
        self._list.itemDoubleClicked.connect(self._choose)
        self._none = QLabel(self.tr("No variant fits."), alignment=Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self._list.viewport()).addWidget(self._none)
        self._none.hide()
        return self._list

    def _add_buttons(self, layout: QBoxLayout) -> None:
        row = QHBoxLayout()
        layout.addLayout(row)

        def button(text: str, act: Callable[[], None]) -> QPushButton:
            made = QPushButton(text, autoDefault=False)
            made.clicked.connect(act)
            row.addWidget(made)
            return made

        rules = button(self.tr("&Rules"), self._show_rules)
        self._favourite = button(self.tr("&Favourite"), self._mark_favourite)
        self._favourite.setCheckable(True)
        house = button(self.tr("&House Rules…"), self._ask_for_house_rules)
        self._remove = button(self.tr("Re&move"), self._forget)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        row.addWidget(buttons)
        play = buttons.addButton(self.tr("&Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        play.setDefault(True)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._for_a_variant = (rules, self._favourite, house, play)

    @property
    def _current(self) -> Variant:
        return self._variants[self._list.currentRow()]

    def _describe(self, variant: Variant) -> str:
        about = [how_hard(rating(variant))]
        if self._report and (figures := self._report.by_variant.get(variant.name)):
            text = self.tr("You have won {won} of %n game(s).", "", figures.played)
            about.append(text.format(won=figures.won) if figures.played else "")
        if (game := self._model.record_of(variant)) and game.is_in_progress:
            about.append(self.tr("A game is in progress."))
        star = " ★" if self._settings.get(favourite_key(variant)) else ""
        others = self.tr("Also called: {names}.").format(names=", ".join(variant.also_called))
        lines = (
            variant.title + star,
            difference(variant),
            " ".join(filter(None, about)),
            winnable_share(variant),
            others if variant.also_called else "",
        )
        return "\n".join(filter(None, lines))

    def _show_records(self, report: Report) -> None:
        self._report = report
        for row, variant in enumerate(self._variants):
            self._list.item(row).setText(self._describe(variant))
        self._list.doItemsLayout()
        self._list.scrollTo(self._list.currentIndex())

    def _fits(self, variant: Variant) -> bool:
        names = as_name(" ".join((variant.title, *variant.also_called)))
        rated = rating(variant)
        return (
            all(word in names for word in as_name(self._search.text()).split("-"))
            and (
                not self._family.currentIndex() or self._family.currentData() == family_of(variant)
            )
            and self._decks.currentData() in (None, variant.decks)
            and self._difficulty.currentData() in (None, rated and rated.difficulty)
        )

    def _filter(self) -> None:
        rows = [row for row, variant in enumerate(self._variants) if self._fits(variant)]
        for row in range(len(self._variants)):
            self._list.setRowHidden(row, row not in rows)
        typed = as_name(self._search.text())
        exact = [row for row in rows if as_name(self._variants[row].title) == typed]
        kept = [row for row in rows if row == self._list.currentRow()]
        self._list.setCurrentRow([*exact, *kept, *rows, -1][0])
        self._list.scrollTo(self._list.currentIndex())
        self._none.setVisible(not rows)

    def _offer(self) -> None:
        is_chosen = self._list.currentRow() >= 0
        for button in self._for_a_variant:
            button.setEnabled(is_chosen)
        self._favourite.setChecked(is_chosen and self._settings.get(favourite_key(self._current)))
        self._remove.setVisible(is_chosen and is_house(self._current))
        self._remove.setEnabled(self._model.can_forget(self._current))
        why = self.tr("House rules stay while they are on the table, or their game is in progress.")
        self._remove.setToolTip("" if self._remove.isEnabled() else why)

    def _mark_favourite(self) -> None:
        self._settings.set(favourite_key(self._current), self._favourite.isChecked())
        self._list.currentItem().setText(self._describe(self._current))

    def _forget(self) -> None:
        row = self._list.currentRow()
        self._list.setCurrentRow(row - 1)
        self._list.takeItem(row)
        self._model.forget(self._variants.pop(row))
        self._filter()

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._current)

    def _ask_for_house_rules(self) -> None:
        self.accept()
        self.house_rules_wanted.emit(self._current)

    def _show_rules(self) -> None:
        open_dialog(RulesDialog(self._current, self._settings, self))


class _RowPainter(QStyledItemDelegate):
    """Paints the picture, untinted even when selected, and the title in bold above the rest."""

    def __init__(self, picture_of_row: Callable[[int], QPixmap], parent: QWidget) -> None:
        super().__init__(parent)
        self._picture_of_row = picture_of_row

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        """A row is as tall as its words need."""
        room = QRect(0, 0, option.rect.width() - _PICTURE.width() - 4 * _PADDING, 0)
        words = option.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(
            _PICTURE.width(), max(_PICTURE.height(), words.height() + 2 * _PADDING) + 2 * _PADDING
        )

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        style = option.widget.style()
        style.drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter)
        box = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        top = box.top() + (box.height() - _PICTURE.height()) // 2
        painter.drawPixmap(box.left(), top, self._picture_of_row(index.row()))
        box.setLeft(box.left() + _PICTURE.width() + 2 * _PADDING)
        title, _, rest = index.data().partition("\n")
        selected = option.state & QStyle.StateFlag.State_Selected
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        painter.save()
        painter.setPen(option.palette.color(role))
        painter.setFont(scaled_font(option.font, 1.2, bold=True))
        box.setTop(box.top() + 3)
        painter.drawText(box, title)
        box.setTop(box.top() + painter.fontMetrics().lineSpacing() + 3)
        painter.setFont(option.font)
        painter.drawText(box, Qt.TextFlag.TextWordWrap, rest)
        painter.restore()
