"""Rules that a player has made up: as a name, as a line of position text, and as a TOML file.

Their name lists their options, as in `house columns=11 passes=2`. So whatever is kept by a
variant's name holds the rules too, and the same rules under two titles are one game.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from stat import S_ISREG
from typing import Any, Final
from unicodedata import category

from streets_qt.engine.options import OPTIONS, Written
from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.lines import decode, quote
from streets_qt.engine.variants import FORTY_THIEVES, VARIANTS, RulesError, Variant, find_variant
from streets_qt.translation import translate

HOUSE: Final = "house"
SUFFIX: Final = ".toml"
LONGEST_TITLE: Final = 60
_LONGEST_FILE: Final = 20_000
_NOT_TEXT: Final = ("Cc", "Cs")  # Control characters, and halves of a pair.


def house_rules(options: Mapping[str, object], title: str = "") -> Variant:
    """An option that is left out is as in Forty Thieves. Raises RulesError."""
    values: dict[str, Any] = {option: _value(option, text) for option, text in options.items()}
    title = " ".join(title.split()) or _no_title()
    if len(title) > LONGEST_TITLE or any(category(each) in _NOT_TEXT for each in title):
        text = translate("Rules", "title must be plain text of at most {most} characters")
        raise RulesError(text.format(most=LONGEST_TITLE))
    rules = rules_line(Variant(HOUSE, title, **values))
    return Variant(f"{HOUSE} {rules}".rstrip(), title, **values)


def is_house(variant: Variant) -> bool:
    return variant.name not in VARIANTS


def has_title(variant: Variant) -> bool:
    """Position text gives house rules none."""
    return variant.title != _no_title()


def variant_named(name: str) -> Variant | None:
    """For a `Variant.name`. None if only a later release knows it."""
    kind, _, rules = name.partition(" ")
    try:
        return read_rules_line(rules) if kind == HOUSE else VARIANTS.get(name)
    except RulesError:
        return None


def rules_line(variant: Variant) -> str:
    return " ".join(f"{option}={_plain(text)}" for option, text in variant.differences.items())


def read_rules_line(line: str) -> Variant:
    """Raises RulesError."""
    options: dict[str, object] = {}
    *pairs, rest = re.split(r" ?= ?([^ =]+) ?", line)
    for words, text in zip(pairs[::2], pairs[1::2], strict=True):
        if (option := _as_option(words)) in options:
            raise RulesError(translate("Rules", "{option} is given twice").format(option=option))
        _value(option, options.setdefault(option, text))
    if rest:
        text = translate("Rules", "'{text}' is not a rule such as columns=9")
        raise RulesError(text.format(text=quote(rest)))
    return house_rules(options)


def write_rules_file(variant: Variant) -> str:
    entries = {"title": variant.title, **variant.differences}
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in entries.items())


def open_rules_file(path: Path) -> Variant:
    """Raises RulesError, also where the file cannot be read."""
    try:
        if not S_ISREG(path.stat().st_mode):
            raise RulesError(translate("Rules", "it is not an ordinary file"))
        with path.open("rb") as file:
            return read_rules_file(file.read(_LONGEST_FILE + 1))
    except OSError as error:
        raise RulesError(str(error.strerror)) from error


def read_rules_file(data: bytes) -> Variant:
    """Raises RulesError."""
    entries = _entries(data)
    title, based_on = entries.pop("title", ""), entries.pop("based_on", FORTY_THIEVES.name)
    if not isinstance(title, str):
        raise RulesError(translate("Rules", "title must be text in quotation marks"))
    if not (start := find_variant(str(based_on))):
        text = translate("Rules", "based_on is '{text}', which is not a variant")
        raise RulesError(text.format(text=quote(str(based_on))))
    return house_rules(start.options | entries, title)


def _no_title() -> str:
    return translate("Rules", "House Rules")


def _entries(data: bytes) -> dict[str, Any]:
    import tomllib  # noqa: PLC0415

    if len(data) > _LONGEST_FILE:
        raise RulesError(translate("Rules", "it is over 20 kB, far too large for house rules"))
    try:
        entries = tomllib.loads(decode(data))
    except PositionError as error:
        raise RulesError(str(error)) from error
    except (ValueError, RecursionError) as error:
        text = translate("Rules", 'it is not TOML, such as columns = 9 or runs = "all": {cause}')
        raise RulesError(text.format(cause=error)) from error
    if not entries:
        raise RulesError(translate("Rules", "it has no rules, such as columns = 9"))
    return entries


def _as_option(words: str) -> str:
    return re.sub("[ -]", "_", words.lower())


def _value(option: str, given: object) -> object:
    if option not in OPTIONS:
        text = translate("Rules", "'{text}' is not an option; they are {options}")
        raise RulesError(text.format(text=quote(option), options=", ".join(OPTIONS)))
    values = {_plain(text).lower(): value for text, value in OPTIONS[option].values.items()}
    typed = _plain(given).lower().replace("color", "colour")
    typed = "t" if (option, typed) == ("base", "10") else typed
    if typed not in values:
        text = translate("Rules", "{option} cannot be '{text}'; choose from {values}")
        choices = _choices(list(OPTIONS[option].values))
        raise RulesError(text.format(option=option, text=quote(_plain(given)), values=choices))
    return values[typed]


def _choices(values: list[Written]) -> str:
    counts = [value for value in values if type(value) is int]
    span = [f"{counts[0]}–{counts[-1]}"] if counts else []
    return ", ".join([*span, *map(_plain, values[len(counts) :])])


def _plain(text: object) -> str:
    return str(text).lower() if isinstance(text, bool) else str(text)
