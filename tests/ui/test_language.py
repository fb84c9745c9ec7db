import ast
import re
import shutil
from importlib.resources import files
from xml.etree import ElementTree

import PySide6
import pytest
import translate
from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMainWindow, QMenu, QTabBar

from streets_qt.engine.moves import STOCK
from streets_qt.ui import language
from streets_qt.ui.language import LANGUAGE

FRENCH = """<?xml version="1.0" encoding="utf-8"?><!DOCTYPE TS><TS version="2.1" language="fr">
<context><name>Status</name><message numerus="yes"><source>%n move(s)</source>
<translation><numerusform>%n coup</numerusform><numerusform>%n coups</numerusform></translation>
</message></context></TS>"""

runs_lupdate = pytest.mark.skipif(
    PySide6.__version_info__ < (6, 10), reason="its lupdate misses the plurals of `translate`"
)


@pytest.fixture
def with_french(tmp_path, monkeypatch):
    """A translation of one text, beside the English."""
    folder = tmp_path / "resources" / "translations"
    folder.mkdir(parents=True)
    shutil.copy(translate.FOLDER / "streets_en.qm", folder)
    (folder / "streets_fr.ts").write_text(FRENCH, encoding="utf-8")
    translate.release(folder / "streets_fr.ts")
    monkeypatch.setattr(language, "_FOLDER", folder)


@pytest.mark.parametrize(
    ("chosen", "system", "expected"),
    [
        ("", ["fr-CA", "en-US"], "fr"),
        ("", ["ja-JP", "fr"], "fr"),
        ("", ["en-GB", "fr"], "en"),
        ("", ["C"], "en"),
        ("en", ["fr-FR"], "en"),
        ("../nonsense", ["fr-FR"], "fr"),
    ],
)
def test_language_is_the_chosen_one_or_the_systems_first_that_we_have(
    with_french, chosen, system, expected
):
    assert language.best_language(chosen, system) == expected


def test_language_follows_the_system(with_french, newcomer, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("fr_FR"))
    newcomer.launch()
    assert newcomer.fact("moves") == "0 coup"


def test_chosen_language_applies_at_once_to_us_and_to_qt_over_the_same_game(with_french, player):
    player.click(STOCK)
    player.click(STOCK)
    player.window.resize(720, 540)
    player.open_preferences("General")
    player.select(LANGUAGE.name, "Français (model-translated)")
    assert player.fact("moves") == "2 coups"
    assert (player.window.width(), player.window.height()) == (720, 540)
    assert player.dialog.focusWidget().objectName() == LANGUAGE.name
    assert sum(isinstance(w, QMainWindow) for w in QApplication.topLevelWidgets()) == 1
    player.push("Fermer")
    player.click(STOCK)
    assert player.model.clock.is_running
    player.assert_table_shows_model()
    player.relaunch()
    assert player.fact("moves") == "3 coups"


def texts(file):
    contexts = ElementTree.parse(file).iter("context")
    return {(c.findtext("name"), source.text) for c in contexts for source in c.iter("source")}


@pytest.mark.parametrize("code", language.available_languages())
@runs_lupdate
def test_shipped_translation_is_complete_and_up_to_date(code, tmp_path):
    """If this fails, run `python packaging/tools/translate.py`."""
    shipped = translate.FOLDER / f"streets_{code}.ts"
    fresh = shutil.copy(shipped, tmp_path / shipped.name)
    translate.update(fresh)
    assert texts(fresh) == texts(shipped)
    assert translate.unfinished(fresh) == []
    translate.release(fresh)
    compiled = files("streets_qt.resources") / f"translations/streets_{code}.qm"
    assert fresh.with_suffix(".qm").read_bytes() == compiled.read_bytes()


@pytest.mark.parametrize("code", language.available_languages())
def test_translation_keeps_every_placeholder(code):
    def placeholders(text):
        return sorted(re.findall(r"\{\w*\}|%n|&(?=\w)|\t|;;", text))

    messages = list(ElementTree.parse(translate.FOLDER / f"streets_{code}.ts").iter("message"))
    assert messages
    for message in messages:
        for form in message.findall(".//numerusform") or message.findall("translation"):
            assert placeholders(form.text) == placeholders(message.findtext("source")), form.text


def test_german_is_offered_as_model_translated_and_plays_in_german(player):
    player.open_preferences("General")
    player.select(LANGUAGE.name, "Deutsch (model-translated)")
    player.push("Schließen")
    player.click(STOCK)
    assert player.fact("moves") == "1 Zug"
    player.click(STOCK)
    assert player.fact("moves") == "2 Züge"
    player.press("Shift+H")
    player.wait_until(lambda: player.coach_says.startswith("Fairer Tipp: "))


def shared_mnemonics(texts):
    keys = {text: QKeySequence.mnemonic(text).toString() for text in texts}
    return [text for text, key in keys.items() if key and list(keys.values()).count(key) > 1]


@pytest.mark.parametrize("code", language.available_languages())
def test_no_two_things_in_a_menu_or_on_a_page_share_a_mnemonic(player, code):
    player.settings.set(LANGUAGE, code)
    player.settle()
    for menu in (player.window.menuBar(), *player.window.findChildren(QMenu)):
        assert shared_mnemonics(action.text() for action in menu.actions()) == []
    for name in ("preferences", "statistics", "variants", "house-rules"):
        player.choose(name)
        tabs = player.dialog.findChild(QTabBar) or QTabBar()
        titles = [tabs.tabText(page) for page in range(tabs.count())]
        for page in range(tabs.count() or 1):
            tabs.setCurrentIndex(page)
            widgets = map(player.dialog.findChildren, (QLabel, QAbstractButton))
            shown = [widget.text() for kind in widgets for widget in kind if widget.isVisible()]
            assert shared_mnemonics(titles + shown) == []
        player.press("Esc")


def marked_texts(node, owner=""):
    """The context and text of each call of `tr` or `translate`, as Python itself reads them."""
    for child in ast.iter_child_nodes(node):
        yield from marked_texts(child, node.name if isinstance(node, ast.ClassDef) else owner)
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if called.endswith(".tr"):
        yield owner, ast.literal_eval(node.args[0])
    elif called in ("translate", "QT_TRANSLATE_NOOP") and isinstance(node.args[1], ast.Constant):
        yield ast.literal_eval(node.args[0]), ast.literal_eval(node.args[1])


@runs_lupdate
def test_lupdate_finds_every_text_that_is_marked_for_translation(tmp_path):
    translate.update(tmp_path / "streets_fr.ts")
    sources = (file.read_text(encoding="utf-8") for file in translate.PACKAGE.rglob("*.py"))
    marked = {text for source in sources for text in marked_texts(ast.parse(source))}
    assert len(marked) > 100
    assert marked - texts(tmp_path / "streets_fr.ts") == set()


@pytest.mark.parametrize("code", language.available_languages())
def test_every_dialog_fits_1366_by_768_at_a_scale_of_one_and_a_half(player, code):
    """That is 910 by 512, less a task bar and a title bar."""
    player.settings.set(LANGUAGE, code)
    player.settle()
    names = "calendar deal-number variants type statistics preferences rules shortcuts about"
    for name in (*names.split(), "house-rules"):
        player.choose(name)
        least = player.dialog.minimumSizeHint()
        assert least.width() <= 900 and least.height() <= 445, name
        player.press("Esc")
