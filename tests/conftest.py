"""Every test runs off screen, seeded, and away from the real user directories."""

import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # There, that platform looks for no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{windows}\Fonts")

pytest_plugins = ["tests.window_fixtures"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=30)
settings.load_profile("seeded")


def pytest_collection_finish():
    from streets_qt.app.launch import freeze_loaded_objects

    freeze_loaded_objects()


@pytest.fixture(autouse=True)
def _private_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    for kind in ("DATA", "CONFIG", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    monkeypatch.setenv("XDG_DATA_DIRS", str(home / "system"))
    for folder in ("LOCAL_APPDATA", "PERSONAL"):
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{folder}", str(home / folder.lower()))


@pytest.fixture(scope="session")
def qapp_cls():
    from PySide6.QtWidgets import QApplication

    # The desktop's fonts and style would change what the tests measure.
    QApplication.setDesktopSettingsAware(False)
    return QApplication
