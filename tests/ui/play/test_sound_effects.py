from streets_qt.engine.moves import STOCK, column
from streets_qt.ui.sounds import Sound, Sounds
from tests.tables import table


def test_each_kind_of_event_has_its_sound(player, monkeypatch):
    played = []
    monkeypatch.setattr(Sounds, "play", lambda _, sound: played.append(sound))
    player.press("Ctrl+N")
    player.set_up(table("1: AS 9H 8C / 2: TC / 3: 9D"))
    player.drag(column(0), column(1))
    player.drag(column(0), column(2))
    player.drag(column(0), column(1))
    player.click(STOCK)
    player.set_up(table("foundations: KC KC KS KS KH KH KD QD / stock: KD"))
    player.click(STOCK)
    assert played == [Sound.DEAL, Sound.REFUSE, Sound.PLACE, Sound.LIFT, Sound.DRAW, Sound.WIN]
