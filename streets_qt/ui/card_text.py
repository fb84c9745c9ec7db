"""Words in which each card has its colour."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy

from streets_qt.engine import words
from streets_qt.engine.cards import Face
from streets_qt.ui.theme import is_dark


def red_ink(palette: QPalette) -> QColor:
    return QColor("#ff8078" if is_dark(palette) else "#c4161c")


class CardText(QLabel):
    """It takes the width that it is given, whatever its words. Its cards are read out in full."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)
        self._said = "", "", "", False

    def say(self, heading: str, point: str, text: str, *, is_narrow: bool) -> None:
        """All three are plain text. Where it `is_narrow`, each has a paragraph of its own."""
        self._said = heading, point, text, is_narrow
        lead = f"{heading}:" if heading and not is_narrow else heading
        parts = self._html(lead), point and f"<b>{self._html(point)}</b>", self._html(text)
        if is_narrow:
            paragraphs = (line for part in parts for line in part.split("\n") if line)
            self.setText("".join(f'<p style="margin: 0 0 7px">{each}</p>' for each in paragraphs))
        else:
            self.setText(" ".join(filter(None, parts)).replace("\n", "<br>"))
        self.setAccessibleName(
            words.spoken(" ".join(filter(None, (heading and f"{heading}:", point, text))))
        )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            heading, point, text, is_narrow = self._said
            self.say(heading, point, text, is_narrow=is_narrow)

    def _html(self, text: str) -> str:
        def coloured(face: Face) -> str:
            ink = (
                red_ink(self.palette()) if face.suit.is_red else self.palette().windowText().color()
            )
            return f'<nobr style="color: {ink.name()}; font-weight: 600">{face.label}</nobr>'

        return words.with_cards_as(escape(text), coloured)
