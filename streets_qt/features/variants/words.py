"""A variant's rules and difficulty in words. The rules come from the words of its options."""

import math
from enum import Enum

from streets_qt.engine import scoring
from streets_qt.engine.cards import Suit
from streets_qt.engine.options import OPTIONS, Building, Runs, Spaces, Topic
from streets_qt.engine.variants import FORTY_THIEVES, KLONDIKE, AutoLift, Scoring, Variant
from streets_qt.features.variants.difficulty import Rating, deal_counts
from streets_qt.translation import QT_TRANSLATE_NOOP, translate
from streets_qt.ui.words import money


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
    texts[Topic.STOCK] += [stock] * bool(variant.stock_size)
    for name, option in OPTIONS.items():
        rule, detail, _ = variant.words(name)
        texts[option.topic] += filter(None, (rule, detail))
    texts[Topic.DEAL] += _all_dealt(variant)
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
    return {
        translate("Rules", topic.value): " ".join(each) for topic, each in texts.items() if each
    }


def _all_dealt(variant: Variant) -> list[str]:
    return [] if variant.stock_size else [translate("Rules", "All the cards are dealt at once.")]


def how_scored(variant: Variant, chosen: Scoring) -> str:
    """Explain the scoring that the player has chosen, leaving out what these rules never do."""
    if chosen is Scoring.NONE:
        return translate("Rules", "No score is shown. You can choose one in Preferences.")
    sentences = [_dollars(variant)] if chosen is Scoring.VEGAS else _points(variant)
    return " ".join([*sentences, translate("Rules", "You can change the scoring in Preferences.")])


def _dollars(variant: Variant) -> str:
    text = translate(
        "Rules",
        "A game costs {stake}, which you pay at your first move, and each card on a foundation "
        "pays {prize}. Your balance runs on from game to game.",
    )
    return text.format(stake=money(scoring.stake(variant)), prize=money(scoring.DOLLARS_A_CARD))


def _points(variant: Variant) -> list[str]:
    text = translate("Rules", "A card that goes home scores {points} points.")
    sentences = [text.format(points=scoring.TO_FOUNDATION)]
    if variant.stock_size:
        text = translate("Rules", "A card from the waste to a column scores {points}.")
        sentences.append(text.format(points=scoring.WASTE_TO_COLUMN))
    if variant.hides_cards:
        text = translate("Rules", "Turning up a card in a column scores {points}.")
        sentences.append(text.format(points=scoring.TURNED_UP))
    if variant.take_back:
        text = translate("Rules", "Taking a card back from a foundation costs {points}.")
        sentences.append(text.format(points=scoring.TAKE_BACK_COST))
    if variant.stock_size and variant.passes > (free := scoring.free_passes(variant)):
        text = translate("Rules", "After %n pass(es), each further pass costs {points}.", "", free)
        sentences.append(text.format(points=scoring.pass_cost(variant)))
    return sentences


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


def _head_of(variant: Variant) -> Variant | None:
    """Say whether a variant is more like Forty Thieves or Klondike. With no stock it is neither."""
    if not variant.stock_size:
        return None
    return min((FORTY_THIEVES, KLONDIKE), key=lambda head: len(_differing(variant, head)))


class Family(Enum):
    """Each value is the family's heading."""

    BY_SUIT = QT_TRANSLATE_NOOP("Families", "Like Forty Thieves: built by suit")
    BY_COLOUR = QT_TRANSLATE_NOOP("Families", "Like Streets: built in alternate colours")
    FREELY = QT_TRANSLATE_NOOP("Families", "Built more freely")
    KLONDIKE = QT_TRANSLATE_NOOP("Families", "Like Klondike")
    NO_STOCK = QT_TRANSLATE_NOOP("Families", "No stock")


def family_of(variant: Variant) -> Family:
    if (head := _head_of(variant)) is not FORTY_THIEVES:
        return Family.KLONDIKE if head else Family.NO_STOCK
    by_building = {Building.SAME_SUIT: Family.BY_SUIT, Building.OTHER_COLOUR: Family.BY_COLOUR}
    return by_building.get(variant.building, Family.FREELY)


def _differing(variant: Variant, other: Variant) -> list[str]:
    return [name for name in OPTIONS if getattr(variant, name) != getattr(other, name)]


def difference(variant: Variant) -> str:
    """Say in a line how the variant differs from Klondike if it is like that, or Forty Thieves."""
    if variant == FORTY_THIEVES:
        classic = translate("Rules", "The two-deck classic.")
        return f"{classic} {variant.words('building').rule}"
    if variant == KLONDIKE:
        classic = translate("Rules", "The game that most people call Solitaire.")
        return " ".join([classic, *(variant.words(each).rule for each in ("building", "draw"))])
    head = _head_of(variant) or FORTY_THIEVES
    rules = (variant.words(option).rule for option in OPTIONS)
    usual = {head.words(option).rule for option in OPTIONS}
    sentences = [*_all_dealt(variant), *(rule for rule in rules if rule and rule not in usual)]
    if not sentences:
        return translate("Rules", "The same as {variant}.").format(variant=head.title)
    like = translate("Rules", "Like {variant}.").format(variant=head.title)
    return " ".join([like] * (head is KLONDIKE) + sentences)


def how_hard(rating: Rating | None) -> str:
    """Put the rating in a sentence, or say nothing for a variant that has not been measured."""
    if rating is None:
        return ""
    wins = min(5 * round(rating.wins / 5), 99)
    if wins:
        text = translate("Hardness", "{hardness}: fair hints win about {wins} in 100.")
    else:
        text = translate("Hardness", "{hardness}: fair hints hardly ever win.")
    return text.format(hardness=translate("Hardness", rating.difficulty.value), wins=wins)


def winnable_share(variant: Variant) -> str:
    if (counts := deal_counts(variant)) is None:
        return ""
    least, most = counts.winnable_share
    least, most = math.floor(100 * least), min(math.ceil(100 * most), 100)
    if (least, most) == (0, 100):
        text = translate("Hardness", "It is not known how many deals can be won.")
    elif most == 100:
        text = translate(
            "Hardness", "With every card known, at least {least}% of deals can be won."
        )
    else:
        text = translate(
            "Hardness", "With every card known, {least} to {most}% of deals can be won."
        )
    return text.format(least=least, most=most)
