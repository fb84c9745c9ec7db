"""Making up house rules, and sharing them as a file."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QWidget,
)

from streets_qt.engine.deals import layout_of
from streets_qt.engine.text import house_rules
from streets_qt.engine.variants import VARIANTS, RulesError, Variant, as_name
from streets_qt.features.variants.difficulty import Rating, rating
from streets_qt.features.variants.option_fields import OptionFields
from streets_qt.features.variants.words import difference, how_hard
from streets_qt.model.session import Session
from streets_qt.model.solver_thread import Priority, SolverClient
from streets_qt.solver import Cancel
from streets_qt.solver.winnable_deals import opening_chances
from streets_qt.translation import as_sentence
from streets_qt.ui.dialogs import ask_for_file, save_text
from streets_qt.ui.table.pictures import TablePictures
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.widgets import scrolling, side_by_side, stacked

_PICTURE: Final = QSize(320, 210)
_DEALS_AT_FIRST: Final = 8
_DEALS: Final = 40


class HouseRulesDialog(QDialog):
    """The options beside a picture of their deal, and how hard they make it.

    Signals:
        chosen(Variant)
    """

    chosen = Signal(object)

    def __init__(self, start: Variant, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("House Rules"))
        look, self._nodes = chosen_look(session.settings), session.budgets.fair_nodes
        self._pictures = TablePictures(look, _PICTURE, self.devicePixelRatioF())
        self._variant = start
        self._title = QLineEdit(maxLength=house_rules.LONGEST_TITLE)
        self._title.setPlaceholderText(self.tr("House Rules"))
        self._start = QComboBox()
        self._picture = QLabel()
        self._picture.setFixedSize(_PICTURE)
        self._difference, self._rating, self._note = _text(), _text(), _text()
        self._solver = SolverClient(session.solver, Priority.ASKED, self._rating.clear)
        self._lay_out()
        for variant in sorted(dict.fromkeys([*VARIANTS.values(), start]), key=lambda v: v.title):
            self._start.addItem(variant.title, variant)
        self._show(start)
        self._start.activated.connect(lambda: self._show(self._start.currentData()))
        self._options.changed.connect(self._read)
        self._title.textEdited.connect(self._read)
        self.finished.connect(self._solver.cancel)

    def _lay_out(self) -> None:
        page = QWidget()
        form = QFormLayout(page)
        form.setContentsMargins(0, 0, 8, 0)
        form.addRow(self.tr("&Title:"), self._title)
        form.addRow(self.tr("Start &from:"), self._start)
        self._options = OptionFields(form)
        area = scrolling(page)
        area.setMinimumWidth(page.sizeHint().width() + area.verticalScrollBar().sizeHint().width())
        beside = stacked(self._picture, self._difference, self._rating, self._note)
        beside.addStretch()
        both = side_by_side(area, beside, stretch=area)
        roles = QDialogButtonBox.ButtonRole
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.tr("&Open…"), roles.ResetRole).clicked.connect(self._ask_to_open)
        self._save = buttons.addButton(self.tr("&Save…"), roles.ResetRole)
        self._save.clicked.connect(self._ask_to_save)
        self._play = buttons.addButton(self.tr("&Play"), roles.AcceptRole)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self.setLayout(stacked(both, buttons))
        self._play.setDefault(True)
        rest = self.sizeHint().height() - both.sizeHint().height()
        self.resize(self.sizeHint().width(), page.sizeHint().height() + rest)

    def _show(self, variant: Variant) -> None:
        starts = [self._start.itemData(row) for row in range(self._start.count())]
        self._start.setCurrentIndex(starts.index(variant) if variant in starts else -1)
        if house_rules.is_house(variant) and house_rules.has_title(variant):
            self._title.setText(variant.title)
        self._options.show(variant.options)
        self._read()

    def _read(self) -> None:
        before, was_playable = self._variant, self._play.isEnabled()
        try:
            self._variant = house_rules.house_rules(self._options.values(), self._title.text())
        except RulesError as error:
            self._offer(is_playable=False)
            self._solver.cancel()
            self._say(as_sentence(error.reason))
            return
        self._offer(is_playable=True)
        self._say("")
        if self._variant != before or not was_playable or not self._difference.text():
            self._picture.setPixmap(self._pictures.of(layout_of(self._variant)))
            self._describe()

    def _offer(self, *, is_playable: bool) -> None:
        for widget in (self._play, self._save, self._picture):
            widget.setEnabled(is_playable)
        for label in (self._difference, self._rating):
            label.setVisible(is_playable)

    def _say(self, text: str) -> None:
        self._note.setText(text)
        self._play.setAccessibleDescription(text)

    def _describe(self) -> None:
        self._solver.cancel()
        same = (each for each in VARIANTS.values() if each.options == self._variant.options)
        variant = next(same, self._variant)
        self._difference.setText(difference(variant))
        if known := rating(variant):
            text = self.tr("These are the rules of {variant}.").format(variant=variant.title)
            self._rating.setText(f"{text} {how_hard(known)}")
            return
        self._rating.setText(self.tr("Trying some deals…"))
        ratings = partial(_ratings, self._variant, self._nodes)
        self._solver.stream(ratings, self._show_rating, lambda: None)

    def _show_rating(self, found: Rating) -> None:
        self._rating.setText(how_hard(found))

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._variant)

    def _filters(self) -> str:
        return self.tr("House rules (*.toml);;All files (*)")

    def _ask_to_open(self) -> None:
        ask_for_file(self, self.tr("Open House Rules"), self._filters(), self._open)

    def _open(self, path: Path) -> None:
        try:
            variant = house_rules.open_rules_file(path)
        except RulesError as error:
            text = self.tr("“{file}” could not be opened. {why}")
            self._say(text.format(file=path.name, why=as_sentence(error)))
        else:
            self._title.clear()
            self._show(variant)

    def _ask_to_save(self) -> None:
        words = ("".join(filter(str.isalnum, w)) for w in as_name(self._variant.title).split("-"))
        name = ("-".join(filter(None, words)) or house_rules.HOUSE) + house_rules.SUFFIX
        ask_for_file(self, self.tr("Save House Rules"), self._filters(), self._write, name)

    def _write(self, path: Path) -> None:
        refusal = save_text(path, house_rules.write_rules_file(self._variant))
        done = self.tr("The rules have been saved as “{file}”.")
        self._say(refusal or done.format(file=path.name))


def _text() -> QLabel:
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setFixedWidth(_PICTURE.width())
    return label


def _ratings(variant: Variant, nodes: int, cancel: Cancel) -> Iterator[Rating]:
    """Rate a variant by a few deals at first, and then by enough for a steadier figure."""
    sums = accumulate(islice(opening_chances(variant, nodes, cancel), _DEALS))
    for deals, total in enumerate(sums, 1):
        if deals in (_DEALS_AT_FIRST, _DEALS):
            yield Rating(round(100 * total / deals))
