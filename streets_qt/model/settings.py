"""The player's settings: typed keys over one small JSON file."""

import json
import logging
import zlib
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.storage.errors import StorageError
from streets_qt.storage.files import exists, replacing

SETTINGS_FILE: Final = "settings.json"
_VERSION: Final = 1
_MOST_BYTES: Final = 1_000_000

T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Key(Generic[T]):
    """A setting's stored name and its default: a bool, int, float, str or Enum."""

    name: str
    default: T

    def decode(self, stored: object) -> T:
        """The value that `stored` stands for, or the default if it makes no sense."""
        if isinstance(self.default, Enum):
            members = (member for member in type(self.default) if member.value == stored)
            return cast(T, next(members, self.default))
        return stored if type(stored) is type(self.default) else self.default


class SettingsDamage(NamedTuple):
    """Where the damaged file lies now, and whether its values could still be read."""

    path: Path
    is_readable: bool


class Settings(QObject):
    """Settings that apply at once and are written at once.

    A damaged file is set aside, and what can be read of it applies. A file from a newer release is
    read and never written. If the file cannot be written, the settings last while the program runs.

    Signals:
        changed(Key): that setting has a new value.
    """

    changed = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / SETTINGS_FILE
        version, self._values, self._is_damaged = _read(self._path)
        self._is_from_newer_release = version > _VERSION and not self._is_damaged
        self._is_unsaved = self._is_damaged
        self._damage = SettingsDamage(self._path, bool(self._values)) if self._is_damaged else None
        self.save()

    def get(self, key: Key[T]) -> T:
        return key.decode(self._values.get(key.name))

    def set(self, key: Key[T], value: T) -> None:
        if value == self.get(key):
            return
        self._values[key.name] = value.value if isinstance(value, Enum) else value
        self.save_again()
        self.changed.emit(key)

    def take_damage(self) -> SettingsDamage | None:
        """Once only: what was found wrong with the file."""
        damage, self._damage = self._damage, None
        return damage

    def save_again(self) -> None:
        """Write the file, whatever is there now."""
        self._is_unsaved = True
        self.save()

    def save(self) -> None:
        """Write whatever is not on disk yet, whole or not at all."""
        if not self._is_unsaved or self._is_from_newer_release:
            return
        stored: dict[str, object] = {"version": _VERSION, "settings": self._values}
        text = json.dumps(stored | {"checksum": _checksum(stored)}, indent=2, sort_keys=True)
        with suppress(StorageError):
            with replacing(self._path) as draft:
                draft.write_text(text + "\n", encoding="utf-8")
                if self._is_damaged and exists(self._path):
                    self._set_aside()
            self._is_unsaved = self._is_damaged = False

    def _set_aside(self) -> None:
        names = (self._path.with_name(f"settings-damaged-{number}.json") for number in count(1))
        path = self._path.rename(next(name for name in names if not exists(name)))
        self._is_damaged = False
        self._damage = self._damage and self._damage._replace(path=path)


def _read(path: Path) -> tuple[int, dict[str, object], bool]:
    """The file's version, its values, and whether it is damaged. The first release had no sum."""
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MOST_BYTES))
        checksum = stored.pop("checksum", None)
        is_damaged = checksum is not None and checksum != _checksum(stored)
        return int(stored["version"]), dict(stored["settings"].items()), is_damaged
    except (FileNotFoundError, NotADirectoryError):
        return _VERSION, {}, False
    except (OSError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        _log.warning("%s is unreadable, so the defaults apply: %r", path, error)
    except RecursionError:
        _log.warning("%s is nested too deeply, so the defaults apply", path)
    return _VERSION, {}, True


def _checksum(stored: dict[str, object]) -> int:
    return zlib.crc32(json.dumps(stored, sort_keys=True).encode())


GRADE_WHEN_IDLE: Final = Key("coach/grade-when-idle", True)
SOUND: Final = Key("window/sound", False)
SHOW_CLOCK: Final = Key("window/clock", True)
TRACKER: Final = Key("coach/tracker", False)
WARN_OF_LOSS: Final = Key("play/warn-of-loss", True)


def auto_lift_key(variant: Variant) -> Key[AutoLift]:
    return Key(f"{variant.name}/auto-lift", variant.auto_lift)
