"""A variant's rules page: its rules, how hard it is, and tips."""

from html import escape
from typing import Final

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from streets_qt.engine.deals import layout_of
from streets_qt.engine.text.house_rules import has_title
from streets_qt.engine.variants import Variant
from streets_qt.features.variants.difficulty import rating
from streets_qt.features.variants.tips import Tips
from streets_qt.features.variants.words import (
    difference,
    how_hard,
    how_scored,
    sections,
    winnable_share,
)
from streets_qt.model.settings import Settings, scoring_key
from streets_qt.ui.dialogs import PageDialog
from streets_qt.ui.table.pictures import TablePictures
from streets_qt.ui.table_settings import chosen_look

_PICTURE: Final = QSize(370, 222)


class RulesDialog(PageDialog):
    def __init__(self, variant: Variant, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        titled = self.tr("Rules of {variant}").format(variant=variant.title)
        self.setWindowTitle(titled if has_title(variant) else variant.title)
        parts = [
            f"<h1>{escape(variant.title)}</h1>",
            f"<p>{escape(difference(variant))} {escape(how_hard(rating(variant)))}"
            f" {escape(winnable_share(variant))}</p>",
            f'<p><img src="layout" width="{_PICTURE.width()}" height="{_PICTURE.height()}"></p>',
        ]
        if variant.also_called:
            names = self.tr("Also called: {names}.").format(names=", ".join(variant.also_called))
            parts.insert(1, f"<p>{escape(names)}</p>")
        score = {self.tr("The score"): how_scored(variant, settings.get(scoring_key(variant)))}
        for heading, text in (sections(variant) | score).items():
            parts.append(f"<h3>{escape(heading)}</h3><p>{escape(text)}</p>")
        heading = self.tr("Advice")
        parts.append(f"<h3>{escape(heading)}</h3><ul>")
        parts += [
            f'<li style="margin-bottom: 6px">{escape(tip)}</li>' for tip in Tips().tips(variant)
        ]
        pictures = TablePictures(chosen_look(settings), _PICTURE, self.devicePixelRatioF())
        image = QTextDocument.ResourceType.ImageResource
        self.page.document().addResource(image, QUrl("layout"), pictures.of(layout_of(variant)))
        self.page.setHtml("".join(parts) + "</ul>")
