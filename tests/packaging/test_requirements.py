import re
import tomllib
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
EVERY_LIST = PYPROJECT["project"]["dependencies"] + PYPROJECT["build-system"]["requires"]


def groups(*names):
    for name in names:
        for entry in PYPROJECT["dependency-groups"][name]:
            yield from [entry] if isinstance(entry, str) else groups(entry["include-group"])


EXTRAS = {
    "play": [],
    "test": [*groups("dev")],
    "bundle": [*groups("bundle")],
}


def locked_text(name):
    return (ROOT / "packaging" / "requirements" / f"{name}.txt").read_text(encoding="utf-8")


def pins(name):
    return dict(re.findall(r"^([\w-]+)==(\S+)", locked_text(name), re.MULTILINE))


@pytest.mark.parametrize("name", EXTRAS)
def test_the_locked_versions_meet_what_the_project_declares(name):
    """If this fails, run packaging/lock.sh."""
    for wanted in map(Requirement, EVERY_LIST + EXTRAS[name]):
        assert pins(name)[canonicalize_name(wanted.name)] in wanted.specifier
    assert pins("play").items() <= pins(name).items()


def test_the_versions_for_windows_meet_it_too():
    for wanted in [*PYPROJECT["project"]["dependencies"], *groups("bundle", "test", "wine")]:
        wanted = Requirement(wanted)
        assert pins("windows")[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.mark.parametrize("name", [*EXTRAS, "windows"])
def test_every_pin_has_a_hash_and_none_names_a_registry(name):
    entries = locked_text(name).replace("\\\n", "").splitlines()
    assert all("--hash=sha256:" in entry for entry in entries if not entry.startswith("#"))
    assert "://" not in locked_text(name)
