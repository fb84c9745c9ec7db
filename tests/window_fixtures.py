"""The fixtures of every test that opens the window."""

import pytest

from streets_qt.features.help.feature import TOLD_OF_SLOW_SOLVER, WELCOMED
from streets_qt.model.settings import GRADE_WHEN_IDLE, Settings
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.table_settings import SPEED, Speed

pytest.register_assert_rewrite("tests.driver", "tests.ui.table.probe")


@pytest.fixture
def newcomer(qtbot, tmp_path):
    """A player who has yet to launch the game, with an empty data directory of an odd name."""
    from tests.driver import Player

    player = Player(qtbot, tmp_path / "my games ゲーム")
    player.data_dir.mkdir()
    yield player
    player.quit()


@pytest.fixture(scope="session")
def _pictures():
    return {}


@pytest.fixture
def _shared_pictures(_pictures, monkeypatch):
    """Painting the cards is a third of a launch, so the windows paint each deck and size once."""
    begin = CardArt.__init__

    def begin_with_pictures(art, deck, width, ratio):
        begin(art, deck, width, ratio)
        art._kept = _pictures.setdefault((deck, width, ratio), {})

    monkeypatch.setattr(CardArt, "__init__", begin_with_pictures)


@pytest.fixture
def player(_shared_pictures, newcomer):
    """A player at deal 1 of Streets, in English, with no animation, welcome or grading."""
    settings = Settings(newcomer.data_dir)
    settings.set(SPEED, Speed.NONE)
    settings.set(LANGUAGE, "en")
    settings.set(WELCOMED, True)
    settings.set(TOLD_OF_SLOW_SOLVER, True)
    settings.set(GRADE_WHEN_IDLE, False)
    newcomer.launch(deal=1)
    return newcomer


def pytest_itemcollected(item):
    """The offscreen platform warns of each thing that only a window manager can do."""
    item.add_marker(pytest.mark.qt_log_ignore("^This plugin does not support", extend=True))
