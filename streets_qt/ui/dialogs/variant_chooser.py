"""The variant chooser."""

from typing import Final

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPalette
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.variants import VARIANTS, Variant
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.storage import statistics
from streets_qt.storage.statistics import Report
from streets_qt.ui.dialogs.base import open_dialog
from streets_qt.ui.dialogs.layout_pictures import LayoutPictures
from streets_qt.ui.dialogs.rules import Rules, RulesDialog, hardness, winnable_share
from streets_qt.ui.theme import scaled_font

_PICTURE: Final = QSize(150, 90)
_PADDING: Final = 6
_MOST_LINES: Final = 6


class VariantChooser(QDialog):
    """Lists each variant with its layout, how it differs, how hard it is and the player's record.

    Signals:
        chosen(Variant)
    """

    chosen = Signal(object)

    def __init__(
        self, model: GameModel, settings: Settings, archive: Archive, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a Variant"))
        self.resize(QSize(720, 680).boundedTo(parent.size() * 0.94))
        self._model = model
        self._settings = settings
        self._variants = list(VARIANTS.values())
        self._list = QListWidget()
        self._list.setAlternatingRowColors(True)
        self._list.setAccessibleName(self.tr("Variants"))
        self._list.setItemDelegate(_RowPainter(self._list))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        pictures = LayoutPictures(settings, _PICTURE, self.devicePixelRatioF())
        for variant in self._variants:
            picture = QIcon(pictures.of(variant))
            item = QListWidgetItem(picture, self._describe(variant, None), self._list)
            item.setSizeHint(QSize(_PICTURE.width(), self._row_height()))
        self._list.setCurrentRow(self._variants.index(model.variant))
        self._list.itemDoubleClicked.connect(self._choose)
        layout = QVBoxLayout(self)
        layout.addWidget(self._list)
        self._add_buttons(layout)
        archive.ask(statistics.report).then(self._show_records)

    def _add_buttons(self, layout: QVBoxLayout) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        layout.addWidget(buttons)
        buttons.addButton(self.tr("&Play"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(self.tr("&Rules"), QDialogButtonBox.ButtonRole.HelpRole)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        buttons.helpRequested.connect(self._show_rules)

    def _row_height(self) -> int:
        return max(_PICTURE.height(), _MOST_LINES * self.fontMetrics().lineSpacing()) + 2 * _PADDING

    def _describe(self, variant: Variant, report: Report | None) -> str:
        record = []
        if report and (figures := report.by_variant[variant.name]).played:
            text = self.tr("You have won {won} of %n game(s).", "", figures.played)
            record.append(text.format(won=figures.won))
        elif report:
            record.append(self.tr("No game finished yet."))
        if (game := self._model.record_of(variant)) and game.is_in_progress:
            record.append(self.tr("A game is in progress."))
        about = Rules(variant).difference(), hardness(variant), winnable_share(variant)
        lines = (variant.title, *about, " ".join(record))
        return "\n".join(filter(None, lines))

    def _show_records(self, report: Report) -> None:
        for row, variant in enumerate(self._variants):
            self._list.item(row).setText(self._describe(variant, report))

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._variants[self._list.currentRow()])

    def _show_rules(self) -> None:
        open_dialog(RulesDialog(self._variants[self._list.currentRow()], self._settings, self))


class _RowPainter(QStyledItemDelegate):
    """The picture, untinted even when selected, then the first line in bold above the others."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        style = option.widget.style()
        style.drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter)
        box = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        picture = index.data(Qt.ItemDataRole.DecorationRole)
        picture.paint(painter, box, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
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
