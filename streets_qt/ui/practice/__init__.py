"""The panel and the words of practice. They are loaded when first named."""

from typing import TYPE_CHECKING, Final

from streets_qt.lazy import lazy_names

_MODULES: Final = {"PracticePanel": "panel", "page_of": "pages"}

if TYPE_CHECKING:
    from streets_qt.ui.practice.pages import page_of as page_of
    from streets_qt.ui.practice.panel import PracticePanel as PracticePanel
else:
    __getattr__ = lazy_names(__name__, _MODULES)
