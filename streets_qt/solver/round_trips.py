"""Editing a line so that no card goes home only to be taken back."""

from contextlib import suppress
from itertools import accumulate

from streets_qt.engine.moves import HOME, Line, Move
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import IllegalMoveError


def without_round_trips(position: Position, line: Line) -> Line:
    """A card that the line sends home and takes back stays in play, where it has room to."""
    take_backs = [index for index, move in enumerate(line) if move.source == HOME]
    if not take_backs:
        return line
    along = list(accumulate(line[: take_backs[-1] + 1], Position.after, initial=position))
    for back in take_backs:
        for lift in reversed(range(back)):
            move = line[lift]
            if move.target == HOME and along[lift].moved_cards(move)[0].face == line[back].face:
                direct = _direct_way(along[lift], line[lift : back + 1], along[back + 1])
                if direct is not None:
                    shorter = _without_circles(position, (*line[:lift], *direct, *line[back + 1 :]))
                    return without_round_trips(position, shorter) if shorter else line
                break
    return line


def _without_circles(position: Position, line: Line) -> Line:
    passed, moves = [_faces(position)], list[Move]()
    for move in line:
        position = position.after(move)
        if (faces := _faces(position)) in passed:
            first = passed.index(faces)
            del passed[first + 1 :], moves[first:]
        else:
            passed.append(faces)
            moves.append(move)
    return tuple(moves)


def _direct_way(start: Position, trip: Line, end: Position) -> Line | None:
    """Replaces a lift and its take-back by one move, made at the time of either."""
    lift, *between, back = trip
    direct = () if lift.source == back.target else (Move(lift.source, back.target),)
    for way in ((*direct, *between), (*between, *direct)):
        with suppress(IllegalMoveError):
            if _faces(start.after_line(way)) == _faces(end):
                return way
    return None


def _faces(position: Position) -> object:
    piles = (position.stock, position.waste, *position.columns)
    faces = [[card[:2] for card in cards] for cards in piles]
    is_endless = position.variant.passes == UNLIMITED
    return is_endless or position.pass_number, position.face_down, faces
