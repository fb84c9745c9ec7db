import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from streets_qt.ui.art.icons import APP_ID

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these scripts are for Linux")

ROOT = Path(__file__).parents[2]
DESKTOP = ROOT / "packaging" / "desktop"
METADATA = DESKTOP / f"{APP_ID}.metainfo.xml"


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False)


def menu(*arguments):
    return run("bash", DESKTOP / "menu.sh", *arguments)


@pytest.fixture
def share():
    return Path(os.environ["XDG_DATA_HOME"])


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_the_desktop_entry_is_valid():
    result = run("desktop-file-validate", DESKTOP / f"{APP_ID}.desktop")
    assert (result.returncode, result.stdout) == (0, "")


def test_the_appstream_metadata_is_valid_as_it_is_published(tmp_path):
    site = "https://example.org/streets"
    text = run("bash", ROOT / "packaging/bundle/publish_metainfo.sh", site, f"{site}/docs").stdout
    (published := tmp_path / METADATA.name).write_text(text)
    result = run("appstreamcli", "validate", "--no-net", "--no-color", published)
    assert result.returncode == 0, result.stdout
    pictures = re.findall(f"<image>{site}/(.*)</image>", text)
    assert pictures and all((ROOT / picture).is_file() for picture in pictures)


def test_the_metadata_names_this_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert ElementTree.parse(METADATA).find("releases/release").get("version") == project["version"]


def test_the_menu_entry_starts_the_checkout_and_has_an_icon_at_each_size(share):
    assert menu("add").returncode == 0
    entry = (share / "applications" / f"{APP_ID}.desktop").read_text(encoding="utf-8")
    assert f'Exec="{ROOT.resolve()}/packaging/play.sh"\n' in entry
    assert f"Icon={APP_ID}\n" in entry
    for side in (16, 22, 24, 32, 48, 64, 128, 256, 512):
        icon = share / f"icons/hicolor/{side}x{side}/apps/{APP_ID}.png"
        assert QImage(str(icon)).size() == QSize(side, side)


def test_a_program_with_an_awkward_path_makes_a_valid_entry(share, tmp_path):
    program = tmp_path / 'Мои игры "$5" 100%'
    program.touch(0o755)
    assert menu("add", program).returncode == 0
    entry = share / "applications" / f"{APP_ID}.desktop"
    assert r'/Мои игры \\"\\$5\\" 100%%"' in entry.read_text(encoding="utf-8")
    assert run("desktop-file-validate", entry).returncode == 0


def test_removing_takes_out_all_that_was_added_and_leaves_saved_games(share):
    saved = share / "streets-qt" / "games"
    saved.parent.mkdir(parents=True)
    saved.touch()
    menu("add")
    assert len(files_in(share)) > 1
    assert menu("remove").returncode == 0
    assert files_in(share) == {saved}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [((), "usage"), (("remove", "all"), "usage"), (("add", "/no/such"), "is not a program")],
)
def test_bad_arguments_are_refused_and_change_nothing(share, arguments, complaint):
    result = menu(*arguments)
    assert result.returncode == 2
    assert complaint in result.stderr
    assert not files_in(share)
