"""One set of words for the window and the command line.

Each text is written once, in English, and marked with a name that Qt's lupdate looks for. The
window installs Qt's translator here. The command line installs none, so it needs no Qt.
"""

import re
from collections.abc import Callable
from typing import Final

PLURAL_ENDING: Final = re.compile(r"(?<=\w)\((e?s)\)")

Translator = Callable[[str, str, str, int], str]

_translator: Translator | None = None


def set_translator(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def translate(context: str, text: str, comment: str = "", n: int = -1) -> str:
    """`text` in the player's language, with `n` in place of `%n` and its plural for `(s)`."""
    if _translator:
        return _translator(context, text, comment, n)
    return PLURAL_ENDING.sub("" if n == 1 else r"\1", text.replace("%n", str(n)))


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark a text that is passed to `translate` later, when the language is known."""
    return text


def as_sentence(words: object) -> str:
    """A fault as the window shows it. The command line puts it after a colon, as it is."""
    text = str(words)
    return f"{text[:1].upper()}{text[1:]}."
