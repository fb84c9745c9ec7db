"""Which solver is running."""

from importlib.util import find_spec
from typing import Final

_SEARCH: Final = find_spec("streets_qt.solver.core.search")

IS_COMPILED: Final = _SEARCH is not None and not str(_SEARCH.origin).endswith((".py", ".pyc"))
"""False where it was installed without a C compiler: the same answers, far more slowly."""
