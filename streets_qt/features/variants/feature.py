"""The commands for other rules, and for reading the present ones."""

from streets_qt.engine.variants import Variant
from streets_qt.features.variants.chooser import VariantChooser
from streets_qt.features.variants.house_rules import HouseRulesDialog
from streets_qt.features.variants.rules_page import RulesDialog
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import StandardKey


class VariantsFeature(Feature):
    def set_up(self) -> None:
        menus, text = self.menus, self.tr("Choose &Variant…")
        choose = menus.deals.add("variants", text, self._choose, "Ctrl+L", picture=Icon.VARIANT)
        choose.setIconText(self.tr("Variant"))
        menus.deals.add("house-rules", self.tr("&House Rules…"), self._make_house_rules)
        keys = (StandardKey.HelpContents, "F1")
        menus.help.add("rules", self.tr("&Rules"), self._show_rules, *keys, picture=Icon.RULES)

    def _choose(self) -> None:
        dialog = VariantChooser(self.model, self.settings, self.session.archive, self.window)
        dialog.chosen.connect(self.model.switch_variant)
        dialog.house_rules_wanted.connect(self._make_house_rules)
        open_dialog(dialog)

    def _make_house_rules(self, start: Variant | None = None) -> None:
        start = start or self.model.variant_to_deal
        dialog = HouseRulesDialog(start, self.session, self.window)
        dialog.chosen.connect(self.model.switch_variant)
        open_dialog(dialog)

    def _show_rules(self) -> None:
        open_dialog(RulesDialog(self.model.variant, self.settings, self.window))
