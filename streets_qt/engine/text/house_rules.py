"""Rules that a player has made up: as a name, as lines of position text, and as a TOML file.

Their name lists their options, as in `house columns=11 passes=2`. So whatever is kept by a
variant's name holds the rules too, and the same rules under two titles are one game.
"""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from stat import S_ISREG
from typing import Any, Final
from unicodedata import category

from streets_qt.engine.options import OPTIONS, Written
from streets_qt.engine.text.faults import Fault, Flaw, PositionError, quote
from streets_qt.engine.text.lines import Line, decode
from streets_qt.engine.variants import (
    FORTY_THIEVES,
    VARIANTS,
    RulesError,
    Variant,
    as_name,
    find_variant,
)
from streets_qt.translation import translate

HOUSE: Final = "house"
SUFFIX: Final = ".toml"
LONGEST_TITLE: Final = 60
_LONGEST_FILE: Final = 20_000
_KEY_PART: Final = r"""\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*"""
_DEEP_KEY: Final = re.compile(rf"((?:{_KEY_PART}){{{LONGEST_TITLE}}})(?:{_KEY_PART})+")
"""tomllib's cost is quadratic in a key's dotted parts. No key or title may have even this many."""
_NOT_TEXT: Final = ("Cc", "Cs")  # Control characters, and halves of a pair.


def house_rules(options: Mapping[str, object], title: str = "") -> Variant:
    """Change these options of Forty Thieves, each given as it is written. Raises RulesError."""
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
    """Say whether a variant has a title. House rules that come from position text have none."""
    return variant.title != _no_title()


def variant_named(name: str) -> Variant | None:
    """Find the variant with this `Variant.name`, or None if only a later release knows it."""
    kind, _, rules = name.partition(" ")
    try:
        return read_rules_line(rules) if kind == HOUSE else VARIANTS.get(name)
    except RulesError:
        return None


def rules_line(variant: Variant) -> str:
    return " ".join(f"{option}={_plain(text)}" for option, text in variant.differences.items())


def read_rules_line(line: str) -> Variant:
    """Read rules such as `columns=9 runs=all`. Raises RulesError."""
    *pairs, rest = re.split(r" ?= ?([^ =]+) ?", line)
    options = _by_key(zip(pairs[::2], pairs[1::2], strict=True))
    if rest:
        text = translate("Rules", "'{text}' is not a rule such as columns=9")
        raise RulesError(text.format(text=quote(rest)))
    return house_rules(options)


def variant_lines(variant: Variant) -> list[str]:
    """Write the lines of position text that name a variant."""
    if is_house(variant):
        return [f"variant: {HOUSE}", f"rules: {rules_line(variant)}".rstrip()]
    return [f"variant: {variant.name}"]


def read_variant_lines(lines: Mapping[str, Line]) -> Variant:
    """Read the variant that position text names, from its lines by label. Raises PositionError."""
    named, rules = lines.get("variant"), lines.get("rules")
    if named is None:
        raise PositionError(Fault(Flaw.NO_VARIANT))
    if variant := find_variant(named.rest):
        if rules:
            raise PositionError(Fault(Flaw.RULES_OF_A_VARIANT, (), rules.number))
        return variant
    if named.rest.lower() not in (HOUSE, f"{HOUSE} rules"):
        raise PositionError(Fault(Flaw.UNKNOWN_VARIANT, (quote(named.rest),), named.number))
    if rules is None:
        raise PositionError(Fault(Flaw.NO_RULES, (), named.number))
    try:
        return read_rules_line(rules.rest)
    except RulesError as error:
        raise PositionError(Fault(Flaw.BAD_RULES, (str(error),), rules.number)) from error


def write_rules_file(variant: Variant) -> str:
    entries = {"title": variant.title, **variant.differences}
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in entries.items())


def open_rules_file(path: Path) -> Variant:
    """Read a file of house rules. Raises RulesError, also where the file cannot be opened."""
    try:
        if not S_ISREG(path.stat().st_mode):
            raise RulesError(translate("Rules", "it is not an ordinary file"))
        with path.open("rb") as file:
            return read_rules_file(file.read(_LONGEST_FILE + 1))
    except OSError as error:
        raise RulesError(str(error.strerror)) from error


def read_rules_file(data: bytes) -> Variant:
    """Read the bytes of a file of house rules. Raises RulesError."""
    entries = _by_key(_entries(data).items(), "title", "based_on")
    title, based_on = entries.pop("title", ""), _plain(entries.pop("based_on", FORTY_THIEVES.name))
    if not isinstance(title, str):
        raise RulesError(translate("Rules", "title must be text in quotation marks"))
    if not (start := find_variant(based_on)):
        text = translate("Rules", "based_on is '{text}', which is not a variant")
        raise RulesError(text.format(text=quote(based_on)))
    return house_rules(start.options | entries, title)


def _no_title() -> str:
    return translate("Rules", "House Rules")


def _entries(data: bytes) -> dict[str, Any]:
    if len(data) > _LONGEST_FILE:
        raise RulesError(translate("Rules", "it is over 20 kB, far too large for house rules"))
    import tomllib  # noqa: PLC0415 - A launch need not load it.

    try:
        entries = tomllib.loads(_DEEP_KEY.sub(r"\1", decode(data)))
    except PositionError as error:
        raise RulesError(str(error)) from error
    except (ValueError, RecursionError) as error:
        text = translate("Rules", 'it is not TOML, such as columns = 9 or runs = "all": {cause}')
        raise RulesError(text.format(cause=error)) from error
    if not entries:
        raise RulesError(translate("Rules", "it has no rules, such as columns = 9"))
    return entries


def _by_key(pairs: Iterable[tuple[str, object]], *other_keys: str) -> dict[str, object]:
    """Give each value by its key, which may be typed in any case and with hyphens or spaces."""
    keys = (*other_keys, *OPTIONS)
    entries: dict[str, object] = {}
    for typed, value in pairs:
        key = as_name(typed).replace("-", "_")
        if key not in keys:
            text = translate("Rules", "'{text}' is not an option; they are {options}")
            raise RulesError(text.format(text=quote(typed), options=", ".join(keys)))
        if key in entries:
            raise RulesError(translate("Rules", "{option} is given twice").format(option=key))
        entries[key] = value
    return entries


def _value(option: str, given: object) -> object:
    values = {_plain(text).lower(): value for text, value in OPTIONS[option].values.items()}
    typed = "-".join(_plain(given).lower().replace("_", " ").split()).replace("color", "colour")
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


def _plain(value: object) -> str:
    """Write a value as text. `str` would fail on a deeply nested table, or on a huge number."""
    if isinstance(value, dict | list) or (isinstance(value, int) and value > 10**20):
        return "…"
    return str(value).lower() if isinstance(value, bool) else str(value)
