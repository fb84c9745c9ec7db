"""What hindsight has found, in a player's words."""

from streets_qt.coach.turning_point import Conclusion, FaultyLift, Hindsight
from streets_qt.engine import words
from streets_qt.translation import translate


def hindsight_sentences(hindsight: Hindsight, *, is_analysing: bool) -> str:
    """Says what the analysis has found, and calls only what is proven "lost"."""
    if hindsight.turning_point is not None:
        return " ".join(filter(None, (_turning_point(hindsight), _aftermath(hindsight))))
    if hindsight.conclusion is Conclusion.WON:
        return translate("Review", "This game was won, so every position in it was winnable.")
    if hindsight.conclusion is Conclusion.WINNABLE_TO_THE_END:
        return translate("Review", "The last position could still be won.")
    if hindsight.conclusion is Conclusion.DEAL_LOST:
        return translate("Review", "This game was lost from the start.")
    if is_analysing:
        return translate("Review", "Looking for the turning point…")
    if hindsight.progress < 1:
        return translate("Review", "The analysis was stopped too soon to tell.")
    return _no_win(hindsight)


def _turning_point(hindsight: Hindsight) -> str:
    number = hindsight.verdicts.game.move_number(hindsight.verdicts.last_win)
    if hindsight.conclusion is Conclusion.MOVE_LOST:
        of_move = translate("Review", "Move {number} lost the game.")
        of_deal = translate("Review", "The cards that went home at the deal lost the game.")
    else:
        of_move = translate(
            "Review", "No win was found after move {number}, though there may be one."
        )
        of_deal = translate(
            "Review",
            "No win was found once cards had gone home at the deal, though there may be one.",
        )
    return of_move.format(number=number) if number else of_deal


def _aftermath(hindsight: Hindsight) -> str:
    if lift := hindsight.lift_at_fault:
        return _lift(lift)
    return "" if hindsight.conclusion is Conclusion.MOVE_LOST else _lost_by(hindsight)


def _lift(lift: FaultyLift) -> str:
    if lift.is_proven:
        text = translate("Review", "The fault was that the {card} went home by itself.")
    else:
        text = translate("Review", "There was still a win before the {card} went home by itself.")
    return text.format(card=words.card(lift.card))


def _no_win(hindsight: Hindsight) -> str:
    if hindsight.verdicts.game.opening.unknown:
        text = translate(
            "Review", "No win is known: a position with unknown cards cannot be searched."
        )
    else:
        text = translate(
            "Review", "No win was found, even from the start, though there may be one."
        )
    return f"{text} {_lost_by(hindsight)}".strip()


def _lost_by(hindsight: Hindsight) -> str:
    if hindsight.verdicts.loss is None:
        return ""
    if hindsight.verdicts.loss == hindsight.verdicts.game.start:
        return translate("Review", "Once cards had gone home at the deal, it was lost.")
    text = translate("Review", "After move {number} it was certainly lost.")
    return text.format(number=hindsight.verdicts.loss - hindsight.verdicts.game.start)


def hindsight_in_brief(hindsight: Hindsight) -> str:
    """Gives the command line's one sentence, for a game that has a turn for each single move."""
    if hindsight.verdicts.game.position.unknown:
        return "There is no hindsight, since some cards are unknown."
    move, loss = hindsight.verdicts.last_win + 1, hindsight.verdicts.loss
    proof = f", and after move {loss} it was lost" if loss else ""
    conclusion = {
        Conclusion.WON: "it was won",
        Conclusion.WINNABLE_TO_THE_END: "it can still be won",
        Conclusion.MOVE_LOST: f"move {move} lost the game",
        Conclusion.NO_WIN_AFTER_MOVE: f"no win was found after move {move}{proof}",
        Conclusion.DEAL_LOST: "it was lost from the start",
        Conclusion.NO_WIN_FOUND: f"no win was found from the start{proof}",
    }[hindsight.conclusion]
    return f"In hindsight, with every card known: {conclusion}."
