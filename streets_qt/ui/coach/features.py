"""Adding the whole coach to a window."""

from streets_qt.model.coach.coach import Coach
from streets_qt.ui.coach.hints import HintFeature
from streets_qt.ui.coach.indicator import IndicatorFeature
from streets_qt.ui.coach.tracker import TrackerFeature
from streets_qt.ui.coach.twins import TwinsFeature
from streets_qt.ui.coach.watch import WatchFeature
from streets_qt.ui.coach.way_back import WayBackFeature
from streets_qt.ui.host import Host
from streets_qt.ui.review.feature import ReviewFeature


def add_coach(host: Host, coach: Coach) -> None:
    """Each feature belongs to the window, and ends with it."""
    HintFeature(host, coach.hints)
    WayBackFeature(host, coach.way_back)
    WatchFeature(host, coach.autoplay)
    IndicatorFeature(host, coach.indicator)
    TrackerFeature(host)
    TwinsFeature(host)
    ReviewFeature(host, coach.reviewer)
