"""About: the version, the solver in use, and the credit that Qt is due."""

import platform
from html import escape
from importlib.metadata import version

import PySide6
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from streets_qt.solver import build
from streets_qt.ui.art.icons import app_icon

_LGPL = '<a href="https://www.gnu.org/licenses/lgpl-3.0.html">GNU LGPL 3</a>'
_SOURCE = '<a href="https://download.qt.io/official_releases/">download.qt.io</a>'


class AboutDialog(QMessageBox):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.RichText)
        self.setWindowTitle(self.tr("About Streets"))
        self.setIconPixmap(app_icon().pixmap(80))
        self.setStandardButtons(QMessageBox.StandardButton.Close)
        credit = self.tr(
            "Made with Qt {qt} and PySide6 {pyside} on Python {python}. Qt and PySide6 are "
            "© The Qt Company Ltd. and other contributors, and are used under the {licence}. "
            "Their source is at {source}."
        )
        paragraphs = (
            escape(
                self.tr("Streets, Forty Thieves, Klondike and their families, with hints that win.")
            ),
            escape(self._solver()),
            escape(self.tr("The game, its cards and its sounds are under the MIT licence.")),
            escape(credit).format(
                qt=qVersion(),
                pyside=PySide6.__version__,
                python=platform.python_version(),
                licence=_LGPL,
                source=_SOURCE,
            ),
        )
        body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
        self.setText(f"<h2>Streets {version('streets-qt')}</h2>{body}")

    def _solver(self) -> str:
        if build.IS_COMPILED:
            return self.tr("The compiled solver is running.")
        return self.tr(
            "The slow, interpreted solver is running. For the fast one, install a C compiler and "
            "then install the game again."
        )
