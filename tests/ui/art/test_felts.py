import pytest
from PySide6.QtCore import QSize

from streets_qt.ui.art.felts import Felt
from tests.ui.art.pixels import colours, contrast, luminance

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("felt", Felt)
def test_text_and_marks_stand_out_on_every_cloth(felt, dark):
    surface = felt.surface(dark)
    for cloth in (surface.centre, surface.edge):
        assert contrast(surface.ink, cloth) >= 4.5
        for mark in (surface.target, surface.hint, surface.played, surface.cursor):
            assert contrast(mark, cloth) >= 3


@pytest.mark.parametrize("felt", Felt)
def test_the_dark_form_is_darker(felt):
    """Sand is only dimmed, since a dark yellow looks like mud."""
    night, day = (luminance(felt.surface(dark).centre) for dark in (True, False))
    assert 0.6 * day < night < 0.8 * day if felt is Felt.SAND else night < day / 2


@pytest.mark.parametrize("felt", Felt)
def test_a_high_contrast_cloth_is_plain_and_far_from_white(felt):
    cloth = felt.surface(dark=False, high_contrast=True).pixmap(QSize(20, 20), 1).toImage()
    (only,) = {colour.name() for colour in colours(cloth)}
    assert contrast(only, "white") >= 15


def test_the_cloth_is_lit_from_the_middle_at_the_screens_own_resolution():
    cloth = Felt.GREEN.surface(dark=False).pixmap(QSize(200, 100), 2).toImage()
    assert (cloth.size(), cloth.devicePixelRatio()) == (QSize(400, 200), 2)
    assert luminance(cloth.pixelColor(200, 80)) > 1.5 * luminance(cloth.pixelColor(0, 199))


def test_a_table_with_no_area_gets_no_cloth():
    assert Felt.GREEN.surface(dark=False).pixmap(QSize(0, 0), 1).isNull()
