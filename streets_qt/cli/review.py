"""`streets-qt review`: grade each decision of a game, and find its turning point."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import Answer, answer_files
from streets_qt.cli.output import wrap_text
from streets_qt.coach.grade_words import judgement_sentences
from streets_qt.coach.grades import Grade, Report
from streets_qt.coach.grading import grade_game
from streets_qt.coach.hindsight_words import hindsight_in_brief
from streets_qt.coach.mistakes import principle_of
from streets_qt.coach.summary import summary
from streets_qt.coach.turning_point import Hindsight, hindsight_within
from streets_qt.engine.game import Game
from streets_qt.engine.text.games import read_game, wrap_line
from streets_qt.solver import Cancel


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="GAME", help="game text, or - for standard input"
    )
    parser.add_argument(
        "--seconds",
        type=options.seconds,
        default=10,
        metavar="S",
        help="seconds to look for each game's turning point (default: %(default)s)",
    )
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    threads = max(arguments.jobs // len(arguments.files), 1)
    answer_files(arguments, read_game, partial(_answer, arguments.seconds, threads))
    return 0


def _answer(seconds: float, threads: int, game: Game, cancel: Cancel) -> Answer:
    *_, report = grade_game(game, cancel=cancel, threads=threads)
    hindsight = hindsight_within(game.move_by_move(), seconds, cancel)
    return Answer("\n".join(_lines(report, hindsight)), _fields(report, hindsight))


def _lines(report: Report, hindsight: Hindsight) -> Iterator[str]:
    if report.graded:
        tally = ", ".join(f"{report.tally[grade]} {grade.value}" for grade in Grade)
        yield f"Accuracy {report.accuracy:.0f}: {tally}"
    yield wrap_text(summary(report, lambda at: at + 1), indent=0)
    for decision, judgement in report.graded:
        if judgement.grade.is_bad:
            yield f"Move {decision.at + judgement.shared + 1}: {judgement.grade.value}"
            yield wrap_text(judgement_sentences(decision, judgement))
            yield wrap_line(judgement.better[judgement.shared :], "  Plan: ")
    yield hindsight_in_brief(hindsight)


def _fields(report: Report, hindsight: Hindsight) -> dict[str, object]:
    decisions = [
        {
            "at": decision.at,
            "moves": list(map(str, decision.moves)),
            "chance": judgement.chance,
            "loss": judgement.loss,
            "cards_lost": judgement.score.cards,
            "grade": judgement.grade.value,
            "better": list(map(str, judgement.better)),
            "principle": principle.value
            if (principle := principle_of(decision, judgement))
            else None,
            "reason": judgement_sentences(decision, judgement),
        }
        for decision, judgement in report.graded
    ]
    verdicts, turning_point = hindsight.verdicts, None
    if hindsight.has_win_to_show:
        win = list(map(str, verdicts.line_from(verdicts.last_win)))
        turning_point = {"at": verdicts.last_win, "win": win, "lost_at": verdicts.loss}
    return {
        "accuracy": round(report.accuracy, 1),
        "luck": round(report.luck, 4),
        "summary": summary(report, lambda at: at + 1),
        "decisions": decisions,
        "turning_point": turning_point,
    }
