"""Games and their figures, in the words of the statistics."""

from streets_qt.engine.record import Aid, Kind, Outcome, clock_text
from streets_qt.storage.history import ListedGame
from streets_qt.storage.rows import Entry, Winnability
from streets_qt.storage.statistics import Interval
from streets_qt.translation import translate
from streets_qt.ui.words import NOTHING, number, win_name


def duration(seconds: float | None) -> str:
    return NOTHING if seconds is None else clock_text(seconds)


def percent(rate: float | None) -> str:
    """Write a rate, and never round it to all or nothing."""
    if rate is None:
        return NOTHING
    whole = round(rate * 100) if rate in (0, 1) else min(max(round(rate * 100), 1), 99)
    return translate("Statistics", "{number}%").format(number=whole)


def span(interval: Interval | None) -> str:
    if interval is None:
        return NOTHING
    return f"{percent(interval.low)} – {percent(interval.high)}"


def kind_name(entry: Entry) -> str:
    difficulties = {
        "easy": translate("Statistics", "Easy"),
        "medium": translate("Statistics", "Medium"),
        "hard": translate("Statistics", "Hard"),
    }
    winnable = translate("Statistics", "Winnable")
    return {
        Kind.ANY: translate("Statistics", "Any deal"),
        Kind.WINNABLE: difficulties.get(entry.difficulty, winnable),
        Kind.DAILY: translate("Statistics", "Daily"),
        Kind.REPLAYED: translate("Statistics", "Replayed"),
        Kind.TYPED: translate("Statistics", "Typed"),
        Kind.CONTINUED: translate("Statistics", "From a review"),
    }[entry.kind]


def result_name(entry: Entry) -> str:
    if entry.outcome is Outcome.UNFINISHED:
        return translate("Statistics", "Unfinished")
    if entry.win_kind:
        return win_name(entry.win_kind)
    if entry.analysis is Winnability.WINNABLE:
        return translate("Statistics", "Lost, winnable")
    return translate("Statistics", "Lost")


def accuracy(game: ListedGame) -> str:
    if game.skill is None:
        return translate("Statistics", "Not yet") if game.entry.is_finished else NOTHING
    return number(game.skill.accuracy and round(game.skill.accuracy))


def aids_sentence(aids: frozenset[Aid]) -> str:
    if not aids:
        return translate("Statistics", "No aid was used.")
    names = {
        Aid.HINT: translate("Statistics", "hints"),
        Aid.FAIR_HINT: translate("Statistics", "fair hints"),
        Aid.INDICATOR: translate("Statistics", "the winnability indicator"),
        Aid.BACK_TO_WINNABLE: translate("Statistics", "Back to Winnable"),
        Aid.SOLVER_PLAY: translate("Statistics", "the solver’s play"),
        Aid.HIDDEN_CARDS: translate("Statistics", "a copy of the hidden cards"),
        Aid.REVIEW: translate("Statistics", "a review before the end"),
        Aid.CHANCE: translate("Statistics", "the chance of winning"),
        Aid.TUTOR: translate("Statistics", "the tutor"),
    }
    listed = ", ".join(names[aid] for aid in Aid if aid in aids)
    return translate("Statistics", "Aids used: {aids}.").format(aids=listed)
