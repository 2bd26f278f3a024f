"""Makes a chart by its id in `present.figures`."""

from collections.abc import Callable

from confusion_gui.charts.chart import Chart
from confusion_gui.charts.class_heatmap import ClassHeatmap
from confusion_gui.charts.curves import ComparedPrecisionRecall, ComparedRoc, PrecisionRecall, Roc
from confusion_gui.charts.distributions import Distributions
from confusion_gui.charts.f1_line import F1Line
from confusion_gui.charts.group_intervals import GroupIntervals
from confusion_gui.charts.heatmap import Heatmap
from confusion_gui.charts.pictogram import Pictogram
from confusion_gui.charts.prevalence import PrevalenceCurves
from confusion_gui.charts.probabilities import (
    CalibrationCurve,
    ComparedCalibration,
    ComparedDecisionCurves,
    DecisionCurve,
)
from confusion_gui.present.palette import Palette

CHARTS: dict[str, Callable[[Palette], Chart]] = {
    "heatmap": Heatmap,
    "out-of-100": Pictogram,
    "f1": F1Line,
    "prevalence": PrevalenceCurves,
    "scores": Distributions,
    "roc": Roc,
    "precision-recall": PrecisionRecall,
    "calibration": CalibrationCurve,
    "net-benefit": DecisionCurve,
    "classes": ClassHeatmap,
    "compare-roc": ComparedRoc,
    "compare-precision-recall": ComparedPrecisionRecall,
    "compare-calibration": ComparedCalibration,
    "compare-net-benefit": ComparedDecisionCurves,
    "groups": GroupIntervals,
}


def make_chart(figure_id: str, palette: Palette) -> Chart:
    return CHARTS[figure_id](palette)
