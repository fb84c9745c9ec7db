import gc

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPalette

from streets_qt.ui.art.icons import Icon, app_icon, icon
from tests.ui.art.pixels import colours, contrast, pixel_bytes

pytestmark = pytest.mark.usefixtures("qapp")


def strongest(drawn, mode=QIcon.Mode.Normal):
    return max(colours(drawn.pixmap(24, mode).toImage()), key=QColor.alpha)


def test_every_action_has_an_icon_of_its_own():
    assert all(strongest(icon(name)).alpha() > 200 for name in Icon)
    assert len({pixel_bytes(icon(name).pixmap(24).toImage()) for name in Icon}) == len(Icon)


def test_an_icon_follows_the_palette_from_light_to_dark(qapp):
    undo, before = icon(Icon.UNDO), qapp.palette()
    try:
        for background in ("#efefef", "#303030"):
            qapp.setPalette(QPalette(QColor(background)))
            assert contrast(strongest(undo), background) >= 7
    finally:
        qapp.setPalette(before)


def test_a_disabled_icon_is_faint():
    assert strongest(icon(Icon.UNDO), QIcon.Mode.Disabled).alpha() < 100


def test_an_icon_is_sharp_at_a_pixel_ratio_of_two():
    pixmap = icon(Icon.HINT).pixmap(QSize(24, 24), 2)
    assert (pixmap.size(), pixmap.devicePixelRatio()) == (QSize(48, 48), 2)


def test_a_copy_of_an_icon_outlives_the_original():
    copy = QIcon(icon(Icon.HINT))
    gc.collect()
    assert strongest(copy).alpha() > 200


def test_the_application_has_an_icon_from_tiny_to_large():
    for side in (16, 32, 128):
        image = app_icon().pixmap(side).toImage()
        assert image.width() == side
        assert image.pixelColor(side // 2, side // 2).alpha() == 255
