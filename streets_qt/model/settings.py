"""The player's settings: typed keys over one small JSON file."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Final, Generic, TypeVar, cast

from PySide6.QtCore import QIODevice, QObject, QSaveFile, Signal

from streets_qt.engine.variants import AutoLift, Variant

SETTINGS_FILE: Final = "settings.json"
DAMAGED_FILE: Final = "settings-damaged.json"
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


class Settings(QObject):
    """Settings that apply at once and are written at once.

    A damaged file or value gives the defaults, and the file is set aside at the next change. A file
    from a newer release is read and never written. If the file cannot be written, the settings last
    for as long as the program runs.

    Signals:
        changed(Key): that setting has a new value.
    """

    changed = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / SETTINGS_FILE
        stored = _read(self._path)
        version, self._values = stored or (_VERSION, {})
        self._is_damaged = stored is None
        self._is_from_newer_release = version > _VERSION
        self._is_unsaved = False

    def get(self, key: Key[T]) -> T:
        return key.decode(self._values.get(key.name))

    def set(self, key: Key[T], value: T) -> None:
        if value == self.get(key):
            return
        self._values[key.name] = value.value if isinstance(value, Enum) else value
        self._is_unsaved = True
        self.save()
        self.changed.emit(key)

    def save(self) -> None:
        """Write whatever is not on disk yet, whole or not at all."""
        if not self._is_unsaved or self._is_from_newer_release:
            return
        text = json.dumps({"version": _VERSION, "settings": self._values}, indent=2, sort_keys=True)
        if self._is_damaged:
            with suppress(OSError):
                self._path.replace(self._path.with_name(DAMAGED_FILE))
        file = QSaveFile(str(self._path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(text.encode() + b"\n")
            self._is_unsaved = not file.commit()
            self._is_damaged &= self._is_unsaved


def _read(path: Path) -> tuple[int, dict[str, object]] | None:
    """The file's version and its values, or None if it is damaged."""
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MOST_BYTES))
        return int(stored["version"]), dict(stored["settings"].items())
    except FileNotFoundError:
        return _VERSION, {}
    except (OSError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        _log.warning("%s is unreadable, so the defaults apply: %r", path, error)
    except RecursionError:
        _log.warning("%s is nested too deeply, so the defaults apply", path)
    return None


WARN_OF_LOSS: Final = Key("play/warn-of-loss", True)


def auto_lift_key(variant: Variant) -> Key[AutoLift]:
    return Key(f"{variant.name}/auto-lift", variant.auto_lift)
