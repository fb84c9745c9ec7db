"""The dialogs. Each is loaded when it is first named, as in `dialogs.AboutDialog`.

Loading them all would lengthen the launch.
"""

from typing import TYPE_CHECKING, Final

from streets_qt.lazy import lazy_names

_MODULES: Final = {
    "AboutDialog": "about",
    "CalendarDialog": "calendar",
    "CardPicker": "card_picker",
    "DealNumberDialog": "deal_number",
    "HouseRulesDialog": "house_rules",
    "LossWarning": "loss_warning",
    "PositionEditor": "editor.dialog",
    "PreferencesDialog": "preferences",
    "RulesDialog": "rules",
    "ShortcutsDialog": "shortcuts",
    "StatisticsDialog": "statistics.dialog",
    "VariantChooser": "variant_chooser",
}

if TYPE_CHECKING:
    from streets_qt.ui.dialogs.about import AboutDialog as AboutDialog
    from streets_qt.ui.dialogs.calendar import CalendarDialog as CalendarDialog
    from streets_qt.ui.dialogs.card_picker import CardPicker as CardPicker
    from streets_qt.ui.dialogs.deal_number import DealNumberDialog as DealNumberDialog
    from streets_qt.ui.dialogs.editor.dialog import PositionEditor as PositionEditor
    from streets_qt.ui.dialogs.house_rules import HouseRulesDialog as HouseRulesDialog
    from streets_qt.ui.dialogs.loss_warning import LossWarning as LossWarning
    from streets_qt.ui.dialogs.preferences import PreferencesDialog as PreferencesDialog
    from streets_qt.ui.dialogs.rules import RulesDialog as RulesDialog
    from streets_qt.ui.dialogs.shortcuts import ShortcutsDialog as ShortcutsDialog
    from streets_qt.ui.dialogs.statistics.dialog import StatisticsDialog as StatisticsDialog
    from streets_qt.ui.dialogs.variant_chooser import VariantChooser as VariantChooser
else:
    __getattr__ = lazy_names(__name__, _MODULES)
