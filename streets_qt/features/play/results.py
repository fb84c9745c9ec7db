"""What is said of a game that has ended, beside the player's other games."""

from streets_qt.engine.record import GameRecord, WinKind, clock_text
from streets_qt.engine.scoring import score
from streets_qt.engine.variants import Scoring
from streets_qt.storage.standing import Best, Standing
from streets_qt.translation import translate
from streets_qt.ui.messages import Figure
from streets_qt.ui.words import number, score_text


def win_sentence(record: GameRecord, standing: Standing | None) -> str:
    if record.win_kind is None:
        return translate("Results", "Every card is home.")
    text = {
        WinKind.CLEAN: translate("Results", "A clean win!"),
        WinKind.WITH_UNDO: translate("Results", "You won, with undo."),
        WinKind.AIDED: translate("Results", "You won, with aid."),
    }[record.win_kind]
    if standing and record.is_counted and not standing.others.won:
        first = translate("Results", "It is your first in {variant}.")
        text += " " + first.format(variant=record.variant.title)
    return text


def win_figures(record: GameRecord, scoring: Scoring, standing: Standing | None) -> list[Figure]:
    if record.win_kind is None:
        return []
    figures = {
        Best.TIME: (translate("Results", "Time"), clock_text(record.seconds)),
        Best.MOVES: (translate("Results", "Moves"), number(record.moves)),
    }
    if scoring is not Scoring.NONE:
        scored = score_text(score(record.line, scoring), scoring)
        figures[Best.SCORE] = translate("Results", "Score"), scored
    if standing and record.is_counted:
        figures[Best.STREAK] = translate("Results", "Streak"), number(standing.streak_with_a_win)
    records, note = standing.records_set(record) if standing else (), translate("Results", "Record")
    return [Figure(*figure, note * (best in records)) for best, figure in figures.items()]


def loss_sentence(record: GameRecord, standing: Standing | None) -> str:
    text = translate("Results", "You got {home} of {count} cards home.")
    best = standing.most_home_in_a_loss if standing and not record.is_side_game else None
    if best is not None and record.most_home > best:
        text += " " + translate("Results", "That beats your best loss, {best}. The mean is {mean}.")
    elif best is not None:
        text += " " + translate("Results", "In losses your best is {best}, and your mean {mean}.")
    mean = round(standing.mean_home_in_a_loss) if standing else 0
    return text.format(home=record.most_home, count=len(record.variant.cards), best=best, mean=mean)
