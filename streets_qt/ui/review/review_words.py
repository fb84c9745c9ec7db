"""What a review says. It says "lost" only of what is proven."""

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.game import Game
from streets_qt.model.coach.study import FaultyLift, Story, Study
from streets_qt.ui.table import words


def summary(study: Study, *, is_analysing: bool) -> str:
    if study.turning_point is not None:
        return " ".join(filter(None, (_turning_point(study), _aftermath(study))))
    if study.story is Story.WON:
        return QCoreApplication.translate(
            "Review", "This game was won, so every position in it was winnable."
        )
    if study.story is Story.WINNABLE_TO_THE_END:
        return QCoreApplication.translate("Review", "The last position could still be won.")
    if study.story is Story.DEAL_LOST:
        return QCoreApplication.translate("Review", "This game was lost from the start.")
    if is_analysing:
        return QCoreApplication.translate("Review", "Looking for the turning point…")
    if study.progress < 1:
        return QCoreApplication.translate("Review", "The analysis was stopped too soon to tell.")
    return _no_win(study)


def place(game: Game) -> str:
    """The number of the move that is marked on the table, and comes next."""
    if not game.can_redo:
        return QCoreApplication.translate("Review", "The end")
    if game.cursor < game.start:
        return QCoreApplication.translate("Review", "As dealt")
    return move_of(game.moves_made + 1, len(game.turns) - game.start)


def move_of(number: int, total: int) -> str:
    text = QCoreApplication.translate("Review", "Move {number} of {total}")
    return text.format(number=number, total=total)


def played(game: Game) -> str:
    """What the player did next."""
    if not game.can_redo:
        return QCoreApplication.translate("Review", "The game goes no further.")
    action = game.turns[game.cursor].action
    if action is None:
        return QCoreApplication.translate("Review", "Next: the lifts at the deal.")
    text = QCoreApplication.translate("Review", "Played: {action}.")
    return text.format(action=words.action(game.position, action))


def winning(move: str) -> str:
    return QCoreApplication.translate("Review", "Winning: {move}").format(move=move)


def _turning_point(study: Study) -> str:
    number = study.proofs.last_win + 1 - study.proofs.game.start
    if study.story is Story.MOVE_LOST:
        of_move = QCoreApplication.translate("Review", "Move {number} lost the game.")
        of_deal = QCoreApplication.translate("Review", "The lifts at the deal lost the game.")
    else:
        of_move = QCoreApplication.translate(
            "Review", "No win was found after move {number}, though there may be one."
        )
        of_deal = QCoreApplication.translate(
            "Review", "No win was found after the lifts at the deal, though there may be one."
        )
    return of_move.format(number=number) if number else of_deal


def _aftermath(study: Study) -> str:
    if lift := study.lift_at_fault:
        return _lift(lift)
    return "" if study.story is Story.MOVE_LOST else _lost_by(study)


def _lift(lift: FaultyLift) -> str:
    if lift.is_proven:
        text = QCoreApplication.translate(
            "Review", "The fault was the automatic lift of the {card}."
        )
    else:
        text = QCoreApplication.translate(
            "Review", "There was still a win before the automatic lift of the {card}."
        )
    return text.format(card=words.card(lift.card))


def _no_win(study: Study) -> str:
    if study.proofs.game.opening.unknown:
        text = QCoreApplication.translate(
            "Review", "No win is known: a position with unknown cards cannot be searched."
        )
    else:
        text = QCoreApplication.translate(
            "Review", "No win was found, even from the start, though there may be one."
        )
    return f"{text} {_lost_by(study)}".strip()


def _lost_by(study: Study) -> str:
    if study.proofs.loss is None:
        return ""
    if study.proofs.loss == study.proofs.game.start:
        return QCoreApplication.translate("Review", "After the lifts at the deal it was lost.")
    text = QCoreApplication.translate("Review", "After move {number} it was certainly lost.")
    return text.format(number=study.proofs.loss - study.proofs.game.start)
