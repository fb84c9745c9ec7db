import pytest

from streets_qt.model.clock import Clock


class Time:
    now = 1000.0


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def clock(qapp, time):
    return Clock(now=lambda: time.now)


def test_clock_counts_only_while_it_runs(clock, time):
    clock.reset(60)
    clock.set_running(True)
    time.now += 2
    clock.set_running(False)
    time.now += 3
    assert clock.seconds == 62


def test_a_night_asleep_adds_nothing(clock, time, qtbot):
    clock.reset(7.99)
    clock.set_running(True)
    time.now += 8 * 3600
    assert clock.seconds == 7.99
    with qtbot.waitSignal(clock.ticked):
        pass
    time.now += 1
    assert clock.seconds == pytest.approx(8.99)
