"""The win: the suits open into four rosettes, join in a wheel, and go home. Pure geometry."""

from math import cos, radians, sin
from typing import Final

from streets_qt.engine.cards import KING
from streets_qt.ui.table.animation import ease_in_out
from streets_qt.ui.table.card_items import Pose
from streets_qt.ui.table.layout import Layout, Place

SECONDS: Final = 11.0

_OPEN_AT: Final = 0.0
_JOIN_AT: Final = 4.0
_HOME_AT: Final = 8.4
_JOURNEY: Final = 1.1
_NEXT_RANK: Final = 0.1
_DEGREES_A_SECOND: Final = 26


def dance_pose(layout: Layout, place: Place, seconds: float) -> Pose:
    """Return the pose of the card that rests at `place`, that long into the dance."""
    home = Pose(place.box.x, place.box.y, place.box.width, turned=1)
    kings_first, aces_first = (KING - 1 - place.depth) * _NEXT_RANK, place.depth * _NEXT_RANK
    pose = home.towards(
        _in_rosette(layout, place, seconds), _share(seconds, _OPEN_AT + kings_first)
    )
    pose = pose.towards(_in_wheel(layout, place, seconds), _share(seconds, _JOIN_AT + kings_first))
    upright = home._replace(angle=360 * round(_in_wheel(layout, place, _HOME_AT).angle / 360))
    returned = _share(seconds, _HOME_AT + aces_first)
    return home if returned == 1 else pose.towards(upright, returned)


def dance_level(layout: Layout, place: Place) -> int:
    """Stack the cards so that each circle overlaps one way all round."""
    suit, deck = divmod(place.pile.slot, layout.grid.decks)
    return (4 * deck + suit) * KING + place.depth


def _share(seconds: float, start: float) -> float:
    return ease_in_out(min(max((seconds - start) / _JOURNEY, 0), 1))


def _in_rosette(layout: Layout, place: Place, seconds: float) -> Pose:
    """Each suit's foundations are the parts of one round fan."""
    screen = layout.grid.screen
    suit, deck = divmod(place.pile.slot, layout.grid.decks)
    across = 3 - suit if layout.grid.look.left_handed else suit
    radius = min(screen.width / 8.2, screen.height / 3.6)
    bob = sin(1.5 * seconds + suit * 1.6) * 0.08
    centre = (across + 0.5) * screen.width / 4, (0.56 + bob) * screen.height
    angle = 360 * (deck + place.depth / KING) / layout.grid.decks - 180
    angle += 1.6 * _DEGREES_A_SECOND * seconds
    return _on_circle(layout, centre, 0.62 * radius, angle, 0.44 * radius)


def _in_wheel(layout: Layout, place: Place, seconds: float) -> Pose:
    """Each deck is a ring, from the rim to the hub, turning against each other as they ripple."""
    screen = layout.grid.screen
    suit, deck = divmod(place.pile.slot, layout.grid.decks)
    radius = min(screen.width, screen.height) / 2
    around = 90 * (suit - 2 + place.depth / KING)
    ripple = 1 + 0.06 * sin(radians(4 * around) + 3 * seconds)
    inward = deck / max(layout.grid.decks - 1, 1)
    reach, width, way = 0.76 - 0.35 * inward, 0.22 - 0.02 * inward, (-1) ** deck
    angle = around + way * _DEGREES_A_SECOND * (seconds - _JOIN_AT) + 180
    centre = screen.width / 2, screen.height / 2
    return _on_circle(layout, centre, reach * ripple * radius, angle, width * radius)


def _on_circle(
    layout: Layout, centre: tuple[float, float], radius: float, angle: float, width: float
) -> Pose:
    """Stand a card on a circle like a spoke, `angle` degrees clockwise from the top."""
    width = min(width, layout.grid.card_width)
    height = width * layout.grid.look.deck.aspect
    x, y = centre[0] + radius * sin(radians(angle)), centre[1] - radius * cos(radians(angle))
    return Pose(x - width / 2, y - height / 2, width, turned=1, angle=angle)
