"""The calendar of daily deals."""

from datetime import date
from functools import partial
from typing import Final

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine.daily import FIRST_DAY, has_daily_deals
from streets_qt.engine.record import Outcome, clock_text
from streets_qt.engine.variants import STREETS, VARIANTS, Variant
from streets_qt.features.new_game.daily_calendar import DailyCalendar, DayStatus
from streets_qt.model.archive import Archive
from streets_qt.model.clock import Today, as_date
from streets_qt.storage.errors import StorageError
from streets_qt.ui import words
from streets_qt.ui.theme import scaled_font
from streets_qt.ui.tile import Colours, Tile
from streets_qt.ui.widgets import dialog_button, side_by_side, stacked

_SIZE: Final = QSize(700, 430)
_SIDE_WIDTH: Final = 16  # In lines of the text.


class CalendarDialog(QDialog):
    """A month of one variant's days, and the result of the day that is chosen.

    Signals:
        chosen(Variant, date): play that day's deal. The dialog has closed.
    """

    chosen = Signal(object, object)

    def __init__(self, variant: Variant, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Daily Calendar"))
        self.resize(_SIZE)
        self._archive = archive
        variant = variant if has_daily_deals(variant) else STREETS
        self._today = Today(self)
        self.month = _Month(DailyCalendar(variant, (), self._today.date))
        self._variant = QComboBox()
        self._variant.setAccessibleName(self.tr("Variant"))
        self._variant.setObjectName("variant")
        for each in filter(has_daily_deals, VARIANTS.values()):
            self._variant.addItem(each.title, each.name)
        self._variant.setCurrentText(variant.title)
        self.streak = Tile(self.tr("Streak"), self.tr("Days won in a row. Days made up count."))
        self._day = QLabel(wordWrap=True)
        self._day.setFont(scaled_font(self.font(), 1.1, bold=True))
        self.result_text = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._share = dialog_button(self.tr("Copy to &Share"), self._copy)
        self._play = QPushButton(default=True)
        self._lay_out()
        self._variant.currentIndexChanged.connect(self._load)
        self._today.changed.connect(self._load)
        self.month.selectionChanged.connect(self._show_day)
        self.month.activated.connect(self.accept)
        self.month.setFocus()
        self._load()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self.month.days.variant, self.month.day)

    def _lay_out(self) -> None:
        side = QVBoxLayout()
        for widget in (self._variant, self.streak, self._day, self.result_text):
            widget.setFixedWidth(_SIDE_WIDTH * self.fontMetrics().height())
            side.addWidget(widget)
        side.insertSpacing(2, 8)
        side.addStretch()
        key = self.tr("Every daily deal can be won. A disc is a day won, and a ring one tried.")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        buttons.addButton(self._share, QDialogButtonBox.ButtonRole.ResetRole)
        buttons.addButton(self._play, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        row = side_by_side(self.month, side, stretch=self.month)
        self.setLayout(stacked(row, QLabel(key, wordWrap=True), buttons, stretch=row))

    def _load(self) -> None:
        variant, today = VARIANTS[self._variant.currentData()], self._today.date
        self._show(DailyCalendar(variant, (), today))
        read = partial(DailyCalendar.read, variant=variant, today=today)
        self._archive.ask(read).then(self._show, self._show_failure)

    def _show_failure(self, error: StorageError) -> None:
        self.result_text.setText(words.failure(error))

    def _show(self, calendar: DailyCalendar) -> None:
        self.month.show_days(calendar)
        note = self.tr("Best: {best}. Days won: {won}")
        note = note.format(best=calendar.best_streak, won=len(calendar.days_won))
        self.streak.show_figure(words.number(calendar.streak), note)
        self._show_day()

    def _show_day(self) -> None:
        day = self.month.day
        status = self.month.days.status(day)
        self._day.setText(QLocale().toString(self.month.selectedDate()))
        self.result_text.setText(self._result(day))
        self.month.setAccessibleDescription(self.result_text.text())
        self._share.setEnabled(self.month.days.best_game(day) is not None)
        texts = {DayStatus.WON: self.tr("&Play Again"), DayStatus.MISSED: self.tr("Make It U&p")}
        self._play.setText(texts.get(status, self.tr("&Play")))

    def _result(self, day: date) -> str:
        calendar, game = self.month.days, self.month.days.best_game(day)
        if game is None:
            missed = self.tr("Missed. It can still be made up.")
            return missed if day < calendar.today else self.tr("Not played yet.")
        if game.outcome is Outcome.WON:
            text = self.tr("{result} in %n move(s) and {time}.", "", game.moves)
        else:
            text = self.tr("{result}, with {home} of {cards} cards home.")
        result = words.win_name(game.win_kind) if game.win_kind else self.tr("Tried")
        time, cards = clock_text(game.seconds), len(calendar.variant.cards)
        parts = [text.format(result=result, time=time, home=game.cards_home, cards=cards)]
        if (tries := calendar.tries(day)) > 1:
            parts.append(self.tr("Tries: {count}.").format(count=tries))
        if calendar.is_made_up(day):
            parts.append(self.tr("Made up later."))
        return " ".join(parts)

    def _copy(self) -> None:
        """The text names no card, no move and no deal number."""
        calendar, day = self.month.days, self.month.day
        text = self.tr("{variant}, daily deal of {day}: {result}")
        text = text.format(variant=calendar.variant.title, day=day, result=self._result(day))
        if (streak := calendar.streak_to(day)) > 1:
            text += " " + self.tr("Streak: %n day(s).", "", streak)
        QGuiApplication.clipboard().setText(text)
        self.result_text.setText(self.tr("Copied: “{text}”").format(text=text))


class _Month(QCalendarWidget):
    def __init__(self, calendar: DailyCalendar) -> None:
        super().__init__()
        self.show_days(calendar)
        self.setSelectedDate(self.maximumDate())
        self.setAccessibleName(self.tr("Days"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, QTextCharFormat())

    def show_days(self, calendar: DailyCalendar) -> None:
        self.days = calendar
        first, last = (QDate(*day.timetuple()[:3]) for day in (FIRST_DAY, calendar.last_day))
        self.setDateRange(min(first, last), last)
        self.updateCells()

    @property
    def day(self) -> date:
        return as_date(self.selectedDate())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, status = Colours.of(self.palette()), self.days.status(as_date(day))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, colours.paper)
        if day == self.selectedDate():
            painter.setPen(QPen(self.palette().highlight(), 2))
            painter.drawRoundedRect(QRectF(rect).adjusted(1, 1, -1, -1), 5, 5)
        if day.month() != self.monthShown() or status is DayStatus.UNAVAILABLE:
            painter.setOpacity(0.35)
        radius = 0.38 * min(rect.width(), rect.height())
        if status in (DayStatus.WON, DayStatus.TRIED):
            is_won = status is DayStatus.WON
            painter.setPen(QPen(colours.won if is_won else colours.lost, 2.5))
            painter.setBrush(colours.won if is_won else QColor("transparent"))
            painter.drawEllipse(QRectF(rect).center(), radius, radius)
        inks = {DayStatus.WON: colours.paper, DayStatus.MISSED: colours.quiet}
        painter.setPen(inks.get(status, colours.text))
        painter.setFont(scaled_font(self.font(), 1.1, bold=as_date(day) == self.days.today))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        painter.restore()
