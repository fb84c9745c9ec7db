"""The player's settings: typed keys over one small JSON file."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Final, Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.variants import AutoLift, Scoring, Variant
from streets_qt.storage.database import former_data_dirs
from streets_qt.storage.errors import StorageError
from streets_qt.storage.files import exists, replacing

SETTINGS_FILE: Final = "settings.json"
_VERSION: Final = 1
_MOST_BYTES: Final = 1_000_000
_NONSENSE: Final = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)

T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Key(Generic[T]):
    """A setting's stored name and its default: a bool, int, float, str or Enum."""

    name: str
    default: T

    def decode(self, stored: object) -> T:
        """Give the value that `stored` stands for, or the default if it makes no sense."""
        if isinstance(self.default, Enum):
            members = (member for member in type(self.default) if member.value == stored)
            return cast(T, next(members, self.default))
        return stored if type(stored) is type(self.default) else self.default


class Settings(QObject):
    """Settings that apply at once and are written at once.

    A damaged file is set aside. One that is out of reach or from a newer release is never written.
    If the file is not written, the settings last while the program runs.

    Signals:
        changed(Key): that setting has a new value.
    """

    changed = Signal(object)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self.data_dir = data_dir
        self._path = data_dir / SETTINGS_FILE
        self._values: dict[str, object] = {}
        self._damage: Path | None = None
        self._is_read_only = self._is_damaged = self._is_unsaved = False
        try:
            self._read()
        except (OSError, *_NONSENSE) as error:
            _log.warning("%s is unreadable, so the defaults apply: %r", self._path, error)
            self._is_read_only = isinstance(error, OSError)
            self._is_damaged = self._is_unsaved = True
            self._damage = self._path
        self.save()

    def get(self, key: Key[T]) -> T:
        return key.decode(self._values.get(key.name))

    def set(self, key: Key[T], value: T) -> None:
        if value == self.get(key):
            return
        self._values[key.name] = value.value if isinstance(value, Enum) else value
        self.save_again()
        self.changed.emit(key)

    def take_damage(self) -> Path | None:
        """Say, once only, where a file that could not be read lies now."""
        damage, self._damage = self._damage, None
        return damage

    def save_again(self) -> None:
        """Write the file, whatever is there now."""
        self._is_unsaved = True
        self.save()

    def save(self) -> None:
        """Write whatever is not on disk yet, whole or not at all."""
        if not self._is_unsaved or self._is_read_only:
            return
        text = json.dumps({"version": _VERSION, "settings": self._values}, indent=2, sort_keys=True)
        with suppress(StorageError):
            with replacing(self._path) as draft:
                draft.write_text(text + "\n", encoding="utf-8")
                if self._is_damaged and exists(self._path):
                    self._set_aside()
            self._is_unsaved = self._is_damaged = False

    def _read(self) -> None:
        """Without a file of its own, the data directory takes over the settings of a former one."""
        former = (folder / SETTINGS_FILE for folder in former_data_dirs(self._path.parent))
        if path := next(filter(exists, (self._path, *former)), None):
            with path.open("rb") as file:
                stored = json.loads(file.read(_MOST_BYTES))
            version, self._values = int(stored["version"]), dict(stored["settings"].items())
            self._is_read_only, self._is_unsaved = version > _VERSION, path != self._path

    def _set_aside(self) -> None:
        names = (self._path.with_name(f"settings-damaged-{number}.json") for number in count(1))
        path = self._path.rename(next(name for name in names if not exists(name)))
        self._is_damaged = False
        self._damage = self._damage and path


GRADE_WHEN_IDLE: Final = Key("coach/grade-when-idle", True)
SOUND: Final = Key("window/sound", False)
SHOW_CLOCK: Final = Key("window/clock", True)
SEEN_STOCK: Final = Key("coach/seen-stock", False)
TRACKER: Final = Key("coach/tracker", False)
WARN_OF_LOSS: Final = Key("play/warn-of-loss", True)


def auto_lift_key(variant: Variant) -> Key[AutoLift]:
    return Key(f"{variant.name}/auto-lift", variant.auto_lift)


def scoring_key(variant: Variant) -> Key[Scoring]:
    return Key(f"{variant.name}/scoring", variant.scoring)
