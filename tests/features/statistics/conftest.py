import pytest


@pytest.fixture
def settle(player):
    """Wait for the archive, and for whatever painting its answers leads the dialog to ask."""

    def settle():
        for _ in range(3):
            player.app.archive.wait()
            player.settle()

    return settle


@pytest.fixture
def statistics(player, settle):
    """Add these games to the player's history, and open the statistics from the menu."""

    def statistics(*records):
        player.app.archive.save(*records)
        player.choose("statistics")
        settle()
        return player.dialog

    return statistics
