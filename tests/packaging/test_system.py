"""The set-up scripts' dealings with the system, against stand-ins for dpkg, apt and sudo."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these scripts are for Linux")

ROOT = Path(__file__).parents[2]
QT_PACKAGES = (ROOT / "resources" / "debian-packages.txt").read_text().splitlines()[1:]


@pytest.fixture
def shell(tmp_path):
    def run(command, *, dpkg="", apt_status=0, **variables):
        stand_ins = {
            "dpkg-query": f"echo '{dpkg}'",
            "apt-get": f'echo "$*" >>"{tmp_path}/apt.log"; exit {apt_status}',
            "sudo": 'exec "$@"',
        }
        for name, script in stand_ins.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return subprocess.run(
            ["bash", "-euo", "pipefail", "-c", f". packaging/environment.sh; {command}"],
            cwd=ROOT,
            env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}", **variables},
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def installed(*packages):
    return "\n".join(f"installed {package} " for package in packages)


def test_a_package_counts_as_present_under_a_newer_name_but_not_once_removed(shell):
    dpkg = "installed libglib2.0-0t64 libglib2.0-0 (= 2.80), other\nconfig-files libegl1 "
    assert shell("absent_packages libglib2.0-0 libegl1", dpkg=dpkg).stdout == "libegl1\n"


def test_only_what_is_missing_is_installed(shell, tmp_path):
    dpkg = installed("libc6-dev", *(set(QT_PACKAGES) - {"libxcb-cursor0"}))
    result = shell(f'install_system_packages "{sys.executable}"', dpkg=dpkg, CC="no-compiler")
    assert result.returncode == 0
    assert (tmp_path / "apt.log").read_text().endswith("recommends libxcb-cursor0 gcc\n")


def test_apt_is_left_alone_when_nothing_is_missing(shell, tmp_path):
    dpkg = installed("libc6-dev", "gcc", *QT_PACKAGES)
    assert shell(f'install_system_packages "{sys.executable}"', dpkg=dpkg).returncode == 0
    assert not (tmp_path / "apt.log").exists()


def test_packages_that_cannot_be_installed_are_named(shell):
    dpkg = installed("gcc", *QT_PACKAGES)
    result = shell(f'install_system_packages "{sys.executable}"', dpkg=dpkg, apt_status=100)
    assert result.returncode == 1
    assert "apt-get install libc6-dev" in result.stderr


def test_the_named_python_is_used_and_never_swapped_for_another(shell):
    assert Path(shell("find_python", PYTHON=sys.executable).stdout.strip()).samefile(sys.executable)
    refused = shell("find_python", PYTHON="false")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "not Python 3.11 or later" in refused.stderr
