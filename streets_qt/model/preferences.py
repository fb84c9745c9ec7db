"""The settings that govern play."""

from typing import Final

from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.model.deal_choice import DealChoice
from streets_qt.model.settings import Key

WARN_OF_LOSS: Final = Key("play/warn-of-loss", True)


def auto_lift_key(variant: Variant) -> Key[AutoLift]:
    return Key(f"{variant.name}/auto-lift", variant.auto_lift)


def deal_choice_key(variant: Variant) -> Key[DealChoice]:
    return Key(f"{variant.name}/deal-choice", DealChoice.ANY)


def last_daily_key(variant: Variant) -> Key[str]:
    """The date of the last daily deal that was dealt."""
    return Key(f"{variant.name}/last-daily", "")
