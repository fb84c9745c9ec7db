"""A variant's rules page."""

from html import escape
from typing import Final

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from streets_qt.engine.variants import Variant
from streets_qt.model.settings import Settings
from streets_qt.ui.dialogs.page import PageDialog
from streets_qt.ui.variants.advice import Advice
from streets_qt.ui.variants.hardness import hardness
from streets_qt.ui.variants.picture import LayoutPictures
from streets_qt.ui.variants.rules import Rules

_PICTURE: Final = QSize(370, 222)


class RulesDialog(PageDialog):
    def __init__(self, variant: Variant, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Rules of {variant}").format(variant=variant.title))
        rules = Rules(variant)
        parts = [
            f"<h1>{escape(variant.title)}</h1>",
            f"<p>{escape(rules.difference())} {escape(hardness(variant))}</p>",
            f'<p><img src="layout" width="{_PICTURE.width()}" height="{_PICTURE.height()}"></p>',
        ]
        for heading, sentences in rules.sections().items():
            parts.append(f"<h3>{escape(heading)}</h3><p>{escape(' '.join(sentences))}</p>")
        heading = self.tr("Advice")
        parts.append(f"<h3>{escape(heading)}</h3><ul>")
        parts += [
            f'<li style="margin-bottom: 6px">{escape(tip)}</li>' for tip in Advice().tips(variant)
        ]
        picture = LayoutPictures(settings, _PICTURE, self.devicePixelRatioF()).of(variant)
        image = QTextDocument.ResourceType.ImageResource
        self.page.document().addResource(image, QUrl("layout"), picture)
        self.page.setHtml("".join(parts) + "</ul>")
