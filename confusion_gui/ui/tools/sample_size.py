"""Sample size: how many cases give an interval this narrow."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from confusion_gui.core.measures import MEASURES
from confusion_gui.core.options import Options
from confusion_gui.core.sample_size import PLANNED_IDS, checked_margin, checked_rate, sample_size
from confusion_gui.core.typed import parse_percentage
from confusion_gui.present import numbers
from confusion_gui.present.report.sample_size import blocks
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.tools.calculator import Calculator


def _rate(text: str) -> Fraction:
    return checked_rate(parse_percentage(text))


class SampleSizes(Calculator):
    def __init__(self, parent: QWidget, state: State) -> None:
        introduction = tr(
            "Give one or both of the rates that you expect, and how far the interval may reach to each side."
        )
        super().__init__(parent, state, "sample_size", tr("Sample size"), introduction)
        options, figure = state.document.options, numbers.percent_figure
        self.add_field("recall", show(MEASURES["recall"].name), _rate, text=figure(0.9))
        self.add_field("specificity", show(MEASURES["specificity"].name), _rate)
        self.add_field("prevalence", tr("Prevalence"), _rate, text=figure(options.prevalence or 0.2))
        self.add_field(
            "margin", tr("Margin, ±"), lambda text: checked_margin(parse_percentage(text)), text=figure(0.05)
        )
        self.add_field(
            "level",
            tr("Confidence level"),
            lambda text: Options(level=parse_percentage(text)).level,
            text=figure(options.level),
        )
        self.start()

    def answer(self) -> None:
        values = self.values
        rates = {each: values[each] for each in PLANNED_IDS if each in values}
        lacking = [key for key in ("prevalence", "margin", "level") if key not in values] if rates else PLANNED_IDS
        if lacking:
            self.show_blocks(())
            self.ask_for(lacking, tr("Type a number here."))
            return
        options = replace(self.state.document.options, prevalence=values["prevalence"], level=values["level"])
        self.show_blocks(list(blocks(sample_size(rates, values["margin"], options))))
