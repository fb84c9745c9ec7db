"""The review's widgets and words. They are loaded when first named, as in `review.ReviewPanel`."""

from typing import TYPE_CHECKING, Final

from streets_qt.lazy import lazy_names

_MODULES: Final = {"ReviewPanel": "panel", "ReviewSheet": "sheet", "comment": "commentary"}

if TYPE_CHECKING:
    from streets_qt.ui.review.commentary import Commentary as Commentary
    from streets_qt.ui.review.commentary import comment as comment
    from streets_qt.ui.review.panel import ReviewPanel as ReviewPanel
    from streets_qt.ui.review.sheet import ReviewSheet as ReviewSheet
else:
    __getattr__ = lazy_names(__name__, _MODULES)
