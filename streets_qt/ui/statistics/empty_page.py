"""What stands in place of the figures when there are none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from streets_qt.ui.art.theme import scaled_font


class EmptyPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.advice = _centred_label(), _centred_label()
        self.heading.setFont(scaled_font(self.font(), 1.5, bold=True))
        self.show_all = QPushButton(self.tr("&Show All Games"), autoDefault=False)
        self.show_all.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(100, 0, 100, 0)
        layout.setSpacing(14)
        layout.addStretch(2)
        layout.addWidget(self.heading)
        layout.addWidget(self.advice)
        layout.addWidget(self.show_all, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)

    def explain(self, *, others_match: bool, in_progress: bool) -> None:
        """`others_match` if clearing the filters would show some games."""
        self.show_all.setVisible(others_match)
        if others_match:
            self.heading.setText(self.tr("No finished games match"))
            self.advice.setText(self.tr("Try another variant, period or kind of deal."))
            return
        self.heading.setText(self.tr("No finished games yet"))
        counting = self.tr(
            "A game counts once you win it, or give it up for another deal. Your win rate, "
            "streaks and records will then appear here."
        )
        next_step = (
            self.tr("Your game in progress is saved. If you are stuck, press H for a hint.")
            if in_progress
            else self.tr("Played on another computer? Restore brings in its backup.")
        )
        self.advice.setText(f"{counting}\n\n{next_step}")


def _centred_label() -> QLabel:
    return QLabel(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
