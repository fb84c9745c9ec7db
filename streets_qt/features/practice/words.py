"""The names of the themes of practice."""

from streets_qt.engine.skill import MistakeKind
from streets_qt.translation import translate


def theme_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.SPACE: translate("Words", "Empty columns"),
        MistakeKind.HOME: translate("Words", "Sending home"),
        MistakeKind.BUILD: translate("Words", "Building"),
        MistakeKind.DRAW: translate("Words", "When to draw"),
        MistakeKind.TWIN: translate("Words", "Twins"),
    }[kind]
