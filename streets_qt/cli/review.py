"""`streets-qt review`: grade each decision of a game, and find its turning point."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import in_order
from streets_qt.cli.output import headed, print_json, print_with_progress, wrap_text
from streets_qt.coach.grade_words import judgement_sentences, summary
from streets_qt.coach.grades import Grade, Report
from streets_qt.coach.grading import grade_game
from streets_qt.coach.turning_point import verdicts_within
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.game import Game
from streets_qt.engine.text.games import read_game, wrap_line
from streets_qt.solver import Cancel


class _Answer(NamedTuple):
    """Each cursor of `verdicts` is a count of single moves."""

    report: Report
    verdicts: Verdicts

    @property
    def has_turning_point(self) -> bool:
        return bool(self.verdicts.lines) and not self.verdicts.game.position.is_won

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        report = self.report
        counts = Counter(judgement.grade for _, judgement in report.graded)
        tally = ", ".join(f"{counts[grade]} {grade.value}" for grade in Grade)
        if report.graded:
            yield f"Accuracy {report.accuracy:.0f}: {tally}"
        yield wrap_text(summary(report, lambda at: at + 1), indent=0)
        for decision, judgement in report.graded:
            if judgement.grade.is_bad:
                yield f"Move {decision.at + judgement.shared + 1}: {judgement.grade.value}"
                yield wrap_text(judgement_sentences(decision, judgement))
                yield wrap_line(judgement.better[judgement.shared :], "  Plan: ")
        if self.verdicts.game.position.unknown:
            yield "There is no hindsight, since some cards are unknown."
        else:
            yield f"In hindsight, with every card known: {self._hindsight()}"

    def _hindsight(self) -> str:
        won, lost = self.verdicts.last_win, self.verdicts.loss
        if won == len(self.verdicts.game.turns):
            return "it can still be won." if self.has_turning_point else "it was won."
        if lost == won + 1:
            return f"move {lost} lost the game." if lost else "it was lost from the start."
        since = f"after move {won + 1}" if won >= 0 else "from the start"
        proof = f", and after move {lost} it was lost" if lost else ""
        return f"no win was found {since}{proof}."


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
    names, games = arguments.files, options.load_files(arguments.files, read_game)
    with in_order(partial(_answer, arguments.seconds), games, arguments.jobs) as answers:
        if arguments.json:
            print_json(map(_fields, names, answers))
        else:
            print_with_progress(headed(list(map(options.file_title, names)), answers), len(names))
    return 0


def _answer(seconds: float, game: Game, cancel: Cancel) -> _Answer:
    *_, report = grade_game(game, cancel=cancel)
    return _Answer(report, verdicts_within(game.move_by_move(), seconds, cancel))


def _fields(name: str, answer: _Answer) -> dict[str, object]:
    report, verdicts = answer
    decisions = [
        {
            "at": decision.at,
            "moves": list(map(str, decision.moves)),
            "chance": round(judgement.chance, 4),
            "loss": round(judgement.loss, 4),
            "grade": judgement.grade.value,
            "better": list(map(str, judgement.better)),
            "reason": judgement_sentences(decision, judgement),
        }
        for decision, judgement in report.graded
    ]
    turning_point = None
    if answer.has_turning_point:
        win = list(map(str, verdicts.line_from(verdicts.last_win)))
        turning_point = {"at": verdicts.last_win, "win": win, "lost_at": verdicts.loss}
    return {
        "file": name,
        "accuracy": round(report.accuracy, 1),
        "luck": round(report.luck, 4),
        "summary": summary(report, lambda at: at + 1),
        "decisions": decisions,
        "turning_point": turning_point,
    }
