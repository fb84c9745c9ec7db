"""Bring the translations up to date with the source: `python packaging/tools/translate.py [CODE]`.

It runs Qt's lupdate over the package and then lrelease, for each .ts file in resources/translations
and for any new language whose code is given. The English file holds only plural forms. A new
one is filled in from its source, such as "%n move(s)"; mend an irregular one in Qt Linguist.
"""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

from PySide6 import __file__ as pyside_file

from streets_qt.translation import PLURAL_ENDING

PACKAGE: Final = Path(__file__).parents[2] / "streets_qt"
FOLDER: Final = PACKAGE.parent / "resources" / "translations"


def update(file: Path) -> None:
    """Add the source's new texts to a .ts file, and drop those that have gone."""
    code = file.stem.partition("_")[2]
    sources = sorted(map(str, PACKAGE.rglob("*.py")))
    options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
    options += ["-target-language", code, *(["-pluralonly"] if code == "en" else [])]
    _run("lupdate", *options, *sources, "-ts", str(file))
    if code == "en":
        _fill_english_plurals(file)


def release(file: Path) -> None:
    """Compile the finished texts of a .ts file to the .qm file beside it."""
    _run("lrelease", "-nounfinished", str(file))


def unfinished(file: Path) -> list[str]:
    messages = ElementTree.parse(file).iter("message")
    return [
        m.findtext("source", "") for m in messages if m.find("*[@type='unfinished']") is not None
    ]


def _fill_english_plurals(file: Path) -> None:
    tree = ElementTree.parse(file)
    for message in tree.iter("message"):
        source, translation = message.findtext("source", ""), message.find("*[@type='unfinished']")
        if translation is not None:
            one, many = translation
            one.text, many.text = PLURAL_ENDING.sub("", source), PLURAL_ENDING.sub(r"\1", source)
            del translation.attrib["type"]
    body = ElementTree.tostring(tree.getroot(), encoding="unicode")
    file.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8")


def _run(tool: str, *arguments: str) -> None:
    subprocess.run([Path(pyside_file).with_name(tool), "-silent", *arguments], check=True)


def main(new_codes: Iterable[str]) -> int:
    """The exit status is 1 if any text is still to be translated."""
    new_files = (FOLDER / f"streets_{code}.ts" for code in new_codes)
    left = 0
    for file in sorted({*FOLDER.glob("*.ts"), *new_files}):
        update(file)
        release(file)
        texts = unfinished(file)
        print(f"{file.name}: {len(texts)} unfinished", *texts[:10], sep="\n  ")
        left += len(texts)
    return int(left > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
