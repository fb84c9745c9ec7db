"""A variant's rules and difficulty in words. The rules come from the words of its options."""

import math

from streets_qt.engine.cards import Suit
from streets_qt.engine.options import OPTIONS, Runs, Spaces, Topic
from streets_qt.engine.variants import FORTY_THIEVES, AutoLift, Variant
from streets_qt.features.variants.difficulty import Rating, deal_counts
from streets_qt.storage.statistics import wilson_interval
from streets_qt.translation import translate


def sections(variant: Variant) -> dict[str, str]:
    """Give the rules in full: each heading with its paragraph."""
    texts: dict[Topic, list[str]] = {topic: [] for topic in Topic}
    aim = translate("Rules", "Send all {cards} cards home to the {piles} foundations.")
    texts[Topic.AIM].append(aim.format(cards=len(variant.cards), piles=len(Suit) * variant.decks))
    stock = translate(
        "Rules",
        "The deal leaves %n card(s) in the stock. Click it to draw to the waste, where only the "
        "top card can be played.",
        "",
        variant.stock_size,
    )
    texts[Topic.STOCK].append(stock)
    for name, option in OPTIONS.items():
        rule, detail, _ = variant.words(name)
        texts[option.topic] += filter(None, (rule, detail))
    if variant.runs is Runs.NONE and variant.spaces is Spaces.ANY:
        carrying = translate(
            "Rules",
            "You can still drag a run, and it is carried card by card through the empty columns: "
            "one carries 2 cards, two carry 4, three carry 8. The column that it goes to is not "
            "counted.",
        )
        texts[Topic.COLUMNS].append(carrying)
    setting = translate(
        "Rules", "You can change that under Send Home Automatically in the Move menu."
    )
    texts[Topic.FOUNDATIONS] += (_lifts(variant.auto_lift), setting)
    return {translate("Rules", topic.value): " ".join(each) for topic, each in texts.items()}


def _lifts(setting: AutoLift) -> str:
    return {
        AutoLift.ALL: translate(
            "Rules",
            "Every playable card goes home to a foundation by itself. Hold Shift as you move "
            "to keep back those that you might still need.",
        ),
        AutoLift.SAFE: translate(
            "Rules",
            "A card goes home to a foundation by itself when that can never cost you the game.",
        ),
        AutoLift.OFF: translate("Rules", "No card goes to a foundation by itself."),
    }[setting]


def difference(variant: Variant) -> str:
    """Say in a line how the variant differs from Forty Thieves, the root of the family."""
    if variant == FORTY_THIEVES:
        classic = translate("Rules", "The classic, from which the others are made.")
        return f"{classic} {variant.words('building').rule}"
    line = " ".join(variant.words(option).rule for option in variant.differences)
    return line or translate("Rules", "The same as Forty Thieves.")


def how_hard(rating: Rating | None) -> str:
    """Put the rating in a sentence, or say nothing for a variant that has not been measured."""
    if rating is None:
        return ""
    wins = min(5 * round(rating.wins / 5), 99)
    if rating.by_fair_hints:
        text = translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    elif wins:
        text = translate("Hardness", "{hardness}: a hasty player wins about {wins} in 100.")
    else:
        text = translate("Hardness", "{hardness}: a hasty player hardly ever wins.")
    return text.format(hardness=translate("Hardness", rating.difficulty.value), wins=wins)


def winnable_share(variant: Variant) -> str:
    """Say how many deals can be won. An undecided one counts first as lost and then as won."""
    if (counts := deal_counts(variant)) is None:
        return ""
    least = wilson_interval(counts.winnable, sum(counts)).low
    most = wilson_interval(counts.winnable + counts.unknown, sum(counts)).high
    least, most = math.floor(100 * least), min(math.ceil(100 * most), 100)
    if most == 100:
        text = translate(
            "Hardness", "With every card known, at least {least}% of deals can be won."
        )
    else:
        text = translate(
            "Hardness", "With every card known, {least} to {most}% of deals can be won."
        )
    return text.format(least=least, most=most)
