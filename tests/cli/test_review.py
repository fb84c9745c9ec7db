from streets_qt.engine import Move, Observation, write_position
from tests.cli.commands import LOST, WINNABLE
from tests.coach.games import DRAW_TRAP


def game(position, line):
    return f"{write_position(position)}moves: {line}\n".encode()


def after(position, *lines):
    return position.after_line(Move.parse(move) for line in lines for move in line)


def test_losing_draw_is_a_blunder_and_the_turning_point(cli):
    [row] = cli("review - --json", stdin=game(DRAW_TRAP, "d d d d d d")).rows
    assert [(each["at"], each["moves"]) for each in row["decisions"]] == [
        (at, ["d"]) for at in range(6)
    ]
    worst = max(row["decisions"], key=lambda each: each["loss"])
    assert (worst["at"], worst["grade"], worst["better"][0]) == (4, "blunder", "w-f")
    assert worst["reason"].startswith("Drawing so soon takes the chance from ")
    assert 0 <= row["accuracy"] < 50
    point = row["turning_point"]
    assert (point["at"], point["lost_at"]) == (4, 5)
    assert after(DRAW_TRAP, "dddd", point["win"]).is_won


def test_for_people_it_keeps_hindsight_apart(cli):
    lines = cli("review -", stdin=game(DRAW_TRAP, "d d d d d d")).out.splitlines()
    assert lines[0].startswith("Accuracy ") and "Move 5: blunder" in lines
    assert lines[-1] == "In hindsight, with every card known: move 5 lost the game."


def test_won_game_and_one_with_no_known_win_have_no_turning_point(cli):
    [solved] = cli("solve winnable --json").rows
    games = (game(WINNABLE, " ".join(solved["moves"])), game(LOST, ""))
    won, lost = (cli("review - --json", stdin=each).rows[0] for each in games)
    assert (won["turning_point"], won["accuracy"]) == (None, 100)
    assert (lost["turning_point"], lost["decisions"]) == (None, [])


def test_game_with_an_unknown_stock_is_graded_as_far_as_it_goes(cli):
    [row] = cli("review - --json", stdin=game(Observation(WINNABLE).position, "1-2")).rows
    assert (len(row["decisions"]), row["turning_point"]) == (1, None)


def test_illegal_move_is_named_with_its_number(cli):
    complaint = cli("review -", stdin=game(DRAW_TRAP, "d d 1-2")).complaint
    assert "move 3" in complaint and "1-2" in complaint
