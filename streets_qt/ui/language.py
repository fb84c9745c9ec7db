"""Installing the translations of the game and of Qt itself."""

from importlib.resources import files
from typing import Final

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from streets_qt.model.settings import Key
from streets_qt.translation import set_translator

LANGUAGE: Final = Key("window/language", "")
"""A language's code, or empty to follow the system."""

SOURCE_LANGUAGE: Final = "en"
_PREFIX: Final = "streets_"
_FOLDER: Final = files("streets_qt.resources") / "translations"


def available_languages() -> list[str]:
    names = (file.name for file in _FOLDER.iterdir())
    return sorted(name[len(_PREFIX) : -len(".qm")] for name in names if name.endswith(".qm"))


def best_language(chosen: str, preferred: list[str]) -> str:
    """Return the first language that we have, of the `chosen` one and then the `preferred`."""
    tags = [tag.replace("-", "_") for tag in (chosen, *preferred)]
    wanted = (code for tag in tags for code in (tag, tag.partition("_")[0]))
    available = available_languages()
    return next((code for code in wanted if code in available), SOURCE_LANGUAGE)


class Language:
    """The language in which texts are looked up from now on."""

    def __init__(self) -> None:
        self._installed: list[QTranslator] = []

    def apply(self, chosen: str) -> None:
        """Switch to the language with that code, or to the system's if it is empty."""
        self.remove()
        set_translator(QCoreApplication.translate)
        system = QLocale.system()
        code = best_language(chosen, system.uiLanguages())
        if QLocale(code).language() != system.language() and chosen:
            QLocale.setDefault(QLocale(code))
        # English has the plural forms, and fills any gap in another language.
        for each in dict.fromkeys((SOURCE_LANGUAGE, code)):
            self._install(f"{_PREFIX}{each}", str(_FOLDER))
        if code != SOURCE_LANGUAGE:
            of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._install(f"qtbase_{code}", of_qt)

    def remove(self) -> None:
        for translator in self._installed:
            QCoreApplication.removeTranslator(translator)
        self._installed.clear()
        set_translator(None)
        QLocale.setDefault(QLocale.system())

    def _install(self, name: str, folder: str) -> None:
        if (translator := QTranslator()).load(name, folder):
            QCoreApplication.installTranslator(translator)
            self._installed.append(translator)
