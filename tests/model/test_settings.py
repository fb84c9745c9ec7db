import json
import shutil
from pathlib import Path

import pytest

from streets_qt.engine.record import Difficulty
from streets_qt.engine.variants import FORTY_THIEVES, STREETS, AutoLift
from streets_qt.features.new_game.dealer import deal_choice_key, last_daily_key
from streets_qt.model import settings as play
from streets_qt.model.settings import SETTINGS_FILE, SOUND, Key, Settings
from streets_qt.ui import table_settings as looks
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.felts import Felt
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.table_settings import Look, Speed
from streets_qt.ui.theme import SCHEME, Scheme
from tests.mishaps import out_of_reach

COUNT = Key("count", 3)
LIFT = Key("lift", AutoLift.SAFE)


def test_setting_is_on_disk_at_once_and_announced_only_when_it_changes(tmp_path):
    settings, heard = Settings(tmp_path), []
    settings.changed.connect(heard.append)
    settings.set(LIFT, AutoLift.OFF)
    settings.set(LIFT, AutoLift.OFF)
    assert heard == [LIFT]
    assert Settings(tmp_path).get(LIFT) is AutoLift.OFF


def test_settings_of_the_first_release_are_read_whole(tmp_path):
    shutil.copy(Path(__file__).parent / "samples/settings-1.json", tmp_path / SETTINGS_FILE)
    settings = Settings(tmp_path)
    deck = Deck(large_index=True, four_colours=True, high_contrast=True, back=Back.STARS)
    assert looks.chosen_look(settings) == Look(
        deck, Felt.WINE, left_handed=True, waste_top_only=True, speed=Speed.FAST
    )
    assert settings.get(SCHEME) is Scheme.DARK
    assert (settings.get(LANGUAGE), settings.get(SOUND)) == ("de", True)
    assert settings.get(play.auto_lift_key(FORTY_THIEVES)) is AutoLift.OFF
    assert settings.get(deal_choice_key(FORTY_THIEVES)) == Difficulty.HARD.value
    assert settings.get(last_daily_key(STREETS)) == "2026-03-14"
    assert settings.get(play.WARN_OF_LOSS) is False


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "settings": {"count": 7',
        b"\xff\xfe\x00junk",
        b"[1, 2]",
        b'{"version": Infinity, "settings": {}}',
        b'{"version": 1, "settings": 5}',
        b"[" * 100_000,
    ],
    ids=["empty", "cut", "binary", "list", "version", "values", "nested"],
)
def test_damaged_file_gives_the_defaults_and_is_set_aside(tmp_path, content):
    (tmp_path / SETTINGS_FILE).write_bytes(content)
    settings = Settings(tmp_path)
    assert settings.get(COUNT) == 3
    settings.set(COUNT, 5)
    settings.set(COUNT, 4)
    assert Settings(tmp_path).get(COUNT) == 4
    assert settings.take_damage().read_bytes() == content


@pytest.mark.parametrize("value", ["7", True, None, [7], {"a": 1}, 7.5])
def test_one_damaged_value_leaves_the_others(tmp_path, value):
    stored = {"version": 1, "settings": {"count": value, "odd": value, "lift": "off"}}
    (tmp_path / SETTINGS_FILE).write_text(json.dumps(stored))
    settings = Settings(tmp_path)
    assert settings.get(COUNT) == 3
    assert settings.get(Key("odd", AutoLift.ALL)) is AutoLift.ALL
    assert settings.get(LIFT) is AutoLift.OFF


def test_file_from_a_newer_release_is_left_untouched(tmp_path):
    newer = '{"version": 2, "settings": {"count": 9}}'
    (tmp_path / SETTINGS_FILE).write_text(newer)
    settings = Settings(tmp_path)
    settings.set(LIFT, AutoLift.OFF)
    assert (settings.get(COUNT), settings.get(LIFT)) == (9, AutoLift.OFF)
    assert (tmp_path / SETTINGS_FILE).read_text() == newer


def test_setting_that_cannot_be_written_applies_and_is_written_later(tmp_path):
    settings = Settings(tmp_path / "not yet")
    settings.set(COUNT, 5)
    assert settings.get(COUNT) == 5
    (tmp_path / "not yet").mkdir()
    settings.save()
    assert Settings(tmp_path / "not yet").get(COUNT) == 5


def test_a_player_may_edit_the_file_even_if_an_earlier_release_left_a_checksum(tmp_path):
    text = '{"checksum": 732464028, "version": 1, "settings": {"lift": "all"}}'
    (tmp_path / SETTINGS_FILE).write_text(text, encoding="utf-8-sig")
    settings = Settings(tmp_path)
    assert (settings.take_damage(), settings.get(LIFT)) == (None, AutoLift.ALL)
    settings.set(COUNT, 5)
    stored = json.loads((tmp_path / SETTINGS_FILE).read_text())
    assert stored == {"version": 1, "settings": {"lift": "all", "count": 5}}


def test_each_damaged_file_is_kept(tmp_path):
    for junk in "first", "second":
        (tmp_path / SETTINGS_FILE).write_text(junk)
        Settings(tmp_path)
    assert [path.read_text() for path in sorted(tmp_path.glob("*-damaged-*"))] == [
        "first",
        "second",
    ]


def test_file_that_was_out_of_reach_at_the_launch_is_not_replaced_by_the_defaults(tmp_path):
    Settings(tmp_path).set(COUNT, 5)
    with out_of_reach(tmp_path):
        settings = Settings(tmp_path)
    settings.set(LIFT, AutoLift.OFF)
    assert (settings.take_damage(), Settings(tmp_path).get(COUNT)) == (tmp_path / SETTINGS_FILE, 5)
